//! What one cell says: its text without debris, a race number, a place or a tier.

use std::borrow::Cow;

use quick_xml::escape::{resolve_xml_entity, unescape_with};

use super::number::whole;
use super::vocabulary::{self, HeaderWord, fold, listed, plain_word};
use zozketa_core::draw::Bib;

/// Stands for a formula that was saved without its value.
pub const UNCALCULATED: &str = "#FORMULA?";

/// A cell without the padding and markup that copying leaves around its text.
pub fn tidy(cell: &str) -> Cow<'_, str> {
    let cell = trim(cell);
    if !cell.contains(is_debris) {
        return cell.into();
    }
    let mut text = cell.replace('\u{a0}', " ");
    if text.contains("</") || text.contains("<br") {
        text = without(&text.replace("<br", " <br"), "<", '>', |tag| !tag.contains('@'));
    }
    if text.contains("](http") {
        text = without(&text, "](http", ')', |_| true).replace('[', "");
    }
    if text.ends_with(']') {
        text = without(&text, "[", ']', |note| note.len() <= 2 && text.len() > 4);
    }
    let entity = |name: &str| resolve_xml_entity(name).or((name == "nbsp").then_some(" "));
    if let Ok(Cow::Owned(plain)) = unescape_with(&text, entity) {
        text = plain;
    }
    if text.matches("**").count() >= 2 {
        text = text.replace("**", "");
    }
    // A spreadsheet writes ="007" to keep the zeros.
    let forced = text.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"'));
    trim(forced.unwrap_or(&text)).to_owned().into()
}

/// Whether a character is part of something that [`tidy`] removes.
fn is_debris(c: char) -> bool {
    matches!(c, '<' | '&' | '*' | '"' | ']' | '\u{a0}')
}

fn trim(text: &str) -> &str {
    if let [b'!'..=b'~', .., b'!'..=b'~'] = text.as_bytes() {
        return text;
    }
    text.trim_matches(|c: char| {
        c.is_whitespace()
            || matches!(
                c,
                '†' | '‡' | '\0' | '\u{1a}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}'
            )
    })
}

/// The text without each span from `open` to `close` whose inside passes the test.
fn without(text: &str, open: &str, close: char, inside: impl Fn(&str) -> bool) -> String {
    let mut pieces = text.split(open);
    let mut kept = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece.split_once(close) {
            Some((span, rest)) if inside(span) => kept.push_str(rest),
            _ => kept.extend([open, piece]),
        }
    }
    kept
}

/// A race number: a whole number, or one with a letter, as in `1A`.
pub fn bib(cell: &str) -> Option<Bib> {
    // A race card puts the stall after the number: `11 (14)`.
    let stalled = cell
        .strip_suffix(')')
        .and_then(|cell| cell.split_once(" ("))
        .filter(|(_, stall)| whole(stall).is_some());
    let cell = stalled.map_or(cell, |(number, _)| number);
    let lettered = || cell.trim_start_matches('#').parse().ok().filter(|_| !cell.contains('+'));
    whole(cell).map(Bib::from).or_else(lettered)
}

/// What a table says of a finisher.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellRank {
    /// A number that could as well be a bib.
    Plain(u32),
    /// A number written as only a place is: `1st`, `=2`, `T2`.
    Marked(u32),
    /// Level with the row above.
    Tied,
    /// Did not finish, or was struck out.
    Out,
}

