//! A time that a page shows in its reader's own zone.
//!
//! Sentences are plain strings, so a time travels inside one between invisible marks. The page that
//! shows the sentence makes a `<time>` element of it.

use fluent_bundle::FluentValue;
use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::{Argument, Language, say};

/// A word joiner, which no `Name` can hold.
const MARK: char = '\u{2060}';

/// A time, and how much of it is said.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    /// The day and the time, to the second.
    Exact(Timestamp),
    /// The day and the time, to the minute.
    Minute(Timestamp),
    /// The time of day.
    Clock(Timestamp),
    Date(Timestamp),
}

/// A marked time, as it was found in a text.
pub struct Marked<'a> {
    /// `exact`, `minute`, `clock` or `date`.
    pub form: &'static str,
    pub time: Timestamp,
    pub text: &'a str,
}

impl Moment {
    fn parts(self) -> (&'static str, Timestamp) {
        match self {
            Self::Exact(time) => ("exact", time),
            Self::Minute(time) => ("minute", time),
            Self::Clock(time) => ("clock", time),
            Self::Date(time) => ("date", time),
        }
    }

    /// In this machine's zone, which is named with every time of day.
    pub fn text(self, language: Language) -> String {
        let dated = |time, clock: String| say!(language, "time", date = language.date(time), clock = clock);
        match self {
            Self::Exact(time) => dated(time, clock(time, "%H:%M:%S")),
            Self::Minute(time) => dated(time, clock(time, "%H:%M")),
            Self::Clock(time) => clock(time, "%H:%M"),
            Self::Date(time) => language.date(time),
        }
    }

    /// For a page only.
    pub fn marked(self, language: Language) -> String {
        let (form, time) = self.parts();
        format!("{MARK}{form} {} {}{MARK}", time.as_second(), self.text(language))
    }

    /// What comes before the first marked time, the time, and what follows it.
    pub fn find(text: &str) -> Option<(&str, Marked<'_>, &str)> {
        text.match_indices(MARK).find_map(|(start, mark)| {
            let (inside, after) = text[start + mark.len()..].split_once(MARK)?;
            let (form, rest) = inside.split_once(' ')?;
            let (seconds, words) = rest.split_once(' ')?;
            let time = Timestamp::from_second(seconds.parse().ok()?).ok()?;
            let forms = [Self::Exact, Self::Minute, Self::Clock, Self::Date];
            let form = forms.into_iter().map(|each| each(time).parts().0).find(|name| *name == form)?;
            Some((&text[..start], Marked { form, time, text: words }, after))
        })
    }
}

impl Argument for Moment {
    fn value(&self, language: Language) -> FluentValue<'static> {
        self.marked(language).into()
    }
}

fn clock(time: Timestamp, figures: &str) -> String {
    let local = time.to_zoned_datetime(TimeZone::system());
    let name = local.strftime("%Z").to_string();
    let zone = match name.as_str() {
        "UTC" => "UTC",
        _ if name.starts_with(['+', '-']) => "UTC%:z",
        _ => "%Z (UTC%:z)",
    };
    local.strftime(&format!("{figures} {zone}")).to_string()
}
