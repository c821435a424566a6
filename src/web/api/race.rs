//! The organiser's requests once the hands are known.

use serde::Deserialize;

use super::ApiError;
use super::call::{Answer, Call, Reply};
use super::fields::{MeansField, TextField, Words, at_most_one_of, one_of};
use crate::draw::Bib;
use crate::import;
use crate::pool::{EntryNumber, Giving, Request};
use crate::report::commands::{ResultsRead, results_file};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Results {
    event: Option<TextField>,
    finishers: Words,
    void: bool,
    no_more: bool,
    file: Option<String>,
    column: Words,
    means: MeansField,
}

pub fn result(call: &Call) -> Answer {
    let Results { event, finishers, void, no_more, file, column, means } = call.body()?;
    one_of(&[
        ("finishers", finishers.is_given()),
        ("void", void),
        ("no_more", no_more),
        ("file", file.is_some()),
    ])?;
    let mut read = ResultsRead::default();
    let change = call.write_answered(&means, || match (event.map(|event| event.0), file) {
        (event, Some(file)) => {
            let (pool, language) = (call.pool()?, call.visitor.language);
            let event = (&**pool, event.as_deref());
            let request;
            (request, read) = results_file(event, file.as_bytes(), &column.columns()?, language)?;
            Ok(request)
        }
        (Some(event), None) if void => Ok(Request::Void { event }),
        (Some(event), None) if no_more => Ok(Request::NoMoreFinishers { event }),
        (Some(event), None) => Ok(Request::Result { event, places: finishers.0 }),
        (None, None) => Err(ApiError::missing("event").into()),
    })?;
    Reply::of(&call.view(&change.after).result_json(&change, &read))
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Out {
    who: Words,
    file: Option<String>,
    column: Words,
    from: Option<TextField>,
    back_in: bool,
}

pub fn out(call: &Call) -> Answer {
    let Out { who, file, column, from, back_in } = call.body()?;
    one_of(&[("who", who.is_given()), ("file", file.is_some())])?;
    at_most_one_of(&[("from", from.is_some()), ("back_in", back_in)])?;
    let rows = match file {
        Some(file) => import::mentions(file.as_bytes(), &column.columns()?)?,
        None => Vec::new(),
    };
    let (who, from) = (who.0, from.map(|stage| stage.0));
    call.record(if back_in { Request::BackIn { who, rows } } else { Request::Out { who, rows, from } })
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Disqualify {
    who: TextField,
    #[serde(default)]
    events: Words,
}

pub fn disqualify(call: &Call) -> Answer {
    let Disqualify { who, events } = call.body()?;
    call.record(Request::Disqualify { who: who.0, events: events.0 })
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Substitute {
    old: TextField,
    new: String,
    number: Option<Bib>,
}

pub fn substitute(call: &Call) -> Answer {
    let Substitute { old, new, number } = call.body()?;
    call.record(Request::Substitute { old: old.0, new, number })
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Rename {
    old: TextField,
    new: String,
    #[serde(default)]
    player: bool,
}

pub fn rename(call: &Call) -> Answer {
    let Rename { old: TextField(old), new, player } = call.body()?;
    call.record(if player { Request::RenamePerson { old, new } } else { Request::Rename { old, new } })
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Swap {
    one: TextField,
    other: TextField,
    between: Option<[String; 2]>,
}

pub fn swap(call: &Call) -> Answer {
    let Swap { one, other, between } = call.body()?;
    let mut givers = between.into_iter().flatten();
    call.record(Request::Swap(
        [one, other].map(|TextField(entrant)| Giving { entrant, player: givers.next() }),
    ))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Abandon {
    reason: String,
}

pub fn abandon(call: &Call) -> Answer {
    let Abandon { reason } = call.body()?;
    call.record(Request::Abandon { reason })
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Undo {
    entry: Option<EntryNumber>,
}

pub fn undo(call: &Call) -> Answer {
    let Undo { entry } = call.body()?;
    call.record(Request::Undo { entry })
}
