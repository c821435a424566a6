//! Picking through a personal link, without JavaScript.

pub mod form;
mod secrecy;

use std::thread;

use crate::common::{Desk, items};
use crate::server::{Server, eventually};
use form::Form;

pub const LIST: &str = "number,name,team,tier,price\n1,Ibai Etxeberriazarra,Sagardo,1,9\n2,Lars Østergård,Sagardo,2,4.5\n\
    3,Unax Goiburu,Sagardo,2,2\n11,Enzo Carrafa,Veloce,1,12\n12,Łukasz Wroński,Veloce,2,3\n13,Pau Vidal,Veloce,2,8\n\
    21,Joris Dekkerman,Polder,1,7\n22,Sem Dekkerman,Polder,2,2\n23,Wim Akker,Polder,2,1\n";
pub const STRICT: &str = "count = 3\nreserves = 2\nper_team = 2\nper_tier = [1, 2]\nbudget = 20\njoker = 2";

/// The pool `cup`, which Ane and Jon have joined.
pub fn pool(list: &str, picks: &str) -> Desk {
    let desk = Desk::new();
    desk.write("list.csv", list);
    desk.write("rules.toml", format!("format = 2\n[picks]\n{picks}\n[stages]\ncount = 3\npoints = [5, 3]\n"));
    for step in ["new cup list.csv --rules rules.toml", "join cup Ane", "join cup Jon"] {
        desk.ok(step);
    }
    desk
}

fn links(desk: &Desk) -> Vec<(String, String)> {
    let links = desk.json("links cup --url http://localhost");
    let pair = |one: &serde_json::Value| {
        let path = one["link"].as_str().unwrap().replace("http://localhost", "");
        (one["player"].as_str().unwrap().to_owned(), path)
    };
    items(&links["personal"]).map(pair).collect()
}

pub fn link(desk: &Desk, person: &str) -> String {
    links(desk).into_iter().find(|(name, _)| name == person).unwrap().1
}

fn form(server: &Server, link: &str) -> Form {
    Form::of(&server.get(&format!("{link}/pick")))
}

/// Closes the pool, and reads the squads in its ticket.
pub fn committed(desk: &Desk, server: &Server) -> Vec<String> {
    desk.ok("close cup");
    let ticket = server.get(&format!("{}/proof/ticket.txt", link(desk, "Ane"))).html;
    ticket.lines().filter_map(|line| line.strip_prefix("rule squad ")).map(str::to_owned).collect()
}

#[test]
fn a_squad_is_saved_changed_and_found_in_the_commitment() {
    let desk = pool(LIST, STRICT);
    desk.ok("pick cup Jon 21 2 3");
    let (server, ane) = (Server::start(&desk), link(&desk, "Ane"));
    let first = form(&server, &ane).tap(&["Ibai", "Wroński", "Sem"]).choose("reserve", "Wim");
    let first = first.choose("reserve", "Unax").choose("joker", "Stage 2");
    let saved = first.save(&server);
    saved
        .says("Your picks are saved")
        .says("Reserves: 23 Wim Akker and 3 Unax Goiburu")
        .says("Cost: 17 of 20");
    assert_eq!(Form::of(&saved).choices(), first.choices());
    assert_eq!(Form::of(&first.save(&server)).fields, Form::of(&saved).fields, "a double tap recorded twice");

    Form::of(&saved).tap(&["Ibai", "Enzo"]).save(&server);
    assert_eq!(server.get(&format!("{ane}/proof/ticket.txt")).status, 422);
    assert_eq!(committed(&desk, &server), ["Ane|2|11|12|22|23|3", "Jon||21|2|3"]);
    let ticket = server.get(&format!("{ane}/proof/ticket.txt")).html;
    desk.ok("rename cup 11 'Somebody Else'");
    let proof = server.get(&format!("{ane}/proof"));
    proof.says(&zozketa::commitment(&ticket)).says("rule squad Ane|2|11|12|22|23|3").says("11 Enzo Carrafa");
    assert!(!proof.html.contains("squad Jon") && !server.get(&format!("{ane}/pick")).html.contains("<form"));
}

