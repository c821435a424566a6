//! What one cell of a column of odds says by itself.

use unicode_normalization::UnicodeNormalization;

use crate::text::cell::{CellRank, is_blank, is_error, rank};
use crate::text::date;
use crate::text::number::Number;
use crate::text::vocabulary::{self, fold, listed};

/// Not priced, or not seeded.
const UNPRICED: &str = "sp tbc tba tbd na nan none null nd nq off otb susp suspended void out res reserve unranked unseeded ur ns sc q wc ll pr se alt nopartant nonpartant";
const EVENS: &str = "even ev evn evenmoney";
/// What stands between the two sides of a fraction.
const AGAINST: [&str; 9] = ["/", "-", ":", " to ", " a ", " contre ", " tegen ", " zu ", " contro "];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Quote {
    Absent,
    /// The chance that `5/1` or `evens` implies.
    Fraction(f64),
    Percent(f64),
    /// `+500`, `-150`.
    Signed(f64),
    /// `4th`, `=3`.
    Place(u32),
    /// Level with the row above.
    Tied,
    /// A bare number without a decimal mark.
    Whole(f64),
    Decimal(f64),
    /// `1.500`, which is this many or a thousandth of it.
    Grouped(f64, char),
    Date,
    Unreadable,
}

impl From<Number> for Quote {
    fn from(number: Number) -> Self {
        match number {
            Number::Whole(value) => Self::Whole(value),
            Number::Decimal(value) => Self::Decimal(value),
            Number::Ambiguous(value, mark) => Self::Grouped(value, mark),
        }
    }
}

pub fn quote(cell: &str) -> Quote {
    if cell.len() > 40 || is_error(cell) {
        return Quote::Unreadable;
    }
    let plain: String = cell.chars().map(narrow).collect();
    let plain = plain.to_lowercase().replace(['−', '–', '—'], "-").replace('⁄', "/").replace("-to-", " to ");
    // A price that has moved is written "12/1 from 14/1".
    let plain = plain.split(" from ").next().unwrap_or_default().replace(['(', ')', '[', ']', '*'], " ");
    let text = without_remark(plain.trim().trim_start_matches(['\'', '@', '$']).trim());
    let key = fold(text);
    if is_blank(cell) || listed(UNPRICED, &key) || listed(vocabulary::UNPLACED, &key) {
        Quote::Absent
    } else if listed(vocabulary::EVENS, &key) || listed(EVENS, &key) {
        Quote::Fraction(0.5)
    } else if is_date(text) {
        Quote::Date
    } else if let Some(percent) = text.strip_suffix('%').or(text.strip_prefix('%')) {
        // Of all that "<1%" could be, the middle sorts below 1% and above nothing.
        let share = if percent.starts_with('<') { 0.5 } else { 1.0 };
        Number::parse(percent.trim_start_matches(['<', '>', '~']).trim())
            .map(|percent| percent.value(&['.', ',']))
            .filter(|all| *all <= 100.0)
            .map_or(Quote::Unreadable, |all| Quote::Percent(all * share))
    } else if let Some(size) = text.strip_prefix(['+', '-']).and_then(amount) {
        Quote::Signed(if text.starts_with('-') { -size } else { size })
    } else {
        let place = || match rank(text)? {
            CellRank::Plain(place) | CellRank::Marked(place) => Some(Quote::Place(place)),
            CellRank::Tied => Some(Quote::Tied),
            CellRank::Out => None,
        };
        Number::parse(text)
            .map(Quote::from)
            .or_else(|| fraction(text).map(Quote::Fraction))
            .or_else(place)
            .unwrap_or(Quote::Unreadable)
    }
}

/// A full-width character as ASCII. Normalising the whole cell would turn `5½` into `51/2`.
fn narrow(c: char) -> char {
    if ('！'..='～').contains(&c) { c.nfkc().next().unwrap_or(c) } else { c }
}

/// A price without the mark of a favourite, or a figure without "pts".
fn without_remark(text: &str) -> &str {
    let is_remark = |rest: &str| {
        let key = fold(rest);
        !rest.contains(char::is_numeric)
            && [vocabulary::FAVOURITES, vocabulary::POINTS, "jointfavourite jointfav cofavourite"]
                .iter()
                .any(|list| listed(list, &key))
    };
    let mut cuts = text.char_indices().skip(1).map(|(at, _)| text.split_at(at));
    let is_price = |price: &str| price.ends_with(char::is_numeric) || listed(vocabulary::EVENS, price);
    cuts.find(|(price, rest)| is_price(price) && is_remark(rest)).map_or(text, |(price, _)| price)
}

/// `2026-01-05`, `05/01`, `5-Jan`, `Jan-33` or `5:01`: what a spreadsheet makes of a fraction.
fn is_date(text: &str) -> bool {
    let is_pair = text.split(['/', '-', ':']).count() > 1
        && text.chars().all(|c| c.is_ascii_digit() || "/-:".contains(c));
    date::is_unmistakable(text) || is_pair && date::has_padding(text)
}

fn fraction(text: &str) -> Option<f64> {
    if let Some((one, of)) = text.split_once(" in ") {
        return Some(amount(one)? / amount(of)?).filter(|chance| *chance <= 1.0);
    }
    let odds_on = text.strip_suffix(" on");
    let (win, stake) = AGAINST.iter().find_map(|mark| odds_on.unwrap_or(text).split_once(mark))?;
    let (win, stake) = (amount(win)?, amount(stake)?);
    (win > 0.0 && stake > 0.0).then(|| if odds_on.is_some() { win } else { stake } / (win + stake))
}

/// A number where three decimals are unheard of, as in `1,000/1`.
fn amount(text: &str) -> Option<f64> {
    Some(Number::parse(text.trim())?.value(&[]))
}
