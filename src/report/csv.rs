//! Standings and statements for a spreadsheet.

use std::io::{self, Write};

use csv::{QuoteStyle, Writer, WriterBuilder};

use super::View;
use super::words::say;
use crate::money::Amount;

impl View<'_> {
    pub fn standings_csv(&self, out: impl Write) -> io::Result<()> {
        let language = self.language;
        let mut sheet = self.sheet(out)?;
        sheet.write_record([
            say!(language, "column-rank"),
            say!(language, "column-player"),
            say!(language, "column-wins"),
            say!(language, "column-still-in"),
            say!(language, "column-winnings"),
            say!(language, "column-balance"),
            say!(language, "column-currency"),
        ])?;
        for row in self.standings() {
            let (rank, wins, still_in) =
                (row.rank.to_string(), row.wins.to_string(), row.still_in.to_string());
            let (winnings, balance) = (self.number(row.winnings), self.number(row.balance));
            sheet.write_record([rank, text(row.player), wins, still_in, winnings, balance, self.code()])?;
        }
        sheet.flush()
    }

    pub fn statements_csv(&self, out: impl Write) -> io::Result<()> {
        let language = self.language;
        let mut sheet = self.sheet(out)?;
        sheet.write_record([
            say!(language, "column-player"),
            say!(language, "column-item"),
            say!(language, "column-amount"),
            say!(language, "column-currency"),
        ])?;
        for player in self.pool.players() {
            for row in self.statement(player) {
                sheet.write_record([
                    text(self.pool.player(player)),
                    text(&[vec![row.text], row.notes].concat().join(". ")),
                    self.number(row.amount),
                    self.code(),
                ])?;
            }
        }
        sheet.flush()
    }

    /// Excel needs the byte-order mark to read UTF-8, and semicolons where commas mark decimals.
    fn sheet<W: Write>(&self, mut out: W) -> io::Result<Writer<W>> {
        out.write_all("\u{feff}".as_bytes())?;
        let delimiter = if self.language.decimal_mark() == "," { b';' } else { b',' };
        Ok(WriterBuilder::new().delimiter(delimiter).quote_style(QuoteStyle::NonNumeric).from_writer(out))
    }

    fn number(&self, amount: Amount) -> String {
        self.pool.money(amount).plain().replace('.', &self.language.decimal_mark())
    }

    fn code(&self) -> String {
        self.pool.rules().currency.code().to_owned()
    }
}

/// An apostrophe keeps a spreadsheet from running `=1+1`, even one that splits at another separator.
fn text(cell: &str) -> String {
    let mut safe = String::with_capacity(cell.len());
    let mut at_start = true;
    for c in cell.chars() {
        if at_start && matches!(c, '=' | '+' | '-' | '@' | '＝' | '＋' | '－' | '＠') {
            safe.push('\'');
        }
        at_start = matches!(c, ',' | ';') || at_start && matches!(c, ' ' | '"');
        safe.push(c);
    }
    safe
}
