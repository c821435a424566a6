//! Turns a form of a person's page into their wish.

use crate::money::PayTo;
use crate::pool::{EntryNumber, Own, Payment, Refusal};
use crate::report::words::{Language, say};
use crate::web::person::Person;
use crate::web::stale::{self, Written};
use crate::web::typed::Typed;
use crate::web::{App, Fault};

pub const LEAVE: &str = "own-leave";
pub const DETAILS: &str = "own-details";

pub enum Done {
    Written(Written),
    /// A change that is in no history, with the words for it.
    Unrecorded(String),
}

pub fn act(
    app: &App,
    person: &Person,
    token: &str,
    typed: &Typed,
    language: Language,
) -> Result<Done, Fault> {
    let text = |name: &str| typed.text(name).to_owned();
    let claim = || typed.number("claim")?.map(EntryNumber).ok_or(Fault::BadForm);
    let wish = match typed.given("instead").unwrap_or(typed.text("action")) {
        DETAILS => {
            return keep_details(
                app,
                person,
                typed.given("details").map(PayTo::parse).transpose()?,
                language,
            );
        }
        "forget-details" => return keep_details(app, person, None, language),
        LEAVE => Own::Leave,
        "claim" => Own::Claim { to: text("to"), amount: text("amount") },
        "confirm" => Own::Confirm { claim: claim()? },
        "decline" => Own::Decline { claim: claim()? },
        "received" => {
            check_receipt(app, person, token, typed)?;
            Own::Received { from: text("from"), amount: text("amount") }
        }
        _ => return Err(Fault::BadForm),
    };
    stale::write(app, person.access.pool, token, typed, &person.request(wish), language).map(Done::Written)
}

fn keep_details(
    app: &App,
    person: &Person,
    details: Option<PayTo>,
    language: Language,
) -> Result<Done, Fault> {
    app.store().set_pay_to(person.access.pool, person.pool.person_key(person.id), details.as_ref())?;
    Ok(Done::Unrecorded(match details {
        Some(details) => say!(language, "mine-details-saved", details = details.to_string()),
        None => say!(language, "mine-details-removed"),
    }))
}

fn check_receipt(app: &App, person: &Person, token: &str, typed: &Typed) -> Result<(), Fault> {
    let pool = &person.pool;
    // With this, the write itself notices a payment that is recorded after the check.
    typed.number::<usize>("seen")?.filter(|seen| *seen <= pool.entries().len()).ok_or(Fault::BadForm)?;
    let (from, to) = (pool.find_party(typed.text("from"))?, person.party());
    let amount = pool.rules().currency.amount(typed.text("amount")).map_err(Refusal::from)?;
    let is_allowed = Payment { from, to, amount }.is_within(pool.plan())
        || app.store().answered(&typed.fingerprint(token))?.is_some();
    is_allowed.then_some(()).ok_or(Fault::NotOwedToYou)
}
