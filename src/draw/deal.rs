//! Who gets whom.

use super::{EntrantId, Seed, Ticket, Tier};

/// A player's position in the list of players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PlayerId(pub usize);

/// The shuffled seats and the shuffled deck.
///
/// Every entrant is dealt, hands differ by at most one in total and in every tier, and each player
/// is as likely as any other to get each seat.
#[derive(Debug)]
pub struct Deal {
    pub seed: Seed,
    pub seats: Vec<PlayerId>,
    pub deck: Vec<EntrantId>,
}

impl Deal {
    pub fn new(ticket: &Ticket, value: &str) -> Self {
        let seed = Seed::of_deal(ticket.commitment(), value);
        Self::shuffle(seed, ticket.player_lines(), ticket.entrant_lines())
    }

    pub(super) fn shuffle<'a>(
        seed: Seed,
        players: impl Iterator<Item = &'a str>,
        entrants: impl Iterator<Item = (EntrantId, Tier, &'a str)>,
    ) -> Self {
        // Comparing a key as two numbers is the same order as comparing its bytes, and faster.
        let key = |line: &str| -> [u128; 2] {
            let bytes = seed.key(line);
            let (halves, _) = bytes.as_chunks::<16>();
            [u128::from_be_bytes(halves[0]), u128::from_be_bytes(halves[1])]
        };
        let mut seats: Vec<([u128; 2], PlayerId)> =
            players.enumerate().map(|(id, line)| (key(line), PlayerId(id))).collect();
        let mut deck: Vec<(Tier, [u128; 2], EntrantId)> =
            entrants.map(|(id, tier, line)| (tier, key(line), id)).collect();
        seats.sort_unstable();
        deck.sort_unstable();
        Self {
            seats: seats.into_iter().map(|(_, player)| player).collect(),
            deck: deck.into_iter().map(|(.., entrant)| entrant).collect(),
            seed,
        }
    }

    /// Each card as it is dealt. With more players than entrants, the deck starts again.
    pub fn cards(&self) -> impl Iterator<Item = (PlayerId, EntrantId)> {
        let count = self.seats.len().max(self.deck.len());
        self.seats.iter().copied().cycle().zip(self.deck.iter().copied().cycle()).take(count)
    }
}
