//! The sheets of an Excel 97-2003 workbook.

use std::io::{Cursor, Read};

use calamine::{Data, DataRef, Reader, SheetVisible, Xls, XlsError, XlsOptions};

use super::lists::{LISTS, NamedList, NamedLists};
use super::xls_cost::{BOUND_SHEET, Cost, DENSE_CELLS};
use super::xlsx::text;
use crate::ImportError;
use crate::table::{COLUMNS, Table};
use zozketa_core::limits;

const ROW: u16 = 0x0208;
const END: u16 = 0x000a;

pub fn read(bytes: &[u8]) -> Result<NamedLists, ImportError> {
    let hidden = hidden_rows(bytes)?;
    let mut options = XlsOptions::default();
    options.max_cells = limits::for_files(DENSE_CELLS);
    let mut workbook = Xls::new_with_options(Cursor::new(bytes), options).map_err(|error| match error {
        XlsError::Password => ImportError::WorkbookLocked,
        XlsError::CellLimitExceeded { .. } => ImportError::ListTooManyCells,
        _ => ImportError::WorkbookUnreadable,
    })?;
    let mut lists = NamedLists::default();
    for (index, sheet) in workbook.sheets_metadata().to_vec().into_iter().enumerate() {
        let mut table = Table::default();
        let range = workbook.worksheet_range(&sheet.name).unwrap_or_default();
        let (top, left) = range.start().unwrap_or_default();
        for (row, line) in range.rows().zip(top as usize + 1..) {
            let cells: Vec<_> = row.iter().take(COLUMNS).map(|cell| text(&borrowed(cell))).collect();
            let margin = std::iter::repeat_n("", (left as usize).min(COLUMNS));
            table.push(line, margin.chain(cells.iter().map(|cell| &**cell)))?;
        }
        table.hide(hidden.get(index).map_or(&[], Vec::as_slice));
        lists.add(NamedList {
            hidden: sheet.visible != SheetVisible::Visible,
            ..NamedList::new(sheet.name, Ok(table))
        })?;
    }
    Ok(lists)
}

fn borrowed(cell: &Data) -> DataRef<'_> {
    match cell {
        Data::String(text) | Data::DateTimeIso(text) | Data::DurationIso(text) => DataRef::SharedString(text),
        Data::Int(number) => DataRef::Int(*number),
        Data::Float(number) => DataRef::Float(*number),
        Data::Bool(truth) => DataRef::Bool(*truth),
        Data::DateTime(moment) => DataRef::DateTime(*moment),
        Data::Error(error) => DataRef::Error(error.clone()),
        Data::Empty => DataRef::Empty,
    }
}

/// Each sheet's hidden lines, which calamine does not tell, unless it would take too much memory to open.
/// The records are those of MS-XLS 2.4.
fn hidden_rows(bytes: &[u8]) -> Result<Vec<Vec<usize>>, ImportError> {
    let mut file =
        cfb::CompoundFile::open(Cursor::new(bytes)).map_err(|_| ImportError::WorkbookUnreadable)?;
    // A workbook of any age that has a password is wrapped in this older container.
    if file.exists("EncryptedPackage") {
        return Err(ImportError::WorkbookLocked);
    }
    let mut stream = Vec::new();
    let part = file.open_stream(if file.exists("Workbook") { "Workbook" } else { "Book" });
    part.and_then(|part| part.take(bytes.len() as u64).read_to_end(&mut stream))
        .map_err(|_| ImportError::WorkbookUnreadable)?;
    let sheets = records(&stream).filter(|(kind, _)| *kind == BOUND_SHEET);
    let starts: Vec<usize> =
        sheets.filter_map(|(_, data)| Some(u32::from_le_bytes(*data.first_chunk()?) as usize)).collect();
    if starts.len() > LISTS {
        return Err(ImportError::ListTooManyLists { limit: LISTS });
    }
    // Sheets that share their records would each be read in full.
    let mut left = stream.len();
    let (mut hidden, mut cost) = (Vec::new(), Cost::of_globals(records(&stream))?);
    for start in starts {
        let mut lines = Vec::new();
        for (kind, data) in records(stream.get(start..).unwrap_or_default()) {
            left = left.checked_sub(data.len() + 4).ok_or(ImportError::WorkbookUnreadable)?;
            cost.add(kind, data)?;
            if let (ROW, [low, high, ..], Some(flags)) = (kind, data, data.get(12))
                && flags & 0x20 != 0
            {
                lines.push(usize::from(u16::from_le_bytes([*low, *high])) + 1);
            }
        }
        lines.sort_unstable();
        hidden.push(lines);
    }
    Ok(hidden)
}

/// The kind and the data of each record, up to the end of its part.
fn records(mut stream: &[u8]) -> impl Iterator<Item = (u16, &[u8])> {
    std::iter::from_fn(move || {
        let (&[a, b, c, d], rest) = stream.split_first_chunk()?;
        let (data, rest) = rest.split_at_checked(usize::from(u16::from_le_bytes([c, d])))?;
        stream = rest;
        Some((u16::from_le_bytes([a, b]), data)).filter(|(kind, _)| *kind != END)
    })
}
