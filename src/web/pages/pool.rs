//! The players' page. The same template makes the file that needs no server.

use std::borrow::Borrow;
use std::collections::HashSet;
use std::sync::Arc;

use askama::Template;
use axum::Extension;
use axum::extract::{Path, State};
use axum::http::HeaderMap;
use axum::response::Response;

use super::chart::Chart;
use super::extent::Extent;
use super::scene::{self, Scene};
use crate::draw::{Round, Source};
use crate::name::Name;
use crate::pool::rules::Day;
use crate::pool::{EarlierDraw, Settlement};
use crate::report::credits::Popularity;
use crate::report::hands::{Hand, Hands};
use crate::report::{EventReport, FeedStatus, HistoryLine, Standing, StatementRow, View};
use crate::store::Role;
use crate::system;
use crate::web::caching::cache::{Cache, CacheEntry};
use crate::web::games::predictions::public::overview::Overview;
use crate::web::http::compressed::Precompressed;
use crate::web::layout::frame::{Frame, render};
use crate::web::layout::live::{Live, Stamp};
use crate::web::layout::pagination::{Paged, Pagination};
use crate::web::{App, Fault, Visitor, feeds};
use crate::words::{Language, Moment, say};

pub const HTML: &str = "text/html; charset=utf-8";
pub const CACHE_BYTES: usize = 48 << 20;

/// By token and language. The token is checked first, so a replaced link never finds its old page.
pub type Pages = Cache<(String, Language), Stamp, Precompressed>;

#[derive(Template)]
#[template(path = "pool/page.html")]
struct PoolPage<'a> {
    frame: Frame,
    view: &'a View<'a>,
    scene: Scene<'a>,
    extent: Extent,
    /// Whether the round is due and could not be had.
    deal_failing: bool,
    /// Dealt hands, until they have points to show.
    hands: Option<Hands<'a>>,
    /// Where swaps or substitutes have changed the hands, the ones that the check compares.
    dealt_hands: Option<Hands<'a>>,
    /// The players who are on the page, and the others.
    standings: Vec<Standing<'a>>,
    rest: Vec<Standing<'a>>,
    chart: Option<Chart<'a>>,
    settlement: Settlement,
}

/// A day of a pool of points.
struct DayReport {
    name: String,
    /// A heading, then its best players.
    best: Vec<String>,
    events: Vec<EventReport>,
}

