//! The round, group and day that the headings above a match give it.

use super::header::MatchPart;
use super::rounds::round_name;
use super::row::Cells;
use crate::text::pasted::{heading, without_bullet};
use crate::text::vocabulary::listed;
use crate::text::{clipped, date};
use zozketa_core::pool::cup::CupRound;
use zozketa_core::pool::names::fold;
use zozketa_core::pool::names::rounds::{RoundName, Said, parts};

/// A line with one of these heads a round, even if it is not known which.
const OF_ROUNDS: &str = "final finals semi semis semifinal semifinals round matchday group playoff playoffs place \
    puesto postua finales semifinales ronda fase grupo finala finalak kanporaketa multzoa";

#[derive(Default)]
pub struct Headings {
    above: Cells,
    /// The rounds since the last match. Several in a row are a table of contents.
    unused: usize,
}

impl Headings {
    pub fn has_round(&self) -> bool {
        round_name(self.above.get(MatchPart::Round)).is_some() || !self.above.get(MatchPart::Group).is_empty()
    }

    /// Notes a line if it names a round or a day, as `Matchday 1 | Sun 20 Nov` does.
    pub fn take_known(&mut self, line: &str) -> bool {
        let line = bare(line);
        let pieces = || parts(line).filter(|part| !date::is_day(part)).collect::<Vec<_>>().join(", ");
        let before_bar = line.split('|').next().unwrap_or(line);
        let Some(name) =
            [pieces(), before_bar.to_owned()].into_iter().find(|text| round_name(text).is_some())
        else {
            return date::is_day(line) && self.set(MatchPart::Date, line);
        };
        parts(line).filter(|part| date::is_day(part)).for_each(|day| _ = self.set(MatchPart::Date, day));
        self.set_round(name.trim())
    }

    /// The same, but a round that is not known is noted too, so that the one above it does not run on.
    pub fn take(&mut self, line: &str) -> bool {
        let words = fold(clipped(line));
        let is_round = words.split(' ').count() <= 8 && words.split(' ').any(|word| listed(OF_ROUNDS, word));
        // The first line may be a title, such as "Final scores".
        let is_later =
            !(self.above.get(MatchPart::Round).is_empty() && self.above.get(MatchPart::Group).is_empty());
        self.take_known(line) || (line.starts_with('»') || is_round && is_later) && self.set_round(bare(line))
    }

    fn set(&mut self, part: MatchPart, text: &str) -> bool {
        self.above.0.insert(part, text.to_owned());
        true
    }

    fn set_round(&mut self, text: &str) -> bool {
        let is_of_groups = |text: &str| CupRound::named(text).is_some_and(|round| !round.is_knock_out());
        self.set(MatchPart::Leg, "");
        match round_name(text) {
            // "Second leg" belongs to the round above it.
            Some(RoundName { said: Said::Vague, leg: Some(leg), .. }) => {
                self.set(MatchPart::Leg, &leg.to_string())
            }
            Some(RoundName { said: Said::Round(CupRound::Group), group: Some(_), .. }) => {
                if self.unused > 2 || !is_of_groups(self.above.get(MatchPart::Round)) {
                    self.set(MatchPart::Round, "");
                }
                self.set(MatchPart::Group, text)
            }
            _ => {
                if CupRound::named(text) != Some(CupRound::Group) {
                    self.set(MatchPart::Group, "");
                }
                self.unused += 1;
                self.set(MatchPart::Round, text)
            }
        }
    }

    /// Fills in what a match does not say itself.
    pub fn complete(&mut self, cells: Cells) -> Cells {
        let mut above = self.above.clone();
        if [MatchPart::Stage, MatchPart::Matchday].iter().any(|part| !cells.get(*part).is_empty()) {
            above.0.remove(&MatchPart::Round);
        }
        self.unused = 0;
        cells.or(&above)
    }
}

fn bare(line: &str) -> &str {
    let line = clipped(without_bullet(line)).trim_matches(['»', '▪', '[', ']', ' ']);
    heading(line).unwrap_or(line)
}
