//! When to order next. Let's Encrypt shuts out a name whose challenge fails five times in an hour.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::AcmeError;
use crate::system::later;

const MINUTE: i64 = 60;
const HOUR: i64 = 60 * MINUTE;
const ORDERS_AN_HOUR: usize = 4;
/// The pause after each failure in a row. The last is repeated.
const PAUSES: [i64; 6] = [2 * MINUTE, 10 * MINUTE, 30 * MINUTE, HOUR, 2 * HOUR, 6 * HOUR];

/// A restart tries at once, since the fault may have been mended, but within the limits that are stored here.
#[derive(Default, Serialize, Deserialize)]
pub struct OrderSchedule {
    /// The latest few, oldest first.
    orders: Vec<Timestamp>,
    /// As the authority asked.
    pub retry_after: Option<Timestamp>,
    #[serde(skip)]
    failures: usize,
}

impl OrderSchedule {
    pub fn note_order(&mut self, now: Timestamp) {
        self.orders.push(now);
        self.orders.drain(..self.orders.len().saturating_sub(ORDERS_AN_HOUR));
    }

    pub fn earliest(&self, now: Timestamp) -> Timestamp {
        let oldest = self.orders.iter().rev().nth(ORDERS_AN_HOUR - 1);
        // An order in the future was placed under a wrong clock.
        let free = oldest.map(|oldest| later(now.min(*oldest), HOUR));
        free.into_iter().chain(self.retry_after).fold(now, Timestamp::max)
    }

    /// The time of the next try.
    pub fn after(&mut self, failure: Option<&AcmeError>, now: Timestamp) -> Timestamp {
        let pause = match failure {
            None => {
                self.failures = 0;
                0
            }
            Some(AcmeError::AuthorityUnreachable { .. }) => PAUSES[0],
            Some(_) => {
                self.failures += 1;
                PAUSES[self.failures.min(PAUSES.len()) - 1]
            }
        };
        later(now, pause).max(self.earliest(now))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_that_keeps_failing_is_tried_four_times_in_its_first_hour_and_then_ever_less() {
        let (mut schedule, mut now) = (OrderSchedule::default(), Timestamp::UNIX_EPOCH);
        let minutes = [(); 8].map(|()| {
            schedule.note_order(now);
            now = schedule.after(Some(&AcmeError::AuthorityRefused { cause: String::new() }), now);
            now.as_second() / 60
        });
        assert_eq!(minutes, [2, 12, 42, 102, 222, 582, 942, 1302]);
    }

    #[test]
    fn the_authoritys_own_pause_outlasts_a_restart() {
        let tomorrow = later(Timestamp::UNIX_EPOCH, 86_400);
        let stored = serde_json::json!(OrderSchedule { retry_after: Some(tomorrow), ..Default::default() });
        let schedule: OrderSchedule = serde_json::from_value(stored).unwrap();
        assert_eq!(schedule.earliest(Timestamp::UNIX_EPOCH), tomorrow);
    }
}
