//! The marks of text pasted from a page or a chat: bullets, numbering, titles and footers.

use std::collections::HashSet;
use std::sync::LazyLock;

use super::cell::{is_address, is_figure};
use super::date;
use super::number::whole;
use super::vocabulary::{self, HeaderWord, fold, listed, plain_word, word};

/// A line without its bullet, if it has one.
pub fn unbulleted(line: &str) -> Option<&str> {
    let rest = line
        .strip_prefix(['•', '·', '◦', '▪', '‣', '●', '○', '►', '✓', '✔', '✅', '☐', '👉'])
        .or_else(|| line.strip_prefix(['-', '*', '+', '–', '—', '>'])?.strip_prefix(char::is_whitespace))
        .or_else(|| line.strip_prefix('-').filter(|rest| rest.starts_with(char::is_alphabetic)))?
        .trim_start_matches('\u{fe0f}')
        .trim_start();
    let boxed = ["[ ]", "[x]"].iter().find_map(|tick| rest.strip_prefix(tick));
    Some(boxed.unwrap_or(rest).trim_start())
}

pub fn without_bullet(line: &str) -> &str {
    unbulleted(line).unwrap_or(line)
}

/// The number and the rest of `12 Name`, `12. Name`, `12) Name`, `#12 Name` or `12 - Name`.
pub fn numbered(line: &str) -> Option<(&str, &str)> {
    let line = line.strip_prefix(['#', '(', '[']).unwrap_or(line);
    let (digits, after) = line.split_at(line.find(|c: char| !c.is_numeric())?);
    whole(digits)?;
    let rest =
        after.trim_start_matches(|c: char| c.is_whitespace() || ".):]-–—,;\u{fe0f}\u{20e3}".contains(c));
    let marks = &after[..after.len() - rest.len()];
    let apart = marks.contains(char::is_whitespace) || rest.starts_with(char::is_alphabetic);
    (!marks.is_empty() && apart && !rest.is_empty()).then_some((digits, rest))
}

/// Whether a line is a date, a time, a score or an amount, whose number is no bib: `10 March`, `1 - 0`, `3,5 kg`.
/// `1. 10 March` is a numbered line.
pub fn is_quantity(line: &str) -> bool {
    let is_part = |c: char| c.is_ascii_digit() || ".,:/-–+½ ".contains(c);
    let (figures, words) = line.split_at(line.find(|c| !is_part(c)).unwrap_or(line.len()));
    let is_listed = figures.split_once(' ').is_some_and(|(first, rest)| {
        let next = rest.bytes().take_while(u8::is_ascii_digit).count();
        // `3 500 g` has a space for its thousands.
        whole(first).is_some() && next > 0 && (next != 3 || first.ends_with('.'))
    });
    if is_listed || whole(line).is_some() {
        return false;
    }
    let is_unit = |word: &str| {
        let key = fold(word);
        // The M of `1 M Roe` is an initial.
        (word.len() > 1 || word == key)
            && (listed(vocabulary::UNITS, &key) || listed(vocabulary::QUANTITIES, &key))
            || date::month(&key).is_some()
    };
    let unit = words.split(|c: char| !c.is_alphabetic()).find(|word| !word.is_empty());
    date::is_day(line) || figures.starts_with(char::is_numeric) && unit.map_or(is_figure(line), is_unit)
}

/// Whether a list is of such lines. One line cannot tell, since `2 May Smith` may be a numbered name.
pub fn are_quantities<'t>(lines: impl Iterator<Item = &'t str>) -> bool {
    let has_figure = |line: &&str| line.contains(|c: char| c.is_ascii_digit());
    let sample: Vec<&str> = lines.take(100).map(super::clipped).filter(has_figure).collect();
    // Any word is a unit if it follows every number, as in `100 sweets`.
    let units: HashSet<_> = sample.iter().map(|line| numbered(line).map(|(_, unit)| unit)).collect();
    let share_unit = sample.len() > 1 && units.len() == 1 && !units.contains(&None);
    let (quantities, others): (Vec<&str>, Vec<&str>) = sample.iter().partition(|line| is_quantity(line));
    let bibs = others.iter().filter(|line| line.starts_with(char::is_numeric) || numbered(line).is_some());
    share_unit || quantities.len() > others.len().max(4 * bibs.count())
}

