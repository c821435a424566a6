//! JSON with its keys in the order written, forgiving comments, final commas and JSON Lines.

use std::borrow::Cow;
use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};

use crate::import::ImportError;
use crate::limits;

/// Values in one file. Each takes several times its written size in memory.
pub const VALUES: usize = 3_000_000;
/// Lists and objects within each other.
pub const DEPTH: usize = 32;

#[derive(Clone)]
pub enum Node<'j> {
    /// A string, a number or a truth value. Null is empty.
    Text(Cow<'j, str>),
    List(Vec<Node<'j>>),
    Object(Vec<(Cow<'j, str>, Node<'j>)>),
}

impl<'j> Node<'j> {
    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    pub fn members(&self) -> Option<&[(Cow<'j, str>, Self)]> {
        if let Self::Object(members) = self { Some(members) } else { None }
    }

    /// An object's member.
    pub fn get(&self, key: &str) -> Option<&Self> {
        self.members()?.iter().find_map(|(name, value)| (name == key).then_some(value))
    }

    /// The text of a member, which is empty if there is none.
    pub fn field(&self, key: &str) -> &str {
        self.get(key).and_then(Self::text).unwrap_or_default().trim()
    }

    /// The items of a member that is a list.
    pub fn items(&self, key: &str) -> &[Self] {
        if let Some(Self::List(items)) = self.get(key) { items } else { &[] }
    }

    pub fn depth(&self) -> usize {
        match self {
            Self::Text(_) => 0,
            Self::List(items) => 1 + items.iter().map(Self::depth).max().unwrap_or(0),
            Self::Object(members) => 1 + members.iter().map(|(_, value)| value.depth()).max().unwrap_or(0),
        }
    }
}

/// Whether a text opens as JSON does. `[1] Ann Lee` and `[Reds]` do not.
pub fn is_json(text: &str) -> bool {
    let is_noise = |line: &&str| {
        line.is_empty() || line.starts_with("//") || line.starts_with("/*") || line.starts_with("```")
    };
    let mut lines = text.lines().map(str::trim).skip_while(is_noise);
    let first = lines.next().unwrap_or_default();
    let Some(rest) = first.strip_prefix(['[', '{']).map(str::trim_start) else {
        return false;
    };
    rest.is_empty()
        || rest.starts_with(['"', '\'', '{', '[', '/'])
        || first.starts_with('{') && (rest.contains(':') || rest == "}")
        || rest.chars().all(|c| c.is_ascii_digit() || ", ]".contains(c))
}

/// The text with comments, code fences and final commas blanked, so that positions stay true.
pub fn strict(text: &str) -> Result<Vec<u8>, ImportError> {
    let mut bytes = text.as_bytes().to_vec();
    let (mut at, mut comma, mut values, mut depth) = (0, None, 0, 0_usize);
    while let Some(&byte) = bytes.get(at) {
        match (byte, bytes.get(at + 1)) {
            (b'"', _) => {
                at += 1;
                while let Some(&inside) = bytes.get(at).filter(|b| **b != b'"') {
                    at += if inside == b'\\' { 2 } else { 1 };
                }
                comma = None;
            }
            (b'/', Some(b'/' | b'*')) | (b'`', _) => {
                let rest = text.get(at..).unwrap_or_default();
                let end =
                    if rest.starts_with("/*") { rest.find("*/").map(|end| end + 2) } else { rest.find('\n') };
                let length = end.unwrap_or(rest.len());
                bytes.iter_mut().skip(at).take(length).filter(|b| **b != b'\n').for_each(|b| *b = b' ');
            }
            // Python writes NaN for a missing number.
            (b'N', Some(b'a')) if bytes[at..].starts_with(b"NaN") => {
                bytes[at..at + 3].copy_from_slice(b"\"\" ");
                (at, comma) = (at + 2, None);
            }
            (b',', _) => comma = Some(at),
            (b']' | b'}', _) => {
                if let Some(last) = comma.take() {
                    bytes[last] = b' ';
                }
            }
            _ if byte.is_ascii_whitespace() => {}
            _ => comma = None,
        }
        values += usize::from(matches!(byte, b',' | b'[' | b'{'));
        depth = (depth + usize::from(matches!(byte, b'[' | b'{')))
            .saturating_sub(usize::from(matches!(byte, b']' | b'}')));
        if depth > DEPTH {
            return Err(ImportError::ListNestedTooDeep { limit: DEPTH });
        }
        at += 1;
    }
    if values > limits::for_files(VALUES) {
        return Err(ImportError::ListTooManyCells);
    }
    Ok(bytes)
}

pub fn parse(json: &[u8]) -> Result<Node<'_>, ImportError> {
    let mut values: Vec<Node> = serde_json::Deserializer::from_slice(json)
        .into_iter()
        .take(VALUES)
        .collect::<Result<_, _>>()
        .map_err(|error| ImportError::ListBrokenJson { line: error.line(), column: error.column() })?;
    Ok(if values.len() == 1 { values.remove(0) } else { Node::List(values) })
}

impl<'j> Deserialize<'j> for Node<'j> {
    fn deserialize<D: Deserializer<'j>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(AnyValue)
    }
}

struct AnyValue;

macro_rules! visit_as_text {
    ($($method:ident: $value:ty),*) => {$(
        fn $method<E>(self, value: $value) -> Result<Node<'j>, E> {
            Ok(Node::Text(value.to_string().into()))
        }
    )*};
}

impl<'j> Visitor<'j> for AnyValue {
    type Value = Node<'j>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("JSON")
    }

    visit_as_text!(visit_bool: bool, visit_i64: i64, visit_u64: u64, visit_str: &str);

    fn visit_f64<E>(self, value: f64) -> Result<Node<'j>, E> {
        // The debug form writes 1e300 as that, not as 301 digits.
        Ok(Node::Text(format!("{value:?}").trim_end_matches(".0").to_owned().into()))
    }

    fn visit_borrowed_str<E>(self, value: &'j str) -> Result<Node<'j>, E> {
        Ok(Node::Text(value.into()))
    }

    fn visit_unit<E>(self) -> Result<Node<'j>, E> {
        Ok(Node::Text("".into()))
    }

    fn visit_seq<A: SeqAccess<'j>>(self, mut items: A) -> Result<Node<'j>, A::Error> {
        let mut list = Vec::new();
        while let Some(item) = items.next_element()? {
            list.push(item);
        }
        list.shrink_to_fit();
        Ok(Node::List(list))
    }

    fn visit_map<A: MapAccess<'j>>(self, mut entries: A) -> Result<Node<'j>, A::Error> {
        let mut object = Vec::new();
        while let Some((Node::Text(key), value)) = entries.next_entry()? {
            object.push((key, value));
        }
        object.shrink_to_fit();
        Ok(Node::Object(object))
    }
}
