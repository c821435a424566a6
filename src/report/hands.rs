//! Who holds whom.

use std::fmt;
use std::hint::black_box;
use std::sync::Arc;

use super::View;
use crate::draw::{Deal, Entrant, EntrantId, PlayerId, Ticket, Tier};
use crate::name::Name;
use crate::pool::names::{country, fold};
use crate::words::{Language, isolated, isolated_label, say};

const LEADER: &str = "★";
const OUT: &str = "✗";
const RESERVE: &str = "↻";
/// The most fellow holders who are named beside a card. Thousands can share one.
const NAMED: usize = 8;

/// Every player's hand, each by tier and then by number, or else as it was picked.
pub struct Hands<'a> {
    pub hands: Vec<PlayerHand<'a>>,
    /// Entrants that nobody holds.
    pub unheld: usize,
}

pub struct PlayerHand<'a> {
    pub id: PlayerId,
    pub player: &'a Name,
    pub cards: Vec<HandCard<'a>>,
    /// A stage's label.
    pub joker: Option<&'a Name>,
    /// Of holding the winner, where the list has odds.
    pub(super) chance: Option<f64>,
}

pub struct HandCard<'a> {
    pub entrant: &'a Entrant,
    /// Its line in the ticket.
    pub line: &'a str,
    /// Where the list is of countries: its number and name, as the reader calls it.
    pub(super) country: Option<String>,
    pub flag: Option<&'static str>,
    pub leader: bool,
    pub out: bool,
    pub reserve: bool,
    /// None for a card that one player holds, and for any that was picked.
    pub(super) shared: Option<Box<Shared<'a>>>,
}

pub(super) struct Shared<'a> {
    holders: Arc<[&'a Name]>,
    /// Which of them has this card.
    own: usize,
    /// Whether it can win money, which its holders split. Points are never split.
    pays: bool,
}

impl<'a> Hands<'a> {
    /// The hands of a draw that belongs to no pool.
    pub fn of_deal(deal: &Deal, ticket: &'a Ticket, players: &'a [Name], entrants: &'a [Entrant]) -> Self {
        let positions = deal.deck_positions(entrants.len());
        Self::new(|id| deal.holders(positions[id.0]), ticket, players, entrants, true, |_| false)
    }

    /// The list is walked in the order of a hand, so no hand needs sorting.
    pub(super) fn new<Holders: Iterator<Item = PlayerId>>(
        holders: impl Fn(EntrantId) -> Holders,
        ticket: &'a Ticket,
        players: &'a [Name],
        entrants: &'a [Entrant],
        pays: bool,
        is_out: impl Fn(EntrantId) -> bool,
    ) -> Self {
        let tiered = entrants.iter().any(|entrant| entrant.tier != Tier::LEADERS);
        let mut order: Vec<(Tier, EntrantId)> =
            entrants.iter().enumerate().map(|(id, entrant)| (entrant.tier, EntrantId(id))).collect();
        order.sort_by_key(|(tier, _)| *tier);
        for tier in order.chunk_by_mut(|one, next| one.0 == next.0) {
            tier.sort_by_key(|(_, id)| (entrants[id.0].number, &entrants[id.0].name));
        }
        let size = entrants.len().div_ceil(players.len().max(1));
        let mut hands: Vec<PlayerHand> = ((0..).map(PlayerId).zip(players))
            .map(|(id, player)| PlayerHand {
                id,
                player,
                cards: Vec::with_capacity(size),
                joker: None,
                chance: None,
            })
            .collect();
        let (mut unheld, mut held_by) = (0, Vec::new());
        for (tier, id) in order {
            let (entrant, line) = (&entrants[id.0], ticket.line(id).unwrap_or_default());
            let (leader, out) = (tiered && tier == Tier::LEADERS, is_out(id));
            held_by.clear();
            held_by.extend(holders(id));
            unheld += usize::from(held_by.is_empty());
            let names: Option<Arc<[&Name]>> =
                (held_by.len() > 1).then(|| held_by.iter().map(|player| &players[player.0]).collect());
            for (own, player) in held_by.iter().enumerate() {
                let shared = names.clone().map(|holders| Box::new(Shared { holders, own, pays }));
                hands[player.0].cards.push(HandCard {
                    entrant,
                    line,
                    country: None,
                    flag: None,
                    leader,
                    out,
                    reserve: false,
                    shared,
                });
            }
        }
        Self { hands, unheld }
    }

    /// Gives countries their flags and the reader's names for them. Dealt ones go in the order of those names.
    pub fn worded(mut self, language: Language, are_dealt: bool) -> Self {
        for hand in self.hands.iter_mut().filter(|_| language.topic().has_countries()) {
            for card in &mut hand.cards {
                card.country = Some(language.entrant(card.entrant));
                card.flag = card.entrant.name.as_deref().and_then(|name| country(name)?.flag());
            }
            if are_dealt {
                hand.cards.sort_by_cached_key(|card| {
                    (card.entrant.tier, card.entrant.number, card.country.as_deref().map(fold))
                });
            }
        }
        self
    }

