//! Plays the endings, half on each of two threads, and adds up who comes first in them.

use std::ops::Range;

use fearless_simd::{Level, dispatch};

use crate::contenders::Contenders;
use crate::lanes::{Block, Gains, Lane, find};
use crate::{Knockout, OpenSide, SAMPLES};

/// The weight of the endings that each contender wins, for one of its players.
pub struct Wins {
    /// For each lane, and last for all the endings: the total, and then that in which each side of each ready
    /// match wins.
    weights: Vec<f64>,
    stride: usize,
}

struct Run<'a, T> {
    knockout: &'a Knockout,
    contenders: &'a Contenders,
    gains: &'a Gains<T>,
    ready: Vec<usize>,
    /// By match, in the ending that is being played: the side that wins, its team, and that result.
    sides: Vec<usize>,
    teams: Vec<usize>,
    results: Vec<usize>,
    leaders: Vec<usize>,
    wins: Wins,
}

impl Wins {
    pub fn over(knockout: &Knockout, contenders: &Contenders) -> Self {
        match contenders.ceiling() {
            most if most <= i16::MAX.into() => Self::in_lanes::<i16>(knockout, contenders),
            most if most <= i32::MAX.into() => Self::in_lanes::<i32>(knockout, contenders),
            _ => Self::in_lanes::<i64>(knockout, contenders),
        }
    }

    fn in_lanes<T: Lane>(knockout: &Knockout, contenders: &Contenders) -> Self {
        let gains = Gains::<T>::new(contenders);
        let count = if knockout.is_counted() { 1 << knockout.matches.len() } else { SAMPLES };
        let play = |endings: Range<usize>| {
            let mut run = Run::new(knockout, contenders, &gains);
            dispatch!(Level::new(), _simd => run.play(endings));
            run.wins
        };
        let (mut wins, rest) = std::thread::scope(|scope| {
            let rest = scope.spawn(|| play(count / 2..count));
            (play(0..count / 2), rest.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        });
        wins.weights.iter_mut().zip(rest.weights).for_each(|(sum, weight)| *sum += weight);
        wins
    }

    /// A lane's chance, and the same after each way that a ready match can go.
    pub fn of(&self, lane: usize) -> (f64, Vec<[f64; 2]>) {
        let (own, all) =
            (&self.weights[lane * self.stride..], &self.weights[self.weights.len() - self.stride..]);
        let share = |at: usize| if all[at] > 0.0 { own[at] / all[at] } else { 0.0 };
        (share(0), (1..self.stride).step_by(2).map(|at| [share(at), share(at + 1)]).collect())
    }
}

impl<'a, T: Lane> Run<'a, T> {
    fn new(knockout: &'a Knockout, contenders: &'a Contenders, gains: &'a Gains<T>) -> Self {
        let ready: Vec<usize> = knockout.ready().map(|(at, _)| at).collect();
        let (stride, by_match) = (1 + 2 * ready.len(), vec![0; knockout.matches.len()]);
        Self {
            knockout,
            contenders,
            gains,
            ready,
            sides: by_match.clone(),
            teams: by_match.clone(),
            results: by_match,
            leaders: Vec::new(),
            wins: Wins { weights: vec![0.0; (contenders.all.len() + 1) * stride], stride },
        }
    }

    #[inline(always)]
    fn play(&mut self, endings: Range<usize>) {
        if self.knockout.is_counted() { self.count(endings) } else { self.sample(endings) }
    }

    /// An ending's number has a bit for each match, with the last match lowest. So the next ending starts with
    /// the same results, whose sums are kept.
    #[inline(always)]
    fn count(&mut self, endings: Range<usize>) {
        let (matches, first) = (self.sides.len(), endings.start);
        let (mut sums, mut weights) = (vec![self.gains.start.clone(); matches + 1], vec![1.0; matches + 1]);
        let mut best = self.gains.add(&self.gains.start, &[], &mut sums[0]);
        for ending in endings {
            let kept = if ending == first { 0 } else { matches - 1 - ending.trailing_zeros() as usize };
            for at in kept..matches {
                let ([one, other], side) = (self.teams_in(at), (ending >> (matches - 1 - at)) & 1);
                let [winner, loser] = if side == 0 { [one, other] } else { [other, one] };
                self.settle(at, side, winner);
                weights[at + 1] = weights[at] * self.knockout.beats(winner, loser);
                let (before, after) = sums.split_at_mut(at + 1);
                best = self.gains.add(&before[at], &self.results[at..=at], &mut after[0]);
            }
            self.award(&sums[matches], best, weights[matches]);
        }
    }

    #[inline(always)]
    fn sample(&mut self, endings: Range<usize>) {
        let (mut random, mut totals) =
            (fastrand::Rng::with_seed(endings.start as u64), self.gains.start.clone());
        for _ in endings {
            for at in 0..self.sides.len() {
                let teams = self.teams_in(at);
                let [one, other] = teams.map(|team| self.knockout.strengths[team]);
                let side = usize::from(random.f64() * (one + other) >= one);
                self.settle(at, side, teams[side]);
            }
            let best = self.gains.add(&self.gains.start, &self.results, &mut totals);
            self.award(&totals, best, 1.0);
        }
    }

    #[inline(always)]
    fn teams_in(&self, at: usize) -> [usize; 2] {
        self.knockout.matches[at].sides.map(|side| match side {
            OpenSide::Team(team) => team,
            OpenSide::WinnerOf(earlier) => self.teams[earlier],
        })
    }

    #[inline(always)]
    fn settle(&mut self, at: usize, side: usize, winner: usize) {
        (self.sides[at], self.teams[at]) = (side, winner);
        self.results[at] = self.contenders.results[at][winner].unwrap_or_default();
    }

    #[inline(always)]
    fn award(&mut self, totals: &[Block<T>], best: T, weight: f64) {
        find(totals, best, &mut self.leaders);
        let all = &self.contenders.all;
        let part = weight / f64::from(self.leaders.iter().map(|lane| all[*lane].players).sum::<u32>());
        for (lane, weight) in self.leaders.iter().map(|lane| (*lane, part)).chain([(all.len(), weight)]) {
            let own = &mut self.wins.weights[lane * self.wins.stride..][..self.wins.stride];
            own[0] += weight;
            for (sides, at) in own[1..].chunks_exact_mut(2).zip(&self.ready) {
                sides[self.sides[*at]] += weight;
            }
        }
    }
}
