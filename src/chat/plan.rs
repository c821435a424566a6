//! When a digest is due. Each covers what was recorded since the one before, and so does a correction.

use jiff::Timestamp;
use jiff::civil::{Date, Time};
use jiff::tz::TimeZone;

use super::{Destination, text};
use crate::pool::{EntryNumber, Phase};
use crate::report::View;
use crate::store::feeds::Chat;

/// The chat with what is due in its outbox, and the time to look again.
pub fn plan(chat: &Chat, to: &Destination, view: &View, now: Timestamp) -> Chat {
    let pool = view.pool;
    if !pool.has_hands() {
        return Chat { due: None, ..chat.clone() };
    }
    let told = EntryNumber(chat.through.min(pool.entries().len()));
    let digest = || view.digest(told, now, &to.zone);
    let ended = pool.phase() == Phase::CalledOff || view.books.is_finished();
    let (is_due, day) = turn(chat.day, to.hour, &to.zone, now);
    let text = match (chat.ended, ended) {
        (true, _) if let Some(correction) = view.correction_message(told) => Some(correction),
        (false, true) => Some(last_message(view, digest())),
        (_, false) if is_due => digest(),
        (true, true) | (_, false) => None,
    };
    Chat {
        day: Some(day),
        through: if text.is_some() { pool.entries().len() } else { chat.through },
        ended,
        outbox: text.map(|text| text::messages(&text, to.service)).unwrap_or_default(),
        due: (!ended).then(|| at(day, to.hour, &to.zone)),
        ..chat.clone()
    }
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
        day if now < at(day, hour, zone) => (false, day),
        _ if now < at(today, hour, zone) => (true, today),
        _ => (true, today.tomorrow().unwrap_or(today)),
    }
}

fn at(day: Date, hour: i8, zone: &TimeZone) -> Timestamp {
    let time = Time::new(hour, 0, 0, 0).unwrap_or_default();
    zone.to_timestamp(day.to_datetime(time)).unwrap_or(Timestamp::MAX)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// In October 2026, when Madrid's clocks go back from UTC+2 to UTC+1 at 01:00 UTC on the 25th.
    fn turn_at(day: &str, hour: i8, now: &str) -> (bool, String) {
        let (zone, now) =
            (TimeZone::get("Europe/Madrid").unwrap(), format!("2026-10-{now}:00Z").parse().unwrap());
        let (is_due, next) = turn(format!("2026-10-{day}").parse().ok(), hour, &zone, now);
        (is_due, at(next, hour, &zone).strftime("%dT%H:%M").to_string())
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
