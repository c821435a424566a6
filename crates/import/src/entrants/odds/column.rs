//! Reads a column's cells together, since `6` could be odds, a place, points or a percentage.

use super::header::Scale;
use super::quote::{Quote, quote};
use zozketa_core::draw::Odds;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    Unreadable,
    Date,
    /// A number whose readings put the entrants in different orders.
    Unclear,
}

pub type CellOdds = Result<Option<Odds>, Flaw>;
type CellValue = Result<Option<f64>, Flaw>;

/// Each cell's odds, or nothing if it cannot be told which end the favourite is at.
pub fn read(cells: &[&str], scale: Scale) -> Option<Vec<CellOdds>> {
    let mut quotes: Vec<Quote> = cells.iter().map(|cell| quote(cell)).collect();
    for index in 1..quotes.len() {
        if quotes[index] == Quote::Tied {
            quotes[index] = quotes[index - 1];
        }
    }
    settle_marks(&mut quotes, cells, scale);
    let has = |test: fn(&Quote) -> bool| quotes.iter().any(test);
    let has_fractions = has(|quote| matches!(quote, Quote::Fraction(_) | Quote::Date));
    let has_plus = has(|quote| matches!(quote, Quote::Signed(100.0..)));
    let has_signs = has(|quote| matches!(quote, Quote::Signed(_)));
    let bare: Vec<f64> = quotes.iter().filter_map(|quote| bare(*quote)).collect();
    let total: f64 = bare.iter().sum();
    let are_shares = !bare.is_empty() && bare.iter().all(|value| *value <= 1.0) && total <= 1.5;
    let only_bare = !has_fractions && !has_signs && !has(|quote| matches!(quote, Quote::Percent(_)));
    // Forecasters head percentages "odds" too. Those add up to 100, and make no book as prices.
    let may_be_percent = || {
        let book: f64 = bare.iter().filter(|value| **value > 0.0).map(|value| value.recip()).sum();
        (total - 100.0).abs() <= 2.0 && !(1.0..1.6).contains(&book)
    };
    Some(match scale {
        Scale::Rank | Scale::Lowest | Scale::Highest => ranking(&quotes, scale),
        Scale::Chance => shares(&quotes, if are_shares && only_bare { 1.0 } else { 100.0 }),
        _ if only_bare && has(|quote| matches!(quote, Quote::Place(_))) => ranking(&quotes, Scale::Rank),
        Scale::Odds if only_bare && are_shares => shares(&quotes, 1.0),
        Scale::Odds if only_bare && may_be_percent() => return None,
        Scale::Unknown if !bare.is_empty() && !has_fractions && !has_plus => return None,
        _ => prices(&quotes, scale),
    })
}

fn bare(quote: Quote) -> Option<f64> {
    match quote {
        Quote::Whole(value) | Quote::Decimal(value) => Some(value),
        _ => None,
    }
}

/// Decides what `1.500` is from the other cells, where they show it.
fn settle_marks(quotes: &mut [Quote], cells: &[&str], scale: Scale) {
    let decimals = quotes.iter().zip(cells).filter(|(quote, _)| matches!(quote, Quote::Decimal(_)));
    let points: Vec<char> =
        decimals.filter_map(|(_, cell)| cell.chars().rfind(|c| ".,".contains(*c))).collect();
    let known = ['.', ','].map(|mark| points.contains(&mark));
    let wholes = quotes.iter().filter(|quote| matches!(quote, Quote::Whole(_)));
    let largest = wholes.filter_map(|quote| bare(*quote)).reduce(f64::max);
    let is_american =
        scale == Scale::American || quotes.iter().any(|quote| matches!(quote, Quote::Signed(_)));
    let is_score = matches!(scale, Scale::Lowest | Scale::Highest | Scale::Unknown);
    for quote in quotes {
        let Quote::Grouped(value, mark) = *quote else { continue };
        *quote = match largest {
            _ if known[usize::from(mark == ',')] => Quote::Decimal(value / 1000.0),
            _ if !points.is_empty() || is_american || scale == Scale::Rank => Quote::Whole(value),
            None => Quote::Decimal(value / 1000.0),
            Some(100.0..) if is_score || mark == ',' => Quote::Whole(value),
            Some(_) => continue,
        };
    }
}

fn flawed(quote: Quote) -> CellValue {
    match quote {
        Quote::Absent => Ok(None),
        Quote::Date => Err(Flaw::Date),
        Quote::Grouped(..) => Err(Flaw::Unclear),
        _ => Err(Flaw::Unreadable),
    }
}

fn ranking(quotes: &[Quote], scale: Scale) -> Vec<CellOdds> {
    let figure = |quote: &Quote| match (*quote, scale) {
        // Lists give the unranked a 0.
        (Quote::Whole(0.0) | Quote::Decimal(0.0), Scale::Rank) => Ok(None),
        (Quote::Whole(value) | Quote::Decimal(value), _) => Ok(Some(value)),
        (Quote::Signed(value) | Quote::Percent(value), Scale::Lowest | Scale::Highest) => Ok(Some(value)),
        (Quote::Place(place), Scale::Rank | Scale::Lowest) => Ok(Some(place.into())),
        (other, _) => flawed(other),
    };
    let figures: Vec<CellValue> = quotes.iter().map(figure).collect();
    let is_place = |value: &f64| value.fract() == 0.0 && *value <= u32::MAX.into();
    if scale == Scale::Rank && figures.iter().flatten().flatten().all(is_place) {
        return each(&figures, |place| Odds::Rank(place as u32));
    }
    places(&figures, scale == Scale::Highest)
}

