//! The link for joining, the deadline, and the way back in.

use std::collections::HashSet;
use std::{fs, thread};

use crate::common::Desk;
use crate::common::relay::Reply;
use crate::phone::{Filled, Phone, join_path, own_path, seated};
use crate::server::{Server, eventually, paths};

fn cup(options: &str) -> (Desk, Server, String) {
    let desk = Desk::new();
    desk.ok(&format!("new cup list.csv --rules pot --stake 5 --title Kopa {options}"));
    let (server, link) = (Server::start(&desk), join_path(&desk, "cup"));
    (desk, server, link)
}

#[test]
fn a_name_gives_a_page_that_the_phone_finds_again_and_a_shared_phone_joins_another() {
    let (desk, server, link) = cup("--cap 5 --seats-each 3 --closes 2099-07-03T12:00Z");
    let mut phone = Phone::new(&server);
    let page = phone.open(&link);
    page.says("Each entry costs €5.00").says("5 of 5 entries are left").says("Nobody has joined yet");
    assert!(page.html.contains(r#"datetime="2099-07-03T12:00:00Z""#));
    let form = Filled::of(&page, "join-self").with("name", "Ane");
    phone.send(&form.clone().with("seats", "4")).says("from 1 to 3 entries");
    phone
        .send(&form.with("seats", "2"))
        .says("You are in, Ane")
        .says("You have 2 entries")
        .says("You owe €10.00");
    assert_eq!(phone.at, own_path(&desk, "cup", "Ane"));

    phone.open(&link).says("Open as Ane").says("Join someone else").says("Ane ×2").says("3 of 5");
    phone.join(&link, "<b>Jon").says("You are in, &#60;b&#62;Jon");
    phone.open(&link).says("Open as Ane").says("Open as &#60;b&#62;Jon");
    assert_eq!(seated(&desk, "cup"), ["Ane", "<b>Jon"]);
}

#[test]
fn a_double_tap_or_a_lost_answer_joins_once_and_a_stranger_never_gets_that_link() {
    let (desk, server, link) = cup("--cap 2");
    let (mut ane, mut stranger) = (Phone::new(&server), Phone::new(&server));
    let form = Filled::of(&ane.open(&link), "join-self").with("name", "Ane");
    let answers = thread::scope(|taps| {
        [(); 2].map(|()| taps.spawn(|| ane.send_unheard(&form))).map(|tap| tap.join().unwrap())
    });
    let own = own_path(&desk, "cup", "Ane");
    assert!(answers.iter().all(|answer| answer.header("location").starts_with(&own)));
    assert!(ane.open(&link).html.contains(&own), "a reload finds the link too");

    let refused = stranger.join(&link, "ané");
    refused.says("already playing as Ane").says("ask the organiser for a new link");
    assert_eq!((refused.status, refused.value("name")), (422, "ané"));
    assert!(!refused.html.contains(&own));
    for weak in ["", "1"] {
        let form = [("name", "Jon"), ("once", weak)];
        assert_eq!([server.post(&link, &form).status, server.post(&link, &form).status], [303, 422]);
        desk.ok("leave cup Jon");
    }

    // The same form with another name is another person, and the last seat's answer can be lost too.
    let second = form.clone().with("name", "Miren");
    ane.send_unheard(&second);
    ane.send(&second).says("You are in, Miren");
    desk.ok("links cup --replace-personal Ane");
    assert_eq!(ane.send(&form).status, 422);
    assert_eq!(seated(&desk, "cup"), ["Ane", "Miren"]);
}

#[test]
fn once_nobody_can_join_it_says_why_and_leads_on_only_those_who_are_in() {
    let (desk, server, link) = cup("--cap 2");
    let (mut ane, mut late) = (Phone::new(&server), Phone::new(&server));
    let form = Filled::of(&late.open(&link), "join-self").with("name", "Koldo");
    ane.join(&link, "Ane");
    let players = paths(&desk, "cup").1;
    for (step, why) in [
        ("join cup Jon", "This pool is full"),
        ("close cup", "The time for joining is over"),
        ("lock cup --in 2h", "locked for its draw"),
        ("unlock cup --reason late", "This pool is full"),
        ("deal cup", "This pool has started"),
    ] {
        let stamp = server.get(&format!("{link}/stamp")).html;
        desk.ok(step);
        assert_ne!(stamp, server.get(&format!("{link}/stamp")).html);
        let page = late.send(&form);
        page.says(why).says("You have not been added");
        assert!(!page.html.contains("<form") && !page.html.contains(&players) && !page.html.contains("/m/"));
        assert!(ane.open(&link).html.contains(&players) && ane.at == own_path(&desk, "cup", "Ane"));
    }
    late.open(&players);
    assert!(late.open(&link).html.contains(&players));
}

#[test]
fn leaving_ends_the_link_even_when_tapped_twice_and_the_name_is_free_again() {
    let (desk, server, link) = cup("");
    let mut phone = Phone::new(&server);
    let joining = Filled::of(&phone.open(&link), "join-self").with("name", "Ane");
    let leaving = Filled::of(&phone.send(&joining), "own-leave");
    for _ in 0..2 {
        assert!(!phone.send(&leaving).says("You have left the pool").text().contains("Kopa"));
    }
    assert_eq!((server.get(&leaving.target).status, seated(&desk, "cup").len()), (404, 0));
    phone.send(&joining).says("You are in, Ane");
    assert_ne!(phone.at, leaving.target);
}

#[test]
fn two_hundred_at_once_lose_nothing_and_never_pass_the_cap() {
    let (desk, server, link) = cup("--cap 150");
    let size = || fs::metadata(desk.db()).unwrap().len();
    let before = size();
    let forms =
        (0..200).map(|n| Filled::of(&server.get(&link), "join-self").with("name", &format!("Lagun {n}")));
    let forms: Vec<Filled> = forms.collect();
    let answers: Vec<_> = thread::scope(|crowd| {
        let sent: Vec<_> =
            forms.iter().map(|form| crowd.spawn(|| server.post(&link, &form.pairs()))).collect();
        sent.into_iter().map(|sent| sent.join().unwrap()).collect()
    });
    let mut admitted = HashSet::new();
    for (n, answer) in answers.iter().enumerate() {
        if answer.status == 303 {
            server.get(answer.header("location")).says(&format!("Lagun {n} Kopa"));
            admitted.insert(format!("Lagun {n}"));
        } else {
            answer.says("This pool is full");
        }
    }
    assert_eq!(admitted.len(), 150);
    assert_eq!(seated(&desk, "cup").into_iter().collect::<HashSet<_>>(), admitted);
    assert!((size() - before) / 150 < 800, "{} bytes each", (size() - before) / 150);
}

#[test]
fn a_server_that_starts_after_the_deadline_locks_deals_or_closes_as_was_chosen() {
    let desk = Desk::with_relay(Reply::round_1000());
    desk.write("picks.toml", "format = 2\n[picks]\ncount = 2\n[[event]]\nname = 'overall'\npoints = [5, 3]");
    for pool in ["lock", "deal", "wait"] {
        desk.ok(&format!("new {pool} list.csv --players Ane,Jon --then {pool}"));
    }
    desk.ok("new picks list.csv --players Ane,Jon,Miren --rules picks.toml");
    desk.ok("new few list.csv --cap 9");
    for step in ["pick picks Ane 1 2", "pick picks Jon 11 12", "join few Ane"] {
        desk.ok(step);
    }
    for pool in ["lock", "deal", "wait", "picks", "few"] {
        desk.ok(&format!("edit {pool} --closes 2s"));
    }
    eventually("the last deadline", || desk.ok("show few").contains("The deadline has passed"));
    let state = |pool: &str| desk.json(&format!("show {pool}"))["state"].as_str().unwrap().to_owned();
    assert_eq!(["lock", "deal"].map(state), ["open", "open"]);

    let server = Server::start(&desk);
    let page = |pool: &str| server.get(&own_path(&desk, pool, "Ane"));
    eventually("the three", || {
        state("lock") == "locked" && page("picks").html.contains("/proof") && state("deal") != "open"
    });
    assert!(page("lock").html.contains("data-due"));
    page("deal").says("Your riders");
    assert_eq!(seated(&desk, "picks"), ["Ane", "Jon"]);
    assert_eq!(["wait", "few"].map(state), ["open", "open"]);
    assert!(!page("wait").says("The organiser starts the draw").html.contains("own-leave"));
    server
        .get(&join_path(&desk, "few"))
        .says("The time for joining is over")
        .says("could not close by itself");
}

#[test]
fn the_front_page_lists_what_this_browser_has_opened_until_it_is_forgotten_or_ends() {
    let (desk, server, link) = cup("");
    let desk = desk.dealt_tour();
    let ((organiser, players), (_, cup_players)) = (paths(&desk, "tour"), paths(&desk, "cup"));
    let mut phone = Phone::new(&server);
    phone.open(&link);
    phone.open(&format!("/o/{}", "0".repeat(32)));
    assert!(!phone.open("/").text().contains("Your pools") && phone.at == "/");

    phone.join(&link, "Ane");
    let own = phone.at.clone();
    for path in [&cup_players, &format!("{organiser}/money"), &players] {
        phone.open(path);
    }
    let front = phone.open("/");
    front.says("Kopa Not dealt yet Open as Ane").says("Open as organiser");
    assert_eq!(
        [&own, &cup_players, &organiser, &players].map(|path| front.html.contains(path)),
        [true, false, true, true]
    );
    assert!(!server.get("/pools").text().contains("Kopa"));
    // Another server on this host gets these too.
    assert_eq!(phone.cookies_for("/anything"), "zozketa-has-links=1");
    assert!(!phone.cookies_for(&link).contains(&organiser[3..]));

    desk.ok("links tour --replace players");
    assert!(!phone.open("/").html.contains(&players));
    let forget = Filled::of(&front, "locked out");
    assert_eq!(
        server.post_with("/pools", &[("origin", "https://evil.example")], &forget.pairs()).status,
        403
    );
    assert!(!phone.send(&forget).says("Kopa").html.contains(&organiser));
    assert!(!phone.tap("/", "Forget it").text().contains("Your pools"));
    assert!(!phone.open(&link).html.contains(&own));

    let update = server.send("GET", &own, &[("accept", "text/html"), ("zozketa-update", "1")], b"");
    assert_eq!(update.header("set-cookie"), "", "a page left open brings back what was forgotten");
    let opened = server.send("GET", &own, &[("accept", "text/html")], b"");
    assert!(opened.header("set-cookie").contains("HttpOnly; SameSite=Lax"));
}
