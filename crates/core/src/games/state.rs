//! All that a game is scored from, and who holds whom in it.

use std::collections::{BTreeSet, HashMap};

use super::hands::Draw;
use crate::draw::{EntrantId, PlayerId};
use crate::name::Name;
use crate::pool::names::Found;
use crate::pool::rules::{EventId, Rules};
use crate::pool::{Agenda, Choices, EntryNumber, Happened, PersonKey, Setup, Winner, members};

/// Later than any entry.
const NOW: EntryNumber = EntryNumber(usize::MAX);

/// Each entrant's new holders, and the entry from which they count.
pub(crate) type Moves = HashMap<EntrantId, Vec<(EntryNumber, Vec<PlayerId>)>>;

/// The rules, what happened and what was chosen. It has no history, payments or clock, so scoring is a pure
/// function, and a what-if is the same function with another `happened`.
#[derive(Clone, Copy)]
pub struct GameState<'a> {
    pub setup: &'a Setup,
    pub happened: &'a Happened,
    pub agenda: &'a Agenda,
    /// By seat. Each tells the entry by which its player joined.
    pub(crate) keys: &'a [PersonKey],
    pub(crate) choices: &'a Choices,
    pub(crate) draw: Option<&'a Draw>,
    pub(crate) moves: &'a Moves,
    pub(crate) event_ids: &'a HashMap<Name, EventId>,
}

impl<'a> GameState<'a> {
    pub fn rules(self) -> &'a Rules {
        &self.setup.rules
    }

    pub fn seats(self) -> impl Iterator<Item = PlayerId> + use<> {
        (0..self.setup.players.len()).map(PlayerId)
    }

    /// Who holds an entrant now, in seat order.
    pub fn holders(self, entrant: EntrantId) -> &'a [PlayerId] {
        self.holders_at(entrant, NOW)
    }

    /// Who held an entrant for an event, as a reserve too.
    pub fn holders_in(self, entrant: EntrantId, event: EventId) -> &'a [PlayerId] {
        self.holders_at(entrant, self.happened.results.get(&event).map_or(NOW, |result| result.since))
    }

    /// Whether a seat that has had an entrant is among these holders of it. Without swaps they all keep
    /// it or all lose it, which saves a search among thousands.
    pub fn is_still_among(self, holders: &[PlayerId], seat: PlayerId) -> bool {
        if self.rules().allows_swaps() { holders.contains(&seat) } else { !holders.is_empty() }
    }

    pub(crate) fn holders_at(self, entrant: EntrantId, entry: EntryNumber) -> &'a [PlayerId] {
        let moved = self.moves.get(&entrant).and_then(|moves| moves.iter().rfind(|(from, _)| *from < entry));
        match (moved, self.draw) {
            (Some((_, holders)), _) => holders,
            (None, Some(draw)) => draw.holders(entrant),
            (None, None) => &[],
        }
    }

    /// Who held a team in a match at an entry, or else holds it now.
    pub fn team_holders(self, team: &Winner, entry: Option<EntryNumber>) -> Vec<PlayerId> {
        let entry = entry.unwrap_or(NOW);
        let members = match team {
            Winner::Entrant(id) => return self.holders_at(*id, entry).to_vec(),
            Winner::Team(name) => members(&self.happened.lineup.entrants, &Found::Team(name.clone())),
            Winner::Outsider(_) => Vec::new(),
        };
        let holders: BTreeSet<PlayerId> =
            members.into_iter().flat_map(|id| self.holders_at(id, entry)).copied().collect();
        holders.into_iter().collect()
    }

    /// Each player's entrants now.
    pub fn hands(self) -> Vec<Vec<EntrantId>> {
        self.hands_at(NOW)
    }

    /// Each player's entrants before any swap or substitute.
    pub fn dealt_hands(self) -> Vec<Vec<EntrantId>> {
        self.hands_at(EntryNumber(0))
    }

    fn hands_at(self, entry: EntryNumber) -> Vec<Vec<EntrantId>> {
        let mut hands = vec![Vec::new(); self.setup.players.len()];
        for entrant in (0..self.happened.lineup.entrants.len()).map(EntrantId) {
            self.holders_at(entrant, entry).iter().for_each(|player| hands[player.0].push(entrant));
        }
        hands
    }
}
