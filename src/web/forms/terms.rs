//! The deadline and the cap, in the forms that set them.

use jiff::tz::TimeZone;

use super::data::FormData;
use super::form::{Control, FormField, FormOffer};
use crate::pool::{AtDeadline, Joining, JoiningEdit, Setting, deadline};
use crate::system;
use crate::web::Fault;
use crate::words::{Language, say};

const THEN: [(&str, AtDeadline); 3] =
    [("lock", AtDeadline::Lock), ("deal", AtDeadline::Deal), ("wait", AtDeadline::Wait)];

/// The deadline's box starts empty, and left so it changes nothing: the server cannot know the
/// reader's zone to fill it in.
pub fn fields(present: Joining, has_choices: bool, language: Language) -> Vec<FormField> {
    let offer = |&(word, then): &(&str, AtDeadline)| match then {
        AtDeadline::Lock if has_choices => Some(FormOffer::new(word, say!(language, "terms-close"))),
        AtDeadline::Lock => Some(FormOffer::new(word, say!(language, "terms-lock"))),
        AtDeadline::Deal => (!has_choices).then(|| FormOffer::new(word, say!(language, "terms-deal"))),
        AtDeadline::Wait => Some(FormOffer::new(word, say!(language, "terms-wait"))),
    };
    let offers: Vec<FormOffer> = THEN.iter().filter_map(offer).collect();
    let chosen = THEN.iter().find(|choice| choice.1 == present.then && offer(choice).is_some());
    vec![
        FormField::new("closes", Control::Time),
        FormField::new("then", Control::Radios(offers)).holding(chosen.unwrap_or(&THEN[0]).0),
        FormField::count("cap").holding(present.cap.map(|cap| cap.to_string()).unwrap_or_default()),
        FormField::count("seats-each").holding(present.seats_each),
    ]
}

/// The script adds the phone's offset to the time. Without it, the time is in the server's zone.
pub fn read(typed: &FormData) -> Result<JoiningEdit, Fault> {
    let written = typed.given("closes").map(|local| typed.given("closes-at").unwrap_or(local));
    let closes = written.map(|text| deadline(text, system::now(), &TimeZone::system())).transpose()?;
    Ok(JoiningEdit {
        closes: Setting::flagged(closes, typed.text("instead") == "no-deadline"),
        cap: Setting::exactly(typed.number("cap")?),
        seats_each: typed.number("seats-each")?,
        then: THEN.iter().find(|(word, _)| *word == typed.text("then")).map(|(_, then)| *then),
    })
}

/// Only what differs from the terms that the form showed.
pub fn changed(typed: &FormData, shown: Joining) -> Result<JoiningEdit, Fault> {
    let sent = read(typed)?;
    Ok(JoiningEdit {
        cap: if sent.cap == Setting::exactly(shown.cap) { Setting::Keep } else { sent.cap },
        seats_each: sent.seats_each.filter(|seats| *seats != shown.seats_each),
        then: sent.then.filter(|then| *then != shown.then),
        closes: sent.closes,
    })
}
