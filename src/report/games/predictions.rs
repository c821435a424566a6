//! The rules of predictions, and of questions beside any game.

use super::GameReport;
use crate::games::predictions::{Ask, Case, Closes, Predict, ScoreAfter, Selection};
use crate::games::questions::{AnswerSource, Question};
use crate::name::Name;
use crate::pool::cup::CupRound;
use crate::pool::rules::Points;
use crate::report::View;
use crate::words::{Moment, say};

pub struct QuestionsAlone;

impl GameReport for QuestionsAlone {}

impl GameReport for Predict {
    fn rules(&self, view: &View) -> Vec<String> {
        let (language, result) = (view.language, self.points_for(Case::Result));
        let is_worth_saying = |case: &Case| match case {
            Case::Result => true,
            _ if self.ask == Ask::Result => false,
            Case::Goals => self.points_for(*case) != Points::ZERO,
            _ => self.points_for(*case) != result,
        };
        let cases = Case::SCORING.into_iter().filter(is_worth_saying);
        let cases: Vec<String> =
            cases.map(|it| format!("{} {}", view.predicted().case(it), self.points_for(it))).collect();
        let round = |text: &Name| {
            CupRound::named(text)
                .filter(|round| round.is_knock_out())
                .map_or(text.to_string(), |it| language.round(it))
        };
        let Selection { teams, rounds, skip } = &self.only;
        let has_knock_out = view.pool.agenda().rounds.iter().any(|round| round.kind.is_knock_out());
        let mut lines = vec![
            match self.ask {
                Ask::Score => say!(language, "rules-predict-score"),
                Ask::Result => say!(language, "rules-predict-result"),
            },
            say!(language, "rules-predict-points", points = cases.join(", ")),
        ];
        lines.extend(
            (has_knock_out || view.pool.happened.cup.awaits_final()).then(|| score_after(view, self)),
        );
        lines.extend(
            self.multiply
                .iter()
                .map(|(it, by)| say!(language, "rules-multiply", round = round(it), factor = by)),
        );
        lines.extend(self.joker.map(|factor| say!(language, "rules-predict-joker", factor = factor)));
        lines.push(match self.closes {
            Closes::KickOff => say!(language, "rules-closes-kick-off", minutes = self.lead_minutes),
            Closes::Round => say!(language, "rules-closes-round", minutes = self.lead_minutes),
            Closes::Start => say!(language, "rules-closes-start", minutes = self.lead_minutes),
        });
        lines.extend(teams.first().map(|_| say!(language, "rules-only-teams", teams = language.and(teams))));
        let named = language.and(rounds.iter().map(round));
        lines.extend(rounds.first().map(|_| say!(language, "rules-only-rounds", rounds = named)));
        lines.extend(skip.first().map(|_| say!(language, "rules-skip", numbers = language.some(skip))));
        lines
    }
}

/// Which score counts in a knock-out match.
pub fn score_after(view: &View, rules: &Predict) -> String {
    match rules.score_after {
        ScoreAfter::Ninety => say!(view.language, "rules-after-90"),
        ScoreAfter::ExtraTime => say!(view.language, "rules-after-extra-time"),
        ScoreAfter::Penalties => say!(view.language, "rules-after-penalties"),
    }
}

pub fn question_rule(view: &View, question: &Question) -> String {
    let (language, Question { name, points, answers, .. }) = (view.language, question);
    let worth = match question.choices.goes_to_nearest() {
        true => say!(language, "rules-question-nearest", question = name, points = view.points(*points)),
        false => say!(
            language,
            "rules-question",
            question = name,
            points = view.points(*points),
            answers = answers
        ),
    };
    let from = question.from.map(|from| match from {
        AnswerSource::TopScorer => say!(language, "rules-question-top-scorer"),
        _ => say!(language, "rules-question-from-matches"),
    });
    let closes = question.closes.and_then(|closes| view.pool.setup.start_of(closes));
    let closes =
        closes.map(|time| say!(language, "rules-question-closes", time = view.moment(Moment::Minute(time))));
    [worth].into_iter().chain(from).chain(closes).collect::<Vec<String>>().join(" ")
}
