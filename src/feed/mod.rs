//! Results that come by themselves.

use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "problem", rename_all = "kebab-case")]
pub enum FeedError {}
