//! Points: from the events' placings to placings of the hands. They know nothing of money.

use std::cmp::Reverse;
use std::sync::OnceLock;

use super::holders::Holders;
use super::placing::{Contender, Placed, Placing, Tied};
use crate::draw::{EntrantId, PlayerId};
use crate::pool::cup::Gain;
use crate::pool::rules::{Day, EventId, Measure, Order, Points, Table, Ties};
use crate::pool::{Pool, Winner};

/// What one entrant got from one event, whoever holds them.
#[derive(Clone, Copy, Debug)]
pub struct Score {
    pub event: EventId,
    pub entrant: EntrantId,
    pub place: usize,
    /// The place is their team's.
    pub with_team: bool,
    /// Before any joker. Zero beyond the scale, where a stage's place still matters for a countback.
    pub points: Points,
    /// Present where the points are for a match or a round, and not for a place.
    pub gain: Option<Gain>,
}

impl Score {
    /// Whether it came with one of these matches. A cup's prizes come with its last one.
    pub fn is_among(&self, pool: &Pool, fixtures: &[usize]) -> bool {
        let last = || {
            pool.cup.fixtures.iter().rposition(|fixture| {
                fixture.entered.is_some_and(|it| {
                    Some(it.since) <= pool.results.get(&self.event).map(|result| result.since)
                })
            })
        };
        self.gain.map_or_else(last, |gain| gain.fixture).is_some_and(|at| fixtures.contains(&at))
    }
}

/// A score in one player's hand.
#[derive(Clone, Copy, Debug)]
pub struct Credit {
    pub score: Score,
    /// With the joker, where it was played.
    pub points: Points,
}

/// Players from best to worst. Those in one group are level.
pub type Ranking = Vec<Vec<PlayerId>>;

#[derive(Clone, Debug)]
pub struct Tally {
    /// By player.
    pub totals: Vec<Points>,
    pub ranking: Ranking,
    /// By event.
    scores: Vec<Vec<Score>>,
    by_entrant: OnceLock<Vec<Vec<Score>>>,
    holders: Holders,
    order: Order,
    ties: Ties,
}

impl Tally {
    pub(super) fn new(pool: &Pool, table: &Table, placings: &[Placing], holders: Holders) -> Self {
        let events = pool.rules().event_ids().zip(placings);
        let mut tally = Self {
            totals: Vec::new(),
            ranking: Vec::new(),
            scores: events.map(|(id, placing)| scores(pool, &holders, id, placing)).collect(),
            by_entrant: OnceLock::new(),
            holders,
            order: table.order,
            ties: table.ties,
        };
        tally.totals = tally.points_in(pool, pool.rules().event_ids());
        tally.ranking = tally.rank(pool, &tally.totals, pool.rules().event_ids());
        tally
    }

    pub fn scores(&self, event: EventId) -> &[Score] {
        &self.scores[event.0]
    }

    /// Each player's points from some events.
    pub fn points_in(&self, pool: &Pool, events: impl Iterator<Item = EventId>) -> Vec<Points> {
        self.points_where(pool, events, |_| true)
    }

    /// Each player's points on one day. A cup has one day in its rules, which stands for its latest.
    pub fn points_on(&self, pool: &Pool, day: &Day) -> Vec<Points> {
        if !pool.rules().matches_event().is_some_and(|id| day.has(id)) {
            return self.points_in(pool, day.events());
        }
        let latest = pool.cup.days().pop().unwrap_or_default();
        self.points_where(pool, day.events(), |score| score.is_among(pool, &latest))
    }

    fn points_where(
        &self,
        pool: &Pool,
        events: impl Iterator<Item = EventId>,
        wanted: impl Fn(&Score) -> bool,
    ) -> Vec<Points> {
        let mut points = vec![Points::ZERO; pool.setup.players.len()];
        let jokers: Vec<Option<EventId>> = pool.players().map(|player| pool.joker(player)).collect();
        for event in events {
            let stage = pool.rules().stage_of(event);
            for score in
                self.scores(event).iter().filter(|score| score.points != Points::ZERO && wanted(score))
            {
                for player in self.holders.of_score(pool, score) {
                    points[player.0] += with_joker(pool, score.points, jokers[player.0], stage);
                }
            }
        }
        points
    }

    /// Every point of one player's, in the order of the events and their places.
    pub fn credits(&self, pool: &Pool, player: PlayerId) -> Vec<Credit> {
        let (joker, mut credits) = (pool.joker(player), Vec::new());
        for stint in pool.stints(player) {
            let scores = self.scores_of(pool, stint.entrant).iter();
            credits.extend(scores.filter(|score| pool.takes(&stint, score)).map(|&score| Credit {
                score,
                points: with_joker(pool, score.points, joker, pool.rules().stage_of(score.event)),
            }));
        }
        credits.sort_by_key(|Credit { score, .. }| {
            (score.event, score.gain.map(|gain| gain.fixture), score.place, score.entrant)
        });
        credits
    }

    /// An entrant's scores that carry points.
    pub fn scores_of(&self, pool: &Pool, entrant: EntrantId) -> &[Score] {
        &self.by_entrant.get_or_init(|| {
            let mut by_entrant = vec![Vec::new(); pool.setup.entrants.len()];
            for score in self.scores.iter().flatten().filter(|score| score.points != Points::ZERO) {
                by_entrant[score.entrant.0].push(*score);
            }
            by_entrant
        })[entrant.0]
    }

