//! The right answers, and who gave them.

use std::collections::{BTreeSet, HashSet};

use super::answers::{AnswerKey, AnswerKeys, stored_name};
use super::{AnswerSource, QuestionId};
use crate::draw::PlayerId;
use crate::games::{Choice, Credit, Earned, GameState, Part, Scorecard, Scoring};
use crate::name::Name;
use crate::pool::rules::{Event, Measure, Points};
use crate::pool::{By, Slot, Winner};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RightAnswers {
    /// Empty where the question is void.
    pub answers: Vec<Name>,
    pub by: By,
}

/// The organiser's, or else those that the matches give. None while that is open.
pub fn right_answers(state: GameState, id: QuestionId) -> Option<RightAnswers> {
    let question = state.rules().question(id);
    if let Some(answers) = state.happened.answers.get(&question.name) {
        return Some(RightAnswers { answers: answers.clone(), by: By::Organiser });
    }
    let cup = &state.happened.cup;
    let placed = |measure: Measure, place: usize| {
        let race = cup.race(state.rules(), &Event::following(measure, place + 1)?)?;
        let level = race.ranking.get(place).filter(|_| race.ended.is_some() && race.obstacle.is_none())?;
        Some(level.iter().map(|(team, _)| team.clone()).collect::<BTreeSet<Winner>>())
    };
    let teams = match question.from? {
        AnswerSource::Champion => placed(Measure::Finish, 0),
        AnswerSource::RunnerUp => placed(Measure::Finish, 1),
        AnswerSource::Third => placed(Measure::Finish, 2),
        AnswerSource::TopScorer => placed(Measure::TopScorer, 0),
        AnswerSource::Round(round) => cup.all_teams_in(round),
    }?;
    Some(RightAnswers {
        answers: teams.iter().filter_map(|it| stored_name(state, it)).collect(),
        by: By::Matches,
    })
}

/// For each question that has its answers, and each seat, which of the seat's were right: a bit for each.
#[derive(Clone, Debug, Default)]
pub struct Marks(Vec<Option<Vec<u128>>>);

impl Marks {
    pub(crate) fn new(state: GameState) -> Self {
        if state.rules().questions.is_empty() {
            return Self::default();
        }
        let keys = AnswerKeys::new(state);
        Self(state.rules().question_ids().map(|id| marks(state, &keys, id)).collect())
    }

    pub fn is_decided(&self, id: QuestionId) -> bool {
        self.0[id.0].is_some()
    }

    pub(crate) fn are_all_decided(&self) -> bool {
        self.0.iter().all(Option::is_some)
    }

    /// Whether a seat's answer at this position scored. None until the question is decided.
    pub fn is_right(&self, id: QuestionId, seat: PlayerId, answer: usize) -> Option<bool> {
        Some(self.0[id.0].as_ref()?[seat.0].unbounded_shr(u32::try_from(answer).ok()?) & 1 == 1)
    }
}

fn marks(state: GameState, keys: &AnswerKeys, id: QuestionId) -> Option<Vec<u128>> {
    let question = state.rules().question(id);
    let right: HashSet<AnswerKey> =
        right_answers(state, id)?.answers.iter().filter_map(|answer| keys.of(question, answer)).collect();
    let distance = |key: &AnswerKey| match (key, right.iter().next()) {
        (AnswerKey::Quantity(given), Some(AnswerKey::Quantity(right))) => Some(given.abs_diff(*right)),
        _ => right.contains(key).then_some(0),
    };
    let mut near: Vec<(u128, PlayerId, usize)> = Vec::new();
    for (seat, choice) in state.choices.closed_in(&Slot::Question(question.name.clone()), None) {
        let Choice::Answers(answers) = choice else { continue };
        let mut given = HashSet::new();
        for (at, answer) in answers.iter().enumerate().take(question.answers) {
            let key = keys.of(question, answer).filter(|key| given.insert(key.clone()));
            near.extend(key.and_then(|key| Some((distance(&key)?, seat, at))));
        }
    }
    let nearest = near.iter().map(|(distance, ..)| *distance).min();
    let mut marks = vec![0; state.setup.players.len()];
    near.iter().filter(|(it, ..)| Some(*it) == nearest).for_each(|(_, seat, at)| marks[seat.0] |= 1 << at);
    Some(marks)
}

/// Scores beside whichever game the pool has.
pub(crate) struct Questions;

fn credit(card: Scorecard, id: QuestionId, seat: PlayerId) -> Option<Credit> {
    let right = card.marks.0[id.0].as_ref()?[seat.0].count_ones();
    let points = card.state.rules().question(id).points.times(right);
    let credit =
        Credit { seat, part: Part::Question(id), fixture: None, points, earned: Earned::Answers(right) };
    (points != Points::ZERO).then_some(credit)
}

impl Scoring for Questions {
    fn credits_in(&self, card: Scorecard, part: Part, each: &mut dyn FnMut(Credit)) {
        if let Part::Question(id) = part {
            card.state.seats().filter_map(|seat| credit(card, id, seat)).for_each(each);
        }
    }

    fn credits_of(&self, card: Scorecard, seat: PlayerId) -> Vec<Credit> {
        card.state.rules().question_ids().filter_map(|id| credit(card, id, seat)).collect()
    }
}
