//! Every kind of page passes axe-core in light and in dark, and has targets of 44 pixels. It needs `npm ci`.

use serde_json::json;

use super::Browser;
use crate::common::Desk;
use crate::following::{knock_out, office, play};
use crate::phone::{join_path, own_path};
use crate::server::{Server, paths};
use crate::{brackets, survivors};

const VIOLATIONS: &str =
    "axe.run({ resultTypes: ['violations'] }).then(({ violations }) => violations.map(({ id, nodes }) =>
    `${id}: ${nodes[0].html.slice(0, 120)} ${nodes[0].any[0]?.message ?? ''}`))";

/// A field is tapped by its label too, and a link by whatever it is stretched over. One in a sentence is exempt.
const SMALL_TARGETS: &str = "[...document.querySelectorAll('a[href], button, summary, select, input, textarea')]
    .filter(control => control.checkVisibility() && !control.matches('.skip'))
    .filter(control => {
        const isStretched = control.matches('a') && getComputedStyle(control, '::after').position === 'absolute';
        const area = isStretched ? control.closest('tr, li') : control.closest('label') ?? control;
        const isInText = getComputedStyle(area).display === 'inline' && area.parentElement.textContent.trim() !== area.textContent.trim();
        const { width, height } = area.getBoundingClientRect();
        return !isInText && Math.min(width, height) < 43.5;
    })
    .slice(0, 3).map(control => `small: ${control.outerHTML.slice(0, 120)}`)";

struct Audit {
    browser: Browser,
    axe: String,
    faults: Vec<String>,
}

impl Audit {
    fn new() -> Self {
        let file = concat!(env!("CARGO_MANIFEST_DIR"), "/node_modules/axe-core/axe.min.js");
        let axe = std::fs::read_to_string(file).expect("run `npm ci` first");
        Self { browser: Browser::small("eu"), axe, faults: Vec::new() }
    }

    fn visit(&mut self, server: &Server, link: &str, pages: &[&str]) {
        for page in pages {
            self.browser.open(&format!("{}{link}{page}", server.url));
            self.check(&format!("{}{page}", link.get(..3).unwrap_or_default()));
        }
    }

    /// With every fold open.
    fn check(&mut self, name: &str) {
        self.browser.shows("main");
        self.browser.command("Runtime.evaluate", json!({ "expression": self.axe }));
        self.browser.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)");
        for (scheme, checks) in [("dark", &[VIOLATIONS][..]), ("light", &[VIOLATIONS, SMALL_TARGETS])] {
            let features = json!({ "features": [{ "name": "prefers-color-scheme", "value": scheme }] });
            self.browser.command("Emulation.setEmulatedMedia", features);
            for found in checks.iter().map(|check| self.browser.evaluate(check)) {
                self.faults
                    .extend(found.as_array().unwrap().iter().map(|it| format!("{name} {scheme} {it}")));
            }
        }
        self.browser.shows("main");
    }

    #[track_caller]
    fn passes(&self) {
        assert!(self.faults.is_empty(), "{}", self.faults.join("\n"));
    }
}

#[test]
#[ignore = "needs Chromium"]
fn starting_joining_and_organising_are_accessible() {
    let desk = Desk::new().open_tour();
    let (server, (organiser, players), mut audit) =
        (Server::start(&desk), paths(&desk, "tour"), Audit::new());
    let game = "/dropout?players=Ane,Jon&seed=1";
    audit.visit(&server, "", &["/", "/new", server.start_path(), "/open", "/import", "/nowhere", game]);
    let ways =
        ["show", "horse-race&game=winner", "football-cup&game=cup", "league&game=predict", "guess&game=date"];
    audit.visit(&server, "/new?occasion=", &ways);
    audit.visit(&server, &join_path(&desk, "tour"), &[""]);
    audit.visit(&server, &own_path(&desk, "tour", "Ane"), &[""]);
    audit.visit(&server, &organiser, &["", "/edit", "/people"]);
    desk.ok("lock tour --in 2h");
    audit.visit(&server, &players, &[""]);
    for step in
        ["unlock tour --reason late", "deal tour --hat hat.txt", "result tour 1 1", "result tour 2 11"]
    {
        desk.ok(step);
    }
    audit.visit(&server, &organiser, &["/changes", "/money", "/history", "/share", "/feeds", ""]);
    audit.browser.fill("#result-place-1", "dekkerman\n");
    audit.browser.shows(".doubts");
    audit.check("doubts");
    audit.visit(&server, &players, &["", "/results", "/money", "/tickets", "/sheet"]);
    audit.visit(&server, "", &["/pools"]);
    audit.passes();
}

