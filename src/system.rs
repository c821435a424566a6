//! The clock and the operating system's randomness, which the pure modules never touch.

use jiff::{SignedDuration, Timestamp};
use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "problem", rename_all = "kebab-case")]
pub enum SystemError {
    NoRandomness { cause: String },
}

/// The time, to the second.
pub fn now() -> Timestamp {
    let exact = Timestamp::now();
    Timestamp::from_second(exact.as_second()).unwrap_or(exact)
}

pub fn later(time: Timestamp, seconds: i64) -> Timestamp {
    time.checked_add(SignedDuration::from_secs(seconds)).unwrap_or(time)
}

/// Unguessable bytes, in hex.
pub fn random_hex<const BYTES: usize>() -> Result<String, SystemError> {
    let mut bytes = [0; BYTES];
    getrandom::fill(&mut bytes).map_err(|cause| SystemError::NoRandomness { cause: cause.to_string() })?;
    Ok(hex::encode(bytes))
}

/// The value of a draw on this machine: the hash of a seed if there is one.
pub fn local_value(seed: Option<&str>) -> Result<String, SystemError> {
    seed.map_or_else(random_hex::<32>, |seed| Ok(crate::draw::sha256(seed)))
}

/// This machine's time zone, if it has a name.
pub fn zone() -> Option<crate::name::Name> {
    crate::name::Name::parse(jiff::tz::TimeZone::system().iana_name()?).ok()
}
