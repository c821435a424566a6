//! Every sheet in one Excel workbook, whose numbers read the same in any region.

use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};

use rust_xlsxwriter::{Format, FormatAlign, FormatBorder, Workbook, Worksheet, XlsxError};
use unicode_width::UnicodeWidthStr;

use super::View;
use super::sheets::{Cell, Report, Sheet};
use crate::money::Currency;
use crate::words::{Language, say, unisolated};

/// The most rows, with the header, and columns on one tab.
#[derive(Clone, Copy)]
struct Grid {
    rows: usize,
    columns: usize,
}

const EXCEL: Grid = Grid { rows: 1_048_576, columns: 16_384 };
/// UTF-16 units in one of Excel's cells.
const CELL_UNITS: usize = 32_767;
/// The columns that say whose row it is, which every tab of a wide sheet repeats.
const KEY_COLUMNS: usize = 2;
/// The cells that set a tab's widths. A tab with more is kept in a temporary file, not in memory.
const SAMPLE_CELLS: usize = 50_000;
const WIDEST: usize = 70;

impl View<'_> {
    /// A sheet too long or too wide for Excel goes on in further tabs.
    pub fn write_workbook(&self, mut out: impl Write) -> io::Result<()> {
        let write = || {
            let mut book = Book::new(self.pool.rules().currency, self.language, EXCEL);
            for report in self.reports() {
                book.add(&tab_name(self, report), || self.sheet(report))?;
            }
            book.workbook.save_to_buffer()
        };
        // The crate panics when the disk with its temporary files fills up.
        match panic::catch_unwind(AssertUnwindSafe(write)) {
            Ok(Ok(packed)) => out.write_all(&packed),
            Ok(Err(XlsxError::IoError(fault))) => Err(fault),
            Ok(Err(fault)) => Err(io::Error::other(fault.to_string())),
            Err(_) => Err(io::ErrorKind::StorageFull.into()),
        }
    }
}

fn tab_name(view: &View, report: Report) -> String {
    match report {
        Report::Standings => say!(view.language, "tab-standings"),
        Report::Statements => say!(view.language, "tab-statements"),
        Report::Hands => say!(view.language, "tab-hands"),
        Report::Predictions => say!(view.language, "grid-predictions"),
    }
}

struct Book {
    workbook: Workbook,
    grid: Grid,
    styles: Styles,
}

struct Styles {
    language: Language,
    heading: Format,
    text: Format,
    money: Format,
}

impl Book {
    fn new(currency: Currency, language: Language, grid: Grid) -> Self {
        let styles = Styles {
            language,
            heading: Format::new().set_bold().set_border_bottom(FormatBorder::Thin),
            // Stays text even when it is edited, and stays on the left in any script.
            text: Format::new().set_quote_prefix().set_align(FormatAlign::Left),
            money: Format::new().set_num_format(money_format(currency, language)),
        };
        Self { workbook: Workbook::new(), grid, styles }
    }

    fn add<'a>(&mut self, name: &str, sheet: impl Fn() -> Sheet<'a>) -> Result<(), XlsxError> {
        let (band, mut tabs) = (self.grid.columns - KEY_COLUMNS, 0);
        for skipped in (0..).step_by(band) {
            let Sheet { header, rows } = sheet();
            let is_last = header.len() <= skipped + self.grid.columns;
            let header = within(header, skipped, band);
            let mut rows = rows.map(|row| within(row, skipped, band)).peekable();
            loop {
                tabs += 1;
                let name = if tabs == 1 { name.to_owned() } else { format!("{name} {tabs}") };
                self.add_tab(&name, &header, rows.by_ref().take(self.grid.rows - 1))?;
                if rows.peek().is_none() {
                    break;
                }
            }
            if is_last {
                break;
            }
        }
        Ok(())
    }

    fn add_tab(
        &mut self,
        name: &str,
        header: &[String],
        rows: impl Iterator<Item = Vec<Cell>>,
    ) -> Result<(), XlsxError> {
        let mut rows = rows.peekable();
        let sample: Vec<Vec<Cell>> = rows.by_ref().take(SAMPLE_CELLS / header.len()).collect();
        let tab = match rows.peek() {
            Some(_) => self.workbook.add_worksheet_with_constant_memory()?,
            None => self.workbook.add_worksheet(),
        };
        tab.set_name(name)?.set_freeze_panes(1, 0)?.set_repeat_rows(0, 0)?;
        for (heading, column) in header.iter().zip(0..) {
            let cells = || sample.iter().filter_map(|row| row.get(usize::from(column)));
            let width = cells().map(|cell| self.styles.width(cell)).fold(heading.width(), usize::max);
            tab.set_column_width(column, (width.min(WIDEST) + 3) as f64)?;
            let figures = cells().any(|cell| matches!(cell, Cell::Whole(_) | Cell::Money(_)));
            let side = if figures { FormatAlign::Right } else { FormatAlign::Left };
            let style = self.styles.heading.clone().set_align(side);
            tab.write_string_with_format(0, column, fitted(heading), &style)?;
        }
        for (cells, row) in sample.into_iter().chain(rows).zip(1..) {
            for (cell, column) in cells.iter().zip(0..) {
                self.styles.write(tab, row, column, cell)?;
            }
        }
        Ok(())
    }
}

