//! Turns a form of a person's page into an action in their name.

use crate::actions::SetPayTo;
use crate::money::PayTo;
use crate::pool::{Change, EntryNumber, Request};
use crate::web::forms::data::FormData;
use crate::web::http::person::Person;
use crate::web::{App, Fault};
use crate::words::Language;

pub const LEAVE: &str = "own-leave";
pub const DETAILS: &str = "own-details";

pub fn act(app: &App, person: &Person, typed: &FormData, language: Language) -> Result<Change, Fault> {
    let (text, own) = (|name: &str| typed.text(name).to_owned(), person.name.to_string());
    let claim = || typed.number("claim")?.map(EntryNumber).ok_or(Fault::BadForm);
    let request = match typed.given("instead").unwrap_or(typed.text("action")) {
        action @ (DETAILS | "forget-details") => {
            let details =
                typed.given("details").filter(|_| action == DETAILS).map(PayTo::parse).transpose()?;
            return Ok(app.submit(typed, language, &SetPayTo { person: own, details })?.0);
        }
        LEAVE => Request::Leave { name: own },
        "claim" => Request::Claim { from: own, to: text("to"), amount: text("amount") },
        "confirm" => Request::Confirm { claim: claim()? },
        "decline" => Request::Decline { claim: claim()? },
        "received" => Request::Pay { from: text("from"), to: own, amount: text("amount") },
        _ => return Err(Fault::BadForm),
    };
    app.submit(typed, language, &request)
}
