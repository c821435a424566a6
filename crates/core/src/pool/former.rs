//! People who have no seat any more, and whom the pool must not forget: they have money in it, or were left
//! out at the deadline. Each keeps an account and their link.

use std::sync::Arc;

use super::books::Books;
use super::{Party, PersonKey, Pool};
use crate::money::Amount;
use crate::name::Name;

#[derive(Clone, Debug)]
pub struct Former {
    pub name: Name,
    pub key: PersonKey,
    /// They had no picks at the deadline.
    pub was_left_out: bool,
    /// They had paid, been paid or been in debt when they went.
    pub has_money: bool,
}

impl Pool {
    pub fn former(&self) -> &[Former] {
        &self.former
    }

    /// Those who owe or are owed anything.
    pub fn former_balances<'a>(&'a self, books: &'a Books) -> impl Iterator<Item = (&'a Name, Amount)> {
        let names = self.former.iter().map(|former| &former.name);
        let balances = names.map(|name| (name, books.balance_of(self, &Party::Player(name.clone()))));
        balances.filter(|(_, balance)| !balance.is_zero())
    }

    /// Their position in [`Self::former`], or else the one that they would have.
    pub(super) fn former_position(&self, name: &Name) -> Result<usize, usize> {
        self.former.binary_search_by(|former| former.name.caseless().cmp(&name.caseless()))
    }

    pub fn former_called(&self, name: &Name) -> Option<&Former> {
        self.former_position(name).ok().map(|at| &self.former[at])
    }

    pub(super) fn add_former(&mut self, former: Former) {
        if let Err(at) = self.former_position(&former.name) {
            Arc::make_mut(&mut self.former).insert(at, former);
        }
    }

    /// Whoever takes a seat under a former name takes that account too, and is then the same person.
    pub(super) fn take_back(&mut self, name: &Name) -> Option<PersonKey> {
        let at = self.former_position(name).ok()?;
        let former = Arc::make_mut(&mut self.former).remove(at);
        former.has_money.then_some(former.key)
    }
}
