//! The players' page: one tab, or all of them for paper, for a phone that is offline, and for the exported file.

use std::sync::Arc;

use askama::Template;
use axum::Extension;
use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode};
use axum::response::Response;

use super::download;
use super::scene::{self, Scene};
use super::tabs::{self, PoolTab};
use crate::report::View;
use crate::store::Role;
use crate::system;
use crate::web::caching::cache::{Cache, CacheEntry};
use crate::web::http::compressed::Precompressed;
use crate::web::layout::frame::{Frame, render, respond};
use crate::web::layout::live::Stamp;
use crate::web::{App, Fault, Visitor};
use crate::words::{Language, Moment, say};

pub const HTML: &str = "text/html; charset=utf-8";
pub const CACHE_BYTES: usize = 48 << 20;
/// The address of the page that has every tab.
const EVERYTHING: &str = "all";

/// By token, tab and language. The token is checked first, so a replaced link never finds its old page.
pub type Pages = Cache<(String, String, Language), Stamp, Precompressed>;

#[derive(Template)]
#[template(path = "pool/page.html")]
struct PoolPage<'a> {
    frame: &'a Frame,
    scene: &'a Scene<'a>,
    /// Each tab that is on the page, with its markup.
    panels: Vec<(PoolTab, String)>,
}

impl<'a> PoolPage<'a> {
    fn new(frame: &'a Frame, scene: &'a Scene<'a>, name: &str) -> Result<Self, Fault> {
        let tabs = scene.tabs().into_iter().filter(|tab| name == EVERYTHING || tab.name == name);
        let panels =
            tabs.map(|tab| Ok((tab, (tab.draw)(frame, scene)?))).collect::<Result<Vec<_>, Fault>>()?;
        if panels.is_empty() { Err(Fault::NoSuchPage) } else { Ok(Self { frame, scene, panels }) }
    }

    /// When the file that needs no server was made.
    fn dated(&self) -> String {
        say!(self.frame.language, "web-copy-made", time = Moment::Exact(system::now()))
    }
}

pub fn standalone_page(view: &View) -> String {
    let (frame, scene) =
        (Frame { standalone: true, ..Frame::of(view.language, view.pool) }, Scene::new(view, None));
    PoolPage::new(&frame, &scene, EVERYTHING).map(|page| render(&page)).unwrap_or_default()
}

pub async fn show(
    State(app): State<Arc<App>>,
    Extension(visitor): Extension<Visitor>,
    Path(token): Path<String>,
    headers: HeaderMap,
) -> Result<Response, Fault> {
    tab(app, visitor, (token, tabs::TABLE.name.to_owned()), headers).await
}

/// A file has an extension. Anything else is a tab, so a game's new tab needs no route.
pub async fn tab_or_file(
    State(app): State<Arc<App>>,
    Extension(visitor): Extension<Visitor>,
    Path((token, name)): Path<(String, String)>,
    headers: HeaderMap,
) -> Result<Response, Fault> {
    match name.contains('.') {
        true => download::file(app, visitor.language, (token, name), headers).await,
        false => tab(app, visitor, (token, name), headers).await,
    }
}

async fn tab(
    app: Arc<App>,
    visitor: Visitor,
    (token, name): (String, String),
    headers: HeaderMap,
) -> Result<Response, Fault> {
    let suffix = if name == tabs::TABLE.name { String::new() } else { format!("/{name}") };
    // Searches are endless, so only a tab's first page is kept.
    if !visitor.window.query().is_empty() {
        let page =
            move |frame, scene: &Scene| Ok(respond(StatusCode::OK, &PoolPage::new(&frame, scene, &name)?));
        return app.work(move |app| scene::draw(app, &visitor, &token, &suffix, page)).await;
    }
    let key = (token, name, visitor.language);
    let sought = key.clone();
    let ready = app
        .glance(move |app| Ok(app.pages.ready(&sought, &Stamp::at(app, app.open(Role::Player, &sought.0)?))));
    let page = match ready.await? {
        Some(page) => page,
        None => app.work(move |app| drawn(app, &visitor, (&key.0, &key.1), &suffix)).await?,
    };
    Ok(page.answer(HTML, &headers))
}

fn drawn(
    app: &App,
    visitor: &Visitor,
    (token, name): (&str, &str),
    suffix: &str,
) -> Result<Precompressed, Fault> {
    let access = app.open(Role::Player, token)?;
    // A made-up name must take no room in the cache.
    if name != EVERYTHING && tabs::of(&*app.snapshot(access)?).iter().all(|tab| tab.name != name) {
        return Err(Fault::NoSuchPage);
    }
    let stamp = Stamp::at(app, access);
    app.pages.get((token.to_owned(), name.to_owned(), visitor.language), &stamp, || {
        let (state, value) = scene::draw_at(app, visitor, (token, access), stamp, suffix, |frame, scene| {
            Precompressed::text(&render(&PoolPage::new(&frame, scene, name)?))
        })?;
        Ok(CacheEntry { state, bytes: value.bytes(), value })
    })
}

/// For the check of a pool whose ticket is too long to be on its page.
pub async fn ticket(State(app): State<Arc<App>>, Path(token): Path<String>) -> Result<String, Fault> {
    app.work(move |app| {
        let pool = app.snapshot(app.open(Role::Player, &token)?)?;
        Ok(pool.lock.as_ref().ok_or(Fault::NoSuchPage)?.ticket.text().to_owned())
    })
    .await
}
