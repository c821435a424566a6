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
use crate::feed::{self, CompetitionEdition};
use crate::import::StartList;
use crate::occasion::{Occasion, named_rules, usual_rules};
use crate::pool::rows::MatchRow;
use crate::pool::rules::{RawValue, RulesDraft};
use crate::pool::{Appearance, AppearanceEdit, People, Pool, Setup};
use crate::system;
use crate::web::forms::data::FormData;
use crate::web::http::context::RequestContext;
use crate::web::http::key;
use crate::web::setup::{appearance::usual_title, link, new::name_for, zone};
use crate::web::{App, Fault, Visitor, feeds};
use crate::words::{Language, say};

pub const PATH: &str = "/api/new";
pub const MENU_PATH: &str = "/api/competitions";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct New {
    title: Option<String>,
    occasion: Option<String>,
    note: Option<String>,
    colour: Option<String>,
    competition: Option<String>,
    /// For football-data.org.
    key: Option<String>,
    #[serde(default)]
    players: Words,
    list: Option<String>,
    #[serde(default)]
    column: Words,
    tiers_by: Option<String>,
    /// The name of a preset or of one of the occasion's games, or a rules file's text.
    rules: Option<String>,
    stake: Option<String>,
    buy_in_per: Option<String>,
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
    let once = secret.map(|secret| sha256(format!("{PATH} {secret} {}", sha256(&body))));
    let mut body: New = app.work(move |_| Ok(call::parse(&body)?)).await?;
    let edition =
        body.competition.as_deref().map(|name| CompetitionEdition::find(name, feed::today())).transpose()?;
    let address = edition.map(|edition| edition.address(body.key.is_some()));
    if let Some(address) = address.clone().filter(|_| body.list.is_none()) {
        body.list = Some(link::download(&app, &visitor, edition, address, body.key.clone()).await?);
    }
    let reply = app.work(move |app| {
        let source = address.map(|address| feeds::source(app, &address, body.key.as_deref())).transpose()?;
        let is_assumed = body.rules.is_none() && body.occasion.is_none();
        let ((pool, fixtures), once) = (read(body, edition, visitor.language)?, once.as_deref());
        let key = app.start_pool(&visitor, once, |store| Ok(store.create(&pool, once)?))?;
        link::follow(app, key, source)?;
        let mut reply = started(app, &visitor, key, &fixtures)?;
        if is_assumed && edition.is_none() && fixtures.is_empty() {
            reply["notice"] = say!(visitor.language, "api-new-is-classic").into();
        }
        Reply::of(&reply)
    });
    let Reply(json) = reply.await?;
    Ok((JSON, json).into_response())
}

/// It is the same for everyone, and needs no key.
pub async fn competitions(Extension(visitor): Extension<Visitor>, method: Method) -> Result<Response, Fault> {
    if method != Method::GET {
        return Err(ApiError::WrongMethod { text: "competitions".to_owned(), method: "GET" }.into());
    }
    Ok((JSON, feed::menu_json(visitor.language).to_string()).into_response())
}

/// With the list's fixtures as they were read.
fn read(
    body: New,
    edition: Option<CompetitionEdition>,
    language: Language,
) -> Result<(Pool, Vec<MatchRow>), Fault> {
    let list = read_list(body.list, body.column, body.tiers_by)?;
    let is_cup = list.as_ref().is_some_and(|list| !list.fixtures.is_empty());
    let look = AppearanceEdit::parse(body.occasion.as_deref(), body.note.as_deref(), body.colour.as_deref())?;
    let appearance = look.applied(&Appearance {
        occasion: edition.map(CompetitionEdition::occasion),
        ..Appearance::default()
    });
    let occasion = appearance.occasion.or(is_cup.then_some(Occasion::FootballCup));
    let text = body.rules.as_deref().unwrap_or(usual_rules(occasion));
    let mut draft = named_rules(occasion, text).unwrap_or_else(|| RulesDraft::parse(text))?;
    draft.buy_in_per = body.buy_in_per.as_deref().map(RawValue::typed).or(draft.buy_in_per);
    body.stake.iter().try_for_each(|stake| draft.set_stake(stake))?;
    draft.currency = body.currency.as_deref().map(RawValue::typed).or(draft.currency);
    let rules = draft.resolve()?;
    let list =
        list.or_else(|| (!rules.needs_list()).then(StartList::default)).ok_or(ApiError::missing("list"))?;
    let setup = Setup {
        appearance,
        title: name(body.title.as_deref())?.map_or_else(|| usual_title(edition, occasion, language), Ok)?,
        players: body.players.names()?,
        entrants: Arc::new(list.entrants),
        last_tier: None,
        fixtures: Setup::fixtures_of(&list.fixtures)?,
        zone: name(body.zone.as_deref().or(edition.map(|edition| edition.zone)))?
            .or_else(|| zone::servers().filter(|_| zone::is_needed(&rules))),
        rules,
        people: People::default(),
    };
    Ok((Pool::create(name_for(&setup.title)?, setup.finished()?, system::now())?, list.fixtures))
}
