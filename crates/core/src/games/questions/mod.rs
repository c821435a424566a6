//! Questions, which go beside any game or alone: the champion, an award, a baby's birth date.

mod answers;
mod rules;
mod scoring;

use std::sync::Arc;

pub use answers::listed_answers;
pub use rules::{AnswerKind, AnswerSource, Question, QuestionDraft};
pub(crate) use scoring::Questions;
pub use scoring::{Marks, RightAnswers, right_answers};

use super::{Choice, GameState, Play, Scoring};
use crate::name::Name;
use crate::pool::names::{Directory, fold};
use crate::pool::rules::Rules;
use crate::pool::{ChoiceError, Fact, Pool, Refusal, Slot, TimedSlot};

/// A question's position in the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct QuestionId(pub usize);

/// The game of a pool that has nothing but questions.
pub(super) struct Alone;

impl Scoring for Alone {}

impl Play for Alone {}

impl Rules {
    pub fn question_ids(&self) -> impl Iterator<Item = QuestionId> + Clone + use<> {
        (0..self.questions.len()).map(QuestionId)
    }

    pub fn question(&self, id: QuestionId) -> &Question {
        &self.questions[id.0]
    }

    /// Whatever its case, accents and marks.
    pub fn find_question(&self, text: &str) -> Option<QuestionId> {
        let exact = self.question_ids().find(|id| *self.question(*id).name == *text);
        exact.or_else(|| {
            let key = Some(fold(text)).filter(|key| !key.is_empty() && !self.questions.is_empty())?;
            self.question_ids().find(|id| fold(&self.question(*id).name) == key)
        })
    }
}

pub(crate) fn slots(state: GameState) -> impl Iterator<Item = TimedSlot> {
    let (setup, cup) = (state.setup, &state.happened.cup);
    let first = cup.games().filter_map(|game| setup.start_of(game.kick_off?)).min();
    let has_begun =
        cup.games().any(|game| game.is_over() && !game.is_cancelled()) || !state.happened.results.is_empty();
    state.rules().question_ids().map(move |id| {
        let question = state.rules().question(id);
        let own = question.closes.and_then(|closes| setup.start_of(closes));
        let ends_with_joining = own.or(first).is_none();
        TimedSlot {
            slot: Slot::Question(question.name.clone()),
            deadline: own.or(first).or(setup.people.joining.and_then(|joining| joining.closes)),
            has_result: right_answers(state, id).is_some()
                || own.is_none() && has_begun
                || ends_with_joining && state.draw.is_some(),
            round: None,
            fixture: None,
        }
    })
}

/// Adds one more typed answer to a player's. A blank one adds nothing.
pub(crate) fn add_answer(
    pool: &Pool,
    directory: &Directory,
    question: &Question,
    so_far: &mut Option<Choice>,
    text: &str,
) -> Result<(), Refusal> {
    if text.trim().is_empty() {
        return Ok(());
    }
    let answer = answers::stored(pool, directory, question, text)?;
    let mut all = if let Some(Choice::Answers(all)) = so_far { all.to_vec() } else { Vec::new() };
    all.extend((!all.contains(&answer)).then_some(answer));
    if all.len() > question.answers {
        return Err(
            ChoiceError::TooManyAnswers { question: question.name.clone(), most: question.answers }.into()
        );
    }
    *so_far = Some(Choice::Answers(Arc::new(all)));
    Ok(())
}

/// With no answers, the question is void.
pub(crate) fn decide_answer(pool: &Pool, id: QuestionId, texts: &[String]) -> Result<Fact, Refusal> {
    pool.need_dealt()?;
    let (question, directory) = (pool.rules().question(id), pool.directory());
    let mut right: Vec<Name> = Vec::new();
    for text in texts.iter().filter(|text| !text.trim().is_empty()) {
        let answer = answers::stored(pool, &directory, question, text)?;
        right.extend((!right.contains(&answer)).then_some(answer));
    }
    if right.is_empty() && !texts.is_empty() {
        return Err(Refusal::NoFinishers);
    }
    if question.choices.goes_to_nearest() && right.len() > 1 {
        return Err(ChoiceError::TooManyAnswers { question: question.name.clone(), most: 1 }.into());
    }
    Ok(Fact::Answered { question: question.name.clone(), right })
}