pub fn rank(cell: &str) -> Option<CellRank> {
    if cell.len() > 24 {
        return None;
    }
    if let Some(place) = whole(cell) {
        return Some(CellRank::Plain(place));
    }
    match cell {
        "=" => return Some(CellRank::Tied),
        "🥇" => return Some(CellRank::Marked(1)),
        "🥈" => return Some(CellRank::Marked(2)),
        "🥉" => return Some(CellRank::Marked(3)),
        _ if is_blank(cell) || listed(vocabulary::UNPLACED, &fold(cell)) => return Some(CellRank::Out),
        _ => {}
    }
    let lower = cell.to_lowercase();
    let bare = lower.trim_start_matches(['=', 't', 'p', '(', '-', ' ']);
    let (digits, suffix) = bare.split_at(bare.bytes().take_while(u8::is_ascii_digit).count());
    let suffix = suffix.trim_matches(['.', ')', '=', ':', ' ', '(', '*']);
    // A dead heat is marked after the place.
    let suffix = suffix.strip_suffix("dh").map_or(suffix, |rest| rest.trim_end_matches([' ', '(', '-']));
    let ordinal = suffix.is_empty() || listed(vocabulary::ORDINAL_ENDINGS, suffix);
    digits.parse().ok().filter(|_| ordinal && !cell.starts_with('-')).map(CellRank::Marked)
}

/// Whether a cell is empty, or holds what programs and people write for nothing.
pub fn is_blank(cell: &str) -> bool {
    cell.len() <= 4
        && (cell.chars().all(|c| "-–—?".contains(c))
            || matches!(cell, "n/a" | "N/A" | "NaN" | "null" | "NULL" | "\\N"))
}

/// Whether a cell is a spreadsheet's error value, such as `#REF!`.
pub fn is_error(cell: &str) -> bool {
    cell.starts_with('#') && (cell.ends_with(['!', '?']) || cell == "#N/A")
}

/// Whether a cell is a time, a gap, a date, odds or an amount.
pub fn is_figure(cell: &str) -> bool {
    let signs = |c: char| " .,:;+-–−/'\"’”′″%€$£()=▲▼".contains(c);
    if cell.chars().any(|c| c.is_ascii_digit()) {
        cell.split(|c: char| c.is_ascii_digit() || signs(c))
            .all(|unit| unit.is_empty() || unit.len() <= 4 && listed(vocabulary::UNITS, unit))
    } else {
        cell.chars().all(signs) || matches!(cell, "s.t." | "m.t." | "z.t." | "s.t" | "m.t")
    }
}

/// Whether a cell looks like a country's or a team's code.
pub fn is_code(cell: &str) -> bool {
    (2..=3).contains(&cell.len()) && cell.bytes().all(|b| b.is_ascii_uppercase())
}

/// Whether a cell is an e-mail or web address.
pub fn is_address(cell: &str) -> bool {
    !cell.contains(' ')
        && (cell.contains("://") || cell.split_once('@').is_some_and(|(_, host)| host.contains('.')))
}

/// The tier in `Pot 2`, `Tier B`, `2nd pot` or `Pot 1 (hosts)`, which cannot be anything else.
pub fn labelled_tier(cell: &str) -> Option<u32> {
    let remarked = cell.strip_suffix(')').and_then(|cell| cell.split_once(" ("));
    let cell = remarked.map_or(cell, |(label, _)| label);
    if cell.len() > 20 {
        return None;
    }
    let is_label = |word: &str| plain_word(word) == Some(HeaderWord::Tier);
    let cut = cell.find([' ', '_', '-']).or_else(|| cell.find(|c: char| c.is_ascii_digit()))?;
    let (left, right) = cell.split_at(cut);
    let right = right.trim_matches([' ', '_', '-', ':']);
    if right.len() <= 3 && is_label(left) {
        bare_tier(right)
    } else if left.starts_with(char::is_numeric) && is_label(right) {
        bare_tier(left)
    } else {
        None
    }
}

/// The tier in a cell of a column of tiers.
pub fn tier(cell: &str) -> Option<u32> {
    bare_tier(cell).or_else(|| labelled_tier(cell))
}

fn bare_tier(cell: &str) -> Option<u32> {
    if let Some(CellRank::Plain(tier) | CellRank::Marked(tier)) = rank(cell) {
        return Some(tier);
    }
    let roman = ["I", "II", "III", "IV", "V", "VI"].iter().position(|numeral| *numeral == cell);
    match cell.as_bytes() {
        [letter @ (b'A'..=b'H' | b'a'..=b'h')] => Some(u32::from(letter.to_ascii_lowercase() - b'a') + 1),
        _ => roman.map(|index| index as u32 + 1),
    }
}
