//! Payments and pay details. An amount comes as typed, since a bare number could be cents or euros.

use serde::Deserialize;
use serde_json::{Value, json};

use super::call::{Answer, Call, Reply};
use super::fields::{Words, one_of};
use crate::actions::{self, SetPayTo};
use crate::money::PayTo;
use crate::pool::{EntryNumber, Request};
use crate::store::payees;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Pay {
    from: String,
    to: String,
    amount: String,
}

pub fn pay(call: &Call) -> Answer {
    let Pay { from, to, amount } = call.body()?;
    let change = call.write(|| Ok(Request::Pay { from, to, amount }))?;
    Reply::of(&call.view(&change.after).payment_json(&change))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PaidIn {
    players: Words,
}

pub fn paid_in(call: &Call) -> Answer {
    let PaidIn { players } = call.body()?;
    one_of(&[("players", players.is_given())])?;
    call.record(Request::PaidIn { players: players.0 })
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Confirm {
    entry: EntryNumber,
    #[serde(default)]
    decline: bool,
}

pub fn confirm(call: &Call) -> Answer {
    let Confirm { entry: claim, decline } = call.body()?;
    call.record(if decline { Request::Decline { claim } } else { Request::Confirm { claim } })
}

/// Everyone's, so only for the organiser.
pub fn details(call: &Call) -> Answer {
    let pool = call.pool()?;
    let details =
        actions::pay_details(&call.app.reader(), call.access.pool, &call.from.1.viewer, &pool, &[])?;
    let people = payees(&pool).filter_map(|(party, _)| {
        Some(json!({ "player": party, "pay_to": details.get(&party)?.to_string() }))
    });
    Reply::of(&call.view(&pool).json(json!({ "people": people.collect::<Value>() })))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Details {
    name: String,
    details: Option<String>,
    #[serde(default)]
    forget: bool,
}

pub fn pay_to(call: &Call) -> Answer {
    let Details { name, details, forget } = call.body()?;
    store_details(call, name, details, forget)
}

pub fn store_details(call: &Call, person: String, details: Option<String>, forget: bool) -> Answer {
    one_of(&[("details", details.is_some()), ("forget", forget)])?;
    let action = SetPayTo { person, details: details.as_deref().map(PayTo::parse).transpose()? };
    let (change, player) = call.run(&action)?;
    Reply::of(&call.view(&change.after).pay_to_json(&player, action.details.as_ref()))
}
