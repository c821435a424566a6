//! Countries by any of their names, from data/countries.tsv.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use super::fold;

const DATA: &str = include_str!("../../../data/countries.tsv");
const SMALL_WORDS: [&str; 9] = ["the", "of", "and", "y", "eta", "de", "del", "la", "las"];
/// The longest name, with room for a flag and a note.
const LONGEST: usize = 120;
/// How many of a list's names are looked at to see whether it could be of countries.
const SAMPLE: usize = 12;
/// Twice as many as there are.
pub(super) const MOST: usize = 500;
/// People and clubs are often called these.
const NAMESAKES: [&str; 12] = [
    "jordan",
    "georgia",
    "chad",
    "india",
    "israel",
    "kenya",
    "mali",
    "cuba",
    "guadalupe",
    "monaco",
    "granada",
    "andorra",
];

/// A row of the data.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Country(usize);

/// A country's name in English, Spanish and Basque.
pub type Translations = [&'static str; 3];

/// Built when a name is first looked up.
struct Atlas {
    flags: Vec<String>,
    shown: Vec<Vec<Translations>>,
    /// The first is the one that the name usually means.
    named: HashMap<String, Vec<Country>>,
    coded: HashMap<&'static str, Country>,
}

static ATLAS: LazyLock<Atlas> = LazyLock::new(|| {
    let translations = |names: &'static str| names.split('>').collect::<Vec<_>>().try_into().ok();
    let cells = DATA.lines().skip(1).map(|line| line.split('\t').nth(2).unwrap_or_default());
    let shown = cells.map(|cell| cell.split('|').filter_map(translations).collect()).collect();
    let mut atlas = Atlas { flags: Vec::new(), shown, named: HashMap::new(), coded: HashMap::new() };
    for (at, (region, names)) in rows().enumerate() {
        let (country, flag) = (Country(at), flag(region));
        for name in names {
            if is_code(name) {
                atlas.coded.insert(name, country);
            } else {
                let bearers = atlas.named.entry(key(name)).or_default();
                if !bearers.contains(&country) {
                    bearers.insert(if name.starts_with('~') { bearers.len() } else { 0 }, country);
                }
            }
        }
        if !flag.is_empty() {
            atlas.named.insert(key(&flag), vec![country]);
        }
        atlas.flags.push(flag);
    }
    atlas
});

impl Country {
    /// Northern Ireland and former countries have none in Unicode.
    pub fn flag(&self) -> Option<&'static str> {
        ATLAS.flags.get(self.0).map(String::as_str).filter(|flag| !flag.is_empty())
    }
}

/// What readers call the country that has just this name or code. West Germany stays West Germany.
pub fn translations(name: &str) -> Option<Translations> {
    let (sets, key) = (ATLAS.shown.get(exactly(name)?.0)?, key(name));
    let is_own = |set: &&Translations| set.iter().any(|shown| self::key(shown) == key);
    sets.iter().skip(1).find(is_own).or(sets.first()).copied()
}

fn exactly(name: &str) -> Option<Country> {
    named(name).first().or_else(|| ATLAS.coded.get(name.trim())).copied()
}

/// The country that has this name in English, Spanish or Basque, or this code in capitals.
///
/// "Jordan" is one, so ask only about a list that [`are_countries`].
pub fn country(name: &str) -> Option<Country> {
    exactly(name).or_else(|| {
        // "Qatar (hosts)" is a country, and "Monaco (FRA)" a club.
        let (name, note) = name.trim_end().strip_suffix(')')?.rsplit_once('(')?;
        exactly(name).filter(|country| exactly(note).is_none_or(|noted| noted == *country))
    })
}

/// Whether a list is of countries, each named once: whether those that can be nothing else outnumber
/// the names that are no country's.
pub fn are_countries<'a>(names: impl Iterator<Item = &'a str>) -> bool {
    let names: Vec<&str> = names.take(MOST + 1).collect();
    if !could_be_countries(&names) {
        return false;
    }
    let found: Vec<(&str, Country)> = names.iter().filter_map(|name| Some((*name, country(name)?))).collect();
    let is_certain = |name: &str| !NAMESAKES.contains(&&*fold(name));
    let certain = found.iter().filter(|(name, _)| is_certain(name)).count();
    let distinct: HashSet<Country> = found.iter().map(|(_, country)| *country).collect();
    certain > names.len() - found.len() && distinct.len() == found.len()
}

/// The countries that someone may mean, where it is known that they mean one. A code may then be in any
/// case, and a Basque name may lack its article or have one too many.
pub(super) fn meant(text: &str) -> Vec<Country> {
    let stem = text.strip_suffix('a').or_else(|| text.strip_suffix("ak")).filter(|stem| stem.len() > 3);
    let forms = || [Some(format!("{text}a")), Some(format!("{text}ak")), stem.map(str::to_owned)];
    let known = |name: &str| Some(named(name).to_vec()).filter(|found| !found.is_empty());
    known(text)
        .or_else(|| {
            country(text)
                .or_else(|| ATLAS.coded.get(&*key(text).to_uppercase()).copied())
                .map(|one| vec![one])
        })
        .or_else(|| forms().iter().flatten().find_map(|form| known(form)))
        .unwrap_or_default()
}

