//! One row of the table that every file becomes, unless it is a known service's.

use std::collections::HashMap;

use super::draft::{Draft, MatchStatus, season};
use super::header::{MatchPart, SCORE, ScoreFigure};
use super::rounds::round_name;
use super::score::{self, Pair, is_level, played};
use super::when::{self, When};
use crate::error::RowFault;
use crate::text::number::whole;
use crate::text::{clipped, date};
use MatchPart::*;
use zozketa_core::name::excerpt;
use zozketa_core::pool::names::fold;

/// A match's parts as they are written.
#[derive(Clone, Default)]
pub struct Cells(pub HashMap<MatchPart, String>);

impl Cells {
    pub fn get(&self, part: MatchPart) -> &str {
        self.0.get(&part).map_or("", String::as_str)
    }

    /// Says whether the cell was empty. One that is not stays as it is.
    pub fn fill(&mut self, part: MatchPart, text: &str) -> bool {
        self.get(part).is_empty() && {
            self.0.insert(part, clipped(text).to_owned());
            true
        }
    }

    /// With what it does not say taken from others.
    pub fn or(mut self, others: &Self) -> Self {
        others.0.iter().for_each(|(part, text)| _ = self.fill(*part, text));
        self
    }

    /// Files a text that tells by itself what it is: a time, a day, a group, a round or a status.
    pub fn sort(&mut self, text: &str) -> bool {
        let part = match round_name(text) {
            _ if when::is_time(text) => Time,
            _ if date::is_day(text) => Date,
            Some(name) if name.group.is_some() => Group,
            Some(_) => Round,
            None if !text.is_empty() && MatchStatus::named(text).is_some() => Status,
            None => return false,
        };
        self.fill(part, text)
    }

    pub fn draft(mut self) -> Result<Draft, RowFault> {
        let note =
            self.get(Note).trim_matches(|c: char| c.is_whitespace() || "()[],;".contains(c)).to_owned();
        let is_remark = !self.sort(&note);
        // A match to come may have its time or its status where the score will be.
        let written = self.get(SCORE).to_owned();
        if when::is_time(&written)
            || MatchStatus::named(&written).is_some_and(|status| status != MatchStatus::Over)
        {
            self.0.remove(&SCORE);
            self.sort(&written);
        }
        let text = |part: MatchPart| self.get(part).to_owned();
        // A column of times may hold the days as well.
        let day = [Date, Time].map(text).into_iter().find(|text| date::is_day(text));
        let day = when::from_serial(self.get(Date)).or(day).unwrap_or_default();
        let mut draft = Draft {
            number: whole(self.get(Number)),
            season: season(self.get(Season)),
            stage: text(Stage),
            round: match [Round, Matchday].map(|part| self.get(part).trim_end_matches(".0")) {
                ["", day] if score::count(day).is_some() => format!("Matchday {day}"),
                ["", round] | [round, _] => round.to_owned(),
            },
            group: text(Group),
            leg: score::count(self.get(Leg)),
            when: When { day, time: text(Time), zone: text(Zone) },
            teams: [0, 1].map(Team).map(text),
            ..Draft::default()
        };
        self.result(&mut draft)?;
        if is_remark {
            remark(&mut draft, &note)?;
        }
        if let Some(status) = self.0.get(&Status) {
            draft.status = Some(MatchStatus::read(status, draft.played.as_ref())?);
            let went_on = ["aet", "afterextratime"].contains(&&*fold(status).replace(' ', ""));
            draft.played.iter_mut().for_each(|played| played.extra_time |= went_on);
        }
        let (winner, teams) = (fold(self.get(Winner)), draft.teams.each_ref().map(|team| fold(team)));
        let sides = [["h", "home", "1", "home team"], ["a", "away", "2", "away team"]];
        let side = teams
            .iter()
            .position(|team| *team == winner)
            .or(sides.iter().position(|it| it.contains(&&*winner)));
        draft.winner = side.filter(|_| !winner.is_empty());
        if side.is_none() && !["", "d", "x", "draw", "tie", "tbd", "empate", "berdinketa"].contains(&&*winner)
        {
            return Err(RowFault::RowWinnerNotPlaying { text: excerpt(self.get(Winner)) });
        }
        Ok(draft)
    }