#[test]
fn a_refusal_names_every_broken_rule_and_keeps_every_tick() {
    let desk = pool(LIST, STRICT);
    let (server, ane) = (Server::start(&desk), link(&desk, "Ane"));
    let sent = form(&server, &ane)
        .tap(&["Ibai", "Enzo", "Wroński", "Pau"])
        .choose("reserve", "Pau")
        .choose("joker", "3");
    let refused = sent.press(&server, "save");
    assert_eq!(refused.status, 422);
    for rule in [
        "4 were picked besides",
        "Pau Vidal is picked twice",
        "are all in Veloce",
        "1 from tier 1",
        "cost 32",
    ] {
        refused.says(rule);
    }
    for page in [refused, sent.press(&server, "back"), sent.press(&server, "check")] {
        assert_eq!(Form::of(&page).choices(), sent.choices());
    }
    // A tick too many is no reserve, and counting up saves nothing.
    form(&server, &ane).tap(&["Ibai", "Unax", "Sem", "Wim"]).press(&server, "save").says("4 were picked");
    form(&server, &ane)
        .tap(&["Ibai", "Unax", "Sem"])
        .press(&server, "check")
        .says("Picks 3/3 Reserves 0/2 To spend 7");
    assert_eq!(form(&server, &ane).choices(), []);
}

#[test]
fn ticks_follow_their_riders_through_an_edit_and_never_land_on_another() {
    let desk =
        pool("number,name,team\n1,Ibai Zubeldi,A\n2,Jon Gil,A\n3,Jon Gil,B\n4,Sem Akker,B\n", "count = 2");
    let server = Server::start(&desk);
    let (ane, jon) = (form(&server, &link(&desk, "Ane")), form(&server, &link(&desk, "Jon")));
    desk.write("new.csv", "number,name,team\n1,Sem Akker,A\n2,Pau Vidal,A\n3,Jon Gil,B\n9,Ibai Zubeldi,B\n");
    desk.ok("edit cup new.csv");
    ane.tap(&["Ibai", "Sem"]).save(&server).says("Ane picks 1 Sem Akker and 9 Ibai Zubeldi.");
    let refused = jon.tap(&["Ibai", "2 Jon Gil"]).press(&server, "save");
    refused.says("no longer has 1 of those you chose");
    Form::of(&refused).tap(&["Pau"]).save(&server).says("Jon picks 2 Pau Vidal and 9 Ibai Zubeldi.");

    desk.write("new.csv", "number,name,team\n1,Sem Akker,A\n2,Pau Vidal,A\n");
    desk.ok("edit cup new.csv");
    let spoilt = server.get(&format!("{}/pick", link(&desk, "Ane")));
    assert!(!spoilt.says("Put your picks right").text().contains("Ane picks"));
}

#[test]
fn each_box_of_a_list_without_bibs_picks_its_own_entrant() {
    let rows = [
        "Jon Gil|Polder",
        "Jon Gil|Polder Devo",
        "Jon Gil Ruiz|Polder",
        "José Sanz|Veloce",
        "Jose Sanz|Polder",
        "Veloce|Veloce",
        "7 Up|Veloce",
        "Eli <3|Veloce",
    ];
    let desk = pool(&format!("name,team\n{}\n", rows.join("\n").replace('|', ",")), "count = 1");
    let server = Server::start(&desk);
    desk.ok("pick cup Jon 'Jon Gil Ruiz'");
    let ane = link(&desk, "Ane");
    assert!(!server.get(&format!("{ane}/pick")).html.contains("<3"));
    let mut stored = Vec::new();
    for key in form(&server, &ane).boxes("") {
        let mut sent = form(&server, &ane);
        sent.fields.retain(|(name, _)| name != "pick");
        sent.with("pick", &key).save(&server);
        stored.push(committed(&desk, &server).remove(0));
        desk.ok("unlock cup --reason again");
    }
    let mut wanted = rows.map(|row| format!("Ane|||{row}"));
    wanted.sort();
    stored.sort();
    assert_eq!(stored, wanted);
}

