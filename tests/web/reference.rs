//! Writes docs/reference.md from what the program says of itself, and fails while the page differs.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::{env, fs};

use serde_json::Value;

use crate::common::{Desk, items};
use crate::phone::{join_path, own_path};
use crate::server::{Server, paths};

const PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/reference.md");
const START: &str = "# Reference

This page is generated from the program by `UPDATE_DOCS=1 cargo test --test web reference`.
";

/// The help of a command and of those under it. Only the first has the options that all of them share.
fn helps(desk: &Desk, command: &str) -> Vec<(String, String)> {
    let output = desk.command(&format!("help {command}")).env("COLUMNS", "400").output().unwrap();
    let help = String::from_utf8(output.stdout).unwrap().replace(".exe", "");
    let parts: Vec<&str> = help
        .split("\n\n")
        .filter(|part| command.is_empty() || !part.starts_with("For every command"))
        .collect();
    let listed = parts.iter().filter_map(|part| part.strip_prefix("Commands:\n")).flat_map(str::lines);
    let names = listed.filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    let under = names.filter(|name| !["", "help"].contains(name));
    let under = under.flat_map(|name| helps(desk, &format!("{command} {name}")));
    [(format!("zozketa{command}"), parts.join("\n\n"))].into_iter().chain(under).collect()
}

fn settings(helps: &[(String, String)]) -> String {
    let mut rows = BTreeMap::new();
    for (_, help) in helps {
        for option in help.split("\n      --").skip(1) {
            let option = option.split("\n\n").next().unwrap();
            let mut words = option.split(|c: char| !c.is_ascii_alphanumeric() && !"_-".contains(c));
            let flag = words.next().unwrap();
            if let Some(variable) = words.find(|word| word.starts_with("ZOZKETA_")) {
                rows.insert(variable, format!("| `{variable}` | `--{flag}` |\n"));
            }
        }
    }
    assert!(rows.contains_key("ZOZKETA_DB"));
    rows.into_values().collect()
}

/// A request names all its fields when it refuses one that it does not know.
fn calls(desk: &Desk) -> String {
    let (server, (organiser, players)) = (Server::start(desk), paths(desk, "tour"));
    let mut rows = String::new();
    for link in [players, organiser, own_path(desk, "tour", "Ane"), join_path(desk, "tour")] {
        let index: Value = serde_json::from_str(&server.get(&format!("{link}/api")).html).unwrap();
        let names = |kind: &str| items(&index[kind]).map(|name| name.as_str().unwrap()).collect::<Vec<_>>();
        writeln!(rows, "\n### `{}…/api`: the {} link\n", &link[..3], index["link"].as_str().unwrap())
            .unwrap();
        writeln!(rows, "Reports, by `GET`: `{}`.", names("reports").join("`, `")).unwrap();
        if !names("requests").is_empty() {
            rows += "\n| `POST` | Fields |\n|---|---|\n";
        }
        for name in names("requests") {
            let refusal = server.send("POST", &format!("{link}/api/{name}"), &[], br#"{"?": 0}"#);
            let refusal: Value = serde_json::from_str(&refusal.html).unwrap();
            let (_, known) =
                refusal["error"]["text"].as_str().unwrap().split_once("unknown field `?`").unwrap();
            let fields: Vec<String> =
                known.split('`').skip(1).step_by(2).map(|field| format!("`{field}`")).collect();
            writeln!(rows, "| `{name}` | {} |", fields.join(", ")).unwrap();
        }
    }
    rows
}

#[test]
fn the_reference_is_what_the_program_says() {
    let desk = Desk::new().open_tour();
    let helps = helps(&desk, "");
    let mut page = format!("{START}\n## Commands\n");
    for (command, help) in &helps {
        write!(page, "\n### {command}\n\n```text\n{}\n```\n", help.trim_end()).unwrap();
    }
    page += "\n## Settings\n\nThe help of each option, above, says what its variable does.\n\n| Variable | Option |\n|---|---|\n";
    page += &settings(&helps);
    page += "\n## Calls\n\nA request does what the command of its name does, and its fields are that command's options.\n";
    page += &calls(&desk);
    if env::var_os("UPDATE_DOCS").is_some() {
        fs::write(PAGE, &page).unwrap();
    }
    assert!(
        fs::read_to_string(PAGE).unwrap() == page,
        "docs/reference.md is out of date; its first lines say how to write it"
    );
}
