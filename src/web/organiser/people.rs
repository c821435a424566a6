//! The People tab: the invitation, who is in, each one's own link, and how they like to be paid.

use crate::actions::{self, Viewer};
use crate::draw::PlayerId;
use crate::money::PayTo;
use crate::name::Name;
use crate::pool::{Edit, Member, Pool, Request};
use crate::report::View;
use crate::store::{PoolKey, Role, Store};
use crate::system;
use crate::web::forms::data::FormData;
use crate::web::forms::form::{Form, FormField, FormOffer};
use crate::web::forms::terms;
use crate::web::layout::pagination::{NAMES, Pagination};
use crate::web::{App, Fault, Visitor};
use crate::words::say;

pub struct Roster {
    /// None once nobody can join.
    pub invitation: Option<String>,
    pub terms: Vec<String>,
    pub sought: String,
    pub people: Vec<PersonRow>,
    /// Says how many are left out, if any are.
    pub rest: Option<String>,
    pub is_open: bool,
}

pub struct PersonRow {
    pub name: Name,
    /// Their seats, and whether they have picked or still play.
    pub note: String,
    pub plays: bool,
    /// None for someone who joined by themselves.
    pub link: Option<String>,
    pub pay_to: Option<String>,
}

impl Roster {
    pub fn new(app: &App, visitor: &Visitor, key: PoolKey, view: &View, sought: &str) -> Result<Self, Fault> {
        let (pool, language, now, window) =
            (view.pool, view.language, system::now(), Pagination::seeking(sought));
        let (shown, mut store) =
            (window.cut(pool.members().filter(|member| window.wants(member.name))), app.reader());
        let tokens = actions::personal_tokens(&mut store, key, &Viewer::Organiser, &shown.rows)?;
        let details = actions::pay_details(&store, key, &Viewer::Organiser, pool, &[])?;
        let invitation = invitation(&store, visitor, key, view)?;
        let member = |(member, token): (&Member, Option<String>)| PersonRow {
            name: member.name.clone(),
            note: member.seat.map_or_else(|| say!(language, "roster-former"), |person| note(view, person)),
            plays: member.seat.is_some(),
            link: token.map(|token| visitor.site.link(Role::Person, &token)),
            pay_to: details.get(&member.party()).map(PayTo::to_string),
        };
        Ok(Self {
            invitation,
            terms: view.joining_lines(now),
            rest: (!shown.is_whole())
                .then(|| say!(language, "web-search-rest", count = shown.total - shown.rows.len())),
            people: shown.rows.iter().zip(tokens).map(member).collect(),
            sought: window.sought,

            is_open: pool.need_people_open().is_ok(),
        })
    }
}

/// None once nobody can join.
pub fn invitation(
    store: &Store,
    visitor: &Visitor,
    key: PoolKey,
    view: &View,
) -> Result<Option<String>, Fault> {
    let (link, now) = (visitor.site.link(Role::Join, &store.token(key, Role::Join)?), system::now());
    Ok(view.pool.need_joining(now).is_ok().then(|| view.invitation(&link, now)))
}

fn note(view: &View, person: PlayerId) -> String {
    let (pool, seats) = (view.pool, view.pool.seats(person));
    let picking = (pool.is_picked() && !pool.is_under_way()).then(|| {
        match seats.iter().all(|seat| pool.has_picked(*seat)) {
            true => say!(view.language, "roster-has-picked"),
            false => say!(view.language, "roster-yet-to-pick"),
        }
    });
    let seats = (seats.len() > 1).then(|| say!(view.language, "roster-seats", count = seats.len()));
    seats.into_iter().chain(picking).collect::<Vec<String>>().join(" · ")
}

pub fn forms(view: &View) -> Vec<Form> {
    let (pool, language) = (view.pool, view.language);
    let form = |action: &'static str| Form::new(action, language).folded();
    let person = || match pool.players().len() > NAMES {
        true => FormField::line("person").required(),
        false => {
            let people = pool.people().map(|person| FormOffer::new(pool.player(person), pool.player(person)));
            FormField::select("person", [FormOffer::new("", "")].into_iter().chain(people)).required()
        }
    };
    let mut forms = Vec::new();
    if pool.need_people_open().is_ok() {
        let joining = terms::fields(pool.joining(), pool.is_picked(), language)
            .into_iter()
            .filter(|field| field.name != "then" || !pool.starts_at_once())
            .fold(form("terms"), Form::with);
        let second = pool.joining().closes.map(|_| ("no-deadline", say!(language, "roster-no-deadline")));
        let mut seats = form("seats");
        if pool.starts_at_once() {
            seats.hint = Some(say!(language, "asking-seats-hint"));
        }
        forms.extend([
            Form { second, ..joining },
            form("join").with(FormField::line("name").required()).with(FormField::count("seats").holding(1)),
            form("rename-person").with(person()).with(FormField::line("name").required()),
            seats.with(person()).with(FormField::count("seats").required()),
        ]);
        forms.extend(
            (!pool.is_picked() && pool.need_joining(system::now()).is_ok()).then(|| form("end-joining")),
        );
    }
    forms
        .extend(view.books.has_money.then(|| form("pay-to").with(person()).with(FormField::line("details"))));
    forms.extend((pool.need_people_open().is_ok()).then(|| form("relink-join").dangerous()));
    forms
}

/// None for an action that is not this tab's.
pub fn request(pool: &Pool, action: &str, typed: &FormData) -> Result<Option<Request>, Fault> {
    let text = |name: &str| typed.text(name).to_owned();
    let edit = |edit: Edit| Request::Edit(Box::new(edit));
    Ok(Some(match action {
        "terms" => {
            edit(Edit { joining: terms::changed(typed, typed.shown(pool).joining())?, ..Edit::default() })
        }
        "join" => Request::Join { name: text("name"), seats: typed.number("seats")?.unwrap_or(1) },
        "leave" => Request::Leave { name: text("person") },
        "rename-person" => Request::RenamePerson { old: text("person"), new: text("name") },
        "seats" => {
            let seats = vec![(Name::sought(typed.text("person"))?, typed.number("seats")?.unwrap_or(1))];
            edit(Edit { seats, ..Edit::default() })
        }
        "end-joining" => Request::Close,
        _ => return Ok(None),
    }))
}
