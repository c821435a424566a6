//! The organiser's page for the feed and the chat, and its card on the desk.

use std::sync::Arc;

use askama::Template;
use axum::Extension;
use axum::extract::{Path, Query, Request, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};
use serde::Deserialize;
use serde_json::Value;

use super::forms::{self, Question};
use super::{actions, away};
use crate::chat::{self, Asked, Destination};
use crate::draw::sha256;
use crate::feed::{self, Reviewed};
use crate::pool::EntryNumber;
use crate::report::View;
use crate::report::words::{Language, Moment, say, sentence};
use crate::store::{PoolKey, Role, Store};
use crate::web::advice::advice;
use crate::web::form::{Field, Form};
use crate::web::frame::{Frame, respond};
use crate::web::live::{Deed, Live, Stamp};
use crate::web::typed::Typed;
use crate::web::{App, Fault, Visitor, site};

const SUFFIX: &str = "/feed";
/// This page's news is all in its remarks, and no entry has this number.
const NEWS: Deed = Deed::Entry(EntryNumber(0));

#[derive(Template)]
#[template(path = "feeds/page.html")]
struct Page {
    frame: Frame,
    /// The organiser's link.
    path: String,
    reply: Vec<String>,
    error: Option<String>,
    feed: Option<Status>,
    address: String,
    can_fetch: bool,
    questions: Vec<Question>,
    suggestions: Vec<(String, String)>,
    kept: Vec<String>,
    feed_form: Form,
    chat: Option<Status>,
    chat_form: Form,
}

struct Status {
    lines: Vec<String>,
    problem: Option<String>,
}

#[derive(Deserialize)]
pub struct After {
    done: Option<usize>,
}

pub async fn show(
    State(app): State<Arc<App>>,
    Extension(visitor): Extension<Visitor>,
    Path(token): Path<String>,
    Query(After { done }): Query<After>,
) -> Result<Response, Fault> {
    app.work(move |app| {
        let page = Page::new(app, &token, visitor.language)?;
        let reply = done.and_then(|_| app.banners.collect(&token, NEWS)).unwrap_or_default();
        Ok(respond(StatusCode::OK, &Page { reply, ..page }))
    })
    .await
}

pub async fn submit(
    State(app): State<Arc<App>>,
    Extension(visitor): Extension<Visitor>,
    Path(token): Path<String>,
    request: Request,
) -> Result<Response, Fault> {
    let (language, link) = (visitor.language, token.clone());
    let pool = app.work(move |app| app.open(Role::Organiser, &link)).await?.pool;
    let typed = Typed::read(request, Typed::SMALL).await?;
    let (link, sent) = (token.clone(), typed.clone());
    // The link may have been replaced while this waited.
    let job = move |app: &App| act(app, app.open(Role::Organiser, &link)?.pool, &sent, language);
    let outcome = match typed.text("action") {
        "means" => app.work(job).await,
        _ => away(&app, &visitor, Some(pool), job).await,
    };
    app.work(move |app| match outcome {
        Ok(reply) => {
            let query = app.banners.leave_with(&token, NEWS, reply);
            Ok(Redirect::to(&format!("{}{SUFFIX}{query}", site::path(Role::Organiser, &token)))
                .into_response())
        }
        Err(fault) => Ok(respond(fault.status(), &Page::new(app, &token, language)?.refusing(typed, &fault))),
    })
    .await
}

/// Does what a form asks, and says what came of it.
fn act(app: &App, pool: PoolKey, typed: &Typed, language: Language) -> Result<Vec<String>, Fault> {
    let (address, key) = (typed.given("feed-address"), typed.given("feed-key"));
    let recorded = |reviewed: Reviewed| {
        reviewed
            .change
            .map(|change| View::for_page(&change.after, language).reply(&change))
            .unwrap_or_default()
    };
    let asked = Asked {
        address: typed.given("chat-address"),
        hour: typed.given("chat-hour"),
        zone: typed.given("chat-zone"),
        language: typed.given("chat-language"),
    };
    let (said, more) = match typed.given("instead").unwrap_or(typed.text("action")) {
        "feed" | "feed-change" => {
            (say!(language, "feed-saved"), recorded(actions::set(app, pool, address, key)?))
        }
        "feed-anyway" => actions::set_anyway(app, pool, address, key)
            .map(|()| (say!(language, "feed-saved"), Vec::new()))?,
        "feed-off" => actions::stop(app, pool).map(|()| (say!(language, "feed-none"), Vec::new()))?,
        "fetch" => match recorded(actions::fetch_now(app, pool)?) {
            lines if lines.is_empty() => (say!(language, "feed-nothing-new"), lines),
            lines => return Ok(lines),
        },
        "means" => {
            let who = (!typed.has("nobody"))
                .then(|| typed.given("candidate").or(typed.given("feed-who")).ok_or(Fault::FormNeedsName));
            let reviewed = actions::answer(app, pool, typed.raw("name"), who.transpose()?)?;
            (say!(language, "feed-answered", name = typed.text("name")), recorded(reviewed))
        }
        action @ ("post-to" | "post-change" | "trial") => {
            match actions::post_to(app, pool, &asked, action == "trial")? {
                true => (say!(language, "chat-trial-sent"), Vec::new()),
                false if action == "trial" => (say!(language, "chat-just-posted"), Vec::new()),
                false => (say!(language, "chat-saved"), Vec::new()),
            }
        }
        "post-off" => actions::stop_posting(app, pool).map(|()| (say!(language, "chat-none"), Vec::new()))?,
        _ => return Err(Fault::BadForm),
    };
    Ok([vec![said], more].concat())
}

