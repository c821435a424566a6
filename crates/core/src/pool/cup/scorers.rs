//! Which spellings of one team's scorers are one person.

use crate::pool::names::fold;

/// One team's scorers, sorted into people.
pub struct ScorerNames {
    /// For each spelling, the position of the one that stands for its person.
    pub of: Vec<usize>,
    /// Pairs of such positions that may or may not be one person.
    pub doubtful: Vec<(usize, usize)>,
}

/// Beyond this many people, only spellings with the same letters are joined. No squad comes near it.
const MOST: usize = 200;
const SUFFIXES: [&str; 4] = ["jr", "junior", "filho", "neto"];

/// The spellings are distinct, and all from one team.
///
/// A shorter spelling joins the fuller one that it is part of. If it is part of several people's, as
/// "Martínez" may be, it stays apart and is doubtful with each.
pub fn people(spellings: &[&str]) -> ScorerNames {
    let names: Vec<Spelling> = spellings.iter().map(|text| Spelling::new(text)).collect();
    let mut order: Vec<usize> = (0..names.len()).collect();
    // The fullest comes first, and of two alike the one that kept its accents.
    order.sort_by_key(|at| std::cmp::Reverse((names[*at].joined.len(), spellings[*at].len())));
    let mut people = ScorerNames { of: (0..names.len()).collect(), doubtful: Vec::new() };
    let mut known: Vec<usize> = Vec::new();
    for at in order {
        let name = &names[at];
        let likeness = |other: &usize| Some((*other, name.within(&names[*other])?));
        let alike: Vec<(usize, Likeness)> = known.iter().take(MOST).filter_map(likeness).collect();
        let same = known.iter().find(|other| names[**other].is_same(name));
        // A spelling that is itself in doubt is no further person to choose from.
        let is_person = |(other, _): &&(usize, Likeness)| {
            !people
                .doubtful
                .iter()
                .any(|(fuller, shorter)| shorter == other && alike.iter().any(|(one, _)| one == fuller))
        };
        match (same, &alike.iter().filter(is_person).collect::<Vec<_>>()[..]) {
            (Some(other), _) | (None, [(other, Likeness::Sure)]) => people.of[at] = *other,
            _ => {
                people.doubtful.extend(alike.iter().map(|(other, _)| (*other, at)));
                known.push(at);
            }
        }
    }
    people
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Likeness {
    Sure,
    Possible,
}

struct Spelling {
    /// Given names first.
    words: Vec<String>,
    joined: String,
}

impl Spelling {
    fn new(text: &str) -> Self {
        let text = text.split_once(',').map_or(text.to_owned(), |(last, first)| format!("{first} {last}"));
        // Müller is also written Mueller.
        let plain = |word: &str| word.replace("ae", "a").replace("oe", "o").replace("ue", "u");
        let mut words: Vec<String> = fold(&text).split(' ').map(plain).collect();
        if words.len() > 1 && words.last().is_some_and(|last| SUFFIXES.contains(&&**last)) {
            words.pop();
        }
        // "Martínez L." has its initials last.
        let initials = words
            .iter()
            .rev()
            .take_while(|word| word.len() == 1 || word.len() == 2 && text.ends_with('.'))
            .count();
        words.rotate_right(initials);
        Self { joined: words.concat(), words }
    }

    /// The same letters, or the same words in another order, as in "Son Heung-min" and "Heung-min Son".
    fn is_same(&self, other: &Self) -> bool {
        let turned = |by: usize| [&self.words[by..], &self.words[..by]].concat().concat();
        self.joined.len() == other.joined.len() && (0..self.words.len()).any(|by| turned(by) == other.joined)
    }

    /// Whether this could be a shorter way to write a fuller name.
    fn within(&self, fuller: &Self) -> Option<Likeness> {
        let (last, given) = self.words.split_last()?;
        let is_short_for = |short: &String, word: &String| word.starts_with(&**short);
        let ends_alike = (1..fuller.words.len()).any(|from| fuller.words[from..].concat() == self.joined);
        let place = fuller.words.iter().rposition(|word| word == last);
        match place {
            _ if ends_alike => Some(Likeness::Sure),
            // "Memphis" is "Memphis Depay", but "Gabriel" need not be "Gabriel Jesus".
            Some(0) if given.is_empty() => Some(Likeness::Possible),
            Some(place) => {
                let mut before = fuller.words[..place].iter();
                let fits = given.iter().all(|short| before.any(|word| is_short_for(short, word)));
                match (fits, place + 1 == fuller.words.len() || !given.is_empty()) {
                    (true, true) => Some(Likeness::Sure),
                    (true, false) => Some(Likeness::Possible),
                    (false, _) => None,
                }
            }
            // One letter may be a slip, or another way to write the same sound.
            None => {
                let is_near =
                    |one: &str, other: &str| one.len() > 5 && strsim::damerau_levenshtein(one, other) == 1;
                let surname = fuller.words.last()?;
                let agrees = given
                    .iter()
                    .zip(&fuller.words[..fuller.words.len() - 1])
                    .all(|(short, word)| is_short_for(short, word));
                (is_near(last, surname) && agrees).then_some(Likeness::Possible)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each spelling's person, and then the pairs in doubt.
    fn sorted(spellings: &str) -> String {
        let spellings: Vec<&str> = spellings.split(" / ").collect();
        let ScorerNames { of, doubtful } = people(&spellings);
        let doubts = doubtful.iter().map(|(one, other)| format!("{}?{}", spellings[*one], spellings[*other]));
        of.iter().map(|at| spellings[*at].to_owned()).chain(doubts).collect::<Vec<_>>().join(" / ")
    }

    #[test]
    fn one_person_spelled_two_ways_is_joined() {
        for (short, full) in [
            ("Mbappé", "Kylian Mbappé"),
            ("KYLIAN MBAPPE", "Kylian Mbappé"),
            ("K. Mbappe", "Kylian Mbappé"),
            ("Mbappé K.", "Kylian Mbappé"),
            ("Kolo Muani", "Randal Kolo Muani"),
            ("Di Maria", "Ángel Di María"),
            ("Mueller", "Thomas Müller"),
            ("Ennesyri", "Youssef En-Nesyri"),
            ("Heung-min Son", "Son Heung‐min"),
            ("Vinicius", "Vinícius Júnior"),
            ("Leo Messi", "Leonel Andrés Messi"),
            ("Mikel Oyarzabal", "Mikel Oyarzabal Ugarte"),
            ("Kane, H.", "Harry Kane"),
        ] {
            assert_eq!(sorted(&format!("{short} / {full}")), format!("{full} / {full}"));
        }
    }

    #[test]
    fn namesakes_stay_apart() {
        for spellings in [
            "Lautaro Martínez / Lisandro Martínez",
            "La. Martínez / Li. Martínez",
            "F. Inzaghi / Simone Inzaghi",
            "Ronaldo / Ronaldinho",
            "Frank de Boer / Ronald de Boer",
            "Gabriel Jesus / Gabriel Martinelli",
        ] {
            assert_eq!(sorted(spellings), spellings);
        }
        assert_eq!(
            sorted("La. Martínez / Lautaro Martínez / Li. Martínez"),
            "Lautaro Martínez / Lautaro Martínez / Li. Martínez"
        );
    }

    #[test]
    fn what_cannot_be_told_is_doubtful() {
        assert_eq!(
            sorted("Inzaghi / F. Inzaghi / S. Inzaghi"),
            "Inzaghi / F. Inzaghi / S. Inzaghi / F. Inzaghi?Inzaghi / S. Inzaghi?Inzaghi"
        );
        assert_eq!(sorted("Gabriel / Gabriel Jesus"), "Gabriel / Gabriel Jesus / Gabriel Jesus?Gabriel");
        assert_eq!(sorted("Akaydin / Akaydian"), "Akaydin / Akaydian / Akaydian?Akaydin");
    }
}