/// Whether any of a sample of a list is spelled as in the data. This builds nothing.
pub(super) fn could_be_countries(list: &[&str]) -> bool {
    if !(2..=MOST).contains(&list.len()) {
        return false;
    }
    let bare = |text: &&'_ str| -> String {
        let name = text.split('(').next().unwrap_or_default();
        name.trim_matches(|c: char| !c.is_alphabetic()).to_owned()
    };
    let texts: Vec<String> = list.iter().step_by(1 + list.len() / SAMPLE).map(bare).collect();
    rows().flat_map(|(_, names)| names).any(|name| texts.iter().any(|text| text.eq_ignore_ascii_case(name)))
}

fn named(name: &str) -> &'static [Country] {
    let found = (name.len() <= LONGEST).then(|| ATLAS.named.get(&key(name))).flatten();
    found.map_or(&[], Vec::as_slice)
}

/// Each country's region, and its codes and names.
fn rows() -> impl Iterator<Item = (&'static str, impl Iterator<Item = &'static str>)> {
    let cut = |line: &'static str| line.split_once('\t');
    let rows = DATA.lines().skip(1).filter_map(cut);
    rows.map(|(region, names)| (region, names.split(['\t', '|', '>']).filter(|name| !name.is_empty())))
}

fn is_code(name: &str) -> bool {
    name.len() == 3 && name.bytes().all(|b| b.is_ascii_uppercase())
}

/// What the spellings of one name share: "Korea, Rep. of" is "Republic of Korea".
fn key(name: &str) -> String {
    let folded = fold(name);
    let mut words: Vec<String> = Vec::new();
    let mut after_letter = false;
    for word in folded.split(' ').filter(|word| !SMALL_WORDS.contains(word)) {
        let word = match word {
            "st" => "saint",
            "rep" => "republic",
            "dem" => "democratic",
            other => other,
        };
        // The letters of "D. R. Congo" are one word.
        match words.last_mut().filter(|_| after_letter && word.len() == 1) {
            Some(last) => last.push_str(word),
            None => words.push(word.to_owned()),
        }
        after_letter = word.len() == 1;
    }
    words.sort_unstable();
    words.concat()
}

/// Two regional indicators, or a black flag with a subdivision's tags.
fn flag(region: &str) -> String {
    let shifted =
        |from: u32| region.bytes().filter_map(move |letter| char::from_u32(from + u32::from(letter)));
    match region.len() {
        0 => String::new(),
        2 => shifted(0x1f1e6 - u32::from(b'A')).collect(),
        _ => ['🏴'].into_iter().chain(shifted(0xe0000)).chain(['\u{e007f}']).collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_name_in_the_data_is_its_own_countrys() {
        for (at, (_, names)) in rows().enumerate() {
            for name in names.filter(|name| !name.starts_with('~')) {
                assert_eq!(country(name), Some(Country(at)), "{name}");
            }
        }
    }

    #[test]
    fn every_name_that_is_shown_can_be_typed_back() {
        for (at, sets) in ATLAS.shown.iter().enumerate() {
            assert!(!sets.is_empty(), "row {at}");
            for name in sets.iter().flatten() {
                assert_eq!(meant(name).first(), Some(&Country(at)), "{name}");
            }
        }
    }

    #[test]
    fn a_list_of_people_or_clubs_is_not_of_countries() {
        let are = |list: &str| are_countries(list.split(','));
        assert!(are("Spain,Jordan") && are("Japan,Georgia,Chad,Peru,Play-off winner"));
        assert!(!are("Jordan,Georgia,Chad") && !are("Monaco,Andorra,Granada,Malta,Porto"));
        assert!(!are("Spain (A),Spain (B),France"));
    }

    #[test]
    fn flags_are_unicodes() {
        let flag = |name| country(name).unwrap().flag();
        assert_eq!(flag("Hego Korea"), Some("🇰🇷"));
        assert_eq!(flag("Qatar (hosts)"), Some("🇶🇦"));
        assert_eq!(flag("Eskozia"), Some("\u{1f3f4}\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}"));
        assert_eq!(flag("Northern Ireland"), None);
        assert_eq!(flag("Soviet Union"), None);
    }

    #[test]
    fn people_and_clubs_are_not_countries() {
        for name in
            ["Ben", "Sam", "Georgi", "Israel - Premier Tech", "Monaco (FRA)", "Real Madrid (ESP)", "", "de"]
        {
            assert_eq!(country(name), None, "{name}");
        }
    }
}
