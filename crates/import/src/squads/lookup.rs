//! Asks the start list what a text looks like, once for each text.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;

use crate::text::questions::{is_joker_word, is_reserve_word};
use zozketa_core::draw::EntrantId;
use zozketa_core::limits;
use zozketa_core::pool::names::{Directory, Found, LookupError, Mention, Prefer};
use zozketa_core::pool::rules::Picks;

/// What the rules ask of a squad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Expected {
    /// The picks that score.
    pub count: usize,
    /// The most reserves.
    pub reserves: usize,
    /// Whether a player may name a joker's stage.
    pub joker: bool,
}

impl From<&Picks> for Expected {
    fn from(picks: &Picks) -> Self {
        Self { count: picks.count, reserves: picks.reserves, joker: picks.joker.is_some() }
    }
}

impl Expected {
    pub(super) fn most(self) -> usize {
        self.count.saturating_add(self.reserves)
    }
}

/// The picks that one file may hold: 100 for each of the most players.
const PICKS: usize = 100 * limits::PLAYERS;

/// What a text is to the start list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seen {
    Entrant(EntrantId),
    /// Surely meant as an entrant, but it fits several or contradicts itself.
    Unclear,
    Team,
    /// Spelt nearly as an entrant is.
    Near,
    Nothing,
}

impl Seen {
    pub fn is_found(self) -> bool {
        matches!(self, Self::Entrant(_))
    }

    pub fn is_entrant(self) -> bool {
        matches!(self, Self::Entrant(_) | Self::Unclear)
    }
}

/// A word that marks part of a squad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keyword {
    Reserve,
    Joker,
}

type Find<'d> = dyn Fn(&str) -> Result<Found, LookupError> + 'd;

pub struct Lookup<'d> {
    find: Box<Find<'d>>,
    seen: RefCell<HashMap<String, Seen>>,
    keywords: RefCell<HashMap<String, Option<Keyword>>>,
    picks: Cell<usize>,
    pub expected: Expected,
}

impl<'d> Lookup<'d> {
    pub fn new(directory: &'d Directory<'_>, expected: Expected) -> Self {
        let find = Box::new(|text: &str| directory.find(&Mention::typed(text), Prefer::Entrant));
        Self { find, seen: RefCell::default(), keywords: RefCell::default(), picks: Cell::new(0), expected }
    }

    /// Counts picks that were read, since a file of `1,1,1` takes fifty times its size in memory.
    pub fn spend(&self, picks: usize) {
        self.picks.set(self.picks.get() + picks);
    }

    pub fn is_spent(&self) -> bool {
        self.picks.get() > PICKS
    }

    pub fn see(&self, text: &str) -> Seen {
        if let Some(seen) = self.seen.borrow().get(text) {
            return *seen;
        }
        let seen = match (self.find)(text) {
            Ok(Found::Entrant(entrant)) => Seen::Entrant(entrant),
            Ok(Found::Team(_)) => Seen::Team,
            Err(
                LookupError::AmbiguousEntrant { .. }
                | LookupError::AmbiguousName { .. }
                | LookupError::BibAndNameDisagree { .. }
                | LookupError::EntrantInOtherTeam { .. },
            ) => Seen::Unclear,
            Err(LookupError::NearName { .. }) => Seen::Near,
            Err(_) => Seen::Nothing,
        };
        self.seen.borrow_mut().insert(text.to_owned(), seen);
        seen
    }

    /// What a word marks, unless it is a name in the list.
    pub fn keyword(&self, word: &str) -> Option<Keyword> {
        if let Some(keyword) = self.keywords.borrow().get(word) {
            return *keyword;
        }
        let reserve = is_reserve_word(word).then_some(Keyword::Reserve);
        let keyword = reserve.or_else(|| is_joker_word(word).then_some(Keyword::Joker));
        let keyword = keyword.filter(|_| matches!(self.see(word), Seen::Near | Seen::Nothing));
        self.keywords.borrow_mut().insert(word.to_owned(), keyword);
        keyword
    }

    /// Whether a text is all of an entrant's name. The directory reads any word after such a text
    /// as a further name, so a pick that was joined to it would vanish.
    pub fn is_complete(&self, text: &str) -> bool {
        self.see(text).is_found() && self.see(&format!("{text} Qzxwv")).is_found()
    }
}
