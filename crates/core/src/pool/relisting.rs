//! Who is who in a new list.

use std::collections::{HashMap, HashSet};

use super::Pool;
use super::names::{Directory, Found, Mention, Prefer};
use crate::draw::{Bib, Entrant, EntrantId};
use crate::name::Name;

type Identity<'a> = (Option<&'a Name>, Option<&'a Name>, Option<Bib>);

impl Pool {
    /// Where each entrant is in a new list, so that picks follow the riders and not their rows or bibs.
    pub(super) fn places_in(&self, list: &[Entrant]) -> Vec<Option<EntrantId>> {
        let same = positions(list);
        let mut places: Vec<Option<EntrantId>> =
            self.setup.entrants.iter().map(|old| same.get(&identity(old)).copied()).collect();
        let (directory, mut taken) =
            (Directory::new(list), places.iter().flatten().copied().collect::<HashSet<_>>());
        let has_names = list.iter().any(|entrant| entrant.name.is_some());
        for (old, place) in self.setup.entrants.iter().zip(&mut places).filter(|(_, place)| place.is_none()) {
            let who = match old.name.as_ref().filter(|_| has_names) {
                Some(name) => Mention::typed(name),
                None => Mention { number: old.number, ..Mention::default() },
            };
            if let Ok(Found::Entrant(id)) = directory.find(&who, Prefer::Entrant) {
                *place = taken.insert(id).then_some(id);
            }
        }
        places
    }
}

pub(crate) fn identity(entrant: &Entrant) -> Identity<'_> {
    (entrant.name.as_ref(), entrant.team.as_ref(), entrant.number)
}

pub(crate) fn positions(list: &[Entrant]) -> HashMap<Identity<'_>, EntrantId> {
    list.iter().map(identity).zip((0..).map(EntrantId)).collect()
}
