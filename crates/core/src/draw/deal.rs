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
        let seats =
            in_key_order(&seed, players.enumerate().map(|(id, line)| (PlayerId(id), Tier::LEADERS, line)));
        Self { seats, deck: in_key_order(&seed, entrants), seed }
    }

    /// Each card as it is dealt. With more players than entrants, the deck starts again.
    pub fn cards(&self) -> impl Iterator<Item = (PlayerId, EntrantId)> {
        let count = self.seats.len().max(self.deck.len());
        self.seats.iter().copied().cycle().zip(self.deck.iter().copied().cycle()).take(count)
    }

    /// Each of the list's entrants' position in the deck. One that is not dealt is past its end.
    pub fn deck_positions(&self, entrants: usize) -> Vec<usize> {
        let mut positions = vec![usize::MAX; entrants];
        self.deck.iter().enumerate().for_each(|(position, id)| positions[id.0] = position);
        positions
    }

    /// Those whom [`Self::cards`] gives the entrant at a position in the deck.
    pub fn holders(&self, position: usize) -> impl Iterator<Item = PlayerId> {
        let turns = (position..self.seats.len().max(self.deck.len())).step_by(self.deck.len().max(1));
        turns.filter_map(|turn| Some(self.seats[turn.checked_rem(self.seats.len())?]))
    }
}

/// Sorts by tier, then by the key of the line. A key's first bytes nearly always decide, so only
/// they are kept, and the whole is worked out again where they tie.
fn in_key_order<'a, Id>(seed: &Seed, lines: impl Iterator<Item = (Id, Tier, &'a str)>) -> Vec<Id> {
    let rank = |tier: Tier, line: &str| {
        let [a, b, c, d, ..] = seed.key(line);
        (u64::from(tier.0) << 32) | u64::from(u32::from_be_bytes([a, b, c, d]))
    };
    let mut keyed: Vec<(u64, &str, Id)> =
        lines.map(|(id, tier, line)| (rank(tier, line), line, id)).collect();
    keyed.sort_unstable_by_key(|(rank, ..)| *rank);
    for tied in keyed.chunk_by_mut(|one, next| one.0 == next.0) {
        tied.sort_by_cached_key(|(_, line, _)| seed.key(line));
    }
    keyed.into_iter().map(|(.., id)| id).collect()
}
