//! Starts the group's next pool from this one, once it has been shown back.

use super::actions::Done;
use crate::actions::Sender;
use crate::import::{self, Columns};
use crate::pool::Pool;
use crate::report::{View, list};
use crate::store::{PoolKey, Role};
use crate::web::forms::data::FormData;
use crate::web::forms::form::{Control, Form, FormField, FormOffer};
use crate::web::setup::successor;
use crate::web::{App, Fault, Visitor};
use crate::words::say;

pub fn form(view: &View) -> Form {
    let language = view.language;
    let mut form = Form::new("again", language).with(FormField::line("title").required()).with_table();
    if view.pool.rules().game().is_on_matches() {
        form.hint = Some(say!(language, "asking-again-hint"));
    }
    if !view.pool.starts_at_once() {
        form = form.with(FormField::line("tiers-by"));
    }
    let carry = Control::Ticks(vec![FormOffer::new("yes", say!(language, "again-carry"))]);
    if view.books.has_money { form.with(FormField::new("carry", carry)) } else { form }.folded()
}

pub fn start(
    app: &App,
    visitor: &Visitor,
    from: &(PoolKey, Sender),
    old: &Pool,
    typed: &FormData,
) -> Result<Done, Fault> {
    let odds = typed.given("tiers-by").map(|column| format!("odds={column}"));
    let choices: Vec<String> = typed.column_choices().into_iter().chain(odds).collect();
    let read = match typed.table(|bytes, _| import::start_list(bytes, &Columns::parse(&choices)?)) {
        Err(Fault::FormNeedsTable) => None,
        read => Some(read?),
    };
    let remarks =
        read.iter().flat_map(|read| list::reading(&read.reading, visitor.language)).collect::<Vec<_>>();
    match successor::start(
        app,
        visitor,
        from,
        old,
        (typed.text("title"), read),
        typed.given("carry").is_some(),
    ) {
        Err(Fault::Unconfirmed { mut question }) => {
            question.lines.extend(remarks);
            Err(Fault::Unconfirmed { question })
        }
        started => Ok(Done::Started(app.reader().token(started?, Role::Organiser)?)),
    }
}
