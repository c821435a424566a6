//! The chain of hashes over everything that has closed. docs/formats.md gives its text, on which every byte rests.

use std::fmt::Write;

use super::SlotChoices;
use crate::draw::{field, sha256};
use crate::games::Choice;
use crate::name::Name;
use crate::pool::{BrokenHistory, Entry, Fact, Pool, Refusal};

impl Fact {
    /// What it makes public, and the commitment to that and to all before it.
    pub fn revealed(&self) -> Option<(&[SlotChoices], &str)> {
        match self {
            Self::Revealed { slots, commitment } => Some((slots, commitment)),
            Self::Predicted { late, commitment, .. } => Some((late, commitment.as_deref()?)),
            _ => None,
        }
    }
}

impl Pool {
    /// The ticket's, or in a pool without one the latest close's.
    pub fn commitment(&self) -> Option<&str> {
        self.lock
            .as_ref()
            .map(|lock| lock.ticket.commitment())
            .or_else(|| self.choice_commitments().next_back())
    }

    /// One for each time that predictions or answers became public, oldest first.
    pub fn choice_commitments(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.entries.iter().filter_map(|entry| Some(entry.fact.revealed()?.1))
    }

    /// Works each of them out again. A replay skips this, as it skips signatures.
    pub fn check_commitments(&self) -> Result<(), BrokenHistory> {
        let mut broken = None;
        let check = |before: &Self, entry: &Entry| {
            let newcomers =
                if let Fact::Predicted { newcomers, .. } = &entry.fact { &newcomers[..] } else { &[] };
            let is_late = matches!(entry.fact, Fact::Predicted { .. });
            if entry
                .fact
                .revealed()
                .is_some_and(|(slots, stated)| next(before, slots, newcomers, is_late) != stated)
            {
                broken.get_or_insert(entry.number.0);
            }
        };
        if self.choice_commitments().next().is_some() {
            Self::replay_watching(self.name.clone(), &self.entries, check)?;
        }
        let cause = Box::new(Refusal::CommitmentDiffers);
        broken.map_or(Ok(()), |entry| Err(BrokenHistory::BrokenEntry { entry, cause }))
    }
}

/// The commitment once these slots are public too. `newcomers` take the next seats.
pub(super) fn next(pool: &Pool, slots: &[SlotChoices], newcomers: &[Name], is_late: bool) -> String {
    let earlier = pool.choice_commitments().next_back().unwrap_or("none");
    let mut text = format!("zozketa-close/1\nafter {earlier}\n");
    text.extend(pool.rules().ticket_lines().iter().map(|rule| format!("rule {rule}\n")));
    text.extend(pool.setup.entrants.iter().map(|entrant| format!("entrant {entrant}\n")));
    let players: Vec<_> = pool.setup.players.iter().chain(newcomers).map(|player| field(player)).collect();
    // Writing to a String cannot fail.
    for SlotChoices { slot, choices, .. } in slots {
        let _ = writeln!(text, "{} {slot}", if is_late { "late" } else { "closed" });
        for (seat, choice) in &choices.0 {
            let _ = write!(text, "player {}", players.get(seat.0).map_or("", |player| player));
            text.extend(choice.iter().flat_map(Choice::fields).map(|field| format!("|{field}")));
            text.push('\n');
        }
    }
    sha256(text)
}
