//! Deadlines as an iCalendar file: an event for each day's matches, and for the questions that close together.

use std::collections::BTreeMap;

use ics::properties::{Description, DtEnd, DtStart, Sequence, Summary, Transp, Trigger};
use ics::{Alarm, Event, escape_text};
use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};
use serde_json::json;

use super::calendar::{calendar_of, utc};
use crate::draw::sha256;
use crate::pool::cup::{KickOff, Match, MatchNumber};
use crate::pool::{Fact, Pool, Slot, TimedSlot};
use crate::report::MatchList;
use crate::report::View;
use crate::report::deadlines::{day_of, reminder_time, zone_of};
use crate::report::predicted::slot_name;
use crate::words::{say, unmarked};

/// Long enough for a calendar to show its title.
const LENGTH: SignedDuration = SignedDuration::from_mins(15);
/// The most rounds or questions in an event's title.
const TITLED: usize = 3;

struct Deadline {
    time: Timestamp,
    /// Its round, or the question.
    title: String,
    line: String,
    identity: Identity,
}

/// An event is known by the least of its deadlines', which it keeps when it moves.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Identity {
    Match(MatchNumber),
    /// A match that has neither its teams nor a number yet.
    Unnumbered(Date),
    Question(String),
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Cluster {
    Matches(Date),
    Questions(Timestamp),
}

impl View<'_> {
    /// Whether its calendar is that of its deadlines. In a cup with hands, it is that of the matches.
    pub fn has_deadline_calendar(&self) -> bool {
        let pool = self.pool;
        pool.starts_at_once() || pool.happened.cup.is_empty() && !pool.agenda().slots.is_empty()
    }

    /// Each event has an alarm, at the time when a chat would be reminded.
    pub fn deadline_calendar(&self) -> String {
        let (zone, sequence) = (zone_of(self.pool), reschedulings(self.pool));
        let mut all = deadlines(self, &zone);
        all.sort_by_key(|deadline| deadline.time);
        let mut clusters: BTreeMap<Cluster, Vec<Deadline>> = BTreeMap::new();
        for deadline in all {
            let cluster = match deadline.identity {
                Identity::Question(_) => Cluster::Questions(deadline.time),
                _ => Cluster::Matches(day_of(deadline.time, &zone)),
            };
            clusters.entry(cluster).or_default().push(deadline);
        }
        calendar_of(self, clusters.values().filter_map(|it| event(self, it, sequence, &zone)).collect())
    }
}

/// Also those of the matches whose teams are not known, so that a file which is read only once has the final.
fn deadlines(view: &View, zone: &TimeZone) -> Vec<Deadline> {
    let (pool, state, report) = (view.pool, view.pool.state(), view.predicted());
    let is_over = state.are_rounds_over();
    let of_slot = |timed: &TimedSlot| {
        let time = match state.close_of(&timed.slot) {
            Some(close) => close.as_of,
            None => timed.deadline.filter(|_| !timed.has_result && (timed.round.is_none() || !is_over)),
        }?;
        let line = pool.subject(&timed.slot);
        let identity = match timed.slot {
            Slot::Match(number, _) => Identity::Match(number),
            _ => Identity::Question(line.clone()),
        };
        let line = unmarked(&slot_name(view.language, pool, &timed.slot));
        let round = timed.round.filter(|_| timed.fixture.is_some());
        let title = round.map_or_else(|| line.clone(), |round| report.round_name(round));
        Some(Deadline { time, title, line, identity })
    };
    let mut all: Vec<Deadline> = pool.agenda().slots.iter().filter_map(of_slot).collect();
    for round in pool.agenda().round_ids().filter(|_| pool.happened.abandoned.is_none()) {
        all.extend(pool.agenda().round(round).unfilled.iter().filter_map(|game| {
            let (time, line) = (state.expected_deadline(round, game)?, MatchList::of(view).report(game).line);
            let identity = game.number.map_or(Identity::Unnumbered(day_of(time, zone)), Identity::Match);
            Some(Deadline { time, title: report.round_name(round), line, identity })
        }));
    }
    all
}

/// How many entries could have moved a deadline. An undo is one more, so it never falls.
fn reschedulings(pool: &Pool) -> usize {
    let could_move = |fact: &Fact| match fact {
        Fact::Matches(batch) => {
            !batch.removed.is_empty() || batch.matches.iter().any(|game: &Match| game.played.is_none())
        }
        Fact::Revealed { slots, .. } => slots.iter().any(|slot| slot.as_of.is_none()),
        Fact::Edited(_) | Fact::Relisted { .. } | Fact::Joining(_) | Fact::Named { .. } | Fact::Undone(_) => {
            true
        }
        _ => false,
    };
    pool.entries().iter().filter(|entry| could_move(&entry.fact)).count()
}

fn event(view: &View, deadlines: &[Deadline], sequence: usize, zone: &TimeZone) -> Option<Event<'static>> {
    let (pool, language, start) = (view.pool, view.language, deadlines.first()?.time);
    let identity = match deadlines.iter().map(|deadline| &deadline.identity).min()? {
        Identity::Match(number) => format!("match {number}"),
        Identity::Unnumbered(day) => format!("day {day}"),
        Identity::Question(name) => format!("question {name}"),
    };
    let uid = sha256(json!([pool.name, pool.entries().first()?.at, identity]).to_string());
    let mut titles: Vec<String> = Vec::new();
    for Deadline { title, .. } in deadlines {
        titles.extend((!titles.contains(title)).then(|| title.clone()));
    }
    let count = titles.split_off(titles.len().min(TITLED)).len();
    titles.extend((count > 0).then(|| say!(language, "list-more", count = count)));
    let summary = say!(language, "deadline-event", title = pool.setup.title, what = language.and(titles));
    let summary = escape_text(unmarked(&summary)).into_owned();
    let line = |it: &Deadline| {
        format!("{}: {}", MatchList::of(view).kick_off_in(KickOff::At(it.time), zone), it.line)
    };
    let lines: Vec<String> = deadlines.iter().map(line).collect();

    let mut event = Event::new(format!("{}@zozketa", &uid[..32]), utc(pool.entries().last()?.at));
    event.push(Sequence::new(sequence.to_string()));
    event.push(DtStart::new(utc(start)));
    event.push(DtEnd::new(utc(start.checked_add(LENGTH).ok()?)));
    event.push(Transp::transparent());
    event.push(Summary::new(summary.clone()));
    event.push(Description::new(escape_text(unmarked(&lines.join("\n")))));
    let notice = start.duration_since(reminder_time(start, zone)).as_mins();
    event.add_alarm(Alarm::display(Trigger::new(format!("-PT{notice}M")), Description::new(summary)));
    Some(event)
}
