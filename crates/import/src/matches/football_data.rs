//! One match of football-data.org's version 4.

use super::draft::{Draft, Status};
use super::goals::{self, Listed};
use super::score::{Pair, count, is_level, played, sum};
use super::when::When;
use crate::error::RowFault;
use crate::format::Node;
use crate::text::clipped;
use zozketa_core::name::excerpt;
use zozketa_core::pool::cup::Played;

const SIDES: [&str; 2] = ["homeTeam", "awayTeam"];

pub fn is_match(item: &Node) -> bool {
    item.get("homeTeam").is_some_and(|home| {
        item.get("score").is_some_and(|score| score.get("fullTime").is_some())
            || home.members().is_some() && item.get("utcDate").is_some()
    })
}

pub fn read(item: &Node, above: Draft) -> Result<Draft, RowFault> {
    let text = |key: &str| clipped(item.field(key)).to_owned();
    let name = |team: &Node| clipped(team.text().unwrap_or(team.field("name"))).to_owned();
    let teams = SIDES.map(|side| item.get(side).map(name).unwrap_or_default());
    let status = Status::named(item.field("status")).unwrap_or(Status::Pending);
    let is_over = matches!(status, Status::Unsaid | Status::Awarded);
    let played = match item.get("score").filter(|_| is_over) {
        Some(score) => result(item, score)
            .ok_or_else(|| RowFault::RowScoresDisagree { text: excerpt(&teams.join(" – ")) })?,
        None => None,
    };
    let when = When { day: text("utcDate"), time: String::new(), zone: "UTC".to_owned() };
    Ok(Draft { round: text("stage"), group: text("group"), when, teams, status, played, ..above })
}

/// Nothing if the parts of the score contradict each other, and no result if they are not filled in yet.
fn result(item: &Node, score: &Node) -> Option<Option<Played>> {
    let pair = |key: &str| {
        let part = score.get(key)?;
        // Some of the documentation keeps version 2's keys.
        let side = |keys: [&str; 2]| keys.into_iter().find_map(|key| count(part.field(key)));
        Some([side(["home", "homeTeam"])?, side(["away", "awayTeam"])?])
    };
    let Some(full) = pair("fullTime") else { return Some(None) };
    let kicks = pair("penalties").filter(|kicks| !is_level(*kicks));
    let mut played = if score.field("duration") == "PENALTY_SHOOTOUT" || kicks.is_some() {
        let extra = pair("extraTime").unwrap_or_default();
        let in_play = pair("regularTime").map(|regular| sum(regular, extra));
        after_shoot_out(full, in_play, kicks.or_else(|| counted_kicks(item)))?
    } else {
        Some(played(full, None))
    };
    if let Some(played) = &mut played {
        goals::attach(played, &listed(item));
    }
    Some(played)
}

/// `fullTime` usually counts the kicks as goals.
fn after_shoot_out(full: Pair, in_play: Option<Pair>, kicks: Option<Pair>) -> Option<Option<Played>> {
    let less = |part: Pair| Some([full[0].checked_sub(part[0])?, full[1].checked_sub(part[1])?]);
    Some(match (in_play, kicks) {
        (Some(score), Some(kicks)) => Some(played(score, Some(kicks))),
        (Some(score), None) => Some(played(score, less(score).filter(|kicks| !is_level(*kicks)))),
        // A level score holds no kicks, unless they undid the lead of a second leg.
        (None, kicks) if is_level(full) && kicks.and_then(less).is_none() => Some(played(full, kicks)),
        (None, Some(kicks)) => match less(kicks) {
            Some(score) if is_level(score) || !is_level(full) => Some(played(score, Some(kicks))),
            Some(_) => Some(played(full, Some(kicks))),
            None if full[0].max(full[1]) < kicks[0].max(kicks[1]) => Some(played(full, Some(kicks))),
            None => return None,
        },
        (None, None) => None,
    })
}

/// Which side an event's `team` is.
fn side(item: &Node, event: &Node) -> Option<usize> {
    let team = event.get("team")?;
    let same = |other: &Node, key: &str| !team.field(key).is_empty() && team.field(key) == other.field(key);
    SIDES.iter().position(|side| item.get(side).is_some_and(|other| same(other, "id") || same(other, "name")))
}

fn counted_kicks(item: &Node) -> Option<Pair> {
    let mut kicks: Pair = [0, 0];
    let counts = |kick: &&Node| kick.field("scored") == "true" && kick.field("type") != "MATCH";
    for kick in item.items("penalties").iter().filter(counts) {
        let tally = kicks.get_mut(side(item, kick)?)?;
        *tally = tally.checked_add(1)?;
    }
    Some(kicks).filter(|kicks| !is_level(*kicks))
}

fn listed(item: &Node) -> Vec<Listed> {
    let read = |goal: &Node| {
        let minute = goals::minute(goal.field("minute"), goal.field("injuryTime"));
        let scorer = goal.get("scorer").map_or("", |scorer| scorer.field("name"));
        let kind = goal.field("type");
        Some(Listed::new(side(item, goal)?, scorer, minute, kind == "OWN", kind == "PENALTY"))
    };
    item.items("goals").iter().filter_map(read).collect()
}
