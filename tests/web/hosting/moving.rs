//! From a laptop to a server, by the backup and the restore that docs/hosting.md gives.

use std::fs::File;

use serde_json::json;

use super::players_link;
use super::stand_ins::tailscale;
use crate::common::feeds::{Mock, STAGE_1, STAGE_2};
use crate::common::{Desk, Ran};
use crate::phone::own_path;
use crate::picking::LIST;
use crate::predicting::{JOKERS, league};
use crate::server::{Server, eventually, paths};

const IBAN: &str = "ES9121000418450200051332";

#[test]
fn links_open_choices_pay_details_and_feeds_arrive_and_the_organiser_has_the_new_address() {
    let (laptop, feed) = (league(JOKERS).dealt_tour(), Mock::file(STAGE_1));
    laptop.write("riders.csv", LIST);
    laptop.write("picks.toml", "[picks]\ncount = 1\n[stages]\ncount = 3\npoints = [5, 3]");
    laptop.ok("new porra riders.csv --rules picks.toml --players Ane,Jon");
    laptop.ok(&format!("feed tour {}", feed.url("/tour.csv")));
    laptop.install("tailscale", &tailscale("Running", ""));
    let old = Server::of(&mut laptop.with_stand_ins("serve --share --json"));
    let own = ["cup", "porra"].map(|pool| own_path(&laptop, pool, "Ane"));
    old.predict(&own[0], 1, "3-2");
    old.api(&own[1], "pick", Some(json!({ "entrants": [2] })));
    old.api(&own[1], "pay-to", Some(json!({ "details": IBAN })));
    let before = old.api(&own[1], "me", None);
    assert!(before.to_string().contains("Lars") && before.to_string().contains("ES91"), "{before}");
    drop(old);
    assert!(players_link(&laptop, "tour").starts_with("https://laptop.tail1234.ts.net/p/"));
    laptop.ok("backup move.db");

    let host = Desk::new();
    let new = Server::with(&host, "serve --url https://pool.example");
    let restored = Ran::of(host.command("restore -").stdin(File::open(laptop.path("move.db")).unwrap()));
    assert_eq!(restored.status, Some(0), "{}", restored.err);

    assert_eq!(new.predictions(&own[0], 0), ["1: 3-2"]);
    assert_eq!(new.api(&own[1], "me", None), before);
    let (organiser, players) = paths(&laptop, "tour");
    new.get(&organiser).says(&format!("new address. Follow it here: https://pool.example{players}"));
    assert_eq!(players_link(&host, "tour"), format!("https://pool.example{players}"));
    feed.answer_with(crate::common::feeds::file(STAGE_2));
    eventually("the feed goes on", || {
        host.let_pass(600);
        new.get(&players).text().contains("2 of 6")
    });
}
