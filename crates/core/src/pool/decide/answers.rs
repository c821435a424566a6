//! A request that comes with the answers to its doubts.
//!
//! An answer is either *remembered*, as an entry that every player can read, or *attached*: it counts for
//! this request, and leaves no trace. The second is the default, so that no answer gives a choice away.

use std::borrow::Cow;
use std::collections::HashSet;

use jiff::Timestamp;

use super::lineup::decide_rename;
use super::meanings::meaning_of;
use crate::pool::cup::CupRound;
use crate::pool::names::{Mention, Prefer};
use crate::pool::{Doubt, DoubtAnswer, DoubtKind, Fact, Pool, Refusal, Request};

pub struct Decision {
    /// The answers to record, in this order, before `fact`.
    pub remembered: Vec<Fact>,
    /// The texts that were said, for this request only, not to be in the pool.
    pub left_out: Vec<String>,
    pub fact: Fact,
}

impl Request {
    /// Files of what happened are public, and come again with the same spellings.
    fn remembers_answers(&self) -> bool {
        matches!(
            self,
            Self::Matches { .. }
                | Self::Leaderboard { .. }
                | Self::Results { .. }
                | Self::Ranking { .. }
                | Self::Day { .. }
        )
    }
}

/// A copy of a pool, which takes in one answer after another.
struct Answering<'p> {
    pool: Cow<'p, Pool>,
    now: Timestamp,
    remembered: Vec<Fact>,
    left_out: Vec<String>,
    faults: Vec<Refusal>,
}

impl Pool {
    /// An answer about anything that the request is not refused for is ignored.
    pub fn decide_with(
        &self,
        request: &Request,
        answers: &[DoubtAnswer],
        now: Timestamp,
    ) -> Result<Decision, Refusal> {
        let decide = |pool: &Self| pool.decide(request, now);
        let (Answering { remembered, left_out, .. }, fact) =
            self.answering(answers, request.remembers_answers(), now, decide)?;
        Ok(Decision { remembered, left_out, fact })
    }

    /// Tries something that is no request, with the answers attached.
    pub fn attempt_with<T>(
        &self,
        answers: &[DoubtAnswer],
        now: Timestamp,
        attempt: impl Fn(&Self) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        Ok(self.answering(answers, false, now, attempt)?.1)
    }

    fn answering<T>(
        &self,
        answers: &[DoubtAnswer],
        remembers: bool,
        now: Timestamp,
        attempt: impl Fn(&Self) -> Result<T, Refusal>,
    ) -> Result<(Answering<'_>, T), Refusal> {
        let (mut answering, mut answered) = (Answering::new(self, now), HashSet::new());
        // One doubt can hide another, as a round hides its teams.
        loop {
            let refusal = match attempt(&answering.pool) {
                Ok(done) => {
                    let faults = Refusal::together(std::mem::take(&mut answering.faults));
                    return faults.map_or(Ok((answering, done)), Err);
                }
                Err(refusal) if answers.is_empty() => return Err(refusal),
                Err(refusal) => refusal,
            };
            let (doubts, before) = (refusal.doubts(), answered.len());
            for doubt in &doubts {
                if let Some(answer) = doubt.answer_in(answers).filter(|_| answered.insert(doubt.key())) {
                    answering.take(doubt, answer, remembers && !doubt.is_ambiguous());
                }
            }
            if answered.len() == before {
                return Err(answering.refusal(refusal, &doubts));
            }
        }
    }

    /// The facts that remember the answers to what waits in a feed.
    pub fn decide_answers(
        &self,
        doubts: &[Doubt],
        answers: &[DoubtAnswer],
        now: Timestamp,
    ) -> Result<Vec<Fact>, Refusal> {
        let mut answering = Answering::new(self, now);
        for (doubt, answer) in doubts.iter().filter_map(|doubt| Some((doubt, doubt.answer_in(answers)?))) {
            let faults = answering.faults.len();
            answering.take(doubt, answer, true);
            // A doubt whose answer is refused still stands, with its suggestions.
            answering.faults.extend((answering.faults.len() > faults).then(|| doubt.cause.clone()));
        }
        Refusal::together(answering.faults).map_or(Ok(answering.remembered), Err)
    }

    /// The request that makes the pool remember an answer.
    pub fn remembering(&self, doubt: &Doubt, meaning: Option<&str>) -> Request {
        let (text, find) =
            (doubt.text.clone(), |who| self.directory().find(&Mention::typed(who), Prefer::Entrant));
        let is_its_place = |who| {
            doubt.renames()
                && doubt.single().is_some_and(|place| find(place) == find(who))
                && decide_rename(self, who, &doubt.text).is_ok()
        };
        match (doubt.kind, meaning) {
            (DoubtKind::Round, round) => Request::MeansRound { text, round: round.map(str::to_owned) },
            (DoubtKind::Name, Some(who)) if is_its_place(who) => {
                Request::Rename { old: who.to_owned(), new: text }
            }
            (DoubtKind::Name, who) => Request::Means { text, who: who.map(str::to_owned) },
        }
    }
}

impl<'p> Answering<'p> {
    fn new(pool: &'p Pool, now: Timestamp) -> Self {
        Self {
            pool: Cow::Borrowed(pool),
            now,
            remembered: Vec::new(),
            left_out: Vec::new(),
            faults: Vec::new(),
        }
    }

    fn take(&mut self, doubt: &Doubt, answer: &DoubtAnswer, remembers: bool) {
        let meaning = answer.meaning.as_deref();
        let taken = if remembers { self.remember(doubt, meaning) } else { self.attach(doubt, meaning) };
        let blamed = |cause| Refusal::BadAnswer { text: doubt.text.clone(), cause: Box::new(cause) };
        self.faults.extend(taken.err().map(blamed));
    }

    fn remember(&mut self, doubt: &Doubt, meaning: Option<&str>) -> Result<(), Refusal> {
        let fact = self.pool.decide(&self.pool.remembering(doubt, meaning), self.now)?;
        self.pool = Cow::Owned(Pool::clone(&self.pool).record(fact.clone(), self.now)?.after);
        self.remembered.push(fact);
        Ok(())
    }

    fn attach(&mut self, doubt: &Doubt, meaning: Option<&str>) -> Result<(), Refusal> {
        match doubt.kind {
            DoubtKind::Name => {
                let who = meaning_of(&self.pool, &doubt.text, meaning)?;
                self.pool.to_mut().happened.lineup.meanings.attached.insert(doubt.key(), who);
            }
            DoubtKind::Round => {
                let round = meaning.map(CupRound::typed).transpose()?;
                self.pool.to_mut().happened.round_meanings.insert(doubt.key(), round);
            }
        }
        self.left_out.extend(meaning.is_none().then(|| doubt.text.clone()));
        Ok(())
    }

    /// What was wrong with the answers comes first. A name that is refused though it was left out is needed.
    fn refusal(mut self, refusal: Refusal, doubts: &[Doubt]) -> Refusal {
        let meanings = &self.pool.happened.lineup.meanings;
        let needed = doubts.iter().filter_map(|doubt| meanings.left_out(doubt.lookup()?));
        self.faults.extend(needed.map(|text| Refusal::CannotLeaveOut { text }));
        if self.faults.is_empty() {
            return refusal;
        }
        Refusal::Several { faults: [self.faults, refusal.parts()].concat() }
    }
}
