//! Names that look like a text which fits none.

use std::cmp::Reverse;

use super::index::NameIndex;
use super::phrase::{NameWord, Phrase, WordRole};

/// Only so many words of a text, each of so many bytes, are compared with a whole list.
const MOST_WORDS: usize = 6;
const LONGEST_WORD: usize = 48;

/// The owners of names near the text, each with a score, nearest first.
pub fn near(index: &NameIndex, typed: &Phrase) -> Vec<(usize, usize)> {
    let wanted = |word: &&NameWord| word.is_telling() && word.plain.len() <= LONGEST_WORD;
    let words: Vec<&NameWord> = typed.words.iter().filter(wanted).take(MOST_WORDS).collect();
    let joined = typed.joined();
    let mut scored = Vec::new();
    for entry in &index.entries {
        let best = |typed: &&NameWord| {
            let listed = entry.phrase.words.iter().filter(|word| word.is_telling());
            let weight = |word: &NameWord| if word.role == WordRole::Given { 1 } else { 2 };
            listed.map(|word| likeness(&typed.plain, &word.plain) * weight(word)).max()
        };
        let mut score: usize = words.iter().filter_map(best).sum();
        if score == 0 && joined.len() <= LONGEST_WORD {
            score = likeness(&joined, &entry.phrase.joined());
        }
        if score > 0 {
            scored.push((entry.owner, score));
        }
    }
    scored.sort_by_key(|(_, score)| Reverse(*score));
    scored
}

/// The letters that two words share, or 0 when they are more than a slip apart.
fn likeness(typed: &str, listed: &str) -> usize {
    let (length, other) = (typed.chars().count(), listed.chars().count());
    if typed == listed {
        return length + 1;
    }
    let slips = (length.min(other) / 3).min(3);
    if length.abs_diff(other) <= slips {
        let distance = strsim::osa_distance(typed, listed);
        if distance <= slips {
            return length.saturating_sub(distance);
        }
    }
    if length >= 3 && listed.starts_with(typed) { length - 1 } else { 0 }
}
