//! Exact amounts, their currencies, and the fewest payments that settle them.

mod amount;
mod currency;
mod groups;
mod parse;
mod settle;

pub use amount::Amount;
pub use currency::{Currency, CurrencyError, Money};
pub use parse::AmountError;
pub use settle::{Plan, Transfer, fewest_transfers, plan};
