//! Who is winning.

use std::cmp::Reverse;

use super::View;
use crate::draw::{EntrantId, PlayerId};
use crate::money::Amount;
use crate::name::Name;
use crate::pool::BuyIns;
use crate::pool::books::ranked;
use crate::pool::rules::Points;
use crate::words::say;

pub struct Standing<'a> {
    /// From 1. Players who are level share one.
    pub rank: usize,
    pub id: PlayerId,
    pub player: &'a Name,
    pub wins: usize,
    pub still_in: usize,
    pub held: usize,
    /// Prizes less stakes. Payments do not move it.
    pub winnings: Amount,
    pub balance: Amount,
    /// None in a pool without points.
    pub points: Option<Points>,
    /// The latest day's points, and the places that they gained.
    pub today: Points,
    pub gained: i64,
}

impl<'a> View<'a> {
    /// By points where there are any. Otherwise by winnings, or by wins in a pool without money.
    pub fn standings(&self) -> Vec<Standing<'a>> {
        let (pool, books, today) = (self.pool, &self.books, self.today());
        let (mut held, mut still_in) = (vec![0; pool.players().len()], vec![0; pool.players().len()]);
        for entrant in (0..pool.happened.lineup.entrants.len()).map(EntrantId) {
            let racing = usize::from(!pool.happened.lineup.is_out(entrant));
            for player in pool.state().holders(entrant) {
                held[player.0] += 1;
                still_in[player.0] += racing;
            }
        }
        let standing = |(rank, id): (usize, PlayerId)| Standing {
            rank,
            id,
            player: pool.player(id),
            wins: books.wins[id.0],
            still_in: still_in[id.0],
            held: held[id.0],
            winnings: books.winnings[id.0],
            balance: books.balance(id),
            points: books.tally.as_ref().map(|tally| tally.totals[id.0]),
            today: today.map_or(Points::ZERO, |today| today.points[id.0]),
            gained: today.and_then(|today| today.gained.as_ref()).map_or(0, |gained| gained[id.0]),
        };
        if let Some(tally) = &books.tally {
            return ranked(&tally.ranking).map(standing).collect();
        }
        let mut standings: Vec<Standing> = pool.players().map(|id| standing((0, id))).collect();
        standings.sort_by_key(|standing| Reverse((standing.winnings, standing.wins)));
        let has_money = books.has_money;
        let mut rank = 1;
        for level in
            standings.chunk_by_mut(|a, b| a.winnings == b.winnings && (has_money || a.wins == b.wins))
        {
            level.iter_mut().for_each(|standing| standing.rank = rank);
            rank += level.len();
        }
        standings
    }

    /// What a player is ranked by.
    pub fn score(&self, standing: &Standing) -> String {
        if let Some(points) = standing.points {
            self.points(points)
        } else if self.books.has_money {
            self.signed(standing.winnings)
        } else {
            say!(self.language, "standing-wins", wins = standing.wins)
        }
    }

    /// What the pot holds, and who has yet to pay into it.
    pub fn pot_lines(&self) -> Vec<String> {
        let language = self.language;
        let mut lines: Vec<String> = self.as_it_stands().into_iter().chain(self.left_open_line()).collect();
        lines.extend(self.waiting_lines());
        lines.extend(self.predicted().waiting_lines());
        if self.books.unwon.is_positive() {
            lines.push(say!(language, "pot-unwon", amount = self.money(self.books.unwon)));
        }
        lines.extend(self.charity_line());
        lines.extend(self.paid_in_lines());
        lines.extend(self.former_line());
        lines
    }

    /// Once the pool is finished, the settlement says it better.
    pub(super) fn paid_in_lines(&self) -> Vec<String> {
        let (pool, language) = (self.pool, self.language);
        let is_due = pool.rules().buy_in.is_positive() && BuyIns::new(pool.state()).are_charged();
        if !is_due || self.books.is_finished() || pool.setup.players.is_empty() {
            return Vec::new();
        }
        let due = pool.buy_ins_due();
        // Whoever owes nothing overall is not asked for their buy-in.
        let (late, covered): (Vec<PlayerId>, Vec<PlayerId>) =
            (pool.players().filter(|id| due[id.0].is_positive()))
                .partition(|id| self.books.balance(*id).is_negative());
        let named = |players: &[PlayerId]| language.some(players.iter().map(|id| pool.player(*id)));
        let late = match late.len() {
            0 => covered.is_empty().then(|| say!(language, "pot-all-paid-in")),
            count if count == pool.people().count() => Some(say!(language, "pot-none-paid-in")),
            _ => Some(say!(language, "pot-not-paid-in", players = named(&late))),
        };
        let covered = (!covered.is_empty()).then(|| say!(language, "pot-covered", players = named(&covered)));
        late.into_iter().chain(covered).collect()
    }
}
