//! Exact amounts, their currencies, and the fewest payments that settle them.

mod amount;
mod currency;
mod groups;
mod parse;
mod pay_to;
mod settle;
mod subsets;
#[cfg(test)]
mod tests;

pub use amount::Amount;
pub use currency::{Currency, CurrencyError, Money};
pub use parse::AmountError;
pub use pay_to::{PayTo, PayToError};
pub use settle::{Plan, Planner, Transfer, fewest_transfers, plan};
