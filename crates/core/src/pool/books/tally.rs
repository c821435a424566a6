//! The table: every seat's credits, added up and ranked. It knows nothing of money, or of any one game.

use std::cmp::Reverse;

use super::placing::{Contender, Placed, Placing, Tied};
use crate::draw::PlayerId;
use crate::games::hands::{Holders, Scores};
use crate::games::{Credit, GameState, Scorecard};
use crate::pool::rules::{Day, EventId, Order, Points, TableRules, Ties};

/// Players from best to worst. Those in one group are level.
pub type Ranking = Vec<Vec<PlayerId>>;

#[derive(Clone, Debug)]
pub struct Tally {
    /// By player.
    pub totals: Vec<Points>,
    pub ranking: Ranking,
    pub scores: Scores,
    holders: Holders,
    order: Order,
    ties: Ties,
}

impl Tally {
    pub(super) fn new(state: GameState, table: &TableRules, placings: &[Placing], holders: Holders) -> Self {
        let mut tally = Self {
            totals: Vec::new(),
            ranking: Vec::new(),
            scores: Scores::new(state, &holders, placings),
            holders,
            order: table.order,
            ties: table.ties,
        };
        tally.totals = tally.points_in(state, state.rules().event_ids());
        tally.ranking = tally.rank(state, &tally.totals, state.rules().event_ids());
        tally
    }

    fn card<'a>(&'a self, state: GameState<'a>) -> Scorecard<'a> {
        Scorecard { state, scores: &self.scores, holders: &self.holders }
    }

    /// Every point of one player's, in the order of the events.
    pub fn credits(&self, state: GameState, player: PlayerId) -> Vec<Credit> {
        state.rules().game().play().credits_of(self.card(state), player)
    }

    pub(super) fn finishes(&self, state: GameState, event: EventId, places: usize) -> Vec<(PlayerId, usize)> {
        state.rules().game().play().finishes(self.card(state), event, places)
    }

    /// Each player's points from some events.
    pub fn points_in(&self, state: GameState, events: impl Iterator<Item = EventId>) -> Vec<Points> {
        self.points_where(state, events, |_| true)
    }

    /// Each player's points on one day. A cup has one day in its rules, which stands for its latest.
    pub fn points_on(&self, state: GameState, day: &Day) -> Vec<Points> {
        if !state.rules().matches_event().is_some_and(|id| day.has(id)) {
            return self.points_in(state, day.events());
        }
        let latest = state.happened.cup.days().pop().unwrap_or_default();
        self.points_where(state, day.events(), |credit| credit.fixture.is_some_and(|at| latest.contains(&at)))
    }

    fn points_where(
        &self,
        state: GameState,
        events: impl Iterator<Item = EventId>,
        wanted: impl Fn(&Credit) -> bool,
    ) -> Vec<Points> {
        let mut points = vec![Points::ZERO; state.setup.players.len()];
        for event in events {
            state.rules().game().play().credits_in(self.card(state), event, &mut |credit| {
                if wanted(&credit) {
                    points[credit.seat.0] += credit.points;
                }
            });
        }
        points
    }

    /// Each player's points on one day, and the players by them.
    pub fn day(&self, state: GameState, day: &Day) -> (Vec<Points>, Ranking) {
        let points = self.points_on(state, day);
        let ranking = self.rank(state, &points, day.events());
        (points, ranking)
    }

    /// The table as it would be without one day, which brought `points`.
    pub fn ranking_without(&self, state: GameState, day: &Day, points: &[Points]) -> Ranking {
        let rest: Vec<Points> = self.totals.iter().zip(points).map(|(total, day)| *total - *day).collect();
        self.rank(state, &rest, state.rules().event_ids().filter(|event| !day.has(*event)))
    }

    /// A countback looks at the stages among `events`. Level players keep the pool's order.
    fn rank(&self, state: GameState, points: &[Points], events: impl Iterator<Item = EventId>) -> Ranking {
        // Each seat's stage places, best first. A seat with one more is ahead of one that has run out.
        let mut places: Vec<Vec<Reverse<usize>>> = vec![Vec::new(); points.len()];
        if self.ties == Ties::Countback {
            let stages = events.filter(|event| state.rules().event(*event).stage);
            for (player, place) in stages.flat_map(|stage| self.finishes(state, stage, usize::MAX)) {
                places[player.0].push(Reverse(place));
            }
            places.iter_mut().for_each(|own| own.sort_unstable_by_key(|place| place.0));
        }
        let sign = if self.order == Order::Most { 1 } else { -1 };
        let merit = |player: &PlayerId| (points[player.0].0 * sign, &places[player.0]);
        let mut players: Vec<PlayerId> = state.seats().collect();
        players.sort_by(|one, other| merit(other).cmp(&merit(one)));
        players.chunk_by(|one, next| merit(one) == merit(next)).map(<[PlayerId]>::to_vec).collect()
    }
}

/// Each player with their rank, from 1. Players who are level share one.
pub fn ranked(ranking: &Ranking) -> impl Iterator<Item = (usize, PlayerId)> {
    places(ranking).flat_map(|(place, level)| level.iter().map(move |player| (place, *player)))
}

fn places(ranking: &Ranking) -> impl Iterator<Item = (usize, &Vec<PlayerId>)> {
    ranking.iter().scan(1, |next, level| Some((std::mem::replace(next, *next + level.len()), level)))
}

/// The hands that reach one of the first `paid` places.
pub(super) fn placing(ranking: &Ranking, paid: usize) -> Placing {
    let hand = |player: &PlayerId| Placed { who: Contender::Hand(*player), disqualified: false };
    let groups = places(ranking).take_while(|(place, _)| *place <= paid).map(|(place, level)| Tied {
        place,
        placed: level.iter().map(hand).collect(),
        struck: Vec::new(),
    });
    Placing::Ranked { groups: groups.collect(), complete: true }
}
