//! Redoes a deal from nothing but a ticket's text, as a stranger would.

use std::collections::HashSet;
use std::fmt;

use super::ticket::HEADER;
use super::{Deal, EntrantId, Seed, Source, Tier, commitment};
use crate::name::is_control;

/// What one player was dealt.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hand {
    /// The player's name.
    pub player: String,
    /// The entrants' whole lines in the ticket, in the order dealt.
    pub lines: Vec<String>,
}

/// A text that is not a ticket.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct InvalidTicket {
    /// The first line, from 1, that is wrong or missing.
    pub line: usize,
}

impl fmt::Display for InvalidTicket {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "invalid ticket at line {}", self.line)
    }
}

impl std::error::Error for InvalidTicket {}

/// The hands that follow from a ticket and a value, with the players in the ticket's order.
///
/// The same arguments give the same hands in every release.
///
/// ```
/// # use zozketa_core::draw as zozketa;
/// let ticket = "zozketa-draw/1\ntitle Hill climb\nsource public Saturday's lottery\n\
///               player Ane\nplayer Jon\nentrant 1 1|Ibai|\nentrant 1 2|Oier|\n";
/// let hands = zozketa::redo_deal(ticket, "4 8 15 16 23 42")?;
/// assert_eq!(hands[0].player, "Ane");
/// assert_eq!(hands[0].lines.len(), 1);
/// assert_ne!(hands[0].lines, hands[1].lines);
/// # Ok::<(), zozketa::InvalidTicket>(())
/// ```
pub fn redo_deal(ticket: &str, value: &str) -> Result<Vec<Hand>, InvalidTicket> {
    let mut players: Vec<&str> = Vec::new();
    let mut entrants: Vec<(Tier, &str)> = Vec::new();
    let mut rules: HashSet<&str> = HashSet::new();
    let mut sourced = false;
    let mut count = 0;
    for (index, whole) in ticket.split_inclusive('\n').enumerate() {
        count = index + 1;
        let line = whole.strip_suffix('\n').filter(|line| !line.contains(is_control));
        let line = line.ok_or(InvalidTicket { line: count })?;
        let (keyword, rest) = line.split_once(' ').unwrap_or((line, ""));
        let in_place = match (index, keyword) {
            (0, _) => line == HEADER,
            (1, _) => keyword == "title",
            (_, "rule") => !sourced && rules.insert(line),
            (_, "source") => !std::mem::replace(&mut sourced, true) && Source::from_line(line).is_some(),
            (_, "player") => {
                sourced && entrants.is_empty() && !rest.is_empty() && push_ascending(&mut players, line)
            }
            (_, "entrant") => {
                let tier = rest.split_once(' ').and_then(|(tier, _)| plain_number(tier));
                !players.is_empty()
                    && tier.is_some_and(|tier| push_ascending(&mut entrants, (Tier(tier), line)))
            }
            _ => false,
        };
        if !in_place {
            return Err(InvalidTicket { line: count });
        }
    }
    if entrants.is_empty() {
        return Err(InvalidTicket { line: count + 1 });
    }

    let deal = Deal::shuffle(
        Seed::of_deal(&commitment(ticket), value),
        players.iter().copied(),
        entrants.iter().enumerate().map(|(id, &(tier, line))| (EntrantId(id), tier, line)),
    );
    let mut hands: Vec<Hand> = players
        .iter()
        .map(|line| Hand {
            player: line.strip_prefix("player ").unwrap_or_default().to_owned(),
            lines: Vec::new(),
        })
        .collect();
    for (player, entrant) in deal.cards() {
        hands[player.0].lines.push(entrants[entrant.0].1.to_owned());
    }
    Ok(hands)
}

/// `01` and `+1` are no tiers, because a stranger's sort may not put them with `1`.
fn plain_number(text: &str) -> Option<u32> {
    text.parse().ok().filter(|_| text == "0" || !text.starts_with(['0', '+']))
}

fn push_ascending<T: Ord>(items: &mut Vec<T>, item: T) -> bool {
    let ascending = items.last().is_none_or(|last| *last < item);
    items.push(item);
    ascending
}
