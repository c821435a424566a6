//! The round, group and day that the headings above a match give it.

use super::draft::Draft;
use crate::text::pasted::{heading, without_bullet};
use crate::text::vocabulary::listed;
use crate::text::{clipped, date};
use zozketa_core::pool::cup::CupRound;
use zozketa_core::pool::names::fold;
use zozketa_core::pool::names::rounds::{RoundName, Said};

/// A line with one of these heads a round, even if it is not known which.
const OF_ROUNDS: &str = "final finals semi semis semifinal semifinals round group playoff playoffs place puesto postua finales \
    semifinales ronda fase grupo finala finalak kanporaketa multzoa";

#[derive(Default)]
pub struct Headings {
    round: String,
    group: String,
    day: String,
}

/// A round's name in a text that might as well be a team's or a number.
pub fn round_name(text: &str) -> Option<RoundName> {
    (text.len() > 1 && text.contains(char::is_alphabetic)).then(|| RoundName::read(text)).flatten()
}

impl Headings {
    pub fn has_round(&self) -> bool {
        round_name(&self.round).is_some() || !self.group.is_empty()
    }

    /// Notes a line if it names a round or a day, as `Matchday 1 | Sun 20 Nov` does.
    pub fn take_known(&mut self, line: &str) -> bool {
        let line = clipped(without_bullet(line));
        let line = heading(line).unwrap_or(line);
        if self.take_part(line) {
            return true;
        }
        let parts =
            line.split(['|', '(']).flat_map(|part| part.split(" - ")).flat_map(|part| part.split(" – "));
        let mut parts = parts.map(|part| part.trim_matches([' ', ')']));
        let is_heading = parts.next().is_some_and(|first| self.take_part(first));
        if is_heading {
            parts.for_each(|part| _ = self.take_part(part));
        }
        is_heading
    }

    /// The same, but a round that is not known is noted too, so that the one above it does not run on.
    pub fn take(&mut self, line: &str) -> bool {
        if self.take_known(line) {
            return true;
        }
        let words = fold(clipped(line));
        let is_round = words.split(' ').count() <= 8 && words.split(' ').any(|word| listed(OF_ROUNDS, word));
        // The first line may be a title, such as "Final scores".
        let is_taken = is_round && !(self.round.is_empty() && self.group.is_empty());
        if is_taken {
            (self.round, self.group) = (clipped(line).to_owned(), String::new());
        }
        is_taken
    }

    fn take_part(&mut self, text: &str) -> bool {
        let is_of_groups =
            |name: &RoundName| matches!(name.said, Said::Round(CupRound::Group | CupRound::SecondGroup));
        let above = round_name(&self.round);
        match round_name(text) {
            Some(name) if name.said == Said::Round(CupRound::Group) && name.group.is_some() => {
                self.group = text.to_owned();
                if !above.as_ref().is_some_and(is_of_groups) {
                    self.round.clear();
                }
            }
            Some(name) => {
                self.round = text.to_owned();
                if name.said != Said::Round(CupRound::Group) {
                    self.group.clear();
                }
            }
            None if date::is_day(text) => self.day = text.to_owned(),
            // "Second leg" belongs to the round above it.
            None => match (above.map(|name| name.said), round_name(&format!("final {text}"))) {
                (Some(Said::Round(round)), Some(RoundName { leg: Some(leg), .. })) => {
                    self.round = format!("{}, leg {leg}", round.word());
                }
                _ => return false,
            },
        }
        true
    }

    /// Fills in what a match does not say itself.
    pub fn complete(&self, mut draft: Draft) -> Draft {
        if draft.round.is_empty() && draft.stage.is_empty() {
            draft.round.clone_from(&self.round);
        }
        if draft.group.is_empty() {
            draft.group.clone_from(&self.group);
        }
        if draft.when.day.is_empty() {
            draft.when.day.clone_from(&self.day);
        }
        draft
    }
}
