//! The entrants since the deal: who holds them, what they are called now, and who is still in.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::ops::Range;
use std::sync::Arc;

use super::names::Found;
use super::rules::EventId;
use super::{EntryNumber, Pool, Winner};
use crate::draw::{Deal, Entrant, EntrantId, PlayerId};
use crate::name::Name;

/// The hands as they were dealt.
#[derive(Debug)]
pub struct Draw {
    pub deal: Deal,
    /// None for a real hat.
    pub value: Option<String>,
    pub signature: Option<String>,
    hands: Vec<Vec<EntrantId>>,
    holders: Vec<Vec<PlayerId>>,
    deck_positions: Vec<usize>,
    seat_positions: Vec<usize>,
}

impl Draw {
    /// A hat, or picks, give each player's hand outright. The deal then only orders seats and deck.
    pub(super) fn new(deal: Deal, entrants: usize, given: Option<Vec<Vec<EntrantId>>>) -> Self {
        let hands = given.unwrap_or_else(|| {
            let mut hands = vec![Vec::new(); deal.seats.len()];
            deal.cards().for_each(|(player, entrant)| hands[player.0].push(entrant));
            hands
        });
        let mut holders = vec![Vec::new(); entrants];
        for &player in &deal.seats {
            hands[player.0].iter().for_each(|entrant| holders[entrant.0].push(player));
        }
        let deck_positions = deal.deck_positions(entrants);
        let mut seat_positions = vec![0; deal.seats.len()];
        deal.seats.iter().enumerate().for_each(|(position, id)| seat_positions[id.0] = position);
        Self { deal, value: None, signature: None, hands, holders, deck_positions, seat_positions }
    }

    /// In seat order.
    pub fn holders(&self, entrant: EntrantId) -> &[PlayerId] {
        self.holders.get(entrant.0).map_or(&[], Vec::as_slice)
    }

    pub(super) fn hand(&self, player: PlayerId) -> &[EntrantId] {
        &self.hands[player.0]
    }

    pub(super) fn deck_position(&self, entrant: EntrantId) -> usize {
        self.deck_positions[entrant.0]
    }

    pub(super) fn seat_position(&self, player: PlayerId) -> usize {
        self.seat_positions[player.0]
    }
}

#[derive(Clone, Debug, Default)]
pub struct Field {
    /// The list, with substitutes and new names in place.
    pub entrants: Arc<Vec<Entrant>>,
    pub(super) former_names: Vec<(EntrantId, Name)>,
    /// Those who gave their places to substitutes.
    pub(super) replaced: Vec<(EntrantId, Entrant)>,
    /// Who had a place when it got a result, where a substitute has it now.
    pub(super) predecessors: HashMap<(EntrantId, EventId), Entrant>,
    pub(super) out: BTreeSet<EntrantId>,
    /// Out by the matches, with no word from the organiser.
    pub(super) knocked_out: BTreeSet<EntrantId>,
    /// The organiser's answers, by folded text.
    pub(super) meanings: HashMap<String, Winner>,
    /// The events that each entrant misses, in order. A substitute ends an absence.
    pub(super) absences: HashMap<EntrantId, Vec<Range<EventId>>>,
    /// With no event, from all of them.
    pub(super) disqualified: HashSet<(Winner, Option<EventId>)>,
    /// New holders, and the entry from which they count.
    pub(super) moves: HashMap<EntrantId, Vec<(EntryNumber, Vec<PlayerId>)>>,
}

impl Field {
    pub fn is_out(&self, entrant: EntrantId) -> bool {
        self.out.contains(&entrant)
            || self.knocked_out.contains(&entrant)
            || self.disqualified.contains(&(Winner::Entrant(entrant), None))
    }

    pub fn misses(&self, entrant: EntrantId, event: EventId) -> bool {
        self.absences(entrant).iter().any(|absence| absence.contains(&event))
    }

    /// The first event missed by someone who is out now.
    pub fn out_from(&self, entrant: EntrantId) -> Option<EventId> {
        self.absences(entrant)
            .last()
            .filter(|absence| absence.end == EventId::NEVER)
            .map(|absence| absence.start)
    }

    pub(super) fn next_absence(&self, entrant: EntrantId, since: EventId) -> Option<EventId> {
        self.absences(entrant).iter().map(|absence| absence.start).find(|start| *start >= since)
    }

    fn absences(&self, entrant: EntrantId) -> &[Range<EventId>] {
        self.absences.get(&entrant).map_or(&[], Vec::as_slice)
    }

    /// A substitute's disqualification does not reach the results of the one they replaced.
    pub fn is_disqualified(&self, who: &Winner, event: EventId) -> bool {
        let struck = |scope| self.disqualified.contains(&(who.clone(), scope));
        !self.disqualified.is_empty()
            && (struck(Some(event)) || struck(None) && self.predecessor(who, event).is_none())
    }

    pub fn predecessor(&self, who: &Winner, event: EventId) -> Option<&Entrant> {
        let Winner::Entrant(id) = who else { return None };
        self.predecessors.get(&(*id, event))
    }
}

impl Pool {
    /// Who holds an entrant now, in seat order.
    pub fn holders(&self, entrant: EntrantId) -> &[PlayerId] {
        self.holders_at(entrant, self.next_entry())
    }

    pub(super) fn holders_at(&self, entrant: EntrantId, entry: EntryNumber) -> &[PlayerId] {
        let moved =
            self.field.moves.get(&entrant).and_then(|moves| moves.iter().rfind(|(from, _)| *from < entry));
        match (moved, &self.draw) {
            (Some((_, holders)), _) => holders,
            (None, Some(draw)) => draw.holders(entrant),
            (None, None) => &[],
        }
    }

    /// Who held a team in a match at an entry, or else holds it now.
    pub fn team_holders(&self, team: &Winner, entry: Option<EntryNumber>) -> Vec<PlayerId> {
        let entry = entry.unwrap_or(self.next_entry());
        let members = match team {
            Winner::Entrant(id) => return self.holders_at(*id, entry).to_vec(),
            Winner::Team(name) => {
                super::list_edits::members(&self.field.entrants, &Found::Team(name.clone()))
            }
            Winner::Outsider(_) => Vec::new(),
        };
        let holders: BTreeSet<PlayerId> =
            members.into_iter().flat_map(|id| self.holders_at(id, entry)).copied().collect();
        holders.into_iter().collect()
    }

    /// Each player's entrants now.
    pub fn hands(&self) -> Vec<Vec<EntrantId>> {
        self.hands_at(self.next_entry())
    }

    /// Each player's entrants before any swap or substitute.
    pub fn dealt_hands(&self) -> Vec<Vec<EntrantId>> {
        self.hands_at(EntryNumber(0))
    }

    fn hands_at(&self, entry: EntryNumber) -> Vec<Vec<EntrantId>> {
        let mut hands = vec![Vec::new(); self.setup.players.len()];
        for entrant in (0..self.field.entrants.len()).map(EntrantId) {
            self.holders_at(entrant, entry).iter().for_each(|player| hands[player.0].push(entrant));
        }
        hands
    }
}
