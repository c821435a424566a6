//! Predictions and questions, as their organiser sets them up and runs them.

mod api;
mod desk;
mod setup;

use serde_json::Value;

use crate::common::{Desk, items};
use crate::server::{Page, Server};

/// Two matches are long past, and no time has a zone.
pub const FIXTURES: &str = "match,round,date,home,away
1,Matchday 1,2024-06-14 19:00,Aldwick,Brisa
2,Matchday 1,2024-06-14 21:00,Corvo,Dunmar
3,Matchday 2,2099-06-21 19:00,Brisa,Corvo
4,Matchday 2,2099-06-21 21:00,Dunmar,Aldwick
";

/// Checks the form and saves it, which leads to the organiser's page or to a question.
#[track_caller]
fn save(server: &Server, form: &Page, typed: &[(&str, &str)]) -> Page {
    let review = server.submit(form, "setup", &[typed, &[("step", "check")]].concat());
    assert_eq!(review.status, 200, "{}", review.text());
    server.submit(&review, "setup", &[("step", "save")])
}

pub fn pool_with(rules: &str, fixtures: &str) -> Desk {
    let desk = Desk::new();
    desk.write("fixtures.csv", fixtures);
    desk.write("rules.toml", rules);
    desk.ok("new p fixtures.csv --players Ane,Jon --rules rules.toml --zone Europe/Madrid");
    desk
}

fn points(desk: &Desk, pool: &str) -> Vec<(String, i64)> {
    let row = |row: &Value| (row["player"].as_str().unwrap().to_owned(), row["points"].as_i64().unwrap());
    items(&desk.json(&format!("show {pool}"))["standings"]).map(row).collect()
}

#[track_caller]
fn has_table(desk: &Desk, pool: &str, table: &[(&str, i64)]) {
    let found = points(desk, pool);
    assert_eq!(found.iter().map(|(player, points)| (&**player, *points)).collect::<Vec<_>>(), table);
}
