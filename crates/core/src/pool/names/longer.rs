//! Judges a text that holds all of a listed name, and more. It may be the entrant's legal name, or a
//! stranger's: only middle names are safe to pass over.

use super::fit::Fit;
use super::pairing::{PairedSide, WordLink};
use super::phrase::{NameWord, WordRole};
use super::roles::Sort;
use super::vocabulary::{Kind, is_middle_name, starts_double_name};

/// The most words that a legal name or a team's full title adds to the common one.
const MOST_EXTRA_WORDS: usize = 4;

pub fn fit_with_extra_words(typed: &PairedSide, listed: &PairedSide, sort: Sort) -> Fit {
    // "Schalke 04" is Schalke, but "Runner 2" is not Runner. A son can be in his father's team.
    let is_another = |word: &NameWord| match word.kind {
        Kind::Number => word.plain.len() < 2,
        kind => kind == Kind::Qualifier,
    };
    if typed.spare().any(is_another) {
        return Fit::Weak;
    }
    if typed.spare().all(|word| matches!(word.kind, Kind::Tag | Kind::Number)) {
        return Fit::Longer;
    }
    let first_initial = typed.words().find(|(word, _)| word.kind == Kind::Initial);
    let starts_otherwise = first_initial.is_some_and(|(_, link)| link == WordLink::None)
        && typed.links.contains(&WordLink::Short);
    if starts_otherwise || typed.spare().filter(|word| word.is_telling()).count() > MOST_EXTRA_WORDS {
        return Fit::Weak;
    }
    let names = listed.phrase.words.iter().filter(|w| w.is_telling() || w.kind == Kind::Initial).count();
    match sort {
        Sort::Teams => Fit::Longer,
        _ if names < 2 => Fit::Weak,
        Sort::People if adds_only_middle_names(typed) => Fit::Longer,
        Sort::People | Sort::Things => Fit::Unconfirmed,
    }
}

/// Whether the extra words are given names or initials that follow the listed given name. A word
/// before it, or beside the surname, is what tells Juan Pedro López from Pedro López, and Iván García
/// Cortina from Iván García.
fn adds_only_middle_names(typed: &PairedSide) -> bool {
    let words = &typed.phrase.words;
    let is_extra = |at: &usize| typed.links[*at] == WordLink::None && words[*at].kind != Kind::Filler;
    let extra: Vec<usize> = (0..words.len()).filter(is_extra).collect();
    let (Some(&first @ 1..), Some(&last)) = (extra.first(), extra.last()) else { return false };
    let is_middle = |word: &NameWord| {
        word.role != WordRole::Surname && (word.kind == Kind::Initial || is_middle_name(&word.plain))
    };
    // Jean-Luc is not Jean, nor Juan Pedro Juan.
    let is_double = words[first].kind != Kind::Initial
        && (words[first - 1..=last].iter().any(|word| word.next == Some('-'))
            || starts_double_name(&words[first - 1].plain));
    if is_double || extra.len() != last - first + 1 || !words[first..=last].iter().all(is_middle) {
        return false;
    }
    let role = |at: usize| match typed.twin_roles[at] {
        WordRole::Unknown => words[at].role,
        listed => listed,
    };
    let looks_given = |at: usize| typed.links[at] == WordLink::Short || is_middle_name(&words[at].plain);
    match role(first - 1) {
        WordRole::Given => true,
        WordRole::Surname => false,
        WordRole::Unknown if last + 1 == words.len() => looks_given(first - 1) && !looks_given(0),
        WordRole::Unknown => looks_given(first - 1) || !looks_given(last + 1),
    }
}