impl<'a> PoolPage<'a> {
    fn new(view: &'a View<'a>, live: Option<Live>) -> Self {
        let scene = Scene { view, path: live.as_ref().map(|live| live.link.clone()) };
        let (extent, mut standings) = (Extent::of(view, live.is_none()), view.standings());
        let (chart, rest) = (Chart::new(view, &standings), standings.split_off(extent.players));
        let shown: HashSet<&Name> = standings.iter().map(|row| row.player).collect();
        let on_page = |mut hands: Hands<'a>| {
            hands.hands.retain(|hand| shown.contains(hand.player));
            hands
        };
        let is_plain = !view.pool.is_picked() && !scene.has_scored();
        Self {
            frame: Frame {
                standalone: live.is_none(),
                live,
                ..Frame::new(view.language, &view.pool.setup.title)
            },
            view,
            scene,
            extent,
            deal_failing: false,
            hands: is_plain.then(|| view.hands()).flatten().map(on_page),
            dealt_hands: view.first_hands().map(on_page),
            chart,
            standings,
            rest,
            settlement: view.pool.settlement(&view.books),
        }
    }

    fn has_reveal(&self) -> bool {
        self.hands.is_some() && self.extent.whole
    }

    /// A message about the draw, or its twin about the picks.
    fn worded(&self, dealt: &str, picked: &str) -> String {
        self.frame.say(if self.view.pool.is_picked() { picked } else { dealt })
    }

    fn chart_caption(&self) -> String {
        self.frame.say(match self.view.has_points() {
            true if self.scene.has_rounds() => "grid-chart",
            true => "web-chart-points",
            false => "web-chart",
        })
    }

    fn agenda(&self) -> Overview<'_> {
        Overview::new(&self.frame, &self.scene)
    }

    fn only_the_top(&self) -> String {
        let (shown, total) = (self.standings.len(), self.view.pool.setup.players.len());
        say!(self.view.language, "web-only-the-top", shown = shown, total = total)
    }

    /// The latest day, then the others from last to first.
    fn days(&self) -> Vec<DayReport> {
        let (view, latest) = (self.view, self.view.latest_day());
        let is_entered = |day: &Day| day.events().any(|id| view.pool.happened.results.contains_key(&id));
        let mut days: Vec<Day> = view.pool.rules().days().filter(is_entered).collect();
        days.sort_by_key(|day| Some(day) == latest.as_ref());
        let report = |(at, day): (usize, &Day)| DayReport {
            name: view.day_name(day),
            best: view.best_of(day),
            events: if at == 0 { view.day_results(day) } else { view.results_of(day) },
        };
        days.iter().rev().enumerate().map(report).collect()
    }

    fn popularity(&self) -> Paged<Popularity<'a>> {
        Pagination::default().cut_to(self.extent.entrants, self.view.popularity())
    }

    fn history(&self) -> Paged<HistoryLine> {
        Pagination::default().cut_to(self.extent.entries, scene::history(self.view))
    }

    fn roll(&self) -> Vec<(String, Vec<&'a Name>)> {
        scene::roll(self.view, &Pagination::default())
    }

    /// When the file that needs no server was made.
    fn dated(&self) -> String {
        say!(self.view.language, "web-copy-made", time = Moment::Exact(system::now()))
    }

    fn given_up(&self, draw: impl Borrow<usize>, earlier: &EarlierDraw) -> String {
        let (language, reason) = (self.view.language, &earlier.reason);
        match self.view.pool.is_picked() {
            true => say!(language, "web-seen-earlier-close", reason = reason),
            false => say!(language, "web-seen-earlier", draw = *draw.borrow(), reason = reason),
        }
    }

    fn has_money(&self) -> bool {
        self.view.books.has_money
    }

    fn has_results(&self) -> bool {
        self.scene.has_results()
    }

    /// One row for each person, however many seats they have.
    fn accounts(&self) -> Vec<&Standing<'_>> {
        let mut seen = HashSet::new();
        self.standings.iter().filter(|row| seen.insert(self.view.pool.person(row.id))).collect()
    }

    /// A line for each seat of the row's person.
    fn seats_of(&self, row: &Standing) -> String {
        let pool = self.view.pool;
        let seats = pool.seats(pool.person(row.id)).into_iter().map(|seat| &**pool.player(seat));
        seats.collect::<Vec<&str>>().join("\n")
    }

    fn transfers_of(&self, standing: &Standing) -> Vec<String> {
        self.scene.transfers(&self.settlement.transfers, standing)
    }

    fn statement_of(&self, standing: &Standing) -> Vec<StatementRow> {
        if self.extent.itemised { self.scene.statement(standing) } else { Vec::new() }
    }

    fn still_in(&self, hand: &Hand) -> String {
        say!(self.view.language, "web-still-in", count = hand.still_in(), held = hand.cards.len())
    }

    /// Hands of one entrant each are shown a line apiece.
    fn are_single(&self, hands: &Hands) -> bool {
        hands.hands.iter().all(|hand| hand.cards.len() <= 1)
    }

    /// What the check cannot know about the random value of a dealt pool.
    fn value_limit(&self) -> Option<String> {
        let (pool, language) = (self.view.pool, self.view.language);
        match pool.lock.as_ref().filter(|_| pool.is_under_way())?.source {
            Source::Drand(_) => Some(say!(language, "web-unchecked-signature")),
            Source::Public(_) => Some(say!(language, "web-unchecked-numbers")),
            Source::Local => Some(say!(language, "web-unchecked-local")),
            Source::Hat | Source::Picks => None,
        }
    }

    /// Where the round's signature can be compared.
    fn round_address(&self) -> Option<String> {
        Some(self.view.pool.lock.as_ref()?.source.round()?.address(Round::PUBLIC_RELAY))
    }
}

pub fn standalone_page(view: &View) -> String {
    render(&PoolPage::new(view, None))
}

pub async fn show(
    State(app): State<Arc<App>>,
    Extension(Visitor { language, .. }): Extension<Visitor>,
    Path(token): Path<String>,
    headers: HeaderMap,
) -> Result<Response, Fault> {
    let key = (token, language);
    let sought = key.clone();
    let ready = app
        .glance(move |app| Ok(app.pages.ready(&sought, &Stamp::at(app, app.open(Role::Player, &sought.0)?))));
    let page = match ready.await? {
        Some(page) => page,
        None => app.work(move |app| drawn(app, &key.0, language)).await?,
    };
    Ok(page.answer(HTML, &headers))
}

fn drawn(app: &App, token: &str, language: Language) -> Result<Precompressed, Fault> {
    let access = app.open(Role::Player, token)?;
    let stamp = Stamp::at(app, access);
    app.pages.get((token.to_owned(), language), &stamp, || {
        let (pool, mut state) = (app.snapshot(access)?, stamp);
        state.edition = pool.edition;
        // The page is kept under its stamp, so it must say what the stamp does.
        let feed = FeedStatus { stale: stamp.feed.stale, ..feeds::status(app, access.pool, &pool)? };
        let view = View::for_page(&pool, language).with_feed(feed);
        let live = Live::new(Role::Player, token, "", Some(state.text(token)));
        let deal_failing =
            pool.awaited_round().is_some_and(|round| app.attempts.failure(access.pool, round).is_some());
        let page = render(&PoolPage { deal_failing, ..PoolPage::new(&view, Some(live)) });
        let value = Precompressed::text(&page)?;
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
