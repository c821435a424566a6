//! Matches as an iCalendar file.

use ics::components::Property;
use ics::parameters::Value;
use ics::properties::{Description, DtEnd, DtStart, Summary};
use ics::{Event, ICalendar, escape_text};
use jiff::{SignedDuration, Timestamp};

use crate::draw::{PlayerId, sha256};
use crate::pool::cup::{KickOff, Match};
use crate::report::View;
use crate::words::unmarked;

const LENGTH: SignedDuration = SignedDuration::from_hours(2);

fn utc(instant: Timestamp) -> String {
    instant.strftime("%Y%m%dT%H%M%SZ").to_string()
}

impl View<'_> {
    /// The matches that have a date and both teams: one person's, or all. Each keeps its identity when it
    /// is moved or played, so reading the file again adds nothing twice.
    pub fn calendar(&self, person: Option<PlayerId>) -> String {
        let mut calendar = ICalendar::new("2.0", "-//zozketa//zozketa//EN");
        calendar.push(Property::new("X-WR-CALNAME", escape_text(self.pool.setup.title.to_string())));
        for event in self.games_of(person).into_iter().filter_map(|game| calendar_event(self, game)) {
            calendar.add_event(event);
        }
        calendar.to_string()
    }
}

fn calendar_event(view: &View, game: &Match) -> Option<Event<'static>> {
    let (start, mut teams, entries) = (game.kick_off?, game.pair()?, view.pool.entries());
    teams.sort();
    let identity =
        serde_json::to_vec(&(&view.pool.name, entries.first()?.at, game.round, teams, game.earlier));
    let mut event = Event::new(format!("{}@zozketa", &sha256(identity.ok()?)[..32]), utc(entries.last()?.at));
    let report = view.match_report(game);
    let mut about = report.round.clone();
    match start {
        KickOff::At(instant) => {
            event.push(DtStart::new(utc(instant)));
            event.push(DtEnd::new(utc(instant.checked_add(LENGTH).ok()?)));
        }
        // A time with no zone would be shown as the reader's own, so it is only told.
        KickOff::Local(day, _) | KickOff::Day(day) => {
            let mut whole_day = DtStart::new(day.strftime("%Y%m%d").to_string());
            whole_day.add(Value::DATE);
            event.push(whole_day);
            about = report.heading();
        }
    }
    event.push(Summary::new(escape_text(unmarked(&report.line))));
    event.push(Description::new(escape_text(format!("{}\n{}", view.pool.setup.title, unmarked(&about)))));
    Some(event)
}
