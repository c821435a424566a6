//! Fills a squad from a text, which may mark its reserves and its joker.

use super::items;
use super::lookup::{Keyword, Lookup};
use crate::text::cell::is_blank;
use crate::text::clipped;
use crate::text::questions::{is_nothing, is_reserve_mark};
use zozketa_core::pool::names::Mention;
use zozketa_core::pool::rows::SquadRow;

/// Where in a squad a text goes, unless it says otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SquadPart {
    Picks,
    Reserves,
}

impl SquadPart {
    pub fn of(self, squad: &mut SquadRow) -> &mut Vec<Mention> {
        match self {
            Self::Picks => &mut squad.picks,
            Self::Reserves => &mut squad.reserves,
        }
    }
}

enum Marker {
    /// `Reserves:`, before them.
    Reserves,
    /// `(R)`, after one.
    Reserve,
    Joker,
}

const PUNCTUATION: [char; 12] = [' ', ',', ';', '-', '–', '/', '|', '(', '[', '+', '\n', '\t'];

/// Adds the picks of a cell, which is meant for `one` or for several.
pub fn add(squad: &mut SquadRow, mut part: SquadPart, text: &str, one: bool, lookup: &Lookup) {
    if lookup.is_spent() {
        return;
    }
    let list = |squad: &mut SquadRow, part: SquadPart, text: &str| {
        let items = items::split(text, one, lookup);
        part.of(squad).extend(items.iter().map(|item| Mention::typed(item)));
        lookup.spend(items.len());
        items.len()
    };
    let mut rest = text;
    let mut is_cut = false;
    while text.len() <= items::LONGEST
        && let Some((start, end, marker)) = next_marker(rest, lookup)
    {
        let added = list(squad, part, unbracketed(rest[..start].trim_end_matches(PUNCTUATION)));
        rest = rest[end..].trim_start_matches([':', '.', '=', '-', ' ']);
        is_cut = true;
        match marker {
            Marker::Reserves => part = SquadPart::Reserves,
            Marker::Reserve if part == SquadPart::Picks && added > 0 => {
                squad.reserves.extend(squad.picks.pop())
            }
            Marker::Reserve => {}
            Marker::Joker => {
                rest = rest.trim_start();
                let near = clipped(rest);
                let end = near.find([',', ';', '\n', '\t', '|', ')', ']']).unwrap_or(near.len());
                let end = next_marker(&rest[..end], lookup).map_or(end, |(start, ..)| start);
                set_joker(squad, rest[..end].trim_end_matches(PUNCTUATION));
                rest = rest[end..].trim_start_matches([')', ']']);
            }
        }
    }
    list(squad, part, if is_cut { unbracketed(rest) } else { rest });
}

/// A text without the closing bracket of a remark that a marker opened.
fn unbracketed(text: &str) -> &str {
    if text.contains(['(', '[']) { text } else { text.trim_end_matches([')', ']', ' ', '\n']) }
}

/// Two different stages are both kept, so that the pool refuses them.
pub fn set_joker(squad: &mut SquadRow, stage: &str) {
    let stage = items::plain(clipped(stage));
    match &mut squad.joker {
        _ if is_nothing(&stage) => {}
        Some(earlier) if *earlier == stage || earlier.contains(", ") => {}
        Some(earlier) => earlier.extend([", ", &stage]),
        None => squad.joker = Some(stage),
    }
}

/// Where the first marker starts and ends.
fn next_marker(text: &str, lookup: &Lookup) -> Option<(usize, usize, Marker)> {
    let mut at = 0;
    while let Some(start) = text[at..].find(char::is_alphabetic).map(|found| at + found) {
        at = text[start..].find(|c: char| !c.is_alphabetic()).map_or(text.len(), |found| start + found);
        let word = &text[start..at];
        // The number of `Reserve 2:` or `(R2)` belongs to the marker.
        let counted = text[at..].trim_start_matches(' ').trim_start_matches(|c: char| c.is_ascii_digit());
        let past = text.len() - counted.len();
        let before = text[..start].trim_end_matches(' ');
        let is_bracketed = before.ends_with(['(', '[']) && counted.starts_with([')', ']']);
        let follows_pick = || !before.is_empty() && !before.ends_with(['\n', ',', ';', '(', '[', '\t']);
        if is_bracketed
            && is_reserve_mark(word)
            && (past - at <= 1 || past - at == 2 && lookup.expected.reserves > 1)
        {
            let opens_line = before[..before.len() - 1].trim_end_matches(' ');
            let is_heading = opens_line.is_empty() || opens_line.ends_with('\n');
            return Some((start, past + 1, if is_heading { Marker::Reserves } else { Marker::Reserve }));
        } else if counted.starts_with(':') && is_reserve_mark(word) {
            return Some((start, past, Marker::Reserves));
        }
        match lookup.keyword(word) {
            Some(Keyword::Reserve) => {
                let after = text[at..].trim_start_matches(' ');
                let is_after = follows_pick() && (is_blank(after) || after.starts_with(['\n', ',', ';']));
                return Some((start, at, if is_after { Marker::Reserve } else { Marker::Reserves }));
            }
            Some(Keyword::Joker) if !text[at..].starts_with([')', ']']) => {
                return Some((start, at, Marker::Joker));
            }
            _ => {}
        }
    }
    None
}

/// Adds one pick from a cell of bibs and a cell of names.
pub fn add_pair(squad: &mut SquadRow, part: SquadPart, bib: &str, name: &str, lookup: &Lookup) {
    if is_blank(bib) || is_blank(name) {
        return add(squad, part, if is_blank(bib) { name } else { bib }, true, lookup);
    }
    let bib = items::plain(bib);
    part.of(squad).push(match bib.parse() {
        Ok(number) => Mention { number: Some(number), ..Mention::typed(name) },
        Err(_) => Mention::typed(&format!("{bib} {name}")),
    });
}
