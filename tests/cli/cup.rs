//! A cup from the command line, on examples/cup.json.

use serde_json::{Value, json};

use crate::common::{Desk, items};

pub const CUP: &str = include_str!("../../examples/cup.json");

fn dealt() -> Desk {
    let desk = Desk::new();
    desk.write("cup.json", CUP);
    desk.ok("new cup cup.json --players Ane,Jon,Miren");
    desk.ok("deal cup --seed a");
    desk
}

fn holder(report: &Value, team: &str) -> String {
    let holds = |hand: &&Value| items(&hand["entrants"]).any(|entrant| entrant["name"] == team);
    items(&report["hands"]).find(holds).unwrap()["player"].as_str().unwrap().to_owned()
}

#[test]
fn a_file_of_fixtures_starts_a_cup_and_gives_no_result_away() {
    let shown = dealt().json("show cup");
    assert_eq!(
        items(&shown["events"]).map(|event| &event["from"]).collect::<Vec<_>>(),
        ["finish", "worst-group-record", "most-conceded"]
    );
    assert!(items(&shown["teams"]).all(|team| team["played"] == 0 && team["out"] == false));
    assert!(items(&shown["matches"]).all(|game| game["round"] == "group" && game["score"].is_null()));
    assert_eq!(shown["matches"][0]["kick_off"], "2031-06-10T16:00:00Z");
}

#[test]
fn the_scores_finish_the_pool_once_and_its_record_verifies() {
    let desk = dealt();
    assert_eq!([0, 1].map(|_| desk.json("match cup --file cup.json")["changed"].clone()), [true, false]);
    let shown = desk.json("show cup");
    let spain = items(&shown["teams"]).find(|team| team["name"] == "Spain").unwrap();
    let expected = json!({
        "name": "Spain", "flag": "🇪🇸", "group": "A", "played": 4, "won": 3, "drawn": 1, "lost": 0,
        "scored": 8, "conceded": 1, "out": true,
    });
    assert_eq!((spain, &shown["state"]), (&expected, &json!("finished")));
    let winner = &shown["events"][2]["places"][0]["winners"][0];
    assert_eq!((&winner["name"], &winner["figure"]["conceded"]), (&json!("Ghana"), &json!(7)));
    assert_eq!(winner["holders"], json!([{ "player": holder(&shown, "Ghana"), "amount": 150 }]));
    desk.write("record.json", desk.ok("export cup"));
    desk.ok("verify record.json");
}

#[test]
fn a_correction_is_in_the_history_and_a_bad_file_changes_nothing() {
    let desk = dealt();
    desk.ok("match cup Espainia JPN 2-0");
    assert!(desk.ok("match cup Japón Spain 1-2").contains("2-0"));
    let history = desk.ok("history cup");
    assert!(history.contains("Group A: Spain 2-0 Japan") && history.contains("Spain 2-1 Japan"), "{history}");
    desk.write("other.json", CUP.replace("Ghana", "Black Stars"));
    let refusal = desk.refuses("match cup --file other.json", "--means \"Black Stars\" Ghana");
    assert_eq!(refusal.matches("is not in the list").count(), 1);
    desk.refuses("match cup Spain Ghana 1-0 --round friendly", "is not a round");
    desk.refuses("means cup Spain Ghana", "is on the list");
    assert_eq!(desk.ok("history cup"), history);
    desk.ok("means cup 'Black Stars' Ghana");
    desk.ok("match cup --file other.json");
}

#[test]
fn the_tables_the_digest_and_the_calendar_say_the_same_in_every_language() {
    let desk = dealt();
    desk.ok("match cup Spain Japan 2-0");
    let spain = holder(&desk.json("show cup"), "Spain");
    for (language, [name, norway, japan]) in [
        ("en", ["Spain", "Norway", "Japan"]),
        ("es", ["España", "Noruega", "Japón"]),
        ("eu", ["Espainia", "Norvegia", "Japonia"]),
    ] {
        let show = |flags: &str| desk.ok(&format!("--lang {language} show cup {flags}"));
        let row = show("--groups").lines().find(|line| line.contains(name)).unwrap().to_owned();
        assert_eq!(
            row.split_whitespace().skip(2).collect::<Vec<_>>(),
            ["1", "1", "0", "0", "2-0", "3", &spain]
        );
        assert!(show("--chat").contains(&format!("{name} ({spain}) 2-0")) && show("--chat").contains(norway));
        assert!(show("--bets").contains("55") && show("").contains(&format!("{japan}, 2 ")));
    }
    let calendar = desk.ok(&format!("show cup --calendar {spain}"));
    assert!(calendar.contains("DTSTART:20310616T160000Z\r\n") && calendar.ends_with("END:VCALENDAR\r\n"));
    let ids = |text: &str| {
        text.lines()
            .filter(|line| line.starts_with("UID"))
            .map(str::to_owned)
            .collect::<std::collections::BTreeSet<_>>()
    };
    desk.ok("match cup Ghana Spain 0-4");
    assert_eq!(ids(&desk.ok(&format!("show cup --calendar {spain}"))), ids(&calendar));
}
