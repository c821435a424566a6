//! One request to a source, and what its reply means.

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use serde_json::json;

use super::address::{is_football_data, is_sheet};
use super::{FeedError, FeedOutcome, pace};
use crate::draw::sha256;
use crate::net::{self, AddressReach, AllowedHost, NetError, OutboundCall, RemoteReply};
use crate::store::feeds::{FeedSource, Fetched, Validators};
use crate::store::{Store, StoreError};
use crate::system::{self, later};
use crate::{import, limits};

const BYTES: usize = 4 << 20;
const TIME: Duration = Duration::from_secs(20);
const REDIRECTS: usize = 5;
const VALIDATOR_BYTES: usize = 256;

pub struct Attempt {
    /// None if nothing has changed.
    outcome: Result<Option<FeedRead>, FeedError>,
    /// The seconds that the host asked to be left alone for.
    pause: Option<i64>,
}

struct FeedRead {
    body: Vec<u8>,
    /// The hash of the rows, which leaves out whatever else changes with each reply.
    content: String,
    validators: Validators,
}

/// The bytes at a source, for a list that is still to be read, with any pause that the host asked for.
pub fn download(source: &FeedSource, allowed: &[AllowedHost]) -> (Result<Vec<u8>, FeedError>, Option<i64>) {
    let (reply, pause) = ask(source, allowed, &Validators::default());
    (reply.map(|reply| reply.body), pause)
}

impl Attempt {
    pub fn make(source: &FeedSource, allowed: &[AllowedHost], known: &Validators) -> Self {
        let (reply, pause) = ask(source, allowed, known);
        let outcome = reply.and_then(|reply| (reply.status != 304).then(|| read(source, reply)).transpose());
        Self { outcome, pause }
    }

    pub fn has_worked(&self) -> bool {
        self.outcome.is_ok()
    }

    pub fn got_no_reply(&self) -> bool {
        use NetError::{HostTimeout, HostUnreachable, ReplyBroken};
        matches!(
            self.outcome,
            Err(FeedError::Net(HostUnreachable { .. } | HostTimeout { .. } | ReplyBroken { .. }))
        )
    }

    /// Stores how it went, and when to try again.
    pub fn note(self, store: &mut Store, source: &FeedSource) -> FeedOutcome<()> {
        let (now, before) = (system::now(), store.source_state(source)?);
        self.pause.into_iter().try_for_each(|seconds| store.pause(source, now, seconds))?;
        let retry = later(now, pace::back_off(before.failures).max(self.pause.unwrap_or(0)));
        let changed_at = match &self.outcome {
            Ok(Some(read)) if before.content.as_ref() != Some(&read.content) => now,
            _ => before.changed_at.unwrap_or(now),
        };
        let usual = match store.kick_offs(source)? {
            Some(kick_offs) => pace::usual(now, changed_at, &kick_offs),
            None => pace::gentle(now, changed_at),
        };
        let deadline = store.next_deadline(source, now)?;
        let usual = deadline.map_or(usual, |deadline| usual.min(pace::before_deadline(now, deadline)));
        let usual = later(now, usual.max(self.pause.unwrap_or(0)));
        let (fetched, due) = match &self.outcome {
            Ok(Some(FeedRead { body, content, validators })) => {
                (Fetched::Read { body, content, validators }, usual)
            }
            Ok(None) => (Fetched::Unchanged, usual),
            Err(cause) => (Fetched::Failed(json!(cause)), retry),
        };
        match store.note_fetch(source, &fetched, now, due) {
            Err(full @ (StoreError::PoolTooLarge { .. } | StoreError::NoRoomForEntries)) => {
                store.note_fetch(source, &Fetched::Failed(json!(full)), now, retry).and(Err(full))
            }
            noted => noted.map(|()| self.outcome.map(drop)),
        }
    }
}

