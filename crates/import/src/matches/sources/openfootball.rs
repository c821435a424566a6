//! One match of openfootball's JSON, in the form of any year.

use super::fields::Fields;
use crate::error::RowFault;
use crate::format::Node;
use crate::matches::draft::{Draft, MatchStatus};
use crate::matches::goals::{self, ListedGoal};
use crate::matches::score::{self, Pair, is_level, played};
use crate::matches::when::When;
use zozketa_core::pool::cup::Played;

/// A flat object with other keys for its score is a table's row.
pub fn is_match(item: &Node) -> bool {
    let is_own = |key: &str| {
        "num stage round group leg date time timezone status ground team1 team2"
            .split(' ')
            .any(|it| it == key)
    };
    item.get("score").is_some_and(|score| score.text().is_none() && score.get("home").is_none())
        || item.get("team1").is_some_and(|team| team.members().is_some() || item.get("score1").is_some())
        || item.get("team1").is_some()
            && item.members().is_some_and(|all| all.iter().all(|(key, _)| is_own(key)))
}

pub fn read(game: Fields, above: Draft) -> Result<Draft, RowFault> {
    if game.teams() == [None, None] {
        return Err(game.misshapen());
    }
    let (round, played) = (game.text("round")?, result(game)?);
    let or = |own: &str, above: String| if own.is_empty() { above } else { own.to_owned() };
    let is_nested = round.is_empty() || round == above.round;
    Ok(Draft {
        number: game.text("num")?.parse().ok(),
        stage: or(game.text("stage")?, if is_nested { above.stage } else { above.round.clone() }),
        round: or(round, above.round),
        group: game.owned("group")?,
        leg: score::count(game.text("leg")?),
        when: When { day: game.owned("date")?, time: game.owned("time")?, zone: game.owned("timezone")? },
        teams: game.teams().map(|team| team.unwrap_or_default().to_owned()),
        status: Some(MatchStatus::read(game.text("status")?, played.as_ref())?),
        played,
        ..above
    })
}

/// The scores at full time, after extra time and of the shoot-out, which have had several forms.
fn scores(game: Fields) -> Result<[Result<Option<Pair>, RowFault>; 3], RowFault> {
    let is_known = |key: &str| ["ft", "et", "ht", "p"].contains(&key);
    Ok(match game.find("score")? {
        // A score under keys that are not known must not pass for a match still to come.
        Some(Node::Object(keys)) if !keys.is_empty() && !keys.iter().any(|(key, _)| is_known(key)) => {
            return Err(game.misshapen());
        }
        Some(Node::Object(_)) => ["score.ft", "score.et", "score.p"].map(|path| game.listed_pair(path)),
        Some(_) => [game.listed_pair("score"), Ok(None), Ok(None)],
        None => ["", "et", "p"].map(|end| game.pair([&format!("score1{end}"), &format!("score2{end}")])),
    })
}

fn result(game: Fields) -> Result<Option<Played>, RowFault> {
    let [full, extra, kicks] = scores(game)?;
    let (full, extra, kicks) = (full?, extra?, kicks?);
    let mut listed = Vec::new();
    for (side, goals) in ["goals1", "goals2"].into_iter().enumerate() {
        for goal in game.each(goals)? {
            let minute = goals::minute(goal.text("minute")?, goal.text("offset")?);
            listed.push(ListedGoal::new(
                side,
                goal.text("name")?,
                minute,
                goal.flag("owngoal")?,
                goal.flag("penalty")?,
            ));
        }
    }
    // Where `et` could be read either way, the goals may show that it stands alone.
    let in_play = |side: usize| listed.iter().filter(|one| one.side == side && !one.may_be_kick()).count();
    let sum = full.zip(extra).map(|(full, extra)| score::sum(full, extra));
    let sum = sum.filter(|sum| [0, 1].map(in_play) == sum.map(usize::from));
    let Some(score) = sum.or(score::after_extra_time(full, extra)) else { return Ok(None) };
    let mut played = played(score, kicks.filter(|kicks| !is_level(*kicks)));
    // Without `et`, some files have extra time under `ft`.
    (played.after_90, played.extra_time) = (extra.and(full), extra.is_some());
    goals::attach(&mut played, &listed);
    Ok(Some(played))
}
