//! In a list of countries, any name of a country stands for the name on the list.

use std::collections::HashSet;

use super::{Directory, Found, Prefer};
use crate::draw::Entrant;
use crate::name::excerpt;
use crate::pool::names::LookupError;
use crate::pool::names::country::{Country, MOST, could_be_countries, country, meant};
use crate::pool::names::marks::forced_team;

/// The countries among some names. Empty unless half the names are countries.
#[derive(Default)]
struct Listed<'a>(Vec<Named<'a>>);

struct Named<'a> {
    country: Country,
    /// The whole name, which may offer several countries, as "Italy / Wales" does.
    name: &'a str,
    part: &'a str,
}

impl<'a> Listed<'a> {
    fn new(names: impl Iterator<Item = &'a str>) -> Self {
        let names: Vec<&str> = names.take(MOST + 1).collect();
        if !could_be_countries(&names) {
            return Self::default();
        }
        let within = |name: &'a str| -> Vec<Named<'a>> {
            let named = |part: &'a str| Some(Named { country: country(part)?, name, part: part.trim() });
            named(name).map_or_else(|| name.split('/').filter_map(named).collect(), |whole| vec![whole])
        };
        let found: Vec<Vec<Named>> =
            names.iter().map(|name| within(name)).filter(|found| !found.is_empty()).collect();
        if found.len() * 2 < names.len() {
            Self::default()
        } else {
            Self(found.into_iter().flatten().collect())
        }
    }

    /// The list's spellings of what a text means, unless it is one of them or is no country.
    fn spellings(&self, text: &str) -> Option<Vec<&Named<'a>>> {
        let is_open = !self.0.is_empty() && !self.0.iter().any(|one| one.part.eq_ignore_ascii_case(text));
        let countries = is_open.then(|| meant(text)).filter(|countries| !countries.is_empty())?;
        Some(self.0.iter().filter(|one| countries.contains(&one.country)).collect())
    }

    fn has(&self, name: &str) -> bool {
        self.0.iter().any(|one| one.name == name)
    }
}

pub(super) struct Countries<'a> {
    entrants: Listed<'a>,
    teams: Listed<'a>,
}

impl<'a> Countries<'a> {
    fn new(entrants: &'a [Entrant]) -> Self {
        let mut seen = HashSet::new();
        let teams = entrants.iter().filter_map(|entrant| entrant.team.as_deref());
        Self {
            entrants: Listed::new(entrants.iter().filter_map(|entrant| entrant.name.as_deref())),
            teams: Listed::new(teams.filter(|team| seen.insert(*team))),
        }
    }
}

impl<'a> Directory<'a> {
    fn countries(&self) -> &Countries<'a> {
        self.countries.get_or_init(|| Countries::new(self.entrants))
    }

    /// The text, or the entrant's name that it is another name for.
    pub(super) fn as_listed<'t>(&self, text: &'t str) -> &'t str
    where
        'a: 't,
    {
        match self.countries().entrants.spellings(text).as_deref() {
            Some([one]) => one.part,
            _ => text,
        }
    }

    pub(super) fn by_name(
        &self,
        text: &str,
        team: Option<&str>,
        prefer: Prefer,
    ) -> Result<Found, LookupError> {
        let Countries { entrants, teams } = self.countries();
        // Among riders in national teams, "Sam" is a rider before it is Samoa.
        let is_of_teams = !teams.0.is_empty() && self.names().entrants_called(text, team).fit.is_none();
        let listed = if is_of_teams && entrants.0.is_empty() { teams } else { entrants };
        self.among(listed, text, |text| self.by_spelling(text, team, prefer))
    }

    pub(super) fn team(&self, text: &str) -> Result<Found, LookupError> {
        self.among(&self.countries().teams, text, |text| self.team_by_spelling(text))
    }

    fn among(
        &self,
        listed: &Listed,
        text: &str,
        find: impl Fn(&str) -> Result<Found, LookupError>,
    ) -> Result<Found, LookupError> {
        match listed.spellings(text).as_deref() {
            None => find(text),
            Some([one]) => find(one.part),
            // Guinea is not Equatorial Guinea, however well the words fit, and nor is Iraq a slip for Iran.
            Some([]) => {
                let is_listed = |found: &Found| match found {
                    Found::Entrant(id) => {
                        self.entrants[id.0].name.as_ref().is_some_and(|name| listed.has(name))
                    }
                    Found::Team(name) => listed.has(name),
                };
                let is_other_country = |label: &str| {
                    let name = label.trim_start_matches(|c: char| c.is_ascii_digit()).trim_start();
                    listed.has(forced_team(label).unwrap_or(name))
                };
                match find(text) {
                    Ok(found) if is_listed(&found) => {
                        Err(LookupError::UnknownEntrant { text: excerpt(text) })
                    }
                    found => found.map_err(|fault| fault.without(is_other_country)),
                }
            }
            Some(several) => find(text).map_err(|_| {
                let candidates = several.iter().map(|one| one.name.to_owned()).collect();
                LookupError::AmbiguousName { text: excerpt(text), candidates, more: 0 }
            }),
        }
    }
}
