//! Tells places from bibs, and reads them.

use crate::error::RowFault;
use crate::layout::Layout;
use crate::table::TableRow;
use crate::text::cell::{CellRank, rank};
use crate::text::labels::podium_place;
use crate::text::vocabulary::{fold, listed};
use zozketa_core::name::excerpt;

/// What a run of numbers that no header explains can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumberRun {
    Places,
    /// The numbers from 1 up in another order, or rising with gaps: places or bibs.
    Either,
    NotPlaces,
}

pub fn judge<'c>(cells: impl Iterator<Item = &'c str>) -> NumberRun {
    let (mut numbers, mut marked, mut others) = (Vec::new(), 0, 0);
    for cell in cells {
        match rank(cell) {
            Some(CellRank::Plain(number)) => numbers.push(number),
            Some(CellRank::Marked(number)) => {
                numbers.push(number);
                marked += usize::from(!cell.ends_with([')', ':']));
            }
            Some(CellRank::Tied) => numbers.extend(numbers.last().copied()),
            Some(CellRank::Out) => {}
            None => others += 1,
        }
    }
    if numbers.len() <= others {
        return NumberRun::NotPlaces;
    }
    if marked * 2 > numbers.len() || slips(&numbers) == Some(0) {
        return NumberRun::Places;
    }
    // A few places can be missing from a long table, but hardly from a short one.
    if slips(&numbers).is_some_and(|slips| slips * 5 <= numbers.len()) {
        return NumberRun::Places;
    }
    let rises = numbers.is_sorted();
    let continues =
        numbers.len() > 2 && numbers.windows(2).all(|pair| pair[0].checked_add(1) == Some(pair[1]));
    numbers.sort_unstable();
    let is_small = numbers.last().is_some_and(|last| *last as usize <= numbers.len() * 2);
    if slips(&numbers) == Some(0) || rises && is_small || continues {
        NumberRun::Either
    } else {
        NumberRun::NotPlaces
    }
}

/// How often rising numbers that start at 1 skip a place.
fn slips(numbers: &[u32]) -> Option<usize> {
    let follows = |index: usize, before: u32, place: u32| place - before <= 1 || place as usize == index + 2;
    (numbers.first() == Some(&1) && numbers.is_sorted()).then(|| {
        numbers.windows(2).enumerate().filter(|(index, pair)| !follows(*index, pair[0], pair[1])).count()
    })
}

/// A row's place, or none if it has no place in the ranking. `above` is the last place read.
pub fn read(cell: &str, above: Option<u32>) -> Result<Option<u32>, RowFault> {
    match (rank(cell), above) {
        (Some(CellRank::Plain(place @ 1..) | CellRank::Marked(place @ 1..)), _)
        | (Some(CellRank::Tied), Some(place)) => Ok(Some(place)),
        (Some(CellRank::Out), _) => Ok(None),
        _ => Err(RowFault::RowBadPlace { text: excerpt(cell) }),
    }
}

/// Whether a word says beyond doubt that its row did not finish.
pub fn is_unplaced(word: &str) -> bool {
    let word = word.trim_matches(['(', ')', '.']);
    ["DNF", "DNS", "DSQ", "DQ", "OTL", "DNQ"].iter().any(|mark| mark.eq_ignore_ascii_case(word))
}

/// Whether a row says that it did not finish, in any cell but its name.
pub fn is_out(layout: &Layout, line: &TableRow) -> bool {
    let says_so = |cell: &str| cell.len() <= 14 && listed(OUT, &fold(cell));
    line.cells().any(is_unplaced) || layout.free().any(|column| says_so(line.cell(column)))
}

const OUT: &str = "cut mc wd ret retired withdrawn disqualified abandon abandoned abandono scratched missedcut didnotfinish didnotstart";

/// Whether the cells hold the places from 1 on, in any order, with room left after each tie.
pub fn is_whole_ranking<'c>(cells: impl Iterator<Item = &'c str>) -> bool {
    are_whole(cells.filter_map(|cell| read(cell, None).ok().flatten()).collect())
}

pub fn are_whole(mut places: Vec<u32>) -> bool {
    places.sort_unstable();
    let follows =
        |(at, place): (usize, &u32)| *place as usize == at + 1 || at > 0 && places[at - 1] == *place;
    !places.is_empty() && places.iter().enumerate().all(follows)
}

/// A column of places. Every sport has its own codes for not finishing, so any code is taken for one.
pub struct PlaceColumn {
    /// Enough rows have places for a word among them to be no misspelt podium.
    has_podium: bool,
    /// One zero could be the first place of a list that counts from there.
    zero_is_out: bool,
}

impl PlaceColumn {
    pub fn of<'c>(cells: impl Iterator<Item = &'c str> + Clone) -> Self {
        let placed = cells.clone().filter(|cell| matches!(read(cell, None), Ok(Some(_)))).take(3).count();
        let zeros = cells.clone().filter(|cell| *cell == "0").count();
        Self { has_podium: placed == 3, zero_is_out: placed > 0 && (zeros > 1 || cells.last() == Some("0")) }
    }

    pub fn read(&self, cell: &str, above: Option<u32>) -> Result<Option<u32>, RowFault> {
        read(cell, above).or_else(|fault| {
            let key = fold(cell);
            let is_words = cell.chars().all(|c| c.is_alphabetic() || " ./-()*".contains(c));
            let code = cell.split([' ', '(', '-']).next().unwrap_or_default();
            match podium_place(cell) {
                Some(place) if is_words => Ok(Some(place)),
                _ if listed("dh deadheat tie tied t eq exaequo", &key) => Err(fault),
                _ if is_words && (key.len() <= 4 && above.is_some() || self.has_podium) => Ok(None),
                _ if is_unplaced(code) || cell == "-1" || cell == "0" && self.zero_is_out => Ok(None),
                _ => Err(fault),
            }
        })
    }
}
