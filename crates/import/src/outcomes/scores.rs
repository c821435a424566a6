//! What a column of times, gaps or scores says about the order of its rows.

use super::places::are_whole;
use crate::text::cell::{is_blank, is_figure};
use crate::text::labels::ColumnMeasure;
use crate::text::number::Number;
use crate::text::vocabulary::{self, fold, listed};
use ColumnMeasure::*;

/// The order that a column gives.
#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    /// Nothing that speaks of an order.
    Silent,
    /// The rows are in order of their times, and those on the same time finished as listed.
    Agrees,
    /// Each row's value, the lowest first. Rows without one have no place.
    Ranks { values: Vec<Option<f64>>, lowest_wins: bool },
    /// The rows are out of order, and the column does not say which end wins.
    Disagrees,
}

/// One cell of times.
#[derive(Clone, Copy, PartialEq)]
enum Clock {
    Plain(f64),
    Behind(f64),
    Same,
}

const LAP: f64 = 1e7;

fn clock(cell: &str) -> Option<Clock> {
    if matches!(cell, ",," | "\"" | "''" | "〃" | "”")
        || listed("st mt zt sametime mismotiempo idem", &fold(cell))
    {
        return Some(Clock::Same);
    }
    let cell =
        cell.strip_prefix("at ").or(cell.strip_prefix("a ")).map_or(cell.to_owned(), |gap| format!("+{gap}"));
    let cell = cell
        .to_lowercase()
        .replace(['’', '′'], "'")
        .replace(['”', '″'], "\"")
        .replace("''", "\"")
        .replace(',', ".");
    if !is_figure(&cell) || cell.contains(['/', '-', '%']) {
        return None;
    }
    let is_figures = |c: char| c.is_ascii_digit() || c == '.';
    let parts: Vec<f64> = cell
        .split(|c| !is_figures(c))
        .filter(|part| !part.is_empty())
        .map(|part| part.parse().ok())
        .collect::<Option<_>>()?;
    let unit = match cell.rsplit(is_figures).next().unwrap_or_default().trim() {
        "lap" | "laps" => LAP,
        "h" => 3600.0,
        "'" | "m" | "min" => 60.0,
        _ => 1.0,
    };
    let seconds = parts.into_iter().reduce(|sum, part| sum * 60.0 + part)? * unit;
    Some(if cell.starts_with('+') || unit == LAP { Clock::Behind(seconds) } else { Clock::Plain(seconds) })
}

/// A score, with golf's `E` for level par.
fn score(cell: &str) -> Option<f64> {
    if matches!(cell, "E" | "Even" | "EVEN" | "Par" | "PAR") {
        return Some(0.0);
    }
    let figures = cell.trim_end_matches(|c: char| c.is_alphabetic() || c == '.');
    let unit = &cell[figures.len()..];
    let is_plain =
        unit.is_empty() || listed(vocabulary::POINTS, &fold(unit)) || listed(vocabulary::UNITS, unit);
    let figures = figures.trim();
    let negative = figures.strip_prefix(['-', '−', '–']);
    let size = negative.or(figures.strip_prefix('+')).unwrap_or(figures);
    // Figures with a space between them are two columns of a pasted line.
    let size = Number::parse(size).filter(|_| is_plain && !size.contains([' ', '\'']))?.value(&['.']);
    Some(if negative.is_some() { -size } else { size })
}

fn is_timed(cells: &[&str]) -> bool {
    let is_time = |cell: &&&str| {
        cell.contains([':', '\'', '’', '′', 'h'])
            && matches!(clock(cell), Some(Clock::Plain(_) | Clock::Behind(_)))
    };
    cells.iter().filter(is_time).count() * 2
        >= cells
            .iter()
            .filter(|cell| matches!(clock(cell), Some(Clock::Plain(_) | Clock::Behind(_))))
            .count()
            .max(1)
}

