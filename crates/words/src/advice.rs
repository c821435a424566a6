//! The way round a problem depends on where it is read, so it is a message of its own.
//! A script is given the problem's code.

use serde::Serialize;
use serde_json::{Value, json};

use crate::Language;

impl Language {
    /// The messages named `prefix` and the code of the problem, or of any problem inside it, each once.
    pub fn advice(self, prefix: &str, error: &impl Serialize) -> Vec<String> {
        let mut lines = Vec::new();
        for code in codes(&serde_json::to_value(error).unwrap_or_default()) {
            lines.extend(self.optional(&format!("{prefix}{code}")).filter(|line| !lines.contains(line)));
        }
        lines
    }

    /// A refusal for a script, with any advice at the end of its text.
    pub fn refusal_json(self, error: &impl Serialize, advice: Vec<String>) -> Value {
        let text = [vec![self.explain(error)], advice].concat().join("\n");
        json!({ "error": { "code": Self::code_of(error), "text": text } })
    }

    /// The name of a problem in every language. It is that of the innermost cause, or the first of several,
    /// so that it does not depend on the file or the row in which the problem was met.
    pub fn code_of(error: &impl Serialize) -> String {
        innermost(&serde_json::to_value(error).unwrap_or_default()).unwrap_or_default().to_owned()
    }
}

fn codes(value: &Value) -> Vec<&str> {
    match value {
        Value::Array(items) => items.iter().flat_map(codes).collect(),
        Value::Object(fields) => {
            let own = fields.get("problem").and_then(Value::as_str);
            own.into_iter().chain(fields.values().flat_map(codes)).collect()
        }
        _ => Vec::new(),
    }
}

fn innermost(value: &Value) -> Option<&str> {
    match value {
        Value::Array(items) => items.iter().find_map(innermost),
        Value::Object(fields) => {
            fields.values().find_map(innermost).or_else(|| fields.get("problem")?.as_str())
        }
        _ => None,
    }
}
