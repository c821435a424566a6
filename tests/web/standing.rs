//! The result form without a script, and the Money tab of a large pool.

use crate::common::Desk;
use crate::server::{Server, paths};

fn amend<'a>(shown: &'a str, event: &'a str, places: &[&'a str]) -> Vec<(&'a str, &'a str)> {
    let boxes = ["place-1", "place-2", "place-3"].into_iter().zip(places.iter().copied());
    [("action", "result"), ("shown", shown), ("event", event)].into_iter().chain(boxes).collect()
}

#[test]
fn after_a_dead_heat_for_first_the_next_name_goes_in_third() {
    let desk = Desk::new().dealt_tour();
    let (server, (organiser, _)) = (Server::start(&desk), paths(&desk, "tour"));
    server.act(&organiser, &amend("overall", "overall", &["1=11", "", "21"])).says("3rd 21 Joris");
    let page = server.post(&organiser, &amend("1", "overall", &[""]));
    assert_eq!(
        ["place-1", "place-2", "place-3"].map(|name| page.value(name)),
        ["1 Ibai Zubeldi = 11 Enzo Carrafa", "", "21 Joris Dekkerman"]
    );
    server.post(&organiser, &amend("overall", "overall", &["1", "", "21"])).says("nobody in place 2");
    let script = [("action", "result"), ("event", "overall"), ("place-1", "1=11"), ("place-3", "22")];
    server.act(&organiser, &script).says("3rd 22 Sem");
}

#[test]
fn a_correction_drops_the_runners_up_that_nobody_has_seen() {
    let desk = Desk::new().dealt_tour();
    desk.ok("result tour overall 1 11 21 22");
    let (server, (organiser, _)) = (Server::start(&desk), paths(&desk, "tour"));
    server.act(&organiser, &amend("overall", "overall", &["1", "12", "21"]));
    let after = desk.ok("disqualify tour 1");
    assert!(after.contains("2nd 21 Joris") && !after.contains("3rd 22"), "{after}");
}

#[test]
fn a_finisher_whom_nobody_holds_is_passed_over_in_the_boxes_too() {
    let desk = Desk::new();
    desk.write(
        "next.toml",
        "[[event]]\nname = \"overall\"\neach_pays = [2, 1]\n[when]\nnobody_holds = \"next-placed\"\n",
    );
    desk.ok("new tour list.csv --players Ane,Jon,Miren --rules next.toml");
    desk.ok("deal tour --hat hat.txt");
    desk.ok("result tour overall outsider:Eli 1");
    let (server, (organiser, _)) = (Server::start(&desk), paths(&desk, "tour"));
    let page = server.get(&organiser);
    assert_eq!((page.value("place-1"), page.value("place-2")), ("1 Ibai Zubeldi", ""));
    server.act(&organiser, &amend("overall", "overall", &["1", "11"])).says("Eli").says("2nd 11 Enzo");
}

#[test]
fn one_events_places_are_never_saved_unseen_as_anothers() {
    let desk = Desk::new().dealt_tour();
    desk.ok("result tour 1 11");
    let (server, (organiser, _)) = (Server::start(&desk), paths(&desk, "tour"));
    let page = server.post(&organiser, &amend("1", "2", &["11 Enzo Carrafa"]));
    assert_eq!((page.status, page.value("place-1"), page.value("shown")), (200, "", "2"));
    server.act(&organiser, &amend("2", "1", &["21"])).says("Stage 1: 21 Joris");
}

#[test]
fn a_call_off_and_its_undoing_come_with_a_message_and_a_substitute_takes_a_letter() {
    let desk = Desk::new().dealt_tour();
    desk.ok("result tour 1 11");
    let (server, (organiser, _)) = (Server::start(&desk), paths(&desk, "tour"));
    let (changes, history) = (format!("{organiser}/changes"), format!("{organiser}/history"));
    let message = |html: &str| html.split(r#"id="message""#).nth(1).unwrap_or_default().to_owned();
    assert!(
        message(&server.act(&history, &[("action", "undo"), ("entry", "3")]).html).contains("Jon -€2.00")
    );
    let page =
        server.act(&changes, &[("action", "substitute"), ("old", "2"), ("new", "Eli"), ("number", "1A")]);
    assert_eq!(message(&page.says("1A Eli").html), "");
    assert!(
        message(&server.act(&changes, &[("action", "abandon"), ("reason", "Snow")]).html).contains("Snow")
    );
}

#[test]
fn the_money_tab_of_ten_thousand_players_is_short_and_finds_anyone() {
    let desk = Desk::new();
    desk.write("players.txt", (1..=10_000).map(|number| format!("P{number}\n")).collect::<String>());
    desk.ok("new tour list.csv --players-file players.txt --rules pot");
    let (server, (organiser, _)) = (Server::start(&desk), paths(&desk, "tour"));
    let page = server.get(&format!("{organiser}/money"));
    assert_eq!(page.says("Search by name").html.matches(r#"name="action" value="pay""#).count(), 61);
    assert_eq!(server.get(&format!("{organiser}/money?who=p9876")).says("P9876 owes").value("from"), "P9876");
}
