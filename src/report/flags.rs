//! Flags, for a list of countries.

use super::View;
use crate::draw::EntrantId;
use crate::pool::Winner;
use crate::pool::names::country;

impl View<'_> {
    /// None unless the list is of countries, so that a horse called Jordan gets none.
    pub fn flag(&self, id: EntrantId) -> Option<&'static str> {
        let countries =
            if self.language.topic().has_countries() { &self.pool.happened.lineup.entrants[..] } else { &[] };
        let all = || countries.iter().map(|entrant| country(entrant.name.as_deref()?)?.flag()).collect();
        *self.flags.get_or_init(all).get(id.0)?
    }

    pub fn flag_of(&self, team: &Winner) -> Option<&'static str> {
        match team {
            Winner::Entrant(id) => self.flag(*id),
            Winner::Team(name) | Winner::Outsider(name) if self.language.topic().has_countries() => {
                country(name)?.flag()
            }
            Winner::Team(_) | Winner::Outsider(_) => None,
        }
    }

    /// A team's name, after its flag if it has one.
    pub fn team(&self, team: &Winner) -> String {
        flagged(self.flag_of(team), self.language.winner(team, &self.pool.happened.label(team)))
    }
}

pub(super) fn flagged(flag: Option<&str>, name: String) -> String {
    flag.map_or_else(|| name.clone(), |flag| format!("{flag} {name}"))
}
