//! Plays many games at once, one in each lane of a vector, with sets of cards and seats as bits.

use fearless_simd::{Simd, prelude::*, u8x64, u32x16};

use super::CASES;
use crate::case::{CARDS, SUITS};

const LANES: usize = 16;
const GROUPS: usize = CASES.div_ceil(LANES);
/// Bits in a rank.
const RANK_BITS: usize = 4;
/// Every round is smaller than the one before, so nine would need 10 + 9 + ... + 2 = 54 cards.
const ROUNDS: usize = 8;

type Lanes = [u32; LANES];

pub struct Tables(Box<[Group; GROUPS]>);

/// A lane with no new game keeps a finished one, whose result is not read.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Group {
    /// For each bit of a rank, highest first, the undealt cards that lack it.
    lacking: [Cards; RANK_BITS],
    /// How many cards may still be dealt: none once a game is over.
    left: Lanes,
    /// How many players are in the game: at least one.
    active: Lanes,
    /// For each round, who dropped out, by their place among that round's players.
    dropped: [Lanes; ROUNDS],
    winners: Lanes,
}

/// A set of cards. The top of the deck is the lowest bit of `next`, and `later` carries on from it.
#[derive(Clone, Copy, Default)]
struct Cards {
    next: Lanes,
    later: Lanes,
}

impl Tables {
    pub fn new() -> Self {
        let finished = Group { active: [1; LANES], ..Group::default() };
        Self(Box::new([finished; GROUPS]))
    }

    #[inline(always)]
    pub fn seat<S: Simd>(&mut self, table: usize, seats: u8, deck: u8x64<S>) {
        let (group, lane) = (&mut self.0[table / LANES], table % LANES);
        for (bit, cards) in group.lacking.iter_mut().rev().enumerate() {
            let lacking = (deck & (1 << bit)).simd_eq(0).to_bitmask();
            cards.next[lane] = lacking as u32;
            cards.later[lane] = (lacking >> u32::BITS) as u32;
        }
        group.left[lane] = CARDS as u32;
        group.active[lane] = seats.into();
    }

    /// Plays the first `tables` games.
    #[inline(always)]
    pub fn play<S: Simd>(&mut self, simd: S, tables: usize) {
        let groups = &mut self.0[..tables.div_ceil(LANES)];
        // A round waits for the one before, so the groups take turns and the processor overlaps them.
        for round in 0..ROUNDS {
            for group in &mut *groups {
                group.play_round(simd, round);
            }
        }
        for group in groups {
            group.find_winners(simd);
        }
    }

    /// The winning seats, as bits. There is always at least one.
    #[inline(always)]
    pub fn winners(&self, table: usize) -> u32 {
        self.0[table / LANES].winners[table % LANES]
    }
}

impl Group {
    /// Nobody drops out of a game that is over. Arithmetic in lanes wraps.
    #[inline(always)]
    fn play_round<S: Simd>(&mut self, simd: S, round: usize) {
        let left = u32x16::load_array(simd, self.left);
        let active = u32x16::load_array(simd, self.active);
        let everyone = low_bits(active);
        // From the highest bit down, cards that lack the bit are lower than any that have it.
        let mut lowest = everyone;
        for cards in &mut self.lacking {
            let lower = lowest & cards.deal(active);
            // Takes `lower` unless it is empty: a subset is the smaller number, but 0 - 1 wraps.
            lowest = (lower - 1).min(lowest - 1) + 1;
        }
        // A lone player counts as a tie of everyone.
        let goes_on = active.simd_le(left) & lowest.simd_ne(everyone);
        let none = u32x16::splat(simd, 0);
        let dropped = goes_on.select(lowest, none);
        self.dropped[round] = dropped.to_array();
        self.left = goes_on.select(left - active, none).to_array();
        self.active = (active - dropped.count_ones()).to_array();
    }

    /// Undoes the rounds: each player who dropped out opens a gap in the row of winners, until the
    /// row is the whole table.
    #[inline(always)]
    fn find_winners<S: Simd>(&mut self, simd: S) {
        let mut winners = low_bits(u32x16::load_array(simd, self.active));
        for &dropped in self.dropped.iter().rev() {
            let mut gaps = u32x16::load_array(simd, dropped);
            // One pass is enough for a standard deck, which makes this branch predictable.
            loop {
                for _ in 0..SUITS {
                    let below = gaps - 1;
                    // Adding the bits from the first gap up to themselves moves them one place up.
                    winners += winners & !(below & !gaps);
                    gaps &= below;
                }
                if gaps.simd_eq(0).all_true() {
                    break;
                }
            }
        }
        self.winners = winners.to_array();
    }
}

impl Cards {
    /// Removes from 1 to 31 cards. They are the lowest bits of the result.
    #[inline(always)]
    fn deal<S: Simd>(&mut self, count: u32x16<S>) -> u32x16<S> {
        let next = u32x16::load_array(count.simd, self.next);
        let later = u32x16::load_array(count.simd, self.later);
        self.next = (next >> count | later << (u32::BITS - count)).to_array();
        self.later = (later >> count).to_array();
        next
    }
}

#[inline(always)]
fn low_bits<S: Simd>(count: u32x16<S>) -> u32x16<S> {
    (u32x16::splat(count.simd, 1) << count) - 1
}
