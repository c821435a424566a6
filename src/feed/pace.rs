//! How long to leave a source alone, in seconds. docs/feeds.md states these for users.

use jiff::Timestamp;

use super::address::is_football_data;
use crate::net::RemoteReply;
use crate::store::feeds::{FeedSource, StoredFeed};

const MINUTE: i64 = 60;
const HOUR: i64 = 60 * MINUTE;
const DAY: i64 = 24 * HOUR;
/// No match is over sooner after its kick-off.
const SHORTEST_MATCH: i64 = 105 * MINUTE;
/// A copy as new as this serves a pool that has just come to need it.
pub const FRESH: i64 = MINUTE;
/// How long after a pool's last result its feed may correct it. Anyone can edit OpenLigaDB's for six days.
pub const CORRECTIONS: i64 = 7 * DAY;

/// Between any two requests to the source's host. football-data.org allows ten a minute.
pub fn gap(source: &FeedSource) -> i64 {
    if is_football_data(&source.address) { 7 } else { 1 }
}

/// After a fetch that worked. `kick_offs` are those of the matches with no score yet.
pub fn usual(now: Timestamp, changed_at: Timestamp, kick_offs: &[Timestamp]) -> i64 {
    let quiet = match now.as_second() - changed_at.as_second() {
        unchanged if unchanged > 30 * DAY => 6 * HOUR,
        _ if !kick_offs.is_empty() => HOUR,
        unchanged if unchanged > 3 * DAY => 30 * MINUTE,
        _ => 5 * MINUTE,
    };
    let for_match = |kick_off: &Timestamp| match now.as_second() - kick_off.as_second() {
        since if since < SHORTEST_MATCH => (SHORTEST_MATCH - since).max(2 * MINUTE),
        since if since < 4 * HOUR => 2 * MINUTE,
        since if since < 2 * DAY => 15 * MINUTE,
        _ => quiet,
    };
    kick_offs.iter().map(for_match).fold(quiet, i64::min)
}

/// The longest pause before predictions close. A close is for good, so a kick-off that is put back must be known by
/// then, and the reminder some hours earlier should give the true time.
pub fn before_deadline(now: Timestamp, deadline: Timestamp) -> i64 {
    match deadline.as_second() - now.as_second() {
        left if left > 4 * HOUR => (left - 4 * HOUR).max(10 * MINUTE),
        left if left > 20 * MINUTE => 10 * MINUTE,
        _ => 2 * MINUTE,
    }
}

/// After a fetch that worked, where every pool is finished and only a correction can come.
pub fn gentle(now: Timestamp, changed_at: Timestamp) -> i64 {
    if now.as_second() - changed_at.as_second() < DAY { HOUR } else { 4 * HOUR }
}

/// Whether a match should be over, and the source has been silent for clearly longer than its pace.
pub fn is_overdue(feed: &StoredFeed, now: Timestamp) -> bool {
    let Some(worked_at) = feed.state.worked_at else { return false };
    let pace = usual(worked_at, feed.state.changed_at.unwrap_or(worked_at), &feed.kick_offs);
    let since = |time: &Timestamp| now.as_second() - time.as_second();
    since(&worked_at) > pace + 15 * MINUTE && feed.kick_offs.iter().any(|start| since(start) > SHORTEST_MATCH)
}

/// After a fetch that failed, following `failures` others.
pub fn back_off(failures: u32) -> i64 {
    match failures {
        0..5 => (2 * MINUTE) << failures,
        5..50 => HOUR,
        _ => 6 * HOUR,
    }
}

/// The pause that a reply asks for, up to a day.
pub fn asked_for(reply: &RemoteReply, now: Timestamp) -> Option<i64> {
    // football-data.org has a counter of its own, and says when it starts again.
    let is_spent = reply.status == 429 || reply.header("x-requests-available-minute") == Some("0");
    let reset =
        || reply.header("x-requestcounter-reset").and_then(|text| text.parse().ok()).unwrap_or(MINUTE);
    let seconds = reply.retry_after(now).filter(|_| reply.status >= 400).or_else(|| is_spent.then(reset));
    seconds.map(|seconds| seconds.clamp(1, DAY))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::system::later;

    /// In minutes, as are the times since the last change and since each kick-off.
    fn pause(unchanged: i64, kicked_off: &[i64]) -> i64 {
        let now: Timestamp = "2026-06-11T19:00:00Z".parse().unwrap();
        let ago = |minutes: &i64| later(now, -minutes * 60);
        usual(now, ago(&unchanged), &kicked_off.iter().map(ago).collect::<Vec<_>>()) / 60
    }

    #[test]
    fn a_source_is_asked_soonest_when_a_match_should_have_ended() {
        let pauses = [-600, 0, 80, 104, 110, 239, 300, 4000].map(|since| pause(0, &[-9000, since]));
        assert_eq!(pauses, [60, 60, 25, 2, 2, 2, 15, 60]);
    }

    #[test]
    fn a_source_that_stays_the_same_is_asked_less_but_not_past_a_match() {
        assert_eq!([0, 4 * 1440, 31 * 1440].map(|unchanged| pause(unchanged, &[])), [5, 30, 360]);
        assert_eq!(pause(90 * 1440, &[-15]), 120);
    }

    #[test]
    fn a_source_is_asked_more_often_as_a_deadline_comes_near() {
        let now = Timestamp::UNIX_EPOCH;
        let pauses = [600, 245, 240, 21, 20, 1].map(|left| before_deadline(now, later(now, left * 60)) / 60);
        assert_eq!(pauses, [360, 10, 10, 10, 2, 2]);
    }

    #[test]
    fn failures_double_the_pause_up_to_a_limit() {
        assert_eq!(
            [0, 1, 4, 5, 49, u32::MAX].map(|failures| back_off(failures) / 60),
            [2, 4, 32, 60, 60, 360]
        );
    }
}
