//! The hands as they were when the ticket was dealt or closed.

use crate::draw::{Deal, EntrantId, PlayerId};

#[derive(Debug)]
pub struct Draw {
    pub deal: Deal,
    /// None for a real hat.
    pub value: Option<String>,
    pub signature: Option<String>,
    hands: Vec<Vec<EntrantId>>,
    holders: Vec<Vec<PlayerId>>,
    deck_positions: Vec<usize>,
    seat_positions: Vec<usize>,
}

impl Draw {
    /// A hat, or picks, give each player's hand outright. The deal then only orders seats and deck.
    pub(crate) fn new(deal: Deal, entrants: usize, given: Option<Vec<Vec<EntrantId>>>) -> Self {
        let hands = given.unwrap_or_else(|| {
            let mut hands = vec![Vec::new(); deal.seats.len()];
            deal.cards().for_each(|(player, entrant)| hands[player.0].push(entrant));
            hands
        });
        let mut holders = vec![Vec::new(); entrants];
        for &player in &deal.seats {
            hands[player.0].iter().for_each(|entrant| holders[entrant.0].push(player));
        }
        let deck_positions = deal.deck_positions(entrants);
        let mut seat_positions = vec![0; deal.seats.len()];
        deal.seats.iter().enumerate().for_each(|(position, id)| seat_positions[id.0] = position);
        Self { deal, value: None, signature: None, hands, holders, deck_positions, seat_positions }
    }

    /// In seat order.
    pub fn holders(&self, entrant: EntrantId) -> &[PlayerId] {
        self.holders.get(entrant.0).map_or(&[], Vec::as_slice)
    }

    pub(crate) fn hand(&self, player: PlayerId) -> &[EntrantId] {
        &self.hands[player.0]
    }

    pub(crate) fn deck_position(&self, entrant: EntrantId) -> usize {
        self.deck_positions[entrant.0]
    }

    pub(crate) fn seat_position(&self, player: PlayerId) -> usize {
        self.seat_positions[player.0]
    }
}
