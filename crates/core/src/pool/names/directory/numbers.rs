//! Mentions that hold a number, which is a bib unless it belongs to a name.

use std::collections::HashMap;

use super::{Directory, Found, Prefer};
use crate::draw::{Bib, EntrantId};
use crate::name::excerpt;
use crate::pool::names::LookupError;
use crate::pool::names::fit::Fit;

impl Directory<'_> {
    pub(super) fn by_text(
        &self,
        text: &str,
        team: Option<&str>,
        prefer: Prefer,
    ) -> Result<Found, LookupError> {
        let Some((digits, rest)) = self.split_number(text) else {
            return self.by_name(text, team, prefer);
        };
        let number = digits.parse::<Bib>().ok();
        if rest.is_empty() {
            if let Some(owner) = number.and_then(|number| self.bibs().get(&number)) {
                return Ok(Found::Entrant(EntrantId(*owner)));
            }
            // A mistyped bib must not land on the 4 of "Formula 4".
            let is_name = !text.starts_with('#') && self.names().entrants_called(text, team).is_whole();
            return if is_name {
                self.by_name(text, team, Prefer::Entrant)
            } else {
                Err(self.unknown_bib(digits, "", team))
            };
        }
        let is_name = self.number_is_in_name(text, team)
            || (self.bibs().is_empty() && !self.can_drop_number(text, digits, rest));
        match number {
            Some(number) if !is_name => self.with_bib(number, rest, team, prefer),
            _ => self.by_name(text, team, prefer),
        }
    }

    /// The bearer of a bib, if the text that came with it is empty or could be theirs.
    pub(super) fn with_bib(
        &self,
        number: Bib,
        text: &str,
        team: Option<&str>,
        prefer: Prefer,
    ) -> Result<Found, LookupError> {
        if self.bibs().is_empty() && !text.is_empty() {
            return self.by_name(text, team, prefer);
        }
        let Some(&owner) = self.bibs().get(&number) else {
            return Err(self.unknown_bib(&number.to_string(), text, team));
        };
        let (entrant, found) = (&self.entrants[owner], Found::Entrant(EntrantId(owner)));
        if text.is_empty() || entrant.name.as_deref() == Some(text) {
            return Ok(found);
        }
        let text = match self.split_number(text) {
            Some(_) if self.number_is_in_name(text, team) => text,
            Some((digits, "")) if digits.parse() == Ok(number) => return Ok(found),
            Some((digits, rest)) if digits.parse() == Ok(number) => rest,
            Some((_, "")) => {
                return Err(LookupError::TwoBibsInMention { number, text: excerpt(text) });
            }
            _ => text,
        };
        let names = self.names();
        let named = names.entrants_called(self.as_listed(text), team);
        if named.owners.contains(&owner) || (entrant.name.is_none() && !named.is_sound()) {
            return Ok(found);
        }
        if let Ok(Found::Team(team)) = self.by_name(text, None, prefer)
            && entrant.team.as_ref() == Some(&team)
        {
            return Ok(Found::Team(team));
        }
        let entrant = entrant.name.as_ref().map_or_else(|| entrant.to_string(), ToString::to_string);
        let text = excerpt(text);
        Err(match named.owners.as_slice() {
            [other] if named.is_sound() => {
                let named = self.entrants[*other].to_string();
                LookupError::BibAndNameDisagree { number, entrant, text, named }
            }
            _ => LookupError::BibIsNotName { number, entrant, text },
        })
    }

    /// Whether the text, number and all, is within a listed name: "1860 München", "Schalke 04".
    fn number_is_in_name(&self, text: &str, team: Option<&str>) -> bool {
        let names = self.names();
        let within = |fit: Option<Fit>| match self.split_number(text) {
            Some((_, "")) => fit == Some(Fit::Whole),
            _ => fit.is_some_and(|fit| fit <= Fit::Part),
        };
        let has_words = self.split_number(text).is_some_and(|(_, rest)| !rest.is_empty());
        !text.starts_with('#')
            && (within(names.entrants_called(text, team).fit)
                || (has_words && within(names.teams_called(text).fit)))
    }

    /// In a list without bibs, "3 Spain" is Spain. But "1860 München" is not any club from
    /// München, and "Runner 2" is not "Runner 3".
    fn can_drop_number(&self, text: &str, digits: &str, rest: &str) -> bool {
        let named = self.names().entrants_called(rest, None);
        let has_number = |owner: &usize| {
            let name = self.entrants[*owner].name.as_deref();
            name.is_some_and(|name| name.contains(|c: char| c.is_ascii_digit()))
        };
        digits.len() < 4
            && !text.starts_with(rest)
            && (named.is_whole() || !named.owners.iter().any(has_number))
    }

    pub(super) fn bibs(&self) -> &HashMap<Bib, usize> {
        self.bibs.get_or_init(|| {
            let numbered = self.entrants.iter().enumerate();
            numbered.filter_map(|(at, entrant)| Some((entrant.number?, at))).collect()
        })
    }

    fn unknown_bib(&self, digits: &str, text: &str, team: Option<&str>) -> LookupError {
        let number = excerpt(digits);
        if self.bibs().is_empty() {
            return LookupError::ListHasNoBibs { number };
        }
        let candidates = match (!text.is_empty()).then(|| self.by_name(text, team, Prefer::Entrant)) {
            Some(Ok(Found::Entrant(id))) => vec![self.entrants[id.0].to_string()],
            Some(Err(fault)) => fault.suggestions(),
            Some(Ok(Found::Team(_))) | None => Vec::new(),
        };
        LookupError::UnknownBib { number, text: excerpt(text), candidates }
    }

    /// The number in a text's first or last word, as in `18`, `#18` or `18.`, and the rest of it.
    /// `1A` is a number only in a list that has that bib.
    fn split_number<'t>(&self, text: &'t str) -> Option<(&'t str, &'t str)> {
        let digits = |word: &'t str| {
            let digits = word.trim_start_matches('#').trim_end_matches(['.', ',', ':', ')']);
            let is_listed = || digits.parse().is_ok_and(|bib| self.bibs().contains_key(&bib));
            let is_number = digits.bytes().all(|b| b.is_ascii_digit()) || is_listed();
            (digits.starts_with(|c: char| c.is_ascii_digit()) && is_number).then_some(digits)
        };
        let text = text.strip_prefix('#').map_or(text, str::trim_start);
        let (first, after) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        if let Some(digits) = digits(first) {
            return Some((digits, after.trim()));
        }
        let (before, last) = text.rsplit_once(char::is_whitespace)?;
        Some((digits(last)?, before.trim()))
    }
}
