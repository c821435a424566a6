//! One match of OpenLigaDB.

use serde::Deserialize;

use super::typed::{misshapen, typed};
use crate::error::RowFault;
use crate::format::Node;
use crate::matches::draft::{Draft, MatchStatus, season};
use crate::matches::goals::{self, Listed};
use crate::matches::score::{Pair, is_level, leader, less, played};
use crate::matches::when::When;
use zozketa_core::pool::cup::Played;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Match<'n> {
    match_id: &'n str,
    league_season: &'n str,
    match_date_time_utc: &'n str,
    match_is_finished: bool,
    #[serde(borrow)]
    group: Named<'n>,
    team1: Named<'n>,
    team2: Named<'n>,
    match_results: Vec<Outcome<'n>>,
    goals: Vec<Goal<'n>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Named<'n> {
    #[serde(rename = "teamName", alias = "groupName")]
    name: &'n str,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Outcome<'n> {
    result_type_kind: &'n str,
    result_name: &'n str,
    points_team1: Option<u8>,
    points_team2: Option<u8>,
}

/// It has the score that it made.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Goal<'n> {
    score_team1: u8,
    score_team2: u8,
    match_minute: &'n str,
    goal_getter_name: &'n str,
    is_penalty: bool,
    is_own_goal: bool,
    comment: &'n str,
}

pub fn is_match(item: &Node) -> bool {
    item.get("matchIsFinished").or(item.get("MatchIsFinished")).is_some()
}

pub fn has_kinds(item: &Node) -> bool {
    item.items("matchResults").iter().any(|result| result.field("resultTypeKind") == "After90Minutes")
}

pub fn read<'n>(item: &'n Node<'n>, _: Draft) -> Result<Draft, RowFault> {
    let mut game: Match = typed(item).map_err(|_| misshapen(item))?;
    game.goals.sort_by_key(|goal| goal.score_team1.saturating_add(goal.score_team2));
    let (played, winner) = game.ending();
    Ok(Draft {
        source_id: (!game.match_id.is_empty()).then(|| format!("openligadb/{}", game.match_id)),
        season: season(game.league_season),
        round: game.group.name.to_owned(),
        when: When { day: game.match_date_time_utc.to_owned(), time: String::new(), zone: "UTC".to_owned() },
        teams: [game.team1.name, game.team2.name].map(str::to_owned),
        status: (!game.match_is_finished).then_some(MatchStatus::InPlay),
        played,
        winner,
        ..Draft::default()
    })
}

impl Match<'_> {
    /// By its kind or else by its name, since each league numbers its types as it likes.
    fn result(&self, kind: &str, name: &str) -> Option<Pair> {
        let found = self.match_results.iter().find(|result| match result.result_type_kind {
            "" | "Unknown" => result.result_name.to_lowercase().contains(name),
            own => own.contains(kind),
        })?;
        Some([found.points_team1?, found.points_team2?])
    }

    fn ending(&self) -> (Option<Played>, Option<usize>) {
        let (regular, extra) = (self.result("90", "90"), self.result("Extra", "verl"));
        let last_goal = self.goals.last().map(|goal| ([goal.score_team1, goal.score_team2], goal.comment));
        // A shoot-out may be only among the goals.
        let listed_kicks =
            last_goal.filter(|(_, comment)| comment.contains("schießen")).map(|(total, _)| total);
        let shoot_out = self.result("Penalt", "elfmeter").or(listed_kicks).filter(|it| !is_level(*it));
        // The "Endergebnis" may count the kicks.
        let end = self.result("Final", "end").filter(|end| Some(*end) != shoot_out);
        let Some(score) = extra.or(end).or(regular) else { return (None, shoot_out.and_then(leader)) };
        let shoot_out = shoot_out.filter(|shoot_out| *shoot_out != score);
        // Some count the match's goals with the kicks and some do not. Only the list of goals shows which.
        let total = shoot_out.filter(|total| last_goal.is_some_and(|(last, _)| last == *total));
        let mut played =
            played(score, total.and_then(|total| less(total, score)).filter(|it| !is_level(*it)));
        played.after_90 = regular.filter(|regular| extra.is_some() && less(score, *regular).is_some());
        played.extra_time = extra.is_some();
        let (mut listed, mut before) = (Vec::new(), [0, 0]);
        for goal in
            self.goals.iter().filter(|goal| less(score, [goal.score_team1, goal.score_team2]).is_some())
        {
            let (after, minute) =
                ([goal.score_team1, goal.score_team2], goals::minute(goal.match_minute, ""));
            let side = less(after, std::mem::replace(&mut before, after)).and_then(leader);
            let read =
                |side| Listed::new(side, goal.goal_getter_name, minute, goal.is_own_goal, goal.is_penalty);
            listed.extend(side.map(read));
        }
        goals::attach(&mut played, &listed);
        (Some(played), shoot_out.filter(|_| is_level(score)).and_then(leader))
    }
}
