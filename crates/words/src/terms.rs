//! What the terms of the rules are called.

use zozketa_core::pool::cup::CupRound;
use zozketa_core::pool::rules::Measure;

use crate::{Language, isolated, say};

/// Labels that the catalogues translate. Any other is the group's own, and stays as written.
const KNOWN: [&str; 8] =
    ["overall", "sprints", "points", "mountains", "youth", "teams", "prologue", "last place"];

impl Language {
    pub fn classification(self, label: &str) -> String {
        if KNOWN.contains(&label) {
            self.say(&format!("event-{}", label.replace(' ', "-")), &[])
        } else {
            isolated(label).into()
        }
    }

    /// One word of a `[when]` choice, as a sentence.
    pub fn choice(self, key: &str, word: &str) -> String {
        self.say(&format!("when-{}-{word}", key.replace('_', "-")), &[])
    }

    pub fn round(self, round: CupRound) -> String {
        match round {
            CupRound::Group => say!(self, "round-group"),
            CupRound::PlayOff => say!(self, "round-play-off"),
            CupRound::RoundOf64 => say!(self, "round-of-64"),
            CupRound::RoundOf32 => say!(self, "round-of-32"),
            CupRound::RoundOf16 => say!(self, "round-of-16"),
            CupRound::SecondGroup => say!(self, "round-second-group"),
            CupRound::QuarterFinal => say!(self, "round-quarter-final"),
            CupRound::SemiFinal => say!(self, "round-semi-final"),
            CupRound::ThirdPlace => say!(self, "round-third-place"),
            CupRound::Final => say!(self, "round-final"),
        }
    }

    pub fn measure(self, measure: Measure) -> String {
        self.say(&format!("event-{}", measure.word()), &[])
    }

    /// How it ranks the teams.
    pub fn measure_rule(self, measure: Measure) -> String {
        self.say(&format!("event-{}-rule", measure.word()), &[])
    }
}
