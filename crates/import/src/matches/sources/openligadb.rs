//! One match of OpenLigaDB.

use super::fields::Fields;
use crate::error::RowFault;
use crate::format::Node;
use crate::matches::draft::{Draft, MatchStatus, season};
use crate::matches::goals::{self, ListedGoal};
use crate::matches::score::{Pair, is_level, leader, less, played};
use crate::matches::when::When;
use zozketa_core::pool::cup::Played;

pub fn is_match(item: &Node) -> bool {
    item.get("matchIsFinished").or(item.get("MatchIsFinished")).is_some()
}

pub fn has_kinds(item: &Node) -> bool {
    item.items("matchResults").iter().any(|result| result.field("resultTypeKind") == "After90Minutes")
}

pub fn read(game: Fields, _: Draft) -> Result<Draft, RowFault> {
    let (id, (played, winner)) = (game.text("matchID")?, ending(game)?);
    Ok(Draft {
        source_id: (!id.is_empty()).then(|| format!("openligadb/{id}")),
        season: season(game.text("leagueSeason")?),
        round: game.owned("group.groupName")?,
        when: When { day: game.owned("matchDateTimeUTC")?, time: String::new(), zone: "UTC".to_owned() },
        teams: [game.owned("team1.teamName")?, game.owned("team2.teamName")?],
        status: (!game.flag("matchIsFinished")?).then_some(MatchStatus::InPlay),
        played,
        winner,
        ..Draft::default()
    })
}

/// By its kind or else by its name, since each league numbers its types as it likes.
fn result(game: Fields, kind: &str, name: &str) -> Result<Option<Pair>, RowFault> {
    for result in game.each("matchResults")? {
        let is_wanted = match result.text("resultTypeKind")? {
            "" | "Unknown" => result.text("resultName")?.to_lowercase().contains(name),
            own => own.contains(kind),
        };
        if is_wanted {
            return result.pair(["pointsTeam1", "pointsTeam2"]);
        }
    }
    Ok(None)
}

/// The result, and who won a shoot-out.
fn ending(game: Fields) -> Result<(Option<Played>, Option<usize>), RowFault> {
    // Each goal has the score that it made.
    let scored = |goal| Ok((Fields::pair(goal, ["scoreTeam1", "scoreTeam2"])?.unwrap_or_default(), goal));
    let mut goals = game.each("goals")?.map(scored).collect::<Result<Vec<_>, RowFault>>()?;
    goals.sort_by_key(|([one, other], _)| one.saturating_add(*other));
    let (regular, extra) = (result(game, "90", "90")?, result(game, "Extra", "verl")?);
    // A shoot-out may be only among the goals.
    let is_kick = |goal: &Fields| goal.text("comment").is_ok_and(|comment| comment.contains("schießen"));
    let listed_kicks = goals.last().filter(|(_, goal)| is_kick(goal)).map(|(total, _)| *total);
    let shoot_out = result(game, "Penalt", "elfmeter")?.or(listed_kicks).filter(|it| !is_level(*it));
    // The "Endergebnis" may count the kicks.
    let end = result(game, "Final", "end")?.filter(|end| Some(*end) != shoot_out);
    let Some(score) = extra.or(end).or(regular) else { return Ok((None, shoot_out.and_then(leader))) };
    let shoot_out = shoot_out.filter(|shoot_out| *shoot_out != score);
    // Some count the match's goals with the kicks and some do not. Only the list of goals shows which.
    let total = shoot_out.filter(|total| goals.last().is_some_and(|(last, _)| last == total));
    let mut played = played(score, total.and_then(|total| less(total, score)).filter(|it| !is_level(*it)));
    played.after_90 = regular.filter(|regular| extra.is_some() && less(score, *regular).is_some());
    played.extra_time = extra.is_some();
    let (mut listed, mut before) = (Vec::new(), [0, 0]);
    for (after, goal) in goals.into_iter().filter(|(after, _)| less(score, *after).is_some()) {
        if let Some(side) = less(after, std::mem::replace(&mut before, after)).and_then(leader) {
            let (scorer, minute) =
                (goal.text("goalGetterName")?, goals::minute(goal.text("matchMinute")?, ""));
            listed.push(ListedGoal::new(
                side,
                scorer,
                minute,
                goal.flag("isOwnGoal")?,
                goal.flag("isPenalty")?,
            ));
        }
    }
    goals::attach(&mut played, &listed);
    Ok((Some(played), shoot_out.filter(|_| is_level(score)).and_then(leader)))
}
