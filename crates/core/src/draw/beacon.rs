//! drand quicknet: when each round is due, and whether a signature is really its own.

use std::fmt;

use bls12_381::hash_to_curve::{ExpandMsgXmd, HashToCurve};
use bls12_381::{G1Affine, G1Projective, G2Affine, pairing};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::sha256;

pub(super) const CHAIN: &str = "52db9ba70e0cc0f6eaf7803dd07447a1f5477735fd3f661792ba94600c84e971";
const PUBLIC_KEY: &str = "83cf0f2896adee7eb8b5f01fcad3912212c437e0073e911fb90022d3e760183c\
                          8c4b450b6a0a6c3ac6a5776a2d1064510d1fec758c921cc22b0e17e63aaf4bcb\
                          5ed66304de9cf809bd274ca73bab4af5a6e9c76a4bc09e76eae8991ef5ece45a";
const TAG: &[u8] = b"BLS_SIG_BLS12381G1_XMD:SHA-256_SSWU_RO_NUL_";
const GENESIS: i64 = 1_692_803_367;
const PERIOD: i64 = 3;
/// Due in the 22nd century.
const LAST_ROUND: u64 = 1_000_000_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "problem", rename_all = "kebab-case")]
pub enum BeaconError {
    RoundOutOfRange { last: u64 },
    NotABeacon,
    WrongRound { found: String, wanted: u64 },
    SignatureLength { bytes: usize },
    ForgedSignature { round: u64 },
    WrongRandomness,
    ClockSlow { minutes: i64, latest: u64 },
    RoundAlreadyPublic { round: u64 },
}

/// A round's number. Never 0, which relays take to mean the latest round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "u64")]
pub struct Round(u64);

impl Round {
    /// A relay that anyone can open to compare a round.
    pub const PUBLIC_RELAY: &str = "https://api.drand.sh";

    pub fn new(number: u64) -> Result<Self, BeaconError> {
        match number {
            1..=LAST_ROUND => Ok(Self(number)),
            _ => Err(BeaconError::RoundOutOfRange { last: LAST_ROUND }),
        }
    }

    /// The first round that is due at `time` or later.
    pub fn first_from(time: Timestamp) -> Result<Self, BeaconError> {
        let seconds = u64::try_from(time.as_second() - GENESIS).unwrap_or(0);
        Self::new(seconds.div_ceil(PERIOD.unsigned_abs()) + 1)
    }

    pub fn number(self) -> u64 {
        self.0
    }

    pub fn due(self) -> Timestamp {
        Timestamp::from_second(GENESIS + PERIOD * (self.0.cast_signed() - 1)).unwrap_or(Timestamp::MAX)
    }

    /// Where a relay publishes this round.
    pub fn address(self, relay: &str) -> String {
        format!("{}/{CHAIN}/public/{self}", relay.trim_end_matches('/'))
    }

    /// Where a relay publishes its newest round.
    pub fn latest_address(relay: &str) -> String {
        format!("{}/{CHAIN}/public/latest", relay.trim_end_matches('/'))
    }
}

impl TryFrom<u64> for Round {
    type Error = &'static str;

    fn try_from(number: u64) -> Result<Self, Self::Error> {
        Self::new(number).map_err(|_| "invalid round")
    }
}

impl fmt::Display for Round {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A round's signature, verified against the chain's key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Beacon {
    round: Round,
    signature: [u8; 48],
}

impl Beacon {
    /// Reads and verifies a relay's reply. The v1 shape adds `randomness` to the v2 shape.
    pub fn from_reply(json: &str, round: Round) -> Result<Self, BeaconError> {
        #[derive(Deserialize)]
        struct Reply {
            round: u64,
            signature: String,
            randomness: Option<String>,
        }
        let reply: Reply = serde_json::from_str(json).map_err(|_| BeaconError::NotABeacon)?;
        if reply.round != round.0 {
            return Err(BeaconError::WrongRound { found: reply.round.to_string(), wanted: round.0 });
        }
        let beacon = Self::verify(round, &reply.signature)?;
        match reply.randomness {
            Some(claimed) if !claimed.eq_ignore_ascii_case(&beacon.value()) => {
                Err(BeaconError::WrongRandomness)
            }
            _ => Ok(beacon),
        }
    }

