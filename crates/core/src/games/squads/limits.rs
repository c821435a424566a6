//! The limits that a squad must keep, and that a list must allow.

use std::collections::HashMap;

use serde::Serialize;

use super::{Picks, Squad};
use crate::draw::{Entrant, EntrantId, Price, Tier};
use crate::games::GameState;
use crate::name::Name;
use crate::pool::Setup;

/// A limit that a squad, or the list itself, does not keep.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "problem", rename_all = "kebab-case")]
pub enum SquadError {
    TooFewPicks { given: usize, count: usize },
    TooManyPicks { given: usize, count: usize, reserves: usize },
    ScorersNotCount { given: usize, count: usize },
    PickedTwice { entrant: String },
    NotPickable { entrant: String },
    TooManyOfTeam { team: Name, entrants: Vec<String>, most: usize },
    WrongNumberOfTier { tier: u32, given: usize, wanted: usize, entrants: Vec<String> },
    OverBudget { cost: String, budget: String },
    NoJokers,
    JokerNotStage { event: Name },
    ListTooShort { entrants: usize, count: usize },
    ListWithoutTeams,
    TeamsTooFew { most: usize, count: usize },
    TierTooSmall { tier: u32, entrants: usize, wanted: usize },
    ListWithoutPrices,
    EntrantsWithoutPrice { entrants: Vec<String> },
    BudgetTooSmall { cost: String, budget: String },
}

impl Picks {
    /// Refuses a list from which nobody could pick a squad.
    pub(super) fn check_list(&self, list: &[&Entrant]) -> Result<(), SquadError> {
        if list.len() < self.count {
            return Err(SquadError::ListTooShort { entrants: list.len(), count: self.count });
        }
        if let Some(most) = self.per_team {
            let teams = by_team(list.iter().copied());
            if teams.is_empty() {
                return Err(SquadError::ListWithoutTeams);
            }
            if list.len() - teams.values().map(|team| team.len().saturating_sub(most)).sum::<usize>()
                < self.count
            {
                return Err(SquadError::TeamsTooFew { most, count: self.count });
            }
        }
        for (tier, &wanted) in (1..).zip(&self.per_tier) {
            let entrants = list.iter().filter(|entrant| entrant.tier == Tier(tier)).count();
            if entrants < wanted {
                return Err(SquadError::TierTooSmall { tier, entrants, wanted });
            }
        }
        let Some(budget) = self.budget else { return Ok(()) };
        let mut prices: Vec<Price> = list.iter().filter_map(|entrant| entrant.price).collect();
        if prices.is_empty() {
            return Err(SquadError::ListWithoutPrices);
        }
        if prices.len() < list.len() {
            let unpriced = list.iter().filter(|entrant| entrant.price.is_none()).take(10);
            return Err(SquadError::EntrantsWithoutPrice {
                entrants: unpriced.map(ToString::to_string).collect(),
            });
        }
        prices.sort_unstable();
        let cost: Price = prices.into_iter().take(self.count).sum();
        if cost > budget {
            return Err(SquadError::BudgetTooSmall { cost: cost.to_string(), budget: budget.to_string() });
        }
        Ok(())
    }

    /// Every limit that a squad breaks.
    pub(super) fn squad_faults(&self, state: GameState, squad: &Squad) -> Vec<SquadError> {
        let &Self { count, reserves, .. } = self;
        let given = squad.entrants.len();
        if given > count + reserves {
            return vec![SquadError::TooManyPicks { given, count, reserves }];
        }
        let mut faults = Vec::from_iter((given < count).then_some(SquadError::TooFewPicks { given, count }));
        faults.extend(self.member_faults(state.setup, &squad.entrants, (given >= count).then_some(count)));
        faults.extend(squad.joker.as_ref().and_then(|label| match state.event_ids.get(label) {
            _ if self.joker.is_none() => Some(SquadError::NoJokers),
            Some(id) if state.rules().event(*id).stage => None,
            _ => Some(SquadError::JokerNotStage { event: label.clone() }),
        }));
        faults
    }

    /// The limits on who is in a squad, whatever its size. Tiers are counted among the first `scorers`.
    pub fn member_faults(&self, setup: &Setup, ids: &[EntrantId], scorers: Option<usize>) -> Vec<SquadError> {
        let (list, mut faults) = (&setup.entrants, Vec::new());
        let picked = || ids.iter().map(|id| &list[id.0]);
        for (at, (id, entrant)) in ids.iter().zip(picked()).enumerate() {
            if ids[..at].contains(id) {
                faults.push(SquadError::PickedTwice { entrant: entrant.to_string() });
            } else if !setup.is_in_play(entrant) {
                faults.push(SquadError::NotPickable { entrant: entrant.to_string() });
            }
        }
        let once =
            || picked().enumerate().filter(|(at, _)| !ids[..*at].contains(&ids[*at])).map(|(_, one)| one);
        let named = |entrants: &[&Entrant]| entrants.iter().map(ToString::to_string).collect();
        if let Some(most) = self.per_team {
            let mut over: Vec<_> =
                by_team(once()).into_iter().filter(|(_, team)| team.len() > most).collect();
            over.sort_by_key(|(team, _)| *team);
            faults.extend(over.iter().map(|(team, members)| SquadError::TooManyOfTeam {
                team: (*team).clone(),
                entrants: named(members),
                most,
            }));
        }
        for (tier, &wanted) in (1..).zip(&self.per_tier).filter(|_| scorers.is_some()) {
            let members: Vec<&Entrant> = picked()
                .take(scorers.unwrap_or_default())
                .filter(|entrant| entrant.tier == Tier(tier))
                .collect();
            if members.len() != wanted {
                faults.push(SquadError::WrongNumberOfTier {
                    tier,
                    given: members.len(),
                    wanted,
                    entrants: named(&members),
                });
            }
        }
        if let Some((cost, budget)) = self
            .budget
            .map(|budget| (once().filter_map(|entrant| entrant.price).sum::<Price>(), budget))
            .filter(|(cost, budget)| cost > budget)
        {
            faults.push(SquadError::OverBudget { cost: cost.to_string(), budget: budget.to_string() });
        }
        faults
    }
}

fn by_team<'a>(entrants: impl Iterator<Item = &'a Entrant>) -> HashMap<&'a Name, Vec<&'a Entrant>> {
    let mut teams: HashMap<&Name, Vec<&Entrant>> = HashMap::new();
    for (team, entrant) in entrants.filter_map(|entrant| Some((entrant.team.as_ref()?, entrant))) {
        teams.entry(team).or_default().push(entrant);
    }
    teams
}
