//! XLSX sheets, cell by cell. calamine's ranges are dense, so two far cells would take gigabytes.

use std::borrow::Cow;
use std::io::{self, Cursor, Read, Seek, SeekFrom};

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};

use super::lists::{NamedList, NamedLists};
use super::xlsx_marks::Package;
use super::xml::unreadable;
use crate::ImportError;
use crate::table::{COLUMNS, Table};
use crate::text::cell::UNCALCULATED;

pub fn read(bytes: &[u8]) -> Result<NamedLists, ImportError> {
    let file = Metered { file: Cursor::new(bytes), left: 4 * bytes.len() + (256 << 10) };
    let mut workbook = Xlsx::new(file).map_err(unreadable)?;
    let (mut package, mut sheets) = (Package::open(bytes)?, NamedLists::default());
    for sheet in workbook.sheets_metadata().to_vec() {
        let mut table = Table::default();
        if sheet.typ == SheetType::WorkSheet {
            let marks = package.marks(&sheet.name)?;
            let mut cells = workbook.worksheet_cells_reader(&sheet.name).map_err(unreadable)?;
            let (mut line, mut row) = (0, Vec::<Cow<str>>::new());
            let mut push = |line: usize, row: &[Cow<str>]| table.push(line, row.iter().map(|cell| &**cell));
            while let Some(cell) = cells.next_cell().map_err(unreadable)? {
                let (at, column) = cell.get_position();
                let (at, column) = (at as usize + 1, column as usize);
                let is_uncalculated = marks.uncalculated.binary_search(&(at, column)).is_ok();
                let text = if is_uncalculated { UNCALCULATED.into() } else { text(cell.get_value()) };
                if text.is_empty() || column >= COLUMNS {
                    continue;
                }
                if at != line {
                    push(line, &row)?;
                    row.clear();
                    line = at;
                }
                row.resize(row.len().max(column + 1), "".into());
                row[column] = text;
            }
            push(line, &row)?;
            table.hide(&marks.hidden);
        }
        sheets.add(NamedList {
            hidden: sheet.visible != SheetVisible::Visible,
            ..NamedList::new(sheet.name, Ok(table))
        })?;
    }
    Ok(sheets)
}

pub fn text<'s>(value: &DataRef<'s>) -> Cow<'s, str> {
    match value {
        DataRef::Empty => "".into(),
        DataRef::SharedString(text) => (*text).into(),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            text.clone().into()
        }
        DataRef::Int(number) => number.to_string().into(),
        // A spreadsheet shows 15 digits, and what lies beyond them is a formula's rounding.
        DataRef::Float(number) => format!("{number:.14e}").parse().unwrap_or(*number).to_string().into(),
        DataRef::Bool(truth) => truth.to_string().into(),
        DataRef::Error(error) => error.to_string().into(),
        // A date is stored as a count of days, which must not pass for a bib or a place.
        DataRef::DateTime(moment) if (1.0..3e6).contains(&moment.as_f64()) && !moment.is_duration() => {
            let (year, month, day, hour, minute, second, _) = moment.to_ymd_hms_milli();
            let date = format!("{year}-{month:02}-{day:02}");
            match (hour, minute, second) {
                (0, 0, 0) => date.into(),
                _ => format!("{date} {hour:02}:{minute:02}:{second:02}").into(),
            }
        }
        DataRef::DateTime(span) => {
            let millis = (span.as_f64() * 86_400_000.0).round() as u64;
            let (seconds, fraction) = (millis / 1000, format!(".{:03}", millis % 1000));
            let fraction = if fraction == ".000" { "" } else { &fraction };
            format!("{}:{:02}:{:02}{fraction}", seconds / 3600, seconds / 60 % 60, seconds % 60).into()
        }
    }
}

/// A file that can be read only a few times over, because many sheets can point at one large part.
struct Metered<'b> {
    file: Cursor<&'b [u8]>,
    left: usize,
}

impl Read for Metered<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = self.file.read(buffer)?;
        self.left = self.left.checked_sub(read).ok_or(io::ErrorKind::InvalidData)?;
        Ok(read)
    }
}

impl Seek for Metered<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.file.seek(to)
    }
}
