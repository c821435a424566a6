//! Narrows the names that fit a text down to those that could be meant.

use std::collections::HashSet;

use super::fit::{Fit, fit};
use super::index::{Hit, IndexEntry, NameIndex, NameOrigin};
use super::phrase::{Phrase, WordRole};
use super::roles::{Sort, mark_list, mark_typed};
use super::vocabulary::{Kind, is_middle_name};
use crate::draw::{Entrant, EntrantId};
use crate::name::Name;

/// Beyond these, more brackets in a text or alternatives in a name are ignored.
const MOST_NOTES: usize = 4;
const MOST_ALTERNATIVES: usize = 8;

/// The entrants or teams that a text could mean, likeliest first.
#[derive(Default)]
pub struct Shortlist {
    pub owners: Vec<usize>,
    /// How well the first of them fits.
    pub fit: Option<Fit>,
    /// A team of the list that the text named, and that none of them is in.
    pub other_team: Option<usize>,
}

impl Shortlist {
    /// Whether one fits well enough to be accepted, were it alone.
    pub fn is_sound(&self) -> bool {
        self.fit.is_some_and(|fit| fit < Fit::Weak)
    }

    pub fn is_whole(&self) -> bool {
        self.fit == Some(Fit::Whole)
    }
}

/// The names of a list's entrants and teams, indexed.
pub struct Names<'a> {
    entrants: &'a [Entrant],
    pub teams: Vec<&'a Name>,
    pub entrant_index: NameIndex,
    pub team_index: NameIndex,
}

impl<'a> Names<'a> {
    pub fn new(entrants: &'a [Entrant], former: &[(EntrantId, Name)]) -> Self {
        let (mut sources, mut phrases) = (Vec::new(), Vec::new());
        let mut add = |owner: usize, origin: NameOrigin, name: &str| {
            sources.push((owner, origin));
            phrases.push(Phrase::new(name));
        };
        for (owner, entrant) in entrants.iter().enumerate() {
            let Some(name) = &entrant.name else { continue };
            add(owner, NameOrigin::Current, name);
            if name.contains('/') && !name.contains(['(', '[']) {
                for side in name.split('/').take(MOST_ALTERNATIVES) {
                    add(owner, NameOrigin::Alternative, side);
                }
            }
        }
        for (id, name) in former.iter().filter(|(id, _)| id.0 < entrants.len()) {
            add(id.0, NameOrigin::Former, name);
        }
        let in_teams = entrants.iter().any(|entrant| entrant.team.is_some());
        let sort = mark_list(&mut phrases, in_teams);
        let entry = |((owner, origin), phrase)| IndexEntry { owner, origin, phrase };
        let entries = sources.into_iter().zip(phrases).map(entry).collect();

        let mut seen = HashSet::new();
        let teams = entrants.iter().filter_map(|entrant| entrant.team.as_ref());
        let teams: Vec<&Name> = teams.filter(|team| seen.insert(*team)).collect();
        let team_entries = teams.iter().enumerate();
        let team_entries =
            team_entries.map(|(at, team)| entry(((at, NameOrigin::Current), Phrase::new(team))));
        Self {
            entrants,
            entrant_index: NameIndex::new(entries, sort),
            team_index: NameIndex::new(team_entries.collect(), Sort::Teams),
            teams,
        }
    }

    pub fn teams_called(&self, text: &str) -> Shortlist {
        let typed = Phrase::new(text);
        let mut hits = self.team_index.search(&typed);
        let notes = hints(&typed, None);
        narrow(&mut hits, |hit| has_note(hit, &notes));
        shortlist(hits, text, |owner| self.teams.get(owner).copied())
    }

    /// Whether a team's name with extra words reads as sponsors, and not as a rider and a team.
    pub fn adds_only_sponsors(&self, text: &str, team: usize) -> bool {
        let typed = Phrase::new(text);
        let listed = &self.team_index.entries[team].phrase;
        let is_listed = |at: usize| listed.joined().contains(&*typed.words[at].plain);
        let is_personal =
            |at: usize| self.entrant_index.knows(&typed, at) || is_middle_name(&typed.words[at].plain);
        // One word of a team and one other could be anybody's name.
        let is_title = typed.words.len() > 2 || typed.words.iter().any(|word| !word.is_telling());
        let mut telling = (0..typed.words.len()).filter(|at| typed.words[*at].is_telling());
        is_title
            && telling.next().is_some_and(is_listed)
            && telling.all(|at| is_listed(at) || !is_personal(at))
    }

