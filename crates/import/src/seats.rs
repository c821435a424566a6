//! How many seats a player takes: from a column, or from a mark beside the name.

use crate::error::RowFault;
use crate::layout::Layout;
use crate::text::number::whole;
use crate::text::vocabulary::{fold, header_words, listed};
use crate::{Field, ImportError};
use zozketa_core::name::excerpt;

const SEVERAL: &str = "seats tickets entries shares hands txartelak sarrerak eserlekuak partaidetzak tiketak boletoak plazak boletos papeletas participaciones entradas plazas asientos billetes inscripciones billets participations sieges loten lootjes kaartjes deelnames plaatsen zitplaatsen biglietti posti iscrizioni partecipazioni lose platze plaetze sitze teilnahmen anteile";
/// As a header, these may as well be over each ticket's number, or its price.
const ONE: &str = "seat ticket entry txartela txartel sarrera eserlekua eserleku partaidetza boleto papeleta participacion entrada plaza asiento billete billet lot lootje biglietto los sitz";
const HOW_MANY: &str = "count qty quantity many kopurua kopuru cantidad quantite aantal quantita anzahl";
const FILLERS: &str =
    "no n nr nb num number numbers numero nombre nummer zenbakia id of de di der how total s bought";

/// A name and the count in `Ane x3`, `3x Ane` or `Ane (3 tickets)`. The name is empty in `x3`.
pub fn marked(text: &str) -> Option<(&str, &str)> {
    if !text.contains(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let is_figure = |c: char| c.is_ascii_digit() || ".,/-".contains(c);
    let is_count = |count: &&str| count.contains(|c: char| c.is_ascii_digit());
    let is_apart = |name: &str| name.is_empty() || name.ends_with([' ', '(', '[']);
    let end = text.trim_end_matches([')', ']', '.']);
    let times_count = || {
        let before = end.trim_end_matches(is_figure);
        // The X of "Malcolm X 2" is his own.
        let lettered = before.trim_end().strip_suffix('x').or(before.strip_suffix('X'));
        let name = before.trim_end().strip_suffix('×').or(lettered.filter(|name| is_apart(name)))?;
        Some((name, &end[before.len()..]))
    };
    let count_times = || {
        let counted = end.trim_end_matches(char::is_alphabetic);
        let unit = fold(&end[counted.len()..]);
        let is_unit = listed(SEVERAL, &unit) || listed(ONE, &unit);
        let counted = if is_unit { counted.trim_end() } else { end.strip_suffix(['x', '×'])? };
        let name = counted.trim_end_matches(is_figure);
        is_apart(name).then_some((name, &counted[name.len()..]))
    };
    let after = times_count().or_else(count_times).filter(|(_, count)| is_count(count));
    let after =
        after.map(|(name, count)| (name.trim_end_matches([' ', '(', '[', '-', '–', ':', ',']), count));
    after.or_else(|| leading(text))
}

/// The name and the count in `3x Ane` or `3 × Ane`.
pub fn leading(text: &str) -> Option<(&str, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit() || ".,".contains(c));
    let count = &text[..text.len() - rest.len()];
    let lettered = rest.trim_start().strip_prefix("x ").or(rest.strip_prefix("X "));
    let name = rest.trim_start().strip_prefix('×').or(lettered)?;
    count.ends_with(|c: char| c.is_ascii_digit()).then(|| (name.trim_start(), count))
}

/// The count in a mark that stands alone, as `x3` does.
pub fn lone_mark(text: &str) -> Option<&str> {
    marked(text).filter(|(name, _)| name.is_empty()).map(|(_, count)| count)
}

/// The seats that a cell and a mark give, either of which may be empty.
pub fn count(cell: &str, mark: &str) -> Result<usize, RowFault> {
    let read = |text: &str| match whole(lone_mark(text).unwrap_or(text)) {
        _ if text.is_empty() => Ok(None),
        Some(seats @ 1..) if !text.starts_with(['#', 'n', 'N', '№']) => Ok(Some(seats as usize)),
        _ => Err(RowFault::RowBadSeats { text: excerpt(text) }),
    };
    match (read(cell)?, read(mark)?) {
        (Some(column), Some(name)) if column != name => Err(RowFault::RowSeatsDiffer { column, name }),
        (column, name) => Ok(column.or(name).unwrap_or(1)),
    }
}

