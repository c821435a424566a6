//! From a placing to those who take its paid places, once holders and tiebreaks are taken in.

use std::collections::BTreeMap;

use super::placing::{Contender, Placed, Tied};
use super::{Contest, Scored, Tiebreak};
use crate::cards::Series;
use crate::draw::{EntrantId, PlayerId};
use crate::games::GameState;
use crate::games::hands::Holders;
use crate::money::Amount;
use crate::pool::Winner;
use crate::pool::rules::{EventId, NobodyHolds, TeamWins, Tie};

pub(super) struct Finisher {
    pub who: Contender,
    pub disqualified: bool,
    /// The holders of each entrant that takes a part: one entrant, or a team's if its prize is split.
    pub holders: Vec<Vec<PlayerId>>,
    /// In the deck, or among the seats. It decides who gets an odd cent.
    position: usize,
}

impl Finisher {
    pub fn shares(&self, prize: Amount) -> Vec<(PlayerId, Amount)> {
        let mut shares: BTreeMap<PlayerId, Amount> = BTreeMap::new();
        for (holders, part) in self.holders.iter().zip(prize.split(self.holders.len())) {
            for (player, amount) in holders.iter().zip(part.split(holders.len())) {
                *shares.entry(*player).or_default() += amount;
            }
        }
        shares.into_iter().collect()
    }

    fn winner(&self) -> Option<Winner> {
        self.who.listed().cloned()
    }
}

impl Contender {
    pub fn listed(&self) -> Option<&Winner> {
        if let Self::Listed(winner) = self { Some(winner) } else { None }
    }
}

/// The groups that reach one of `places`. `scored` is told who was passed over, and of any tiebreak.
pub(super) fn paid_groups(
    state: GameState,
    holders: &Holders,
    ranked: &[Tied],
    places: usize,
    scored: &mut Scored,
) -> Vec<Vec<Finisher>> {
    let (when, event) =
        (state.rules().when, if let Contest::Event(id) = scored.contest { Some(id) } else { None });
    let (mut groups, mut filled) = (Vec::new(), 0);
    for tied in ranked {
        if filled >= places {
            break;
        }
        let mut group: Vec<Finisher> =
            tied.placed.iter().map(|placed| finisher(state, holders, event, placed)).collect();
        let unheld = group.extract_if(.., |finisher| {
            !finisher.disqualified
                && finisher.holders.is_empty()
                && when.nobody_holds == NobodyHolds::NextPlaced
        });
        scored
            .passed_over
            .extend(tied.struck.iter().cloned().chain(unheld.filter_map(|unheld| unheld.winner())));
        group.sort_by_key(|finisher| finisher.position);
        while let Some(event) =
            event.filter(|_| when.tie == Tie::DropOut && group.len() > 1 && filled < places)
        {
            filled += 1;
            let seed = state.draw.map(|draw| draw.deal.seed.hex()).unwrap_or_default();
            let seed = format!("{seed}/{}/{filled}", event.0 + 1);
            let seats = group.iter().filter_map(Finisher::winner).collect();
            let won = group.remove(Series::until_one(&seed, group.len()).winners()[0]);
            scored.tiebreaks.extend(won.winner().map(|winner| Tiebreak {
                place: filled,
                seed,
                seats,
                winner,
            }));
            groups.push(vec![won]);
        }
        if !group.is_empty() && filled < places {
            filled += group.len();
            groups.push(group);
        }
    }
    groups
}

fn finisher(state: GameState, holders: &Holders, event: Option<EventId>, placed: &Placed) -> Finisher {
    let (Placed { who, disqualified }, draw) = (placed.clone(), state.draw);
    let mut entrants = match &who {
        Contender::Hand(player) => {
            let position = draw.map_or(player.0, |draw| draw.seat_position(*player));
            return Finisher { holders: vec![vec![*player]], who, disqualified, position };
        }
        Contender::Listed(Winner::Entrant(id)) => vec![*id],
        Contender::Listed(Winner::Team(name)) if state.rules().when.team_wins == TeamWins::Leader => {
            holders.team(state, name).iter().copied().take(1).collect()
        }
        Contender::Listed(Winner::Team(name)) => holders.team(state, name).to_vec(),
        Contender::Listed(Winner::Outsider(_)) => Vec::new(),
    };
    let position = |id: &EntrantId| draw.map_or(usize::MAX, |draw| draw.deck_position(*id));
    entrants.sort_by_key(position);
    let held = entrants.iter().filter_map(|id| Some(holders.of(state, *id, event?)));
    Finisher {
        holders: held.filter(|holders| !holders.is_empty() && !disqualified).collect(),
        position: entrants.first().map_or(usize::MAX, position),
        who,
        disqualified,
    }
}
