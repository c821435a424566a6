//! The names and the rounds in a refusal that someone can settle by saying what they mean.
//!
//! They are read from the refusal alone, so any request that looks its names up in the pool's
//! `Directory` can be asked about and answered. `decide/answers.rs` takes the answers.

use std::collections::HashMap;

use super::Refusal;
use super::cup::{CupError, CupRound};
use super::names::{LookupError, fold, marks};
use crate::name::Name;

/// The most that are asked at once.
const ASKED: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub struct Doubt {
    /// As it was written.
    pub text: String,
    pub kind: DoubtKind,
    /// As they can be typed, likeliest first.
    pub suggestions: Vec<String>,
    pub cause: Refusal,
    /// The lines of the file that have it.
    pub lines: Vec<usize>,
    /// Whose picks have it.
    pub players: Vec<Name>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DoubtKind {
    Name,
    Round,
}

/// What a doubtful text means. With no `meaning`, it is not in the pool.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DoubtAnswer {
    pub text: String,
    pub meaning: Option<String>,
}

impl Doubt {
    /// None unless this very refusal, and not one inside it, is about a name or a round.
    pub(crate) fn of(cause: &Refusal) -> Option<Self> {
        let name = |text: &str, suggestions| (text.to_owned(), DoubtKind::Name, suggestions);
        let round = |text: &str| (text.to_owned(), DoubtKind::Round, Self::rounds());
        let (text, kind, suggestions) = match cause {
            Refusal::Lookup(fault) => name(&fault.text()?, fault.suggestions()),
            Refusal::Cup(CupError::UncertainTeam { text, cause }) => name(text, cause.suggestions()),
            Refusal::Cup(CupError::UncertainRound { text }) => round(text),
            Refusal::CannotLeaveOut { text } | Refusal::NoReserveLeft { text } => name(text, Vec::new()),
            Refusal::BadAnswer { text, cause } => match &**cause {
                Refusal::Cup(CupError::UnknownRound { .. }) => round(text),
                Refusal::Lookup(fault) => name(text, fault.suggestions()),
                _ => name(text, Vec::new()),
            },
            _ => return None,
        };
        let doubt =
            Self { text, kind, suggestions, cause: cause.clone(), lines: Vec::new(), players: Vec::new() };
        (!doubt.key().is_empty()).then_some(doubt)
    }

    /// The suggestions for any round.
    pub fn rounds() -> Vec<String> {
        CupRound::ALL.map(|round| round.word().to_owned()).into()
    }

    /// The same for two spellings that one answer settles.
    pub fn key(&self) -> String {
        fold(&self.text)
    }

    /// The last of these that is about it.
    pub fn answer_in<'a>(&self, answers: &'a [DoubtAnswer]) -> Option<&'a DoubtAnswer> {
        let key = self.key();
        answers.iter().rfind(|answer| fold(&answer.text) == key)
    }

    pub(crate) fn lookup(&self) -> Option<&LookupError> {
        match &self.cause {
            Refusal::Lookup(cause) | Refusal::Cup(CupError::UncertainTeam { cause, .. }) => Some(cause),
            _ => None,
        }
    }

    /// Whether it fits several on the list, so that next time it may mean another of them.
    pub fn is_ambiguous(&self) -> bool {
        matches!(
            self.lookup(),
            Some(LookupError::AmbiguousEntrant { .. } | LookupError::AmbiguousName { .. })
        )
    }

    /// The suggestion that has no rival.
    pub fn single(&self) -> Option<&str> {
        match self.suggestions.as_slice() {
            [only] => Some(only),
            _ => None,
        }
    }

    /// Whether its suggestion, if accepted, is called by the text from then on.
    pub fn renames(&self) -> bool {
        matches!(self.lookup(), Some(LookupError::TakesPlace { renames: true, .. }))
    }

    /// Whether the cause says more than the text and the suggestions do.
    pub fn needs_cause(&self) -> bool {
        let is_plain = matches!(
            self.lookup(),
            Some(
                LookupError::UnknownEntrant { .. }
                    | LookupError::NearName { .. }
                    | LookupError::AmbiguousEntrant { more: 0, .. }
                    | LookupError::AmbiguousName { more: 0, .. }
            )
        );
        !is_plain && !matches!(self.cause, Refusal::Cup(CupError::UncertainRound { .. }))
    }
}

/// Each doubt once, in the order in which they were met.
#[derive(Default)]
pub(crate) struct Doubts {
    pub found: Vec<Doubt>,
    positions: HashMap<String, usize>,
}

impl Doubts {
    /// Takes the doubts out of a refusal, and returns whatever else is wrong.
    pub fn take_from(
        &mut self,
        refusal: &Refusal,
        line: Option<usize>,
        player: Option<&Name>,
    ) -> Option<Refusal> {
        let mut rest_of = |faults: &[Refusal]| {
            let rest: Vec<Refusal> =
                faults.iter().filter_map(|it| self.take_from(it, line, player)).collect();
            (!rest.is_empty()).then_some(rest)
        };
        match refusal {
            Refusal::RefusedRows { rows, unread } => {
                Some(Refusal::RefusedRows { rows: rest_of(rows)?, unread: *unread })
            }
            Refusal::WrongPicks { faults } => Some(Refusal::WrongPicks { faults: rest_of(faults)? }),
            Refusal::Several { faults } => Refusal::together(rest_of(faults)?),
            Refusal::RefusedRow { line, cause } => {
                let cause = Box::new(self.take_from(cause, Some(*line), player)?);
                Some(Refusal::RefusedRow { line: *line, cause })
            }
            Refusal::WrongPick { player, cause } => {
                let cause = Box::new(self.take_from(cause, line, Some(player))?);
                Some(Refusal::WrongPick { player: player.clone(), cause })
            }
            _ => {
                let Some(doubt) = Doubt::of(refusal) else { return Some(refusal.clone()) };
                self.add(doubt, line, player);
                None
            }
        }
    }

    fn add(&mut self, mut doubt: Doubt, line: Option<usize>, player: Option<&Name>) {
        // A team cannot be picked.
        doubt.suggestions.retain(|who| player.is_none() || marks::forced_team(who).is_none());
        let at = *self.positions.entry(doubt.key()).or_insert(self.found.len());
        match self.found.get_mut(at) {
            // A bad answer comes before the doubt that it answers, and need not hide its suggestions.
            Some(first) if first.suggestions.is_empty() => first.suggestions = doubt.suggestions,
            Some(_) => {}
            None if at < ASKED => self.found.push(doubt),
            None => {}
        }
        let Some(doubt) = self.found.get_mut(at) else { return };
        doubt.lines.extend(line.filter(|line| doubt.lines.last() != Some(line)));
        doubt.players.extend(player.filter(|player| doubt.players.last() != Some(*player)).cloned());
    }
}

impl Refusal {
    pub fn doubts(&self) -> Vec<Doubt> {
        self.split_doubts().0
    }

    /// Its doubts, and whatever else is wrong.
    pub fn split_doubts(&self) -> (Vec<Doubt>, Option<Self>) {
        let mut doubts = Doubts::default();
        let rest = doubts.take_from(self, None, None);
        (doubts.found, rest)
    }
}
