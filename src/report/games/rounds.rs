//! A round's own table, and the season's as it stood after it.

use serde::Serialize;

use crate::draw::PlayerId;
use crate::name::Name;
use crate::pool::books::{Tally, ranked};
use crate::pool::cup::RoundId;
use crate::pool::rules::{Day, Points};
use crate::report::SlotReports;
use crate::report::View;

#[derive(Clone, Serialize)]
pub struct RoundRow {
    /// From 1. Players who are level share one.
    pub rank: usize,
    #[serde(skip)]
    pub seat: PlayerId,
    pub player: Name,
    pub points: Points,
    /// The points, and the places, that it has over the table with which it is compared.
    pub added: Points,
    pub gained: i64,
}

/// Each seat's points, and the seats from best to worst in groups that are level.
type RoundTable<'a> = (&'a [Points], &'a Vec<Vec<PlayerId>>);

/// Nobody gains or loses a place against a table in which all were level.
pub(super) fn compared(
    view: &View,
    (points, ranking): RoundTable,
    (earlier, order): RoundTable,
) -> Vec<RoundRow> {
    let mut ranks = vec![0; earlier.len()];
    ranked(order).for_each(|(rank, seat)| ranks[seat.0] = rank as i64);
    let row = |(rank, seat): (usize, PlayerId)| RoundRow {
        rank,
        seat,
        player: view.pool.player(seat).clone(),
        points: points[seat.0],
        added: points[seat.0] - earlier[seat.0],
        gained: if order.len() > 1 { ranks[seat.0] - rank as i64 } else { 0 },
    };
    ranked(ranking).map(row).collect()
}

/// The rounds in which players predict, and their tables.
#[derive(Clone, Copy)]
pub struct Rounds<'v, 'a> {
    view: &'v View<'a>,
}

impl<'v, 'a> Rounds<'v, 'a> {
    pub fn of(view: &'v View<'a>) -> Self {
        Self { view }
    }

    /// The round that is being played, or else the one that scored last, or else the first.
    pub fn current(self) -> Option<RoundId> {
        let latest = self.view.latest_day().and_then(|day| day.round);
        let awaited =
            SlotReports::of(self.view).all().find(|slot| slot.timed.round >= latest && slot.awaits_result());
        awaited.and_then(|slot| slot.timed.round).or(latest).or(self.view.pool.agenda().round_ids().next())
    }

    /// Counted from 1, as an address has it.
    pub fn numbered(self, number: usize) -> Option<RoundId> {
        self.view.pool.agenda().round_ids().nth(number.checked_sub(1)?)
    }

    /// A round, or with none the questions.
    pub fn day_of(self, round: Option<RoundId>) -> Day {
        let questions = || self.view.pool.state().days().find(|day| day.questions().next().is_some());
        round.map(Day::of_round).or_else(questions).unwrap_or_default()
    }

    /// The rounds in which anything has closed, and then `None` if any question has.
    pub fn begun(self) -> &'v [Option<RoundId>] {
        self.view.begun.get_or_init(|| {
            let closed = SlotReports::of(self.view).all().filter(|slot| slot.is_closed());
            let mut rounds: Vec<Option<RoundId>> = closed.map(|slot| slot.timed.round).collect();
            rounds.dedup();
            rounds
        })
    }

    pub fn has_scored_on(self, day: &Day) -> bool {
        self.view.books.tally.iter().any(|tally| tally.has_asked(self.view.pool.state(), day))
    }

    /// The players by their points on one day. Those who are level are in the season's order.
    pub fn day_table(self, day: &Day) -> Vec<RoundRow> {
        let Some(tally) = &self.view.books.tally else { return Vec::new() };
        let (points, mut ranking) = tally.day(self.view.pool.state(), day);
        let mut overall = vec![0; points.len()];
        ranked(&tally.ranking).for_each(|(rank, seat)| overall[seat.0] = rank);
        ranking.iter_mut().for_each(|level| level.sort_by_key(|seat| overall[seat.0]));
        compared(self.view, (&points, &ranking), (&points, &ranking))
    }

    /// By the rounds up to this one, without any questions, against the table before it.
    pub fn season_after(self, round: RoundId) -> Vec<RoundRow> {
        let (state, Some(tally)) = (self.view.pool.state(), &self.view.books.tally) else {
            return Vec::new();
        };
        let after = |tally: &Tally, rounds: usize| {
            let days: Vec<Day> = state.agenda.round_ids().take(rounds).map(Day::of_round).collect();
            (tally.points_in(state, days.iter().flat_map(Day::parts)), tally.ranking_after(state, &days))
        };
        let (before, now) = (after(tally, round.0), after(tally, round.0 + 1));
        compared(self.view, (&now.0, &now.1), (&before.0, &before.1))
    }

    /// Nobody until the round is over.
    pub fn winners(self, round: RoundId) -> Vec<&'a Name> {
        let (state, day) = (self.view.pool.state(), Day::of_round(round));
        let winners = self.view.books.tally.iter().flat_map(|tally| tally.winners(state, &day));
        winners.filter(|_| self.view.game().shows_points()).map(|seat| self.view.pool.player(seat)).collect()
    }
}
