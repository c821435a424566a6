//! When a digest is due. Each covers what was recorded since the one before, and so does a correction.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::Destination;
use super::plan::Step;
use crate::pool::{EntryNumber, Phase};
use crate::report::View;
use crate::report::deadlines::hour_on;
use crate::store::feeds::Chat;
use crate::system::later;

/// Seconds after a round's last kick-off in which its end is posted at once. An older one waits for the day's digest.
const ROUND_IS_NEWS: i64 = 24 * 3600;

pub fn step(chat: &mut Chat, to: &Destination, view: &View, now: Timestamp) -> Step {
    let pool = view.pool;
    if !pool.is_under_way() {
        return Step::Wait(None);
    }
    let told = EntryNumber(chat.through.min(pool.entries().len()));
    let digest = || view.digest(told, now, &to.zone);
    let ended = pool.phase() == Phase::CalledOff || view.books.is_finished();
    let (is_due, day) = turn(chat.day, to.hour, &to.zone, now);
    let text = match (chat.ended, ended) {
        (true, _) if let Some(correction) = view.correction_message(told) => Some(correction),
        (false, true) => Some(last_message(view, digest())),
        (_, false) if is_due || has_round_just_ended(view, told, now) => digest(),
        (true, true) | (_, false) => None,
    };
    (chat.day, chat.ended) = (Some(day), ended);
    let Some(text) = text else { return Step::Wait((!ended).then(|| hour_on(day, to.hour, &to.zone))) };
    chat.through = pool.entries().len();
    Step::Post { text, expires: None }
}

fn has_round_just_ended(view: &View, told: EntryNumber, now: Timestamp) -> bool {
    let mut fixtures = view.rounds_ended(told).into_iter().flat_map(|round| view.fixtures_in(round));
    fixtures.any(|fixture| fixture.when().is_some_and(|start| now < later(start, ROUND_IS_NEWS)))
}

/// The last news, how the pool ended, and who pays whom.
fn last_message(view: &View, digest: Option<String>) -> String {
    let settlement = view.pool.settlement(&view.books);
    let payments = (!settlement.transfers.is_empty()).then(|| view.settlement_message(&settlement));
    let news = digest.unwrap_or_else(|| view.day_message(&[]));
    [news, view.progress()].into_iter().chain(payments).collect::<Vec<_>>().join("\n\n")
}

/// Whether the hour has come on `day`, and the next day to wait for. Days that were missed make one digest.
fn turn(day: Option<Date>, hour: i8, zone: &TimeZone, now: Timestamp) -> (bool, Date) {
    let today = zone.to_datetime(now).date();
    match day.unwrap_or(today) {
        day if now < hour_on(day, hour, zone) => (false, day),
        _ if now < hour_on(today, hour, zone) => (true, today),
        _ => (true, today.tomorrow().unwrap_or(today)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// In October 2026, when Madrid's clocks go back from UTC+2 to UTC+1 at 01:00 UTC on the 25th.
    fn turn_at(day: &str, hour: i8, now: &str) -> (bool, String) {
        let (zone, now) =
            (TimeZone::get("Europe/Madrid").unwrap(), format!("2026-10-{now}:00Z").parse().unwrap());
        let (is_due, next) = turn(format!("2026-10-{day}").parse().ok(), hour, &zone, now);
        (is_due, hour_on(next, hour, &zone).strftime("%dT%H:%M").to_string())
    }

    #[test]
    fn a_digest_is_due_once_a_day_by_the_chats_own_clock() {
        assert_eq!(turn_at("24", 9, "24T06:59"), (false, "24T07:00".into()));
        assert_eq!(turn_at("24", 9, "24T07:00"), (true, "25T08:00".into()));
        assert_eq!(turn_at("25", 9, "25T07:30"), (false, "25T08:00".into()));
    }

    #[test]
    fn an_hour_that_comes_twice_counts_once() {
        assert_eq!(turn_at("25", 2, "25T00:00"), (true, "26T01:00".into()));
        assert_eq!(turn_at("26", 2, "25T01:00"), (false, "26T01:00".into()));
    }

    #[test]
    fn missed_days_make_one_digest() {
        assert_eq!(turn_at("10", 21, "20T12:00"), (true, "20T19:00".into()));
    }
}
