//! Whose hand an entrant counts for in each event, after swaps, substitutes and reserves.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::OnceLock;

use super::tally::Score;
use crate::draw::{EntrantId, PlayerId};
use crate::name::Name;
use crate::pool::rules::EventId;
use crate::pool::{Pool, Squad};

/// The events in which one entrant is fielded by one player.
#[derive(Clone, Debug)]
pub struct Stint {
    pub player: PlayerId,
    pub entrant: EntrantId,
    pub events: Range<EventId>,
    /// Whose place a reserve took.
    pub replaces: Option<EntrantId>,
}

const ALWAYS: Range<EventId> = EventId(0)..EventId::NEVER;

impl Pool {
    /// Everyone who has ever counted for a player. A reserve is here only once they have stepped in.
    pub fn stints(&self, player: PlayerId) -> Vec<Stint> {
        let always = |entrant: EntrantId| Stint { player, entrant, events: ALWAYS, replaces: None };
        match (self.rules().picks.as_ref().zip(self.squad(player)), &self.draw) {
            (_, None) => Vec::new(),
            (Some((picks, Squad { entrants, .. })), _) => {
                let (starters, reserves) = entrants.split_at(picks.count.min(entrants.len()));
                self.with_reserves(starters.iter().copied().map(always).collect(), reserves)
            }
            (None, Some(draw)) => {
                let mut held = draw.hand(player).to_vec();
                let got = self
                    .field
                    .moves
                    .iter()
                    .filter(|(_, moves)| moves.iter().any(|(_, to)| to.contains(&player)));
                held.extend(got.map(|(entrant, _)| *entrant));
                held.sort_unstable();
                held.dedup();
                held.into_iter().map(always).collect()
            }
        }
    }

    /// In the order that they drop out, each gives way to the first unused reserve who is still in.
    fn with_reserves(&self, mut stints: Vec<Stint>, reserves: &[EntrantId]) -> Vec<Stint> {
        let (mut reserves, mut since) = (reserves.to_vec(), vec![EventId(0); stints.len()]);
        while !reserves.is_empty() {
            let fielded = stints.iter().enumerate().filter(|(_, stint)| stint.events.end == ALWAYS.end);
            let leaving = fielded
                .filter_map(|(at, stint)| Some((self.field.next_absence(stint.entrant, since[at])?, at)));
            let Some((from, at)) = leaving.min() else { break };
            since[at] = EventId(from.0 + 1);
            if let Some(first) = reserves.iter().position(|reserve| !self.field.misses(*reserve, from)) {
                let (player, replaces) = (stints[at].player, Some(stints[at].entrant));
                stints[at].events.end = from;
                stints.push(Stint {
                    player,
                    entrant: reserves.remove(first),
                    events: from..ALWAYS.end,
                    replaces,
                });
                since.push(from);
            }
        }
        stints
    }

    /// Whether a stint takes what its entrant scored.
    pub(super) fn takes(&self, stint: &Stint, score: &Score) -> bool {
        let (holders, event) = (self.holders_for(score), score.event);
        // Picks cannot be swapped, so an entrant is in all the squads that picked it, or in none.
        stint.events.contains(&event)
            && if self.rules().picks.is_some() {
                !holders.is_empty()
            } else {
                holders.contains(&stint.player)
            }
    }

    fn holders_for(&self, score: &Score) -> &[PlayerId] {
        match score.gain {
            Some(gain) => self.holders_at(score.entrant, gain.since),
            None => self.holders_in(score.entrant, score.event),
        }
    }

    /// Who held an entrant for an event, as a reserve too.
    pub fn holders_in(&self, entrant: EntrantId, event: EventId) -> &[PlayerId] {
        self.holders_at(entrant, self.results.get(&event).map_or(self.next_entry(), |result| result.since))
    }
}

/// The same from the entrants' side.
#[derive(Clone, Debug, Default)]
pub(super) struct Holders {
    /// By entrant, in seat order. Empty unless some reserve could step in.
    stints: Vec<Vec<(PlayerId, Range<EventId>)>>,
    /// Each team's entrants, its leader first.
    teams: OnceLock<HashMap<Name, Vec<EntrantId>>>,
}

impl Holders {
    pub fn new(pool: &Pool) -> Self {
        let mut stints = Vec::new();
        if pool.rules().picks.as_ref().is_some_and(|picks| picks.reserves > 0) {
            stints.resize(pool.setup.entrants.len(), Vec::new());
            for stint in pool.draw.iter().flat_map(|draw| &draw.deal.seats).flat_map(|id| pool.stints(*id)) {
                stints[stint.entrant.0].push((stint.player, stint.events));
            }
        }
        Self { stints, teams: OnceLock::new() }
    }

    /// In seat order.
    pub fn of(&self, pool: &Pool, entrant: EntrantId, event: EventId) -> Vec<PlayerId> {
        self.fielding(pool.holders_in(entrant, event), entrant, event)
    }

    pub fn of_score(&self, pool: &Pool, score: &Score) -> Vec<PlayerId> {
        self.fielding(pool.holders_for(score), score.entrant, score.event)
    }

    fn fielding(&self, holders: &[PlayerId], entrant: EntrantId, event: EventId) -> Vec<PlayerId> {
        match self.stints.get(entrant.0).filter(|_| !holders.is_empty()) {
            Some(stints) => stints
                .iter()
                .filter(|(_, events)| events.contains(&event))
                .map(|(player, _)| *player)
                .collect(),
            None => holders.to_vec(),
        }
    }

    pub fn team(&self, pool: &Pool, name: &Name) -> &[EntrantId] {
        self.teams(pool).get(name).map_or(&[], Vec::as_slice)
    }

    /// A leader comes from the ticket alone: the lowest tier, then the lowest number, then the name.
    pub fn teams(&self, pool: &Pool) -> &HashMap<Name, Vec<EntrantId>> {
        self.teams.get_or_init(|| {
            let entrants = &pool.setup.entrants;
            let mut ids: Vec<usize> = (0..entrants.len()).collect();
            ids.sort_by_key(|id| {
                let entrant = &entrants[*id];
                (entrant.tier, entrant.number.is_none(), entrant.number, &entrant.name)
            });
            let mut teams: HashMap<Name, Vec<EntrantId>> = HashMap::new();
            for (team, id) in ids.into_iter().filter_map(|id| Some((entrants[id].team.clone()?, id))) {
                teams.entry(team).or_default().push(EntrantId(id));
            }
            teams
        })
    }
}