/// The text of a line that is marked as a heading, by a final colon or as Markdown does.
pub fn heading(line: &str) -> Option<&str> {
    let hashed = line.strip_prefix('#').and_then(|rest| rest.trim_start_matches('#').strip_prefix(' '));
    let framed = || {
        (line.starts_with("==") || line.starts_with("--") && line.ends_with("--"))
            .then(|| line.trim_matches(['=', '-']))
    };
    let text = hashed.or_else(framed);
    text.unwrap_or(line).strip_suffix(':').or(text).map(str::trim)
}

/// The two sides of `Label: text`. The colon of a time does not count.
pub fn labelled(line: &str) -> Option<(&str, &str)> {
    let (label, rest) = line.split_once(':')?;
    let digit = |c: char| c.is_ascii_digit();
    let is_time = label.ends_with(digit) && rest.starts_with(digit);
    let plain = !is_time && !rest.starts_with("//") && !label.contains(['\t', ';', ',', '|', '"']);
    (plain && !label.is_empty()).then(|| (label.trim(), rest.trim()))
}

/// The items of `A, B; C`.
pub fn items(list: &str) -> impl Iterator<Item = &str> {
    list.split([',', ';', '\t']).map(str::trim).filter(|item| !item.is_empty())
}

/// The items of a sentence: `Ane, Jon and Miren.` A last pair stays whole among other pairs.
pub fn spoken<'t>(items: impl Iterator<Item = &'t str>) -> Vec<&'t str> {
    let pair = |item: &'t str| {
        let and = item.split(' ').skip(1).find(|word| listed(vocabulary::AND, word))?;
        let is_one_name =
            |rest: &str| listed(vocabulary::SECOND_HALVES, &fold(rest.split(' ').next().unwrap_or(rest)));
        item.split_once(&format!(" {and} ")).filter(|(_, rest)| !is_one_name(rest))
    };
    let mut items: Vec<&str> = items.collect();
    if let Some(last) = items.pop() {
        let last = last.strip_prefix("and ").unwrap_or(last);
        let ends_sentence = last.rsplit(' ').next().is_some_and(|word| word.len() > 3);
        let last = last.strip_suffix('.').filter(|_| ends_sentence).unwrap_or(last);
        match pair(last) {
            Some((one, other)) if items.iter().all(|item| pair(item).is_none()) => items.extend([one, other]),
            _ => items.push(last),
        }
    }
    items
}

/// What comes before a line's odds, if it ends with some: `5/1`, `(7-2 fav)`, `- evens`, `+450`.
pub fn without_odds(line: &str) -> Option<&str> {
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|b| b.is_ascii_digit());
    let is_favourite = |word: &str| word.len() <= 10 && listed(vocabulary::FAVOURITES, &fold(word));
    let (mut name, mut last) = line.rsplit_once(' ')?;
    if is_favourite(last) {
        (name, last) = name.rsplit_once(' ')?;
    }
    let odds = last.trim_matches(['(', ')']);
    let (figures, mark) = odds.split_at(odds.find(char::is_alphabetic).unwrap_or(odds.len()));
    let are_odds = match figures.split_once(['/', '-', '+']) {
        Some(("", stake)) => stake.len() > 2 && is_digits(stake),
        Some((win, stake)) => is_digits(win) && is_digits(stake) && (mark.is_empty() || is_favourite(mark)),
        None => odds.len() <= 5 && listed(vocabulary::EVENS, &odds.to_ascii_lowercase()),
    };
    let name = name.trim_end_matches([' ', '-', '–', ',', '@']);
    (are_odds && !name.is_empty() && name.matches('(').count() == name.matches(')').count()).then_some(name)
}

/// Whether a text is a total: `Total`, `Total: 24`, `Total riders`, but not `Total Energies`.
pub fn is_total(text: &str) -> bool {
    let mut words = text.split([' ', ':']).filter(|word| !word.is_empty());
    let counted = |next: &str| whole(next).is_some() || plain_word(next).is_some();
    text.len() <= 48
        && (listed(vocabulary::TOTALS, &fold(text))
            || words.next().is_some_and(|first| listed(vocabulary::TOTALS, &fold(first)))
                && words.next().is_some_and(counted))
}

