//! The link for joining. It shows the terms and the names, and gives each newcomer a link of their own.
//!
//! It leads further only through a link that the browser already has, so that someone who comes too
//! late reads nobody's money, and a replaced players' link stays replaced.

use std::sync::Arc;

use askama::Template;
use axum::Extension;
use axum::extract::{Path, Request, State};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Redirect, Response};
use jiff::Timestamp;

use super::caching::snapshot::Snapshot;
use super::forms::advice::advice;
use super::forms::data::FormData;
use super::forms::form::{Form, FormField, FormOffer};
use super::hosting::site;
use super::http::cookies;
use super::http::cookies::CookieWriter;
use super::layout::frame::{Frame, respond};
use super::layout::live;
use super::layout::live::{Deed, Live};
use super::{App, Fault, Visitor};
use crate::actions::{self, Once, Sender};
use crate::draw::sha256;
use crate::name::Name;
use crate::pool::BuyIns;
use crate::pool::{self, ChoiceError, EntryNumber, Phase, Pool, Refusal};
use crate::report::View;
use crate::report::buy_in_line;
use crate::store::{Access, Role, Store, StoreError};
use crate::system;
use crate::words::say;

/// The most names on the page.
const NAMES: usize = 200;
/// The most people whom one form's secret can bring in.
const JOINS_A_SECRET: usize = 100;

#[derive(Template)]
#[template(path = "join.html")]
struct JoinPage<'a> {
    frame: Frame,
    view: &'a View<'a>,
    terms: Terms,
    /// Why nobody can join.
    shut: Option<String>,
    form: Form,
    ways_in: WaysIn,
}

/// The deadline, which a script puts in the reader's zone, and then what else holds for now.
pub struct Terms {
    pub closes: Option<Timestamp>,
    pub is_over: bool,
    pub lines: Vec<String>,
}

impl Terms {
    pub fn of(view: &View) -> Self {
        let now = system::now();
        let closes = view.pool.joining().closes.filter(|_| view.pool.need_people_open().is_ok());
        let lines = view.joining_lines(now).into_iter().skip(closes.iter().len()).collect();
        Self { closes, is_over: closes.is_some_and(|closes| closes <= now), lines }
    }
}

/// What this browser already holds of the pool.
#[derive(Default)]
struct WaysIn {
    /// Each person's name, with the path of their page.
    people: Vec<(Name, String)>,
    players: Option<String>,
}

impl JoinPage<'_> {
    /// What it costs, in a line or two.
    fn stakes(&self) -> Vec<String> {
        let (view, buy_in) = (self.view, self.view.pool.rules().buy_in);
        let buy_ins = BuyIns::new(view.pool.state());
        let first = match buy_ins.are_per_entrant() {
            true => buy_in_line(view),
            false => {
                buy_in.is_positive().then(|| say!(view.language, "join-buy-in", amount = view.money(buy_in)))
            }
        };
        let worst = view.bets().pop().filter(|_| first.is_none() || buy_ins.worst_loss() != buy_in);
        let names = view.pool.rules().questions.iter().map(|question| &question.name);
        let questions = Some(view.language.some(names)).filter(|names| !names.is_empty());
        let questions = questions.map(|names| say!(view.language, "join-questions", questions = names));
        view.game().rules(view).into_iter().take(1).chain(questions).chain(first).chain(worst).collect()
    }

    /// The latest first, so that a newcomer finds their friends in a pool of any size.
    fn names(&self) -> Vec<String> {
        let (pool, people) = (self.view.pool, self.view.pool.people().collect::<Vec<_>>());
        let named = people.iter().rev().take(NAMES).map(|id| match pool.seats(*id).len() {
            1 => self.frame.isolated(pool.player(*id)).into_owned(),
            seats => format!("{} ×{seats}", self.frame.isolated(pool.player(*id))),
        });
        named.chain((people.len() > NAMES).then(|| self.view.and_more(people.len() - NAMES))).collect()
    }

    fn page_of(&self, name: &Name) -> String {
        say!(self.view.language, "home-as-person", name = name)
    }
}

pub async fn show(
    State(app): State<Arc<App>>,
    Extension(visitor): Extension<Visitor>,
    Path(token): Path<String>,
    headers: HeaderMap,
) -> Result<Response, Fault> {
    app.work(move |app| draw(app, &visitor, &token, &headers, None)).await
}

