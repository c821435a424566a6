//! The actions that add an entry to the history.

use jiff::Timestamp;

use super::rights::{Right, allow};
use super::{Action, Answered, Confirmation, Door, Sender, Stop};
use crate::pool::{Change, EntryNumber, Fact, Pool, Refusal, Request, Unsealed};
use crate::store::{PendingWrite, PoolKey, Store, StoreError};

impl Action for Request {
    type Reply = Change;

    fn perform(&self, door: &mut Door) -> Result<Change, Stop> {
        Answered { request: self, answers: &[] }.perform(door).map(|granted| granted.change)
    }
}

impl Door<'_> {
    /// Stores what `decide` makes of the pool, unless this very action has been done already.
    pub(super) fn write(
        &mut self,
        decide: impl Fn(Unsealed) -> Result<PendingWrite, Stop>,
    ) -> Result<Change, Stop> {
        if let Some(change) = repeated(self.store, self.sender)? {
            return Ok(change);
        }
        // Closed is for good, so a kick-off that has passed cannot be put back first.
        self.store.reveal(self.key, self.sender.arrived)?;
        self.store.write(self.key, self.sender.stored_key().as_deref(), self.sender.arrived, decide)
    }
}

impl Sender {
    /// The change that a fact makes, if the sender has the right to it and has answered any question.
    pub(super) fn record(&self, pool: Pool, fact: Fact, at: Timestamp) -> Result<Change, Stop> {
        allow(&self.viewer, Right::Record(&pool, &fact, self.arrived))?;
        let by = self.viewer.author(&pool);
        let change = pool.record_by(by, fact, at)?;
        self.confirm(|form| Confirmation::about(&change, form))?;
        Ok(change)
    }

    pub fn stored_key(&self) -> Option<String> {
        self.once.as_ref().map(super::Once::stored)
    }

    /// The entry that was made under this sender's key.
    pub(super) fn answered(&self, store: &Store) -> Result<Option<(PoolKey, EntryNumber)>, StoreError> {
        let Some(once) = &self.once else { return Ok(None) };
        match store.answered(&once.key)? {
            Some((stored, _, entry)) if stored != once.stored() => {
                Err(Refusal::IdempotencyKeyReused { entry: entry.0 }.into())
            }
            found => Ok(found.map(|(_, pool, entry)| (pool, entry))),
        }
    }
}

/// The change that an action made when it was first sent. A form whose entry has since been undone or
/// replaced is refused, so that nobody is told that it stands.
pub fn repeated(store: &Store, sender: &Sender) -> Result<Option<Change>, StoreError> {
    let Some((key, entry)) = sender.answered(store)? else { return Ok(None) };
    let (whole, _) = store.load_unsealed(key)?;
    let change =
        whole.change_of(entry, sender.viewer.reader().as_ref()).ok_or(StoreError::DamagedDatabase)?;
    match sender.form.as_ref().and_then(|_| whole.sealed().overtaken(entry)) {
        Some(later) => Err(Refusal::FormOutOfDate { entry: later.0 }.into()),
        None => Ok(Some(change)),
    }
}
