//! Deletes pools that nobody has changed for long, once their pages have said so.

use std::sync::{Arc, Mutex};

use askama::Template;
use axum::extract::{Path, State};
use axum::http::Uri;
use axum::response::Redirect;
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use crate::actions::Keep;
use crate::store::{Access, Role, Store};
use crate::system;
use crate::web::app::locked;
use crate::web::hosting::site;
use crate::web::http::context::RequestContext;
use crate::web::layout::frame::Frame;
use crate::web::{App, Fault};
use crate::words::{Moment, say};

const SETTING: &str = "expiry";
/// For so long before its end, a pool's pages warn at the top.
const WARNING: SignedDuration = days(14);
/// The least that pages get to warn again, after a time in which nobody could read them.
const GRACE: SignedDuration = days(7);
/// How often a running server notes that it is.
const PULSE: SignedDuration = SignedDuration::from_hours(1);

const fn days(count: u16) -> SignedDuration {
    SignedDuration::from_hours(24 * count as i64)
}

/// What pages have been saying. It is stored, so that a restart neither forgets it nor starts it again.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Announced {
    days: u16,
    not_before: Timestamp,
    last_running: Timestamp,
}

impl Announced {
    /// No pool goes sooner than its page has said, or than it could have said.
    fn after(earlier: Option<Self>, idle_days: u16, now: Timestamp) -> Self {
        let span = days(idle_days);
        let not_before = match earlier {
            Some(earlier) if idle_days < earlier.days => earlier.not_before.max(now + span),
            Some(earlier) if now.duration_since(earlier.last_running) > 3 * PULSE => {
                earlier.not_before.max(now + span.min(GRACE))
            }
            Some(earlier) if earlier.days == idle_days && now < earlier.last_running + PULSE => {
                return earlier;
            }
            Some(earlier) => earlier.not_before,
            None => now + span,
        };
        Self { days: idle_days, not_before, last_running: now }
    }
}

pub struct Expiry {
    days: Option<u16>,
    announced: Mutex<Option<Announced>>,
}

/// When one pool goes, unless it changes or is kept.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Term {
    days: u16,
    pub ends: Timestamp,
    pub is_near: bool,
}

impl Expiry {
    pub fn new(days: Option<u16>) -> Self {
        Self { days, announced: Mutex::default() }
    }

    pub fn term(&self, access: Access) -> Option<Term> {
        let announced = (*locked(&self.announced))?;
        let span = days(announced.days);
        let ends = access.active_at.checked_add(span).unwrap_or(Timestamp::MAX).max(announced.not_before);
        let is_near = ends.duration_since(system::now()) < WARNING.min(span / 2);
        Some(Term { days: announced.days, ends, is_near })
    }

    /// What was announced is read each time, since a backup may have been restored meanwhile.
    pub fn sweep(&self, store: &mut Store) -> Result<(), Fault> {
        let (stored, now) = (store.setting(SETTING)?, system::now());
        let earlier = stored.and_then(|json| serde_json::from_str(&json).ok());
        let announced = self.days.map(|days| Announced::after(earlier, days, now));
        *locked(&self.announced) = announced;
        if announced != earlier {
            let json = announced.and_then(|announced| serde_json::to_string(&announced).ok());
            store.set_setting(SETTING, json.as_deref())?;
        }
        if let Some(due) = announced.filter(|announced| announced.not_before <= now) {
            let pools = store.expire(now - days(due.days))?;
            if pools > 0 {
                tracing::warn!(code = %"expired", pools);
            }
        }
        Ok(())
    }
}

#[derive(Template)]
#[template(path = "expiry.html")]
pub struct Notice {
    is_near: bool,
    text: String,
    /// Where the button posts, with its words.
    keep: Option<(String, String)>,
}

/// For any page under a pool's link: at the top when the end is near, and else at the foot.
pub fn notice(frame: &Frame, at_top: bool) -> Option<Notice> {
    let (context, language) = (RequestContext::current().filter(|_| frame.live.is_some())?, frame.language);
    let term = context.with_state(|state| state.term).filter(|term| term.is_near == at_top)?;
    let (role, token) = context.link.as_ref()?;
    let mut text =
        say!(language, "expiry-notice", days = usize::from(term.days), date = Moment::Date(term.ends));
    let may_keep = matches!(role, Role::Organiser | Role::Person);
    if !may_keep {
        text = format!("{text} {}", say!(language, "expiry-who-keeps"));
    }
    let keep = may_keep.then(|| (site::path(*role, token) + "/keep", say!(language, "expiry-keep")));
    Some(Notice { is_near: term.is_near, text, keep })
}

pub async fn keep(
    State(app): State<Arc<App>>,
    Path(token): Path<String>,
    uri: Uri,
) -> Result<Redirect, Fault> {
    let (role, _) = site::link_of(uri.path()).ok_or(Fault::NoSuchPage)?;
    app.work(move |app| {
        app.act(&Keep)?;
        Ok(Redirect::to(&format!("{}#expiry", site::path(role, &token))))
    })
    .await
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The first day on which a pool may go, for a server that ran at these hours with these settings.
    fn first_day(runs: impl IntoIterator<Item = (i64, u16)>) -> i64 {
        let run = |earlier, (hour, days): (i64, u16)| {
            Some(Announced::after(earlier, days, Timestamp::from_second(hour * 3600).unwrap()))
        };
        runs.into_iter().fold(None, run).unwrap().not_before.as_second() / 86_400
    }

    #[test]
    fn pages_always_get_their_time_to_warn() {
        let forty_days = || (0..=40 * 24).map(|hour| (hour, 30));
        assert_eq!(first_day([(0, 30)]), 30);
        assert_eq!(first_day(forty_days()), 30);
        assert_eq!(first_day(forty_days().chain([(40 * 24, 60)])), 30, "made longer");
        assert_eq!(first_day(forty_days().chain([(40 * 24, 10)])), 50, "made shorter");
        assert_eq!(first_day(forty_days().chain([(100 * 24, 30)])), 107, "stopped for two months");
    }
}
