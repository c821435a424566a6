//! Every cookie that the server sets: the links that a browser has opened, its secrets and its language.
//!
//! A browser sends a host's cookies to every port of it. So a link's cookie is limited to the two paths
//! that need it, and the one for the whole site says only that the browser holds some links.

use std::cmp::Reverse;

use axum::http::{HeaderMap, HeaderValue, header};
use axum::response::Response;
use cookie::time::Duration;
use cookie::{Cookie, SameSite};

use crate::draw::sha256;
use crate::store::{PoolKey, Role};
use crate::system;
use crate::web::hosting::site;
use crate::words::Language;

/// The page that lists the links that a browser holds.
pub const LIST_PATH: &str = "/pools";
const JOIN_PATH: &str = "/j";

const LINK: &str = "zozketa-link-";
const MARKER: &str = "zozketa-has-links";
/// The secret of a joining form. It finds the person's link again if the reply to the form is lost.
const JOINING: &str = "zozketa-joining";
/// Identifies the browser that saved picks, since the organiser may hold the same personal link.
const BROWSER: &str = "zozketa-browser";
/// Proves that the browser once gave the server's key.
const PASS: &str = "zozketa-pass";
const LANGUAGE: &str = "zozketa-lang";
/// With a pool's number: the language that a link to it came in, or [`OWN`].
const POOL_LANGUAGE: &str = "zozketa-pool-lang-";
const OWN: &str = "own";

pub const DAY: i64 = 24 * 3600;
/// The longest that browsers allow.
const MAX_AGE: Duration = Duration::days(400);

#[derive(Clone)]
pub struct RememberedLink {
    pub role: Role,
    pub token: String,
    /// When it was last opened, in milliseconds since 1970.
    pub opened: i64,
}

impl RememberedLink {
    /// The pool link that `path` starts with. A joining link opens no pool, so it is not worth keeping.
    fn at(path: &str, opened: i64) -> Option<Self> {
        let (role, token) =
            site::link_of(path).filter(|(role, token)| *role != Role::Join && is_secret(token))?;
        Some(Self { role, token: token.to_owned(), opened })
    }

    pub fn path(&self) -> String {
        site::path(self.role, &self.token)
    }

    /// Names the link without giving it away.
    pub fn id(&self) -> String {
        sha256(&self.token)[..12].to_owned()
    }

    fn cookie_name(&self) -> String {
        format!("{LINK}{}", self.id())
    }
}

/// The kind of link that `path` starts with.
pub fn role_of(path: &str) -> Option<Role> {
    site::link_of(path).map(|(role, _)| role)
}

pub fn is_secret(text: &str) -> bool {
    text.len() == 32 && text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f'))
}

/// Most recently opened first. Any of them may have been replaced or deleted since.
pub fn links(headers: &HeaderMap) -> Vec<RememberedLink> {
    let read = |cookie: Cookie| {
        let (opened, path) = cookie.value().split_once(':')?;
        RememberedLink::at(path, opened.parse().ok()?).filter(|link| cookie.name() == link.cookie_name())
    };
    let mut links: Vec<RememberedLink> = received(headers).filter_map(read).collect();
    links.sort_by_key(|link| Reverse(link.opened));
    links
}

pub fn has_links(headers: &HeaderMap) -> bool {
    values(headers, MARKER).next().is_some()
}

pub fn joining_secret(headers: &HeaderMap) -> Option<String> {
    values(headers, JOINING).next().filter(|secret| is_secret(secret))
}

pub fn browser_secret(headers: &HeaderMap) -> Option<String> {
    values(headers, BROWSER).next().filter(|secret| is_secret(secret))
}

/// A browser may send a stale pass beside the current one.
pub fn passes(headers: &HeaderMap) -> impl Iterator<Item = String> {
    values(headers, PASS)
}

pub fn language(headers: &HeaderMap) -> Option<Language> {
    Language::from_tag(&values(headers, LANGUAGE).next()?)
}

/// The language in which a browser reads one pool.
#[derive(Clone, Copy, PartialEq)]
pub enum PoolLanguage {
    /// That of a link that was passed on.
    Link(Language),
    /// The reader has switched here, so links no longer choose for them.
    Own,
}

impl PoolLanguage {
    pub fn read(headers: &HeaderMap, pool: PoolKey) -> Option<Self> {
        match values(headers, &format!("{POOL_LANGUAGE}{pool}")).next()?.as_str() {
            OWN => Some(Self::Own),
            code => Language::from_tag(code).map(Self::Link),
        }
    }

