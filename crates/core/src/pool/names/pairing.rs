//! Pairs the words of two names, in any order.

use std::ops::Range;

use super::phrase::{NameWord, Phrase, WordRole};
use super::vocabulary::{Kind, other_forms};

/// How a word is accounted for by the other name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WordLink {
    None,
    /// The same letters, however they are spaced.
    Same,
    /// An initial or a short form, on either side.
    Short,
}

/// A name, and how each of its words is accounted for.
pub struct PairedSide<'a> {
    pub phrase: &'a Phrase,
    pub links: Vec<WordLink>,
    /// The role that the other name gives to each word.
    pub twin_roles: Vec<WordRole>,
}

impl<'a> PairedSide<'a> {
    fn new(phrase: &'a Phrase) -> Self {
        let links = vec![WordLink::None; phrase.words.len()];
        Self { phrase, twin_roles: vec![WordRole::Unknown; links.len()], links }
    }

    pub fn words(&self) -> impl Iterator<Item = (&'a NameWord, WordLink)> {
        self.phrase.words.iter().zip(self.links.iter().copied())
    }

    /// The words that the other name lacks, apart from fillers.
    pub fn spare(&self) -> impl Iterator<Item = &'a NameWord> {
        let spare =
            |(word, link): &(&NameWord, WordLink)| *link == WordLink::None && word.kind != Kind::Filler;
        self.words().filter(spare).map(|(word, _)| word)
    }

    fn link(&mut self, run: Range<usize>, link: WordLink, twin: &NameWord) {
        self.links[run.clone()].fill(link);
        self.twin_roles[run].fill(twin.role);
    }

    fn is_free(&self, run: &Range<usize>) -> bool {
        self.links[run.clone()].iter().all(|link| *link == WordLink::None)
    }
}

pub struct Pairing<'a> {
    pub typed: PairedSide<'a>,
    pub listed: PairedSide<'a>,
}

impl<'a> Pairing<'a> {
    /// Uses each word at most once, and full words before short forms.
    pub fn new(typed: &'a Phrase, listed: &'a Phrase) -> Self {
        let (mut typed, mut listed) = (PairedSide::new(typed), PairedSide::new(listed));
        pair_spellings(&mut typed, &mut listed);
        pair_short_forms(&mut typed, &mut listed);
        pair_initials(&mut typed, &mut listed);
        pair_initials(&mut listed, &mut typed);
        Self { typed, listed }
    }
}

fn pair_spellings(one: &mut PairedSide, other: &mut PairedSide) {
    let (a, b) = (one.phrase, other.phrase);
    for run in a.runs() {
        if !one.is_free(&run) {
            continue;
        }
        let same = |twin: &Range<usize>| {
            a.spellings(&run).iter().any(|x| {
                let equal = |y: &bool| a.spelling(&run, *x).eq(b.spelling(twin, *y));
                b.spellings(twin).iter().any(equal)
            })
        };
        if let Some(twin) = b.runs().find(|twin| other.is_free(twin) && same(twin)) {
            one.link(run.clone(), WordLink::Same, &b.words[twin.start]);
            other.link(twin, WordLink::Same, &a.words[run.start]);
        }
    }
}

fn pair_short_forms(one: &mut PairedSide, other: &mut PairedSide) {
    let open = |word: &NameWord, link| link == WordLink::None && word.role != WordRole::Surname;
    for (at, word) in one.phrase.words.iter().enumerate() {
        if !open(word, one.links[at]) {
            continue;
        }
        let forms = other_forms(&word.plain);
        let twin = other.words().position(|(w, link)| open(w, link) && forms.contains(&&*w.plain));
        if let Some(twin) = twin {
            one.link(at..at + 1, WordLink::Short, &other.phrase.words[twin]);
            other.link(twin..twin + 1, WordLink::Short, word);
        }
    }
}

fn pair_initials(short: &mut PairedSide, long: &mut PairedSide) {
    for (at, word) in short.phrase.words.iter().enumerate() {
        if short.links[at] != WordLink::None || !(word.kind == Kind::Initial || word.could_be_initials()) {
            continue;
        }
        let length = word.plain.chars().count();
        let stands_for = |run: &Range<usize>| {
            let words = &long.phrase.words[run.clone()];
            long.is_free(run)
                && words
                    .iter()
                    .zip(word.plain.chars())
                    .all(|(word, letter)| word.plain.starts_with(letter) && word.kind != Kind::Filler)
        };
        let starts = 0..(long.links.len() + 1).saturating_sub(length);
        let runs = starts.map(|start| start..start + length).filter(stands_for);
        // In "M. Martin", for MARTIN MORENO Miguel, the initial is Miguel's.
        if let Some(run) = runs.min_by_key(|run| long.phrase.words[run.start].role != WordRole::Given) {
            short.link(at..at + 1, WordLink::Short, &long.phrase.words[run.start]);
            long.link(run, WordLink::Short, word);
        }
    }
}
