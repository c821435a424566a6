//! Fetches a drand round. No relay is trusted: a reply counts only if its signature verifies.

use std::sync::Arc;
use std::time::Duration;

use serde::Serialize;
use ureq::Agent;
use ureq::tls::TlsConfig;

use crate::draw::{Beacon, BeaconError, Round};
use crate::name::excerpt;

const PUBLIC: [&str; 3] = [Round::PUBLIC_RELAY, "https://api2.drand.sh", "https://drand.cloudflare.com"];
const TIMEOUT: Duration = Duration::from_secs(5);
const REPLY_BYTES: u64 = 16 * 1024;

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "problem", rename_all = "kebab-case")]
pub enum RelayError {
    BadRelay { text: String },
    NoBeacon { round: u64, failures: Vec<RelayError>, address: String },
    RelayTooEarly { relay: String },
    RelayStatus { relay: String, status: u16 },
    RelayTimeout { relay: String },
    RelayTooLong { relay: String },
    RelayUnreachable { relay: String, cause: String },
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
        #[allow(
            deprecated,
            reason = "ring has no post-quantum key exchange, which a public, signed reply does not need"
        )]
        let provider = rustls::crypto::ring::default_provider();
        let tls = TlsConfig::builder().unversioned_rustls_crypto_provider(Arc::new(provider));
        let agent: Agent = Agent::config_builder()
            .tls_config(tls.build())
            .timeout_global(Some(TIMEOUT))
            .max_redirects(0)
            .http_status_as_error(false)
            .build()
            .into();
        let mut failures = Vec::new();
        for relay in &self.0 {
            match ask(&agent, relay, round) {
                Ok(beacon) => return Ok(beacon),
                Err(failure) => failures.push(failure),
            }
        }
        Err(RelayError::NoBeacon {
            round: round.number(),
            failures,
            address: round.address(Round::PUBLIC_RELAY),
        })
    }
}

fn ask(agent: &Agent, base: &str, round: Round) -> Result<Beacon, RelayError> {
    let relay = || base.to_owned();
    let failure = |fault: ureq::Error| match fault {
        ureq::Error::Timeout(_) => RelayError::RelayTimeout { relay: relay() },
        ureq::Error::BodyExceedsLimit(_) => RelayError::RelayTooLong { relay: relay() },
        other => RelayError::RelayUnreachable { relay: relay(), cause: other.to_string() },
    };
    let mut reply = agent.get(round.address(base)).call().map_err(failure)?;
    match reply.status().as_u16() {
        200 => {
            let body = reply.body_mut().with_config().limit(REPLY_BYTES).read_to_vec().map_err(failure)?;
            Beacon::from_reply(&String::from_utf8_lossy(&body), round)
                .map_err(|cause| RelayError::RelayRubbish { relay: relay(), cause })
        }
        404 | 425 => Err(RelayError::RelayTooEarly { relay: relay() }),
        status => Err(RelayError::RelayStatus { relay: relay(), status }),
    }
}
