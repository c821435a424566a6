//! Who asks for an action, when, and from what.

use jiff::Timestamp;

use crate::pool::{Author, Member, PickAccess, Pool};
use crate::store::PersonalLink;
use crate::system;
use crate::words::Language;

#[derive(Clone, Debug)]
pub enum Viewer {
    /// At the terminal, with the database file in reach.
    Owner,
    Organiser,
    /// `browser` is the hash of a secret that the browser keeps.
    Person {
        link: PersonalLink,
        browser: Option<String>,
    },
    /// With the link for joining.
    Newcomer,
    /// With the players' link.
    Spectator,
    /// The clock, or a feed.
    Server,
}

pub struct Sender {
    pub viewer: Viewer,
    /// A deadline is held against this, and not against the time of the write.
    pub arrived: Timestamp,
    pub once: Option<Once>,
    /// None for whoever is taken at their word.
    pub form: Option<FormState>,
}

/// Lets an action that is sent twice be done once.
#[derive(Clone)]
pub struct Once {
    pub key: String,
    /// The hash of what was sent under the key. Empty where the key is such a hash itself.
    pub content: String,
}

pub struct FormState {
    /// How many entries the pool had when the form was drawn, which fixes every value that it showed.
    pub seen: usize,
    /// The yes to a question.
    pub sure: String,
    pub language: Language,
    /// Doubts that only the form's own boxes could raise.
    pub doubts: Vec<String>,
}

impl Sender {
    pub fn now(viewer: Viewer) -> Self {
        Self { viewer, arrived: system::now(), once: None, form: None }
    }
}

impl Once {
    pub(super) fn stored(&self) -> String {
        format!("{}{}", self.key, self.content)
    }
}

impl Viewer {
    /// The open picks that they may see.
    pub fn reader(&self) -> Option<PickAccess<'_>> {
        let Self::Person { link, browser } = self else { return None };
        link.reader(browser.as_deref())
    }

    /// Whom a personal link acts for, while the pool still knows them.
    pub fn member<'p>(&self, pool: &'p Pool) -> Option<Member<'p>> {
        let Self::Person { link, .. } = self else { return None };
        pool.member_with(&link.person)
    }

    pub fn author(&self, pool: &Pool) -> Option<Author> {
        match self {
            Self::Owner | Self::Organiser => Some(Author::Organiser),
            Self::Person { link, .. } if link.is_handed => {
                Some(Author::HandedLink(self.member(pool)?.name.clone()))
            }
            Self::Person { .. } => Some(Author::Person(self.member(pool)?.name.clone())),
            Self::Newcomer | Self::Spectator | Self::Server => None,
        }
    }
}
