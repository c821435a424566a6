//! Reads pasted messages: `Ane: 1, 11, Yates`, or a block of picks under each name.

use super::answers::{SquadAnswer, SquadAnswers};
use super::items::{bibs, split};
use super::lookup::{Lookup, Seen};
use super::markers::{self, SquadPart};
use crate::error::RowFault;
use crate::format::first_lines;
use crate::layout::Layout;
use crate::table::TableRow;
use crate::text::cell::tidy;
use crate::text::clipped;
use crate::text::number::whole;
use crate::text::pasted::{heading, is_dated, is_note, is_title, labelled, numbered, without_bullet};
use crate::text::questions::{HeaderQuestion, is_joker_word, is_reserve_mark, label};
use crate::text::stamps::is_stamp;
use zozketa_core::name::excerpt;

/// The lines from which a text is told to be messages.
const SAMPLE: usize = 200;

/// Whether most lines start as `Ane:` does, or the first as a chat's export does.
pub fn is_labelled(text: &str) -> bool {
    let lines: Vec<&str> =
        first_lines(text).map(unpadded).filter(|line| !line.is_empty()).take(SAMPLE).collect();
    is_export(text) || lines.iter().filter(|line| labelled(line).is_some()).count() * 2 > lines.len()
}

pub fn is_export(text: &str) -> bool {
    let mut first = first_lines(text).map(unpadded).filter(|line| !line.is_empty()).take(3);
    first.any(|line| stamped(line).is_some_and(|(_, rest)| labelled(rest).is_some()))
}

/// The entrants in a line or a cell, after any name.
pub fn entrants_in(text: &str, lookup: &Lookup) -> usize {
    let text = clipped(text);
    entrants(labelled(text).or_else(|| dashed(text)).map_or(text, |(_, list)| list), lookup)
}

/// Whether a table is only lines of text, some of which are lists.
pub fn is_blocks(sheet: &Layout, lookup: &Lookup) -> bool {
    let is_list = |line: &&TableRow| {
        let lead = line.lead();
        let lead = numbered(lead).map_or(lead, |(_, rest)| rest);
        labelled(lead).is_some()
            || dashed(lead).is_some()
            || is_reserve_mark(lead)
            || lookup.see(without_bullet(lead)).is_entrant()
    };
    let is_named =
        |line: &TableRow| line.is_lone() || dashed(line.lead()).or(labelled(line.lead())).is_some();
    // In `1, Ane, 11, 21`, the first number counts the rows.
    let is_counted = |line: &&TableRow| {
        whole(line.cell(0)).is_some()
            && whole(line.cell(1)).is_none()
            && !lookup.see(line.cell(1)).is_entrant()
    };
    let lines = || sheet.body.iter().take(SAMPLE);
    let cut = || lines().filter(|line| !line.is_lone());
    let lists = cut().filter(|line| is_list(line) && !is_counted(line)).count();
    sheet.header.is_none()
        && (lines().any(is_named) || !sheet.skipped.is_empty())
        && lists * 3 >= cut().count() * 2
}

/// A line without the separators and quotation marks that a spreadsheet adds to a lone cell.
pub fn unpadded(line: &str) -> &str {
    line.trim_matches([',', ';', '\t', ' ']).trim_matches('"')
}

/// The stamp and the rest of `[1/7/26, 10:15] Ane: …` or `1/7/26, 10:15 - Ane: …`.
fn stamped(line: &str) -> Option<(&str, &str)> {
    let bracketed = line.strip_prefix('[').and_then(|rest| rest.split_once(']'));
    let (stamp, rest) = bracketed.or_else(|| line.split_once(" - "))?;
    (stamp.contains(':') && is_stamp(stamp) && !stamp.contains([';', '\t', '"']))
        .then(|| (stamp, rest.trim()))
}

/// The two sides of `Ane - 1, 11` or `Ane 1 11`.
fn dashed(line: &str) -> Option<(&str, &str)> {
    let marked = [" = ", " -> ", " → ", " - ", " – "].iter().find_map(|mark| line.split_once(mark));
    let spaced = || {
        let at = line.match_indices(' ').map(|(at, _)| at).take(6).find(|at| bibs(&line[*at..]).is_some())?;
        Some(line.split_at(at))
    };
    spaced()
        .filter(|(name, _)| !name.contains(['-', '–', '=', '→']) || marked.is_none())
        .or(marked)
        .filter(|(name, _)| name.contains(char::is_alphabetic) && !name.contains(','))
}

/// What one player wrote.
struct Message<'t> {
    line: usize,
    player: &'t str,
    stamp: &'t str,
    lists: Vec<&'t str>,
    /// How many picks the lists hold.
    held: usize,
    /// Whether the name had a mark, such as a colon.
    is_marked: bool,
}

/// What a line does.
enum LineRole<'t> {
    Open { player: &'t str, list: &'t str, is_marked: bool },
    Add(&'t str),
    PassOver,
}