    /// Each player's points on one day, and the players by them.
    pub fn day(&self, pool: &Pool, day: &Day) -> (Vec<Points>, Ranking) {
        let points = self.points_on(pool, day);
        let ranking = self.rank(pool, &points, day.events());
        (points, ranking)
    }

    /// The table as it would be without one day, which brought `points`.
    pub fn ranking_without(&self, pool: &Pool, day: &Day, points: &[Points]) -> Ranking {
        let rest: Vec<Points> = self.totals.iter().zip(points).map(|(total, day)| *total - *day).collect();
        self.rank(pool, &rest, pool.rules().event_ids().filter(|event| !day.has(*event)))
    }

    /// A countback looks at the stages among `events`. Level players keep the pool's order.
    fn rank(&self, pool: &Pool, points: &[Points], events: impl Iterator<Item = EventId>) -> Ranking {
        // Each hand's stage places, best first. A hand with one more is ahead of a hand that has run out.
        let mut places: Vec<Vec<Reverse<usize>>> = vec![Vec::new(); points.len()];
        if self.ties == Ties::Countback {
            let stages = events.filter(|event| pool.rules().event(*event).stage);
            let mut finishes: Vec<&Score> =
                stages.flat_map(|stage| self.scores(stage)).filter(|score| !score.with_team).collect();
            finishes.sort_by_key(|score| score.place);
            for score in finishes {
                for player in self.holders.of(pool, score.entrant, score.event) {
                    places[player.0].push(Reverse(score.place));
                }
            }
        }
        let sign = if self.order == Order::Most { 1 } else { -1 };
        let merit = |player: &PlayerId| (points[player.0].0 * sign, &places[player.0]);
        let mut players: Vec<PlayerId> = pool.players().collect();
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

/// The first place that scores and is still to be filled. A scale may be longer than the field.
pub(super) fn open_place(pool: &Pool, holders: &Holders, id: EventId, placing: &Placing) -> Option<usize> {
    let Placing::Ranked { complete: false, .. } = placing else { return None };
    let (filled, of_teams) = (placing.filled(), placing.ranks_teams());
    let field = || match of_teams {
        true => holders
            .teams(pool)
            .keys()
            .filter(|team| !pool.is_struck(&Winner::Team((*team).clone()), id))
            .count(),
        false => {
            (0..pool.setup.entrants.len()).filter(|entrant| can_score(pool, EntrantId(*entrant), id)).count()
        }
    };
    (filled < pool.rules().event(id).scale(of_teams).len() && filled < field()).then_some(filled + 1)
}

fn can_score(pool: &Pool, entrant: EntrantId, event: EventId) -> bool {
    !pool.field.misses(entrant, event) && !pool.is_struck(&Winner::Entrant(entrant), event)
}

/// Those who are tied each take the place's points, and so does each member of a team.
fn scores(pool: &Pool, holders: &Holders, id: EventId, placing: &Placing) -> Vec<Score> {
    let (event, mut scores) = (pool.rules().event(id), Vec::new());
    if event.from == Some(Measure::Matches) {
        return match_scores(pool, holders, id, placing);
    }
    for Tied { place, placed, .. } in placing.groups() {
        for Placed { who, .. } in placed.iter().filter(|placed| !placed.disqualified) {
            let (entrants, with_team) = match who {
                Contender::Listed(Winner::Entrant(entrant)) => (std::slice::from_ref(entrant), false),
                Contender::Listed(Winner::Team(team)) => (holders.team(pool, team), true),
                Contender::Listed(Winner::Outsider(_)) | Contender::Hand(_) => continue,
            };
            let points = event.scale(with_team).get(place - 1).copied();
            if let Some(points) = points.or((event.stage && !with_team).then_some(Points::ZERO)) {
                let scoring = entrants.iter().filter(|entrant| can_score(pool, **entrant, id));
                scores.extend(scoring.map(|&entrant| Score {
                    event: id,
                    entrant,
                    place: *place,
                    with_team,
                    points,
                    gain: None,
                }));
            }
        }
    }
    scores
}

/// They count from the first match on, while the event that carries them is still to be decided.
fn match_scores(pool: &Pool, holders: &Holders, event: EventId, placing: &Placing) -> Vec<Score> {
    let counts = pool.has_hands() && matches!(placing, Placing::Waiting | Placing::Ranked { .. });
    let mut scores = Vec::new();
    for (team, gain, points) in
        pool.rules().matches.iter().filter(|_| counts).flat_map(|rules| pool.cup.gains(rules))
    {
        let (entrants, with_team) = match team {
            _ if pool.is_struck(team, event) => continue,
            Winner::Entrant(entrant) => (std::slice::from_ref(entrant), false),
            Winner::Team(team) => (holders.team(pool, team), true),
            Winner::Outsider(_) => continue,
        };
        let score = |&entrant| Score { event, entrant, place: 0, with_team, points, gain: Some(gain) };
        scores.extend(entrants.iter().map(score));
    }
    scores
}

fn with_joker(pool: &Pool, points: Points, joker: Option<EventId>, stage: Option<EventId>) -> Points {
    if joker.is_none() || joker != stage {
        return points;
    }
    points.times(pool.rules().picks.as_ref().and_then(|picks| picks.joker).unwrap_or(1))
}
