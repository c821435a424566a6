//! A cup's rules in plain words, and why a team has some points.

use crate::games::hands::Score;
use crate::pool::Winner;
use crate::pool::cup::GainKind;
use crate::pool::rules::{Measure, Points, ShootOut};
use crate::report::View;
use crate::words::say;

impl View<'_> {
    pub(in crate::report) fn match_points_rules(&self) -> Vec<String> {
        let (Some(rules), language) = (&self.pool.rules().matches, self.language) else { return Vec::new() };
        let listed = |parts: Vec<(String, Points)>| {
            let scoring = parts.into_iter().filter(|(_, points)| *points != Points::ZERO);
            Some(scoring.map(|(what, points)| format!("{what} {points}")).collect::<Vec<String>>().join(", "))
                .filter(|text| !text.is_empty())
        };
        let for_matches = listed(vec![
            (say!(language, "cup-win"), rules.win),
            (say!(language, "cup-draw"), rules.draw),
            (say!(language, "cup-goal"), rules.goal),
            (say!(language, "cup-clean-sheet"), rules.clean_sheet),
        ]);
        let rounds = rules.reach.iter().map(|(round, points)| (language.round(*round), *points));
        let for_rounds = listed(rounds.chain([(say!(language, "cup-champion"), rules.champion)]).collect());
        let shoot_out = match rules.shoot_out {
            ShootOut::Draw => say!(language, "bets-shoot-out-draw"),
            ShootOut::Win => say!(language, "bets-shoot-out-win"),
        };
        let for_matches =
            for_matches.map(|points| match say!(language, "cup-match-points", points = points) {
                line if self.pool.happened.cup.is_league() => line,
                line => format!("{line} {shoot_out}"),
            });
        for_matches
            .into_iter()
            .chain(for_rounds.map(|points| say!(language, "cup-round-points", points = points)))
            .collect()
    }

    /// A line for each event that follows from the matches.
    pub(in crate::report) fn measure_rules(&self) -> Vec<String> {
        let (rules, language, is_league) =
            (self.pool.rules(), self.language, self.pool.happened.cup.is_league());
        let line = |id| {
            let from = rules.event(id).from.filter(|from| *from != Measure::Matches)?;
            let rule = match from {
                Measure::Finish if is_league => say!(language, "league-finish-rule"),
                Measure::WorstGroupRecord if is_league => say!(language, "league-bottom-rule"),
                Measure::MostScored if is_league => say!(language, "league-most-scored-rule"),
                Measure::MostConceded if is_league => say!(language, "league-most-conceded-rule"),
                _ => language.measure_rule(from),
            };
            Some(format!("{}: {rule}", self.event_name(id)))
        };
        rules.event_ids().filter_map(line).collect()
    }

    /// `Group A, Qatar 0-2 Ecuador`, `Reaching: Final`, or else an event and a place.
    pub(in crate::report) fn reason_for(&self, score: &Score) -> String {
        let (language, fixtures) = (self.language, &self.pool.happened.cup.fixtures);
        match score.gain.map(|gain| (gain.earned, gain.fixture.and_then(|at| fixtures.get(at)))) {
            Some((GainKind::Round(round), _)) => {
                say!(language, "cup-reaching", round = language.round(round))
            }
            Some((GainKind::Champion, _)) => say!(language, "cup-champion"),
            Some((GainKind::Match, Some(fixture))) => {
                let name =
                    |team: &Option<Winner>| team.as_ref().map(|team| self.team(team)).unwrap_or_default();
                let ([one, other], game) = (fixture.game.teams.each_ref().map(name), &fixture.game);
                format!("{}, {one} {} {other}", self.round_of(game), game.score())
            }
            _ if score.place == 0 => self.event_name(score.event),
            _ => self.placed(&self.event_name(score.event), score.place, usize::MAX),
        }
    }
}