    fn result(&self, draft: &mut Draft) -> Result<(), RowFault> {
        let full = match (self.sides(ScoreFigure::Full)?, self.get(SCORE)) {
            (Some((goals, kicks)), _) => Some(played(goals, kicks)),
            (None, "") => None,
            (None, text) => Some(score::read(text)?),
        };
        let pair = |figure: ScoreFigure| match (self.sides(figure)?, self.get(Score(figure))) {
            (None, text) if when::is_converted(text) => Err(RowFault::RowScoreIsDate { text: excerpt(text) }),
            (None, text) if !text.is_empty() => {
                Ok(Some(score::find_pair(text).ok_or(RowFault::RowBadScore { text: excerpt(text) })?.1))
            }
            (sides, _) => Ok(sides.map(|(pair, _)| pair)),
        };
        // Some tables fill these with zeros for every match.
        let [extra, kicks] =
            [pair(ScoreFigure::Extra)?, pair(ScoreFigure::Kicks)?].map(|it| it.filter(|it| *it != [0, 0]));
        if kicks.is_some_and(is_level) {
            return Err(RowFault::RowLevelShootOut { text: draft.label() });
        }
        let (before, after_90) = (full.as_ref().map(|played| played.score), pair(ScoreFigure::After90)?);
        if let Some(score) = score::after_extra_time(before, extra) {
            let played = draft.played.insert(full.unwrap_or_default());
            // Beside a column for extra time, a score that is the same may include it.
            played.after_90 = after_90
                .or(extra.and(before).filter(|it| *it != score || is_level(score)))
                .or(played.after_90);
            played.extra_time |= extra.is_some() || after_90.is_some_and(|earlier| earlier != score);
            (played.score, played.penalties) = (score, kicks.or(played.penalties));
        }
        Ok(())
    }

    /// A figure that has a column for each side, and any kicks in brackets there.
    fn sides(&self, figure: ScoreFigure) -> Result<Option<(Pair, Option<Pair>)>, RowFault> {
        let texts = [0, 1].map(|side| self.get(Goals(figure, side)));
        match texts.map(score::side) {
            _ if texts == ["", ""] => Ok(None),
            [Some((one, None)), Some((other, None))] => Ok(Some(([one, other], None))),
            [Some((one, Some(ours))), Some((other, Some(theirs)))] if ours != theirs => {
                Ok(Some(([one, other], Some([ours, theirs]))))
            }
            _ => Err(RowFault::RowBadScore { text: excerpt(&texts.join(" - ")) }),
        }
    }
}

/// Adds the shoot-out or the extra time that a note speaks of. Any other score in it may be a second match.
fn remark(draft: &mut Draft, note: &str) -> Result<(), RowFault> {
    let words = format!(" {} ", fold(note));
    let Some(played) = draft.played.as_mut().filter(|_| !note.is_empty()) else { return Ok(()) };
    let names = draft.teams.each_ref().map(|team| words.contains(&format!(" {} ", fold(team))));
    let ([one, other], bad) = (played.score, RowFault::RowBadScore { text: excerpt(note) });
    played.extra_time |= words.contains(" extra time ");
    if let Ok(fuller) = score::read(&format!("{one}-{other} ({note})")) {
        (played.score, played.penalties) = (fuller.score, fuller.penalties.or(played.penalties));
        played.extra_time |= fuller.extra_time;
    } else if let Some((_, pair)) = score::find_pair(note).filter(|_| !note.contains(['\'', '’'])) {
        // "France won 4-2 on penalties" puts the winner's kicks first, whichever side it is.
        let (most, fewest) = (pair[0].max(pair[1]), pair[0].min(pair[1]));
        let is_won = words.split(' ').any(score::speaks_of_penalties)
            && [" won ", " win", " gan"].iter().any(|word| words.contains(word))
            && most > fewest;
        played.penalties = match names {
            [true, false] if is_won => Some([most, fewest]),
            [false, true] if is_won => Some([fewest, most]),
            _ if played.penalties.is_some() || words.contains(" agg") => played.penalties,
            _ => return Err(bad),
        };
    }
    Ok(())
}
