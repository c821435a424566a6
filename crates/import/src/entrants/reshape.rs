//! Lists that run across the sheet, or that give each cell a line, turned into one entrant a row.

use crate::columns::ColumnChoice;
use crate::layout::Layout;
use crate::table::{COLUMNS, Origin, ROWS, Table, TableRow};
use crate::text::cell::{is_blank, labelled_tier};
use crate::text::number::whole;
use crate::text::pasted::{is_group_name, spoken};
use crate::text::vocabulary::{HeaderWord, word};
use crate::{Columns, Field, ImportError};

pub fn unfold(table: Table, columns: &Columns) -> Result<Table, ImportError> {
    if let Some(rows) = unstacked(&table) {
        return rows;
    }
    let first = table.lines().take(10).enumerate().find(|(_, line)| !line.is_lone());
    let Some((at, first)) = first.filter(|(_, first)| first.reach() <= COLUMNS || table.lines().len() == 1)
    else {
        return Ok(table);
    };
    let below = || table.lines().skip(at + 1);
    let mut unfolded = Table::default();
    let numbers = first.filled().filter(|cell| whole(cell).is_some()).count();
    let is_sentence = table.lines().len() == 1
        && (numbers == 0 || numbers == first.filled().count())
        && Layout::new(&table, columns).is_ok();
    for title in table.lines().take(at) {
        unfolded.push(title.number, title.cells())?;
    }
    if first.filled().all(|cell| labelled_tier(cell).is_some() || is_group_name(cell)) {
        unfolded.push(first.number, ["name", "tier"])?;
        for (column, label) in first.cells().enumerate() {
            let tier = if is_group_name(label) { "" } else { label };
            for line in below().filter(|line| !line.cell(column).is_empty()) {
                unfolded.push(line.number, [line.cell(column), tier])?;
            }
        }
    } else if is_sentence {
        for name in spoken(first.filled().take(ROWS + 1)) {
            unfolded.push(first.number, [name])?;
        }
    } else if columns.choice(Field::Name) == Some(&ColumnChoice::EveryCell) {
        for line in table.lines().skip(at) {
            line.filled().try_for_each(|name| unfolded.push(line.number, [name]))?;
        }
    } else if let Some((team, seats)) = team_and_seats(&first).filter(|_| columns.named().next().is_none()) {
        unfolded.push(first.number, ["name", "team"])?;
        for line in below() {
            for name in seats.iter().map(|seat| line.cell(*seat)).filter(|name| !is_blank(name)) {
                unfolded.push(line.number, [name, line.cell(team)])?;
            }
        }
    } else if let Some(period) = period(&first).filter(|_| table.origin != Origin::Keyed) {
        unfolded.push(first.number, first.cells().take(period))?;
        for start in (0..first.reach()).step_by(period) {
            for line in below() {
                unfolded.push(line.number, (start..start + period).map(|column| line.cell(column)))?;
            }
        }
    } else {
        return Ok(table);
    }
    Ok(unfolded)
}

/// A page that copies as a line for each cell: a bib, a name, and the same few details each time.
fn unstacked(table: &Table) -> Option<Result<Table, ImportError>> {
    let is_number = |line: &TableRow| whole(line.lead()).is_some();
    let start = table.lines().take(10).position(|line| is_number(&line))?;
    let cells: Vec<TableRow> =
        table.lines().skip(start).map(|line| line.is_lone().then_some(line)).collect::<Option<_>>()?;
    let is_row = |row: &[TableRow]| matches!(row, [bib, name, ..] if is_number(bib) && !is_number(name));
    let fits = |width: &usize| cells.len().is_multiple_of(*width) && cells.chunks(*width).all(is_row);
    // Bare pairs can have team headings between them, and are read as lines.
    let width = (2..=12).find(fits).filter(|width| *width > 2 && cells.len() > 2 * width)?;
    let mut rows = Table::default();
    let titles = table.lines().take(start).try_for_each(|title| rows.push(title.number, title.cells()));
    let pushed = titles.and_then(|()| {
        cells.chunks(width).try_for_each(|row| rows.push(row[0].number, row.iter().map(TableRow::lead)))
    });
    Some(pushed.map(|()| rows))
}

/// The columns of `Team, Driver 1, Driver 2`, which has a row for each team.
fn team_and_seats(header: &TableRow) -> Option<(usize, Vec<usize>)> {
    let is_seat = |cell: &str| {
        let label = cell.trim_end_matches(|c: char| c.is_ascii_digit());
        label != cell && word(label) == Some(HeaderWord::Entrant)
    };
    let seats: Vec<usize> = (0..header.reach()).filter(|column| is_seat(header.cell(*column))).collect();
    let team = header.cells().position(|cell| word(cell) == Some(HeaderWord::Team))?;
    (seats.len() > 1).then_some((team, seats))
}

/// The width of each block, if the header is the same few columns side by side.
fn period(header: &TableRow) -> Option<usize> {
    let reach = header.reach();
    (2..reach.min(COLUMNS)).find(|&period| {
        let block = || header.cells().take(period).filter(|cell| !cell.is_empty());
        block().count() >= 2
            && header.filled().count().is_multiple_of(block().count())
            && header.filled().count() > block().count()
            && header.cells().zip(header.cells().skip(period)).all(|(left, right)| left == right)
    })
}
