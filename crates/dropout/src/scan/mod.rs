//! The fast path: answers the ordinary cases in a window of input together, with vector
//! instructions and almost no branch that depends on the data.
//!
//! Four stages take 16 KiB at a time. `index` packs each token into a byte. This file steps from count to
//! count and checks each deck. `tables` plays 16 games at once, and `winners` copies out their names.
//!
//! It reports no errors. It stops before any case that is faulty, unusual or incomplete, and leaves
//! that to [`Case`](super::case::Case).
//!
//! Functions that take a [`Simd`] are `#[inline(always)]`, because only code inlined into
//! `dispatch!` is compiled for the instruction set that it selects.

mod index;
mod tables;
mod winners;

use fearless_simd::{Level, Simd, dispatch, prelude::*, u8x64};

use super::case::{CARDS, SEATS, SUITS};
use super::{Decks, Rank};
use index::Index;
use tables::Tables;
use winners::Winners;

/// Bytes that are classified at once.
const BLOCK: usize = 64;
/// The most bytes in one scan: few enough for every stage's data to stay in the nearest cache.
const WINDOW: usize = 16 * 1024;
/// The most tokens in a window, as each needs a byte and a space.
const TOKENS: usize = WINDOW / 2;
/// The most cases in a window.
const CASES: usize = TOKENS / (1 + *SEATS.start() as usize + CARDS);

pub struct Scanner {
    level: Level,
    decks: Decks,
    index: Index,
    tables: Tables,
    winners: Winners,
    /// For each table, the token that is its first name.
    first_names: [u16; CASES],
}

/// Whole cases from the start of the input, answered.
pub struct Batch<'a> {
    pub bytes: usize,
    /// The line feeds among those bytes.
    pub lines: usize,
    pub answers: &'a [u8],
}

impl Scanner {
    pub fn new(level: Level, decks: Decks) -> Self {
        Self {
            level,
            decks,
            index: Index::new(),
            tables: Tables::new(),
            winners: Winners::new(),
            first_names: [0; CASES],
        }
    }

    /// Answers some of the first cases of `input`, which must start between cases.
    pub fn scan(&mut self, input: &[u8]) -> Option<Batch<'_>> {
        let (bytes, lines) = dispatch!(self.level, simd => self.run(simd, input))?;
        Some(Batch { bytes, lines, answers: self.winners.text() })
    }

    #[inline(always)]
    fn run<S: Simd>(&mut self, simd: S, input: &[u8]) -> Option<(usize, usize)> {
        self.index.build(simd, input);
        let (cases, tokens) = self.seat_cases(simd);
        if cases == 0 {
            return None;
        }
        self.tables.play(simd, cases);
        self.winners.clear();
        for (table, &first_name) in self.first_names[..cases].iter().enumerate() {
            self.winners.add(simd, first_name, self.tables.winners(table));
        }
        self.winners.spell(simd, input, &self.index);
        let bytes = self.index.start(tokens);
        Some((bytes, self.index.lines_before(input, bytes)))
    }

    /// Gives each sound case a table, and counts the cases and the tokens taken.
    #[inline(always)]
    fn seat_cases<S: Simd>(&mut self, simd: S) -> (usize, usize) {
        let (mut cases, mut token) = (0, 0);
        loop {
            let seats = self.index.number(token);
            let first_card = token + 1 + usize::from(seats);
            // Only a token after the case shows that all of the case's bytes have been checked.
            if !SEATS.contains(&seats) || first_card + CARDS >= self.index.tokens() {
                return (cases, token);
            }
            let deck = self.index.numbers(simd, first_card);
            if !is_acceptable(deck, self.decks) {
                return (cases, token);
            }
            self.tables.seat(cases, seats, deck);
            self.first_names[cases] = token as u16 + 1;
            cases += 1;
            token = first_card + CARDS;
        }
    }
}

/// Whether the first 52 numbers are a deck of the kind asked for.
#[inline(always)]
fn is_acceptable<S: Simd>(numbers: u8x64<S>, decks: Decks) -> bool {
    const DECK: u64 = (1 << CARDS) - 1;
    match decks {
        Decks::Any => (numbers - 1).simd_lt(Rank::ALL.len() as u8).to_bitmask() & DECK == DECK,
        Decks::Standard => {
            let mut standard = true;
            for rank in Rank::ALL {
                standard &= (numbers.simd_eq(rank.get()).to_bitmask() & DECK).count_ones() == SUITS;
            }
            standard
        }
    }
}

#[cfg(test)]
mod tests;
