//! Events that are raced, and scored, together.

use std::ops::Range;

use super::{EventId, Rules};

/// A stage with its dailies, or else all the events that belong to no stage.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Day {
    pub stage: Option<EventId>,
    events: Range<usize>,
}

impl Day {
    pub fn events(&self) -> impl Iterator<Item = EventId> + Clone + use<> {
        self.events.clone().map(EventId)
    }

    pub fn has(&self, event: EventId) -> bool {
        self.events.contains(&event.0)
    }
}

impl Rules {
    /// In racing order.
    pub fn days(&self) -> impl Iterator<Item = Day> {
        let mut start = 0;
        self.events.chunk_by(|one, next| next.daily || !(one.stage || one.daily || next.stage)).map(
            move |events| {
                let first = start;
                start = first + events.len();
                Day { stage: events[0].stage.then_some(EventId(first)), events: first..start }
            },
        )
    }

    pub fn day_of(&self, event: EventId) -> Day {
        self.days().find(|day| day.has(event)).unwrap_or(Day { stage: None, events: 0..0 })
    }

    /// The stage itself, or a daily's stage.
    pub fn stage_of(&self, event: EventId) -> Option<EventId> {
        let first = self.events[..=event.0].iter().rposition(|event| !event.daily)?;
        self.events[first].stage.then_some(EventId(first))
    }

    pub fn stages(&self) -> impl Iterator<Item = EventId> {
        self.event_ids().filter(|id| self.event(*id).stage)
    }

    /// None after the last stage, and for anything but a stage.
    pub fn next_stage(&self, id: EventId) -> Option<EventId> {
        let next = (id.0 + 1..self.events.len()).find(|next| !self.events[*next].daily)?;
        (self.event(id).stage && self.events[next].stage).then_some(EventId(next))
    }

    /// The `yellow` of `5/yellow`. None for anything but a daily.
    pub fn daily_name(&self, id: EventId) -> Option<&str> {
        let stage = self.stage_of(id).filter(|stage| *stage != id)?;
        self.event(id).label.strip_prefix(&*self.event(stage).label)?.strip_prefix('/')
    }
}
