//! A second try for a text that fits nobody as it is written.
//!
//! "Muehlgrat" and "Muhlgrat" are both Mühlgrat. But Maas and Mas are two
//! riders, so a respelled name has to say more before it is accepted.

use super::fit::{Fit, fit};
use super::phrase::{NameWord, Phrase};
use super::roles::Sort;
use super::vocabulary::{Kind, other_forms};

/// The fewest letters of a respelled word that names someone by itself.
const ENOUGH_LETTERS: usize = 5;

pub fn respelled_fit(typed: &Phrase, listed: &Phrase, sort: Sort) -> Option<Fit> {
    let typed = contracted(typed);
    let fit = fit(&typed, &contracted(listed), sort)?;
    let is_enough = match typed.words.iter().filter(|word| word.is_telling()).collect::<Vec<_>>()[..] {
        [only] => only.plain.chars().count() >= ENOUGH_LETTERS,
        _ => true,
    };
    Some(if is_enough { fit } else { fit.max(Fit::Weak) })
}

/// The phrase with one letter for each pair that can stand for ä, ö, ø, ü, å, æ, đ or ß.
pub fn contracted(phrase: &Phrase) -> Phrase {
    let contract = |word: &NameWord| {
        // Michael has to stay what Mike is short for.
        if word.kind != Kind::Plain || !other_forms(&word.plain).is_empty() {
            return word.clone();
        }
        let is_vowel = |c: char| matches!(c, 'a' | 'e' | 'i' | 'o' | 'u' | 'y');
        let mut before = [' ', ' '];
        let is_kept = |c: &char| {
            let [earlier, last] = before;
            before = [last, *c];
            match (last, *c) {
                ('a' | 'o', 'e') | ('a', 'a') | ('d', 'j') => false,
                // Bauer and Quesada never had a ü, nor Janssen a ß.
                ('u', 'e') => matches!(earlier, 'a' | 'e' | 'o' | 'q'),
                ('s', 's') => !is_vowel(earlier),
                _ => true,
            }
        };
        let plain: String = word.plain.chars().filter(is_kept).collect();
        if *plain == *word.plain { word.clone() } else { word.respelled(&plain) }
    };
    Phrase { words: phrase.words.iter().map(contract).collect(), notes: Vec::new() }
}
