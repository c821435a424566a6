//! One match of openfootball's JSON, in the form of any year.

use serde::Deserialize;

use super::typed::{misshapen, typed};
use crate::error::RowFault;
use crate::format::Node;
use crate::matches::draft::{Draft, MatchStatus};
use crate::matches::goals::{self, Listed};
use crate::matches::score::{self, Pair, is_level, played};
use crate::matches::when::When;
use zozketa_core::pool::cup::Played;

/// Its teams and its score have had several forms, so they are read apart.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Match<'n> {
    num: &'n str,
    stage: &'n str,
    round: &'n str,
    group: &'n str,
    leg: &'n str,
    date: &'n str,
    time: &'n str,
    timezone: &'n str,
    status: &'n str,
    score1: Option<u8>,
    score2: Option<u8>,
    score1et: Option<u8>,
    score2et: Option<u8>,
    score1p: Option<u8>,
    score2p: Option<u8>,
    #[serde(borrow)]
    goals1: Vec<Goal<'n>>,
    goals2: Vec<Goal<'n>>,
}

#[derive(Default, Deserialize)]
struct Score {
    ft: Option<Pair>,
    et: Option<Pair>,
    p: Option<Pair>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Goal<'n> {
    name: &'n str,
    minute: &'n str,
    offset: &'n str,
    owngoal: bool,
    penalty: bool,
}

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

pub fn read<'n>(item: &'n Node<'n>, above: Draft) -> Result<Draft, RowFault> {
    let game: Match = typed(item).map_err(|_| misshapen(item))?;
    let team = |keys: [&str; 2]| {
        let team = keys.into_iter().find_map(|key| item.get(key))?;
        Some(crate::text::clipped(team.text().unwrap_or(team.field("name"))).to_owned())
    };
    let teams = [["team1", "home"], ["team2", "away"]].map(team);
    let score = game.score(item.get("score")).filter(|_| teams != [None, None]);
    let played = game.played(score.ok_or_else(|| misshapen(item))?);
    let or = |own: &str, above: String| if own.is_empty() { above } else { own.to_owned() };
    let is_nested = game.round.is_empty() || game.round == above.round;
    Ok(Draft {
        number: game.num.parse().ok(),
        stage: or(game.stage, if is_nested { above.stage } else { above.round.clone() }),
        round: or(game.round, above.round),
        group: game.group.to_owned(),
        leg: score::count(game.leg),
        when: When { day: game.date.to_owned(), time: game.time.to_owned(), zone: game.timezone.to_owned() },
        teams: teams.map(Option::unwrap_or_default),
        status: Some(MatchStatus::read(game.status, played.as_ref())?),
        played,
        ..above
    })
}

impl Match<'_> {
    /// A score under keys that are not known must not pass for a match still to come.
    fn score(&self, score: Option<&Node>) -> Option<Score> {
        let pair = |one: Option<u8>, other: Option<u8>| Some([one?, other?]);
        match score.filter(|score| score.text() != Some("")) {
            Some(score @ Node::Object(keys)) => {
                let is_known = ["ft", "et", "ht", "p"].iter().any(|key| score.get(key).is_some());
                typed(score).ok().filter(|_| is_known || keys.is_empty())
            }
            Some(score) => Some(Score { ft: typed(score).ok()?, ..Score::default() }),
            None => Some(Score {
                ft: pair(self.score1, self.score2),
                et: pair(self.score1et, self.score2et),
                p: pair(self.score1p, self.score2p),
            }),
        }
    }

    fn played(&self, Score { ft, et, p }: Score) -> Option<Played> {
        let mut listed = Vec::new();
        for (side, goals) in [&self.goals1, &self.goals2].into_iter().enumerate() {
            listed.extend(goals.iter().map(|goal| {
                Listed::new(
                    side,
                    goal.name,
                    goals::minute(goal.minute, goal.offset),
                    goal.owngoal,
                    goal.penalty,
                )
            }));
        }
        // Where `et` could be read either way, the goals may show that it stands alone.
        let in_play =
            |side: usize| listed.iter().filter(|one| one.side == side && !one.may_be_kick()).count();
        let sum = ft.zip(et).map(|(full, extra)| score::sum(full, extra));
        let sum = sum.filter(|sum| [0, 1].map(in_play) == sum.map(usize::from));
        let mut played =
            played(sum.or(score::after_extra_time(ft, et))?, p.filter(|kicks| !is_level(*kicks)));
        // Without `et`, some files have extra time under `ft`.
        (played.after_90, played.extra_time) = (et.and(ft), et.is_some());
        goals::attach(&mut played, &listed);
        Some(played)
    }
}
