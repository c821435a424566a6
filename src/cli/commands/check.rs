//! `zozketa check`: reads the whole database, and names all that is damaged.

use serde_json::{Value, json};

use crate::cli::{Context, Failure};
use crate::store::Store;
use crate::words::{Language, say};

#[derive(clap::Args)]
pub struct Arguments {}

pub fn run(_: Arguments, context: &mut Context) -> Result<(), Failure> {
    let language = context.language;
    let findings = Store::of_file(&context.db_path()?).and_then(|store| store.check());
    let findings = context.naming_the_file(findings)?;
    if context.json {
        let faults = findings.faults.iter().map(|fault| {
            json!({ "code": Language::code_of(fault), "text": language.explain(fault), "pool": fault.damaged_pool() })
        });
        context.out.json(&json!({ "sound": findings.sound, "faults": faults.collect::<Value>() }))?;
    }
    let count = context.naming_the_file(findings.into_result())?;
    context.out.lines((!context.json).then(|| say!(language, "check-sound", count = count)))
}
