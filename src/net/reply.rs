//! What a host answered.

use jiff::Timestamp;
use jiff::fmt::rfc2822::DateTimeParser;
use ureq::http::HeaderMap;

pub struct RemoteReply {
    pub status: u16,
    pub headers: HeaderMap,
    pub body: Vec<u8>,
}

impl RemoteReply {
    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.get(name)?.to_str().ok().map(str::trim)
    }

    pub(super) fn location(&self) -> Option<&str> {
        let location = str::from_utf8(self.headers.get("location")?.as_bytes()).ok();
        location.filter(|_| matches!(self.status, 301..=303 | 307 | 308))
    }

    /// How many seconds after the reply a header's date is. The host's own clock is used, if it says.
    pub fn seconds_until(&self, name: &str, now: Timestamp) -> Option<i64> {
        let date =
            |name| DateTimeParser::new().relaxed_weekday(true).parse_timestamp(self.header(name)?).ok();
        Some(date(name)?.as_second() - date("date").unwrap_or(now).as_second())
    }

    /// The seconds that `Retry-After` asks for, as a number or as a date.
    pub fn retry_after(&self, now: Timestamp) -> Option<i64> {
        let seconds = self.header("retry-after")?.parse().ok().map(|seconds: f64| seconds.ceil() as i64);
        seconds.or_else(|| self.seconds_until("retry-after", now))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pause_is_read_as_seconds_or_as_a_date_on_the_hosts_clock() {
        let pause = |headers: &[(&'static str, &str)]| {
            let headers = headers.iter().map(|(name, text)| (name.parse().unwrap(), text.parse().unwrap()));
            let reply = RemoteReply { status: 429, headers: headers.collect(), body: Vec::new() };
            reply.retry_after("2026-06-11T19:00:00Z".parse().unwrap())
        };
        let later = ("retry-after", "Thu, 11 Jun 2026 19:05:00 GMT");
        assert_eq!(pause(&[("retry-after", "120")]), Some(120));
        assert_eq!(pause(&[later]), Some(300));
        assert_eq!(pause(&[later, ("date", "Thu, 11 Jun 2026 19:04:00 GMT")]), Some(60));
        assert_eq!([pause(&[("retry-after", "soon")]), pause(&[])], [None; 2]);
    }
}
