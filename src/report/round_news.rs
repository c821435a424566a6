//! News of predictions: who won a round, who had a question right, and what was entered late.

use std::collections::BTreeSet;

use super::{EventReport, View};
use crate::draw::PlayerId;
use crate::games::questions::{QuestionId, right_answers};
use crate::games::{Part, RoundState};
use crate::pool::cup::{Fixture, Match, RoundId};
use crate::pool::rules::{Day, Points};
use crate::pool::{Entry, EntryNumber, Fact, Pool, TimedSlot};
use crate::words::{isolated, say};

/// The most rounds that are told one by one, when a season comes in at once.
const ROUNDS: usize = 3;

impl<'a> View<'a> {
    /// The rounds that were played for and are over, and whose last score or correction came after an entry.
    pub fn rounds_ended(&self, since: EntryNumber) -> Vec<RoundId> {
        let state = self.pool.state();
        let is_new = |id: &RoundId| {
            self.fixtures_in(*id).any(|fixture| fixture.entered.is_some_and(|it| it.latest > since))
                && matches!(state.round_state(*id), RoundState::Decided(_))
                && self.books.tally.iter().any(|tally| tally.has_asked(state, &Day::of_round(*id)))
        };
        self.pool.agenda().round_ids().filter(is_new).collect()
    }

    pub fn fixtures_in(&self, round: RoundId) -> impl Iterator<Item = &'a Fixture> + use<'a> {
        let pool = self.pool;
        pool.agenda().round(round).fixtures.iter().map(move |at| &pool.happened.cup.fixtures[*at])
    }

    /// Each such round's winner, with the prize.
    pub(super) fn round_news(&self, before: &Pool) -> Vec<String> {
        let mut rounds = self.rounds_ended(EntryNumber(before.entries().len()));
        // A round can be decided before its last match, which then changes nothing.
        let is_told = |id: RoundId| {
            let was_decided = id.0 < before.agenda().rounds.len()
                && matches!(before.state().round_state(id), RoundState::Decided(_));
            let news = |view: &View| view.game().round_news(view, id);
            was_decided && news(self).is_some_and(|now| Some(now) == news(&View::new(before, self.language)))
        };
        rounds.retain(|id| !is_told(*id));
        let (earlier, latest) = rounds.split_at(rounds.len().saturating_sub(ROUNDS));
        let mut lines: Vec<String> = latest.iter().flat_map(|id| round_lines(self, *id)).collect();
        lines.extend(
            earlier.first().map(|_| say!(self.language, "news-earlier-rounds", count = earlier.len())),
        );
        lines
    }

    /// The questions whose right answers are not what they were.
    pub(super) fn question_news(&self, before: &Pool) -> Vec<String> {
        let (pool, answers) = (self.pool, |pool: &Pool, id| Some(right_answers(pool.state(), id)?.answers));
        let is_new = |id: &QuestionId| {
            let old = before.rules().find_question(&pool.rules().question(*id).name);
            answers(pool, *id) != old.and_then(|old| answers(before, old))
        };
        pool.rules().question_ids().filter(is_new).flat_map(|id| question_lines(self, id)).collect()
    }

    /// A question's right answers, who gave them, and the table.
    pub(super) fn answer_message(&self, question: &str) -> Option<String> {
        let lines = question_lines(self, self.pool.rules().find_question(question)?);
        Some(
            self.with_standings(vec![
                lines,
                self.final_prizes().iter().flat_map(EventReport::lines).collect(),
            ]),
        )
    }

    /// What the organiser has entered after the close since an entry, with the commitment that covers it.
    pub(super) fn late_news(&self, since: EntryNumber) -> Vec<String> {
        let (pool, language, state) = (self.pool, self.language, self.pool.state());
        let slots = standing(pool, since).flat_map(|entry| match &entry.fact {
            Fact::Predicted { late, .. } => &late[..],
            _ => &[],
        });
        let (mut count, mut seats) = (0_usize, BTreeSet::<PlayerId>::new());
        for late in slots {
            count += late.choices.0.len();
            seats.extend(pool.players().filter(|seat| state.is_late(&late.slot, *seat)));
        }
        if seats.is_empty() {
            return Vec::new();
        }
        let players = language.some(seats.iter().map(|seat| pool.player(*seat)));
        let late = say!(language, "history-predicted-late", count = count, players = players);
        [late].into_iter().chain(self.choices_commitment()).collect()
    }

