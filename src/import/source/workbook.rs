//! Opens a workbook within bounds, and chooses its sheet.

use std::io::{self, Cursor, Read};

use zip::ZipArchive;

use super::{ods, xlsx};
use crate::import::cell::whole;
use crate::import::layout::Layout;
use crate::import::table::{CELLS, TEXT_BYTES, Table};
use crate::import::vocabulary::{Word, fold, word};
use crate::import::{Columns, ImportError, Kind};
use crate::name::excerpt;

/// The size of all of a workbook's parts, unpacked.
const UNPACKED_BYTES: u64 = 100 * 1024 * 1024;
const PARTS: usize = 5_000;
const SHEETS: usize = 256;

pub struct Sheet {
    pub name: String,
    pub hidden: bool,
    pub table: Table,
}

/// A workbook's sheets, which together may hold no more than one table could.
#[derive(Default)]
pub struct Sheets(Vec<Sheet>);

impl Sheets {
    pub fn add(&mut self, sheet: Sheet) -> Result<(), ImportError> {
        self.0.push(sheet);
        let sizes = || self.0.iter().map(|sheet| sheet.table.size());
        let cells: usize = sizes().map(|(cells, _)| cells).sum();
        let bytes: usize = sizes().map(|(_, bytes)| bytes).sum();
        if self.0.len() > SHEETS || cells > CELLS || bytes > TEXT_BYTES {
            return Err(ImportError::ListTooManyCells);
        }
        Ok(())
    }
}

pub fn read(bytes: &[u8], columns: &Columns, kind: Kind) -> Result<Table, ImportError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    check_unpacked_size(&mut archive)?;
    let Sheets(mut sheets) = match archive.by_name("content.xml") {
        Ok(mut part) => {
            let mut xml = String::new();
            part.read_to_string(&mut xml).map_err(unreadable)?;
            ods::read(&xml)?
        }
        Err(_) => xlsx::read(bytes)?,
    };
    let chosen = choose(&sheets, columns, kind)?;
    Ok(sheets.swap_remove(chosen).table)
}

pub fn unreadable<E>(_: E) -> ImportError {
    ImportError::WorkbookUnreadable
}

/// The sizes that an archive states can be false, so every part is also unpacked and counted.
fn check_unpacked_size(archive: &mut ZipArchive<Cursor<&[u8]>>) -> Result<(), ImportError> {
    let too_big = || ImportError::WorkbookTooBig { megabytes: (UNPACKED_BYTES >> 20) as usize };
    if archive.len() > PARTS {
        return Err(ImportError::WorkbookUnreadable);
    }
    let mut left = UNPACKED_BYTES;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(unreadable)?;
        if part.size() > left {
            return Err(too_big());
        }
        let size = io::copy(&mut part.take(left + 1), &mut io::sink()).map_err(unreadable)?;
        left = left.checked_sub(size).ok_or_else(too_big)?;
    }
    Ok(())
}

fn choose(sheets: &[Sheet], columns: &Columns, kind: Kind) -> Result<usize, ImportError> {
    let describe = |index: usize| format!("{} \"{}\"", index + 1, excerpt(&sheets[index].name));
    if let Some(wanted) = &columns.sheet {
        let named = |same: &dyn Fn(&str) -> bool| sheets.iter().position(|sheet| same(&sheet.name));
        let numbered = || (whole(wanted)? as usize).checked_sub(1).filter(|index| *index < sheets.len());
        return numbered()
            .or_else(|| named(&|name| name == wanted))
            .or_else(|| named(&|name| fold(name) == fold(wanted)))
            .ok_or_else(|| ImportError::WorkbookSheetUnknown {
                wanted: excerpt(wanted),
                sheets: (0..sheets.len()).map(describe).collect(),
            });
    }
    let mut left: Vec<usize> = (0..sheets.len()).filter(|index| !sheets[*index].table.is_empty()).collect();
    let is_for = |sheet: &Sheet| match (purpose(&sheet.name), kind) {
        (Some(Kind::Results), Kind::Ranking) => true,
        (purpose, kind) => purpose == Some(kind),
    };
    // A sheet that lacks a header could still be the list, unless it is only a few notes.
    let could_be_list = |sheet: &Sheet| {
        sheet.table.lines().len() > 5
            || Layout::new(&sheet.table, columns).is_ok_and(|layout| layout.has_header())
    };
    let tests: [&dyn Fn(&Sheet) -> bool; 4] = [
        &|sheet| !sheet.hidden,
        &is_for,
        &|sheet| purpose(&sheet.name).is_none() && word(&sheet.name) != Some(Word::Other),
        &could_be_list,
    ];
    for test in tests {
        if left.iter().any(|index| test(&sheets[*index])) {
            left.retain(|index| test(&sheets[*index]));
        }
    }
    match left[..] {
        [] => Err(ImportError::ListFileEmpty),
        [only] => Ok(only),
        _ => Err(ImportError::WorkbookSheetUnclear { candidates: left.into_iter().map(describe).collect() }),
    }
}

/// What a sheet's name says that it holds.
fn purpose(name: &str) -> Option<Kind> {
    let key = fold(name);
    let starts = |stems: &[&str]| stems.iter().any(|stem| key.starts_with(stem));
    match word(name) {
        Some(Word::Entrant | Word::Horse) => Some(Kind::Entrants),
        Some(Word::Player) => Some(Kind::Players),
        _ if starts(&["startli"]) => Some(Kind::Entrants),
        _ if starts(&["result", "risultat", "emaitz", "uitslag", "ergebnis"]) => Some(Kind::Results),
        _ => None,
    }
}
