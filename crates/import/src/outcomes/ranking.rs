//! One event's ranking, from lines or from a table.

use std::collections::HashMap;

use super::{places, ranked_lines, ranked_table};
use crate::error::{Faults, RowFault};
use crate::kind::FileKind;
use crate::layout::Layout;
use crate::mentions::is_run_of_mentions;
use crate::table::{ROWS, Table, TableRow};
use crate::text::cell::rank;
use crate::text::pasted::numbered;
use crate::{Columns, ImportError, Read, Reading, source};
use zozketa_core::pool::rows::RankedRow;

/// Reads the finishers of one event, from the list and the column that name it. Those without a place are left out.
pub fn ranking(bytes: &[u8], columns: &Columns, event: &str) -> Result<Read<RankedRow>, ImportError> {
    let columns = columns.for_event(event);
    ranked(&source::read(bytes, &columns, FileKind::Ranking)?, &columns)
}

pub(super) fn ranked(table: &Table, columns: &Columns) -> Result<Read<RankedRow>, ImportError> {
    let mut layout = Layout::new(table, columns)?;
    let mut faults = Faults::default();
    let is_sentence = (layout.body.len() == 1 || layout.takes_every_cell())
        && is_run_of_mentions(&layout)
        && !starts_ranked(&layout);
    let (rows, by_row_order) = if is_sentence || layout.is_plain_list() {
        let cells = layout.body.iter().flat_map(|line| line.filled().map(|cell| (line.number, cell)));
        let lines: Vec<_> = cells.take(ROWS + 1).collect();
        if lines.len() > ROWS {
            return Err(ImportError::ListTooManyRows { limit: ROWS });
        }
        ranked_lines::read(&lines, columns, &mut faults)?
    } else if has_ranks_inline(&layout) {
        let lines: Vec<_> = layout.body.iter().map(|line| (line.number, line.lead())).collect();
        ranked_lines::read(&lines, columns, &mut faults)?
    } else {
        faults = layout.check_widths();
        ranked_table::read(&mut layout, &mut faults)?
    };
    // A place that comes back later belongs to a second table, unless the places leave room for a tie.
    let mut seen = HashMap::new();
    let is_whole = places::are_whole(rows.iter().map(|row| row.place).collect());
    let last = rows.iter().map(|row| row.place).max();
    for tied in rows.chunk_by(|one, next| one.place == next.place) {
        if let Some(RankedRow { place, row, .. }) = tied.first()
            && let Some(first) = seen.insert(*place, row.line)
            && !(is_whole && last > Some(*place))
        {
            faults.add(row.line, RowFault::RowRepeatsPlace { place: *place, first });
        }
    }
    let reading = Reading { by_row_order: by_row_order && rows.len() > 1, ..layout.reading() };
    Ok(Read { rows: faults.finish(rows)?, reading })
}

/// Whether a single row is a winner's place and details, rather than finishers in order.
fn starts_ranked(layout: &Layout) -> bool {
    !layout.takes_every_cell()
        && layout.body.iter().all(|line| {
            places::read(line.lead(), None) == Ok(Some(1)) && line.filled().any(|cell| rank(cell).is_none())
        })
}

/// Whether the first cell holds both the place and the name.
fn has_ranks_inline(layout: &Layout) -> bool {
    let inline = |line: &&TableRow| numbered(line.lead()).is_some() && rank(line.lead()).is_none();
    !layout.has_header()
        && !layout.has_name()
        && layout.body.iter().filter(inline).count() * 2 > layout.body.len()
}
