//! Numbers as people and spreadsheets write them, with a point or a comma for either mark.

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
    /// What may part the thousands. The first two may also start the decimals.
    pub const MARKS: [char; 6] = ['.', ',', ' ', '\'', '\u{202f}', '\u{2009}'];

    pub fn parse(text: &str) -> Option<Self> {
        if text.starts_with(|c: char| c.is_ascii_digit()) && text.contains(['e', 'E']) {
            let value = text.replace(',', ".").parse().ok().filter(|value: &f64| value.is_finite())?;
            return Some(if value.fract() == 0.0 { Self::Whole(value) } else { Self::Decimal(value) });
        }
        let marks: Vec<char> = text.chars().filter(|c| Self::MARKS.contains(c)).collect();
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
    let mut groups = text.split(Number::MARKS);
    let leads = groups.next().is_some_and(|first| matches!(first.len(), 1..=3) && !first.starts_with('0'));
    (!text.contains(Number::MARKS) || leads && groups.all(|group| group.len() == 3))
        .then(|| text.replace(Number::MARKS, ""))
}

fn plain(text: &str) -> Option<f64> {
    text.bytes().all(|b| b.is_ascii_digit() || b == b'.').then(|| text.parse().ok())?
}

#[cfg(test)]
mod tests {
    use super::Number::{self, Ambiguous, Decimal, Whole};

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
}