#[derive(Clone, Copy, PartialEq)]
enum SeatsHeader {
    Counts,
    Doubtful,
}

fn heading(header: &str) -> Option<SeatsHeader> {
    let words = header_words(header);
    let has = |list: &str| words.iter().any(|word| listed(list, word));
    let is_known = |word: &String| [SEVERAL, ONE, HOW_MANY, FILLERS].iter().any(|list| listed(list, word));
    match (words.iter().all(is_known) && !header.contains(['€', '$', '£']), has(SEVERAL)) {
        (true, true) => Some(SeatsHeader::Counts),
        (true, false) if has(ONE) && (has(HOW_MANY) || has("s")) => Some(SeatsHeader::Counts),
        (true, false) => (has(ONE) || has(HOW_MANY)).then_some(SeatsHeader::Doubtful),
        (false, several) => several.then_some(SeatsHeader::Doubtful),
    }
}

/// Takes a first row for the header if it heads seats, whatever it calls the players.
pub fn find_header(layout: &mut Layout) {
    let Some(first) = layout.body.first().filter(|first| !layout.has_header() && !first.is_lone()) else {
        return;
    };
    let heads_counts = |column: usize| {
        heading(first.cell(column)) == Some(SeatsHeader::Counts)
            && layout.body.iter().any(|line| whole(line.cell(column)).is_some())
    };
    if (0..layout.width).any(heads_counts) {
        layout.header = Some(layout.body.remove(0));
        layout.retain(|_| true);
    }
}

/// Picks a column of `x3`, before it can be taken for names.
pub fn pick_marks(layout: &mut Layout) -> Result<(), ImportError> {
    let are_marks = |column: &usize| layout.cells(*column).all(|cell| lone_mark(cell).is_some());
    layout.pick_only(Field::Seats, layout.free().filter(are_marks).collect())
}

/// Picks the column of seats. Each costs a buy-in, so one that may be it is neither taken nor ignored.
pub fn pick_column(layout: &mut Layout) -> Result<(), ImportError> {
    if !layout.is_open(Field::Seats) {
        return Ok(());
    }
    let headed = |kind: SeatsHeader| -> Vec<usize> {
        layout.free().filter(|column| heading(layout.title(*column)) == Some(kind)).collect()
    };
    let counts = headed(SeatsHeader::Counts);
    let doubtful: Vec<usize> = if !counts.is_empty() {
        counts.iter().copied().filter(|column| are_serials(layout, *column)).collect()
    } else if layout.has_header() {
        let matters = |column: &usize| layout.cells(*column).any(|cell| whole(cell).is_some_and(|n| n != 1));
        headed(SeatsHeader::Doubtful).into_iter().filter(matters).collect()
    } else {
        layout.free().filter(|column| look_like_counts(layout, *column)).collect()
    };
    if !doubtful.is_empty() {
        return Err(ImportError::ColumnMayBeSeats { candidates: layout.describe(doubtful) });
    }
    layout.pick_only(Field::Seats, counts)
}

/// Whether numbers are as tickets' are: padded with zeros, or all different and many or large.
fn are_serials(layout: &Layout, column: usize) -> bool {
    let profile = layout.profile(column);
    let numbers: Vec<u32> = layout.cells(column).filter_map(whole).collect();
    let is_run = numbers.len() > 3 && numbers.windows(2).all(|pair| pair[0].checked_add(1) == Some(pair[1]));
    let is_padded = |cell: &str| cell.starts_with('0') && whole(cell).is_some_and(|number| number > 0);
    layout.cells(column).any(is_padded)
        || profile.is_unique() && (is_run || numbers.len() > 5 || numbers.iter().any(|number| *number > 20))
}

/// Whether a column without a header has a few small numbers, which do not just count the rows.
fn look_like_counts(layout: &Layout, column: usize) -> bool {
    let numbers: Vec<u32> = layout.cells(column).map(whole).collect::<Option<_>>().unwrap_or_default();
    let counts_rows = numbers.iter().copied().eq(1..=layout.body.len() as u32);
    let has_single = numbers.contains(&1) || numbers.len() < layout.body.len();
    !counts_rows && has_single && matches!(numbers.iter().max(), Some(2..=10))
}
