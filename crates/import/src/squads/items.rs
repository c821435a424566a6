//! Cuts a list into its picks, although a name may hold the separator.

use super::lookup::{Lookup, Seen};
use crate::text::cell::is_blank;
use crate::text::clipped;
use crate::text::number::whole;
use crate::text::pasted::{numbered, without_bullet};
use crate::text::questions::is_nothing;
use crate::text::vocabulary::{self, listed};

/// Bytes in a list. A longer one is handed on as one pick, which no start list holds.
pub const LONGEST: usize = 100_000;
/// What parts two picks only if the start list says so.
const JOINERS: [&str; 11] =
    [" / ", "/", " + ", " & ", " and ", " y ", " eta ", " et ", " en ", " und ", " e "];

/// The picks of a text. In a cell for `one` pick, a comma is more likely part of the name.
pub fn split(text: &str, one: bool, lookup: &Lookup) -> Vec<String> {
    if text.is_empty() || (text == "0" || is_nothing(text)) && !lookup.see(text).is_found() {
        return Vec::new();
    }
    if whole(text).is_some() || text.len() > LONGEST {
        return vec![plain(clipped(text))];
    }
    let pieces = uncounted(cut(text, &['\n', ';', '\t', '|', '•']), lookup);
    let mut items = Vec::new();
    for piece in &pieces {
        let parts = uncounted(cut(piece, &[',']), lookup);
        for part in rejoined(&parts, one || pieces.len() > 1, lookup) {
            let found = bibs(&part).unwrap_or_else(|| joined(&part, lookup));
            items.extend(found.into_iter().map(|item| unpriced(item, lookup).to_owned()));
        }
    }
    items
}

/// A cell's text, with a number as `7` however a spreadsheet wrote it.
pub fn plain(cell: &str) -> String {
    whole(cell).map_or_else(|| cell.to_owned(), |number| number.to_string())
}

/// The parts between separators that are outside brackets.
fn cut<'t>(text: &'t str, separators: &[char]) -> Vec<&'t str> {
    let is_balanced = text.matches('(').count() == text.matches(')').count();
    let mut depth = 0_usize;
    let parts = text.split(|c: char| {
        match c {
            '(' if is_balanced => depth += 1,
            ')' => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth == 0 && separators.contains(&c)
    });
    parts.map(|part| without_bullet(part.trim())).filter(|part| !is_blank(part)).collect()
}

/// The parts without their 1, 2, 3, if those count them and are not their bibs.
fn uncounted<'t>(parts: Vec<&'t str>, lookup: &Lookup) -> Vec<&'t str> {
    let rest = |(part, count): (&&'t str, u32)| {
        let (number, rest) = numbered(part)?;
        let is_marked = part.get(number.len()..).is_some_and(|after| after.starts_with(['.', ')', ':']));
        (whole(number) == Some(count) && (is_marked || bibs(part).is_none())).then_some(rest)
    };
    match parts.iter().zip(1..).map(rest).collect::<Option<Vec<_>>>() {
        Some(rests) if rests.len() > 1 && !parts.iter().all(|part| lookup.see(part).is_found()) => rests,
        _ => parts,
    }
}

/// Puts `YATES` and `Adam` together again, and a name and its team.
fn rejoined(parts: &[&str], one: bool, lookup: &Lookup) -> Vec<String> {
    let belong = |left: &str, right: &str| {
        if right.starts_with(|c: char| c.is_ascii_digit() || c == '#') {
            return false;
        }
        let (first, second) = (lookup.see(left), lookup.see(right));
        let both = || lookup.see(&format!("{left}, {right}"));
        let are_two_names = first.is_found()
            && second.is_found()
            && first != second
            && left.contains(' ')
            && right.contains(' ');
        if bibs(left).is_some() {
            one && parts.len() == 2 && first == second && first.is_found()
        } else if second == Seen::Team {
            both().is_found()
        } else if are_two_names || lookup.is_complete(left) || lookup.is_complete(right) {
            false
        } else if one && parts.len() == 2 && !(first.is_entrant() && second.is_entrant()) {
            true
        } else {
            both().is_found() && left != right && (!first.is_found() || first == both())
        }
    };
    let mut items: Vec<String> = Vec::with_capacity(parts.len());
    let mut joins = 0;
    for part in parts {
        match items.last_mut() {
            Some(last)
                if (joins == 0 || joins == 1 && lookup.see(part) == Seen::Team) && belong(last, part) =>
            {
                last.extend([", ", part]);
                joins += 1;
            }
            _ => {
                items.push((*part).to_owned());
                joins = 0;
            }
        }
    }
    items
}