    /// Reads and verifies a reply for whichever round it names.
    pub fn from_any_reply(json: &str) -> Result<Self, BeaconError> {
        #[derive(Deserialize)]
        struct Named {
            round: Round,
        }
        let Named { round } = serde_json::from_str(json).map_err(|_| BeaconError::NotABeacon)?;
        Self::from_reply(json, round)
    }

    /// Accepts only the 48-byte form. The 96-byte form of the same signature hashes differently,
    /// and would give the organiser two deals to choose from.
    pub fn verify(round: Round, signature: &str) -> Result<Self, BeaconError> {
        let bytes = hex::decode(signature).map_err(|_| BeaconError::NotABeacon)?;
        let signature: [u8; 48] =
            bytes.as_slice().try_into().map_err(|_| BeaconError::SignatureLength { bytes: bytes.len() })?;
        match is_signed(round, &signature) {
            Some(true) => Ok(Self { round, signature }),
            _ => Err(BeaconError::ForgedSignature { round: round.0 }),
        }
    }

    pub fn round(&self) -> Round {
        self.round
    }

    pub fn signature(&self) -> String {
        hex::encode(self.signature)
    }

    pub fn value(&self) -> String {
        sha256(self.signature)
    }
}

fn is_signed(round: Round, signature: &[u8; 48]) -> Option<bool> {
    let key: [u8; 96] = hex::decode(PUBLIC_KEY).ok()?.try_into().ok()?;
    let key: G2Affine = Option::from(G2Affine::from_compressed(&key))?;
    let signature: G1Affine = Option::from(G1Affine::from_compressed(signature))?;
    let message = Sha256::digest(round.0.to_be_bytes());
    let point = <G1Projective as HashToCurve<ExpandMsgXmd<Sha256>>>::hash_to_curve([message], TAG);
    Some(pairing(&signature, &G2Affine::generator()) == pairing(&point.into(), &key))
}

#[cfg(test)]
mod tests {
    use super::*;

    const SIGNATURE: &str = "b44679b9a59af2ec876b1a6b1ad52ea9b1615fc3982b19576350f93447cb1125\
                             e342b73a8dd2bacbe47e4b6b63ed5e39";
    const RANDOMNESS: &str = "fe290beca10872ef2fb164d2aa4442de4566183ec51c56ff3cd603d930e54fdd";

    #[test]
    fn a_published_round_verifies_in_both_shapes() {
        for extra in [String::new(), format!(r#","randomness":"{RANDOMNESS}""#)] {
            let reply = format!(r#"{{"round":1000,"signature":"{SIGNATURE}"{extra}}}"#);
            assert_eq!(Beacon::from_reply(&reply, Round(1000)).unwrap().value(), RANDOMNESS);
        }
    }

    #[test]
    fn another_rounds_signature_and_the_identity_are_forgeries() {
        let forged = Err(BeaconError::ForgedSignature { round: 1001 });
        assert_eq!(Beacon::verify(Round(1001), SIGNATURE), forged);
        assert_eq!(Beacon::verify(Round(1001), &format!("c0{}", "00".repeat(47))), forged);
    }

    #[test]
    fn the_long_form_of_a_real_signature_is_refused() {
        let short: [u8; 48] = hex::decode(SIGNATURE).unwrap().try_into().unwrap();
        let long = G1Affine::from_compressed(&short).unwrap().to_uncompressed();
        assert_eq!(
            Beacon::verify(Round(1000), &hex::encode(long)),
            Err(BeaconError::SignatureLength { bytes: 96 })
        );
    }

    #[test]
    fn rounds_fall_every_three_seconds_from_genesis() {
        assert_eq!(Round(1).due().to_string(), "2023-08-23T15:09:27Z");
        let first = |time: &str| Round::first_from(time.parse().unwrap()).unwrap();
        assert_eq!(first("2023-08-23T15:09:30Z"), Round(2));
        assert_eq!(first("2023-08-23T15:09:31Z"), Round(3));
        assert!(Round::new(0).is_err());
    }
}
