//! One paste with a stage's finishers and its jerseys.

use super::results::decide_table;
use crate::name::excerpt;
use crate::pool::rows::{RankedRow, ResultRow};
use crate::pool::rules::{EventFinder, EventId};
use crate::pool::{Fact, Pool, Refusal};

/// Tells which of one stage's events a heading means.
pub struct DayHeadings<'a> {
    pool: &'a Pool,
    finder: EventFinder,
    stage: EventId,
}

impl DayHeadings<'_> {
    /// Whether it names a stage, or a classification that scores after this one.
    pub fn is_event(&self, heading: &str) -> bool {
        self.event(heading).is_some()
    }

    /// None for a classification that does not count after each stage. No heading means the stage.
    fn event(&self, heading: &str) -> Option<EventId> {
        let of_a_stage = |id: &EventId| self.pool.rules().stage_of(*id).is_some();
        match heading.is_empty() {
            true => Some(self.stage),
            false => self
                .finder
                .daily(self.stage, heading)
                .or_else(|| self.finder.find(heading).filter(of_a_stage)),
        }
    }

    /// The headings whose blocks are not recorded.
    pub fn unused<'r>(&self, rows: &'r [ResultRow]) -> Vec<&'r str> {
        let blocks = rows.chunk_by(|one, next| one.event == next.event).map(|block| block[0].event.as_str());
        blocks.filter(|heading| self.event(heading).is_none()).collect()
    }
}

impl Pool {
    /// None unless the event is a stage that has dailies.
    pub fn headings(&self, event: &str) -> Option<DayHeadings<'_>> {
        let (rules, finder) = (self.rules(), EventFinder::new(self.rules()));
        let stage = finder
            .find(event)
            .filter(|id| rules.event(*id).stage && rules.day_of(*id).events().count() > 1)?;
        Some(DayHeadings { pool: self, finder, stage })
    }
}

/// Each block is read as a ranked table is. All are recorded, or none.
pub(crate) fn decide_day(pool: &Pool, stage: &str, rows: &[ResultRow]) -> Result<Fact, Refusal> {
    pool.need_dealt()?;
    let headings = pool.headings(stage).ok_or_else(|| pool.unknown_stage(stage))?;
    let (day, label) = (pool.rules().day_of(headings.stage), |id: EventId| &pool.rules().event(id).label);
    let blocks = rows.chunk_by(|one, next| one.event == next.event);
    let mut blocks: Vec<(EventId, &[ResultRow])> =
        blocks.filter_map(|block| Some((headings.event(&block[0].event)?, block))).collect();
    blocks.sort_by_key(|(id, _)| *id);
    let mut results = Vec::new();
    for (at, (id, block)) in blocks.iter().enumerate() {
        if !day.has(*id) {
            return Err(Refusal::OtherDay {
                text: excerpt(&block[0].event),
                stage: label(headings.stage).clone(),
            });
        }
        if blocks[..at].last().is_some_and(|(earlier, _)| earlier == id) {
            return Err(Refusal::TwoBlocks { event: label(*id).clone() });
        }
        let rows: Vec<RankedRow> = block.iter().map(|row| row.ranked.clone()).collect();
        if let Fact::Results(result) = decide_table(pool, label(*id), &rows)? {
            results.extend(result);
        }
    }
    if results.is_empty() { Err(Refusal::NoFinishers) } else { Ok(Fact::Results(results)) }
}
