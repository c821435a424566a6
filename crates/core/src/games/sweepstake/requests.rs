//! The randomness that a lock names, and that a deal brings.

use jiff::{SignedDuration, Span, SpanRelativeTo, Timestamp};
use serde::{Deserialize, Serialize};

use crate::draw::{Beacon, BeaconError, EntrantId, Round, Source, Trust, public_value};
use crate::name::{Name, excerpt};

use crate::pool::names::Prefer;
use crate::pool::rows::HandRow;
use crate::pool::{Fact, Pool, Randomness, Refusal, one_entrant};

/// How long the group has to see the commitment before the draw, unless told.
const USUAL_WAIT: SignedDuration = SignedDuration::from_mins(10);
const LONGEST_WAIT: SignedDuration = SignedDuration::from_hours(24 * 366);
/// A clock that is slower than this would deal noticeably late, so it has to be set first.
const MOST_DRIFT: SignedDuration = SignedDuration::from_mins(1);

/// The randomness that a lock names.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LockTo {
    /// The first round after a wait such as `90s`, `10m`, `2h 30m` or `3 days`.
    Wait(Option<String>),
    Round(u64),
    Public(String),
}

impl LockTo {
    /// Whether a slow clock could take a round that is public for one that is to come.
    pub fn rests_on_clock(&self, now: Timestamp) -> bool {
        self.source(now, None).is_ok_and(|source| source.trust(now) == Trust::Beacon)
    }

    pub(crate) fn source(&self, now: Timestamp, latest: Option<Round>) -> Result<Source, Refusal> {
        let ahead = latest.filter(|latest| latest.due() > now);
        let round = match self {
            Self::Wait(text) => {
                let wait = text.as_deref().map_or(Ok(USUAL_WAIT), wait)?;
                Round::first_from(ahead.map_or(now, Round::due).checked_add(wait).unwrap_or(Timestamp::MAX))?
            }
            Self::Round(round) => Round::new(*round)?,
            Self::Public(text) => return Ok(Source::Public(Name::parse(text)?)),
        };
        if let Some(latest) = ahead.filter(|_| round.due() > now) {
            let slow_by = latest.due().duration_since(now);
            if slow_by > MOST_DRIFT {
                return Err(
                    BeaconError::ClockSlow { minutes: slow_by.as_mins(), latest: latest.number() }.into()
                );
            } else if round.due() <= latest.due() {
                return Err(BeaconError::RoundAlreadyPublic { round: round.number() }.into());
            }
        }
        Ok(Source::Drand(round))
    }
}

fn wait(text: &str) -> Result<SignedDuration, Refusal> {
    (text.trim().parse::<Span>().ok())
        .and_then(|span| span.to_duration(SpanRelativeTo::days_are_24_hours()).ok())
        .filter(|wait| (SignedDuration::from_secs(1)..=LONGEST_WAIT).contains(wait))
        .ok_or_else(|| Refusal::BadWait { text: excerpt(text) })
}

/// The randomness that someone brings to a deal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Opening {
    /// A hash from this machine.
    Local(String),
    Numbers(String),
    /// It is verified against the locked round, whoever brought it.
    Beacon {
        round: Round,
        signature: String,
    },
    /// A relay's answer, as it came.
    Reply(String),
    Hat(Vec<HandRow>),
}

impl From<Beacon> for Opening {
    fn from(beacon: Beacon) -> Self {
        Self::Beacon { round: beacon.round(), signature: beacon.signature() }
    }
}

pub(crate) fn decide_lock(pool: &Pool, source: Source) -> Result<Fact, Refusal> {
    pool.need_deal()?;
    pool.need_open()?;
    Ok(Fact::Locked { commitment: commitment_for(pool, &source), source })
}

/// After a lock, only the source that it names can deal.
pub(crate) fn decide_deal(pool: &Pool, opening: &Opening) -> Result<Fact, Refusal> {
    pool.need_undealt()?;
    let (source, randomness) = match (pool.lock.as_ref().map(|lock| &lock.source), opening) {
        (None, Opening::Local(value)) => (&Source::Local, Randomness::Value(value.clone())),
        (None, Opening::Hat(rows)) => (&Source::Hat, Randomness::Hat(hat_hands(pool, rows)?)),
        (Some(source @ Source::Public(_)), Opening::Numbers(text)) => {
            (source, Randomness::Value(public_value(text)?))
        }
        (Some(source @ Source::Drand(locked)), Opening::Beacon { round, signature }) if round == locked => {
            (source, Randomness::Signature(Beacon::verify(*round, signature)?.signature()))
        }
        (Some(source @ Source::Drand(round)), Opening::Reply(reply)) => {
            (source, Randomness::Signature(Beacon::from_reply(reply, *round)?.signature()))
        }
        _ => return Err(pool.wrong_source()),
    };
    Ok(Fact::Dealt { commitment: commitment_for(pool, source), randomness })
}

fn commitment_for(pool: &Pool, source: &Source) -> String {
    match &pool.lock {
        Some(lock) => lock.ticket.commitment().to_owned(),
        None => pool.ticket_for(source).commitment().to_owned(),
    }
}

fn hat_hands(pool: &Pool, rows: &[HandRow]) -> Result<Vec<Vec<EntrantId>>, Refusal> {
    let directory = pool.directory();
    let mut hands = vec![Vec::new(); pool.setup.players.len()];
    Refusal::each_row(
        rows,
        |hand| hand.row.line,
        |hand| {
            let entrant = one_entrant(directory.find(&hand.row.who, Prefer::Entrant)?)?;
            hands[pool.find_player(&hand.player)?.0].push(entrant);
            Ok(())
        },
    )?;
    Ok(hands)
}