    /// Whether the organiser has answered a question since an entry.
    pub(super) fn has_answers_since(&self, since: EntryNumber) -> bool {
        standing(self.pool, since).any(|entry| matches!(entry.fact, Fact::Answered { .. }))
    }

    /// None unless the latest news is a question's answer, or predictions that have closed and wait for a result.
    pub fn choices_message(&self) -> Option<String> {
        let (pool, agenda) = (self.pool, self.pool.agenda());
        let waits = |timed: &&TimedSlot| {
            let is_answered = |id| right_answers(pool.state(), id).is_some();
            !self.predicted().game(timed).is_some_and(Match::is_over)
                && !self.predicted().question(&timed.slot).is_some_and(is_answered)
                && pool.state().revealed(&timed.slot).next().is_some()
        };
        // Questions close with a draw, whose own message the group must see.
        let is_drawing = pool.lock.is_some() && !pool.has_results() || pool.happened.abandoned.is_some();
        for entry in standing(pool, EntryNumber(0)).rev().filter(|_| !is_drawing) {
            match &entry.fact {
                Fact::Answered { question, .. } => return self.answer_message(question),
                Fact::Results(_) | Fact::Leaderboard(_) => return None,
                Fact::Matches(batch) if batch.matches.iter().any(Match::is_over) => return None,
                _ => {}
            }
            let closed = entry.fact.revealed().into_iter().flat_map(|(slots, _)| slots);
            // What a result closed comes just after it in the history, and the result is the news.
            let closed =
                closed.filter(|it| it.as_of.is_some() || matches!(entry.fact, Fact::Predicted { .. }));
            let closed = closed.filter_map(|it| Some(&agenda.slots[agenda.position(&it.slot)?]));
            let waiting: Vec<&TimedSlot> = closed.filter(waits).collect();
            if !waiting.is_empty() {
                return Some(self.reveal_message(&waiting));
            }
        }
        None
    }
}

/// The entries after one, but for those that were undone.
fn standing(pool: &Pool, since: EntryNumber) -> impl DoubleEndedIterator<Item = &Entry> {
    pool.entries().iter().skip(since.0).map(|entry| &**entry).filter(|entry| !pool.is_undone(entry.number))
}

fn round_lines(view: &View, id: RoundId) -> Vec<String> {
    if let Some(lines) = view.game().round_news(view, id) {
        return lines;
    }
    let (language, day, round) = (view.language, Day::of_round(id), view.predicted().round_name(id));
    let Some(tally) = &view.books.tally else { return Vec::new() };
    let (points, ranking) = tally.day(view.pool.state(), &day);
    let winners = ranking.first().map_or(&[][..], Vec::as_slice);
    let mut lines = vec![match winners.first().map(|seat| points[seat.0]).filter(|it| *it != Points::ZERO) {
        Some(points) => say!(
            language,
            "news-round-won",
            round = round,
            count = winners.len(),
            players = language.some(winners.iter().map(|seat| view.pool.player(*seat))),
            points = view.points(points)
        ),
        None => say!(language, "news-round-blank", round = round),
    }];
    if let Some(prize) = view.day_prize(&day) {
        let money = prize.places.into_iter().map(|place| place.money).filter(|money| !money.is_empty());
        lines.extend(money.chain(prize.notes).map(|line| format!("  {line}")));
    }
    lines
}

fn question_lines(view: &View, id: QuestionId) -> Vec<String> {
    let (pool, language) = (view.pool, view.language);
    let Some((right, tally)) = right_answers(pool.state(), id).zip(view.books.tally.as_ref()) else {
        return Vec::new();
    };
    let points = tally.points_in(pool.state(), [Part::Question(id)].into_iter());
    let scorers = pool.players().filter(|seat| points[seat.0] != Points::ZERO);
    let players =
        language.some(scorers.map(|seat| format!("{} {:+}", isolated(pool.player(seat)), points[seat.0].0)));
    let scored = right.answers.first().map(|_| match players.is_empty() {
        true => say!(language, "news-nobody-scored"),
        false => say!(language, "news-scored", players = players),
    });
    let answer = view.predicted().answered(&pool.rules().question(id).name, &right.answers);
    [answer].into_iter().chain(scored.map(|line| format!("  {line}"))).collect()
}
