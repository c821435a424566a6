//! One match of football-data.org's version 4.

use serde::Deserialize;

use super::typed::{misshapen, typed};
use crate::error::RowFault;
use crate::format::Node;
use crate::matches::draft::{Draft, MatchStatus, season};
use crate::matches::goals::{self, Listed};
use crate::matches::score::{Pair, is_level, less, played, sum};
use crate::matches::when::When;
use zozketa_core::pool::cup::Played;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Match<'n> {
    id: Option<&'n str>,
    #[serde(borrow)]
    season: Season<'n>,
    utc_date: &'n str,
    status: &'n str,
    stage: &'n str,
    group: &'n str,
    matchday: Option<u8>,
    home_team: Party<'n>,
    away_team: Party<'n>,
    score: Score<'n>,
    goals: Vec<Goal<'n>>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Season<'n> {
    start_date: &'n str,
}

/// A team or a scorer.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Party<'n> {
    id: Option<&'n str>,
    name: &'n str,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Score<'n> {
    winner: &'n str,
    duration: &'n str,
    full_time: Sides,
    regular_time: Sides,
    extra_time: Sides,
    penalties: Sides,
}

/// Some of the documentation keeps version 2's keys.
#[derive(Default, Deserialize)]
struct Sides {
    #[serde(alias = "homeTeam")]
    home: Option<u8>,
    #[serde(alias = "awayTeam")]
    away: Option<u8>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Goal<'n> {
    minute: &'n str,
    injury_time: &'n str,
    r#type: &'n str,
    team: Party<'n>,
    scorer: Party<'n>,
}

pub fn is_match(item: &Node) -> bool {
    item.get("homeTeam").is_some_and(|home| home.text().is_none_or(str::is_empty))
        && (item.get("utcDate").is_some() || item.get("score").is_some_and(|it| it.get("fullTime").is_some()))
}

pub fn read<'n>(item: &'n Node<'n>, above: Draft) -> Result<Draft, RowFault> {
    let game: Match = typed(item).map_err(|_| misshapen(item))?;
    let is_of_table = ["GROUP", "LEAGUE", "REGULAR", "APERTURA", "CLAUSURA", "CHAMPIONSHIP", "RELEGATION_R"]
        .iter()
        .any(|start| game.stage.starts_with(start) || game.stage.is_empty());
    let mut draft = Draft {
        source_id: game.id.map(|id| format!("football-data/{id}")),
        season: season(game.season.start_date).or(above.season),
        stage: game.stage.to_owned(),
        round: game.matchday.filter(|_| is_of_table).map(|day| format!("Matchday {day}")).unwrap_or_default(),
        group: game.group.to_owned(),
        when: When { day: game.utc_date.to_owned(), time: String::new(), zone: "UTC".to_owned() },
        teams: [game.home_team.name, game.away_team.name].map(str::to_owned),
        status: Some(match game.status {
            "SCHEDULED" => MatchStatus::Provisional,
            other => MatchStatus::named(other).unwrap_or(MatchStatus::Pending),
        }),
        ..Draft::default()
    };
    if let Some(full) = game.score.full_time.pair().filter(|_| draft.may_be_over()) {
        let disagree = RowFault::RowScoresDisagree { text: draft.label() };
        draft.played = game.score.played(full).ok_or(disagree)?;
        // Otherwise it names whoever won the match, who may have lost over two legs.
        if draft.played.as_ref().is_none_or(|played| is_level(played.score) && played.penalties.is_none()) {
            draft.winner = ["HOME_TEAM", "AWAY_TEAM"].iter().position(|side| *side == game.score.winner);
        }
        draft.played.iter_mut().for_each(|played| goals::attach(played, &game.listed()));
    }
    Ok(draft)
}

impl Sides {
    fn pair(&self) -> Option<Pair> {
        Some([self.home?, self.away?])
    }
}

impl Score<'_> {
    /// Nothing if its parts contradict each other, and no result if the kicks cannot be taken off `full`.
    fn played(&self, full: Pair) -> Option<Option<Played>> {
        let (regular, kicks) = (self.regular_time.pair(), self.penalties.pair().filter(|it| !is_level(*it)));
        let in_play = regular.map(|regular| sum(regular, self.extra_time.pair().unwrap_or_default()));
        let (score, kicks) = match (in_play, kicks) {
            (_, None) if self.duration != "PENALTY_SHOOTOUT" => (full, None),
            (Some(score), _) => (score, kicks.or(less(full, score).filter(|kicks| !is_level(*kicks)))),
            (None, None) if is_level(full) => (full, None),
            (None, None) => return Some(None),
            // A level score holds no kicks, unless they undid the lead of a second leg.
            (None, Some(kicks)) => match less(full, kicks) {
                Some(score) if is_level(score) || !is_level(full) => (score, Some(kicks)),
                _ if is_level(full) || full.iter().max() < kicks.iter().max() => (full, Some(kicks)),
                _ => return None,
            },
        };
        // A match that ended in 90 minutes may have zeros there.
        let after_90 =
            regular.filter(|regular| self.duration != "REGULAR" && less(score, *regular).is_some());
        let extra_time =
            self.duration == "EXTRA_TIME" || self.extra_time.pair().is_some_and(|_| kicks.is_some());
        Some(Some(Played { after_90, extra_time, ..played(score, kicks) }))
    }
}

impl Match<'_> {
    fn listed(&self) -> Vec<Listed> {
        let read = |Goal { minute, injury_time, r#type, team, scorer }: &Goal| {
            let is_it =
                |side: &&Party| if team.id.is_some() { team.id == side.id } else { team.name == side.name };
            let side = [&self.home_team, &self.away_team].iter().position(is_it)?;
            let minute = goals::minute(minute, injury_time);
            Some(Listed::new(side, scorer.name, minute, *r#type == "OWN", *r#type == "PENALTY"))
        };
        self.goals.iter().filter_map(read).collect()
    }
}
