//! A league: one table in which everyone meets everyone, and whose leader is the champion.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::tables::records;
use super::{Cup, CupRound, Match, TeamRecord};
use crate::pool::{EntryNumber, Winner};

/// In UEFA's club cups, so many teams share one table, and each meets six or eight of the others once.
const LEAGUE_PHASE_TEAMS: usize = 36;

/// One whose last match is over.
pub(super) struct League<'a> {
    /// Teams in one place are level on points, and leagues' tie-breaks do not agree on their order.
    pub places: Vec<Vec<&'a Winner>>,
    pub since: EntryNumber,
    /// Whether all pairs met equally often, and no play-off is open. Otherwise the table may not be the last word.
    pub is_plain: bool,
}

impl Cup {
    /// Whether its matches, played or not, are a league's: matchdays with no groups, and at most a play-off.
    pub fn is_league(&self) -> bool {
        let games = self.games().chain(&self.slots);
        let mut table = games.clone().filter(|game| game.round == CupRound::Group).peekable();
        let has_knock_out =
            games.clone().any(|game| !matches!(game.round, CupRound::Group | CupRound::PlayOff));
        table.peek().is_some()
            && table.all(|game| game.group.is_none() && game.round_name.is_some())
            && (!has_knock_out && !self.has_league_phase() || self.league().is_some())
    }

    /// Whether its table only seeds knock-out rounds, which sources list once they are drawn.
    pub(super) fn has_league_phase(&self) -> bool {
        let pairs = self.games().filter(|game| game.round == CupRound::Group).filter_map(Match::pair);
        [6, 8].contains(&(2 * pairs.clone().count() / LEAGUE_PHASE_TEAMS))
            && pairs.flatten().collect::<HashSet<_>>().len() == LEAGUE_PHASE_TEAMS
    }

    /// None for a cup, and for a league whose leader goes on to a knock-out round.
    pub(super) fn league(&self) -> Option<League<'_>> {
        let (table, later): (Vec<&Match>, Vec<&Match>) =
            self.games().chain(&self.slots).partition(|game| game.round == CupRound::Group);
        if table.iter().any(|game| !game.is_over() || game.group.is_some() || game.round_name.is_none()) {
            return None;
        }
        let mut meetings: HashMap<[&Winner; 2], usize> = HashMap::new();
        for mut pair in table.iter().filter_map(|game| game.pair()) {
            pair.sort();
            *meetings.entry(pair).or_default() += 1;
        }
        let (places, times) = (places(&table), meetings.values().copied().collect::<HashSet<usize>>());
        let teams = places.iter().flatten().count();
        // Scores that came with no fixtures look like a whole league at half time too.
        let is_whole = meetings.len() == teams * teams.saturating_sub(1) / 2
            && (self.was_scheduled || !times.contains(&1));
        let goes_on = places.first()?.iter().any(|leader| later.iter().any(|game| game.has(leader)));
        if !is_whole || goes_on || self.to_come().iter().any(|game| game.pair().is_none()) {
            return None;
        }
        let entered = self.fixtures.iter().filter(|it| it.game.round == CupRound::Group);
        let is_plain = times.len() == 1
            && table.iter().all(|game| game.played.is_some())
            && (later.is_empty() || self.the_final().is_some());
        Some(League { places, since: entered.filter_map(|it| Some(it.entered?.since)).max()?, is_plain })
    }
}

fn places<'a>(games: &[&'a Match]) -> Vec<Vec<&'a Winner>> {
    let mut rows: Vec<(&Winner, TeamRecord)> = records(games.iter().copied()).into_iter().collect();
    rows.sort_by_key(|(_, record)| Reverse(record.merit()));
    let mut places = Vec::new();
    for level in rows.chunk_by(|(_, one), (_, next)| one.points() == next.points()) {
        let teams: Vec<&Winner> = level.iter().map(|(team, _)| *team).collect();
        let is_between = |game: &&Match| game.teams.iter().flatten().all(|team| teams.contains(&team));
        let direct = records(games.iter().copied().filter(is_between));
        let head_to_head = |team: &Winner| direct.get(team).map(|it| (it.points(), it.difference()));
        // Leagues put goal difference, wins or the teams' own matches first.
        let is_certain = level.array_windows().all(|[(ahead, one), (behind, other)]| {
            one.difference() > other.difference()
                && one.won >= other.won
                && head_to_head(ahead) >= head_to_head(behind)
        });
        match is_certain {
            true => places.extend(teams.into_iter().map(|team| vec![team])),
            false => places.push(teams),
        }
    }
    places
}
