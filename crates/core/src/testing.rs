//! What the unit tests share.

use proptest::test_runner::{Config, RngSeed};

use crate::name::Name;

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1327), failure_persistence: None, ..Config::default() }
}

pub fn name(text: &str) -> Name {
    Name::parse(text).unwrap()
}
