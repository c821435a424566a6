//! Numbers as people and spreadsheets write them, with a point or a comma for either mark.

use unicode_normalization::UnicodeNormalization;

/// What may part the thousands. The first two may also start the decimals.
const MARKS: [char; 6] = ['.', ',', ' ', '\'', '\u{202f}', '\u{2009}'];

/// A number without a sign.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Number {
    /// Written without decimals.
    Whole(f64),
    Decimal(f64),
    /// `1.500` or `1,500`, with its mark: this many, or a thousandth of it.
    Ambiguous(f64, char),
}

impl Number {
    pub fn parse(text: &str) -> Option<Self> {
        if text.starts_with(|c: char| c.is_ascii_digit()) && text.contains(['e', 'E']) {
            let value = text.replace(',', ".").parse().ok().filter(|value: &f64| value.is_finite())?;
            return Some(if value.fract() == 0.0 { Self::Whole(value) } else { Self::Decimal(value) });
        }
        let marks: Vec<char> = text.chars().filter(|c| MARKS.contains(c)).collect();
        if marks.iter().all(|mark| Some(mark) == marks.first())
            && let Some(value) = ungrouped(text).and_then(|digits| plain(&digits))
        {
            return Some(match marks[..] {
                [mark @ ('.' | ',')] => Self::Ambiguous(value, mark),
                _ => Self::Whole(value),
            });
        }
        let (units, decimals) = text.rsplit_once(['.', ',']).filter(|(_, decimals)| !decimals.is_empty())?;
        plain(&format!("{}.{decimals}", ungrouped(units)?)).map(Self::Decimal)
    }

    /// The value, where `decimal_marks` are those that start the decimals of an ambiguous number.
    pub fn value(self, decimal_marks: &[char]) -> f64 {
        match self {
            Self::Ambiguous(value, mark) if decimal_marks.contains(&mark) => value / 1000.0,
            Self::Whole(value) | Self::Decimal(value) | Self::Ambiguous(value, _) => value,
        }
    }
}

/// The text without its marks, if they all part thousands.
fn ungrouped(text: &str) -> Option<String> {
    let mut groups = text.split(MARKS);
    let leads = groups.next().is_some_and(|first| matches!(first.len(), 1..=3) && !first.starts_with('0'));
    (!text.contains(MARKS) || leads && groups.all(|group| group.len() == 3)).then(|| text.replace(MARKS, ""))
}

fn plain(text: &str) -> Option<f64> {
    text.bytes().all(|b| b.is_ascii_digit() || b == b'.').then(|| text.parse().ok())?
}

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
    let is_grouped = figures.contains(&MARKS[2..]) || figures.matches(['.', ',']).count() > 1;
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
    use super::Number::{Ambiguous, Decimal, Whole};
    use super::*;

    #[test]
    fn a_mark_is_read_only_where_it_can_mean_one_thing() {
        for (text, number) in [
            ("1.500.000", Some(Whole(1_500_000.0))),
            ("1 500", Some(Whole(1500.0))),
            ("1.877,25", Some(Decimal(1877.25))),
            ("0,125", Some(Decimal(0.125))),
            ("1,500", Some(Ambiguous(1500.0, ','))),
            ("1.5.2", None),
            ("inf", None),
        ] {
            assert_eq!(Number::parse(text), number, "{text}");
        }
    }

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
