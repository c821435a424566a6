//! Columns that each hold one place: `2nd`, `runner_up`, `R3`.

use crate::layout::Layout;
use crate::text::labels::named_place;
use crate::text::number::whole;
use crate::text::vocabulary::{Word, fold, plain_word};
use zozketa_core::pool::names::Mention;

/// Whom a cell under a place names. A spreadsheet may write a bib as `12.0`.
pub fn finisher(cell: &str) -> Mention {
    Mention::typed(&whole(cell).map_or_else(|| cell.to_owned(), |bib| bib.to_string()))
}

/// The columns that are headed by a place, as in `Stage, 1st, 2nd, 3rd`, from the first place on.
pub fn columns(layout: &Layout) -> Vec<(u32, usize)> {
    let Some(header) = layout.header else { return Vec::new() };
    // Beside a column of names, `R1` and `1` are rounds.
    let has_names = (0..layout.width).filter_map(|column| layout.word(column)).any(|word| {
        word.names_someone() && !matches!(word, Word::Winner | Word::FirstName | Word::Country | Word::Team)
    });
    let place = |label: &str| {
        let key = fold(label);
        let counted = key.trim_end_matches(|c: char| c.is_ascii_digit());
        let is_seat = counted == "r"
            || plain_word(counted)
                .is_some_and(|word| matches!(word, Word::Entrant | Word::Horse | Word::Name));
        match key[counted.len()..].parse() {
            Ok(_) if has_names && (is_seat || counted.is_empty()) => None,
            Ok(place @ 1..=100) if is_seat => Some(place),
            _ => named_place(label),
        }
    };
    let mut podium: Vec<(u32, usize)> =
        (0..layout.width).filter_map(|at| Some((place(header.cell(at))?, at))).collect();
    podium.sort_unstable();
    if podium.iter().all(|(place, _)| *place == 1) {
        podium.clear();
    }
    podium
}