fn each(figures: &[CellValue], odds: impl Fn(f64) -> Odds) -> Vec<CellOdds> {
    figures.iter().map(|figure| figure.map(|value| value.map(&odds))).collect()
}

/// Each figure's place, which equal figures share.
fn places(figures: &[CellValue], highest_first: bool) -> Vec<CellOdds> {
    let key = |value: f64| if highest_first { -value } else { value };
    let mut sorted: Vec<f64> = figures.iter().flatten().flatten().map(|value| key(*value)).collect();
    sorted.sort_by(f64::total_cmp);
    each(figures, |value| Odds::Rank(sorted.partition_point(|other| *other < key(value)) as u32 + 1))
}

/// Probabilities, out of 1 or of 100.
fn shares(quotes: &[Quote], out_of: f64) -> Vec<CellOdds> {
    let figure = |quote: &Quote| match bare(*quote) {
        Some(value) if value <= out_of => Ok(Some(value / out_of)),
        _ => stated(*quote),
    };
    each(&quotes.iter().map(figure).collect::<Vec<_>>(), Odds::chance)
}

/// The chance in a cell whose notation is its own.
fn stated(quote: Quote) -> CellValue {
    match quote {
        Quote::Fraction(chance) => Ok(Some(chance)),
        Quote::Percent(percent) => Ok(Some(percent / 100.0)),
        Quote::Signed(win @ 100.0..) => Ok(Some(100.0 / (win + 100.0))),
        Quote::Signed(stake @ ..=-100.0) => Ok(Some(stake / (stake - 100.0))),
        other => flawed(other),
    }
}

/// What a bare whole number may stand for among prices.
#[derive(Clone, Copy, PartialEq)]
enum Notation {
    Decimal,
    /// `5` for 5/1.
    ToOne,
    /// `500` for +500, whose sign a spreadsheet drops.
    American,
    Percent,
}

fn notations(quotes: &[Quote], scale: Scale) -> Vec<Notation> {
    let has = |test: fn(&Quote) -> bool| quotes.iter().any(test);
    let decimals = has(|quote| matches!(quote, Quote::Decimal(_)));
    let fractions = has(|quote| matches!(quote, Quote::Fraction(chance) if *chance != 0.5));
    let signs = has(|quote| matches!(quote, Quote::Signed(_)));
    let percents = has(|quote| matches!(quote, Quote::Percent(_)));
    let shown = [
        (Notation::Decimal, decimals),
        (Notation::ToOne, fractions),
        (Notation::American, signs),
        (Notation::Percent, percents),
    ];
    let shown: Vec<Notation> = shown.iter().filter(|(_, is)| *is).map(|(notation, _)| *notation).collect();
    match (scale, &shown[..]) {
        (Scale::Decimal, _) => vec![Notation::Decimal],
        (Scale::American, _) => vec![Notation::American],
        // Beside other prices, `6.0` is one too, whatever percentages there are.
        (_, [Notation::Decimal, _, .., Notation::Percent])
            if !has(|quote| matches!(quote, Quote::Whole(_))) =>
        {
            vec![Notation::Decimal]
        }
        (_, [] | [Notation::ToOne]) => vec![Notation::ToOne, Notation::Decimal],
        _ => shown,
    }
}

/// A bookmaker's prices. If whole numbers can be read in several ways, the order that all agree on.
fn prices(quotes: &[Quote], scale: Scale) -> Vec<CellOdds> {
    let chance = |quote: Quote, notation: Notation| match (quote, notation) {
        (Quote::Whole(0.0) | Quote::Decimal(0.0), _) => Ok(None),
        // A date of this century, as a spreadsheet counts days. Prices this long are round.
        (Quote::Whole(days @ 36_526.0..60_000.0), _) if days % 500.0 > 1.0 => Err(Flaw::Date),
        (Quote::Whole(win), Notation::ToOne) => Ok(Some(1.0 / (win + 1.0))),
        (Quote::Whole(win) | Quote::Decimal(win @ 100.0..), Notation::American) => stated(Quote::Signed(win)),
        (Quote::Whole(share @ ..=100.0) | Quote::Decimal(share @ ..=100.0), Notation::Percent) => {
            Ok(Some(share / 100.0))
        }
        (Quote::Whole(paid) | Quote::Decimal(paid), _) if paid > 1.0 => Ok(Some(1.0 / paid)),
        (other, _) => stated(other),
    };
    // Rounded as they are stored, so that one price ties with itself in another notation.
    let rounded = |figure: CellValue| figure.map(|chance| chance.map(|chance| (chance * 1e9).round() / 1e9));
    let read = |notation| quotes.iter().map(|quote| rounded(chance(*quote, notation))).collect();
    let mut readings: Vec<Vec<CellValue>> = notations(quotes, scale).into_iter().map(read).collect();
    let flaws = |reading: &Vec<CellValue>| reading.iter().filter(|figure| figure.is_err()).count();
    let fewest = readings.iter().map(flaws).min();
    readings.retain(|reading| Some(flaws(reading)) == fewest);
    let Some((first, others)) = readings.split_first() else { return Vec::new() };
    if others.iter().all(|other| other == first) {
        return each(first, Odds::chance);
    }
    let mut order = places(first, true);
    if others.iter().any(|other| places(other, true) != order) {
        for (index, cell) in order.iter_mut().enumerate() {
            if others.iter().any(|other| other[index] != first[index]) {
                *cell = Err(Flaw::Unclear);
            }
        }
    }
    order
}
