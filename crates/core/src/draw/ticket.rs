//! The text that fixes everything about a draw except its randomness.

use std::borrow::Cow;
use std::fmt::Write;
use std::ops::Range;

use super::{Entrant, EntrantId, Source, Tier, sha256};
use crate::name::Name;

pub(super) const HEADER: &str = "zozketa-draw/1";

/// The commitment to a ticket: its SHA-256 in lower-case hex.
///
/// ```
/// # use zozketa_core::draw as zozketa;
/// let commitment = zozketa::commitment("abc");
/// assert!(commitment.starts_with("ba7816bf8f01cfea"));
/// ```
pub fn commitment(ticket: &str) -> String {
    sha256(ticket)
}

/// A ticket, with the line of each player and entrant. Their order in the lists does not matter.
#[derive(Debug)]
pub struct Ticket {
    text: String,
    commitment: String,
    players: Vec<Range<usize>>,
    entrants: Vec<Option<(Tier, Range<usize>)>>,
}

impl Ticket {
    /// Entrants in a tier after `last_tier` are recorded as rules, so they are not dealt.
    pub fn new(
        title: &Name,
        rules: &[String],
        source: &Source,
        players: &[Name],
        entrants: &[Entrant],
        last_tier: Option<Tier>,
    ) -> Self {
        // Tier by tier, a list in bib order is a few sorted runs, which the stable sort only merges.
        let mut lines: Vec<(Tier, Range<usize>, usize)> =
            entrants.iter().enumerate().map(|(id, entrant)| (entrant.tier, 0..0, id)).collect();
        lines.sort_by_key(|(tier, ..)| *tier);
        let mut unsorted = String::new();
        for (_, line, id) in &mut lines {
            let start = unsorted.len();
            write_entrant(&mut unsorted, &entrants[*id]);
            *line = start..unsorted.len();
        }
        lines.sort_by_key(|(tier, line, _)| (*tier, &unsorted.as_bytes()[line.clone()]));
        let dealt = lines.partition_point(|(tier, ..)| last_tier.is_none_or(|last| *tier <= last));

        let mut text = format!("{HEADER}\ntitle {title}\n");
        text.reserve(unsorted.len() + lines.len());
        for rule in rules {
            push_line(&mut text, "rule ", rule);
        }
        for (_, line, _) in &lines[dealt..] {
            push_line(&mut text, "rule undealt ", &unsorted[line.clone()]);
        }
        push_line(&mut text, "", &source.line());

        let mut by_name: Vec<(&Name, usize)> = players.iter().zip(0..).collect();
        by_name.sort_unstable();
        let mut player_lines = vec![0..0; players.len()];
        for (name, id) in by_name {
            player_lines[id] = push_line(&mut text, "player ", name);
        }
        let mut entrant_lines = vec![None; entrants.len()];
        for (tier, line, id) in &lines[..dealt] {
            entrant_lines[*id] = Some((*tier, push_line(&mut text, "", &unsorted[line.clone()])));
        }
        Self { commitment: commitment(&text), text, players: player_lines, entrants: entrant_lines }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn commitment(&self) -> &str {
        &self.commitment
    }

    /// An entrant's line, unless it is left out of the deal.
    pub fn line(&self, entrant: EntrantId) -> Option<&str> {
        let (_, line) = self.entrants.get(entrant.0)?.as_ref()?;
        Some(&self.text[line.clone()])
    }

    pub(super) fn player_lines(&self) -> impl Iterator<Item = &str> {
        self.players.iter().map(|line| &self.text[line.clone()])
    }

    pub(super) fn entrant_lines(&self) -> impl Iterator<Item = (EntrantId, Tier, &str)> {
        self.entrants.iter().enumerate().filter_map(|(id, entrant)| {
            entrant.as_ref().map(|(tier, line)| (EntrantId(id), *tier, &self.text[line.clone()]))
        })
    }
}

fn push_line(text: &mut String, keyword: &str, rest: &str) -> Range<usize> {
    let start = text.len();
    text.extend([keyword, rest, "\n"]);
    start..text.len() - 1
}

/// `entrant TIER NUMBER|NAME|TEAM`, with an empty field for whatever is missing.
pub fn entrant_line(entrant: &Entrant) -> String {
    let mut line = String::new();
    write_entrant(&mut line, entrant);
    line
}

fn write_entrant(text: &mut String, entrant: &Entrant) {
    // Writing to a String cannot fail.
    let _ = match entrant.number {
        Some(number) => write!(text, "entrant {} {number}", entrant.tier.0),
        None => write!(text, "entrant {} ", entrant.tier.0),
    };
    for name in [&entrant.name, &entrant.team] {
        text.push('|');
        text.push_str(&field(name.as_deref().unwrap_or_default()));
    }
}

/// A user's text as one field of a line, so that different lists never share a ticket.
pub fn field(text: &str) -> Cow<'_, str> {
    if text.bytes().any(|b| b == b'|' || b == b'\\') {
        text.replace('\\', "\\\\").replace('|', "\\|").into()
    } else {
        text.into()
    }
}
