//! Gives entrants the team or the pot of the heading above them.

use std::collections::HashSet;

use super::raw::{RawEntrant, RawList};
use crate::Field;
use crate::columns::ColumnChoice;
use crate::error::RowFault;
use crate::layout::Layout;
use crate::table::TableRow;
use crate::text::cell::labelled_tier;
use crate::text::clipped;
use crate::text::number::whole;
use crate::text::pasted::{heading, is_group_name, is_note, is_section, is_title, labelled};
use crate::text::vocabulary::{self, HeaderWord, fold, listed};
use zozketa_core::name::excerpt;

pub enum ListItem<'t> {
    Entry(RawEntrant<'t>),
    Bare(BareLine<'t>),
}

/// A line that may be a title, a heading, a note, or an entrant who lost its number.
pub struct BareLine<'t> {
    line: usize,
    text: &'t str,
    after_gap: bool,
    could_be_entrant: bool,
    /// How many entries come before it.
    position: usize,
}

pub fn bare<'t>(line: &TableRow, text: &'t str, could_be_entrant: bool) -> ListItem<'t> {
    let could_be_entrant = could_be_entrant && heading(text).is_none() && !is_section(text);
    ListItem::Bare(BareLine {
        line: line.number,
        text,
        after_gap: line.after_gap,
        could_be_entrant,
        position: 0,
    })
}

pub fn apply<'t>(items: Vec<ListItem<'t>>, layout: &Layout, raw: &mut RawList<'t>) {
    let mut bares = Vec::new();
    for item in items {
        match item {
            ListItem::Entry(entry) => raw.entries.push(entry),
            ListItem::Bare(BareLine { line, text, .. }) if is_aside(text) => {
                raw.skipped.push((line, excerpt(text)))
            }
            ListItem::Bare(bare) => bares.push(BareLine { position: raw.entries.len(), ..bare }),
        }
    }
    let count = raw.entries.len();
    drop_staff(&mut bares, raw);
    drop_subheadings(&mut bares, raw);
    let runs: Vec<&[BareLine]> = bares.chunk_by(|one, next| one.position == next.position).collect();
    let inner =
        || runs.iter().filter_map(|run| run.first()).filter(|bare| (1..count).contains(&bare.position));
    let starts_headed = bares.first().is_some_and(|bare| bare.position == 0);
    let forced = layout.columns.choice(Field::Team) == Some(&ColumnChoice::Headings);
    let has_headings = forced || starts_headed && inner().next().is_some();
    let spaced = inner().filter(|bare| bare.after_gap).count() * 2 > inner().count();
    let takes_teams = forced || layout.is_open(Field::Team);
    for (index, run) in runs.iter().enumerate() {
        let attached = run.iter().take_while(|bare| !bare.after_gap).count();
        for (within, bare) in run.iter().enumerate() {
            let text = heading(bare.text).unwrap_or(bare.text);
            let text = labelled(text)
                .filter(|(label, _)| vocabulary::word(label) == Some(HeaderWord::Team))
                .map_or(text, |(_, team)| team);
            let is_last = within + 1 == run.len() && bare.position < count;
            let is_tier = labelled_tier(text).is_some();
            let follows_entry = bare.position > 0 && within < attached;
            let is_heading = is_last && (has_headings || is_tier);
            let is_stray = if is_heading {
                follows_entry && !forced && (spaced || fills_a_hole(&raw.entries, bare.position))
            } else {
                follows_entry
                    || (1..count).contains(&bare.position) && !has_headings
                    || bare.position == 0 && layout.has_header() && is_last && !is_title(text)
            };
            if is_stray && bare.could_be_entrant && !is_tier {
                raw.faults.add(bare.line, RowFault::RowWithoutNumber { text: excerpt(text) });
            } else if is_heading
                && !is_group_name(text)
                && !listed(vocabulary::SEXES, &fold(text))
                && !vocabulary::plain_word(text).is_some_and(HeaderWord::names_someone)
                && if is_tier { layout.is_open(Field::Tier) } else { takes_teams }
            {
                let end = runs.get(index + 1).and_then(|run| run.first()).map_or(count, |next| next.position);
                for entry in &mut raw.entries[bare.position..end] {
                    *(if is_tier { &mut entry.tier } else { &mut entry.team }) = clipped(text);
                }
            } else {
                raw.skipped.push((bare.line, excerpt(bare.text)));
            }
        }
    }
}

/// Passes over `DS Ann Lee` beside a team's heading. Alone above its entrants, it is the team's name.
fn drop_staff(bares: &mut Vec<BareLine>, raw: &mut RawList) {
    let is_staff = |bare: &BareLine| bare.text.strip_prefix("DS ").is_some_and(|names| names.contains(' '));
    let mut headed: HashSet<usize> =
        bares.iter().filter(|bare| !is_staff(bare)).map(|bare| bare.position).collect();
    headed.insert(raw.entries.len());
    let staff = bares.extract_if(.., |bare| is_staff(bare) && headed.contains(&bare.position));
    raw.skipped.extend(staff.map(|bare| (bare.line, excerpt(bare.text))));
}

/// Where every block opens with two lines, the first is the team and the second its country or its code.
fn drop_subheadings(bares: &mut Vec<BareLine>, raw: &mut RawList) {
    let runs = bares.chunk_by(|one, next| one.position == next.position);
    let second_line = |run: &[BareLine]| match run {
        [.., team, second] if !second.after_gap && (team.after_gap || team.position == 0) => {
            let is_band = labelled_tier(team.text).is_some() || is_group_name(team.text);
            (!is_band && heading(second.text).is_none()).then_some(second.line)
        }
        _ => None,
    };
    let seconds: Option<Vec<usize>> =
        runs.filter(|run| run[0].position < raw.entries.len()).map(second_line).collect();
    if let Some(seconds) = seconds.filter(|seconds| seconds.len() > 1) {
        let dropped = bares.extract_if(.., |bare| seconds.binary_search(&bare.line).is_ok());
        raw.skipped.extend(dropped.map(|bare| (bare.line, excerpt(bare.text))));
    }
}

/// A remark beside a heading, such as `(Belgium)` or `Director: Ann Lee`.
fn is_aside(text: &str) -> bool {
    is_note(text)
        || text.starts_with('(') && text.ends_with(')')
        || labelled(text).is_some_and(|(label, rest)| !rest.is_empty() && vocabulary::word(label).is_none())
}

/// Whether exactly one number is missing where a line without one stands.
fn fills_a_hole(entries: &[RawEntrant], position: usize) -> bool {
    let number = |index: usize| whole(entries.get(index)?.number);
    let before = position.checked_sub(1).and_then(number);
    // 9 to 11 is also the step from one team of nine to the next.
    before
        .zip(number(position))
        .is_some_and(|(before, after)| after.checked_sub(before) == Some(2) && after % 10 != 1)
}
