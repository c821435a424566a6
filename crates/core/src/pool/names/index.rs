//! Names filed under their words, so that a lookup compares only a few.

use std::hash::{DefaultHasher, Hasher};
use std::ops::Range;
use std::sync::OnceLock;

use super::fit::{Fit, fit};
use super::phrase::Phrase;
use super::respelling::{contracted, respelled_fit};
use super::roles::Sort;
use super::vocabulary::{Kind, aliases, other_forms};

/// Why an owner goes by a name, strongest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum NameOrigin {
    Current,
    /// One side of a placeholder such as "Bolivia/Iraq".
    Alternative,
    Former,
}

pub struct IndexEntry {
    /// The position of an entrant or a team.
    pub owner: usize,
    pub origin: NameOrigin,
    pub phrase: Phrase,
}

#[derive(Clone, Copy)]
pub struct Hit<'a> {
    pub entry: &'a IndexEntry,
    pub fit: Fit,
}

pub struct NameIndex {
    pub entries: Vec<IndexEntry>,
    sort: Sort,
    /// Finds the names that hold all of a text.
    by_every_word: Postings,
    /// Finds the names that a text holds all of.
    by_rarest_word: Postings,
    /// The same entries in their contracted spelling, once a text has needed it.
    contracted: OnceLock<Box<NameIndex>>,
}

impl NameIndex {
    pub fn new(entries: Vec<IndexEntry>, sort: Sort) -> Self {
        let by_every_word = Postings::new(&entries, |phrase| keys(phrase, phrase.runs()));
        let by_rarest_word = Postings::new(&entries, |phrase| by_every_word.rarest(phrase));
        Self { entries, sort, by_every_word, by_rarest_word, contracted: OnceLock::new() }
    }

    /// Every name that the text fits, under its own words or another name for the same thing.
    pub fn search(&self, typed: &Phrase) -> Vec<Hit<'_>> {
        let mut hits = self.fitting(typed);
        if hits.iter().all(|hit| hit.fit != Fit::Whole) {
            for alias in aliases(&typed.joined()) {
                let others = self.fitting(&Phrase::new(alias));
                hits.extend(others.into_iter().filter(|hit| hit.fit == Fit::Whole));
            }
        }
        if hits.iter().all(|hit| hit.fit >= Fit::Weak) {
            hits.extend(self.fitting_respelled(typed));
        }
        for hit in &mut hits {
            if hit.entry.origin == NameOrigin::Alternative {
                hit.fit = hit.fit.max(Fit::Part);
            }
        }
        hits
    }

    /// Whether any name has the text's word at `at`.
    pub fn knows(&self, typed: &Phrase, at: usize) -> bool {
        let keys = keys(typed, std::iter::once(at..at + 1));
        self.by_every_word.under(&keys).next().is_some()
    }

    fn fitting(&self, typed: &Phrase) -> Vec<Hit<'_>> {
        let hit = |at: usize| {
            let entry = &self.entries[at];
            fit(typed, &entry.phrase, self.sort).map(|fit| Hit { entry, fit })
        };
        self.candidates(typed).into_iter().filter_map(hit).collect()
    }

    /// The names that fit once oe is read as o.
    fn fitting_respelled(&self, typed: &Phrase) -> Vec<Hit<'_>> {
        let index = self.contracted.get_or_init(|| {
            let entry = |entry: &IndexEntry| IndexEntry { phrase: contracted(&entry.phrase), ..*entry };
            Box::new(Self::new(self.entries.iter().map(entry).collect(), self.sort))
        });
        let hit = |at: usize| {
            let entry = &self.entries[at];
            respelled_fit(typed, &entry.phrase, self.sort).map(|fit| Hit { entry, fit })
        };
        index.candidates(&contracted(typed)).into_iter().filter_map(hit).collect()
    }

    /// The positions of the entries that the text might fit.
    fn candidates(&self, typed: &Phrase) -> Vec<usize> {
        let mut found: Vec<usize> = Vec::new();
        found.extend(self.by_every_word.under(&self.by_every_word.rarest(typed)));
        found.extend(self.by_rarest_word.under(&keys_and_forms(typed, typed.runs())));
        // An initial may stand for the very word that a name is filed under.
        if typed.words.iter().any(|word| word.kind == Kind::Initial || word.could_be_initials()) {
            let telling = |run: &Range<usize>| typed.words[run.clone()].iter().any(|w| w.is_telling());
            found.extend(self.by_every_word.under(&keys(typed, typed.runs().filter(telling))));
        }
        found.sort_unstable();
        found.dedup();
        found
    }
}

