//! Nothing that the organiser's link can reach, or was ever shown, opens another person's open picks.

mod walk;

use serde_json::{Value, json};

use crate::common::feeds::{DISCORD, KEY, Mock, STAGE_1, file};
use crate::common::{Desk, items};
use crate::feeds::allowing;
use crate::phone::{Filled, Phone, join_path, own_path};
use crate::picking::form::Form;
use crate::picking::{LIST, pool};
use crate::server::{Server, newest_pool, paths};

const IBAN: &str = "GB82 WEST 1234 5698 7654 32";

impl Server {
    /// A report, or with a body a request, that must be granted.
    #[track_caller]
    pub fn api(&self, link: &str, name: &str, body: Option<Value>) -> Value {
        let (path, method) = (
            format!("{}/api/{name}", link.replace(&self.url, "")),
            if body.is_some() { "POST" } else { "GET" },
        );
        let reply =
            self.send(method, &path, &[], body.map(|body| body.to_string()).unwrap_or_default().as_bytes());
        assert_eq!(reply.status, 200, "{}", reply.html);
        serde_json::from_str(&reply.html).unwrap()
    }

    /// The path of the link that the organiser is shown for a person.
    pub fn handed(&self, organiser: &str, person: &str) -> Option<String> {
        let links = self.api(organiser, "links", None);
        let own = items(&links["personal"]).find(|own| own["player"] == person)?;
        Some(own["link"].as_str().unwrap().replace(self.greeting["url"].as_str().unwrap(), ""))
    }

    fn picks(&self, link: &str) -> Vec<u64> {
        items(&self.api(link, "me", None)["seats"][0]["picks"])
            .map(|pick| pick["number"].as_u64().unwrap())
            .collect()
    }
}

fn history(desk: &Desk) -> String {
    desk.ok("history cup")
}

#[test]
fn a_link_from_the_organiser_shows_picks_only_in_the_browser_that_saved_them() {
    let desk = pool(LIST, "count = 1");
    let (server, (organiser, _)) = (Server::start(&desk), paths(&desk, "cup"));
    let (link, mut phones) =
        (server.handed(&organiser, "Jon").unwrap(), [(); 2].map(|()| Phone::new(&server)));
    let save = |phone: &mut Phone, rider: &str| {
        let target = format!("{link}/pick");
        let fields = Form::of(&phone.open(&target)).tap(&[rider]).fields;
        phone.send(&Filled { target, fields }).says("Your picks are saved");
    };
    let sees = |phone: &mut Phone, rider: &str| phone.open(&link).text().contains(rider);
    let [organisers, jons] = &mut phones;
    save(organisers, "Wim");
    save(jons, "Enzo");
    assert_eq!([sees(jons, "Enzo"), sees(organisers, "Enzo"), sees(jons, "Wim")], [true, false, false]);
    organisers.open(&link).says("this link does not show them here");
    assert_eq!((server.picks(&link), server.picks(&own_path(&desk, "cup", "Jon"))), (vec![], vec![11]));
    assert!(history(&desk).contains("Picked, with the link from the organiser: Jon"));

    desk.ok("pick cup Jon Unax");
    assert!(!sees(jons, "Unax") && history(&desk).contains("The organiser picked for: Jon"));
    server.get(&own_path(&desk, "cup", "Jon")).says("Unax").says("saved by the organiser");
}

#[test]
fn a_new_link_opens_no_earlier_picks_and_is_in_the_history() {
    let desk = pool(LIST, "count = 1");
    let (server, (organiser, _)) = (Server::start(&desk), paths(&desk, "cup"));
    let eli = server.api(&join_path(&desk, "cup"), "join", Some(json!({ "name": "Eli" })))["link"].take();
    server.api(eli.as_str().unwrap(), "pick", Some(json!({ "entrants": [11] })));
    assert_eq!(server.handed(&organiser, "Eli"), None);

    server.api(&organiser, "links", Some(json!({ "replace_personal": ["Eli"] })));
    let new = [server.handed(&organiser, "Eli").unwrap(), own_path(&desk, "cup", "Eli")];
    assert!(new.iter().all(|link| server.picks(link).is_empty()));
    assert!(history(&desk).contains("The organiser made a new link for: Eli"));
    assert_eq!(desk.json("show cup")["picked"], json!(["Eli"]));
    server.api(&new[1], "pick", Some(json!({ "entrants": [12] })));
    assert_eq!(new.map(|link| server.picks(&link)), [vec![], vec![12]]);
}

