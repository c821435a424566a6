//! A sheet as CSV, which a spreadsheet in the reader's language opens with a double click.

use std::fmt::Write as _;
use std::io::{self, Write};

use csv::{QuoteStyle, WriterBuilder};

use super::sheets::{Cell, Sheet};
use crate::words::{Language, unisolated};

impl Sheet<'_> {
    /// Excel needs the byte-order mark to read UTF-8, and semicolons where commas mark decimals.
    pub fn write_csv(self, mut out: impl Write, language: Language) -> io::Result<()> {
        out.write_all("\u{feff}".as_bytes())?;
        let mark = language.decimal_mark();
        let delimiter = if mark == "," { b';' } else { b',' };
        let mut csv =
            WriterBuilder::new().delimiter(delimiter).quote_style(QuoteStyle::NonNumeric).from_writer(out);
        csv.write_record(self.header.iter().map(|heading| text(heading)))?;
        let mut field = String::new();
        for row in self.rows {
            for cell in row {
                field.clear();
                match cell {
                    Cell::Empty => {}
                    Cell::Text(words) => field = text(&words),
                    Cell::Figures(figures) => field = format!("'{figures}"),
                    Cell::Whole(number) => write!(field, "{number}").map_err(io::Error::other)?,
                    Cell::Money(money) => field = money.plain().replace('.', &mark),
                }
                csv.write_field(&field)?;
            }
            csv.write_record(None::<&[u8]>)?;
        }
        csv.flush()
    }
}

/// An apostrophe keeps a spreadsheet from running `=1+1`, even one that splits at another separator.
fn text(cell: &str) -> String {
    let mut safe = String::with_capacity(cell.len());
    let mut at_start = true;
    for c in unisolated(cell).chars() {
        if at_start && matches!(c, '=' | '+' | '-' | '@' | '＝' | '＋' | '－' | '＠') {
            safe.push('\'');
        }
        at_start = matches!(c, ',' | ';') || at_start && matches!(c, ' ' | '"');
        safe.push(c);
    }
    safe
}