/// Each row's time, or its gap with the winner's as zero.
fn times(cells: &[&str], measure: ColumnMeasure) -> Vec<Option<f64>> {
    let clocks: Vec<Option<Clock>> = cells.iter().map(|cell| clock(cell)).collect();
    let plain: Vec<f64> = clocks
        .iter()
        .filter_map(|clock| if let Some(Clock::Plain(time)) = clock { Some(*time) } else { None })
        .collect();
    let longest = plain.iter().copied().fold(0.0, f64::max);
    // Sites give the winner's time, and under it the gaps without their sign.
    let has_bare_gaps = plain.len() > 1
        && longest > 1800.0
        && plain.iter().filter(|time| **time * 3.0 > longest).count() == 1;
    let has_gaps = has_bare_gaps || clocks.iter().any(|clock| matches!(clock, Some(Clock::Behind(_))));
    let fastest = if has_bare_gaps { longest } else { plain.iter().copied().fold(longest, f64::min) };
    let blanks = cells.iter().filter(|cell| is_blank(cell)).count();
    let mut above = None;
    let value = |(at, clock): (usize, &Option<Clock>)| {
        above = match *clock {
            Some(Clock::Plain(time)) if has_bare_gaps && time < longest => Some(time),
            Some(Clock::Plain(time)) if has_gaps => Some(time - fastest),
            Some(Clock::Plain(time) | Clock::Behind(time)) => Some(time),
            Some(Clock::Same) => above.or(Some(0.0)),
            // The leader is behind nobody.
            None if (measure == Gap || plain.is_empty())
                && is_blank(cells[at])
                && (at == 0 || blanks == 1 && !plain.contains(&0.0) && at + 1 < cells.len()) =>
            {
                Some(0.0)
            }
            None => return None,
        };
        above
    };
    clocks.iter().enumerate().map(value).collect()
}

/// The order by a column whose better end the user has named.
pub fn chosen(cells: &[&str], lowest_wins: bool) -> Verdict {
    let values =
        if is_timed(cells) { times(cells, Time) } else { cells.iter().map(|cell| score(cell)).collect() };
    ranks(values, lowest_wins)
}

fn ranks(values: Vec<Option<f64>>, lowest_wins: bool) -> Verdict {
    let sign = if lowest_wins { 1.0 } else { -1.0 };
    Verdict::Ranks {
        values: values.into_iter().map(|value| value.map(|value| value * sign + 0.0)).collect(),
        lowest_wins,
    }
}

pub fn judge(cells: &[&str], measure: ColumnMeasure) -> Verdict {
    let timed = matches!(measure, Time | Gap) || is_timed(cells);
    let values = if timed { times(cells, measure) } else { cells.iter().map(|cell| score(cell)).collect() };
    let known: Vec<f64> = values.iter().flatten().copied().collect();
    let unread = values
        .iter()
        .zip(cells)
        .filter(|(value, cell)| value.is_none() && cell.contains(|c: char| c.is_ascii_digit()))
        .count();
    if known.len() < 2 {
        return if unread > 1 && measure != Unknown { Verdict::Disagrees } else { Verdict::Silent };
    }
    let (rises, falls) = (known.is_sorted(), known.iter().rev().is_sorted());
    if timed {
        // To a fraction of a second, the same time is a dead heat and no bunch.
        let is_exact =
            known.iter().any(|time| time.fract() != 0.0) && known.windows(2).any(|pair| pair[0] == pair[1]);
        return match measure {
            // The same hour on every row is when the race was.
            _ if rises && falls && !is_exact => Verdict::Silent,
            _ if rises && values[0].is_some() && !is_exact => Verdict::Agrees,
            _ if unread > 0 || measure == Unknown && !rises => Verdict::Disagrees,
            _ => ranks(values, true),
        };
    }
    let is_to_par =
        known.iter().any(|value| *value < 0.0) && cells.iter().any(|cell| cell.starts_with(['+', 'E']));
    let lowest_wins = match measure {
        _ if unread > 0 && measure != Unknown => return Verdict::Disagrees,
        Unknown if rises == falls => {
            return if known.iter().any(|value| *value < 0.0) && !rises {
                Verdict::Disagrees
            } else {
                Verdict::Silent
            };
        }
        Strokes => true,
        // Fewest points win in sailing, so a table that starts with them is asked about.
        Points if rises && !falls => return Verdict::Disagrees,
        // Under "KOM", 2, 1, 3 are likelier places than points.
        Points if !falls && are_whole(known.iter().map(|value| *value as u32).collect()) => {
            return Verdict::Disagrees;
        }
        Points => false,
        _ if is_to_par && falls && !rises => return Verdict::Disagrees,
        _ if rises || is_to_par => true,
        _ if falls => false,
        _ => return Verdict::Disagrees,
    };
    ranks(values, lowest_wins)
}

/// Each ranked row's index and place, in order of place, and whether it is level with another.
pub type Placings = Vec<(usize, u32, bool)>;

pub fn places(values: &[Option<f64>]) -> Placings {
    let mut ranked: Vec<(usize, f64)> =
        values.iter().enumerate().filter_map(|(at, value)| Some((at, (*value)?))).collect();
    ranked.sort_by(|one, other| one.1.total_cmp(&other.1));
    let mut places = Vec::new();
    for level in ranked.chunk_by(|one, next| one.1 == next.1) {
        let place = places.len() as u32 + 1;
        places.extend(level.iter().map(|(at, _)| (*at, place, level.len() > 1)));
    }
    places
}
