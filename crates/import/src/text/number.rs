//! The whole numbers of a list.

use unicode_normalization::UnicodeNormalization;

pub use zozketa_core::number::Number;

/// A bib, a place or a count: `7`, `007`, `7.0`, `7e0`, `#7`, `No. 7`.
/// It has no thousands, because `1.000` could be 1, and `1 101` two bibs.
pub fn whole(cell: &str) -> Option<u32> {
    if cell.len() > 24 {
        return None;
    }
    if cell.bytes().all(|b| b.is_ascii_digit()) {
        return cell.parse().ok();
    }
    let opens = |c: char| c.is_numeric() || "#'nN№".contains(c);
    if !cell.starts_with(opens) || !cell.chars().any(char::is_numeric) {
        return None;
    }
    let cell = cell.nfkc().collect::<String>().to_lowercase();
    let prefixed =
        ["#", "'", "no.", "no", "nr.", "nr", "n°"].iter().find_map(|prefix| cell.strip_prefix(prefix));
    let figures = prefixed.unwrap_or(&cell).trim_start();
    let is_grouped = figures.contains(&Number::MARKS[2..]) || figures.matches(['.', ',']).count() > 1;
    if is_grouped || !figures.starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let (Number::Whole(value) | Number::Decimal(value)) =
        Number::parse(figures.trim_end_matches(['.', ',']))?
    else {
        return None;
    };
    // A formula's result can be a hair off: 2.0000000000000004.
    let is_whole = (value - value.round()).abs() < 1e-9 && value.round() <= u32::MAX.into();
    is_whole.then_some(value.round() as u32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_whole_number_has_no_thousands_and_no_fraction() {
        for text in ["007", "7.", "7,0", "7e0", "No. 7", "７", "6.9999999999999996"] {
            assert_eq!(whole(text), Some(7), "{text}");
        }
        for text in ["1.000", "1 101", "1.101.121", "7.5", "-7", "9e99"] {
            assert_eq!(whole(text), None, "{text}");
        }
    }
}