#[test]
#[ignore = "needs Chromium"]
fn a_cup_is_accessible_from_its_reveal_to_its_banner_in_every_colour() {
    let (desk, other) = (office(), knock_out());
    let (server, (organiser, players), mut audit) = (Server::start(&desk), paths(&desk, "cup"), Audit::new());
    audit.visit(&server, &players, &[""]);
    audit.browser.tap("#me [value=Jon]");
    play(&desk, 7);
    audit.visit(
        &server,
        &players,
        &["", "/matches", "/hands", "/money", "/rules", "/calendar", "/player?q=Ane"],
    );
    audit.visit(&server, &organiser, &[""]);
    play(&desk, 10);
    audit.visit(&server, &own_path(&desk, "cup", "Ane"), &[""]);
    audit.visit(&server, &players, &["/all", ""]);
    for colour in zozketa_core::pool::Colour::ALL.map(|colour| colour.word()) {
        audit.browser.evaluate(&format!("document.documentElement.dataset.colour = '{colour}'"));
        audit.check(colour);
    }
    audit.visit(&Server::start(&other), &paths(&other, "cup").1, &["/matches"]);
    audit.passes();

    audit.browser.evaluate("document.querySelector('h2').style.color = '#888'");
    audit.browser.evaluate("document.querySelector('.brand').style.padding = '0'");
    audit.check("spoiled");
    assert!(
        ["color-contrast", "small"].iter().all(|it| audit.faults.concat().contains(it)),
        "the audit is blind"
    );
}

#[test]
#[ignore = "needs Chromium"]
fn picks_and_predictions_are_accessible() {
    let (open, raced, league) = (crate::picks::picking(), crate::table::raced(), crate::rounds::league());
    let mut audit = Audit::new();
    open.ok("pick tour Ane 1 11 21");
    audit.visit(&Server::start(&open), &own_path(&open, "tour", "Ane"), &["/pick"]);
    let server = Server::start(&raced);
    let pages = ["", "/results", "/hands", "/player?q=Ane", "/entrant/0", "/entrants", "/table", "/history"];
    audit.visit(&server, &paths(&raced, "tour").1, &pages);
    audit.visit(&server, &own_path(&raced, "tour", "Ane"), &["", "/proof"]);
    let server = Server::start(&league);
    let pages = ["", "/rounds", "/rounds/1", "/questions", "/rules", "/player?q=Ane", "/if/4/2-1"];
    audit.visit(&server, &paths(&league, "league").1, &pages);
    audit.visit(&server, &own_path(&league, "league", "Ane"), &[""]);
    audit.passes();
}

#[test]
#[ignore = "needs Chromium"]
fn brackets_and_last_one_standing_are_accessible() {
    let mut audit = Audit::new();
    for (desk, tab) in [
        (brackets::bracket(), "/brackets"),
        (brackets::begun(), "/brackets"),
        (survivors::begun(1), "/lives"),
    ] {
        let (server, (organiser, players)) = (Server::start(&desk), paths(&desk, "cup"));
        audit.visit(&server, &players, &["", tab, "/player?q=Ane"]);
        audit.visit(&server, &own_path(&desk, "cup", "Ane"), &[""]);
        audit.visit(&server, &organiser, &[""]);
    }
    audit.passes();
}
