//! Starts the group's next pool from this one, once it has been shown back.

use std::sync::Arc;

use super::actions::Done;
use crate::draw::sha256;
use crate::import::{self, Columns};
use crate::name::Name;
use crate::pool::{Again, JoiningEdit};
use crate::report::View;
use crate::report::words::say;
use crate::store::{PoolKey, Role};
use crate::system::{self, random_hex};
use crate::web::form::{Control, Field, Form, Offer};
use crate::web::question::Question;
use crate::web::stale::Written;
use crate::web::typed::Typed;
use crate::web::{App, Fault, Visitor, site};

pub fn form(view: &View) -> Form {
    let language = view.language;
    let form = Form::new("again", language)
        .with(Field::line("title").required())
        .with_table()
        .with(Field::line("tiers-by"));
    let carry = Control::Ticks(vec![Offer::new("yes", say!(language, "again-carry"))]);
    if view.books.has_money { form.with(Field::new("carry", carry)) } else { form }.folded()
}

/// With no list, the old one serves again.
pub fn start(app: &App, visitor: &Visitor, key: PoolKey, token: &str, typed: &Typed) -> Result<Done, Fault> {
    let (language, once, store) = (visitor.language, typed.fingerprint(token), app.reader());
    if let Some((started, _)) = store.answered(&once)? {
        return Ok(Done::Started(store.token(started, Role::Organiser)?));
    }
    let old = store.load(key)?;
    let odds = typed.given("tiers-by").map(|column| format!("odds={column}"));
    let choices: Vec<String> = typed.column_choices().into_iter().chain(odds).collect();
    let read = match typed.table(|bytes, _| import::start_list(bytes, &Columns::parse(&choices)?)) {
        Err(Fault::FormNeedsTable) => None,
        read => Some(read?),
    };
    let title = Name::parse(typed.text("title"))?;
    let again = Again {
        name: Name::parse(&format!("{}-{}", site::slug(&title), random_hex::<4>()?))?,
        title,
        entrants: read.as_ref().map_or(old.setup.entrants.clone(), |read| Arc::new(read.entrants.clone())),
        fixtures: read.iter().flat_map(|read| &read.fixtures).cloned().collect(),
        last_tier: old.setup.last_tier.filter(|_| read.is_none()),
        joining: JoiningEdit::default(),
        carry: typed.given("carry").is_some(),
    };

    let (new, _) = old.again(&again, system::now())?;
    let view = View::new(&new, language);
    let mut lines = [vec![new.setup.title.to_string()], view.understood(read.as_ref())].concat();
    let debts = new.carried.iter().flat_map(|carried| &carried.debts).map(|debt| view.transfer(debt));
    lines.extend(
        (!new.carried.is_empty()).then(|| say!(language, "again-debts", debts = language.some(debts))),
    );
    let yes = sha256(serde_json::to_vec(&(&new.setup, &lines)).unwrap_or_default());
    if typed.given("seen").is_some() && typed.text("sure") != yes {
        let doubts =
            (!new.carried.is_empty()).then(|| say!(language, "doubt-for-good")).into_iter().collect();
        let question = Question { doubts, lines, yes, ..Question::default() };
        return Ok(Done::Written(Written::Asked(Box::new(question)), Vec::new()));
    }
    let once = typed.given("seen").map(|_| once.as_str());
    let started = app.start_pool(visitor, once, |store| store.again(key, &again, once))?;
    Ok(Done::Started(store.token(started, Role::Organiser)?))
}
