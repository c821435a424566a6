//! Turns an error into words.
//!
//! An error is an enum with `#[serde(tag = "problem", rename_all = "kebab-case")]`. Its variant
//! `BlankName` is the message `problem-blank-name`, and its fields are that message's arguments:
//!
//! - a field that holds another error is that error's sentence, and a list of errors is one a line;
//! - a list named `candidates` is joined with "or", and any other list with "and";
//! - a field that names entrants has them as the reader calls them;
//! - a variant marked `#[serde(untagged)]` speaks as the error that it wraps.

use fluent_bundle::FluentValue;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{Argument, Language, Topic, Verbatim, isolated_label, printable};
use zozketa_core::money::Money;

/// The fields that hold entrants or matches. `candidates` does too, unless the problem is about players.
const ENTRANTS: [&str; 10] =
    ["entrant", "entrants", "team", "teams", "who", "old", "new", "named", "other", "subject"];

impl Language {
    /// The sentence for an error.
    pub fn explain(self, error: &impl Serialize) -> String {
        self.phrase("", &serde_json::to_value(error).unwrap_or_default())
    }

    fn phrase(self, key: &str, value: &Value) -> String {
        match value {
            Value::Null => String::new(),
            // An option is there to be copied.
            Value::String(text) if key == "candidates" && text.starts_with("--") => text.clone(),
            Value::String(text) if key == "candidates" || ENTRANTS.contains(&key) => {
                self.entrant(printable(text))
            }
            Value::String(text) => isolated_label(&printable(text)),
            Value::Bool(_) | Value::Number(_) => value.to_string(),
            Value::Array(items) => {
                let phrases: Vec<String> = items.iter().map(|item| self.phrase(key, item)).collect();
                if items.iter().any(|item| item.get("problem").is_some()) {
                    phrases.join("\n")
                } else {
                    self.join(&phrases, if key == "candidates" { "list-or" } else { "list-and" })
                }
            }
            Value::Object(fields) if fields.contains_key("currency") && fields.contains_key("amount") => {
                Money::deserialize(value).map(|money| self.money(money)).unwrap_or_default()
            }
            Value::Object(fields) => {
                let problem = fields.get("problem").and_then(Value::as_str).unwrap_or_default();
                let names = if problem == "unknown-player" { self.about(Topic::NONE) } else { self };
                let arguments: Vec<(&str, FluentValue)> = fields
                    .iter()
                    .map(|(key, field)| match field.as_i64() {
                        Some(number) => (key.as_str(), number.value(self)),
                        None => (key.as_str(), Verbatim(names.phrase(key, field)).value(self)),
                    })
                    .collect();
                self.say(&format!("problem-{problem}"), &arguments)
            }
        }
    }
}