impl Styles {
    fn width(&self, cell: &Cell) -> usize {
        match cell {
            Cell::Empty => 0,
            Cell::Text(text) | Cell::Figures(text) => text.width(),
            Cell::Whole(number) => number.to_string().len(),
            Cell::Money(money) => self.language.money(*money).width() + 1,
        }
    }

    fn write(&self, tab: &mut Worksheet, row: u32, column: u16, cell: &Cell) -> Result<(), XlsxError> {
        match cell {
            Cell::Empty => return Ok(()),
            Cell::Text(text) if text.is_empty() => return Ok(()),
            Cell::Text(text) | Cell::Figures(text) => {
                tab.write_string_with_format(row, column, fitted(text), &self.text)
            }
            Cell::Whole(number) => tab.write_number(row, column, *number as f64),
            Cell::Money(money) => {
                let major = money.amount.0 as f64 / 10_f64.powi(money.currency.decimals() as i32);
                tab.write_number_with_format(row, column, major, &self.money)
            }
        }
        .map(drop)
    }
}

/// The key columns, and `band` of the others.
fn within<T>(mut row: Vec<T>, skipped: usize, band: usize) -> Vec<T> {
    row.truncate(KEY_COLUMNS + skipped + band);
    row.drain(KEY_COLUMNS.min(row.len())..(KEY_COLUMNS + skipped).min(row.len()));
    row
}

/// As much of a text as a cell holds.
fn fitted(text: &str) -> String {
    let (text, mut units) = (unisolated(text), 0);
    let too_long = |(_, c): &(usize, char)| {
        units += c.len_utf16();
        units >= CELL_UNITS
    };
    match text.char_indices().find(too_long) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// The sign goes where the language puts it. The spreadsheet shows its own region's separators.
fn money_format(currency: Currency, language: Language) -> String {
    let number = match currency.decimals() {
        0 => "#,##0".to_owned(),
        decimals => format!("#,##0.{}", "0".repeat(decimals)),
    };
    let sign = format!("\"{}\"", currency.symbol().unwrap_or(currency.abbreviation()));
    let format = match currency.symbol() {
        Some(_) => say!(language, "money-with-symbol", number = number, symbol = sign),
        None => say!(language, "money-with-unit", number = number, unit = sign),
    };
    format.replace([' ', '\u{a0}'], "\\ ")
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use calamine::{Reader, Xlsx};

    use super::*;

    fn currency(code: &str, decimals: u8) -> Currency {
        serde_json::from_value(serde_json::json!({ "code": code, "decimals": decimals })).unwrap()
    }

    /// Each tab's name and rows, for a sheet whose cell holds ten times its row, plus its column.
    fn tabs(rows: i64, columns: i64, grid: Grid) -> Vec<(String, Vec<String>)> {
        let mut book = Book::new(currency("EUR", 2), Language::English, grid);
        let row = move |row| (0..columns).map(|column| Cell::Whole(row * 10 + column)).collect();
        let header = || (0..columns).map(|column| format!("c{column}")).collect();
        book.add("T", || Sheet { header: header(), rows: Box::new((1..=rows).map(row)) }).unwrap();
        let mut read = Xlsx::new(Cursor::new(book.workbook.save_to_buffer().unwrap())).unwrap();
        let line = |row: &[calamine::Data]| row.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ");
        read.worksheets().into_iter().map(|(name, cells)| (name, cells.rows().map(line).collect())).collect()
    }

    #[test]
    fn a_sheet_beyond_the_grid_goes_on_in_further_tabs() {
        let grid = Grid { rows: 3, columns: 4 };
        let found: Vec<String> =
            tabs(3, 5, grid).iter().map(|(name, rows)| format!("{name}: {}", rows.join(", "))).collect();
        let expected = [
            "T: c0 c1 c2 c3, 10 11 12 13, 20 21 22 23",
            "T 2: c0 c1 c2 c3, 30 31 32 33",
            "T 3: c0 c1 c4, 10 11 14, 20 21 24",
            "T 4: c0 c1 c4, 30 31 34",
        ];
        assert_eq!(found, expected);
        assert_eq!(tabs(2, 4, grid).len(), 1);
    }

    #[test]
    fn a_sheet_kept_on_disk_loses_no_row() {
        let (_, rows) = &tabs(25_002, 2, EXCEL)[0];
        assert_eq!((rows.len(), &*rows[1], &*rows[25_002]), (25_003, "10 11", "250020 250021"));
    }

    #[test]
    fn an_amount_is_formatted_for_its_currency_and_language() {
        assert_eq!(money_format(currency("EUR", 2), Language::English), "\"€\"#,##0.00");
        assert_eq!(money_format(currency("EUR", 2), Language::Basque), r#"#,##0.00\ "€""#);
        assert_eq!(money_format(currency("ESP", 0), Language::Spanish), r#"#,##0\ "pta""#);
        assert_eq!(money_format(currency("KWD", 3), Language::English), r#"#,##0.000\ "KWD""#);
    }

    #[test]
    fn a_text_too_long_for_a_cell_is_cut() {
        assert_eq!(fitted(&"🚲".repeat(20_000)), "🚲".repeat(16_383) + "…");
    }
}
