//! The organiser's requests about the pool itself: its set-up, its successor and its end.

use std::num::NonZero;
use std::sync::Arc;

use jiff::tz::TimeZone;
use serde::Deserialize;
use serde_json::{Value, json};

use super::call::{Answer, Call, Reply};
use super::fields::{Nothing, Words, at_most_one_of, name};
use super::join::Join;
use super::{ApiError, Links};
use crate::actions::{self, Keep, Viewer};
use crate::draw::Tier;
use crate::import::{self, Columns, StartList};
use crate::pool::rows::MatchRow;
use crate::pool::rules::RulesDraft;
use crate::pool::{self, AppearanceEdit, AtDeadline, JoiningEdit, ListEdits, Request, Setting, deadline};
use crate::report::View;
use crate::store::PoolKey;
use crate::system;
use crate::web::setup::successor;
use crate::web::{App, Fault, Visitor};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Edit {
    title: Option<String>,
    add_players: Words,
    remove_players: Words,
    list: Option<String>,
    column: Words,
    tiers_by: Option<String>,
    leaders: Words,
    tiers: Words,
    without: Words,
    top_tiers: Option<NonZero<u32>>,
    all_tiers: bool,
    rules: Option<String>,
    banker: Option<String>,
    no_banker: bool,
    closes: Option<String>,
    then: Option<AtDeadline>,
    cap: Option<usize>,
    seats_each: Option<usize>,
    zone: Option<String>,
    occasion: Option<String>,
    note: Option<String>,
    colour: Option<String>,
    discard_answers: bool,
}

pub fn edit(call: &Call) -> Answer {
    let body: Edit = call.body()?;
    at_most_one_of(&[("top_tiers", body.top_tiers.is_some()), ("all_tiers", body.all_tiers)])?;
    at_most_one_of(&[("banker", body.banker.is_some()), ("no_banker", body.no_banker)])?;
    let list = read_list(body.list, body.column, body.tiers_by)?;
    let fixtures = list.as_ref().map(|list| list.fixtures.clone()).unwrap_or_default();
    let change = call.write(|| {
        let closes = body.closes.as_deref().filter(|text| *text != "none");
        let time = closes.map(|text| deadline(text, system::now(), &TimeZone::system())).transpose()?;
        Ok(Request::Edit(Box::new(pool::Edit {
            title: name(body.title.as_deref())?,
            add_players: body.add_players.names()?,
            remove_players: body.remove_players.0,
            entrants: list.map(|list| Arc::new(list.entrants)),
            fixtures: fixtures.clone(),
            list: ListEdits { leaders: body.leaders.0, tiers: body.tiers.0, without: body.without.0 },
            last_tier: Setting::flagged(body.top_tiers.map(|tiers| Tier(tiers.get())), body.all_tiers),
            rules: body.rules.map(|text| RulesDraft::parse(&text)?.resolve()).transpose()?,
            banker: Setting::flagged(name(body.banker.as_deref())?, body.no_banker),
            zone: Setting::flagged(name(body.zone.as_deref())?, false),
            joining: JoiningEdit {
                closes: Setting::flagged(time, body.closes.is_some() && closes.is_none()),
                cap: Setting::flagged(body.cap, body.cap == Some(0)),
                seats_each: body.seats_each,
                then: body.then,
            },
            appearance: AppearanceEdit::parse(
                body.occasion.as_deref(),
                body.note.as_deref(),
                body.colour.as_deref(),
            )?,
            discard_answers: body.discard_answers,
            ..pool::Edit::default()
        })))
    })?;
    let view = call.view(&change.after);
    Reply::of(&view.understood_json(&fixtures))
}

pub fn read_list(
    list: Option<String>,
    column: Words,
    tiers_by: Option<String>,
) -> Result<Option<StartList>, Fault> {
    let choices: Vec<String> =
        column.0.into_iter().chain(tiers_by.map(|column| format!("odds={column}"))).collect();
    match list {
        Some(list) => Ok(Some(import::start_list(list.as_bytes(), &Columns::parse(&choices)?)?)),
        None if choices.is_empty() => Ok(None),
        None => Err(ApiError::missing("list").into()),
    }
}

pub fn join(call: &Call) -> Answer {
    call.record(call.body::<Join>()?.request())
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Leave {
    name: String,
}

pub fn leave(call: &Call) -> Answer {
    let Leave { name } = call.body()?;
    call.record(Request::Leave { name })
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Again {
    title: String,
    list: Option<String>,
    #[serde(default)]
    column: Words,
    tiers_by: Option<String>,
    #[serde(default)]
    carry: bool,
}

pub fn again(call: &Call) -> Answer {
    let (Again { title, list, column, tiers_by, carry }, old) = (call.body()?, call.pool()?);
    let list = read_list(list, column, tiers_by)?;
    let fixtures = list.as_ref().map(|list| list.fixtures.clone()).unwrap_or_default();
    let key = successor::start(call.app, call.visitor, &call.from, &old, (&title, list), carry)?;
    Reply::of(&started(call.app, call.visitor, key, &fixtures)?)
}

/// The reply to whoever has just started a pool.
pub fn started(app: &App, visitor: &Visitor, key: PoolKey, fixtures: &[MatchRow]) -> Result<Value, Fault> {
    let mut store = app.reader();
    let pool = store.load(key)?;
    let view = View::new(&pool, visitor.language);
    let mut reply = view.understood_json(fixtures);
    reply["links"] = json!(Links::of(&mut store, key, &Viewer::Organiser, &pool, &visitor.site)?);
    Ok(reply)
}

pub fn keep(call: &Call) -> Answer {
    let Nothing {} = call.body()?;
    call.run(&Keep)?;
    Reply::of(&json!({ "kept": call.pool()?.name }))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Delete {
    title: String,
}

pub fn delete(call: &Call) -> Answer {
    let (Delete { title }, pool) = (call.body()?, call.pool()?);
    call.run(&actions::Delete { title: Some(title) })?;
    Reply::of(&json!({ "deleted": pool.name }))
}