    pub fn entrants_called(&self, text: &str, team: Option<&str>) -> Shortlist {
        let typed = Phrase::new(text);
        let mut hints = hints(&typed, team);
        let mut hits = self.entrant_hits(typed.clone());
        // A name as the list writes it fits, even where it breaks the list's habits.
        for hit in hits.iter_mut().filter(|hit| hit.entry.origin == NameOrigin::Current) {
            if self.entrants[hit.entry.owner].name.as_deref() == Some(text) {
                hit.fit = Fit::Whole;
            }
        }
        if hits.iter().all(|hit| hit.fit > Fit::Part)
            && let Some((named, team)) = self.name_then_team(&typed)
        {
            hits = named;
            hints.push(team);
        }
        let mut other_team = None;
        for hint in &hints {
            let teams = best(self.team_index.search(hint));
            let names = self.team_names(&teams);
            self.confirm(&mut hits, &names);
            let agrees = |hit: &Hit| self.is_in(hit, &names) || has_note(hit, std::slice::from_ref(hint));
            if narrow(&mut hits, agrees) {
                // The team has done what a given name would: "Thomas (Ineos)" is a surname.
                hits.retain(|hit| hit.fit < Fit::Weak);
            } else if hits.iter().all(|hit| self.entrants[hit.entry.owner].team.is_some()) {
                let known = teams.iter().find(|team| team.fit == Fit::Whole);
                other_team = other_team.or(known.map(|team| team.entry.owner));
            }
        }
        let name = |owner: usize| self.entrants[owner].name.as_ref();
        Shortlist { other_team, ..shortlist(hits, text, name) }
    }

    fn entrant_hits(&self, mut typed: Phrase) -> Vec<Hit<'_>> {
        mark_typed(&mut typed);
        self.entrant_index.search(&typed)
    }

    /// Reads the text as a name and then a team, taking the longest team that leaves a name.
    fn name_then_team(&self, typed: &Phrase) -> Option<(Vec<Hit<'_>>, Phrase)> {
        let count = typed.words.len();
        (1..count).find_map(|cut| {
            let team = typed.part(cut..count);
            // A bare number after a name is a bib, even where teams are numbered.
            team.words.iter().find(|word| word.kind != Kind::Number)?;
            let mut teams = best(self.team_index.search(&team));
            teams.retain(|team| team.fit <= Fit::Part);
            let is_whole = teams.first()?.fit == Fit::Whole;
            let names = self.team_names(&teams);
            let mut hits = self.entrant_hits(typed.part(0..cut));
            self.confirm(&mut hits, &names);
            // Part of another team's name is more likely a stranger's surname.
            let sound = |hit: &Hit| hit.fit < Fit::Weak && (is_whole || self.is_in(hit, &names));
            hits.iter().any(sound).then_some((hits, team))
        })
    }

    /// A longer name is the entrant's own when it comes with the entrant's team, of several.
    fn confirm(&self, hits: &mut [Hit], teams: &HashSet<&Name>) {
        for hit in hits.iter_mut().filter(|hit| hit.fit == Fit::Unconfirmed) {
            if teams.len() < self.teams.len() && self.is_in(hit, teams) {
                hit.fit = Fit::Longer;
            }
        }
    }

    fn team_names(&self, teams: &[Hit]) -> HashSet<&'a Name> {
        let sound = teams.iter().filter(|team| team.fit < Fit::Weak);
        sound.map(|team| self.teams[team.entry.owner]).collect()
    }

    fn is_in(&self, hit: &Hit, teams: &HashSet<&Name>) -> bool {
        let team = self.entrants[hit.entry.owner].team.as_ref();
        team.is_some_and(|team| teams.contains(team))
    }
}

/// The teams or countries that came with a name.
fn hints(typed: &Phrase, team: Option<&str>) -> Vec<Phrase> {
    let notes = typed.notes.iter().take(MOST_NOTES).map(String::as_str);
    notes.chain(team).map(Phrase::new).collect()
}

fn has_note(hit: &Hit, hints: &[Phrase]) -> bool {
    hit.entry.phrase.notes.iter().take(MOST_NOTES).any(|note| {
        let fits = |hint| fit(hint, &Phrase::new(note), Sort::Teams).is_some_and(|f| f < Fit::Weak);
        hints.iter().any(fits)
    })
}

/// Keeps the hits that pass a test, provided that a sound one does, and says whether it did.
fn narrow(hits: &mut Vec<Hit>, test: impl Fn(&Hit) -> bool) -> bool {
    let narrows = hits.iter().any(|hit| hit.fit < Fit::Weak && test(hit));
    if narrows {
        hits.retain(test);
    }
    narrows
}

/// A whole name beats part of one, and then a current name beats a former one.
fn best(mut hits: Vec<Hit<'_>>) -> Vec<Hit<'_>> {
    narrow(&mut hits, |hit| hit.fit == Fit::Whole);
    narrow(&mut hits, |hit| hit.entry.origin != NameOrigin::Former);
    hits
}

fn shortlist<'n>(hits: Vec<Hit>, text: &str, name: impl Fn(usize) -> Option<&'n Name>) -> Shortlist {
    let mut hits = best(hits);
    // Names that fold alike can still be told apart by writing one as the list does. Without
    // its capitals, "THOMAS Martin" could be either way round.
    if let (true, Ok(text)) = (hits.len() > 1, Name::sought(text)) {
        let caseless = text.caseless();
        narrow(&mut hits, |hit| name(hit.entry.owner) == Some(&text));
        narrow(&mut hits, |hit| {
            !hit.entry.phrase.has_role(WordRole::Surname)
                && name(hit.entry.owner).is_some_and(|name| name.caseless() == caseless)
        });
    }
    hits.sort_by_key(|hit| (hit.fit, hit.entry.origin, hit.entry.owner));
    let mut seen = HashSet::new();
    Shortlist {
        fit: hits.first().map(|hit| hit.fit),
        owners: hits.iter().map(|hit| hit.entry.owner).filter(|owner| seen.insert(*owner)).collect(),
        other_team: None,
    }
}
