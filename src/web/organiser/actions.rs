//! From a submitted form to the same request that a command would make.

use super::{again, matches, people, picks, relink, results};
use crate::import::{self, Reading};
use crate::name::Name;
use crate::pool::{Edit, EntryNumber, Giving, LockTo, Opening, Request};
use crate::report::commands::results_file;
use crate::report::{View, list};
use crate::store::Role;
use crate::system;
use crate::web::stale::{self, Written};
use crate::web::typed::Typed;
use crate::web::{App, Fault, Visitor};

pub enum Done {
    /// With what is to be said of how its file was read, if it had one.
    Written(Written, Vec<String>),
    /// The form is to be shown again, for another event.
    Turned,
    /// With the organiser's token as it now is.
    Relinked(Role, String),
    /// With the organiser's token for the new pool.
    Started(String),
    /// A change that is in no history, with the words for it and any link that it made.
    Noted(String, Option<String>),
    Deleted,
}

pub fn act(app: &App, visitor: &Visitor, token: &str, typed: &mut Typed) -> Result<Done, Fault> {
    let key = app.open(Role::Organiser, token)?.pool;
    match typed.text("action") {
        "relink-players" => relink::replace(app, visitor, token, Role::Player, typed),
        "relink-organiser" => relink::replace(app, visitor, token, Role::Organiser, typed),
        "relink-join" => relink::replace(app, visitor, token, Role::Join, typed),
        "relink-person" => relink::replace_personal(app, visitor, key, typed),
        "pay-to" => people::store_pay_to(app, visitor, key, typed).map(|note| Done::Noted(note, None)),
        "again" => again::start(app, visitor, key, token, typed),
        "delete" => {
            let title = app.store().load(key)?.setup.title.caseless();
            if !Name::sought(typed.text("title")).is_ok_and(|typed| typed.caseless() == title) {
                return Err(Fault::TitleDiffers);
            }
            app.store().delete(key)?;
            Ok(Done::Deleted)
        }
        "pick" | "picks" => picks::write(app, key, token, typed, visitor.language)
            .map(|(written, understood)| Done::Written(written, understood)),
        action => {
            let (action, language) = (action.to_owned(), visitor.language);
            let is_turned =
                action == "result" && typed.has("shown") && typed.text("shown") != typed.text("event");
            if is_turned {
                let pool = app.store().load(key)?;
                let is_void = typed.given("instead").is_some();
                if results::follow_menu(&View::new(&pool, language), typed) && !is_void {
                    return Ok(Done::Turned);
                }
            }
            let (request, remarks) = if action == "table" {
                let pool = app.store().load(key)?;
                let event = Some((&pool, typed.text("event")));
                let (request, read) =
                    typed.table(|bytes, columns| results_file(event, bytes, columns, language))?;
                (request, read.lines(language))
            } else if action == "scores" {
                let pool = app.store().load(key)?;
                (matches::scores_request(&View::new(&pool, language), typed)?, Vec::new())
            } else {
                let mut reading = Reading::default();
                (request(app, &action, typed, &mut reading)?, list::reading(&reading, language))
            };
            Ok(Done::Written(stale::write(app, key, token, typed, &request, language)?, remarks))
        }
    }
}

/// Files are read and the relay is asked here, before the database is locked.
fn request(app: &App, action: &str, typed: &Typed, reading: &mut Reading) -> Result<Request, Fault> {
    let text = |name: &str| typed.text(name).to_owned();
    let entry = |name: &str| typed.number(name)?.map(EntryNumber).ok_or(Fault::BadForm);
    let instead = typed.given("instead").is_some();
    Ok(match action {
        "add-players" => {
            let seats = typed.seated("players")?;
            let add_players = seats.iter().map(|(person, _)| person.clone()).collect();
            Request::Edit(Box::new(Edit { add_players, seats, ..Edit::default() }))
        }
        "lock" => Request::Lock { to: LockTo::Wait(Some(text("wait"))), latest: app.relays.latest() },
        "lock-public" => Request::Lock { to: LockTo::Public(text("source")), latest: None },
        "deal" => Request::Deal(Opening::Local(system::local_value(None)?)),
        "deal-numbers" => Request::Deal(Opening::Numbers(text("numbers"))),
        "deal-hat" => Request::Deal(Opening::Hat(typed.table(import::hands)?)),
        "deal-beacon" => Request::Deal(Opening::Reply(text("reply"))),
        "remove-player" => picks::removal(typed),
        "close" => Request::Close,
        "unlock" | "reopen" => Request::Unlock { reason: text("reason") },
        "result" if instead => Request::Void { event: text("event") },
        "result" => results::request(typed)?,
        "no-more" => Request::NoMoreFinishers { event: text("event") },
        "results" => Request::Results { rows: typed.table(import::results)?.tell(reading) },
        "out" => {
            let who = typed.lines("who");
            let listed = typed.given("table").is_some() || who.is_empty();
            let rows = if listed { typed.table(import::mentions)? } else { Vec::new() };
            let from = typed.given("from-stage").map(str::to_owned);
            if instead { Request::BackIn { who, rows } } else { Request::Out { who, rows, from } }
        }
        "disqualify" => Request::Disqualify { who: text("who"), events: typed.lines("event") },
        "substitute" => {
            Request::Substitute { old: text("old"), new: text("new"), number: typed.number("number")? }
        }
        "rename" => Request::Rename { old: text("old"), new: text("new") },
        "swap" => Request::Swap(["one", "other"].map(|side| Giving {
            entrant: text(side),
            player: typed.given(&format!("{side}-by")).map(str::to_owned),
        })),
        "abandon" => Request::Abandon { reason: text("reason") },
        "pay" => Request::Pay { from: text("from"), to: text("to"), amount: text("amount") },
        "paid-in" if typed.given("players").is_none() && typed.given("seen").is_some() => {
            return Err(Fault::FormNeedsTick);
        }
        "paid-in" => Request::PaidIn { players: typed.all("players") },
        "confirm" => Request::Confirm { claim: entry("claim")? },
        "decline" => Request::Decline { claim: entry("claim")? },
        "undo" => Request::Undo { entry: Some(entry("entry")?) },
        _ if let Some(request) = matches::request(action, typed, reading)? => request,
        _ => people::request(action, typed)?.ok_or(Fault::BadForm)?,
    })
}
