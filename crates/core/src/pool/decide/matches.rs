//! Matches, as typed or from a file.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::meetings::Asked;
use crate::name::Name;
use crate::pool::cup::{CupError, CupRound, MATCHES, Match, Played};
use crate::pool::rows::{MatchRow, TeamRow};
use crate::pool::{Fact, Matches, Pool, Refusal, Setup, Winner};

/// The most times that two teams meet in one file.
const MEETINGS: usize = 16;

/// What a row says, once its teams are known.
fn asked(row: &MatchRow, mut team: impl FnMut(&str) -> Result<Winner, Refusal>) -> Result<Asked, Refusal> {
    let mut teams = [None, None];
    for (side, written) in teams.iter_mut().zip(&row.teams) {
        if let TeamRow::Named(text) = written {
            *side = Some(team(text)?);
        }
    }
    let mut played = row.played.clone().filter(|_| teams.iter().all(Option::is_some));
    if let Some(Played { score, goals, .. }) = &mut played {
        let sides = goals.iter_mut().zip(*score);
        sides.filter(|(goals, most)| goals.len() > usize::from(*most)).for_each(|(goals, _)| goals.clear());
    }
    let game = Match {
        round: row.round.unwrap_or(CupRound::Group),
        teams,
        earlier: 0,
        first_leg: row.leg == Some(1),
        group: row.group.as_deref().and_then(|group| Name::parse(group).ok()),
        kick_off: row.kick_off,
        played,
    };
    Ok(Asked { game, round: row.round, leg: row.leg })
}

fn organisers(matches: Vec<Match>) -> Result<Fact, Refusal> {
    if matches.is_empty() {
        Err(CupError::NoMatches.into())
    } else {
        Ok(Fact::Matches(Matches { matches, removed: Vec::new(), feed: None }))
    }
}

impl Setup {
    /// The fixtures of a file that serves as the list.
    pub fn fixtures_of(rows: &[MatchRow]) -> Result<Arc<Vec<Match>>, Refusal> {
        let mut games: Vec<Match> = Vec::new();
        for row in rows.iter().take(MATCHES + 1) {
            let Asked { game, leg, round } = asked(row, |text| Ok(Winner::Outsider(Name::parse(text)?)))?;
            let earlier = games.iter().filter(|it| it.round == game.round && it.has_teams_of(&game)).count();
            let earlier = leg.map_or(u8::try_from(earlier).unwrap_or(u8::MAX), |leg| leg.saturating_sub(1));
            if game.pair().map_or(round.is_some(), |[one, other]| one != other) {
                games.push(Match { earlier, played: None, ..game });
            }
        }
        Ok(Arc::new(games))
    }
}

impl Pool {
    /// A file may hold a draw that is to be replayed. Someone who types one has left out the shoot-out.
    pub(crate) fn decide_scores(&self, rows: &[MatchRow]) -> Result<Fact, Refusal> {
        let mut matches = Vec::new();
        for (row, game) in self.matches_of(rows)? {
            let game = game?;
            let is_other_leg = |it: &Match| it.round == game.round && it.has_teams_of(&game) && !it.is(&game);
            let is_one_of_two =
                row.leg.is_some() || game.first_leg || self.happened.cup.games().any(is_other_leg);
            match game.result().filter(|_| !is_one_of_two) {
                Some(([one, other], None)) if one == other && game.round.is_knock_out() => {
                    return Err(CupError::KnockOutLevel { teams: self.names_in(&game) }.into());
                }
                Some(([one, other], Some(_))) if one != other => {
                    return Err(CupError::ShootOutNotNeeded.into());
                }
                _ => matches.push(game),
            }
        }
        organisers(matches)
    }

    pub(crate) fn decide_removal(
        &self,
        teams: &[String; 2],
        round: Option<&str>,
        leg: Option<u8>,
    ) -> Result<Fact, Refusal> {
        self.need_dealt()?;
        let (round, found) =
            (round.map(CupRound::typed).transpose()?, self.teams_called(teams.iter().map(|text| &**text)));
        let pair: Vec<Winner> =
            teams.iter().filter_map(|text| found.get(&**text).cloned()).collect::<Result<_, _>>()?;
        let is_meant = |game: &&Match| {
            game.teams.iter().flatten().all(|team| pair.contains(team))
                && round.is_none_or(|round| round == game.round)
                && leg.is_none_or(|leg| leg == game.earlier.saturating_add(1))
        };
        let removed: Vec<Match> = self.happened.cup.games().filter(is_meant).cloned().collect();
        let teams = pair.iter().map(|team| self.happened.label(team)).collect();
        match removed.len() {
            0 => Err(CupError::NoSuchMatch { teams }.into()),
            1 => Ok(Fact::Matches(Matches { matches: Vec::new(), removed, feed: None })),
            _ => Err(CupError::RoundNeeded { teams }.into()),
        }
    }

