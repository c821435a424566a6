//! Tells places from bibs, and reads them.

use crate::import::cell::{Rank, rank};
use crate::import::error::RowFault;
use crate::import::layout::Layout;
use crate::import::vocabulary::{Word, fold, listed};
use crate::import::{Field, ImportError};
use crate::name::excerpt;

/// What a run of numbers that no header explains can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Run {
    Places,
    /// The numbers from 1 up in another order, or rising with gaps: places or bibs.
    Either,
    NotPlaces,
}

pub fn judge<'c>(cells: impl Iterator<Item = &'c str>) -> Run {
    let (mut numbers, mut marked, mut others) = (Vec::new(), 0, 0);
    for cell in cells {
        match rank(cell) {
            Some(Rank::Plain(number)) => numbers.push(number),
            Some(Rank::Marked(number)) => {
                numbers.push(number);
                marked += usize::from(!cell.ends_with([')', ':']));
            }
            Some(Rank::Tied) => numbers.extend(numbers.last().copied()),
            Some(Rank::Out) => {}
            None => others += 1,
        }
    }
    if numbers.len() <= others {
        return Run::NotPlaces;
    }
    if marked * 2 > numbers.len() || slips(&numbers) == Some(0) {
        return Run::Places;
    }
    // A few places can be missing from a long table, but hardly from a short one.
    if slips(&numbers).is_some_and(|slips| slips * 5 <= numbers.len()) {
        return Run::Places;
    }
    let rises = numbers.is_sorted();
    let continues =
        numbers.len() > 2 && numbers.windows(2).all(|pair| pair[0].checked_add(1) == Some(pair[1]));
    numbers.sort_unstable();
    let is_small = numbers.last().is_some_and(|last| *last as usize <= numbers.len() * 2);
    if slips(&numbers) == Some(0) || rises && is_small || continues { Run::Either } else { Run::NotPlaces }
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
        (Some(Rank::Plain(place @ 1..) | Rank::Marked(place @ 1..)), _) | (Some(Rank::Tied), Some(place)) => {
            Ok(Some(place))
        }
        (Some(Rank::Out), _) => Ok(None),
        _ => Err(RowFault::RowBadPlace { text: excerpt(cell) }),
    }
}

/// Whether a word says beyond doubt that its row did not finish.
pub fn is_unplaced(word: &str) -> bool {
    let word = word.trim_matches(['(', ')', '.']);
    ["DNF", "DNS", "DSQ", "DQ", "OTL", "DNQ"].iter().any(|mark| mark.eq_ignore_ascii_case(word))
}

/// The place that a header or a label stands for, in figures or in words.
pub fn named(label: &str) -> Option<u32> {
    let words = [
        "first",
        "second runnerup segundo subcampeon deuxieme tweede secondo zweiter bigarrena",
        "third tercero troisieme derde terzo dritter hirugarrena",
    ];
    let key = fold(label);
    match rank(label) {
        Some(Rank::Plain(place @ 1..=20) | Rank::Marked(place @ 1..=20)) => Some(place),
        _ => words.iter().zip(1..).find(|(words, _)| listed(words, &key)).map(|(_, place)| place),
    }
}

/// Picks the column of places by its header. One that holds places comes first, since in a team sport
/// "Position" says where someone plays.
pub fn pick_headed(layout: &mut Layout) -> Result<(), ImportError> {
    let holds_places =
        |column: &usize| layout.body.iter().any(|line| matches!(read(line.cell(*column), None), Ok(Some(_))));
    let filled = [Word::Place, Word::LoosePlace]
        .map(|word| layout.headed(word).into_iter().filter(holds_places).collect::<Vec<_>>())
        .into_iter()
        .find(|found| !found.is_empty());
    let any = (0..layout.width).find(|column| layout.word(*column) == Some(Word::Place));
    layout.pick_only(Field::Place, filled.unwrap_or_else(|| any.into_iter().collect()))
}
