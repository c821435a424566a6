//! What a feed may change: whatever is certain, and is not against the organiser's word.

mod matches;
mod results;

use crate::name::excerpt;
use crate::pool::cup::CupError;
use crate::pool::names::{LookupError, Mention};
use crate::pool::rows::FeedRows;
use crate::pool::{Fact, Pool, Refusal};

/// The most that are listed of each kind.
const LISTED: usize = 100;

/// What of a feed did not go in.
#[derive(Clone, Debug, Default)]
pub struct Unsettled {
    pub waiting: Vec<Waiting>,
    /// Where it differs from what the organiser entered or undid.
    pub kept: Vec<Refusal>,
}

#[derive(Clone, Debug)]
pub struct Waiting {
    /// As the feed writes it.
    pub name: String,
    pub cause: Refusal,
    /// Whether [`crate::pool::Request::Means`] would settle it.
    pub unknown_name: bool,
}

impl Unsettled {
    fn wait(&mut self, name: &str, cause: Refusal) {
        let (name, cause, unknown_name) = match cause {
            Refusal::Cup(CupError::UncertainTeam { text, cause }) => (text, cause.into(), true),
            Refusal::Cup(CupError::UncertainRound { ref text }) => (text.clone(), cause, false),
            Refusal::Lookup(LookupError::BlankMention) => (name.to_owned(), cause, false),
            Refusal::Lookup(_) => (name.to_owned(), cause, true),
            _ => (excerpt(name), cause, false),
        };
        if self.waiting.len() < LISTED && self.waiting.iter().all(|other| other.name != name) {
            self.waiting.push(Waiting { name, cause, unknown_name });
        }
    }

    fn keep(&mut self, cause: CupError) {
        self.kept.extend((self.kept.len() < LISTED).then(|| cause.into()));
    }
}

/// The text that an answer about a row is remembered by.
pub(super) fn written(who: &Mention) -> String {
    who.name.clone().or(who.number.map(|number| number.to_string())).unwrap_or_default()
}

impl Pool {
    /// Empty before the deal, when nothing can go in.
    pub fn unsettled(&self, rows: &FeedRows) -> Unsettled {
        sift(self, rows).map(|(_, unsettled)| unsettled).unwrap_or_default()
    }
}

pub(crate) fn sift(pool: &Pool, rows: &FeedRows) -> Result<(Fact, Unsettled), Refusal> {
    pool.need_dealt()?;
    let mut unsettled = Unsettled::default();
    let fact = match rows {
        _ if pool.happened.abandoned.is_some() => return Err(Refusal::RaceAbandoned),
        FeedRows::Matches(rows) => Fact::Matches(matches::sift_matches(pool, rows, &mut unsettled)?),
        FeedRows::Results(rows) => Fact::Results(results::sift_results(pool, rows, &mut unsettled)),
    };
    Ok((fact, unsettled))
}
