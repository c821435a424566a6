//! One match of football-data.org's version 4.

use super::fields::Fields;
use crate::error::RowFault;
use crate::format::Node;
use crate::matches::draft::{Draft, MatchStatus, season};
use crate::matches::goals::{self, ListedGoal};
use crate::matches::score::{Pair, count, is_level, less, played, sum};
use crate::matches::when::When;
use zozketa_core::pool::cup::Played;

pub fn is_match(item: &Node) -> bool {
    item.get("homeTeam").is_some_and(|home| home.text().is_none_or(str::is_empty))
        && (item.get("utcDate").is_some() || item.get("score").is_some_and(|it| it.get("fullTime").is_some()))
}

pub fn read(game: Fields, above: Draft) -> Result<Draft, RowFault> {
    let (id, stage) = (game.text("id")?, game.owned("stage")?);
    let is_of_table = ["GROUP", "LEAGUE", "REGULAR", "APERTURA", "CLAUSURA", "CHAMPIONSHIP", "RELEGATION_R"]
        .iter()
        .any(|start| stage.starts_with(start) || stage.is_empty());
    let matchday = count(game.text("matchday")?).filter(|_| is_of_table);
    let mut draft = Draft {
        source_id: (!id.is_empty()).then(|| format!("football-data/{id}")),
        season: season(game.text("season.startDate")?).or(above.season),
        stage,
        round: matchday.map(|day| format!("Matchday {day}")).unwrap_or_default(),
        group: game.owned("group")?,
        when: When { day: game.owned("utcDate")?, time: String::new(), zone: "UTC".to_owned() },
        teams: [game.owned("homeTeam.name")?, game.owned("awayTeam.name")?],
        status: Some(match game.text("status")? {
            "SCHEDULED" => MatchStatus::Provisional,
            other => MatchStatus::named(other).unwrap_or(MatchStatus::Pending),
        }),
        ..Draft::default()
    };
    if let Some(full) = sides(game, "fullTime")?.filter(|_| draft.may_be_over()) {
        draft.played = result(game, full, &draft)?;
        // Otherwise it names whoever won the match, who may have lost over two legs.
        if draft.played.as_ref().is_none_or(|played| is_level(played.score) && played.penalties.is_none()) {
            let winner = game.text("score.winner")?;
            draft.winner = ["HOME_TEAM", "AWAY_TEAM"].iter().position(|side| *side == winner);
        }
        let listed = listed(game)?;
        draft.played.iter_mut().for_each(|played| goals::attach(played, &listed));
    }
    Ok(draft)
}

/// Some of the documentation keeps version 2's keys.
fn sides(game: Fields, figure: &str) -> Result<Option<Pair>, RowFault> {
    let pair =
        |end: &str| game.pair([&format!("score.{figure}.home{end}"), &format!("score.{figure}.away{end}")]);
    Ok(pair("")?.or(pair("Team")?))
}

/// Nothing if the kicks cannot be taken off `full`.
fn result(game: Fields, full: Pair, draft: &Draft) -> Result<Option<Played>, RowFault> {
    let (duration, regular, extra) =
        (game.text("score.duration")?, sides(game, "regularTime")?, sides(game, "extraTime")?);
    let in_play = regular.map(|regular| sum(regular, extra.unwrap_or_default()));
    let (score, kicks) = match (in_play, sides(game, "penalties")?.filter(|it| !is_level(*it))) {
        (_, None) if duration != "PENALTY_SHOOTOUT" => (full, None),
        (Some(score), kicks) => (score, kicks.or(less(full, score).filter(|kicks| !is_level(*kicks)))),
        (None, None) if is_level(full) => (full, None),
        (None, None) => return Ok(None),
        // A level score holds no kicks, unless they undid the lead of a second leg.
        (None, Some(kicks)) => match less(full, kicks) {
            Some(score) if is_level(score) || !is_level(full) => (score, Some(kicks)),
            _ if is_level(full) || full.iter().max() < kicks.iter().max() => (full, Some(kicks)),
            _ => return Err(RowFault::RowScoresDisagree { text: draft.label() }),
        },
    };
    // A match that ended in 90 minutes may have zeros there.
    let after_90 = regular.filter(|regular| duration != "REGULAR" && less(score, *regular).is_some());
    let extra_time = duration == "EXTRA_TIME" || extra.is_some() && kicks.is_some();
    Ok(Some(Played { after_90, extra_time, ..played(score, kicks) }))
}

fn listed(game: Fields) -> Result<Vec<ListedGoal>, RowFault> {
    let mut listed = Vec::new();
    for goal in game.each("goals")? {
        let key = if goal.text("team.id")?.is_empty() { "name" } else { "id" };
        let (team, kind) = (goal.text(&format!("team.{key}")), goal.text("type")?);
        let side =
            ["homeTeam", "awayTeam"].iter().position(|side| game.text(&format!("{side}.{key}")) == team);
        let (scorer, minute) =
            (goal.text("scorer.name")?, goals::minute(goal.text("minute")?, goal.text("injuryTime")?));
        listed
            .extend(side.map(|side| ListedGoal::new(side, scorer, minute, kind == "OWN", kind == "PENALTY")));
    }
    Ok(listed)
}
