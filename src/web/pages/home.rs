//! The front page. The only pools that it lists are those whose links this browser has kept.

use std::sync::Arc;

use askama::Template;
use axum::Extension;
use axum::extract::{RawQuery, Request, State};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Redirect, Response};

use crate::report::View;
use crate::store::{PoolKey, Role, StoreError};
use crate::system;
use crate::web::caching::snapshot;
use crate::web::forms::data::FormData;
use crate::web::hosting::log;
use crate::web::http::cookies::{CookieWriter, DAY, LIST_PATH, RememberedLink};
use crate::web::http::person::Person;
use crate::web::http::{cookies, key};
use crate::web::layout::frame::{Frame, respond};
use crate::web::{App, Fault, Visitor};
use crate::words::{Language, isolated, say};

/// More would near the size of header that a proxy takes.
const MOST_LINKS: usize = 60;
/// A link that opens nothing is not listed. It is kept this long after its last use, since it may
/// belong to another server on this host, or to someone whose leaving is undone.
const GRACE_MILLISECONDS: i64 = 30 * DAY * 1000;
/// A list with more links to large pools waits with the downloads, and holds up no other page.
const LARGE_POOLS: usize = 3;
/// The query after someone has left a pool.
pub const LEFT: &str = "left";

#[derive(Template)]
#[template(path = "home.html")]
struct Home {
    frame: Frame,
    pools: Vec<Known>,
    has_left: bool,
    /// Whether the visitor can start a pool without first giving the server's key.
    may_create: bool,
}

impl Home {
    fn asks_occasion(&self) -> bool {
        self.may_create && self.pools.is_empty()
    }
}

struct Known {
    key: PoolKey,
    title: String,
    progress: String,
    ways: Vec<Way>,
}

struct Way {
    role: Role,
    id: String,
    path: String,
    label: String,
}

impl Known {
    fn has(&self, role: Role) -> bool {
        self.ways.iter().any(|way| way.role == role)
    }

    /// A person's page leads to the players' page, so that needs no button beside it.
    fn offered(&self) -> impl Iterator<Item = &Way> {
        self.ways.iter().filter(|way| way.role != Role::Player || !self.has(Role::Person))
    }
}

fn page(language: Language, pools: Vec<Known>, has_left: bool, may_create: bool) -> Response {
    respond(
        StatusCode::OK,
        &Home { frame: Frame::new(language, say!(language, "web-tagline")), pools, has_left, may_create },
    )
}

pub async fn show(
    State(app): State<Arc<App>>,
    Extension(visitor): Extension<Visitor>,
    RawQuery(query): RawQuery,
    headers: HeaderMap,
) -> Response {
    if !cookies::has_links(&headers) {
        return page(visitor.language, Vec::new(), false, key::may_create(&app, &headers));
    }
    let language = query.map(|_| format!("?lang={}", visitor.language.code())).unwrap_or_default();
    Redirect::to(&format!("{LIST_PATH}{language}")).into_response()
}

pub async fn list(
    State(app): State<Arc<App>>,
    Extension(Visitor { language, .. }): Extension<Visitor>,
    RawQuery(query): RawQuery,
    headers: HeaderMap,
) -> Result<Response, Fault> {
    let (links, may_create) = (cookies::links(&headers), key::may_create(&app, &headers));
    let is_heavy = are_many_large(&app, links.clone()).await?;
    let draw = move |app: &App| {
        let now = system::now().as_millisecond();
        let (mut pools, mut dropped, mut listed) = (Vec::new(), Vec::new(), 0);
        for link in &links {
            let is_spare = listed >= MOST_LINKS;
            if !is_spare && add(app, &mut pools, link, language)? {
                listed += 1;
            } else if is_spare || links.len() > MOST_LINKS || link.opened < now - GRACE_MILLISECONDS {
                dropped.push(link);
            }
        }
        let mut response = page(language, pools, query.as_deref() == Some(LEFT), may_create);
        let mut jar = CookieWriter(&mut response);
        dropped.iter().for_each(|link| jar.forget(link));
        if dropped.len() == links.len() {
            jar.mark_empty();
        }
        Ok(response)
    };
    if is_heavy { app.download(draw).await } else { app.work(draw).await }
}

async fn are_many_large(app: &Arc<App>, links: Vec<RememberedLink>) -> Result<bool, Fault> {
    app.glance(move |app| {
        let opened = links.iter().filter_map(|link| app.open(link.role, &link.token).ok());
        Ok(opened.filter(|access| snapshot::is_large(*access)).count() > LARGE_POOLS)
    })
    .await
}

/// Whether the link still leads to a pool. One that is damaged stays listed, since it may be restored.
fn add(app: &App, pools: &mut Vec<Known>, link: &RememberedLink, language: Language) -> Result<bool, Fault> {
    let access = match app.open(link.role, &link.token) {
        Err(Fault::NoSuchPage) => return Ok(false),
        access => access?,
    };
    let opened = match link.role {
        Role::Person => {
            Person::open(app, &link.token).map(|Person { shared, name, .. }| (Some(name), shared))
        }
        _ => app.snapshot(access).map(|pool| (None, pool)),
    };
    let (name, pool) = match opened {
        Ok((name, pool)) => (name, Some(pool)),
        Err(fault @ Fault::Store(StoreError::DamagedDatabase | StoreError::DamagedPool { .. })) => {
            log::fault(&fault, Some(access.pool));
            (None, None)
        }
        Err(fault) if fault.status() == StatusCode::NOT_FOUND => return Ok(false),
        Err(fault) => return Err(fault),
    };
    let label = match (name, link.role) {
        (Some(name), _) => say!(language, "home-as-person", name = name),
        (None, Role::Organiser) => say!(language, "home-as-organiser"),
        (None, _) => say!(language, "mine-whole-pool"),
    };
    let way = Way { role: link.role, id: link.id(), path: link.path(), label };
    if let Some(known) = pools.iter_mut().find(|known| known.key == access.pool) {
        known.ways.push(way);
        return Ok(true);
    }
    let (title, progress) = match pool {
        Some(pool) => (isolated(&pool.setup.title).into_owned(), View::new(&pool, language).progress()),
        None => (say!(language, "home-unreadable"), say!(language, "home-unreadable-text")),
    };
    pools.push(Known { key: access.pool, title, progress, ways: vec![way] });
    Ok(true)
}

pub async fn forget(request: Request) -> Result<Response, Fault> {
    let links = cookies::links(request.headers());
    let unwanted = FormData::read(request, FormData::SMALL).await?.all("link");
    let mut response = Redirect::to(LIST_PATH).into_response();
    let mut jar = CookieWriter(&mut response);
    links.iter().filter(|link| unwanted.contains(&link.id())).for_each(|link| jar.forget(link));
    jar.hold_joining_secret(None);
    Ok(response)
}