#[test]
fn replacing_the_organisers_link_ends_the_personal_links_that_it_showed_and_no_others() {
    let desk = Desk::new().open_tour();
    let (server, (organiser, _)) = (Server::start(&desk), paths(&desk, "tour"));
    let eli = server.api(&join_path(&desk, "tour"), "join", Some(json!({ "name": "Eli" })))["link"].take();
    let shown = server.handed(&organiser, "Jon").unwrap();
    server.api(&organiser, "again", Some(json!({ "title": "Next" })));
    let onward = server.api(&shown, "me", None)["next"]["link"].take();
    desk.ok("links tour --replace organiser");
    let status = |link: &str| server.get(&link.replace(&server.url, "")).status;
    assert_eq!([&shown, onward.as_str().unwrap(), eli.as_str().unwrap()].map(status), [404, 404, 200]);
}

#[test]
fn a_person_is_told_when_their_pay_details_change_and_by_whom() {
    let desk = Desk::new().dealt_tour();
    let (server, (organiser, _), jon) =
        (Server::start(&desk), paths(&desk, "tour"), own_path(&desk, "tour", "Jon"));
    server.api(&jon, "pay-to", Some(json!({ "details": IBAN })));
    assert!(!server.get(&jon).says("last changed with this link").html.contains("details-changed"));
    server.api(
        &server.handed(&organiser, "Jon").unwrap(),
        "pay-to",
        Some(json!({ "details": "paypal.me/thief" })),
    );
    server.get(&jon).says("changed with another link");
    desk.ok("pay-to tour Jon --forget");
    server.get(&jon).says("The organiser changed your pay details");
    assert_eq!(server.api(&jon, "me", None)["pay_to_changed"]["by"], "organiser");
    assert!(!desk.ok("export tour").contains("thief"));
}

#[test]
fn no_page_writes_back_a_feeds_key_or_a_webhook() {
    let (desk, mock) = (Desk::new().dealt_tour(), Mock::new(file(STAGE_1)));
    let (server, feed) = allowing(&desk, &mock);
    let refused = server.submit(
        &server.get(&feed),
        "send-post-to",
        &[("chat-address", &mock.url(DISCORD)), ("chat-zone", "Mars")],
    );
    assert!(!refused.says("paste it again").html.contains("discord-secret-token"));

    let address = mock.url("/cup.csv");
    let typed = [
        ("title", "Copa"),
        ("players", "Ane, Jon"),
        ("list", "Ash\nBirch"),
        ("bets", "cup"),
        ("feed-address", &address),
        ("feed-key", KEY),
    ];
    let review = server.submit(&server.form_for("football-cup", "cup"), "setup", &typed);
    assert!(!review.says("is kept, and is not shown").html.contains(KEY));
    let (restarted, _) = allowing(&desk, &mock);
    restarted.submit(&review, "setup", &[("step", "save")]).says("The key is no longer kept");
    server.follow(&server.submit(&review, "setup", &[("step", "save")]));
    let stored =
        rusqlite::Connection::open(desk.db())
            .unwrap()
            .query_row("SELECT key FROM sources", [], |row| row.get::<_, String>(0));
    assert_eq!((stored.unwrap().as_str(), newest_pool(&desk).starts_with("copa")), (KEY, true));
}

/// Version 2 showed the organiser each person's only link.
#[test]
fn a_link_of_version_2_opens_no_picks_and_ends_with_the_organisers() {
    let desk = Desk::new();
    desk.write("pools.db", include_bytes!("../../fixtures/v2/pools.db"));
    let (server, organiser) = (Server::start(&desk), paths(&desk, "picking").0);
    let anes = "/m/7164de0a1727d81cb4d41f8b78091fbf";
    assert_eq!(server.picks(anes), [0; 0]);
    server.api(anes, "pick", Some(json!({ "entrants": [1, 11, 2] })));
    server.get(anes).says("this link does not show them here");
    assert_eq!(server.picks(&server.handed(&organiser, "Ane").unwrap()), [0; 0]);
    server.api(&organiser, "links", Some(json!({ "replace": ["organiser"] })));
    assert_eq!(server.get(anes).status, 404);
}

#[test]
fn the_organiser_is_asked_before_wiping_picks_that_a_player_saved() {
    let desk = pool(LIST, "count = 1");
    let (server, organiser) = (Server::start(&desk), paths(&desk, "cup").0);
    server.api(&own_path(&desk, "cup", "Jon"), "pick", Some(json!({ "entrants": [11] })));
    let seen = items(&desk.json("history cup")["history"]).count().to_string();
    for (form, field) in [("picks", ("table", "player,pick\nJon,1")), ("remove-player", ("player", "Jon"))] {
        server
            .post_once(&organiser, &[("action", form), ("seen", &seen), field])
            .says("Jon saved their own picks");
    }
    assert_eq!(server.picks(&own_path(&desk, "cup", "Jon")), [11]);
}
