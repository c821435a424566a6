//! Picks the columns that say who a row is about: the name or its parts, and the team.

use super::{ColumnContent, Layout};
use crate::text::vocabulary::HeaderWord;
use crate::{Field, ImportError};

impl Layout<'_> {
    pub fn has_name(&self) -> bool {
        Field::NAME_PARTS.iter().any(|part| self.column(*part).is_some())
    }

    pub fn needs_name(&self) -> bool {
        !self.has_name() && self.is_open(Field::Name)
    }

    /// Picks the name by its header, preferring the earlier of `words`, or else its parts.
    pub fn pick_headed_name(&mut self, words: &[HeaderWord]) -> Result<(), ImportError> {
        if self.column(Field::Name).is_some() {
            return Ok(());
        }
        let has = |field, word| {
            self.column(field).is_some() || self.is_open(field) && !self.headed(word).is_empty()
        };
        let (first, last) =
            (has(Field::FirstName, HeaderWord::FirstName), has(Field::LastName, HeaderWord::LastName));
        let whole_name = words.iter().find(|word| !self.headed(**word).is_empty());
        let is_part = match whole_name {
            _ if self.has_name() => true,
            // Beside one part, "Nombre" or "Nom" is the other, unless it already holds both.
            Some(HeaderWord::Name) => first != last && !self.name_holds_part(),
            Some(HeaderWord::Player) => first && last,
            Some(_) => false,
            None => true,
        };
        if !is_part {
            return self.pick_headed(Field::Name, words);
        }
        if first || last {
            self.pick_headed(
                Field::FirstName,
                &[HeaderWord::FirstName, HeaderWord::Name][..if first { 1 } else { 2 }],
            )?;
            self.pick_headed(Field::LastName, &[HeaderWord::LastName, HeaderWord::Name])?;
            self.pick_headed(Field::MiddleName, &[HeaderWord::MiddleName])?;
            self.pick_headed(Field::SecondLastName, &[HeaderWord::SecondLastName])?;
        }
        Ok(())
    }

    fn name_holds_part(&self) -> bool {
        let parts = [self.headed(HeaderWord::FirstName), self.headed(HeaderWord::LastName)].concat();
        self.headed(HeaderWord::Name).first().zip(parts.first()).is_some_and(|(name, part)| {
            self.body
                .iter()
                .all(|line| line.cell(*name).to_lowercase().contains(&line.cell(*part).to_lowercase()))
        })
    }

    /// The free columns that could hold names, without those that are mostly empty.
    pub fn texts(&self) -> Vec<usize> {
        let mut texts = self.unknown(ColumnContent::Text);
        if texts.is_empty() && self.needs_name() {
            texts = self.unknown(ColumnContent::Codes);
        }
        let fullest = texts.iter().map(|column| self.profile(*column).filled).max().unwrap_or(0);
        texts.retain(|column| self.profile(*column).filled * 2 > fullest);
        texts
    }

    /// Picks the name from what the columns hold: names differ, while teams repeat.
    pub fn guess_name(&mut self) -> Result<(), ImportError> {
        if !self.needs_name() {
            return Ok(());
        }
        let mut texts = self.texts();
        if texts.iter().any(|column| !self.profile(*column).repeats()) {
            texts.retain(|column| !self.profile(*column).repeats());
        }
        match texts[..] {
            [] => {}
            [only] => self.pick(Field::Name, only),
            // A full name is not half of one, so what follows it is something else.
            [first, second]
                if self.profile(first).is_mostly_phrases()
                    && (self.width > 2 || !self.profile(second).is_unique())
                    && self.profile(first).distinct >= self.profile(second).distinct =>
            {
                self.pick(Field::Name, first)
            }
            _ => return Err(ImportError::ColumnsOfNamesUnclear { candidates: self.describe(texts) }),
        }
        Ok(())
    }

    /// Picks the columns of a table whose rows point at entrants who are already known.
    pub fn pick_mention(&mut self, numbers: &[HeaderWord]) -> Result<(), ImportError> {
        use HeaderWord::*;
        self.pick_headed(Field::Number, numbers)?;
        self.pick_headed_name(&[Winner, Horse, Entrant, FullName, Name, Player])?;
        if self.needs_name() && self.column(Field::Number).is_none() {
            let teams = self.column(Field::Team).or(self.headed(Team).first().copied());
            // A team that comes twice is some rider's team, under a header that is not known.
            if teams.is_none_or(|teams| !self.profile(teams).is_unique()) && self.headed(Country).is_empty() {
                self.guess_name()?;
            }
            if self.column(Field::Team).is_none() && !self.has_name() {
                self.pick_headed(Field::Name, &[Team, Country])?;
            }
        } else if self.needs_name() && self.texts().len() == 1 {
            self.guess_name()?;
        }
        if let [team] = self.headed(Team)[..] {
            self.pick_only(Field::Team, vec![team])?;
        } else if let (None, [team]) = (self.header, &self.texts()[..]) {
            self.pick_only(Field::Team, vec![*team])?;
        }
        // Beside a name, an unexplained number could be an age or points, and is not needed.
        if !self.has_header() && !self.has_name() {
            self.pick_only(Field::Number, self.unknown(ColumnContent::Whole))?;
        }
        Ok(())
    }

    /// Refuses a table in which nothing says who is meant.
    pub fn require_someone(&self) -> Result<(), ImportError> {
        if self.has_name() || self.column(Field::Number).or(self.column(Field::Team)).is_some() {
            Ok(())
        } else if self.has_word(HeaderWord::names_someone) && self.texts().is_empty() {
            Err(ImportError::ListHasNoRows)
        } else {
            Err(self.missing(Field::Name))
        }
    }
}
