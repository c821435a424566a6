//! What a player may pick.

use serde::{Deserialize, Serialize};

use crate::draw::Price;
use crate::limits;
use crate::pool::rules::RulesError;

/// The `[picks]` of a rules file. Without it, the hands are dealt.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Picks {
    /// How many score.
    pub count: usize,
    /// Up to this many more, in order.
    pub reserves: usize,
    /// At most, reserves included.
    pub per_team: Option<usize>,
    /// Exactly, from tier 1 on, among those who score. Empty where tiers do not matter.
    pub per_tier: Vec<usize>,
    /// At most, reserves included.
    pub budget: Option<Price>,
    /// What a player's points are multiplied by, on the one stage that they name.
    pub joker: Option<u32>,
}

impl Picks {
    pub(crate) fn check(&self, has_stages: bool) -> Result<(), RulesError> {
        let within = |key: &'static str, value: usize, least: usize, most: usize| {
            let fault = || RulesError::BadCount { key, text: value.to_string(), least, most };
            (least..=most).contains(&value).then_some(()).ok_or_else(fault)
        };
        within("count", self.count, 1, limits::PICKS)?;
        within("reserves", self.reserves, 0, limits::PICKS)?;
        within("per_team", self.per_team.unwrap_or(1), 1, limits::PICKS)?;
        within("joker", self.joker.map_or(2, |factor| factor as usize), 2, limits::JOKER)?;
        let total = self.per_tier.iter().copied().reduce(usize::saturating_add);
        if let Some(total) = total.filter(|total| *total != self.count) {
            return Err(RulesError::TiersNotCount { total, count: self.count });
        }
        if self.joker.is_some() && !has_stages {
            return Err(RulesError::NeedsStages { key: "joker" });
        }
        Ok(())
    }
}
