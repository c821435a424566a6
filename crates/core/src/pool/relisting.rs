//! Who is who in a new list.

use std::collections::{HashMap, HashSet};

use super::names::{Directory, Found, Meanings, Mention, Prefer};
use super::{Lineup, Pool, Winner};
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

    /// What is remembered follows the entrants into a new list. It lapses where they have gone, and
    /// where the list now has a name for the text.
    pub(super) fn meanings_in(&self, list: &[Entrant]) -> Meanings {
        let Lineup { entrants, meanings, .. } = &self.happened.lineup;
        if meanings.remembered.is_empty() || entrants[..] == *list {
            return meanings.clone();
        }
        let (places, old, new) = (self.places_in(list), Directory::new(entrants), Directory::new(list));
        let follow = |who: &Winner| match who {
            Winner::Entrant(id) => places.get(id.0).copied().flatten().map(Winner::Entrant),
            Winner::Team(team) => list.iter().any(|it| it.team.as_ref() == Some(team)).then(|| who.clone()),
            Winner::Outsider(_) => Some(who.clone()),
        };
        let is_newly_listed = |text: &str| {
            let find = |list: &Directory| list.find(&Mention::typed(text), Prefer::Entrant).ok();
            match (find(&old), find(&new)) {
                (_, None) => false,
                (None, Some(_)) => true,
                (Some(was), Some(is)) => follow(&was.into()) != Some(is.into()),
            }
        };
        let standing = meanings.remembered.iter().filter(|(text, _)| !is_newly_listed(text));
        let remembered = standing.filter_map(|(text, who)| Some((text.clone(), follow(who)?))).collect();
        Meanings { remembered, ..Meanings::default() }
    }
}

pub(crate) fn identity(entrant: &Entrant) -> Identity<'_> {
    (entrant.name.as_ref(), entrant.team.as_ref(), entrant.number)
}

pub(crate) fn positions(list: &[Entrant]) -> HashMap<Identity<'_>, EntrantId> {
    list.iter().map(identity).zip((0..).map(EntrantId)).collect()
}
