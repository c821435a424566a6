//! A squad in the making, which may be short, or break any rule.

use std::collections::HashSet;

use serde::Serialize;

use super::Seat;
use super::list::PickList;
use crate::draw::{EntrantId, Price};
use crate::games::squads;
use crate::games::squads::SquadError;
use crate::limits;
use crate::name::Name;
use crate::pool::rules::EventId;
use crate::web::forms::data::FormData;
use crate::words::{Language, say, sentence};

#[derive(Clone, Default, PartialEq, Eq)]
pub struct PickedEntrant {
    /// In the list's order, since theirs does not count.
    pub picks: Vec<EntrantId>,
    pub reserves: Vec<EntrantId>,
    pub joker: Option<String>,
    /// How many were sent that the list no longer has.
    pub lost: usize,
}

/// A choice as the script has it.
#[derive(Serialize)]
pub struct Keys<'a> {
    picks: Vec<&'a str>,
    reserves: Vec<&'a str>,
    joker: String,
}

impl PickedEntrant {
    pub fn sent(typed: &FormData, list: &PickList) -> Self {
        let mut lost = 0;
        let mut read = |name: &str| -> Vec<EntrantId> {
            let keys: Vec<String> = typed.all(name).into_iter().filter(|key| !key.is_empty()).collect();
            let found: Vec<EntrantId> = keys.iter().filter_map(|key| list.find(key)).collect();
            lost += keys.len() - found.len();
            found
        };
        let (mut picks, mut reserves) = (read("pick"), read("reserve"));
        picks.sort_unstable();
        picks.dedup();
        // No page has this many menus, and what is left is still too many.
        reserves.truncate(2 * limits::PICKS + 1);
        Self { picks, reserves, joker: typed.given("joker").map(str::to_owned), lost }
    }

    pub fn saved(seat: &Seat) -> Option<Self> {
        let squad = squads::squad(seat.pool.state(), seat.id)?;
        let (picks, reserves) = squad.entrants.split_at(seat.picks.count.min(squad.entrants.len()));
        let mut picks = picks.to_vec();
        picks.sort_unstable();
        let joker = squad.joker.as_ref().map(ToString::to_string);
        Some(Self { picks, reserves: reserves.to_vec(), joker, lost: 0 })
    }

    pub fn everyone(&self) -> impl Iterator<Item = &EntrantId> {
        self.picks.iter().chain(&self.reserves)
    }

    pub fn keys<'a>(&self, list: &'a PickList) -> Keys<'a> {
        let keys = |ids: &[EntrantId]| ids.iter().map(|id| list.key(id)).collect();
        Keys {
            picks: keys(&self.picks),
            reserves: keys(&self.reserves),
            joker: self.joker.clone().unwrap_or_default(),
        }
    }

    pub fn cost(&self, seat: &Seat) -> Price {
        let once: HashSet<&EntrantId> = self.everyone().collect();
        once.into_iter().filter_map(|id| seat.pool.setup.entrants[id.0].price).sum()
    }

    /// Every limit that it breaks. The pool has the last word, but it stops at a wrong count, and
    /// would take a tick too many for a reserve.
    pub fn faults(&self, seat: &Seat) -> Vec<SquadError> {
        let (rules, mut faults) = (seat.picks, Vec::new());
        let (given, count) = (self.picks.len(), rules.count);
        if given < count && self.reserves.is_empty() {
            faults.push(SquadError::TooFewPicks { given, count });
        } else if given != count && rules.reserves > 0 {
            faults.push(SquadError::ScorersNotCount { given, count });
        } else if given != count || self.reserves.len() > rules.reserves {
            let given = given + self.reserves.len();
            faults.push(SquadError::TooManyPicks { given, count, reserves: rules.reserves });
        }
        let everyone: Vec<EntrantId> = self.everyone().copied().collect();
        faults.extend(rules.member_faults(&seat.pool.setup, &everyone, Some(given)));
        faults
    }

    /// The stage that the joker names, exactly.
    pub fn stage(&self, seat: &Seat) -> Option<EventId> {
        let id = seat.pool.event_labelled(&Name::parse(self.joker.as_ref()?).ok()?)?;
        (seat.picks.joker.is_some() && seat.pool.rules().event(id).stage).then_some(id)
    }

    /// In words: whatever stands between it and being saved.
    pub fn problems(&self, seat: &Seat, language: Language) -> Vec<String> {
        let lost = (self.lost > 0).then(|| say!(language, "pick-lost", count = self.lost));
        let joker = self.has_lost_joker(seat).then(|| say!(language, "pick-joker-lost"));
        let faults = self.faults(seat).into_iter().map(|fault| sentence(&language.explain(&fault)) + ".");
        lost.into_iter().chain(faults).chain(joker).collect()
    }

    pub fn is_sound(&self, seat: &Seat) -> bool {
        self.lost == 0 && !self.has_lost_joker(seat) && self.faults(seat).is_empty()
    }

    fn has_lost_joker(&self, seat: &Seat) -> bool {
        self.joker.is_some() && self.stage(seat).is_none()
    }
}