pub fn read<'t>(lines: impl Iterator<Item = (&'t str, usize)>, lookup: &Lookup) -> SquadAnswers {
    let lines: Vec<_> = lines.map(|(text, number)| (tidy(text), number)).collect();
    let mut sent = SquadAnswers::default();
    let mut blocks: Vec<Message> = Vec::new();
    let mut previous = 0;
    for (text, line) in lines.iter().filter(|(text, _)| text.contains(char::is_alphanumeric)) {
        let (line, after_gap) = (*line, previous + 1 < *line);
        previous = line;
        let (stamp, text) = stamped(text).unwrap_or(("", without_bullet(text)));
        let step = match heading(text).map(|name| (name, "")).or_else(|| labelled(text)) {
            Some((player, list)) if !stamp.is_empty() => LineRole::Open { player, list, is_marked: true },
            Some((name, rest)) => labelled_step(text, name, rest, blocks.last(), lookup),
            None if !stamp.is_empty() || is_note(text) => LineRole::PassOver,
            None => bare_step(text, after_gap, &blocks, lookup),
        };
        match (step, blocks.last_mut()) {
            (LineRole::Open { player, list, is_marked }, _) => {
                let (player, held) = (tidy_name(player), split(list, false, lookup).len());
                blocks.push(Message { line, player, stamp, lists: vec![list], held, is_marked });
            }
            (LineRole::Add(list), Some(block)) => {
                block.held += split(list, false, lookup).len();
                block.lists.push(list);
            }
            (LineRole::Add(list), None) if entrants(list, lookup) > 0 => {
                sent.faults.add(line, RowFault::RowWithoutPlayer { text: excerpt(text) });
            }
            _ => sent.pass_over(line, text),
        }
    }
    for (index, block) in blocks.iter().enumerate() {
        let mut answer =
            SquadAnswer { stamp: block.stamp.to_owned(), ..SquadAnswer::new(block.line, block.player) };
        markers::add(&mut answer.squad, SquadPart::Picks, &block.lists.join("\n"), false, lookup);
        let is_title = index == 0
            && blocks.len() > 1
            && (is_titled(block.player) || !block.is_marked && block.held == 0);
        let may_be_talk = !block.stamp.is_empty() && block.held < lookup.expected.count.max(2);
        let is_meant = |list: &&str| bibs(list).is_some() || entrants(list, lookup) > 0;
        if (is_title || may_be_talk) && !block.lists.iter().any(is_meant) {
            sent.pass_over(block.line, format!("{} {}", block.player, block.lists.join(" ")).trim());
        } else {
            sent.all.push(answer);
        }
    }
    sent
}

fn entrants(list: &str, lookup: &Lookup) -> usize {
    split(list, false, lookup).iter().filter(|item| lookup.see(item).is_entrant()).count()
}

fn is_marker(text: &str, lookup: &Lookup) -> bool {
    is_reserve_mark(text) && !lookup.see(text).is_entrant() || is_joker_word(text)
}

/// A line with a colon, before which stands a player, a marker or a form's question.
fn labelled_step<'t>(
    text: &'t str,
    name: &'t str,
    rest: &'t str,
    last: Option<&Message>,
    lookup: &Lookup,
) -> LineRole<'t> {
    let is_aside =
        !name.contains(' ') && matches!(label(name), HeaderQuestion::Aside | HeaderQuestion::Email);
    if is_marker(name, lookup) || whole(name).is_some() {
        LineRole::Add(text)
    } else if last.is_some()
        && (is_slot(name) || lookup.see(name) == Seen::Team && entrants(rest, lookup) == 1)
    {
        LineRole::Add(rest)
    } else if is_aside || is_note(text) && entrants(rest, lookup) < 2 {
        LineRole::PassOver
    } else {
        LineRole::Open { player: name, list: rest, is_marked: true }
    }
}

/// A line without a colon. A stranger's name starts a block only where a block could end, since
/// elsewhere it is a misspelt pick.
fn bare_step<'t>(text: &'t str, after_gap: bool, blocks: &[Message], lookup: &Lookup) -> LineRole<'t> {
    let last = blocks.last();
    let is_in_message = last.is_some_and(|last| !last.stamp.is_empty());
    if is_in_message || text.split(' ').next().is_some_and(|word| is_marker(word, lookup)) {
        return LineRole::Add(text);
    }
    let is_full = last
        .is_none_or(|last| last.held >= lookup.expected.count || last.held == 0 && is_titled(last.player));
    let is_squad = |(name, list): &(&str, &str)| {
        !lookup.see(name).is_entrant()
            && !lookup.see(text).is_found()
            && entrants(list, lookup) > usize::from(!is_full)
    };
    // `Jon 2` is a second Jon, and not Jon's squad.
    let is_numbered = |(_, list): &(&str, &str)| lookup.expected.count > 1 && whole(list.trim()).is_some();
    if let Some((player, list)) = dashed(text).filter(|parts| !is_numbered(parts) && is_squad(parts)) {
        return LineRole::Open { player, list, is_marked: true };
    }
    let could_end = last.is_none_or(|last| {
        let may_be_reserve =
            last.held > 0 && last.held < lookup.expected.most() && lookup.see(text) == Seen::Near;
        after_gap && (last.held > 0 || !last.is_marked)
            || is_full && (!last.is_marked || last.held == 0) && !may_be_reserve
    });
    // A friend can have an entrant's name.
    let must_end = after_gap && last.is_some_and(|last| last.held >= lookup.expected.most());
    if could_end
        && !text.starts_with(char::is_numeric)
        && (must_end && !text.contains(',') || entrants(text, lookup) == 0)
    {
        LineRole::Open { player: text, list: "", is_marked: false }
    } else {
        LineRole::Add(text)
    }
}

/// Whether the text before a colon is `Picks` or `Tier 2`, and not `Ane's picks`.
fn is_slot(text: &str) -> bool {
    matches!(label(text), HeaderQuestion::Pick | HeaderQuestion::Bib)
        && text.split(' ').filter(|word| word.len() > 4).count() <= 1
        && !text.contains(['\'', '’'])
}

fn is_titled(text: &str) -> bool {
    is_title(text) || is_dated(text) || label(text) == HeaderQuestion::Pick
}

/// A name without a chat's marks for bold, or the number of its line.
fn tidy_name(name: &str) -> &str {
    let name = name.trim_matches(['*', '_', '~', ' ', '\u{202f}']);
    numbered(name).map_or(name, |(_, rest)| rest)
}
