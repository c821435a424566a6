//! One match of openfootball's JSON, in the form of any year.

use super::draft::{Draft, Status};
use super::goals::{self, Listed};
use super::score::{self, Pair, count, is_level, played};
use super::when::When;
use crate::error::RowFault;
use crate::format::Node;
use crate::text::clipped;
use zozketa_core::name::excerpt;
use zozketa_core::pool::cup::Played;

/// Files made by hand often have the same form with other names for the teams.
const TEAMS: [[&str; 3]; 2] = [["team1", "home", "home_team"], ["team2", "away", "away_team"]];

pub fn team<'n>(item: &'n Node, side: usize) -> Option<&'n Node<'n>> {
    TEAMS[side].into_iter().find_map(|key| item.get(key))
}

/// A flat object with other keys for its score is a table's row.
pub fn is_match(item: &Node) -> bool {
    let is_nested = |score: &Node| matches!(score, Node::List(_)) || score.get("ft").is_some();
    if team(item, 0).is_some() && item.get("score").is_some_and(is_nested) {
        return true;
    }
    let is_foreign = |key: &str| key.len() > 5 && (key.contains("team1") || key.contains("Score"));
    let has_count = item.get("goals1").is_some_and(|goals| goals.text().is_some_and(|text| !text.is_empty()));
    item.get("team1").is_some()
        && !has_count
        && item.get("result").is_none()
        && item.members().is_some_and(|members| !members.iter().any(|(key, _)| is_foreign(key)))
}

pub fn read(item: &Node, above: Draft) -> Result<Draft, RowFault> {
    let text = |key: &str| clipped(item.field(key)).to_owned();
    let name = |side: usize| match team(item, side)? {
        Node::Text(name) => Some(clipped(name).to_owned()),
        team => {
            let name = ["name", "title", "code", "key"]
                .into_iter()
                .map(|key| team.field(key))
                .find(|name| !name.is_empty());
            Some(clipped(name.unwrap_or_default()).to_owned())
        }
    };
    let teams = match [0, 1].map(name) {
        [None, None] => {
            return Err(RowFault::RowWithoutTeam {
                text: excerpt(item.text().unwrap_or(item.field("date"))),
            });
        }
        teams => teams.map(Option::unwrap_or_default),
    };
    let (stage, round) = match (text("stage"), text("round")) {
        (stage, round) if round.is_empty() => {
            (if stage.is_empty() { above.stage } else { stage }, above.round)
        }
        (stage, round) => (if stage.is_empty() { above.round } else { stage }, round),
    };
    let played = result(item, &teams)?;
    Ok(Draft {
        stage,
        round,
        group: text("group"),
        leg: count(item.field("leg")).filter(|leg| matches!(leg, 1 | 2)),
        when: When { day: text("date"), time: text("time"), zone: text("timezone") },
        status: Status::read(item.field("status"), played.as_ref())?,
        played,
        teams,
        ..above
    })
}

fn result(item: &Node, teams: &[String; 2]) -> Result<Option<Played>, RowFault> {
    let bad =
        |text: String| RowFault::RowBadScore { text: excerpt(&format!("{} {text} {}", teams[0], teams[1])) };
    let of_texts = |texts: &[&str]| match texts {
        _ if texts.iter().all(|text| text.is_empty()) => Ok(None),
        [one, other] if let (Some(one), Some(other)) = (count(one), count(other)) => Ok(Some([one, other])),
        [both] if let Some((pair, "")) = score::pair(both) => Ok(Some(pair)),
        _ => Err(bad(texts.join(", "))),
    };
    let of_node = |node: Option<&Node>| match node {
        None => Ok(None),
        Some(Node::Text(text)) => of_texts(&[text]),
        Some(Node::List(items)) => {
            of_texts(&items.iter().map(|item| item.text().unwrap_or("?")).collect::<Vec<_>>())
        }
        Some(Node::Object(_)) => Err(bad("?".to_owned())),
    };
    let listed = listed(item);
    let [full, extra, kicks] = match item.get("score") {
        Some(Node::Text(text)) if !text.is_empty() => {
            let mut played = score::read(text)?;
            goals::attach(&mut played, &listed);
            return Ok(Some(played));
        }
        Some(score @ Node::Object(members)) => {
            // A score under keys that are not known must not pass for a match still to come.
            if let Some((key, _)) =
                members.first().filter(|_| ["ft", "et", "ht", "p"].iter().all(|key| score.get(key).is_none()))
            {
                return Err(bad(key.to_string()));
            }
            [score.get("ft"), score.get("et"), score.get("p").or(score.get("pen"))].map(of_node)
        }
        score @ Some(Node::List(_)) => [score, None, None].map(of_node),
        _ => ["", "et", "p"]
            .map(|part| of_texts(&[1, 2].map(|side| item.field(&format!("score{side}{part}"))))),
    };
    let Some(score) = after_extra_time(full?, extra?, &listed) else { return Ok(None) };
    let mut played = played(score, kicks?.filter(|kicks| !is_level(*kicks)));
    goals::attach(&mut played, &listed);
    Ok(Some(played))
}

/// Where `et` could be read either way, the goals may show that it stands alone.
fn after_extra_time(full: Option<Pair>, extra: Option<Pair>, listed: &[Listed]) -> Option<Pair> {
    let in_play = |side: usize| listed.iter().filter(|one| one.side == side && !one.may_be_kick()).count();
    let sum = full.zip(extra).map(|(full, extra)| score::sum(full, extra));
    sum.filter(|sum| [0, 1].map(in_play) == sum.map(usize::from)).or(score::after_extra_time(full, extra))
}

fn listed(item: &Node) -> Vec<Listed> {
    let mut listed = Vec::new();
    for (side, key) in ["goals1", "goals2"].into_iter().enumerate() {
        for goal in item.items(key) {
            let is = |key: &str| matches!(goal.field(key), "true" | "1");
            let minute = goals::minute(goal.field("minute"), goal.field("offset"));
            let scorer = goal.text().unwrap_or(goal.field("name"));
            listed.push(Listed::new(
                side,
                scorer,
                minute,
                is("owngoal") || is("own_goal") || is("og"),
                is("penalty"),
            ));
        }
    }
    listed
}