    pub fn set(self, response: &mut Response, pool: PoolKey) {
        let value = if let Self::Link(language) = self { language.code() } else { OWN };
        let cookie = Cookie::build((format!("{POOL_LANGUAGE}{pool}"), value)).path("/");
        append(response, cookie.max_age(Duration::days(365)).same_site(SameSite::Lax).build());
    }
}

fn values(headers: &HeaderMap, name: &str) -> impl Iterator<Item = String> {
    received(headers).filter(move |cookie| cookie.name() == name).map(|cookie| cookie.value().to_owned())
}

/// Another site on the same host may have left a cookie that is not ASCII, which must not hide ours.
fn received(headers: &HeaderMap) -> impl Iterator<Item = Cookie<'_>> {
    let lines = headers.get_all(header::COOKIE).into_iter();
    lines.flat_map(|line| Cookie::split_parse(String::from_utf8_lossy(line.as_bytes()))).flatten()
}

pub fn set_language(response: &mut Response, language: Language) {
    let cookie = Cookie::build((LANGUAGE, language.code())).path("/").max_age(Duration::days(365));
    append(response, cookie.same_site(SameSite::Lax).build());
}

/// Marks every cookie in the response as `Secure`.
pub fn keep_to_https(response: &mut Response) {
    for (_, cookie) in response.headers_mut().iter_mut().filter(|(name, _)| *name == header::SET_COOKIE) {
        if let Ok(secure) = HeaderValue::from_bytes(&[cookie.as_bytes(), b"; Secure"].concat()) {
            *cookie = secure;
        }
    }
}

/// Sets cookies that no script can read. The `cookie` crate's own jar holds only one cookie of each name,
/// and a link needs one for each of two paths.
pub struct CookieWriter<'a>(pub &'a mut Response);

impl CookieWriter<'_> {
    /// Keeps the pool link that `path` starts with, if there is one.
    pub fn keep(&mut self, path: &str) {
        let Some(link) = RememberedLink::at(path, system::now().as_millisecond()) else { return };
        let (name, value) = (link.cookie_name(), format!("{}:{}", link.opened, link.path()));
        self.set(&name, &value, LIST_PATH, MAX_AGE);
        if link.role != Role::Organiser {
            self.set(&name, &value, JOIN_PATH, MAX_AGE);
        }
        self.set(MARKER, "1", "/", MAX_AGE);
    }

    pub fn forget(&mut self, link: &RememberedLink) {
        for path in [LIST_PATH, JOIN_PATH] {
            self.remove(&link.cookie_name(), path);
        }
    }

    pub fn mark_empty(&mut self) {
        self.remove(MARKER, "/");
    }

    pub fn hold_joining_secret(&mut self, secret: Option<&str>) {
        match secret {
            Some(secret) => self.set(JOINING, secret, JOIN_PATH, Duration::DAY),
            None => self.remove(JOINING, JOIN_PATH),
        }
    }

    pub fn hold_browser_secret(&mut self, secret: &str) {
        self.set(BROWSER, secret, "/m", MAX_AGE);
    }

    pub fn hold_pass(&mut self, pass: &str) {
        self.set(PASS, pass, "/", MAX_AGE);
    }

    fn remove(&mut self, name: &str, path: &str) {
        self.set(name, "", path, Duration::ZERO);
    }

    fn set(&mut self, name: &str, value: &str, path: &str, max_age: Duration) {
        let cookie = Cookie::build((name, value))
            .path(path)
            .max_age(max_age)
            .http_only(true)
            // People arrive by a link in their chat, and `Strict` would hide their cookies then.
            .same_site(SameSite::Lax);
        append(self.0, cookie.build());
    }
}

fn append(response: &mut Response, cookie: Cookie) {
    if let Ok(cookie) = HeaderValue::try_from(cookie.to_string()) {
        response.headers_mut().append(header::SET_COOKIE, cookie);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TOKEN: &str = "0123456789abcdef0123456789abcdef";

    #[test]
    fn cookies_that_browsers_already_hold_are_read_beside_another_sites_bytes() {
        let ours = format!("zozketa-link-3eb1bd439947=1750000000000:/m/{TOKEN}; zozketa-lang=eu");
        let line = [b"other=caf\xe9; bare; ", ours.as_bytes()].concat();
        let headers = HeaderMap::from_iter([(header::COOKIE, HeaderValue::from_bytes(&line).unwrap())]);
        let held: Vec<_> = links(&headers).iter().map(|link| (link.opened, link.path())).collect();
        assert_eq!(held, [(1_750_000_000_000, format!("/m/{TOKEN}"))]);
        assert_eq!(language(&headers).map(|language| language.code()), Some("eu"));
    }
}
