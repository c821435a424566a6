//! Tells surnames from given names, and lists of people from lists of things.

use super::phrase::{NameWord, Phrase, WordRole};
use super::vocabulary::{Kind, is_given_name};

/// What the names of a list belong to, which decides what a longer form of one can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sort {
    /// People, or too few names to tell. Extra words are further names.
    People,
    /// Countries, clubs or horses. Extra words make another name.
    Things,
    /// The entrants' teams. Extra words are sponsors.
    Teams,
}

/// With this many names, no teams and hardly a given name, a list is not of people.
const ENOUGH_TO_TELL: usize = 10;

/// Marks the roles that a list's habits show. One name alone shows nothing: "PSV Eindhoven" has
/// capitals too.
pub fn mark_list(names: &mut [Phrase], in_teams: bool) -> Sort {
    let count = names.len();
    if names.iter().filter(|name| surname_of(name).is_some()).count() * 2 > count {
        names.iter_mut().for_each(mark_surname);
        return Sort::People;
    }
    let given = |end: fn(&[NameWord]) -> Option<&NameWord>| {
        let is_given = |name: &&Phrase| {
            let given = |word: &NameWord| word.kind == Kind::Initial || is_given_name(&word.plain);
            name.words.len() > 1 && end(&name.words).is_some_and(given)
        };
        names.iter().filter(is_given).count()
    };
    let (first, last) = (given(<[NameWord]>::first), given(<[NameWord]>::last));
    if !in_teams && count >= ENOUGH_TO_TELL && first.max(last) * 8 < count {
        return Sort::Things;
    }
    if count >= ENOUGH_TO_TELL && first.max(last) >= (3 * first.min(last)).max(count / 4) {
        for name in names.iter_mut().filter(|name| name.words.len() > 1) {
            let at = if first > last { 0 } else { name.words.len() - 1 };
            name.words[at].role = WordRole::Given;
        }
    }
    Sort::People
}

/// Marks the surname of a typed name, unless its capitals could be initials or a country's code.
pub fn mark_typed(name: &mut Phrase) {
    if name.words.iter().any(|word| word.in_capitals && word.plain.len() > 3) {
        mark_surname(name);
    }
}

fn mark_surname(name: &mut Phrase) {
    if let Some(surname) = surname_of(name) {
        for (at, word) in name.words.iter_mut().enumerate() {
            word.role = if surname.contains(&at) { WordRole::Surname } else { WordRole::Given };
        }
    }
}

/// The words in capitals at either end, or else those before a comma.
fn surname_of(name: &Phrase) -> Option<std::ops::Range<usize>> {
    let words = &name.words;
    let is_small = |word: &NameWord| !word.in_capitals && word.is_telling();
    let is_capital = |word: &NameWord| word.in_capitals && word.kind != Kind::Tag;
    let capitals = words.iter().position(is_capital).zip(words.iter().rposition(is_capital));
    if let Some((first, last)) = capitals {
        let small = |words: &[NameWord]| words.iter().any(is_small);
        match (small(&words[..first]), small(&words[first..last]), small(&words[last..])) {
            (false, false, true) => return Some(0..last + 1),
            (true, false, false) => return Some(first..words.len()),
            _ => {}
        }
    }
    let comma = words.iter().position(|word| word.next == Some(','))?;
    (comma + 1 < words.len()).then_some(0..comma + 1)
}
