//! A game that friends ask for: their names, and a seed or a real deck.

use serde::Serialize;

use super::series::{Card, Series};
use crate::limits;
use crate::name::{Name, NameError, excerpt};
use zozketa_dropout::Rank;

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "problem", rename_all = "kebab-case")]
pub enum PlayError {
    SeatCount {
        count: usize,
        limit: usize,
    },
    NotACard {
        text: String,
        position: usize,
    },
    DeckTooShort {
        cards: usize,
        players: usize,
    },
    DeckTooLong {
        limit: usize,
    },
    #[serde(untagged)]
    Name(NameError),
}

/// A finished game among friends. Players are seats, so namesakes stay apart.
#[derive(Clone, Debug)]
pub struct Friendly {
    pub players: Vec<Name>,
    /// None where every card came from a real table.
    pub seed: Option<Name>,
    pub series: Series,
}

impl Friendly {
    /// A typed deck is played first. Any further deck comes from the seed.
    pub fn play(
        players: &[String],
        seed: &str,
        deck: Option<&str>,
        until_one: bool,
    ) -> Result<Self, PlayError> {
        // `Ane, Jon` arrives with a blank between them.
        let players: Vec<&String> = players.iter().filter(|text| !text.trim().is_empty()).collect();
        if !(2..=limits::SEATS).contains(&players.len()) {
            return Err(PlayError::SeatCount { count: players.len(), limit: limits::SEATS });
        }
        let name = |text: &str| Name::parse(text).map_err(PlayError::Name);
        let players: Vec<Name> = players.iter().map(|text| name(text)).collect::<Result<_, _>>()?;
        let seed = name(seed)?;
        let mut series = match deck {
            Some(typed) => Series::with_deck(read_deck(typed, players.len())?, players.len()),
            None => Series::one_deck(&seed, players.len()),
        };
        if until_one {
            series = series.played_on(&seed);
        }
        Ok(Self { players, seed: (deck.is_none() || series.tables.len() > 1).then_some(seed), series })
    }
}

/// Cards from the top, as 1 to 13 or A, T, J, Q and K, with or without a suit.
fn read_deck(typed: &str, players: usize) -> Result<Vec<Card>, PlayError> {
    const MOST: usize = 52 * 8;
    let words =
        typed.split(|c: char| c.is_whitespace() || c == ',' || c == ';').filter(|word| !word.is_empty());
    let deck: Vec<Card> = (words.zip(1..).take(MOST + 1))
        .map(|(word, position)| {
            read_card(word).ok_or_else(|| PlayError::NotACard { text: excerpt(word), position })
        })
        .collect::<Result<_, _>>()?;
    match deck.len() {
        cards if cards < players => Err(PlayError::DeckTooShort { cards, players }),
        cards if cards > MOST => Err(PlayError::DeckTooLong { limit: MOST }),
        _ => Ok(deck),
    }
}

fn read_card(word: &str) -> Option<Card> {
    let upper = word.trim_end_matches('\u{fe0f}').to_uppercase();
    let rank = match upper.strip_suffix(['C', 'D', 'H', 'S', '♣', '♦', '♥', '♠']).unwrap_or(&upper) {
        "A" => 1,
        "T" => 10,
        "J" => 11,
        "Q" => 12,
        "K" => 13,
        number => number.parse().ok()?,
    };
    Some(Card { rank: Rank::new(rank)?, suit: None })
}
