//! Decides who is meant: by number, by name or by team.

mod countries;
mod numbers;
mod refusals;

use std::collections::HashMap;
use std::sync::OnceLock;

use self::countries::Countries;
use super::fit::Fit;
use super::marks::forced_team;
use super::search::{Names, Shortlist};
use super::{LookupError, Meanings, Mention};
use crate::draw::{Bib, Entrant, EntrantId};
use crate::limits;
use crate::name::{Name, excerpt};
use crate::pool::Winner;

/// What to try first when a text could be an entrant or a team.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prefer {
    Entrant,
    Team,
}

/// Who was meant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Found {
    Entrant(EntrantId),
    /// The team's name exactly as in the list.
    Team(Name),
}

/// A start list, ready to be asked. Each index is built when a lookup first needs it.
pub struct Directory<'a> {
    entrants: &'a [Entrant],
    former: Vec<(EntrantId, Name)>,
    meanings: Option<&'a Meanings>,
    bibs: OnceLock<HashMap<Bib, usize>>,
    names: OnceLock<Names<'a>>,
    countries: OnceLock<Countries<'a>>,
}

/// Room for a name, a team and a note, each of the longest kind.
const LONGEST_TEXT: usize = 3 * limits::NAME_CHARS;

impl<'a> Directory<'a> {
    pub fn new(entrants: &'a [Entrant]) -> Self {
        Self {
            entrants,
            former: Vec::new(),
            meanings: None,
            bibs: OnceLock::new(),
            names: OnceLock::new(),
            countries: OnceLock::new(),
        }
    }

    /// Adds names that entrants had before a rename. They match too, but a current name wins.
    pub fn with_former_names(mut self, former: &[(EntrantId, Name)]) -> Self {
        self.former.extend_from_slice(former);
        self.names = OnceLock::new();
        self
    }

    pub(crate) fn with_meanings(self, meanings: &'a Meanings) -> Self {
        Self { meanings: Some(meanings), ..self }
    }

    /// The one entrant or team that the mention fits, or was said to mean.
    pub fn find(&self, who: &Mention, prefer: Prefer) -> Result<Found, LookupError> {
        self.resolve(who, prefer, |meant| match meant {
            Winner::Entrant(id) => Some(Found::Entrant(*id)),
            Winner::Team(team) => Some(Found::Team(team.clone())),
            Winner::Outsider(_) => None,
        })
    }

    /// The same, where it may also have been said to mean someone who is not on the list.
    pub fn identify(&self, who: &Mention, prefer: Prefer) -> Result<Winner, LookupError> {
        self.resolve(who, prefer, |meant| Some(meant.clone()))
    }

    /// What the pool remembers of a name overrules the list, unless a number stands beside the name.
    /// Any other answer counts only for the refusal that it answers.
    fn resolve<T: From<Found>>(
        &self,
        who: &Mention,
        prefer: Prefer,
        accept: fn(&Winner) -> Option<T>,
    ) -> Result<T, LookupError> {
        let remembered = || accept(self.meanings?.get_remembered(&who.written())?);
        if (who.number.is_none() || who.name.is_none() || self.bibs().is_empty())
            && let Some(meant) = remembered()
        {
            return Ok(meant);
        }
        let answered = |fault: &LookupError| accept(self.meanings?.get(&fault.text()?)?);
        self.look_up(who, prefer)
            .map(T::from)
            .or_else(|fault| answered(&fault).or_else(remembered).ok_or(fault))
    }

    fn look_up(&self, who: &Mention, prefer: Prefer) -> Result<Found, LookupError> {
        let too_long = |text: &str| text.chars().nth(LONGEST_TEXT).is_some();
        let text = who.name.as_deref().unwrap_or_default().trim();
        let team = who.team.as_deref().filter(|team| !too_long(team));
        if too_long(text) {
            return Err(LookupError::UnknownEntrant { text: excerpt(text) });
        }
        match (who.number, forced_team(text)) {
            (None, Some(name)) => self.team(name),
            (Some(number), name) => self.with_bib(number, name.unwrap_or(text), team, prefer),
            (None, None) if text.is_empty() => Err(LookupError::BlankMention),
            (None, None) => self.by_text(text, team, prefer),
        }
    }

    fn names(&self) -> &Names<'a> {
        self.names.get_or_init(|| Names::new(self.entrants, &self.former))
    }

    fn team_by_spelling(&self, text: &str) -> Result<Found, LookupError> {
        let names = self.names();
        if text.is_empty() {
            Err(LookupError::BlankMention)
        } else if names.teams.is_empty() {
            self.by_name(text, None, Prefer::Entrant)
        } else {
            let teams = names.teams_called(text);
            if teams.is_sound() { self.one_team(text, &teams) } else { Err(self.unknown_team(text)) }
        }
    }

    fn by_spelling(&self, text: &str, team: Option<&str>, prefer: Prefer) -> Result<Found, LookupError> {
        let names = self.names();
        let entrants = names.entrants_called(text, team);
        let teams = names.teams_called(text);
        let team_wins = match (teams.fit, prefer) {
            (None | Some(Fit::Weak | Fit::Unconfirmed), _) => false,
            (Some(Fit::Whole), Prefer::Team) => true,
            _ if entrants.is_whole() => false,
            (Some(Fit::Whole), Prefer::Entrant) if entrants.fit.is_some() => {
                return Err(self.ambiguous(text, &entrants.owners, &teams.owners));
            }
            (Some(Fit::Part), Prefer::Team) => true,
            (Some(Fit::Longer), Prefer::Team) => !entrants.is_sound(),
            (Some(Fit::Whole | Fit::Part), Prefer::Entrant) => entrants.fit.is_none(),
            (Some(Fit::Longer), Prefer::Entrant) => {
                let sponsored = |team: &usize| names.adds_only_sponsors(text, *team);
                entrants.fit.is_none() && teams.owners.first().is_some_and(sponsored)
            }
        };
        if team_wins {
            return self.one_team(text, &teams);
        }
        match (entrants.owners.as_slice(), entrants.other_team) {
            _ if !entrants.is_sound() => Err(self.unknown(text, &entrants.owners)),
            ([one], None) => Ok(Found::Entrant(EntrantId(*one))),
            ([one], Some(team)) => Err(self.in_other_team(*one, team)),
            (several, _) => Err(self.ambiguous(text, several, &[])),
        }
    }

    fn one_team(&self, text: &str, teams: &Shortlist) -> Result<Found, LookupError> {
        match teams.owners.as_slice() {
            [one] => Ok(Found::Team(self.names().teams[*one].clone())),
            several => Err(self.ambiguous(text, &[], several)),
        }
    }
}
