//! The start list as a form offers it.

use std::collections::HashMap;

use crate::draw::{Entrant, EntrantId, field, sha256};
use crate::name::Name;
use crate::pool::Pool;
use crate::pool::names::fold;
use crate::words::{Language, say};

/// How many of those without a team go in one fold.
const FOLD: usize = 25;

/// A form names an entrant by a key, never by a row or a bib, which an edit can give to someone else.
/// A key is a hash of the bib, name and team. Where nobody shares the name, a hash of that follows
/// after a hyphen, and finds the entrant again under another bib or team. assets/squad.js reads keys too.
pub struct PickList<'a> {
    language: Language,
    entrants: &'a [Entrant],
    keys: Vec<String>,
    /// By either part of the key.
    ids: HashMap<String, EntrantId>,
    /// Those who can be picked.
    pub offered: Vec<EntrantId>,
}

pub struct PickGroup {
    pub title: String,
    pub members: Vec<EntrantId>,
}

impl<'a> PickList<'a> {
    pub fn new(pool: &'a Pool, language: Language) -> Self {
        let entrants = pool.setup.entrants.as_slice();
        let text = |name: &'a Option<Name>| name.as_deref().unwrap_or_default();
        let names: Vec<String> = entrants.iter().map(|entrant| fold(text(&entrant.name))).collect();
        let mut bearers: HashMap<&str, usize> = HashMap::new();
        for name in &names {
            *bearers.entry(name).or_default() += 1;
        }
        let key = |(entrant, name): (&'a Entrant, &String)| {
            let number = entrant.number.map(|number| number.to_string()).unwrap_or_default();
            let whole = sha256(format!("{number}|{}|{}", field(text(&entrant.name)), text(&entrant.team)));
            match !name.is_empty() && bearers[name.as_str()] == 1 {
                true => format!("{}-{}", &whole[..14], &sha256(name)[..12]),
                false => whole[..14].to_owned(),
            }
        };
        let keys: Vec<String> = entrants.iter().zip(&names).map(key).collect();
        let offered: Vec<EntrantId> =
            (0..entrants.len()).map(EntrantId).filter(|id| pool.setup.is_in_play(&entrants[id.0])).collect();
        let parts = offered.iter().flat_map(|id| keys[id.0].split('-').map(|part| (part.to_owned(), *id)));
        Self { language, entrants, ids: parts.collect(), keys, offered }
    }

    pub fn entrant(&self, id: &EntrantId) -> &'a Entrant {
        &self.entrants[id.0]
    }

    pub fn key(&self, id: &EntrantId) -> &str {
        &self.keys[id.0]
    }

    pub fn find(&self, key: &str) -> Option<EntrantId> {
        key.split('-').find_map(|part| self.ids.get(part).copied())
    }

    /// With the team, where the name alone could be someone else's.
    pub fn label(&self, id: &EntrantId) -> String {
        let entrant = self.entrant(id);
        let label = self.language.entrant(entrant);
        match entrant.team.as_ref().filter(|_| entrant.number.is_none() && !self.key(id).contains('-')) {
            Some(team) => format!("{label} ({})", self.language.team(team)),
            None => label,
        }
    }

    /// Teams in the list's order, and then everyone else a few at a time.
    pub fn groups(&self, language: Language) -> Vec<PickGroup> {
        let (mut groups, mut places, mut loose) = (Vec::new(), HashMap::new(), Vec::new());
        for id in &self.offered {
            let Some(team) = &self.entrant(id).team else {
                loose.push(*id);
                continue;
            };
            let at = *places.entry(team).or_insert(groups.len());
            if at == groups.len() {
                groups.push(PickGroup { title: self.language.team(team), members: Vec::new() });
            }
            groups[at].members.push(*id);
        }
        // Without bibs, the alphabet is the only way to guess which fold holds someone.
        if loose.len() > FOLD && loose.iter().all(|id| self.entrant(id).number.is_none()) {
            loose.sort_by_cached_key(|id| fold(&self.label(id)));
        }
        let has_teams = !groups.is_empty();
        groups.extend(loose.chunks(FOLD).map(|members| {
            let title = match members {
                [first, .., last] if loose.len() > FOLD => {
                    format!("{} – {}", self.label(first), self.label(last))
                }
                [only] if loose.len() > FOLD => self.label(only),
                _ if has_teams => say!(language, "pick-no-team"),
                _ => say!(language, "pick-list"),
            };
            PickGroup { title, members: members.to_vec() }
        }));
        groups
    }
}
