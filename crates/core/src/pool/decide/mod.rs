//! From each kind of request to the fact that grants it.

mod amend;
mod close;
mod day;
mod edit;
mod events;
mod feed;
mod lineup;
mod matches;
mod meanings;
mod meetings;

mod payments;
mod people;
mod results;

pub use edit::{Edit, Setting};
pub use feed::{Unsettled, Waiting};

use super::names::Directory;
use super::{EntryNumber, Fact, Pool, Refusal};

impl Pool {
    /// Without a number, the latest entry that still counts.
    pub(crate) fn decide_undo(&self, entry: Option<EntryNumber>) -> Result<Fact, Refusal> {
        let latest = || {
            let counts = |number: &EntryNumber| !self.is_undone(*number);
            let is_step = |fact: &Fact| !matches!(fact, Fact::Undone(_)) && !fact.is_notice();
            let entries = self.entries[1..].iter().rev().filter(|entry| is_step(&entry.fact));
            entries.map(|entry| entry.number).find(counts)
        };
        let entry = entry.or_else(latest).ok_or(Refusal::NothingToUndo)?;
        self.check_undo(entry).map(|()| Fact::Undone(entry))
    }

    /// The list, ready to be asked whom a text means.
    pub fn directory(&self) -> Directory<'_> {
        Directory::new(&self.happened.lineup.entrants).with_former_names(&self.happened.lineup.former_names)
    }
}
