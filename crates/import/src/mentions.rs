//! A plain list or table of entrants who are already in a pool.

use crate::error::{Faults, RowFault};
use crate::kind::FileKind;
use crate::layout::Layout;
use crate::table::ROWS;
use crate::text::number::whole;
use crate::text::pasted::{are_quantities, heading, items, labelled, numbered, without_bullet};
use crate::text::vocabulary::HeaderWord;
use crate::{Columns, ImportError, source};
use zozketa_core::pool::names::Mention;
use zozketa_core::pool::names::marks;
use zozketa_core::pool::rows::Row;

/// Reads whom each row, or each item of a comma-separated line, points at.
pub fn mentions(bytes: &[u8], columns: &Columns) -> Result<Vec<Row>, ImportError> {
    let table = source::read(bytes, columns, FileKind::Mentions)?;
    let mut layout = Layout::new(&table, columns)?;
    if layout.is_plain_list() && !layout.has_header() || is_run_of_mentions(&layout) {
        return from_lines(&layout);
    }
    let numbers: &[HeaderWord] = if counts_rows(&layout) {
        &[HeaderWord::Bib, HeaderWord::Number]
    } else {
        &[HeaderWord::Bib, HeaderWord::Number, HeaderWord::Counter]
    };
    layout.pick_mention(numbers)?;
    layout.require_someone()?;
    let mut faults = layout.check_widths();
    let mut rows = Vec::new();
    for line in &layout.body {
        if line.is_lone() && heading(line.lead()).is_some() {
            continue;
        }
        match faults.keep(line.number, layout.mention(line)) {
            Some(Some(who)) => rows.push(Row { line: line.number, who }),
            Some(None) => faults.add(line.number, RowFault::RowWithoutName { text: line.excerpt() }),
            None => {}
        }
    }
    faults.finish(rows)
}

/// Whether a `#` column beside the names only counts the rows.
fn counts_rows(layout: &Layout) -> bool {
    layout.width > 1
        && layout.headed(HeaderWord::Counter).iter().all(|column| {
            layout.body.iter().zip(1..).all(|(line, count)| whole(line.cell(*column)) == Some(count))
        })
}

/// Whether every cell is an entrant: rows of bibs, or one row that is not "bib, name, team".
pub(super) fn is_run_of_mentions(layout: &Layout) -> bool {
    let rows = || layout.body.iter().filter(|line| heading(line.lead()).is_none());
    let is_record = || {
        rows().all(|line| {
            line.reach() <= 3
                && line.cells().enumerate().all(|(column, cell)| whole(cell).is_some() == (column == 0))
        })
    };
    let are_bibs = || rows().flat_map(|line| line.filled()).all(|cell| whole(cell).is_some());
    layout.takes_every_cell()
        || !layout.has_header()
            && layout.columns.named().next().is_none()
            && (rows().count() == 1 && !is_record() || are_bibs())
}

fn from_lines(layout: &Layout) -> Result<Vec<Row>, ImportError> {
    let mut written = Vec::new();
    for line in &layout.body {
        for cell in line.filled().map(without_bullet).filter(|cell| heading(cell).is_none()) {
            let list = labelled(cell).filter(|(label, _)| !marks::is_mark(label));
            let are_bibs = cell.split_whitespace().all(|word| whole(word).is_some());
            let found: Box<dyn Iterator<Item = &str>> = match list {
                Some((label, list)) if whole(label).is_none() => Box::new(items(list)),
                _ if are_bibs => Box::new(cell.split_whitespace()),
                _ => Box::new([cell].into_iter()),
            };
            written.extend(found.take(ROWS + 1).map(|text| (line.number, text)));
            if written.len() > ROWS {
                return Err(ImportError::ListTooManyRows { limit: ROWS });
            }
        }
    }
    // Beside a name, 1, 2, 3 may only count the lines, and the name is enough either way.
    let counted = !are_quantities(written.iter().map(|(_, text)| *text))
        && written
            .iter()
            .zip(1..)
            .all(|((_, text), count)| numbered(text).is_some_and(|(number, _)| whole(number) == Some(count)));
    let row = |(line, text)| {
        let text = numbered(text).filter(|_| counted).map_or(text, |(_, name)| name);
        Row { line, who: Mention::typed(text) }
    };
    Faults::default().finish(written.into_iter().map(row).collect())
}
