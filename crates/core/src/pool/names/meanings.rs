//! What texts have been said to mean, where the list alone does not settle them.

use std::collections::HashMap;

use super::{LookupError, fold};
use crate::pool::Winner;

/// By folded text.
#[derive(Clone, Debug, Default)]
pub(crate) struct Meanings {
    /// From entries in the history, which every player can read.
    pub remembered: HashMap<String, Winner>,
    /// Those that came with the request that is being decided. They are never stored.
    pub attached: HashMap<String, Winner>,
}

fn in_map<'m>(map: &'m HashMap<String, Winner>, text: &str) -> Option<&'m Winner> {
    if map.is_empty() { None } else { map.get(&fold(text)) }
}

impl Meanings {
    pub fn get(&self, text: &str) -> Option<&Winner> {
        in_map(&self.attached, text).or_else(|| self.get_remembered(text))
    }

    pub fn get_remembered(&self, text: &str) -> Option<&Winner> {
        in_map(&self.remembered, text)
    }

    /// The text that was refused, if the request itself says that it is nobody on the list.
    pub fn left_out(&self, fault: &LookupError) -> Option<String> {
        fault.text().filter(|text| matches!(in_map(&self.attached, text), Some(Winner::Outsider(_))))
    }
}
