//! The links that a browser has opened, which it keeps in cookies that no script can read.
//!
//! A browser sends a host's cookies to every port of it. So these are limited to the two paths that
//! need them, and the only one for the whole site says no more than that there are some.

use std::cmp::Reverse;

use axum::http::{HeaderMap, HeaderValue, header};
use axum::response::Response;

use super::{Site, guard, site};
use crate::draw::sha256;
use crate::store::Role;
use crate::system;

/// Where the front page lists them.
pub const LIST_PATH: &str = "/pools";
const JOIN_PATH: &str = "/j";
const LINK: &str = "zozketa-link-";
const MARKER: &str = "zozketa-has-links";
/// The secret of a form for joining, until its answer has arrived.
const JOINING: &str = "zozketa-joining";

pub const DAY: i64 = 24 * 3600;
/// The longest that browsers allow. It starts again at each visit.
const LIFE: i64 = 400 * DAY;

#[derive(Clone)]
pub struct Link {
    pub role: Role,
    pub token: String,
    /// In milliseconds.
    pub opened: i64,
}

impl Link {
    /// The link that a path is under. One for joining leads back to nothing, so it is not kept.
    fn at(path: &str, opened: i64) -> Option<Self> {
        let token = path.split('/').nth(2).filter(|token| is_secret(token))?;
        let role = role_of(path).filter(|role| *role != Role::Join)?;
        Some(Self { role, token: token.to_owned(), opened })
    }

    pub fn path(&self) -> String {
        site::path(self.role, &self.token)
    }

    /// Names the link without giving it away.
    pub fn id(&self) -> String {
        sha256(&self.token)[..12].to_owned()
    }
}

/// The kind of link that a path is under.
pub fn role_of(path: &str) -> Option<Role> {
    let mut roles = [Role::Organiser, Role::Player, Role::Person, Role::Join].into_iter();
    roles.find(|role| path.starts_with(&site::path(*role, "")))
}

pub fn is_secret(text: &str) -> bool {
    text.len() == 32 && text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f'))
}

/// The latest first. Any of them may have ended.
pub fn links(headers: &HeaderMap) -> Vec<Link> {
    let read = |(name, value): (&str, &str)| {
        let (opened, path) = value.split_once(':')?;
        Link::at(path, opened.parse().ok()?).filter(|link| name.strip_prefix(LINK) == Some(&link.id()))
    };
    let mut links: Vec<Link> = guard::cookies(headers).filter_map(read).collect();
    links.sort_by_key(|link| Reverse(link.opened));
    links
}

pub fn has_links(headers: &HeaderMap) -> bool {
    guard::cookie(headers, MARKER).is_some()
}

pub fn joining_secret(headers: &HeaderMap) -> Option<&str> {
    guard::cookie(headers, JOINING).filter(|secret| is_secret(secret))
}

/// Changes to what a browser keeps.
pub struct Jar<'a> {
    pub site: &'a Site,
    pub response: &'a mut Response,
}

impl Jar<'_> {
    /// Keeps the link that `path` is under, if there is one.
    pub fn keep(&mut self, path: &str) {
        let Some(link) = Link::at(path, system::now().as_millisecond()) else { return };
        let (name, value) = (format!("{LINK}{}", link.id()), format!("{}:{}", link.opened, link.path()));
        self.set(&name, &value, LIST_PATH, LIFE);
        if link.role != Role::Organiser {
            self.set(&name, &value, JOIN_PATH, LIFE);
        }
        self.set(MARKER, "1", "/", LIFE);
    }

    pub fn forget(&mut self, link: &Link) {
        for path in [LIST_PATH, JOIN_PATH] {
            self.set(&format!("{LINK}{}", link.id()), "", path, 0);
        }
    }

    pub fn mark_empty(&mut self) {
        self.set(MARKER, "", "/", 0);
    }

    pub fn hold_joining_secret(&mut self, secret: Option<&str>) {
        self.set(JOINING, secret.unwrap_or_default(), JOIN_PATH, if secret.is_some() { DAY } else { 0 });
    }

    /// `Lax`, since people come from a link in their chat.
    fn set(&mut self, name: &str, value: &str, path: &str, seconds: i64) {
        let secure = if self.site.is_secure() { "; Secure" } else { "" };
        let cookie =
            format!("{name}={value}; Path={path}; Max-Age={seconds}; HttpOnly; SameSite=Lax{secure}");
        if let Ok(cookie) = HeaderValue::try_from(cookie) {
            self.response.headers_mut().append(header::SET_COOKIE, cookie);
        }
    }
}
