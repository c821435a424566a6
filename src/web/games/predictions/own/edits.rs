//! What a form changed. Whatever it left alone is not sent on, so an idle phone overwrites nothing.

use std::collections::BTreeMap;

use super::sheet::BETWEEN;
use crate::web::forms::data::FormData;

pub struct SlotEdit {
    pub key: String,
    pub value: String,
    /// The values that its sender has been shown or has sent. Any other was saved from somewhere else.
    pub seen: Vec<String>,
}

#[derive(Default)]
struct Sent {
    boxes: Vec<String>,
    shown: Option<String>,
    was: Vec<String>,
}

/// A plain form sends every `say:KEY`, with the `shown:KEY` to compare it to. The script sends only what was
/// changed, with a `was:KEY` for each value that it knows of.
pub fn of(typed: FormData) -> Vec<SlotEdit> {
    let mut fields = BTreeMap::<String, Sent>::new();
    for (name, value) in typed.into_fields() {
        let Some((part, key)) = name.split_once(':') else { continue };
        let sent = fields.entry(key.to_owned()).or_default();
        match part {
            "say" => sent.boxes.push(value.replace(BETWEEN, " ").trim().to_owned()),
            "shown" => sent.shown = Some(value),
            "was" => sent.was.push(value),
            _ => {}
        }
    }
    let edit = |(key, Sent { boxes, shown, was }): (String, Sent)| {
        let value = boxes.join(BETWEEN).trim_end_matches(BETWEEN).to_owned();
        let is_changed = shown.as_ref() != Some(&value);
        is_changed.then(|| SlotEdit { key, value, seen: was.into_iter().chain(shown).collect() })
    };
    fields.into_iter().filter_map(edit).collect()
}
