//! Matches as an iCalendar file.

use ics::components::Property;
use ics::parameters::Value;
use ics::properties::{Description, DtEnd, DtStart, Sequence, Status, Summary};
use ics::{Event, ICalendar, Standard, TimeZone, escape_text};
use jiff::{SignedDuration, Timestamp};

use crate::draw::{PlayerId, sha256};
use crate::pool::cup::{Fixture, KickOff, MatchState};
use crate::report::MatchList;
use crate::report::View;
use crate::words::unmarked;

const LENGTH: SignedDuration = SignedDuration::from_hours(2);

pub(super) fn utc(instant: Timestamp) -> String {
    instant.strftime("%Y%m%dT%H%M%SZ").to_string()
}

impl View<'_> {
    /// The matches that have a date and both teams: one person's, or all. Each keeps its identity when it
    /// is moved or played, so reading the file again adds nothing twice.
    pub fn calendar(&self, person: Option<PlayerId>) -> String {
        let fixtures = MatchList::of(self)
            .games_of(person)
            .into_iter()
            .filter_map(|game| self.pool.happened.cup.fixture(game));
        calendar_of(self, fixtures.filter_map(|fixture| calendar_event(self, fixture)).collect())
    }
}

pub(super) fn calendar_of(view: &View, events: Vec<Event>) -> String {
    let mut calendar = ICalendar::new("2.0", "-//zozketa//zozketa//EN");
    calendar.push(Property::new("X-WR-CALNAME", escape_text(view.pool.setup.title.to_string())));
    // RFC 5545 asks for at least one component, and a zone shows nothing.
    if events.is_empty() {
        calendar.add_timezone(TimeZone::standard("UTC", Standard::new("19700101T000000", "+0000", "+0000")));
    }
    events.into_iter().for_each(|event| calendar.add_event(event));
    calendar.to_string()
}

/// It comes from how the match was first listed, so a corrected round does not change it.
fn uid(view: &View, fixture: &Fixture) -> Option<String> {
    let (pool, (round, earlier), mut teams) = (view.pool, fixture.first_listed, fixture.game.pair()?);
    teams.sort();
    let identity =
        serde_json::to_vec(&(&pool.name, pool.entries().first()?.at, round, teams, earlier)).ok()?;
    // The round that a match has left can get another between the same teams.
    let is_older_twin = |other: &&Fixture| {
        other.first_listed == fixture.first_listed
            && other.game.number < fixture.game.number
            && other.game.has_teams_of(&fixture.game)
    };
    let twin = match pool.happened.cup.fixtures.iter().filter(is_older_twin).count() {
        0 => String::new(),
        older => format!("-{older}"),
    };
    Some(format!("{}{twin}@zozketa", &sha256(identity)[..32]))
}

fn calendar_event(view: &View, fixture: &Fixture) -> Option<Event<'static>> {
    let (game, start) = (&fixture.game, fixture.game.kick_off?);
    let mut event = Event::new(uid(view, fixture)?, utc(view.pool.entries().last()?.at));
    event.push(Sequence::new(fixture.moves.to_string()));
    event.push(match game.state {
        // A postponed match is not played at this time. Its new date brings it back.
        MatchState::Postponed | MatchState::Cancelled => Status::cancelled(),
        MatchState::Provisional if !game.is_over() => Status::tentative(),
        MatchState::Provisional | MatchState::Firm => Status::confirmed(),
    });
    let report = MatchList::of(view).report(game);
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
