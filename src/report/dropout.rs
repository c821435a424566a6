//! A game of Drop Out, round by round.

use serde_json::{Value, json};

use crate::cards::{Card, Ending, Friendly, PlayedDeck};
use crate::name::Name;
use crate::words::{Language, say};

pub struct DropOutReport<'a> {
    pub rounds: Vec<RoundReport<'a>>,
    pub verdict: String,
}

pub struct RoundReport<'a> {
    pub heading: String,
    pub cards: Vec<DealtCard<'a>>,
    pub outcome: Vec<String>,
}

pub struct DealtCard<'a> {
    pub player: &'a Name,
    pub face: String,
    pub red: bool,
    pub dropped: bool,
}

impl<'a> DropOutReport<'a> {
    pub fn new(friendly: &'a Friendly, language: Language) -> Self {
        let mut rounds: Vec<RoundReport> = Vec::new();
        for (deck, table) in (1_usize..).zip(&friendly.series.tables) {
            let player = |seat: usize| &friendly.players[table.seats[seat]];
            let mut cards = table.deck.iter();
            for (number, round) in (1_usize..).zip(&table.game.rounds) {
                let dealt = round.cards.iter().zip(cards.by_ref()).map(|((seat, _), card)| DealtCard {
                    player: player(*seat),
                    face: face(*card),
                    red: matches!(card.suit, Some("diamonds" | "hearts")),
                    dropped: round.dropped.contains(seat),
                });
                let who = language.and(round.dropped.iter().map(|seat| player(*seat)));
                rounds.push(RoundReport {
                    heading: match deck {
                        1 => say!(language, "game-round", round = number),
                        _ => say!(language, "game-deck-round", deck = deck, round = number),
                    },
                    cards: dealt.collect(),
                    outcome: vec![match round.dropped.len() {
                        0 => say!(language, "game-all-tied"),
                        count => say!(language, "game-dropped", who = who, count = count),
                    }],
                });
            }
            if let (Ending::DeckRanOut, Some(last)) = (&table.game.ending, rounds.last_mut()) {
                last.outcome.push(say!(language, "game-ran-out"));
            }
        }
        let winners = friendly.series.winners();
        let who = language.and(winners.iter().map(|seat| &friendly.players[*seat]));
        Self { rounds, verdict: say!(language, "game-winners", who = who, count = winners.len()) }
    }
}

fn face(card: Card) -> String {
    let rank = match card.rank.get() {
        1 => "A".to_owned(),
        11 => "J".to_owned(),
        12 => "Q".to_owned(),
        13 => "K".to_owned(),
        number => number.to_string(),
    };
    rank + match card.suit {
        Some("clubs") => "♣",
        Some("diamonds") => "♦",
        Some("hearts") => "♥",
        Some(_) => "♠",
        None => "",
    }
}

/// Seats count from 1.
pub fn json(friendly: &Friendly) -> Value {
    let game = |table: &PlayedDeck| {
        let player = |seat: &usize| &friendly.players[table.seats[*seat]];
        let rounds = table.game.rounds.iter().map(|round| {
            let cards = round.cards.iter().map(|(seat, rank)| {
                json!({ "seat": table.seats[*seat] + 1, "player": player(seat), "rank": rank })
            });
            json!({ "cards": cards.collect::<Value>(), "dropped": round.dropped.iter().map(player).collect::<Vec<&Name>>() })
        });
        json!({
            "deck": table.deck.iter().map(|card| card.rank.get()).collect::<Vec<u8>>(),
            "rounds": rounds.collect::<Value>(),
            "winners": table.game.winners.iter().map(player).collect::<Vec<&Name>>(),
        })
    };
    let winners = friendly.series.winners();
    json!({
        "players": friendly.players,
        "seed": friendly.seed,
        "games": friendly.series.tables.iter().map(game).collect::<Value>(),
        "winners": winners.iter().map(|seat| &friendly.players[*seat]).collect::<Vec<&Name>>(),
        "winning_seats": winners.iter().map(|seat| seat + 1).collect::<Vec<usize>>(),
    })
}
