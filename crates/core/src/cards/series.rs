//! Games among friends, with decks that anyone can shuffle again from the seed.

use crate::draw::Seed;
use zozketa_dropout::{Game, Rank, play};

const SUITS: [&str; 4] = ["clubs", "diamonds", "hearts", "spades"];

/// A card. Its suit is only for show, and a deck that was typed in has none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Card {
    pub rank: Rank,
    pub suit: Option<&'static str>,
}

/// One deck, played by those who were still in.
#[derive(Clone, Debug)]
pub struct PlayedDeck {
    /// The seat, among all the players, of each seat in the game.
    pub seats: Vec<usize>,
    pub deck: Vec<Card>,
    pub game: Game,
}

/// One game, or as many as it takes to leave one winner.
#[derive(Clone, Debug)]
pub struct Series {
    pub tables: Vec<PlayedDeck>,
}

impl Series {
    pub fn with_deck(deck: Vec<Card>, seats: usize) -> Self {
        Self { tables: vec![PlayedDeck::new((0..seats).collect(), deck)] }
    }

    pub fn one_deck(seed: &str, seats: usize) -> Self {
        Self::with_deck(shuffled(seed, 1), seats)
    }

    /// Needs from one seat to [`crate::limits::SEATS`], so that each deck goes round at least once.
    pub fn until_one(seed: &str, seats: usize) -> Self {
        Self::one_deck(seed, seats).played_on(seed)
    }

    /// The winners play on with fresh decks until one is left.
    pub fn played_on(mut self, seed: &str) -> Self {
        loop {
            let winners = self.winners();
            if winners.len() < 2 {
                return self;
            }
            self.tables.push(PlayedDeck::new(winners, shuffled(seed, self.tables.len() + 1)));
        }
    }

    pub fn winners(&self) -> Vec<usize> {
        self.tables.last().map(PlayedDeck::winners).unwrap_or_default()
    }
}

impl PlayedDeck {
    fn new(seats: Vec<usize>, deck: Vec<Card>) -> Self {
        let ranks: Vec<Rank> = deck.iter().map(|card| card.rank).collect();
        Self { game: play(seats.len(), &ranks), seats, deck }
    }

    pub fn winners(&self) -> Vec<usize> {
        self.game.winners.iter().map(|seat| self.seats[*seat]).collect()
    }
}

/// The series' deck with this number, sorted by the keys of its lines `card NUMBER RANK SUIT`.
fn shuffled(seed: &str, number: usize) -> Vec<Card> {
    let seed = Seed::of_game(seed);
    let mut cards: Vec<(Rank, &str)> =
        Rank::ALL.into_iter().flat_map(|rank| SUITS.map(|suit| (rank, suit))).collect();
    cards.sort_by_cached_key(|(rank, suit)| seed.key(&format!("card {number} {} {suit}", rank.get())));
    cards.into_iter().map(|(rank, suit)| Card { rank, suit: Some(suit) }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Worked out in Python from the method in docs/dropout.md.
    #[test]
    fn a_seed_gives_its_frozen_decks() {
        let top = |number| -> Vec<(u8, &str)> {
            shuffled("txapela", number)[..4]
                .iter()
                .map(|card| (card.rank.get(), card.suit.unwrap()))
                .collect()
        };
        assert_eq!(top(1), [(5, "clubs"), (3, "hearts"), (4, "hearts"), (2, "hearts")]);
        assert_eq!(top(2), [(8, "spades"), (5, "clubs"), (3, "spades"), (7, "diamonds")]);
    }

    /// With 11 degrees of freedom, a fair game passes 31.3 once in a thousand tries.
    #[test]
    fn playing_on_leaves_one_winner_and_favours_no_seat() {
        let mut wins = [0.0_f64; 12];
        for seed in 0..1200 {
            let [winner] = Series::until_one(&seed.to_string(), 12).winners()[..] else { panic!("{seed}") };
            wins[winner] += 1.0;
        }
        assert!(wins.iter().map(|count| (count - 100.0).powi(2) / 100.0).sum::<f64>() < 31.3, "{wins:?}");
    }
}
