//! The entrants since the deal: what they are called now, and who is still in.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::ops::Range;
use std::sync::Arc;

use super::Winner;
use super::names::Meanings;
use super::rules::EventId;
use crate::draw::{Entrant, EntrantId};
use crate::name::Name;

#[derive(Clone, Debug, Default)]
pub struct Lineup {
    /// The list, with substitutes and new names in place.
    pub entrants: Arc<Vec<Entrant>>,
    pub(crate) former_names: Vec<(EntrantId, Name)>,
    /// Those who gave their places to substitutes.
    pub(super) replaced: Vec<(EntrantId, Entrant)>,
    /// Who had a place when it got a result, where a substitute has it now.
    pub(super) predecessors: HashMap<(EntrantId, EventId), Entrant>,
    pub(super) out: BTreeSet<EntrantId>,
    /// Out by the matches or the leaderboard, with no word from the organiser.
    pub(crate) knocked_out: BTreeSet<EntrantId>,
    /// Those of them who miss every event.
    pub(crate) non_starters: BTreeSet<EntrantId>,
    pub(crate) meanings: Meanings,
    /// The events that each entrant misses, in order. A substitute ends an absence.
    pub(super) absences: HashMap<EntrantId, Vec<Range<EventId>>>,
    /// With no event, from all of them.
    pub(super) disqualified: HashSet<(Winner, Option<EventId>)>,
}

impl Lineup {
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

    pub(crate) fn next_absence(&self, entrant: EntrantId, since: EventId) -> Option<EventId> {
        self.absences(entrant).iter().map(|absence| absence.start).find(|start| *start >= since)
    }

    fn absences(&self, entrant: EntrantId) -> &[Range<EventId>] {
        const THROUGHOUT: Range<EventId> = EventId(0)..EventId::NEVER;
        if self.non_starters.contains(&entrant) {
            return &[THROUGHOUT];
        }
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
