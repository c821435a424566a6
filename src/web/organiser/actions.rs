//! From a submitted form to the same decisions that the command line asks for.

use jiff::Timestamp;

use crate::draw::{Beacon, Source};
use crate::import;
use crate::name::Name;
use crate::pool::{EntryNumber, Fact, Opening, Pool, Refusal, Wait};
use crate::store::Role;
use crate::system;
use crate::web::stale::{self, Written};
use crate::web::typed::Typed;
use crate::web::{App, Fault};

pub enum Done {
    Written(Written),
    /// With the organiser's token as it now is.
    Relinked(String),
    Deleted,
}

type Decision<'a> = Box<dyn FnOnce(&Pool, Timestamp) -> Result<Fact, Refusal> + 'a>;

pub fn act(app: &App, token: &str, typed: &Typed) -> Result<Done, Fault> {
    let key = app.open(Role::Organiser, token)?.pool;
    match typed.text("action") {
        "relink-players" => relink(app, token, Role::Player),
        "relink-organiser" => relink(app, token, Role::Organiser),
        "delete" => {
            let title = app.store().load(key)?.setup.title.caseless();
            if !Name::parse(typed.text("title")).is_ok_and(|typed| typed.caseless() == title) {
                return Err(Fault::TitleDiffers);
            }
            app.store().delete(key)?;
            Ok(Done::Deleted)
        }
        action => stale::write(app, key, token, typed, decision(action, typed)?).map(Done::Written),
    }
}

fn relink(app: &App, token: &str, role: Role) -> Result<Done, Fault> {
    let key = app.open(Role::Organiser, token)?.pool;
    let mut store = app.store();
    store.replace_token(key, role)?;
    Ok(Done::Relinked(store.token(key, Role::Organiser)?))
}

/// Files are read here, before the database is locked.
fn decision<'a>(action: &str, typed: &'a Typed) -> Result<Decision<'a>, Fault> {
    let text = |name: &str| typed.text(name);
    let deal = |opening: Opening| -> Decision { Box::new(|pool, _| pool.decide_deal(opening)) };
    Ok(match action {
        "lock" => Box::new(move |pool, now| pool.decide_lock(Wait::parse(text("wait"))?.source(now)?)),
        "lock-public" => {
            Box::new(move |pool, _| pool.decide_lock(Source::Public(Name::parse(text("source"))?)))
        }
        "deal" => deal(Opening::Local(system::local_value(None)?)),
        "deal-numbers" => deal(Opening::Numbers(text("numbers").to_owned())),
        "deal-hat" => deal(Opening::Hat(typed.table(import::hands)?)),
        "deal-beacon" => Box::new(move |pool, _| {
            pool.need_undealt()?;
            let round = pool.awaited_round().ok_or_else(|| pool.wrong_source())?;
            pool.decide_deal(Opening::Beacon(Beacon::from_reply(text("reply"), round)?))
        }),
        "unlock" => Box::new(move |pool, _| pool.decide_unlock(text("reason"))),
        "result" if typed.given("instead").is_some() => {
            Box::new(move |pool, _| pool.decide_void(text("event")))
        }
        "result" => {
            let mut places: Vec<String> =
                (1..=super::forms::PLACES).map(|n| text(&format!("place-{n}")).to_owned()).collect();
            while places.pop_if(|place| place.is_empty()).is_some() {}
            let gap = places.iter().position(String::is_empty);
            Box::new(move |pool, _| match gap {
                Some(gap) => {
                    let event = pool.rules().event(pool.find_event(text("event"))?).label.clone();
                    Err(Refusal::PlaceMissing { event, place: gap + 1 })
                }
                None => pool.decide_result(text("event"), &places),
            })
        }
        "table" => {
            let rows = typed.table(import::ranking)?;
            Box::new(move |pool, _| pool.decide_table(text("event"), &rows))
        }
        "results" => {
            let rows = typed.table(import::results)?;
            Box::new(move |pool, _| pool.decide_results(&rows))
        }
        "out" => {
            let one: Vec<String> = typed.lines("who");
            let listed = typed.given("table").is_some() || one.is_empty();
            let rows = if listed { typed.table(import::mentions)? } else { Vec::new() };
            Box::new(move |pool, _| pool.decide_out(&one, &rows, typed.given("instead").is_none()))
        }
        "disqualify" => {
            Box::new(move |pool, _| pool.decide_disqualification(text("who"), &typed.lines("event")))
        }
        "substitute" => {
            let number = typed.number("number")?;
            Box::new(move |pool, _| pool.decide_substitute(text("old"), text("new"), number))
        }
        "rename" => Box::new(move |pool, _| pool.decide_rename(text("old"), text("new"))),
        "swap" => Box::new(move |pool, _| {
            pool.decide_swap([(text("one"), typed.given("one-by")), (text("other"), typed.given("other-by"))])
        }),
        "abandon" => Box::new(move |pool, _| pool.decide_abandon(text("reason"))),
        "pay" => Box::new(move |pool, _| pool.decide_payment(text("from"), text("to"), text("amount"))),
        "paid-in" => Box::new(move |pool, _| pool.decide_buy_ins(&typed.all("players"))),
        "undo" => {
            let entry = typed.number("entry")?.ok_or(Fault::BadForm)?;
            Box::new(move |pool, _| pool.decide_undo(Some(EntryNumber(entry))))
        }
        _ => return Err(Fault::BadForm),
    })
}
