//! Who holds whom.

use std::fmt;

use super::View;
use super::words::{Language, say};
use crate::draw::{Deal, Entrant, EntrantId, Ticket, Tier};
use crate::name::Name;

const LEADER: &str = "★";
const OUT: &str = "✗";

/// Every player's hand, each by tier and then by number.
pub struct Hands<'a> {
    pub hands: Vec<Hand<'a>>,
    /// Entrants that nobody holds.
    pub unheld: usize,
}

pub struct Hand<'a> {
    pub player: &'a Name,
    pub cards: Vec<Card<'a>>,
}

pub struct Card<'a> {
    pub entrant: &'a Entrant,
    /// Its line in the ticket.
    pub line: &'a str,
    pub leader: bool,
    pub out: bool,
}

impl<'a> Hands<'a> {
    /// The hands of a draw that belongs to no pool.
    pub fn of_deal(deal: &Deal, ticket: &'a Ticket, players: &'a [Name], entrants: &'a [Entrant]) -> Self {
        let mut held = vec![Vec::new(); players.len()];
        deal.cards().for_each(|(player, entrant)| held[player.0].push(entrant));
        Self::new(held, ticket, players, entrants, |_| false)
    }

    fn new(
        held: Vec<Vec<EntrantId>>,
        ticket: &'a Ticket,
        players: &'a [Name],
        entrants: &'a [Entrant],
        is_out: impl Fn(EntrantId) -> bool,
    ) -> Self {
        let tiered = entrants.iter().any(|entrant| entrant.tier != Tier::LEADERS);
        let mut unheld = vec![true; entrants.len()];
        held.iter().flatten().for_each(|id| unheld[id.0] = false);
        let hands = players.iter().zip(held).map(|(player, hand)| {
            let card = |id: EntrantId| {
                let entrant = &entrants[id.0];
                let line = ticket.line(id).unwrap_or_default();
                Card { entrant, line, leader: tiered && entrant.tier == Tier::LEADERS, out: is_out(id) }
            };
            let mut cards: Vec<Card> = hand.into_iter().map(card).collect();
            cards.sort_by_key(|card| (card.entrant.tier, card.entrant.number, &card.entrant.name));
            Hand { player, cards }
        });
        Self { hands: hands.collect(), unheld: unheld.into_iter().filter(|unheld| *unheld).count() }
    }

    /// What the marks in these hands mean.
    pub fn legend(&self, language: Language) -> Vec<String> {
        let any = |marked: fn(&Card) -> bool| self.hands.iter().flat_map(|hand| &hand.cards).any(marked);
        let leaders = any(|card| card.leader).then(|| format!("{LEADER} {}", say!(language, "mark-leader")));
        let out = any(|card| card.out).then(|| format!("{OUT} {}", say!(language, "mark-out")));
        let unheld = (self.unheld > 0).then(|| say!(language, "hands-unheld", count = self.unheld));
        [leaders, out, unheld].into_iter().flatten().collect()
    }

    /// A paragraph for each player, which a phone wraps by itself.
    pub fn paragraphs(&self) -> impl Iterator<Item = String> {
        self.hands.iter().map(|hand| {
            let cards: Vec<String> = hand.cards.iter().map(Card::to_string).collect();
            format!("{}\n{}", hand.player, cards.join(", "))
        })
    }
}

impl Hand<'_> {
    pub fn still_in(&self) -> usize {
        self.cards.iter().filter(|card| !card.out).count()
    }
}

impl fmt::Display for Card<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (mark, shown) in [(LEADER, self.leader), (OUT, self.out)] {
            if shown {
                write!(f, "{mark} ")?;
            }
        }
        self.entrant.fmt(f)
    }
}

impl<'a> View<'a> {
    /// As they stand now. None before the deal.
    pub fn hands(&self) -> Option<Hands<'a>> {
        let pool = self.pool;
        let ticket = &pool.lock.as_ref().filter(|_| pool.draw.is_some())?.ticket;
        Some(Hands::new(pool.hands(), ticket, &pool.setup.players, &pool.field.entrants, |id| {
            pool.field.is_out(id)
        }))
    }

    /// As they were dealt. None unless a swap, a substitute or a new name has changed them since.
    pub fn dealt_hands(&self) -> Option<Hands<'a>> {
        let (pool, dealt) = (self.pool, self.pool.dealt_hands());
        let changed = pool.field.entrants != pool.setup.entrants || dealt != pool.hands();
        let ticket = &pool.lock.as_ref().filter(|_| changed)?.ticket;
        Some(Hands::new(dealt, ticket, &pool.setup.players, &pool.setup.entrants, |_| false))
    }
}
