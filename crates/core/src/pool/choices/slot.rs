//! Something to choose, and everyone's choices for it as an entry holds them. Their JSON is stored.

use std::fmt;

use jiff::Timestamp;
use serde::de::{self, MapAccess, SeqAccess, Visitor};
use serde::ser::SerializeSeq;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::draw::{PlayerId, field};
use crate::games::{Choice, ChoiceVisitor};
use crate::limits;
use crate::name::Name;
use crate::pool::Winner;
use crate::pool::cup::{Match, MatchNumber};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Slot {
    Hand,
    /// With its teams, so that no prediction passes to others who are given its number.
    Match(MatchNumber, [Winner; 2]),
    Question(Name),
    Bracket,
    /// By a key that stays while its matches are filled in.
    Round(Name),
}

impl Slot {
    /// None while a place is open.
    pub fn of_match(game: &Match) -> Option<Self> {
        Some(Self::Match(game.number?, game.pair()?.map(Winner::clone)))
    }
}

/// Its key in the database and in a commitment. A listed team is its position on the list, from 0.
impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Hand => f.write_str("hand"),
            Self::Bracket => f.write_str("bracket"),
            Self::Round(name) => write!(f, "round {}", field(name)),
            Self::Question(name) => write!(f, "question {}", field(name)),
            Self::Match(number, teams) => {
                write!(f, "match {number}")?;
                teams.iter().try_for_each(|team| match team {
                    Winner::Entrant(id) => write!(f, "|{}", id.0),
                    Winner::Team(name) | Winner::Outsider(name) => write!(f, "|={}", field(name)),
                })
            }
        }
    }
}

/// What one entry tells of one slot. It closes the slot, or corrects what an earlier one told.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SlotChoices {
    pub slot: Slot,
    /// Only what was saved before this counts. None where the close came first.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub as_of: Option<Timestamp>,
    /// Whether anything was saved after that.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_dropped: bool,
    pub choices: SeatChoices,
}

/// In the order of the seats. None takes a choice away.
///
/// A season has hundreds of thousands, so the JSON is a plain list that starts at the first seat, and in which a
/// number skips to that seat: `["2-1", "0-0", 7, "1-1"]`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SeatChoices(pub Vec<(PlayerId, Option<Choice>)>);

impl Serialize for SeatChoices {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (mut list, mut next) = (serializer.serialize_seq(None)?, 0);
        for (seat, choice) in &self.0 {
            if std::mem::replace(&mut next, seat.0 + 1) != seat.0 {
                list.serialize_element(&seat.0)?;
            }
            list.serialize_element(choice)?;
        }
        list.end()
    }
}

impl<'de> Deserialize<'de> for SeatChoices {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self::default())
    }
}

impl<'de> Visitor<'de> for SeatChoices {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list of choices")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<Self, A::Error> {
        let mut next = 0;
        while let Some(item) = items.next_element()? {
            match item {
                Item::SkipTo(seat) if (next..limits::PLAYERS).contains(&seat) => next = seat,
                Item::SkipTo(_) => return Err(de::Error::custom("the seats are out of order")),
                Item::Choice(choice) => {
                    self.0.push((PlayerId(next), choice));
                    next += 1;
                }
            }
        }
        Ok(self)
    }
}

enum Item {
    SkipTo(usize),
    Choice(Option<Choice>),
}

struct ItemVisitor;

impl<'de> Deserialize<'de> for Item {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ItemVisitor)
    }
}

impl<'de> Visitor<'de> for ItemVisitor {
    type Value = Item;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a seat's number or a choice")
    }

    fn visit_u64<E: de::Error>(self, seat: u64) -> Result<Item, E> {
        usize::try_from(seat).map(Item::SkipTo).map_err(E::custom)
    }

    fn visit_unit<E: de::Error>(self) -> Result<Item, E> {
        Ok(Item::Choice(None))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Item, E> {
        ChoiceVisitor.visit_str(text).map(|choice| Item::Choice(Some(choice)))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<Item, A::Error> {
        ChoiceVisitor.visit_seq(items).map(|choice| Item::Choice(Some(choice)))
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<Item, A::Error> {
        ChoiceVisitor.visit_map(fields).map(|choice| Item::Choice(Some(choice)))
    }
}