pub async fn stamp(State(app): State<Arc<App>>, Path(token): Path<String>) -> Result<Response, Fault> {
    app.work(move |app| Ok(live::answer(stamp_of(&*app.snapshot(app.open(Role::Join, &token)?)?)))).await
}

/// A deadline can pass without a new entry.
pub fn stamp_of(pool: &Snapshot) -> String {
    format!("{}-{}", pool.edition, u8::from(pool.need_joining(system::now()).is_ok()))
}

pub async fn submit(
    State(app): State<Arc<App>>,
    Extension(visitor): Extension<Visitor>,
    Path(token): Path<String>,
    request: Request,
) -> Result<Response, Fault> {
    let headers = request.headers().clone();
    let typed = FormData::read(request, FormData::SMALL).await;
    app.work(move |app| {
        let (access, typed) = (app.open(Role::Join, &token)?, typed?);
        if typed.goes_back() {
            return draw(app, &visitor, &token, &headers, Some((&typed, None)));
        }
        let (entry, own) = match join(app, access, &token, &typed) {
            Ok(joined) => joined,
            Err(fault) => return draw(app, &visitor, &token, &headers, Some((&typed, Some(fault)))),
        };
        let path = site::path(Role::Person, &own);
        let news = app.banners.leave(&own, Deed::Entry(entry));
        let mut response = Redirect::to(&format!("{path}{news}")).into_response();
        let mut jar = CookieWriter(&mut response);
        jar.keep(&path);
        jar.hold_joining_secret(None);
        Ok(response)
    })
    .await
}

/// Returns the entry and the person's token. A repeat is answered with the link, so only a form
/// that holds a secret may count as one.
fn join(app: &App, access: Access, token: &str, typed: &FormData) -> Result<(EntryNumber, String), Fault> {
    let name = Name::parse(typed.given("name").ok_or(Fault::FormNeedsName)?)?;
    let seats = typed.number("seats")?.unwrap_or(1);
    // One turn covers the look-up and the write, so two taps cannot both be first.
    let ((key, sender), mut store) = (app.sender()?, app.turn(access.pool));
    let (earlier, once) = match Some(typed.text("once")).filter(|secret| cookies::is_secret(secret)) {
        Some(secret) => joins_by(&store, token, secret)?,
        None => (Vec::new(), None),
    };
    for entry in &earlier {
        let joined =
            actions::newcomer(&mut store, key, &*app.snapshot(app.open(Role::Join, token)?)?, *entry)?;
        if let Some((_, own)) = joined.filter(|(first, _)| first.caseless() == name.caseless()) {
            return Ok((*entry, own));
        }
    }
    let sender = Sender { once: once.map(|key| Once { key, content: String::new() }), ..sender };
    let change =
        actions::run(&mut store, key, &sender, &pool::Request::Join { name: name.to_string(), seats })?;
    let entry = change.before.next_entry();
    let (_, own) = actions::newcomer(&mut store, key, &change.after, entry)?.ok_or(Fault::ServerFailed)?;
    Ok((entry, own))
}

/// The entries that a secret has made, and the key for its next.
fn joins_by(store: &Store, token: &str, secret: &str) -> Result<(Vec<EntryNumber>, Option<String>), Fault> {
    let mut entries = Vec::new();
    for key in (0..JOINS_A_SECRET).map(|turn| sha256(format!("{token} {secret} {turn}"))) {
        match store.answered(&key)? {
            Some((.., entry)) => entries.push(entry),
            None => return Ok((entries, Some(key))),
        }
    }
    Ok((entries, None))
}

/// Besides the links that it keeps, a browser whose answer was lost still has the form's secret.
fn ways_in(
    app: &App,
    access: Access,
    pool: &Pool,
    token: &str,
    headers: &HeaderMap,
) -> Result<WaysIn, Fault> {
    let (mut ways, mut store, mut tokens) = (WaysIn::default(), app.reader(), Vec::new());
    if let Some(secret) = cookies::joining_secret(headers) {
        for entry in joins_by(&store, token, &secret)?.0 {
            tokens.extend(actions::newcomer(&mut store, access.pool, pool, entry)?.map(|(_, own)| own));
        }
    }
    let players = store.token(access.pool, Role::Player)?;
    for link in cookies::links(headers) {
        if link.token == players {
            ways.players = Some(link.path());
        } else if !tokens.contains(&link.token) {
            tokens.push(link.token);
        }
    }
    for mut token in tokens {
        // A link from one of the group's earlier pools leads on to this one.
        while let Some((own, link)) = store.person(&token)? {
            if own.pool == access.pool {
                let member = pool
                    .member_with(&link.person)
                    .filter(|member| ways.people.iter().all(|(name, _)| name != member.name));
                ways.people
                    .extend(member.map(|member| (member.name.clone(), site::path(Role::Person, &token))));
            }
            let Some(next) = link.next.filter(|_| own.pool != access.pool) else { break };
            token = next;
        }
    }
    Ok(ways)
}

