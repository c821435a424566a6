//! Long lists, a part at a time. The address says which: `?q=` seeks a name, and `?page=` counts from 1.

use crate::pool::names::fold;
use crate::words::{Language, say};

/// The rows on one page of a list.
pub const ROWS: usize = 100;
/// The most names that a page lists, or offers in a menu.
pub const NAMES: usize = 500;

#[derive(Clone, Default)]
pub struct Pagination {
    pub sought: String,
    /// Its words, without case or accents.
    words: Vec<String>,
    /// From 0.
    page: usize,
}

/// One page of a list.
pub struct Paged<T> {
    pub rows: Vec<T>,
    pub total: usize,
    skipped: usize,
    /// Addresses, relative to the page's own.
    pub previous: Option<String>,
    pub next: Option<String>,
}

impl Pagination {
    /// Whatever cannot be read means the start of the whole list.
    pub fn parse(query: &str) -> Self {
        let value = |key: &str| {
            form_urlencoded::parse(query.as_bytes()).find(|(name, _)| name == key).map(|(_, value)| value)
        };
        let page = value("page").and_then(|page| page.parse::<usize>().ok()?.checked_sub(1));
        Self { page: page.unwrap_or(0), ..Self::seeking(&value("q").unwrap_or_default()) }
    }

    pub fn seeking(text: &str) -> Self {
        let sought: String = text.trim().chars().take(crate::limits::NAME_CHARS).collect();
        Self { words: fold(&sought).split_whitespace().map(str::to_owned).collect(), sought, page: 0 }
    }

    /// Without its `?`.
    pub fn query(&self) -> String {
        let mut query = form_urlencoded::Serializer::new(String::new());
        query.extend_pairs((!self.sought.is_empty()).then_some(("q", &self.sought)));
        query.extend_pairs((self.page > 0).then(|| ("page", (self.page + 1).to_string())));
        query.finish()
    }

    /// Whether the name has every word that is sought, in any order.
    pub fn wants(&self, name: &str) -> bool {
        name.contains(&self.sought)
            || !self.words.is_empty() && {
                let folded = fold(name);
                self.words.iter().all(|word| folded.contains(word))
            }
    }

    pub fn cut<T>(&self, rows: impl IntoIterator<Item = T>) -> Paged<T> {
        self.cut_to(ROWS, rows)
    }

    /// A page beyond the end is the last one, since a list can shrink under its reader.
    pub fn cut_to<T>(&self, size: usize, rows: impl IntoIterator<Item = T>) -> Paged<T> {
        let rows: Vec<T> = rows.into_iter().collect();
        let (total, last) = (rows.len(), rows.len().saturating_sub(1) / size);
        let page = self.page.min(last);
        let address = |page| format!("?{}", Self { page, ..self.clone() }.query());
        Paged {
            rows: rows.into_iter().skip(page * size).take(size).collect(),
            total,
            skipped: page * size,
            previous: page.checked_sub(1).map(address),
            next: (page < last).then(|| address(page + 1)),
        }
    }
}

impl<T> Paged<T> {
    pub fn map<U>(self, change: impl FnMut(T) -> U) -> Paged<U> {
        let Self { rows, total, skipped, previous, next } = self;
        Paged { rows: rows.into_iter().map(change).collect(), total, skipped, previous, next }
    }

    pub fn is_whole(&self) -> bool {
        self.rows.len() == self.total
    }

    /// `101 to 200 of 950`.
    pub fn extent(&self, language: &Language) -> String {
        let (first, last) = (self.skipped + 1, self.skipped + self.rows.len());
        say!(*language, "web-rows", first = first, last = last, total = self.total)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_found_by_parts_of_its_words_without_accents() {
        let window = Pagination::parse("q=munoz+INA&lang=eu");
        assert!(window.wants("Iñaki Muñoz") && !window.wants("Ane Muñoz"));
        assert!(Pagination::parse("").wants("Ane") && !Pagination::seeking("?!").wants("Ane"));
    }

    #[test]
    fn pages_link_to_each_other_and_one_beyond_the_end_is_the_last() {
        let second = Pagination::parse("q=a%26b&page=2").cut_to(2, 1..=5);
        assert_eq!(second.rows, [3, 4]);
        assert_eq!([second.previous.unwrap(), second.next.unwrap()], ["?q=a%26b", "?q=a%26b&page=3"]);
        assert_eq!(Pagination::parse(&format!("page={}", usize::MAX)).cut_to(2, 1..=5).rows, [5]);
        assert_eq!(Pagination::parse("page=0").cut_to(2, 1..=5).rows, [1, 2]);
    }
}
