//! Flags, for a list of countries.

use super::View;
use crate::draw::{Entrant, EntrantId};
use crate::pool::Winner;
use crate::pool::names::country;
use crate::words::isolated_label;

/// More than any cup has. A longer list is not looked at.
const TEAMS: usize = 128;

/// By entrant. Empty unless most of the list is countries, so that a horse called Jordan gets none.
pub(super) fn of(entrants: &[Entrant]) -> Vec<Option<&'static str>> {
    let named = entrants.iter().filter(|_| entrants.len() <= TEAMS);
    let countries: Vec<_> = named.map(|entrant| country(entrant.name.as_deref()?)).collect();
    let are_most = 2 * countries.iter().flatten().count() > entrants.len();
    countries.into_iter().filter(|_| are_most).map(|country| country?.flag()).collect()
}

impl View<'_> {
    pub fn flag(&self, id: EntrantId) -> Option<&'static str> {
        *self.flags.get_or_init(|| of(&self.pool.happened.lineup.entrants)).get(id.0)?
    }

    pub fn flag_of(&self, team: &Winner) -> Option<&'static str> {
        match team {
            Winner::Entrant(id) => self.flag(*id),
            Winner::Team(name) | Winner::Outsider(name) if self.pool.is_cup() => country(name)?.flag(),
            Winner::Team(_) | Winner::Outsider(_) => None,
        }
    }

    /// A team's name, after its flag if it has one.
    pub fn team(&self, team: &Winner) -> String {
        flagged(self.flag_of(team), isolated_label(&self.pool.happened.label(team)))
    }
}

pub(super) fn flagged(flag: Option<&str>, name: String) -> String {
    flag.map_or_else(|| name.clone(), |flag| format!("{flag} {name}"))
}
