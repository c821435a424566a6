//! Anyone who can pay or be paid.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::names::fold;
use super::{Member, Pool, Refusal};
use crate::draw::PlayerId;
use crate::name::{Name, excerpt};

/// The most players named in a message.
const LISTED: usize = 20;
/// As reports call them, in each language.
const POT_WORDS: [&str; 4] = ["pot", "the pot", "el bote", "poltsa"];
const CHARITY_WORDS: [&str; 3] = ["charity", "la causa benéfica", "ongintza"];

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "Name", into = "String")]
pub enum Party {
    Player(Name),
    Pot,
    Charity,
}

impl From<Name> for Party {
    fn from(name: Name) -> Self {
        match &*name {
            "@pot" => Self::Pot,
            "@charity" => Self::Charity,
            _ => Self::Player(name),
        }
    }
}

impl From<Party> for String {
    fn from(party: Party) -> Self {
        party.to_string()
    }
}

/// As JSON and the command line write it. Pot and Charity are people's names too, hence the `@`.
impl fmt::Display for Party {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Player(name) => name,
            Self::Pot => "@pot",
            Self::Charity => "@charity",
        })
    }
}

/// The one player with this name, whatever its case, or else whatever its accents.
pub(super) fn find_player(players: &[Name], text: &str) -> Result<PlayerId, Refusal> {
    let typed = Name::sought(text)?;
    let (caseless, folded) = (typed.caseless(), fold(&typed));
    let position = (players.iter().position(|player| *player == typed))
        .or_else(|| players.iter().position(|player| player.caseless() == caseless))
        .or_else(|| {
            let mut alike =
                (0..players.len()).filter(|id| !folded.is_empty() && fold(&players[*id]) == folded);
            alike.next().filter(|_| alike.next().is_none())
        });
    position.map(PlayerId).ok_or_else(|| {
        let mut nearest: Vec<&Name> = players.iter().collect();
        nearest.sort_by_cached_key(|player| strsim::levenshtein(&fold(player), &folded));
        Refusal::UnknownPlayer {
            text: excerpt(text),
            candidates: nearest.into_iter().take(LISTED).cloned().collect(),
        }
    })
}

impl Pool {
    pub fn find_player(&self, text: &str) -> Result<PlayerId, Refusal> {
        self.player_called(&Name::sought(text)?).map_or_else(|| find_player(&self.setup.players, text), Ok)
    }

    /// `pot` and `charity` need no `@` unless a player is called that. The charity's name will do too.
    pub fn find_party(&self, text: &str) -> Result<Party, Refusal> {
        let player = self.find_member(text).map(Member::party);
        let charity = self.rules().charity.as_ref().and_then(|charity| charity.name.as_ref());
        match (text.trim().to_lowercase().as_str(), &player) {
            ("@pot", _) | ("pot" | "the pot", Err(_)) => Ok(Party::Pot),
            (typed, Err(_)) if charity.is_some_and(|name| name.caseless() == typed) => Ok(Party::Charity),
            ("@charity", _) | ("charity", Err(_)) => Ok(Party::Charity),
            _ => player,
        }
    }

    /// A party's position among the accounts: the players, the pot, the charity, and former players.
    pub(super) fn account(&self, party: &Party) -> Option<usize> {
        let players = self.setup.players.len();
        match party {
            Party::Player(name) => match self.player_called(name) {
                Some(seat) => (self.person(seat) == seat).then_some(seat.0),
                None => self.former_position(name).ok().map(|at| players + 2 + at),
            },
            Party::Pot => self.rules().has_pot().then_some(players),
            Party::Charity => self.rules().charity.is_some().then_some(players + 1),
        }
    }

    /// The inverse of [`Self::account`].
    pub(super) fn party(&self, account: usize) -> Party {
        match account.checked_sub(self.setup.players.len()) {
            None => Party::Player(self.setup.players[account].clone()),
            Some(0) => Party::Pot,
            Some(1) => Party::Charity,
            Some(at) => Party::Player(self.former[at - 2].name.clone()),
        }
    }

    /// Whether a newcomer's name would be read as the pot's, the charity's, or that of someone's further seat.
    pub(super) fn is_reserved(&self, name: &Name) -> bool {
        let is_number = |text: &str| text.trim().parse::<u32>().is_ok();
        let seat = name.strip_suffix(')').and_then(|name| name.rsplit_once('('));
        let charity = self.rules().charity.as_ref();
        let own = charity.and_then(|charity| charity.name.as_deref());
        let mut words =
            POT_WORDS.into_iter().chain(CHARITY_WORDS.into_iter().filter(|_| charity.is_some())).chain(own);
        seat.or_else(|| name.rsplit_once('×')).is_some_and(|(_, count)| is_number(count))
            || words.any(|word| fold(word) == fold(name))
    }

    /// Who takes the buy-ins.
    pub fn till(&self) -> Party {
        self.banker().map_or(Party::Pot, |id| Party::Player(self.player(id).clone()))
    }
}