/// A reply with the data, or a 304 if `known` could earn one.
fn ask(
    source: &FeedSource,
    allowed: &[AllowedHost],
    known: &Validators,
) -> (Result<RemoteReply, FeedError>, Option<i64>) {
    let conditions = [("if-none-match", &known.etag), ("if-modified-since", &known.modified)];
    let bytes = BYTES.min(limits::for_files(limits::FILE_BYTES));
    let mut call = OutboundCall::new(&source.address, AddressReach::of(source.trusted, allowed), bytes, TIME);
    call.headers.extend(conditions.iter().filter_map(|(name, value)| Some((*name, value.as_deref()?))));
    let is_conditional = !call.headers.is_empty();
    // Without this, a list of matches leaves out the scorers even on a plan that has them.
    call.headers.extend(is_football_data(&source.address).then_some(("x-unfold-goals", "true")));
    call.secret = source.key.as_deref().map(|key| ("x-auth-token", key));
    call.redirects = REDIRECTS;
    let reply = match call.send() {
        Ok(reply) => reply,
        Err(failed) => return (Err(failed.cause.into()), None),
    };
    let pause = pace::asked_for(&reply, system::now());
    (refusal(source, &reply, is_conditional).map_or(Ok(reply), Err), pause)
}

fn refusal(source: &FeedSource, reply: &RemoteReply, is_conditional: bool) -> Option<FeedError> {
    let (host, sheet) = (net::host(&source.address).to_owned(), is_sheet(&source.address));
    let (has_key, football) = (source.key.is_some(), is_football_data(&source.address));
    Some(match reply.status {
        // Google answers for a private sheet with its page for signing in.
        200 if sheet && is_page(&reply.body) => FeedError::FeedSheetNotShared,
        200 | 203 => return None,
        304 if is_conditional => return None,
        401 | 403 if sheet => FeedError::FeedSheetNotShared,
        400 | 404 | 410 if sheet => FeedError::FeedSheetNotFound,
        // football-data.org answers a wrong key, and a wrong filter, with 400.
        400 if has_key && String::from_utf8_lossy(&reply.body).contains("token") => {
            FeedError::FeedKeyRefused { host }
        }
        403 if has_key && football => FeedError::FeedOutsidePlan { host },
        401 | 403 if has_key => FeedError::FeedKeyRefused { host },
        401 | 403 if football => FeedError::FeedNeedsKey,
        401 | 403 => FeedError::FeedForbidden { host },
        404 | 410 => FeedError::FeedNotFound { host },
        429 => FeedError::FeedBusy { host },
        status => FeedError::FeedStatus { host, status },
    })
}

fn is_page(body: &[u8]) -> bool {
    let start = body.trim_ascii_start().iter().take(14).map(u8::to_ascii_lowercase).collect::<Vec<u8>>();
    start.starts_with(b"<!doctype html") || start.starts_with(b"<html")
}

fn read(source: &FeedSource, reply: RemoteReply) -> Result<FeedRead, FeedError> {
    // Reading takes many times a reply's size in memory, so replies take turns.
    static READING: Mutex<()> = Mutex::new(());
    let _turn = READING.lock().unwrap_or_else(PoisonError::into_inner);
    let rows = import::feed(&reply.body).map_err(|cause| match is_page(&reply.body) {
        true => FeedError::FeedIsPage { host: net::host(&source.address).to_owned() },
        false => FeedError::FeedUnreadable { cause },
    })?;
    let header = |name| reply.header(name).filter(|text| text.len() <= VALIDATOR_BYTES).map(str::to_owned);
    // A file that was changed in this very second could change again under the same date.
    let is_settled = reply.seconds_until("last-modified", system::now()).is_some_and(|seconds| seconds < 0);
    let validators =
        Validators { etag: header("etag"), modified: header("last-modified").filter(|_| is_settled) };
    Ok(FeedRead {
        content: sha256(serde_json::to_vec(&rows).unwrap_or_default()),
        validators,
        body: reply.body,
    })
}