/// Sorted pairs of a key and an entry. Keys that collide only add names to compare.
struct Postings {
    pairs: Vec<(u64, usize)>,
    /// Where each of some equal ranges of keys starts. Keys are hashes, so a range holds few.
    starts: Vec<usize>,
}

impl Postings {
    fn new(entries: &[IndexEntry], keys: impl Fn(&Phrase) -> Vec<u64>) -> Self {
        let mut pairs = Vec::new();
        for (at, entry) in entries.iter().enumerate() {
            pairs.extend(keys(&entry.phrase).into_iter().map(|key| (key, at)));
        }
        pairs.sort_unstable();
        let ranges = pairs.len() / 4 + 1;
        let mut starts = Vec::with_capacity(ranges + 1);
        for (at, (key, _)) in pairs.iter().enumerate() {
            starts.resize(range_of(*key, ranges) + 1, at);
        }
        starts.resize(ranges + 1, pairs.len());
        Self { pairs, starts }
    }

    fn of(&self, key: u64) -> &[(u64, usize)] {
        let range = range_of(key, self.starts.len() - 1);
        let near = &self.pairs[self.starts[range]..self.starts[range + 1]];
        &near[near.partition_point(|pair| pair.0 < key)..near.partition_point(|pair| pair.0 <= key)]
    }

    fn under(&self, keys: &[u64]) -> impl Iterator<Item = usize> {
        keys.iter().flat_map(|key| self.of(*key)).map(|pair| pair.1)
    }

    /// The keys of every way to write the word that the fewest names have.
    fn rarest(&self, phrase: &Phrase) -> Vec<u64> {
        let choices = phrase.words.iter().enumerate().map(|(at, word)| {
            let keys = keys_and_forms(phrase, phrase.runs().filter(|run| run.contains(&at)));
            let names: usize = keys.iter().map(|key| self.of(*key).len()).sum();
            ((matches!(word.kind, Kind::Filler | Kind::Initial), names), keys)
        });
        choices.min_by_key(|choice| choice.0).map(|choice| choice.1).unwrap_or_default()
    }
}

fn range_of(key: u64, ranges: usize) -> usize {
    ((u128::from(key) * ranges as u128) >> u64::BITS) as usize
}

fn keys(phrase: &Phrase, runs: impl Iterator<Item = Range<usize>>) -> Vec<u64> {
    let mut keys = Vec::new();
    for run in runs {
        let spellings = phrase.spellings(&run).iter();
        keys.extend(spellings.map(|second| key(phrase.spelling(&run, *second))));
    }
    keys.sort_unstable();
    keys.dedup();
    keys
}

fn keys_and_forms(phrase: &Phrase, runs: impl Iterator<Item = Range<usize>>) -> Vec<u64> {
    let mut forms = Vec::new();
    let runs = runs.inspect(|run| {
        if let [word] = &phrase.words[run.clone()] {
            forms.extend(other_forms(&word.plain).iter().map(|form| key(form.bytes())));
        }
    });
    let mut keys = keys(phrase, runs);
    keys.append(&mut forms);
    keys
}

fn key(spelling: impl Iterator<Item = u8>) -> u64 {
    let mut hasher = DefaultHasher::new();
    spelling.for_each(|byte| hasher.write_u8(byte));
    hasher.finish()
}
