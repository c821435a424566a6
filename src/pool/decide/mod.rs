//! From each kind of request to the fact that grants it.

mod amend;
mod day;
mod draw;
mod edit;
mod events;
mod feed;
mod field;
mod matches;
mod meanings;
mod meetings;
mod own;
mod payments;
mod people;
mod picks;
mod results;

pub use draw::{LockTo, Opening};
pub use edit::{Edit, Setting};
pub use feed::{Unsettled, Waiting};
pub use own::Own;

use super::names::Directory;
use super::{EntryNumber, Fact, Pool, Refusal};

impl Pool {
    /// Without a number, the latest entry that still counts.
    pub(in crate::pool) fn decide_undo(&self, entry: Option<EntryNumber>) -> Result<Fact, Refusal> {
        let latest = || {
            let counts = |number: &EntryNumber| !self.is_undone(*number);
            let entries =
                self.entries[1..].iter().rev().filter(|entry| !matches!(entry.fact, Fact::Undone(_)));
            entries.map(|entry| entry.number).find(counts)
        };
        let entry = entry.or_else(latest).ok_or(Refusal::NothingToUndo)?;
        self.check_undo(entry).map(|()| Fact::Undone(entry))
    }

    /// The list, ready to be asked whom a text means.
    pub fn directory(&self) -> Directory<'_> {
        Directory::new(&self.field.entrants).with_former_names(&self.field.former_names)
    }
}
