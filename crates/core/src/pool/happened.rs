//! What happened, apart from what was bet on it. It is the same for every game.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use jiff::Timestamp;

use super::cup::{Cup, CupRound, KickOff, Match, MatchState};
use super::names::fold;
use super::rules::EventId;
use super::{EntryNumber, Lineup, Outcome, Winner};
use crate::games::strokes::Leaderboard;
use crate::name::Name;

#[derive(Clone, Debug, Default)]
pub struct Happened {
    pub lineup: Lineup,
    pub results: BTreeMap<EventId, Recorded>,
    pub cup: Arc<Cup>,
    pub leaderboard: Arc<Leaderboard>,
    /// The organiser's right answers, by question. None are right in one that is void.
    pub answers: HashMap<Name, Vec<Name>>,
    /// Why the race was called off.
    pub abandoned: Option<Name>,
    /// The organiser's answers about rounds, by folded text.
    pub(super) round_meanings: HashMap<String, Option<CupRound>>,
}

/// The result that stands for an event.
#[derive(Clone, Debug)]
pub struct Recorded {
    pub outcome: Outcome,
    /// The event's first result. Its prizes go to whoever held the winners then.
    pub since: EntryNumber,
    pub latest: EntryNumber,
    /// The result that this one overturned.
    pub overturned: Option<Outcome>,
    /// Nobody else finished.
    pub complete: bool,
    pub by: By,
}

/// Who gave a result or a score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum By {
    Organiser,
    Feed,
    /// It follows from them, or from a leaderboard, and is in no entry.
    Matches,
}

impl By {
    pub(crate) fn sender(is_feed: bool) -> Self {
        if is_feed { Self::Feed } else { Self::Organiser }
    }
}

impl Happened {
    /// The round that a name means here, by the organiser's answer or by the matches that have it. The inner
    /// None is a round that is not in the pool.
    pub(super) fn round_called(&self, text: &str) -> Option<Option<CupRound>> {
        let has_name = |game: &&Match| game.round_name.as_deref() == Some(text);
        let listed = || self.cup.games().chain(&self.cup.slots).find(has_name).map(|game| Some(game.round));
        self.round_meanings.get(&fold(text)).copied().or_else(listed)
    }

    /// When the matches that are still to be played start, where that is known to the minute.
    pub fn kick_offs(&self) -> Vec<Timestamp> {
        let is_on = |game: &&Match| !matches!(game.state, MatchState::Postponed | MatchState::Cancelled);
        let starts = self.cup.to_come().into_iter().filter(is_on).filter_map(|game| game.kick_off);
        starts
            .filter_map(|start| if let KickOff::At(instant) = start { Some(instant) } else { None })
            .collect()
    }

    /// The entry that gave the last event or match its first result. A correction does not move it.
    pub fn last_result(&self) -> Option<EntryNumber> {
        let scores = self.cup.fixtures.iter().filter_map(|fixture| Some(fixture.entered?.since));
        self.results.values().map(|result| result.since).chain(scores).chain(self.leaderboard.latest).max()
    }

    /// The event whose result was entered last.
    pub fn latest_event(&self) -> Option<EventId> {
        self.results.iter().max_by_key(|(id, result)| (result.latest, **id)).map(|(id, _)| *id)
    }

    /// A winner's number and present name.
    pub fn label(&self, winner: &Winner) -> String {
        match winner {
            Winner::Entrant(id) => {
                self.lineup.entrants.get(id.0).map(ToString::to_string).unwrap_or_default()
            }
            Winner::Team(name) | Winner::Outsider(name) => name.to_string(),
        }
    }

    /// The same, except that a result stays under the name of whoever had it before a substitute.
    pub fn label_in(&self, event: EventId, winner: &Winner) -> String {
        self.lineup.predecessor(winner, event).map_or_else(|| self.label(winner), ToString::to_string)
    }
}
