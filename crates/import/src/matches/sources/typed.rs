//! A file's tree as typed structs. Its values are all text, and null is empty.

use serde::de::value::{Error, MapDeserializer, SeqDeserializer};
use serde::de::{Deserializer, Error as _, IntoDeserializer, Visitor};
use serde::{Deserialize, forward_to_deserialize_any};

use crate::error::RowFault;
use crate::format::Node;
use crate::matches::score::count;
use zozketa_core::name::excerpt;

#[derive(Clone, Copy)]
struct Tree<'n>(&'n Node<'n>);

/// The fault of a match that is not in its source's form.
pub fn misshapen(item: &Node) -> RowFault {
    let team = |keys: [&str; 3]| {
        let team = keys.into_iter().find_map(|key| item.get(key));
        team.map_or("?", |team| team.text().unwrap_or(team.field("name")))
    };
    let teams = [["team1", "home", "homeTeam"], ["team2", "away", "awayTeam"]].map(team);
    RowFault::RowNotOfSource { text: excerpt(&teams.join(" – ")) }
}

pub fn typed<'n, T: Deserialize<'n>>(node: &'n Node<'n>) -> Result<T, Error> {
    T::deserialize(Tree(node))
}

impl<'n> IntoDeserializer<'n> for Tree<'n> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl<'n> Deserializer<'n> for Tree<'n> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'n>>(self, visitor: V) -> Result<V::Value, Error> {
        match self.0 {
            Node::Text(text) => visitor.visit_borrowed_str(crate::text::clipped(text.trim())),
            Node::List(items) => SeqDeserializer::new(items.iter().map(Tree)).deserialize_any(visitor),
            Node::Object(_) => Err(Error::custom("an object")),
        }
    }

    fn deserialize_option<V: Visitor<'n>>(self, visitor: V) -> Result<V::Value, Error> {
        let is_empty = self.0.text() == Some("") || matches!(self.0, Node::List(items) if items.is_empty());
        if is_empty { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_bool<V: Visitor<'n>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_bool(matches!(self.0.text(), Some("true" | "1")))
    }

    fn deserialize_u8<V: Visitor<'n>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_u8(self.0.text().and_then(count).ok_or_else(|| Error::custom("not a count"))?)
    }

    /// Keys may be in any case, and a null is the same as a key that is absent.
    fn deserialize_struct<V: Visitor<'n>>(
        self,
        _: &str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        let members = self.0.members().ok_or_else(|| Error::custom("not an object"))?;
        let known =
            members.iter().filter(|(_, value)| value.text() != Some("")).filter_map(|(key, value)| {
                Some((*fields.iter().find(|field| field.eq_ignore_ascii_case(key))?, Tree(value)))
            });
        visitor.visit_map(MapDeserializer::new(known))
    }

    forward_to_deserialize_any! {
        <W: Visitor<'n>> i8 i16 i32 i64 u16 u32 u64 f32 f64 char str string bytes byte_buf unit unit_struct
        newtype_struct seq tuple tuple_struct map enum identifier ignored_any
    }
}
