//! The keys that only a cup's JSON has.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::draw::EntrantId;
use crate::pool::cup::{CupRound, KickOff, Match, RaceFigure, TeamRecord};
use crate::pool::rules::EventId;
use crate::pool::{By, Winner};
use crate::report::MatchList;
use crate::report::View;
use crate::report::json::merged;

impl View<'_> {
    pub(in crate::report) fn cup_json(&self) -> Value {
        let (pool, cup) = (self.pool, &self.pool.happened.cup);
        if !pool.is_cup() {
            return json!({});
        }
        let mut records: BTreeMap<Winner, TeamRecord> =
            cup.records().into_iter().map(|(team, record)| (team.clone(), record)).collect();
        if !records.keys().any(|team| matches!(team, Winner::Team(_))) {
            for id in (0..pool.happened.lineup.entrants.len()).map(EntrantId) {
                records.entry(Winner::Entrant(id)).or_default();
            }
        }
        let is_out = cup.eliminated();
        let teams = records.iter().map(|(team, record)| {
            let out = if let Winner::Entrant(id) = team { pool.happened.lineup.is_out(*id) } else { is_out(team) };
            let group = cup.group_of(team, CupRound::Group);
            merged(json!(record), json!({ "name": team_name(self, team), "flag": self.flag_of(team), "group": group, "out": out }))
        });
        let groups = cup.group_tables().into_iter().map(|table| {
            let rows = table.rows.iter().map(|(team, record)| {
                merged(json!(record), json!({ "name": team_name(self, team), "points": record.points() }))
            });
            json!({ "round": table.round, "name": table.name, "teams": rows.collect::<Value>() })
        });
        json!({
            "teams": teams.collect::<Value>(),
            "groups": groups.collect::<Value>(),
            "matches": MatchList::of(self).games_of(None).into_iter().map(|game| self.match_json(game)).collect::<Value>(),
        })
    }

    pub(in crate::report) fn match_json(&self, game: &Match) -> Value {
        let (date, time, at) = match game.kick_off {
            Some(KickOff::At(instant)) => (None, None, Some(instant)),
            Some(KickOff::Local(day, time)) => (Some(day), Some(time), None),
            Some(KickOff::Day(day)) => (Some(day), None, None),
            None => (None, None, None),
        };
        let (played, entered) =
            (game.played.as_ref(), self.pool.happened.cup.fixture(game).and_then(|it| it.entered));
        let outcome = game.result().and_then(|ending| ending.outcome(true)).filter(|outcome| outcome.is_ne());
        let winner = game.winner.or(outcome.map(|outcome| usize::from(outcome.is_lt())));
        let common = json!({
            "round": game.round, "group": game.group, "kick_off": at, "date": date, "local_time": time,
            "teams": game.teams.each_ref().map(|team| team.as_ref().map(|team| team_name(self, team))),
            "score": played.map(|played| played.score), "penalties": played.and_then(|played| played.penalties),
            "number": game.number, "round_name": game.round_name, "season": game.season, "state": game.state,
            "after_90": game.score_after_90(),
            "winner": winner.and_then(|side| game.teams[side].as_ref()).map(|team| team_name(self, team)),
            "from_feed": entered.is_some_and(|entered| entered.by == By::Feed),
        });
        merged(common, self.deadline_json(game))
    }

    /// For an event that follows from the matches.
    pub(in crate::report) fn race_json(&self, id: EventId) -> Value {
        let Some(from) = self.pool.rules().event(id).from else { return json!({}) };
        let race = self.race(id);
        let leaders = race.into_iter().filter_map(|race| race.ranking.first()).flatten();
        let leaders = leaders.map(|(team, _)| self.winner_json(Some(id), team));
        json!({ "from": from, "leaders": leaders.collect::<Value>() })
    }

    /// The key that a ranked team has beside its name.
    pub(in crate::report) fn figure_json(&self, id: EventId, team: &Winner) -> Value {
        let Some(figure) = self.figure_of(id, team) else { return json!({}) };
        let figures = match figure {
            RaceFigure::Place => return json!({}),
            RaceFigure::Group(record) => merged(json!(record), json!({ "points": record.points() })),
            RaceFigure::Scored(goals) => json!({ "scored": goals }),
            RaceFigure::Conceded(goals) => json!({ "conceded": goals }),
            RaceFigure::Defeat { scored, conceded, by } => {
                json!({ "scored": scored, "conceded": conceded, "by": team_name(self, by) })
            }
            RaceFigure::Scorer { name, goals } => json!({ "scorer": name, "goals": goals }),
            RaceFigure::Goal { scorer, minute } => {
                json!({ "scorer": scorer, "minute": minute.0, "added": minute.1 })
            }
            RaceFigure::Points(points) => json!({ "points": points }),
        };
        json!({ "figure": merged(figures, json!({ "text": self.race_figure(figure) })) })
    }
}

fn team_name(view: &View, team: &Winner) -> String {
    let listed = if let Winner::Entrant(id) = team { view.pool.entrant(*id).name.as_deref() } else { None };
    listed.map_or_else(|| view.pool.happened.label(team), str::to_owned)
}
