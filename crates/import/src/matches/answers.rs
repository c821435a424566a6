//! What the person setting up says about a file of matches, among their choices of column.

use std::collections::HashMap;

use crate::Offer;
use zozketa_core::pool::cup::CupRound;
use zozketa_core::pool::names::fold;

#[derive(Clone, Debug, Default)]
pub struct Answers {
    rounds: HashMap<String, CupRound>,
    /// `rounds=skip`: those that are not understood can wait.
    pub skips_rounds: bool,
    /// `shape=ok`: the tournament is as the file has it.
    pub trusts_shape: bool,
}

impl Answers {
    /// Notes a choice such as `round:plate-final=play-off`, and says whether it was one of these.
    pub fn take(&mut self, key: &str, value: &str) -> bool {
        match (key, value, key.strip_prefix(Offer::ROUND).zip(CupRound::named(value))) {
            ("rounds", "skip", _) => self.skips_rounds = true,
            ("shape", "ok", _) => self.trusts_shape = true,
            (.., Some((name, round))) => _ = self.rounds.insert(fold(name), round),
            _ => return false,
        }
        true
    }

    pub fn round(&self, name: &str) -> Option<CupRound> {
        self.rounds.get(&fold(name)).copied()
    }
}
