//! How much a row looks like the header of a list of entrants, players or finishers.

use super::header::{HeaderCandidate, is_detail};
use crate::table::{COLUMNS, TableRow};
use crate::text::cell::{is_address, is_blank, is_error, is_figure, rank};
use crate::text::labels::{named_place, numbered_label};
use crate::text::number::whole;
use crate::text::pasted::{is_dated, is_note, is_title, labelled};
use crate::text::subject::{ROUNDS, Subject};
use crate::text::vocabulary::{HeaderWord, fold, listed, word};

/// Its known words. A header in other words scores 0.
pub fn score(row: &HeaderCandidate) -> Option<usize> {
    by_words(row).or_else(|| (counts_across(row) || labels_figures(row)).then_some(0))
}

fn by_words(&HeaderCandidate { line, above, below, named }: &HeaderCandidate) -> Option<usize> {
    let is_list = line.is_lone() && above.iter().chain(below).all(TableRow::is_lone);
    let cells = || line.filled().take(COLUMNS);
    // In a plain list, "Team (N)" or "Rider: 1" is an entry however much it looks like a header.
    let words: Vec<HeaderWord> =
        cells().filter(|cell| !(is_list && cell.contains(['(', ':']))).filter_map(word).collect();
    let score = words.len() + 2 * named;
    let has_numbers = cells().any(|cell| whole(cell).is_some());
    let says_who = named > 0
        || words.len() >= 3
        || words
            .iter()
            .any(|word| word.names_someone() || word.numbers_someone() || *word == HeaderWord::Event);
    let is_plausible = || {
        if line.is_lone() {
            let is_sure = named > 0 || line.lead().len() > 2 && !is_person(line.lead());
            let is_preamble =
                |text| is_title(text) || is_dated(text) || is_note(text) || labelled(text).is_some();
            let opens =
                line.after_gap && above.len() == 1 || above.iter().map(TableRow::lead).all(is_preamble);
            is_list && (is_sure || above.is_empty() && line.lead() == "#") && opens
        } else if score >= 2 {
            !has_numbers || score >= 3
        } else {
            !has_numbers
                && above.len() + below.len() > 0
                && !cells().any(is_person)
                && is_first_row(line, above)
        }
    };
    (says_who && is_plausible()).then_some(score)
}

/// Header words that are also people's names.
fn is_person(cell: &str) -> bool {
    cell.len() <= 5 && matches!(fold(cell).as_str(), "nat" | "pett" | "land" | "dos")
}

/// Whether only titles and details of the export come before a row of several cells.
fn is_first_row(line: TableRow, above: &[TableRow]) -> bool {
    let is_preamble = |line: &TableRow| line.is_lone() || is_detail(line);
    !is_preamble(&line) && above.iter().all(is_preamble)
}

/// A header that counts places or stages across, as in `Day, P1, P2` and `Pos, Stage 1, Stage 2`.
fn counts_across(&HeaderCandidate { line, above, below, .. }: &HeaderCandidate) -> bool {
    let labels: Vec<_> = line.cells().take(COLUMNS).map(numbered_label).collect();
    let counts = |pair: &[Option<(&str, u32)>]| match (pair, below.first()) {
        ([Some(("", 1)), Some(("", 2))], Some(next)) => labels[0].is_none() && whole(next.cell(0)).is_some(),
        // Entrants may be called "Rider 1" and "Rider 2".
        ([Some((stem, 1)), Some((same, 2))], Some(next)) => {
            stem == same && !next.cells().filter_map(numbered_label).any(|(other, _)| other == *stem)
        }
        _ => false,
    };
    let names_places = || {
        line.cells().skip(1).take(COLUMNS).any(|cell| whole(cell).is_none() && named_place(cell) == Some(2))
    };
    let names_events = || {
        word(line.lead()) == Some(HeaderWord::Place)
            && line.filled().skip(1).take(COLUMNS).all(|cell| Subject::of(cell).is_heading())
    };
    is_first_row(line, above)
        && (labels.len() > 2 && labels.windows(2).any(counts)
            || listed(ROUNDS, &fold(line.lead())) && names_places()
            || names_events())
}

/// A header in other words: words alone, above a column of numbers, or of the times or addresses
/// that one of them names.
fn labels_figures(&HeaderCandidate { line: first, above, below, .. }: &HeaderCandidate) -> bool {
    if !is_first_row(first, above) {
        return false;
    }
    let rest: Vec<&TableRow> = below.iter().filter(|line| !line.is_lone()).collect();
    let columns = 0..first.reach().min(COLUMNS);
    let is_label = |cell: &str| {
        !cell.contains(char::is_numeric)
            && !is_error(cell)
            && (cell.is_empty() || !is_blank(cell) && rank(cell).is_none())
    };
    let over_numbers = |column: usize| {
        let is_known = word(first.cell(column)) == Some(HeaderWord::Other);
        let is_data = |cell: &str| whole(cell).is_some() || is_known && (is_figure(cell) || is_address(cell));
        !first.cell(column).is_empty() && rest.iter().all(|line| is_data(line.cell(column)))
    };
    let recurs = |column: usize| {
        !first.cell(column).is_empty() && rest.iter().any(|line| line.cell(column) == first.cell(column))
    };
    rest.len() >= 2
        && first.cells().all(is_label)
        && columns.clone().any(over_numbers)
        && !columns.clone().any(recurs)
}
