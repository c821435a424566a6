//! What `serve` prints once it has an address, and again whenever a tunnel gives it another.

use std::io::Write;
use std::net::SocketAddr;
use std::thread;

use anstyle::{AnsiColor, Style};
use qrcode::render::unicode::Dense1x2;
use qrcode::{EcLevel, QrCode};
use serde_json::json;

use crate::actions::Viewer;
use crate::cli::commands::links::Links;
use crate::cli::prompt;
use crate::store::{PoolKey, Role, SharedAddress, Store};
use crate::web::{Exposure, Key, Site};
use crate::words::{Language, say};

/// How many pools' links are printed after a move.
const POOLS_LISTED: u32 = 5;

#[derive(Clone, Copy)]
pub enum Browser {
    Offered,
    AtOnce,
}

pub struct Greeting {
    pub language: Language,
    pub is_json: bool,
    /// Whether a person reads it at a terminal. Otherwise it may go to a log.
    pub is_attended: bool,
    pub exposure: Exposure,
    pub listening: SocketAddr,
    pub key: Option<String>,
    pub is_key_made_up: bool,
    /// The pool whose links are printed too.
    pub shown: Option<PoolKey>,
}

impl Greeting {
    /// Notes the address in the database, and prints it.
    pub fn announce(&self, store: &mut Store, site: &Site) {
        let (url, is_temporary) = (site.to_string(), self.exposure.is_temporary());
        let shared = (!site.is_loopback()).then(|| SharedAddress { url: url.clone(), is_temporary });
        // A database that cannot be written is still served.
        let old = store.note_address(&url, shared).ok().flatten();
        let links = self.shown.and_then(|key| {
            store.load(key).and_then(|pool| Links::of(store, key, &Viewer::Owner, &pool, site)).ok()
        });
        let text = match self.is_json {
            true => self.json(site, links, old),
            false => self.lines(site, links, old.map(|old| self.moved(store, site, old))).join("\n"),
        };
        // A server is still of use when nobody reads its output.
        drop(writeln!(anstream::stdout().lock(), "{text}"));
    }

    fn made_up_key(&self) -> Option<&str> {
        self.key.as_deref().filter(|_| self.is_key_made_up)
    }

    fn json(&self, site: &Site, links: Option<Links>, old: Option<String>) -> String {
        let mut greeting = links.map_or(json!({}), |links| json!(links));
        greeting["url"] = json!(site.to_string());
        greeting["listening"] = json!(self.listening);
        greeting["key"] = json!(self.made_up_key());
        greeting["start"] = json!(Key::start_link(site, self.key.as_deref()));
        greeting["moved_from"] = json!(old);
        greeting.to_string()
    }

    fn lines(&self, site: &Site, links: Option<Links>, moved: Option<String>) -> Vec<String> {
        let (language, start) = (self.language, Key::start_link(site, self.key.as_deref()));
        let reach = match self.exposure {
            Exposure::Direct if site.is_loopback() => Some(say!(language, "serve-local")),
            Exposure::Direct => Some(say!(language, "serve-network")),
            _ if self.exposure.is_temporary() => Some(say!(language, "serve-temporary")),
            Exposure::Tunnel(_) => Some(say!(language, "serve-lasting")),
            Exposure::Proxy | Exposure::Domain => None,
        };
        let is_for_a_log = !self.is_attended && matches!(self.exposure, Exposure::Proxy | Exposure::Domain);
        let qr = qr_code(&start).filter(|_| !site.is_loopback() && !is_for_a_log);
        let lines = [
            Some(match self.is_attended {
                true => say!(language, "serve-address", url = site.to_string()),
                false => say!(language, "serve-unattended", url = site.to_string()),
            }),
            reach,
            self.made_up_key()
                .filter(|_| !site.is_loopback())
                .map(|key| say!(language, "serve-key", key = key)),
            links.map(|links| format!("\n{}\n", links.text(language))),
            qr.map(|code| format!("{code}\n{}", say!(language, "serve-code"))),
            Some(say!(language, "serve-start", url = start)),
            moved,
        ];
        lines.into_iter().flatten().collect()
    }

    /// The organiser's own links have ended too, so they are given here, but never to a log.
    fn moved(&self, store: &Store, site: &Site, old: String) -> String {
        let pools = store.most_recent(if self.is_attended { POOLS_LISTED } else { 0 }).unwrap_or_default();
        let links = pools.into_iter().filter_map(|(key, name)| {
            let link = site.link(Role::Organiser, &store.token(key, Role::Organiser).ok()?);
            Some(say!(self.language, "serve-moved-pool", name = name, link = link))
        });
        let links: String = links.map(|line| format!("\n  {line}")).collect();
        format!("\n{}{links}", say!(self.language, "serve-moved", old = old))
    }

    pub fn open_browser(&self, store: &Store, site: &Site, browser: Browser) {
        // A new tunnel's name takes a moment to be found, and a browser keeps its pools by address.
        let local = Site::listening_on(self.listening);
        let site = if matches!(self.exposure, Exposure::Tunnel(_)) { &local } else { site };
        let (link, language) = (first_page(store, site, self.key.as_deref()), self.language);
        let open = move || match browser {
            Browser::Offered if !matches!(prompt::ask_aside(&say!(language, "serve-offer")), Ok(Some(_))) => {
            }
            Browser::Offered | Browser::AtOnce => browse(&link, language),
        };
        if self.is_attended {
            drop(thread::Builder::new().spawn(open));
        }
    }
}

/// The start link. Someone who has pools already is taken on to the front page, which lists them.
pub fn first_page(store: &Store, site: &Site, key: Option<&str>) -> String {
    match store.count() {
        Ok(1..) => Key::home_link(site, key),
        _ => Key::start_link(site, key),
    }
}

pub fn browse(link: &str, language: Language) {
    if open::that(link).is_err() {
        drop(prompt::tell(&say!(language, "serve-no-browser")));
    }
}

/// In its own colours, so that it reads on a light terminal as on a dark one.
fn qr_code(link: &str) -> Option<String> {
    let code = QrCode::with_error_correction_level(link, EcLevel::L).ok()?;
    let image = code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
    let style =
        Style::new().fg_color(Some(AnsiColor::BrightWhite.into())).bg_color(Some(AnsiColor::Black.into()));
    Some(image.lines().map(|line| format!("\n{style}{line}{style:#}")).collect::<String>() + "\n")
}