#[test]
fn a_long_list_without_teams_has_one_long_menu_at_a_time() {
    let rows: Vec<String> = (1..=3000).map(|bib| format!("{bib},Runner {bib}x")).collect();
    let desk = pool(&format!("number,name\n{}\n", rows.join("\n")), "count = 1\nreserves = 50");
    let (server, ane) = (Server::start(&desk), link(&desk, "Ane"));
    let page = server.get(&format!("{ane}/pick"));
    assert!(page.says("2976 Runner 2976x – 3000 Runner 3000x").html.matches("<option").count() < 3100);
    let counted =
        Form::of(&page).tap(&["Runner 2999x"]).choose("reserve", "Runner 70x").press(&server, "check");
    let saved = Form::of(&counted).choose("reserve", "Runner 8x").save(&server);
    saved.says("Reserves: 70 Runner 70x and 8 Runner 8x.");
}

#[test]
fn an_old_page_says_so_before_it_replaces_newer_picks() {
    let desk = pool(LIST, "count = 1");
    let (server, ane) = (Server::start(&desk), link(&desk, "Ane"));
    let old = form(&server, &ane).tap(&["Ibai"]);
    desk.ok("pick cup Ane 23");
    let clash = Form::of(&old.press(&server, "back")).press(&server, "save");
    assert_eq!(clash.says("Other picks were saved").says("Ane picks 23 Wim Akker").status, 409);
    Form::of(&clash).save(&server).says("Ane picks 1 Ibai");
}

#[test]
fn ticks_that_miss_the_deadline_stay_on_the_page_until_it_is_moved() {
    let desk = pool(LIST, "count = 1");
    let (server, ane) = (Server::start(&desk), link(&desk, "Ane"));
    let first = form(&server, &ane).tap(&["Wim"]);
    let late = Form::of(&first.save(&server)).tap(&["Wim", "Ibai"]);
    desk.ok("edit cup --closes 2s --then wait");
    eventually("the deadline", || !server.get(&format!("{ane}/pick")).html.contains("<form"));
    first.save(&server).says("Your picks are saved");
    let refused = late.press(&server, "save");
    assert_eq!(refused.says("The deadline has passed").says("Ane picks 23 Wim Akker").status, 422);
    desk.ok("edit cup --closes 1h");
    Form::of(&refused).save(&server).says("Ane picks 1 Ibai");
}

#[test]
fn two_hundred_people_who_pick_at_once_lose_nothing() {
    let rows: Vec<String> = (1..=201).map(|bib| format!("{bib},Runner {bib}x")).collect();
    let desk = pool(&format!("number,name\n{}\n", rows.join("\n")), "count = 2");
    let names: Vec<String> = (3..=200).map(|person| format!("P{person}")).collect();
    desk.ok(&format!("edit cup --players Ane,Jon,{}", names.join(",")));
    let (server, links) = (Server::start(&desk), links(&desk));
    assert_eq!(links.len(), 200);
    let filled = |(at, (_, link)): (usize, &(String, String))| {
        form(&server, link).tap(&[&format!("Runner {}x", at + 1), "Runner 201x"])
    };
    let forms: Vec<Form> = links.iter().enumerate().map(filled).collect();
    thread::scope(|crowd| {
        for form in &forms {
            crowd.spawn(|| assert_eq!(form.press(&server, "save").status, 303));
        }
    });
    let mut wanted: Vec<String> =
        links.iter().zip(1..).map(|((name, _), bib)| format!("{name}||{bib}|201")).collect();
    wanted.sort();
    assert_eq!(committed(&desk, &server), wanted);
}

#[test]
fn someone_whom_no_words_tell_from_a_namesake_can_still_be_ticked() {
    let desk = pool("name,team\nAl Roe,Reds\nAl Roe,\nBo Ek,Reds\n", "count = 1");
    let (server, ane) = (Server::start(&desk), link(&desk, "Ane"));
    desk.ok("pick cup Jon 'Bo Ek'");
    let mut squads = Vec::new();
    for key in form(&server, &ane).boxes("Al Roe") {
        let mut sent = form(&server, &ane);
        sent.fields.retain(|(name, _)| name != "pick");
        sent.fields.push(("pick".to_owned(), key));
        squads.push(Form::of(&sent.save(&server)).choices());
    }
    assert!(squads.len() == 2 && squads[0] != squads[1], "{squads:?}");
}
