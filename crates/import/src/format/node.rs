//! The tree of a JSON or YAML file, with its keys in the order written.

use std::borrow::Cow;

/// Values in one file. Each takes several times its written size in memory.
pub const VALUES: usize = 1_000_000;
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
