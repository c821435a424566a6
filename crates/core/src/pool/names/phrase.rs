//! A name cut into words.

use std::ops::Range;

use super::fold::{composed, pieces, plain, spelled_out};
use super::vocabulary::{self, Kind};

/// A name with more words is treated as one long word, which bounds the cost of a comparison.
const MOST_WORDS: usize = 24;
/// The most words that may be written as one, as in "Vanderpoel".
const LONGEST_RUN: usize = 4;

/// The part that a word plays in a person's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WordRole {
    Unknown,
    Given,
    Surname,
}

#[derive(Clone, Debug)]
pub struct NameWord {
    pub plain: Box<str>,
    /// The second spelling, where there is one: "kaemna" beside "kamna".
    spelled_out: Option<Box<str>>,
    pub kind: Kind,
    pub role: WordRole,
    pub in_capitals: bool,
    /// The character after the word.
    pub next: Option<char>,
}

impl NameWord {
    fn new(piece: &str, next: Option<char>) -> Self {
        let mut plain = plain(piece);
        // Where ß meets s, writers without the letter use two or three.
        if plain.contains("sss") {
            plain = plain.replace("sss", "ss");
        }
        let other = (!piece.is_ascii()).then(|| spelled_out(piece));
        let spelled_out = other.filter(|other| *other != plain && !other.is_empty());
        if let Some(full) = vocabulary::unabbreviated(&plain) {
            plain = full.to_owned();
        }
        let capitals = piece.chars().filter(|c| c.is_uppercase()).count();
        let small = piece.chars().filter(|c| c.is_lowercase()).count();
        Self {
            plain: plain.into(),
            spelled_out: spelled_out.map(Into::into),
            kind: Kind::Plain,
            role: WordRole::Unknown,
            // McNULTY and GROßSCHARTNER count.
            in_capitals: capitals > small.max(1),
            next,
        }
    }

    /// The same word in another spelling, and only that.
    pub fn respelled(&self, plain: &str) -> Self {
        Self { plain: plain.into(), spelled_out: None, ..*self }
    }

    fn spelling(&self, second: bool) -> &str {
        match &self.spelled_out {
            Some(spelling) if second => spelling,
            _ => &self.plain,
        }
    }

    /// Whether the word can say who is meant without help.
    pub fn is_telling(&self) -> bool {
        matches!(self.kind, Kind::Plain | Kind::Qualifier)
    }

    /// Whether the word could be initials without stops, like "JJ" or "vd".
    pub fn could_be_initials(&self) -> bool {
        let vowelless = || !self.plain.contains(['a', 'e', 'i', 'o', 'u', 'y']);
        self.plain.len() <= 3
            && self.plain.bytes().all(|b| b.is_ascii_lowercase())
            && (vowelless() || (self.in_capitals && self.plain.len() == 2))
    }
}

/// The words of a name, and what it had in brackets.
#[derive(Clone, Debug, Default)]
pub struct Phrase {
    pub words: Vec<NameWord>,
    pub notes: Vec<String>,
}

impl Phrase {
    pub fn new(text: &str) -> Self {
        let text = composed(text);
        let (name, notes) = without_notes(&text);
        let mut words: Vec<NameWord> = pieces(&name).map(|(w, next)| NameWord::new(w, next)).collect();
        if words.len() > MOST_WORDS {
            let joined: String = words.iter().map(|word| &*word.plain).collect();
            words = vec![NameWord::new(&joined, None)];
        }
        for at in 0..words.len() {
            let text = |at: usize| words.get(at).map_or("", |word| &*word.plain);
            words[at].kind = vocabulary::kind(text(at.wrapping_sub(1)), text(at), text(at + 1));
        }
        Self { words, notes }
    }

    /// Some of the words, without the notes.
    pub fn part(&self, range: Range<usize>) -> Self {
        Self { words: self.words[range].to_vec(), notes: Vec::new() }
    }

    /// All the words with nothing between them.
    pub fn joined(&self) -> String {
        self.words.iter().map(|word| &*word.plain).collect()
    }

    pub fn has_role(&self, role: WordRole) -> bool {
        self.words.iter().any(|word| word.role == role)
    }

    /// Each word, and each run of words that someone might write as one, shortest first.
    pub fn runs(&self) -> impl Iterator<Item = Range<usize>> {
        let count = self.words.len();
        (1..=LONGEST_RUN.min(count))
            .flat_map(move |length| (0..=count - length).map(move |start| start..start + length))
            .filter(|run| run.len() == 1 || can_join(&self.words[run.clone()]))
    }

    /// The bytes of a run in its first or second spelling.
    pub fn spelling(&self, run: &Range<usize>, second: bool) -> impl Iterator<Item = u8> {
        let words = self.words[run.clone()].iter();
        words.flat_map(move |word| word.spelling(second).bytes())
    }

    /// The values of `second` that give a run's distinct spellings.
    pub fn spellings(&self, run: &Range<usize>) -> &'static [bool] {
        if self.words[run.clone()].iter().any(|word| word.spelled_out.is_some()) {
            &[false, true]
        } else {
            &[false]
        }
    }
}

/// "O Connor" and "U.S.A." join up, but "A. Costa" is not Acosta, nor "1 2" twelve.
fn can_join(words: &[NameWord]) -> bool {
    let is_initial = |word: &NameWord| word.kind == Kind::Initial;
    let elided =
        |word: &NameWord| matches!(&*word.plain, "o" | "d" | "l" | "m" | "n" | "t") && word.next != Some('.');
    let numbers = words.iter().filter(|word| word.kind == Kind::Number).count();
    numbers < 2 && (words.iter().all(is_initial) || words.iter().all(|w| !is_initial(w) || elided(w)))
}

/// Parts a text from its brackets. A qualifier, as in "Congo (DR)", stays in the name.
fn without_notes(text: &str) -> (String, Vec<String>) {
    let (mut name, mut note, mut notes) = (String::new(), String::new(), Vec::new());
    let mut depth = 0_usize;
    // The end of the text closes a bracket that was left open.
    for c in text.chars().map(Some).chain([None]) {
        match c {
            Some('(' | '[') => depth += 1,
            Some(')' | ']') if depth > 1 => depth -= 1,
            Some(')' | ']') | None => {
                depth = 0;
                let note = std::mem::take(&mut note);
                name.push(' ');
                if vocabulary::kind("", &plain(note.trim()), "") == Kind::Qualifier
                    && !note.trim().eq_ignore_ascii_case("us")
                {
                    name.extend([note.as_str(), " "]);
                } else if !note.trim().is_empty() {
                    notes.push(note);
                }
            }
            Some(c) if depth > 0 => note.push(c),
            Some(c) => name.push(c),
        }
    }
    if name.trim().is_empty() { (notes.join(" "), Vec::new()) } else { (name, notes) }
}
