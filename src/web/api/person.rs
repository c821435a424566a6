//! What a personal link adds: its own person's picks and debts, and nobody else's.

use serde::Deserialize;
use serde_json::{Value, json};

use super::ApiError;
use super::call::{Answer, Call, Reply};
use super::fields::{Nothing, Word, Words};
use super::money::{Confirm, store_details};
use crate::draw::PlayerId;
use crate::pool::{Fact, Own, Pool, Refusal};
use crate::report::commands::typed_picks;
use crate::system;
use crate::web::Fault;

pub fn me(call: &Call) -> Answer {
    let person = call.person()?;
    let (pool, mut own) = (&person.pool, person.dues_json(call.app)?);
    let view = call.view(pool);
    own["player"] = json!(pool.player(person.id));
    own["seats"] = pool.seats(person.id).into_iter().map(|id| seat(pool, id)).collect();
    own["balance"] = json!(view.books.balance(person.id));
    Reply::of(&view.json(own))
}

fn seat(pool: &Pool, id: PlayerId) -> Value {
    let (squad, scorers) = (pool.squad(id), pool.rules().picks.as_ref().map_or(0, |picks| picks.count));
    let picks = squad.iter().flat_map(|squad| &squad.entrants).enumerate().map(|(at, id)| {
        let entrant = pool.entrant(*id);
        json!({ "number": entrant.number, "name": entrant.name, "team": entrant.team, "reserve": at >= scorers })
    });
    let joker = squad.and_then(|squad| squad.joker.as_ref());
    json!({ "player": pool.player(id), "picks": picks.collect::<Value>(), "joker": joker })
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Pick {
    seat: Option<String>,
    entrants: Words,
    joker: Option<Word>,
}

pub fn pick(call: &Call) -> Answer {
    let Pick { seat, entrants, joker } = call.body()?;
    let (person, pool) = call.person().map(|person| (person, &person.pool))?;
    let wish = || {
        let seat = seat.map_or(Ok(person.id), |seat| pool.find_player(&seat))?;
        let player = (pool.person(seat) == person.id).then(|| pool.player(seat)).ok_or(Refusal::NotYours)?;
        // The names are matched as the organiser's would be, and then asked for with this person's rights.
        let typed = typed_picks(player.to_string(), &entrants.0, joker.map(|stage| stage.0));
        let Fact::Picked(mut picks) = pool.decide(&typed, system::now())? else {
            return Err(Fault::ServerFailed);
        };
        let picked = picks.pop().ok_or(Fault::ServerFailed)?;
        Ok(person.request(Own::Pick {
            seat: Some(player.to_string()),
            entrants: picked.entrants,
            joker: picked.joker,
        }))
    };
    let change = call.write_if(wish, |change| match change.before.setup.entrants == pool.setup.entrants {
        true => Ok(()),
        false => Err(ApiError::ListChanged.into()),
    })?;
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
    let (Details { details, forget }, person) = (call.body()?, call.person()?);
    store_details(call, &person.pool, person.id, details, forget)
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Claim {
    to: String,
    amount: String,
}

pub fn claim(call: &Call) -> Answer {
    let Claim { to, amount } = call.body()?;
    call.record(call.person()?.request(Own::Claim { to, amount }))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Received {
    from: String,
    amount: String,
}

pub fn received(call: &Call) -> Answer {
    let (Received { from, amount }, person) = (call.body()?, call.person()?);
    let request = person.request(Own::Received { from, amount });
    let change = call.write_if(
        || Ok(request),
        |change| {
            let (before, Fact::Paid { payments, .. }) = (&change.before, &change.asked) else {
                return Err(Fault::ServerFailed);
            };
            let is_within = |plan: &[_]| payments.iter().all(|payment| payment.is_within(plan));
            let is_owed = match before.entries() == person.pool.entries() {
                true => is_within(person.pool.plan()),
                false => is_within(&before.settlement(&before.books()).transfers),
            };
            is_owed.then_some(()).ok_or(Fault::NotOwedToYou)
        },
    )?;
    call.changed(&change)
}

pub fn confirm(call: &Call) -> Answer {
    let Confirm { entry: claim, decline } = call.body()?;
    call.record(call.person()?.request(if decline { Own::Decline { claim } } else { Own::Confirm { claim } }))
}

pub fn leave(call: &Call) -> Answer {
    let Nothing {} = call.body()?;
    call.record(call.person()?.request(Own::Leave))
}
