//! What an entrant costs in a pool with a budget.

use std::fmt;
use std::iter::Sum;

use serde::{Deserialize, Serialize};

use crate::number::Number;

/// Hundredths of the unit that the list counts in: `€5.5m` is 5.5, as a budget of 100 means it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Price(pub u64);

/// The largest price, which keeps a hand's total exact in JSON.
const LARGEST: u64 = 10_u64.pow(14);
const MILLIONS: &str = "m mm mn mil mill mio mln million millions millones milioi miljoen milioni millionen";
const UNITS: &str =
    "cr crd credit credits creditos créditos crediti kreditu eur euro euros usd gbp chf us pt pts";

impl Price {
    /// Reads `4`, `4,5`, `€5.5m`, `1.500.000` or `12 cr`. `1.500` could be two prices, so it is none.
    pub fn parse(text: &str) -> Option<Self> {
        WrittenPrice::cut(text)?.value(None)
    }

    /// Reads a list's prices together: `1.500.000` shows what `750.000` means, and beside `1.5m`,
    /// `750k` is 0.75.
    pub fn parse_all<'t>(cells: impl Iterator<Item = &'t str>) -> Vec<Option<Self>> {
        let cells: Vec<Option<WrittenPrice>> = cells.map(WrittenPrice::cut).collect();
        let all = || cells.iter().flatten();
        let groups = |mark: &char| {
            let is_large = |cell: &WrittenPrice| cell.figures.len() > 2 && !cell.figures.contains(['.', ',']);
            let has_decimals =
                |cell: &WrittenPrice| cell.figures.rsplit_once(*mark).is_some_and(|(_, end)| end.len() < 3);
            all().any(|cell| cell.figures.matches(*mark).count() > 1 || is_large(cell))
                && !all().any(has_decimals)
        };
        let marks: Vec<char> = ['.', ','].into_iter().filter(groups).collect();
        let unit = all().map(|cell| cell.scale).max().unwrap_or(1);
        let read = |cell: &WrittenPrice| {
            let Self(value) = cell.value(marks.iter().copied().find(|mark| cell.figures.contains(*mark)))?;
            // A small number beside `5.5m` has only left its unit out.
            let scale = if cell.scale == 1 && value < 100_000 { unit } else { cell.scale };
            value.is_multiple_of(unit / scale).then_some(Self(value / (unit / scale)))
        };
        cells.iter().map(|cell| read(cell.as_ref()?)).collect()
    }
}

/// A price's figures, apart from its currency and its unit.
struct WrittenPrice {
    figures: String,
    scale: u64,
    /// Dollars and pounds are written with a comma for thousands.
    is_english: bool,
}

impl WrittenPrice {
    fn cut(text: &str) -> Option<Self> {
        let text = text.trim().trim_end_matches(",-");
        let digit = |c: char| c.is_ascii_digit();
        let (start, end) = (text.find(digit).filter(|_| text.len() <= 40)?, text.rfind(digit)? + 1);
        let is_sign = |c: char| c.is_whitespace() || "€$£¥₹".contains(c);
        let (before, after) =
            (text[..start].split(is_sign), text[end..].trim_end_matches('.').split(is_sign));
        let mut scale = 1;
        for word in before.chain(after).filter(|word| !word.is_empty()).map(str::to_lowercase) {
            let is_in = |list: &str| list.split(' ').any(|known| known == word);
            match word.as_str() {
                "k" => scale = 1_000,
                _ if is_in(MILLIONS) => scale = 1_000_000,
                _ if is_in(UNITS) => {}
                _ => return None,
            }
        }
        let figures = text[start..end].replace(['\u{a0}', '\u{202f}', '\'', '’'], " ");
        Some(Self { figures, scale, is_english: text[..start].contains(['$', '£']) })
    }

    /// `thousands` is the mark that is known to group digits.
    fn value(&self, thousands: Option<char>) -> Option<Price> {
        let number = Number::parse(&self.figures)?;
        if let Number::Ambiguous(_, mark) = number
            && thousands.or(self.is_english.then_some(',')) != Some(mark)
        {
            return None;
        }
        let (value, hundredths) = (number.value(&[]), (number.value(&[]) * 100.0).round());
        (hundredths / 100.0 == value && hundredths <= LARGEST as f64).then_some(Price(hundredths as u64))
    }
}

impl Sum for Price {
    fn sum<I: Iterator<Item = Self>>(prices: I) -> Self {
        Self(prices.fold(0, |total, price| total.saturating_add(price.0)))
    }
}

/// Without needless zeros: `4`, `4.5`, `4.05`.
impl fmt::Display for Price {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.0 / 100, self.0 % 100) {
            (units, 0) => write!(f, "{units}"),
            (units, cents) if cents.is_multiple_of(10) => write!(f, "{units}.{}", cents / 10),
            (units, cents) => write!(f, "{units}.{cents:02}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Price;

    fn shown(prices: impl IntoIterator<Item = Option<Price>>) -> String {
        let show = |price: Option<Price>| price.map_or("?".to_owned(), |price| price.to_string());
        prices.into_iter().map(show).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn prices_are_read_as_lists_write_them() {
        let written = "4|4.50|4,05|€5.5m|1.500.000|12 cr|$9,500|1 250,5 €|1,250.75|7,-|0";
        assert_eq!(
            shown(written.split('|').map(Price::parse)),
            "4 4.5 4.05 5.5 1500000 12 9500 1250.5 1250.75 7 0"
        );
    }

    #[test]
    fn what_could_be_two_prices_or_none_is_not_read() {
        for text in "1.500|1,500|5/1|-4|4-5|4+5|.5|1.2.3|4 5|4.1255|12 kg||99999999999999999999".split('|') {
            assert_eq!(Price::parse(text), None, "{text}");
        }
    }

    #[test]
    fn a_column_explains_its_own_cells() {
        let read = |cells: &str| shown(Price::parse_all(cells.split('|')));
        assert_eq!(read("750.000|1.500.000|"), "750000 1500000 ?");
        assert_eq!(read("1.5m|750k|6|500000"), "1.5 0.75 6 0.5");
        assert_eq!(read("1.500|4.5"), "? 4.5");
    }
}