/// Whether a word is written as a bib is: `7`, `#7`, `1A`.
pub fn is_bib(word: &str) -> bool {
    let word = word.strip_prefix('#').unwrap_or(word);
    let digits = word.strip_suffix(|c: char| c.is_ascii_alphabetic()).unwrap_or(word);
    !digits.is_empty() && digits.bytes().all(|b| b.is_ascii_digit())
}

/// The bibs of a text that holds nothing else. `1.5` is left whole, since it may be a fraction.
pub fn bibs(text: &str) -> Option<Vec<&str>> {
    let text = text.trim_matches(['(', ')', '[', ']']);
    let is_dotted = text.matches('.').count() > 1;
    let words = text.split(|c: char| c.is_whitespace() || ",-–—/+&_".contains(c) || is_dotted && c == '.');
    let words = words.map(|word| word.trim_end_matches('.'));
    let words = words.filter(|word| is_bib(word) || !word.is_empty() && !listed(vocabulary::AND, word));
    words.map(|word| is_bib(word).then_some(word)).collect::<Option<Vec<_>>>().filter(|bibs| !bibs.is_empty())
}

/// The picks of `Arana / Duval and Ek`, but not of `Trinidad and Tobago`.
fn joined<'t>(text: &'t str, lookup: &Lookup) -> Vec<&'t str> {
    let mut items = vec![text.strip_prefix("and ").unwrap_or(text)];
    for joiner in JOINERS.iter().filter(|joiner| text.contains(**joiner)) {
        let parted = |item: &'t str| {
            let parts: Vec<&str> =
                item.split(joiner).map(str::trim).filter(|part| !part.is_empty()).collect();
            if are_several(item, &parts, lookup) { parts } else { vec![item] }
        };
        items = items.into_iter().flat_map(parted).collect();
    }
    items
}

fn are_several(text: &str, parts: &[&str], lookup: &Lookup) -> bool {
    match parts {
        [first, ..] if first.matches('(').count() != first.matches(')').count() => false,
        // The name may have swallowed what follows it.
        [first, second, ..] if lookup.see(text).is_found() => {
            ![lookup.see(first), Seen::Team].contains(&lookup.see(second))
                && (lookup.is_complete(first) || lookup.is_complete(second))
        }
        [_, _, ..] => parts.iter().any(|part| lookup.see(part).is_entrant()),
        _ => false,
    }
}

/// An option without the price that a form shows after it: `Arana (12 pts)`, `Arana - €4.5`.
fn unpriced<'t>(item: &'t str, lookup: &Lookup) -> &'t str {
    let cut = [" (", " [", " - ", " – "].iter().filter_map(|mark| item.rfind(mark)).max();
    let Some((name, price)) = cut.map(|at| item.split_at(at)) else {
        return item;
    };
    let is_price = price.contains(|c: char| c.is_ascii_digit())
        && whole(price.trim_matches([' ', '(', ')', '[', ']', '-', '–']))
            .is_none_or(|_| name.starts_with(char::is_numeric))
        && price.chars().filter(|c| c.is_alphabetic()).count() <= 8;
    if is_price && !lookup.see(item).is_found() && lookup.see(name).is_found() { name } else { item }
}
