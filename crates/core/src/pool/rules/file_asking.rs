//! Reads a rules file's `[predict]`, `[bracket]`, `[survivor]` and each `[[question]]`.

use toml::de::DeTable;

use super::RulesError;
use super::file::{File, Located};
use crate::games::bracket::BracketDraft;
use crate::games::predictions::{Case, PredictDraft};
use crate::games::questions::QuestionDraft;
use crate::games::survivor::SurvivorDraft;

const PREDICT_KEYS: [&str; 9] =
    ["ask", "score_after", "multiply", "joker", "closes", "lead", "teams", "rounds", "skip"];
const QUESTION_KEYS: [&str; 6] = ["name", "points", "answers", "from", "choices", "closes"];

impl File<'_> {
    pub(super) fn predict(&mut self, table: &DeTable) -> PredictDraft {
        self.only(table, &[&Case::SCORING.map(Case::word)[..], &PREDICT_KEYS].concat());
        let multiply = self.table(table, "multiply").map(|rounds| {
            let keys = rounds.keys().map(|key| key.get_ref().to_string());
            keys.filter_map(|round| self.value(rounds, &round).map(|times| (round, times))).collect()
        });
        PredictDraft {
            ask: self.value(table, "ask"),
            points: Case::SCORING.map(|case| self.value(table, case.word())),
            score_after: self.value(table, "score_after"),
            multiply: multiply.unwrap_or_default(),
            joker: self.value(table, "joker"),
            closes: self.value(table, "closes"),
            lead: self.value(table, "lead"),
            teams: self.list(table, "teams"),
            rounds: self.list(table, "rounds"),
            skip: self.list(table, "skip"),
        }
    }

    pub(super) fn bracket(&mut self, table: &DeTable) -> BracketDraft {
        self.only(table, &["points"]);
        BracketDraft { points: self.list(table, "points") }
    }

    pub(super) fn survivor(&mut self, table: &DeTable) -> SurvivorDraft {
        self.only(table, &["lives", "draw"]);
        SurvivorDraft { lives: self.value(table, "lives"), draw: self.value(table, "draw") }
    }

    pub(super) fn question(&mut self, (table, span): Located) -> Option<QuestionDraft> {
        self.only(table, &QUESTION_KEYS);
        if !table.contains_key("name") {
            self.fault(span, RulesError::QuestionWithoutName);
        }
        Some(QuestionDraft {
            points: self.value(table, "points"),
            answers: self.value(table, "answers"),
            from: self.value(table, "from"),
            choices: self.list(table, "choices"),
            closes: self.value(table, "closes"),
            name: self.value(table, "name")?,
        })
    }
}
