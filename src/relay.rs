//! Fetches a drand round. No relay is trusted: a reply counts only if its signature verifies.

use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use jiff::SignedDuration;
use serde::Serialize;

use crate::draw::{Beacon, BeaconError, Round};
use crate::name::excerpt;
use crate::net::{self, AddressReach, NetError, OutboundCall};
use crate::system;

const PUBLIC: [&str; 3] = [Round::PUBLIC_RELAY, "https://api2.drand.sh", "https://drand.cloudflare.com"];
const TIMEOUT: Duration = Duration::from_secs(5);
/// How long a lock waits for the latest round, and for the other relays once one has answered.
const BRIEF: Duration = Duration::from_millis(1500);
const STRAGGLERS: Duration = Duration::from_millis(200);
/// A relay that lacks a round for longer than this is less likely to be late than the clock is to be fast.
const USUAL_LAG: SignedDuration = SignedDuration::from_secs(10);
const REPLY_BYTES: usize = 16 * 1024;

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "problem", rename_all = "kebab-case")]
pub enum RelayError {
    BadRelay { text: String },
    NoBeacon { round: u64, failures: Vec<RelayError>, address: String },
    RelayTooEarly { relay: String },
    RelayRoundOverdue,
    RelayCertificateDates { relay: String },
    RelayStatus { relay: String, status: u16 },
    RelayTimeout { relay: String },
    RelayTooLong { relay: String },
    RelayUnreachable { relay: String, cause: String },
    RelayBlocked { relay: String, cause: NetError },
    RelayRubbish { relay: String, cause: BeaconError },
}

/// Base addresses, in the order to try them.
#[derive(Clone, Debug)]
pub struct Relays(Vec<String>);

impl Relays {
    /// Any relay that is named replaces all the public ones.
    pub fn new(named: &[String]) -> Result<Self, RelayError> {
        let named: Vec<String> = named.iter().map(|relay| relay.trim().to_owned()).collect();
        match named.iter().find(|relay| !relay.starts_with("https://") && !relay.starts_with("http://")) {
            Some(text) => Err(RelayError::BadRelay { text: excerpt(text) }),
            None if named.is_empty() => Ok(Self(PUBLIC.map(str::to_owned).to_vec())),
            None => Ok(Self(named)),
        }
    }

    pub fn fetch(&self, round: Round) -> Result<Beacon, RelayError> {
        let mut failures = Vec::new();
        for relay in &self.0 {
            let rubbish = |cause| RelayError::RelayRubbish { relay: relay.clone(), cause };
            let reply = ask(relay, &round.address(relay), TIMEOUT);
            match reply.and_then(|reply| Beacon::from_reply(&reply, round).map_err(rubbish)) {
                Ok(beacon) => return Ok(beacon),
                Err(failure) => failures.push(failure),
            }
        }
        let is_early = |failure: &RelayError| matches!(failure, RelayError::RelayTooEarly { .. });
        if failures.iter().any(is_early) && system::now().duration_since(round.due()) > USUAL_LAG {
            failures.push(RelayError::RelayRoundOverdue);
        }
        Err(RelayError::NoBeacon {
            round: round.number(),
            failures,
            address: round.address(Round::PUBLIC_RELAY),
        })
    }

    /// The newest round that any relay can show, if one does so promptly. All are asked at once.
    pub fn latest(&self) -> Option<Round> {
        let (sender, answers) = mpsc::channel();
        for relay in self.0.clone() {
            let sender = sender.clone();
            let work = move || {
                let reply = ask(&relay, &Round::latest_address(&relay), BRIEF).ok()?;
                sender.send(Beacon::from_any_reply(&reply).ok()?.round()).ok()
            };
            // A thread that is still waiting at the deadline ends by itself.
            thread::Builder::new().spawn(work).ok();
        }
        drop(sender);
        let (mut deadline, mut rounds) = (Instant::now() + BRIEF, Vec::new());
        while let Ok(round) = answers.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
            rounds.push(round);
            deadline = deadline.min(Instant::now() + STRAGGLERS);
        }
        rounds.into_iter().max_by_key(|round| round.number())
    }
}

fn ask(base: &str, address: &str, time: Duration) -> Result<String, RelayError> {
    let relay = || base.to_owned();
    let failure = |fault: NetError| match fault {
        NetError::HostTimeout { .. } => RelayError::RelayTimeout { relay: relay() },
        NetError::ReplyTooLong { .. } => RelayError::RelayTooLong { relay: relay() },
        NetError::CertificateDates { .. } => RelayError::RelayCertificateDates { relay: relay() },
        NetError::HostUnreachable { cause, .. } | NetError::ReplyBroken { cause, .. } => {
            RelayError::RelayUnreachable { relay: relay(), cause }
        }
        cause => RelayError::RelayBlocked { relay: relay(), cause },
    };
    let url = net::address(address).map_err(failure)?;
    let reply = OutboundCall::new(&url, AddressReach::Anywhere, REPLY_BYTES, time)
        .send()
        .map_err(|failed| failure(failed.cause))?;
    match reply.status {
        200 => Ok(String::from_utf8_lossy(&reply.body).into_owned()),
        404 | 425 => Err(RelayError::RelayTooEarly { relay: relay() }),
        status => Err(RelayError::RelayStatus { relay: relay(), status }),
    }
}