/// Whether a line is plainly about the list and not in it: a total, a source, a page number.
pub fn is_note(line: &str) -> bool {
    // "Sum" or "Count" alone could be someone's name.
    let is_sum = is_total(line) && (line.contains([' ', ':']) || fold(line).starts_with("tota"));
    if line.starts_with(['©', '※']) || line.starts_with("//") || is_sum {
        return true;
    }
    if line.contains("://") && is_address(line) {
        return true;
    }
    let is_label = |text: &str| text.len() <= 24 && listed(vocabulary::NOTES, &fold(text));
    if let Some((label, _)) = labelled(line) {
        return is_label(label);
    }
    let Some((first, rest)) = line.split_once(' ') else {
        return false;
    };
    let counts = whole(first).is_some()
        && rest.ends_with(['s', 'k'])
        && matches!(
            plain_word(rest),
            Some(HeaderWord::Entrant | HeaderWord::Player | HeaderWord::Team | HeaderWord::Horse)
        );
    counts || (rest.contains(|c: char| c.is_ascii_digit()) && is_label(first))
}

/// Whether a list's first line is plainly its title.
pub fn is_title(line: &str) -> bool {
    let words: Vec<String> = line.split(' ').take(20).map(fold).collect();
    let titled = |key: &str| key != "list" && listed(vocabulary::TITLES, key);
    heading(line).is_some()
        || words.iter().any(|word| titled(word))
        || words.windows(2).any(|pair| titled(&pair.concat()))
}

/// Whether a text holds a year, as titles do.
pub fn is_dated(line: &str) -> bool {
    line.split(|c: char| !c.is_ascii_digit()).any(|digits| digits.len() == 4 && digits.starts_with("20"))
}

/// Whether a line is a header that lost its tabs, as in `Rank Rider Team Time`.
pub fn is_header_line(line: &str) -> bool {
    let words: Vec<Option<HeaderWord>> = line.split_whitespace().take(20).map(word).collect();
    let known = words.iter().flatten().count();
    let has = |test: fn(HeaderWord) -> bool| words.iter().flatten().any(|word| test(*word));
    // Two common words, such as "Jockey Club", are more likely a name.
    let is_sure = known > 2 || has(HeaderWord::numbers_someone) || has(|word| word == HeaderWord::Place);
    is_sure
        && has(HeaderWord::names_someone)
        && known >= 2
        && known * 3 > words.len() * 2
        && !line.contains(|c: char| c.is_ascii_digit())
        && line.split_whitespace().all(|word| word.len() > 1 || word == "#")
}

/// Whether a heading parts a list by how its entrants came to be in it: `Seeds`, `Wild cards (8)`.
pub fn is_section(text: &str) -> bool {
    static SECTIONS: LazyLock<HashSet<&str>> =
        LazyLock::new(|| vocabulary::SEEDS.split(' ').chain(vocabulary::SECTIONS.split(' ')).collect());
    text.len() <= 40 && SECTIONS.contains(section_key(text).as_str())
}

/// Whether a text is `Group A` or `Qualifiers`, which is neither a team nor a tier.
pub fn is_group_name(text: &str) -> bool {
    let names = |word: &str, label: &str| label.len() <= 2 && listed(vocabulary::GROUPS, &fold(word));
    is_section(text)
        || text.split_once(' ').is_some_and(|(left, right)| names(left, right) || names(right, left))
}

pub fn is_seeds(text: &str) -> bool {
    text.len() <= 40 && listed(vocabulary::SEEDS, &section_key(text))
}

/// A heading without the words that only say whose or how many: `Top 8 men's seeds` is `seeds`.
fn section_key(text: &str) -> String {
    let says_little = |key: &str| {
        matches!(
            key,
            "top" | "mens" | "womens" | "ladies" | "singles" | "players" | "teams" | "entries" | "entrants"
        ) || key.bytes().all(|b| b.is_ascii_digit())
    };
    text.split(['(', '['])
        .next()
        .unwrap_or_default()
        .split([' ', '_'])
        .map(fold)
        .filter(|key| !says_little(key))
        .collect()
}

/// The number and the rest of `1LEE Ann`, as some pages copy. `3M Cycling` and `1st` are not that.
pub fn glued(line: &str) -> Option<(&str, &str)> {
    let (digits, rest) = line.split_at(line.bytes().take_while(u8::is_ascii_digit).count());
    let mut letters = rest.chars();
    let starts_name = letters.next()?.is_uppercase()
        && letters.next().is_some_and(|c| c.is_alphabetic() || "'’".contains(c));
    (matches!(digits.len(), 1..=3) && starts_name).then_some((digits, rest))
}
