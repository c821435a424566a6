//! The group tables.

use crate::pool::cup::{CupRound, GroupTable, KickOff, Match, TeamRecord};
use crate::report::View;
use crate::words::say;

pub struct GroupReport {
    pub name: String,
    pub rows: Vec<GroupRow>,
}

pub struct GroupRow {
    pub team: String,
    pub holders: String,
    pub record: TeamRecord,
    pub out: bool,
    /// Whether a later round's fixtures name it.
    pub through: bool,
}

impl GroupRow {
    /// Played, won, drawn, lost, goals, and points.
    pub fn figures(&self) -> [String; 6] {
        let record @ TeamRecord { played, won, drawn, lost, scored, conceded } = self.record;
        let [played, won, drawn, lost, points] =
            [played, won, drawn, lost, record.points()].map(|n| n.to_string());
        [played, won, drawn, lost, format!("{scored}-{conceded}"), points]
    }
}

/// A cup's groups, or a league's one table.
#[derive(Clone, Copy)]
pub struct GroupTables<'v, 'a> {
    view: &'v View<'a>,
}

impl<'v, 'a> GroupTables<'v, 'a> {
    pub fn of(view: &'v View<'a>) -> Self {
        Self { view }
    }

    pub fn tables(self) -> Vec<GroupReport> {
        let (cup, language) = (&self.view.pool.happened.cup, self.view.language);
        let is_out = cup.eliminated();
        let start = |game: &Match| game.kick_off.map(KickOff::roughly);
        let opening = cup.games().filter(|game| game.round == CupRound::Group).filter_map(start).min();
        let is_qualifier = |game: &Match| start(game).is_some() && start(game) < opening;
        let later = cup.to_come().into_iter().chain(cup.played().map(|(game, _)| game));
        // A league's play-off may as well be about going down.
        let is_league = cup.is_league();
        let later: Vec<_> =
            later.filter(|game| !is_league && game.round != CupRound::Group && !is_qualifier(game)).collect();
        let tables = cup.group_tables();
        let is_one_table = tables.len() == 1;
        let report = |GroupTable { round, name, rows }| {
            let rows = rows.into_iter().map(|(team, record)| {
                let through = later.iter().any(|game| game.round > round && game.has(team));
                let holders = self.view.few(&self.view.pool.state().team_holders(team, None));
                GroupRow {
                    team: self.view.team(team),
                    holders,
                    record,
                    out: !through && is_out(team),
                    through,
                }
            });
            let name = match (name, round) {
                (Some(group), CupRound::Group) => say!(language, "cup-group", group = group),
                (Some(group), _) => {
                    format!("{} · {}", language.round(round), say!(language, "cup-group", group = group))
                }
                (None, CupRound::Group) if is_one_table => say!(language, "cup-league-table"),
                (None, _) => language.round(round),
            };
            GroupReport { name, rows: rows.collect() }
        };
        tables.into_iter().map(report).collect()
    }

    pub fn heading(self) -> String {
        match self.view.pool.happened.cup.is_league() {
            true => say!(self.view.language, "cup-league-table"),
            false => say!(self.view.language, "cup-groups"),
        }
    }

    /// How the tables are sorted, and what that does not decide.
    pub fn order(self) -> String {
        match self.view.pool.happened.cup.is_league() {
            true => say!(self.view.language, "league-table-order"),
            false => say!(self.view.language, "cup-table-order"),
        }
    }

    /// Short and long, for the figures of a row.
    pub fn columns(self) -> Vec<(String, String)> {
        let (short, long) =
            (say!(self.view.language, "cup-columns-short"), say!(self.view.language, "cup-columns"));
        short.split(", ").map(str::to_owned).zip(long.split(", ").map(str::to_owned)).collect()
    }
}