fn why_shut(view: &View) -> Option<String> {
    let (pool, language) = (view.pool, view.language);
    match (pool.phase(), pool.need_joining(system::now())) {
        (_, Ok(())) => (pool.seats_left() == Some(0)).then(|| say!(language, "join-full")),
        (_, Err(Refusal::DeadlinePassed)) | (Phase::Open, _) => Some(say!(language, "join-too-late")),
        (_, Err(refusal)) if refusal == ChoiceError::JoiningOver.into() && !view.books.is_finished() => {
            Some(say!(language, "join-game-started"))
        }
        _ if pool.starts_at_once() => Some(say!(language, "join-over")),
        (Phase::Locked, _) => Some(say!(language, "join-locked")),
        (Phase::Playing | Phase::CalledOff, _) => Some(say!(language, "join-started")),
    }
}

fn form(view: &View, target: &str, secret: &str) -> Form {
    let most = view.pool.joining().seats_each.min(view.pool.seats_left().unwrap_or(usize::MAX));
    let form =
        Form::new("join-self", view.language).posting_to(target).with(FormField::line("name").required());
    let form = form.with(FormField::hidden("once", secret));
    let offer = |seats: usize| match view.pool.rules().buy_in.times(seats) {
        price if price.is_positive() && !BuyIns::new(view.pool.state()).are_per_entrant() => {
            FormOffer::new(seats, format!("{seats} · {}", view.money(price)))
        }
        _ => FormOffer::new(seats, seats),
    };
    if most > 1 { form.with(FormField::select("seats", (1..=most).map(offer))) } else { form }
}

/// `unsent` is a form that has come back, with the reason if it was refused.
fn draw(
    app: &App,
    visitor: &Visitor,
    token: &str,
    headers: &HeaderMap,
    unsent: Option<(&FormData, Option<Fault>)>,
) -> Result<Response, Fault> {
    let (access, language) = (app.open(Role::Join, token)?, visitor.language);
    let pool = app.snapshot(access)?;
    let (view, ways_in) = (View::for_page(&pool, language), ways_in(app, access, &pool, token, headers)?);
    let shut = why_shut(&view);
    // The link in the chat goes on being the way in, all through the race.
    if let ([(_, path)], Some(_), None, false) =
        (&ways_in.people[..], &shut, &unsent, live::is_update(headers))
    {
        return Ok(Redirect::to(path).into_response());
    }
    let secret = match cookies::joining_secret(headers) {
        Some(secret) => secret,
        None => system::random_hex::<16>()?,
    };
    let live = Live::new(Role::Join, token, "", Some(stamp_of(&pool)));
    let (mut form, mut status) = (form(&view, &live.link, &secret), StatusCode::OK);
    if !ways_in.people.is_empty() {
        form = Form { title: say!(language, "join-another"), ..form.folded() };
    }
    let mut frame = Frame::of(language, &pool).following(live);
    if let Some((typed, fault)) = unsent {
        form.refill(typed);
        frame.form = shut.is_none().then(|| format!("send-{}", form.action));
        status = fault.as_ref().map_or(status, Fault::status);
        form.error = fault.map(|fault| match fault {
            Fault::Store(StoreError::Refused(Refusal::NameTaken { .. })) => {
                format!("{}\n\n{}", advice(&fault, language), say!(language, "join-lost-link"))
            }
            _ if shut.is_some() => say!(language, "join-not-added"),
            _ => advice(&fault, language),
        });
    }
    let is_open = shut.is_none();
    let page = JoinPage { frame, view: &view, terms: Terms::of(&view), shut, form, ways_in };
    let mut response = respond(status, &page);
    if is_open {
        CookieWriter(&mut response).hold_joining_secret(Some(&secret));
    }
    Ok(response)
}
