//! The organiser's requests that give players their hands.

use serde::Deserialize;
use serde_json::json;

use super::call::{Answer, Call, Reply};
use super::fields::{MeansField, Nothing, TextField, Words, at_most_one_of, one_of};
use crate::games::squads;
use crate::games::sweepstake::{LockTo, Opening};
use crate::pool::{Pool, Request};
use crate::report::commands::{picks_file, typed_picks};
use crate::web::Fault;
use crate::{import, system};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Lock {
    #[serde(rename = "in")]
    wait: Option<String>,
    round: Option<u64>,
    public: Option<String>,
}

pub fn lock(call: &Call) -> Answer {
    let Lock { wait, round, public } = call.body()?;
    at_most_one_of(&[("in", wait.is_some()), ("round", round.is_some()), ("public", public.is_some())])?;
    let to = round.map(LockTo::Round).or(public.map(LockTo::Public)).unwrap_or(LockTo::Wait(wait));
    let change = call.write(|| {
        let latest = to.rests_on_clock(system::now()).then(|| call.app.relays.latest()).flatten();
        Ok(Request::Lock { to, latest })
    })?;
    commitment(call, &change.after)
}

fn commitment(call: &Call, pool: &Pool) -> Answer {
    let view = call.view(pool);
    Reply::of(&view.draw_json(json!({ "text": view.lock_message() })))
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Deal {
    seed: Option<String>,
    numbers: Option<String>,
    beacon: Option<String>,
    hat: Option<String>,
    column: Words,
}

pub fn deal(call: &Call) -> Answer {
    let Deal { seed, numbers, beacon, hat, column } = call.body()?;
    let sources = [("seed", &seed), ("numbers", &numbers), ("beacon", &beacon), ("hat", &hat)];
    at_most_one_of(&sources.map(|(key, source)| (key, source.is_some())))?;
    let change = call.write(|| {
        Ok(Request::Deal(match (numbers, beacon, hat) {
            (Some(numbers), ..) => Opening::Numbers(numbers),
            (_, Some(reply), _) => Opening::Reply(reply),
            (.., Some(hat)) => Opening::Hat(import::hands(hat.as_bytes(), &column.columns()?)?),
            _ => Opening::Local(system::local_value(seed.as_deref())?),
        }))
    })?;
    Reply::of(&call.view(&change.after).draw_json(json!({})))
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Pick {
    player: Option<String>,
    entrants: Words,
    joker: Option<TextField>,
    file: Option<String>,
    column: Words,
    means: MeansField,
}

pub fn pick(call: &Call) -> Answer {
    let Pick { player, entrants, joker, file, column, means } = call.body()?;
    one_of(&[("player", player.is_some()), ("file", file.is_some())])?;
    one_of(&[("entrants", entrants.is_given()), ("file", file.is_some())])?;
    at_most_one_of(&[("joker", joker.is_some()), ("file", file.is_some())])?;
    let mut notes = Vec::new();
    let change = call.write_answered(&means, || {
        let Some(file) = &file else {
            return Ok(typed_picks(player.unwrap_or_default(), &entrants.0, joker.map(|stage| stage.0)));
        };
        let (pool, language) = (call.pool()?, call.visitor.language);
        let request;
        (request, notes) =
            picks_file((&pool, squads::rules_of(&pool)?), file.as_bytes(), &column.columns()?, language)
                .map_err(Fault::Squads)?;
        Ok(request)
    })?;
    let view = call.view(&change.after);
    let text = if file.is_some() { notes } else { view.picks_sent(&change) };
    Reply::of(&view.change_json_with(&change, json!({ "text": text })))
}

pub fn close(call: &Call) -> Answer {
    let Nothing {} = call.body()?;
    let change = call.write(|| Ok(Request::Close))?;
    if change.after.is_picked() { commitment(call, &change.after) } else { call.changed(&change) }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Unlock {
    reason: String,
}

pub fn unlock(call: &Call) -> Answer {
    let Unlock { reason } = call.body()?;
    call.record(Request::Unlock { reason })
}
