//! Which event someone means, and the end of one that has places left over.

use crate::name::excerpt;
use crate::pool::cup::CupError;
use crate::pool::rules::{Event, EventFinder, EventId};
use crate::pool::{EventResult, Fact, Pool, Refusal};

impl Pool {
    pub fn find_event(&self, text: &str) -> Result<EventId, Refusal> {
        EventFinder::new(self.rules()).find(text).ok_or_else(|| unknown_event(self, text))
    }

    pub(crate) fn unknown_stage(&self, text: &str) -> Refusal {
        match labels(self.rules().events.iter().filter(|event| event.stage)) {
            candidates if candidates.is_empty() => unknown_event(self, text),
            candidates => Refusal::UnknownStage { text: excerpt(text), candidates },
        }
    }
}

/// One stage's dailies stand for all of them.
pub(super) fn unknown_event(pool: &Pool, text: &str) -> Refusal {
    let rules = pool.rules();
    let mut candidates = labels(rules.events.iter().filter(|event| !event.daily));
    let today = pool.first_to_come().and_then(|id| rules.stage_of(id)).or(rules.stages().next());
    let dailies = today.into_iter().flat_map(|stage| rules.day_of(stage).events().skip(1));
    candidates.extend(dailies.map(|id| rules.event(id).label.to_string()));
    candidates.extend(rules.questions.iter().take(20).map(|question| question.name.to_string()));
    Refusal::UnknownEvent { text: excerpt(text), candidates }
}

/// For a prize that follows from the matches, this takes the teams as they stand.
pub(crate) fn decide_no_more_finishers(pool: &Pool, event: &str) -> Result<Fact, Refusal> {
    let id = pool.find_event(event)?;
    let event = pool.rules().event(id).label.clone();
    let outcome = match (
        pool.happened.results.get(&id),
        pool.happened.cup.race(pool.rules(), pool.rules().event(id)),
    ) {
        (Some(result), _) => result.outcome.clone(),
        (None, Some(race)) => {
            race.outcome().ok_or_else(|| CupError::NothingToRank { event: event.clone() })?
        }
        (None, None) => return Err(Refusal::NoFinishers),
    };
    Ok(Fact::Results(vec![EventResult { event, outcome, complete: true, feed: false }]))
}

/// With each run of numbers as a range.
fn labels<'a>(events: impl Iterator<Item = &'a Event>) -> Vec<String> {
    let labels: Vec<&str> = events.map(|event| &*event.label).collect();
    let numbered = |label: &str| label.parse::<u32>().ok();
    let runs = labels
        .chunk_by(|a, b| numbered(a).zip(numbered(b)).is_some_and(|(a, b)| a.checked_add(1) == Some(b)));
    let written = runs.take(40).flat_map(|run| match run {
        [first, _, .., last] => vec![format!("{first}-{last}")],
        _ => run.iter().map(ToString::to_string).collect(),
    });
    written.collect()
}
