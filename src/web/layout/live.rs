//! Keeps open pages true. A page carries a stamp of what it shows, and its script asks for the present one.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use axum::extract::{Path, State};
use axum::http::{HeaderMap, header};
use axum::response::{IntoResponse, Response};

use crate::draw::sha256;
use crate::pool::EntryNumber;
use crate::store::{Access, Edition, Role};
use crate::web::app::locked;
use crate::web::feeds::FeedStamp;
use crate::web::hosting::site;
use crate::web::jobs::expiry::Term;
use crate::web::{App, Fault};

/// How long a redirect has to collect its news.
const NEWS_TIME: Duration = Duration::from_secs(90);
const NEWS_BYTES: usize = 4 << 20;
/// What a deed takes without its remarks.
const DEED_BYTES: usize = 256;

/// What a page needs to follow its pool.
pub struct Live {
    /// The path of the link that opened it.
    pub link: String,
    /// None for a page that is all one form, which only says when the link or the connection is lost.
    pub stamp: Option<String>,
    /// The page's own path.
    pub page: String,
}

impl Live {
    /// `suffix` follows the link in the page's path.
    pub fn new(role: Role, token: &str, suffix: &str, stamp: Option<String>) -> Self {
        let link = site::path(role, token);
        Self { page: format!("{link}{suffix}"), link, stamp }
    }
}

/// All that a pool's pages depend on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Stamp {
    pub edition: Edition,
    deal_failing: bool,
    term: Option<Term>,
    pub feed: FeedStamp,
    address: u64,
}

impl Stamp {
    /// Take it before the pool is loaded, so that a page is never older than its stamp.
    pub fn at(app: &App, access: Access) -> Self {
        let (deal_failing, term) = (app.attempts.is_failing(access.pool), app.expiry.term(access));
        Self {
            edition: access.edition,
            deal_failing,
            term,
            feed: FeedStamp::at(app, access),
            address: app.public.stamp(),
        }
    }

    /// Pages show the players' link, so a new one changes the stamp too.
    pub fn text(self, players_token: &str) -> String {
        let term = self.term.map(|term| (term.ends, term.is_near));
        format!(
            "{}-{}",
            self.edition,
            &sha256(format!(
                "{players_token} {} {term:?} {:?} {}",
                self.deal_failing, self.feed, self.address
            ))[..8]
        )
    }
}

pub async fn players(app: State<Arc<App>>, Path(token): Path<String>) -> Result<Response, Fault> {
    app.glance(move |app| Ok(answer(Stamp::at(app, app.open(Role::Player, &token)?).text(&token)))).await
}

pub async fn organiser(app: State<Arc<App>>, Path(token): Path<String>) -> Result<Response, Fault> {
    app.glance(move |app| {
        let access = app.open(Role::Organiser, &token)?;
        Ok(answer(Stamp::at(app, access).text(&app.reader().token(access.pool, Role::Player)?)))
    })
    .await
}

/// The connection is closed, or every open page would hold one of the server's few.
pub fn answer(stamp: String) -> Response {
    ([(header::CONNECTION, "close")], stamp).into_response()
}

/// Whether a page's script is asking, and not a person who opens the page.
pub fn is_update(headers: &HeaderMap) -> bool {
    headers.contains_key("zozketa-update")
}

/// What a form just did.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Deed {
    Entry(EntryNumber),
    Relinked(Role),
    Predicted,
}

/// A link's token, its deed with any remarks, and when it was left.
type Banner = (String, Deed, Vec<String>, Instant);

/// Deeds that wait to be announced. Each redirect collects one, so a reload finds none.
#[derive(Default)]
pub struct Banners(Mutex<VecDeque<Banner>>);

impl Banners {
    /// Returns the query that collects it.
    pub fn leave(&self, token: &str, deed: Deed) -> String {
        self.leave_with(token, deed, Vec::new())
    }

    pub fn leave_with(&self, token: &str, deed: Deed, remarks: Vec<String>) -> String {
        let mut waiting = locked(&self.0);
        let mut bytes = 0;
        waiting.retain(|(_, _, remarks, left)| {
            bytes += DEED_BYTES + remarks.iter().map(String::capacity).sum::<usize>();
            bytes <= NEWS_BYTES && left.elapsed() < NEWS_TIME
        });
        waiting.push_front((token.to_owned(), deed, remarks, Instant::now()));
        match deed {
            Deed::Entry(entry) => format!("?done={}", entry.0),
            Deed::Relinked(_) => "?relinked=true".to_owned(),
            Deed::Predicted => "?saved=true".to_owned(),
        }
    }

    /// The deed's remarks, if it was waiting.
    pub fn collect(&self, token: &str, deed: Deed) -> Option<Vec<String>> {
        let mut waiting = locked(&self.0);
        waiting.retain(|(.., left)| left.elapsed() < NEWS_TIME);
        let found = waiting.iter().position(|(whose, what, ..)| whose == token && *what == deed);
        found.and_then(|at| waiting.remove(at)).map(|(_, _, remarks, _)| remarks)
    }
}
