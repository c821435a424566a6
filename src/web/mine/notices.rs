//! What others have done that a person must be told of.

use std::collections::HashSet;

use crate::pool::{Author, Entry, Fact, Party, Payment};
use crate::web::http::person::Person;

impl Person {
    fn standing_entries(&self) -> impl Iterator<Item = &Entry> {
        let entries = self.shared.entries().iter().rev().map(|entry| &**entry);
        entries.filter(|entry| !self.shared.is_undone(entry.number))
    }

    /// Each "I have paid" of theirs that someone else declined, until they claim or pay again.
    pub fn declined(&self) -> Vec<&Payment> {
        let (own, mut since, mut declined) = (self.party(), HashSet::<&Party>::new(), Vec::new());
        for entry in self.standing_entries() {
            let payments = match &entry.fact {
                Fact::Claimed(payment) | Fact::Declined(payment) => std::slice::from_ref(payment),
                Fact::Paid { payments, .. } => payments,
                Fact::CarriedOut(_) => break,
                _ => continue,
            };
            let is_refusal =
                matches!(entry.fact, Fact::Declined(_)) && entry.by.as_ref().is_some_and(|by| !self.is(by));
            let latest = payments.iter().filter(|payment| payment.from == own && since.insert(&payment.to));
            declined.extend(latest.filter(|_| is_refusal));
        }
        declined
    }

    fn is(&self, author: &Author) -> bool {
        matches!(author, Author::Person(name) | Author::HandedLink(name) if *name == self.name)
    }

    /// The entry that last changed how they are paid.
    pub fn details_changed(&self) -> Option<&Entry> {
        let mut name = &self.name;
        self.standing_entries().find(|entry| {
            let renamed = match &entry.fact {
                Fact::PersonRenamed { old, new } => (new == name).then_some(old),
                Fact::Relisted { renamed, .. } => {
                    renamed.iter().find(|(_, new)| new == name).map(|(old, _)| old)
                }
                _ => None,
            };
            name = renamed.unwrap_or(name);
            matches!(&entry.fact, Fact::PayDetails(Party::Player(whose)) if whose == name)
        })
    }

    pub fn was_left_out(&self) -> bool {
        self.shared.former_called(&self.name).is_some_and(|former| former.was_left_out)
    }
}