    /// A file goes in whole or not at all.
    pub(crate) fn decide_matches(&self, rows: &[MatchRow]) -> Result<Fact, Refusal> {
        let (mut matches, mut faults): (Vec<Match>, Vec<(usize, Refusal)>) = (Vec::new(), Vec::new());
        for (row, game) in self.matches_of(rows)? {
            match game {
                Ok(game) => matches.push(game),
                // A team that is not known is in many rows.
                Err(fault) if faults.iter().any(|(_, told)| *told == fault) => {}
                Err(fault) => faults.push((row.line, fault)),
            }
        }
        Refusal::each_row(faults, |(line, _)| *line, |(_, fault)| Err(fault))?;
        organisers(matches)
    }

    /// Each row's match as it would then stand, in the rows' order. Rows that repeat others are left out.
    pub(super) fn matches_of<'r>(&self, rows: &'r [MatchRow]) -> Result<Vec<RowMatch<'r>>, Refusal> {
        self.need_dealt()?;
        if rows.len() > MATCHES {
            return Err(CupError::TooManyMatches { limit: MATCHES }.into());
        }
        let written = rows.iter().flat_map(|row| &row.teams);
        let teams = self.teams_called(
            written.filter_map(|team| if let TeamRow::Named(text) = team { Some(&**text) } else { None }),
        );
        let mut found: BTreeMap<usize, Result<Match, Refusal>> = BTreeMap::new();
        let mut pairs: BTreeMap<[Winner; 2], Vec<(usize, Asked)>> = BTreeMap::new();
        for (at, row) in rows.iter().enumerate() {
            match asked(row, |text| teams.get(text).cloned().unwrap_or(Err(Refusal::ImpossibleFact))) {
                Ok(asked) if let Some(mut pair) = asked.game.pair().map(|pair| pair.map(Winner::clone)) => {
                    pair.sort();
                    let meetings = pairs.entry(pair).or_default();
                    if meetings.len() >= MEETINGS {
                        found.insert(
                            at,
                            Err(CupError::MatchTwice { teams: self.names_in(&asked.game) }.into()),
                        );
                    } else if !meetings.iter().any(|(_, other)| asked.repeats(other)) {
                        meetings.push((at, asked));
                    }
                }
                Ok(asked) => found.extend(
                    asked.round.filter(|round| *round != CupRound::Group).map(|_| (at, Ok(asked.game))),
                ),
                Err(fault) => drop(found.insert(at, Err(fault))),
            }
        }
        let later = self
            .listed_fixtures()
            .filter(|game| game.pair().is_some() && self.happened.cup.fixture(game).is_none());
        let later: Vec<Match> = later.collect();
        for meetings in pairs.values_mut() {
            meetings.sort_by_key(|(_, asked)| asked.game.kick_off.map(|start| start.roughly()));
            found.extend(self.meetings_of(meetings, &later));
        }
        let mut taken: Vec<Match> = self.happened.cup.played().map(|(game, _)| game.clone()).collect();
        let checked = found
            .into_iter()
            .map(|(at, game)| (&rows[at], game.and_then(|game| self.checked(game, &mut taken))));
        Ok(checked.collect())
    }

    /// `taken` holds the matches that this one must not contradict, and gets it too.
    fn checked(&self, game: Match, taken: &mut Vec<Match>) -> Result<Match, Refusal> {
        let Some([one, other]) = game.pair() else { return Ok(game) };
        if one == other {
            return Err(CupError::PlaysItself { team: self.happened.label(one) }.into());
        }
        if matches!(game.result(), Some((_, Some([one, other]))) if one == other) {
            return Err(CupError::ShootOutLevel.into());
        }
        if let Some(other) = taken.iter().find(|other| other.clashes_with(&game)) {
            return Err(
                CupError::RoundHasMatch { teams: self.names_in(&game), other: self.names_in(other) }.into()
            );
        }
        taken.extend(game.round.is_knock_out().then(|| game.clone()));
        Ok(game)
    }

    pub fn names_in(&self, game: &Match) -> Vec<String> {
        game.teams.iter().flatten().map(|team| self.happened.label(team)).collect()
    }
}

pub(super) type RowMatch<'r> = (&'r MatchRow, Result<Match, Refusal>);
