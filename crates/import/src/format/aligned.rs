//! Columns that are lined up with spaces, as in text copied from a PDF.

use crate::ImportError;
use crate::table::{COLUMNS, Table};
use crate::text::pasted::are_quantities;

/// The table, if most lines have the same number of wide gaps.
pub fn read(text: &str, sample: &[&str]) -> Option<Result<Table, ImportError>> {
    let gapped: Vec<&str> = sample.iter().copied().filter(|line| has_gap(line)).collect();
    let is_numbered = !are_quantities(gapped.iter().filter_map(|line| line.trim().split("  ").next()));
    let rows: Vec<Vec<(usize, &str)>> = gapped.iter().map(|line| cells(line, is_numbered)).collect();
    let alike = |width: usize| rows.iter().filter(|row| row.len() == width).count();
    let width = rows.iter().map(Vec::len).max_by_key(|width| (alike(*width), *width))?;
    if rows.len() < 2 || alike(width) * 2 < sample.len() {
        return None;
    }
    let model = rows.iter().find(|row| row.len() == width)?;
    let starts: Vec<usize> = model.iter().map(|(start, _)| *start).collect();
    Some(place(text, &starts, is_numbered))
}

/// A gap after the row's number alone is only padding.
fn has_gap(line: &str) -> bool {
    line.trim().trim_start_matches(|c: char| c.is_ascii_digit() || ".) ".contains(c)).contains("  ")
}

fn place(text: &str, starts: &[usize], is_numbered: bool) -> Result<Table, ImportError> {
    let mut table = Table::default();
    for (index, line) in text.lines().enumerate() {
        let found = cells(line, is_numbered);
        let mut row = Vec::new();
        for (start, cell) in &found {
            // A short row has empty cells, so each of the others goes under the nearest column.
            if found.len() < starts.len() {
                let nearest = (0..starts.len()).min_by_key(|column| starts[*column].abs_diff(*start));
                row.resize(row.len().max(nearest.unwrap_or(0)), "");
            }
            row.push(*cell);
        }
        table.push(index + 1, row)?;
    }
    Ok(table)
}

/// Each cell with the character at which it starts. A leading number is a cell of its own, since
/// the widest number leaves only one space.
fn cells(line: &str, is_numbered: bool) -> Vec<(usize, &str)> {
    let mut found = Vec::new();
    let mut start = 0;
    for piece in line.splitn(COLUMNS * 16, "  ") {
        let cell = piece.trim();
        let is_number = |word: &str| word.trim_end_matches('.').parse::<u32>().is_ok();
        match cell.split_once(' ') {
            Some((number, rest)) if is_numbered && found.is_empty() && is_number(number) => {
                found.extend([(start, number), (start + number.len() + 1, rest)]);
            }
            _ if cell.is_empty() => {}
            _ => found.push((start, cell)),
        }
        start += piece.chars().count() + 2;
    }
    found
}
