//! What a personal link adds: its own person's picks and debts, and nobody else's.

use serde::Deserialize;
use serde_json::{Value, json};

use super::call::{Answer, Call, Reply};
use super::fields::{MeansField, Nothing, TextField, Words};
use super::money::store_details;
use super::predict;
use crate::draw::PlayerId;
use crate::pool::Request;
use crate::report::View;
use crate::report::commands::typed_picks;
use crate::report::games::report_of;
use crate::store::Role;
use crate::web::Fault;

pub fn me(call: &Call) -> Answer {
    let person = call.person()?;
    let (pool, mut own) = (person.pool(), person.dues_json(call.app)?);
    let view = call.view(pool);
    own["player"] = json!(person.name);
    own["seats"] = person.seats().into_iter().map(|id| seat(call, &view, id)).collect::<Result<_, _>>()?;
    own["open"] = predict::open(&view);
    own["balance"] = json!(view.books.balance_of(pool, &person.party()));
    own["left_out"] = json!(person.was_left_out());
    own["declined"] = json!(person.declined());
    own["pay_to_changed"] =
        json!(person.details_changed().map(|entry| json!({ "at": entry.at, "by": entry.by })));
    own["next"] = json!(person.in_next_pool(call.app).map(|(next, token)| {
        json!({ "title": next.shared.setup.title, "link": call.visitor.site.link(Role::Person, token) })
    }));
    Reply::of(&view.json(own))
}

fn own_name(call: &Call) -> Result<String, Fault> {
    Ok(call.person()?.name.to_string())
}

fn seat(call: &Call, view: &View, id: PlayerId) -> Result<Value, Fault> {
    let pool = view.pool;
    let mut seat = report_of(pool).choices_json(pool, id);
    (seat["player"], seat["picked"]) = (json!(pool.player(id)), json!(pool.has_picked(id)));
    predict::add_own(call, view, id, &mut seat)?;
    Ok(seat)
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Pick {
    seat: Option<String>,
    entrants: Words,
    joker: Option<TextField>,
    #[serde(default)]
    means: MeansField,
}

pub fn pick(call: &Call) -> Answer {
    let Pick { seat, entrants, joker, means } = call.body()?;
    let player = seat.map_or_else(|| own_name(call), Ok)?;
    let change =
        call.write_answered(&means, || Ok(typed_picks(player, &entrants.0, joker.map(|stage| stage.0))))?;
    let view = call.view(&change.after);
    Reply::of(&view.change_json_with(&change, json!({ "text": view.picks_sent(&change) })))
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Details {
    details: Option<String>,
    forget: bool,
}

pub fn pay_to(call: &Call) -> Answer {
    let Details { details, forget } = call.body()?;
    store_details(call, own_name(call)?, details, forget)
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Claim {
    to: String,
    amount: String,
}

pub fn claim(call: &Call) -> Answer {
    let Claim { to, amount } = call.body()?;
    call.record(Request::Claim { from: own_name(call)?, to, amount })
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Received {
    from: String,
    amount: String,
}

pub fn received(call: &Call) -> Answer {
    let Received { from, amount } = call.body()?;
    call.record(Request::Pay { from, to: own_name(call)?, amount })
}

pub fn leave(call: &Call) -> Answer {
    let Nothing {} = call.body()?;
    call.record(Request::Leave { name: own_name(call)? })
}
