//! Judges whether a typed name and a listed one are the same.

use super::longer::fit_with_extra_words;
use super::pairing::{PairedSide, Pairing, WordLink};
use super::phrase::{NameWord, Phrase, WordRole};
use super::roles::Sort;
use super::vocabulary::Kind;

/// How a text fits a name, best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    /// The same words.
    Whole,
    /// Enough of the name, or a short form of it.
    Part,
    /// The name with middle names or sponsors.
    Longer,
    /// Could be meant, so it makes another match ambiguous, but is never accepted unaided.
    Weak,
    /// The name with words that a stranger's could have. Weak, unless a team confirms it.
    Unconfirmed,
}

/// Names that each have a word which the other lacks never fit, so a typo never does.
pub fn fit(typed: &Phrase, listed: &Phrase, sort: Sort) -> Option<Fit> {
    let Pairing { typed, listed } = Pairing::new(typed, listed);
    let (extra, missing) = (typed.spare().count(), listed.spare().count());
    if (extra > 0 && missing > 0) || !listed.links.contains(&WordLink::Same) {
        return None;
    }
    let shortened = listed.links.contains(&WordLink::Short);
    if extra + missing == 0 && !shortened {
        return Some(if surnames_differ(&typed, &listed) { Fit::Weak } else { Fit::Whole });
    }
    let telling = |(word, link): (&NameWord, WordLink)| {
        link == WordLink::Same && (word.is_telling() || word.kind == Kind::Number)
    };
    if !listed.words().any(telling) {
        return None;
    }
    if shortened && !has_surname(&listed) {
        // "G. Thomas" is no way to write Thomas De Gendt.
        return None;
    }
    let doubtful = !has_surname(&listed)
        || surnames_differ(&typed, &listed)
        || lacks_qualifier(&typed, sort)
        || lacks_qualifier(&listed, sort);
    Some(if doubtful {
        Fit::Weak
    } else if extra > 0 {
        fit_with_extra_words(&typed, &listed, sort)
    } else if is_enough(&listed) {
        Fit::Part
    } else {
        Fit::Weak
    })
}

/// Whether a word that can be a surname was written in full.
fn has_surname(side: &PairedSide) -> bool {
    let words = &side.phrase.words;
    let is_surname = |(at, (word, link)): (usize, (&NameWord, WordLink))| {
        let telling = match word.kind {
            Kind::Plain | Kind::Number => true,
            Kind::Qualifier => word.role == WordRole::Surname || at + 1 == words.len(),
            _ => false,
        };
        link == WordLink::Same && word.role != WordRole::Given && telling
    };
    // In "Jan van der Berg", it is Berg that says who.
    let dangles = |at: usize| {
        words[at - 1].kind == Kind::Particle
            && words[at].is_telling()
            && side.links[at - 1] != WordLink::None
            && side.links[at] != WordLink::Same
    };
    let shortens_surname = (1..words.len()).any(|at| {
        words[at - 1].kind == Kind::Particle
            && words[at].role == WordRole::Unknown
            && words[at].is_telling()
            && side.links[at] == WordLink::Short
    });
    side.words().enumerate().any(is_surname) && !shortens_surname && !(1..words.len()).any(dangles)
}

/// Whether the text marks a surname that is not the listed one: "THOMAS Martin", "MARTIN Thomas".
fn surnames_differ(typed: &PairedSide, listed: &PairedSide) -> bool {
    let is_given_there = |word: &NameWord| {
        let mut twins = listed.phrase.words.iter().filter(|twin| twin.plain == word.plain).peekable();
        twins.peek().is_some() && twins.all(|twin| twin.role == WordRole::Given)
    };
    let agrees = |(word, link): (&NameWord, WordLink)| {
        word.role == WordRole::Surname && link == WordLink::Same && !is_given_there(word)
    };
    typed.phrase.has_role(WordRole::Surname) && !typed.words().any(agrees)
}

fn lacks_qualifier(side: &PairedSide, sort: Sort) -> bool {
    let is_second_team = side.words().last().is_some_and(|(word, link)| {
        link == WordLink::None
            && &*word.plain == "b"
            && word.next != Some('.')
            && word.role == WordRole::Unknown
    });
    // A person goes with or without "Jr.", but a junior team is another team.
    let is_optional = |word: &NameWord| sort == Sort::People && &*word.plain == "jr";
    is_second_team || side.spare().any(|word| word.kind == Kind::Qualifier && !is_optional(word))
}

/// A second surname needs the first given name with it: "Rui Costa", but not "Rojas" for
/// QUINTANA ROJAS. One that has a particle of its own, as in JANSE VAN RENSBURG, stands alone.
fn is_enough(listed: &PairedSide) -> bool {
    let first = |role| listed.words().find(|(word, _)| word.role == role && word.is_telling());
    if first(WordRole::Surname).is_none_or(|(_, link)| link == WordLink::Same) {
        return true;
    }
    let after_particle = listed.words().zip(listed.words().skip(1)).any(|((before, _), (word, link))| {
        before.kind == Kind::Particle && word.role == WordRole::Surname && link == WordLink::Same
    });
    after_particle || first(WordRole::Given).is_some_and(|(_, link)| link != WordLink::None)
}