impl Page {
    fn new(app: &App, token: &str, language: Language) -> Result<Self, Fault> {
        let access = app.open(Role::Organiser, token)?;
        let stamp = Stamp::at(app, access).text(&app.reader().token(access.pool, Role::Player)?);
        let (pool, store) = (app.snapshot(access)?, app.reader());
        let (view, feed, chat) =
            (View::for_page(&pool, language), store.feed(access.pool)?, store.chat(access.pool)?);
        let unsettled =
            feed.as_ref().map(|feed| feed::unsettled(&store, feed, &pool)).transpose()?.unwrap_or_default();
        let (path, to) = (site::path(Role::Organiser, token), Destination::stored(&chat));
        let (here, live) =
            (format!("{path}{SUFFIX}"), Live::new(Role::Organiser, token, SUFFIX, Some(stamp)));
        let status = |lines, problem: Option<&Value>| Status {
            lines,
            problem: problem.map(|it| explained(it, language)),
        };
        let asks = unsettled.waiting.iter().any(|item| item.unknown_name);
        Ok(Self {
            frame: Frame::new(language, &pool.setup.title).following(live),
            reply: Vec::new(),
            error: None,
            feed: feed.as_ref().map(|feed| status(feed::progress(&view, feed), feed.problem())),
            address: feed.as_ref().map(|feed| feed::shown(&feed.source.address)).unwrap_or_default(),
            can_fetch: pool.has_hands(),
            questions: unsettled.waiting.iter().map(|item| Question::new(item, language)).collect(),
            suggestions: if asks { forms::suggestions(&pool) } else { Vec::new() },
            kept: unsettled.kept.iter().map(|cause| sentence(&language.explain(cause))).collect(),
            feed_form: forms::feed(feed.as_ref(), language).posting_to(&here),
            chat: to.as_ref().map(|to| status(chat::progress(&view, to, &chat), chat.failure.as_ref())),
            chat_form: forms::chat(to.as_ref(), language).posting_to(&here),
            path,
        })
    }

    fn ask(&self, name: &str) -> String {
        say!(self.frame.language, "feed-who-is", name = name)
    }

    /// Its id follows the name, so what is typed stays with it when another phone answers another.
    fn who(&self, name: &str) -> Field {
        Field::entrant("feed-who")
            .required()
            .placed(&format!("means-{}", &sha256(name)[..8]), self.frame.language)
    }

    /// Puts back what was typed, but for a key. Another phone may have changed which form the page has.
    fn refusing(mut self, mut typed: Typed, fault: &Fault) -> Self {
        let (language, had_key) = (self.frame.language, typed.given("feed-key").is_some());
        typed.set("feed-key", String::new());
        match typed.text("action") {
            "feed" | "feed-change" => {
                self.feed_form.refuse(&typed, fault);
                if let Some(error) = self.feed_form.error.as_mut().filter(|_| had_key) {
                    error.extend(["\n", &say!(language, "feed-key-again")]);
                }
                if matches!(fault, Fault::Feed(cause) if cause.may_pass()) {
                    self.feed_form.second = Some(("feed-anyway", say!(language, "feed-anyway")));
                }
            }
            "post-to" | "post-change" => self.chat_form.refuse(&typed, fault),
            _ => self.error = Some(advice(fault, language)),
        }
        // A fetch that has just failed is said once.
        if let Some(feed) =
            self.feed.as_mut().filter(|feed| feed.problem.is_some() && feed.problem == self.error)
        {
            feed.problem = None;
        }
        self
    }
}

fn explained(problem: &Value, language: Language) -> String {
    sentence(&language.explain(problem))
}

#[derive(Template)]
#[template(path = "feeds/card.html")]
pub struct Card {
    language: Language,
    link: String,
    /// What needs the organiser, under its heading.
    alarms: Vec<(String, String)>,
    line: Option<String>,
}

/// For the organiser's desk, inside a page that is rendered as a whole. None if there is nothing to say.
pub fn card(store: &Store, key: PoolKey, token: &str, language: Language) -> Result<Option<Card>, Fault> {
    let (feed, chat) = (store.feed(key)?, store.chat(key)?);
    let alarm =
        |heading, problem: Option<&Value>| problem.map(|problem| (heading, explained(problem, language)));
    let waiting = feed.as_ref().map(|feed| feed.waiting).filter(|count| *count > 0);
    let alarms = [
        alarm(
            say!(language, "feed-failing"),
            feed.as_ref()
                .filter(|feed| feed.playing || feed.refusal.is_some())
                .and_then(|feed| feed.problem()),
        ),
        waiting.map(|count| {
            (say!(language, "feed-waiting"), say!(language, "feed-waiting-count", count = count))
        }),
        alarm(say!(language, "chat-failing"), chat.failure.as_ref()),
    ];
    let alarms: Vec<(String, String)> = alarms.into_iter().flatten().collect();
    let line = feed.map(|feed| match feed.state.worked_at {
        Some(time) => say!(language, "feed-worked", time = Moment::Minute(time)),
        None => say!(language, "feed-never-worked"),
    });
    let link = site::path(Role::Organiser, token) + SUFFIX;
    Ok((line.is_some() || !alarms.is_empty()).then_some(Card { language, link, alarms, line }))
}
