//! The call that starts a pool. It has no link yet, so its credential is the server's key.

use std::sync::Arc;

use axum::Extension;
use axum::body::to_bytes;
use axum::extract::{Request, State};
use axum::http::Method;
use axum::response::{IntoResponse, Response};
use serde::Deserialize;

use super::call::{self, Reply, SECRET_KEY_LENGTHS};
use super::fields::{Words, name};
use super::setup::{read_list, started};
use super::{ApiError, JSON};
use crate::draw::sha256;
use crate::import::StartList;
use crate::name::Name;
use crate::pool::rows::MatchRow;
use crate::pool::rules::{Preset, RawValue, RulesDraft};
use crate::pool::{People, Pool, Setup};
use crate::system;
use crate::web::forms::data::FormData;
use crate::web::http::context::RequestContext;
use crate::web::http::key;
use crate::web::setup::{new::name_for, zone};
use crate::web::{App, Fault, Visitor};

pub const PATH: &str = "/api/new";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct New {
    title: String,
    #[serde(default)]
    players: Words,
    list: Option<String>,
    #[serde(default)]
    column: Words,
    tiers_by: Option<String>,
    /// A preset's name, or a rules file's text.
    rules: Option<String>,
    stake: Option<String>,
    currency: Option<String>,
    zone: Option<String>,
}

pub async fn start(
    State(app): State<Arc<App>>,
    Extension(visitor): Extension<Visitor>,
    request: Request,
) -> Result<Response, Fault> {
    let (head, body) = request.into_parts();
    if head.method != Method::POST {
        return Err(ApiError::WrongMethod { text: "new".to_owned(), method: "POST" }.into());
    }
    key::check_bearer(&app, &visitor, &head.headers)?;
    let secret = call::idempotency_key(&head, SECRET_KEY_LENGTHS)?.map(str::to_owned);
    let body =
        RequestContext::receiving(to_bytes(body, FormData::LARGE)).await.map_err(|_| Fault::FormTooLarge)?;
    let reply = app.work(move |app| {
        let once = secret.map(|secret| sha256(format!("{PATH} {secret} {}", sha256(&body))));
        let ((pool, fixtures), once) = (read(call::parse(&body)?)?, once.as_deref());
        let key = app.start_pool(&visitor, once, |store| Ok(store.create(&pool, once)?))?;
        started(app, &visitor, key, &fixtures)
    });
    let Reply(json) = reply.await?;
    Ok((JSON, json).into_response())
}

/// With the list's fixtures as they were read.
fn read(body: New) -> Result<(Pool, Vec<MatchRow>), Fault> {
    let list = read_list(body.list, body.column, body.tiers_by)?;
    let is_cup = list.as_ref().is_some_and(|list| !list.fixtures.is_empty());
    let text = body.rules.as_deref().unwrap_or(if is_cup { "cup" } else { "classic" });
    let mut draft = Preset::named(text).map_or_else(|| RulesDraft::parse(text), Preset::draft)?;
    body.stake.iter().try_for_each(|stake| draft.set_stake(stake))?;
    draft.currency = body.currency.as_deref().map(RawValue::typed).or(draft.currency);
    let rules = draft.resolve()?;
    let list =
        list.or_else(|| (!rules.needs_list()).then(StartList::default)).ok_or(ApiError::missing("list"))?;
    let setup = Setup {
        appearance: Default::default(),
        title: Name::parse(&body.title)?,
        players: body.players.names()?,
        entrants: Arc::new(list.entrants),
        last_tier: None,
        fixtures: Setup::fixtures_of(&list.fixtures)?,
        zone: name(body.zone.as_deref())?.or_else(|| zone::servers().filter(|_| zone::is_needed(&rules))),
        rules,
        people: People::default(),
    };
    Ok((Pool::create(name_for(&setup.title)?, setup.finished()?, system::now())?, list.fixtures))
}