    /// The hands, for a reader of all their cards.
    ///
    /// A shuffle leaves neighbouring cards far apart in memory, and a reader would wait for each in
    /// turn. Touching a batch beforehand lets the processor fetch them all at once.
    pub fn iter(&self) -> impl Iterator<Item = &PlayerHand<'a>> {
        const BATCH_CARDS: usize = 256;
        let size = self.hands.first().map_or(1, |hand| hand.cards.len().max(1));
        self.hands.chunks(BATCH_CARDS.div_ceil(size)).flat_map(|batch| {
            let touch = |text: fn(&HandCard<'a>) -> Option<&'a str>| {
                let texts = batch.iter().flat_map(|hand| &hand.cards).filter_map(text);
                black_box(texts.filter_map(|text| text.bytes().next()).fold(0, u8::wrapping_add));
            };
            touch(|card| Some(card.line));
            touch(|card| card.entrant.name.as_deref());
            touch(|card| card.entrant.team.as_deref());
            batch
        })
    }

    /// What the marks in these hands mean.
    pub fn legend(&self, language: Language) -> Vec<String> {
        let any = |marked: fn(&HandCard) -> bool| self.hands.iter().flat_map(|hand| &hand.cards).any(marked);
        let leaders = any(|card| card.leader).then(|| format!("{LEADER} {}", say!(language, "mark-leader")));
        let out = any(|card| card.out).then(|| format!("{OUT} {}", say!(language, "mark-out")));
        let unheld = (self.unheld > 0).then(|| say!(language, "hands-unheld", count = self.unheld));
        let reserve =
            any(|card| card.reserve).then(|| format!("{RESERVE} {}", say!(language, "member-reserve")));
        [leaders, out, reserve, unheld].into_iter().flatten().collect()
    }

    /// A paragraph for each player, which a phone wraps by itself.
    pub fn paragraphs(&self, language: Language) -> impl Iterator<Item = String> {
        self.iter().map(move |hand| {
            let cards: Vec<String> = hand.cards.iter().map(HandCard::to_string).collect();
            let lines = [isolated(hand.player).to_string(), cards.join(", ")]
                .into_iter()
                .chain(hand.sharing(language));
            lines.collect::<Vec<String>>().join("\n")
        })
    }
}

impl PlayerHand<'_> {
    pub fn still_in(&self) -> usize {
        self.cards.iter().filter(|card| !card.out).count()
    }

    /// The odds were taken before the start, so they are shown only until a first result.
    pub fn chance(&self, view: &View) -> Option<String> {
        let chance = self.chance.filter(|_| !view.pool.has_results())?;
        Some(say!(view.language, "roster-chance", chance = view.chance(chance)))
    }

    /// A line for each card that others hold too.
    pub fn sharing(&self, language: Language) -> impl Iterator<Item = String> {
        self.cards.iter().filter_map(move |card| {
            let note = card.sharing(language)?;
            Some(if self.cards.len() > 1 {
                format!("{}: {note}", language.entrant(card.entrant))
            } else {
                note
            })
        })
    }
}

impl HandCard<'_> {
    /// Who else holds it, and what that does to a prize.
    pub fn sharing(&self, language: Language) -> Option<String> {
        let Shared { holders, own, pays } = self.shared.as_deref()?;
        let (others, count) = (holders[..*own].iter().chain(&holders[own + 1..]), holders.len());
        let more = (count - 1 > NAMED).then(|| say!(language, "list-more", count = count - 1 - NAMED));
        let players = language.and(others.take(NAMED).map(ToString::to_string).chain(more));
        Some(match pays {
            true => say!(language, "hands-shared-prize", players = players, count = count),
            false => say!(language, "hands-shared", players = players),
        })
    }
}

impl fmt::Display for HandCard<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (mark, shown) in [(LEADER, self.leader), (OUT, self.out), (RESERVE, self.reserve)] {
            if shown {
                write!(f, "{mark} ")?;
            }
        }
        self.flag.iter().try_for_each(|flag| write!(f, "{flag} "))?;
        match &self.entrant.name {
            _ if let Some(country) = &self.country => f.write_str(country),
            Some(name) if !name.is_ascii() => f.write_str(&isolated_label(&self.entrant.to_string())),
            _ => self.entrant.fmt(f),
        }
    }
}

impl<'a> View<'a> {
    /// As they stand now. None until they are public.
    pub fn hands(&self) -> Option<Hands<'a>> {
        Some(self.listed_hands()?.worded(self.language, !self.pool.is_picked()))
    }

    /// The same as data, which is alike in every language.
    pub(super) fn listed_hands(&self) -> Option<Hands<'a>> {
        self.game().hands(self, public_ticket(self)?)
    }

    /// As the ticket has them. None unless a swap, a substitute or a new name has changed them since.
    pub fn first_hands(&self) -> Option<Hands<'a>> {
        Some(
            self.game()
                .first_hands(self, public_ticket(self)?)?
                .worded(self.language, !self.pool.is_picked()),
        )
    }
}

fn public_ticket<'a>(view: &View<'a>) -> Option<&'a Ticket> {
    Some(&view.pool.lock.as_ref().filter(|_| view.pool.is_under_way())?.ticket)
}
