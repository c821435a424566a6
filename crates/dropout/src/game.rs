//! The rules of the game.

use serde::Serialize;

/// A card's rank, from 1 (ace, the lowest) to 13 (king). Suits play no part.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Rank(u8);

impl Rank {
    /// Every rank, lowest first.
    pub const ALL: [Self; 13] = {
        let mut all = [Self(1); 13];
        let mut index = 0;
        while index < all.len() {
            all[index] = Self(index as u8 + 1);
            index += 1;
        }
        all
    };

    pub fn new(number: u8) -> Option<Self> {
        (1..=13).contains(&number).then_some(Self(number))
    }

    pub fn get(self) -> u8 {
        self.0
    }
}

/// A game played to its end. Seats count from 0, and every list is in seat order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub rounds: Vec<Round>,
    pub winners: Vec<usize>,
    pub ending: Ending,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    /// Each active seat, with the card that it was dealt.
    pub cards: Vec<(usize, Rank)>,
    /// The seats with the lowest card; nobody when all tie.
    pub dropped: Vec<usize>,
}

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    OneLeft,
    /// The last round dealt everyone the same rank, so they all win.
    AllTied,
    /// Fewer cards were left than players, who all win.
    DeckRanOut,
}

/// Plays a deck from its first card. A table of one, or of none, ends at once as `OneLeft`.
pub fn play(seats: usize, mut deck: &[Rank]) -> Game {
    let mut active: Vec<usize> = (0..seats).collect();
    let mut rounds = Vec::new();
    let ending = loop {
        if active.len() <= 1 {
            break Ending::OneLeft;
        }
        // A round that needs exactly the cards left is played.
        let Some(dealt) = deck.split_off(..active.len()) else {
            break Ending::DeckRanOut;
        };
        let cards: Vec<_> = active.iter().copied().zip(dealt.iter().copied()).collect();
        let lowest = dealt.iter().min();
        let mut dropped = Vec::new();
        if lowest == dealt.iter().max() {
            rounds.push(Round { cards, dropped });
            break Ending::AllTied;
        }
        active.clear();
        for (seat, card) in &cards {
            if Some(card) == lowest {
                dropped.push(*seat);
            } else {
                active.push(*seat);
            }
        }
        rounds.push(Round { cards, dropped });
    };
    Game { rounds, winners: active, ending }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn deck(numbers: &[u8]) -> Vec<Rank> {
        numbers.iter().map(|&n| Rank::new(n).unwrap()).collect()
    }

    #[test]
    fn ranks_run_from_ace_to_king() {
        let accepted: Vec<Rank> = (0..=u8::MAX).filter_map(Rank::new).collect();
        assert_eq!(accepted, Rank::ALL);
        let numbers = serde_json::to_string(&Rank::ALL).unwrap();
        assert_eq!(numbers, "[1,2,3,4,5,6,7,8,9,10,11,12,13]");
    }

    #[test]
    fn the_lowest_cards_drop_out_together() {
        let game = play(4, &deck(&[2, 9, 2, 5, 3, 13, 1, 1]));
        let rounds = vec![
            Round {
                cards: vec![(0, Rank(2)), (1, Rank(9)), (2, Rank(2)), (3, Rank(5))],
                dropped: vec![0, 2],
            },
            Round { cards: vec![(1, Rank(3)), (3, Rank(13))], dropped: vec![1] },
        ];
        assert_eq!(game.rounds, rounds);
        assert_eq!((game.winners, game.ending), (vec![3], Ending::OneLeft));
    }

    #[test]
    fn players_who_all_tie_all_win() {
        let game = play(3, &deck(&[1, 2, 3, 7, 7, 4, 5]));
        assert_eq!(game.rounds.len(), 2);
        assert!(game.rounds[1].dropped.is_empty());
        assert_eq!((game.winners, game.ending), (vec![1, 2], Ending::AllTied));
    }

    #[test]
    fn a_round_that_needs_exactly_the_cards_left_is_played() {
        let exact = play(3, &deck(&[1, 2, 3, 5, 4]));
        assert_eq!((exact.winners, exact.ending), (vec![1], Ending::OneLeft));
        let short = play(3, &deck(&[1, 2, 3, 5]));
        assert_eq!(short.rounds.len(), 1);
        assert_eq!(short.winners, [1, 2]);
        assert_eq!(short.ending, Ending::DeckRanOut);
    }

    #[test]
    fn tables_too_small_or_too_large_play_no_round() {
        for seats in [0, 1, 100] {
            let game = play(seats, &Rank::ALL);
            assert!(game.rounds.is_empty());
            assert_eq!(game.winners, Vec::from_iter(0..seats));
        }
    }
}
