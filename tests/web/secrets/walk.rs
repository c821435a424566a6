//! Walks every route that the router has, under every link, on two pools that differ only in one secret.
//! A third, the same as the first, tells what is merely random.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use serde_json::json;
use sha2::{Digest, Sha256};

use super::IBAN;
use crate::common::{Desk, items};
use crate::phone::{Filled, join_path, own_path};
use crate::picking::{LIST, pool};
use crate::predicting::{JOKERS, QUESTIONS, league};
use crate::server::{Page, Server, paths};

const PICKS: &str = "count = 2\nreserves = 1\nbudget = 30\nper_team = 2\njoker = 2";

/// Every path under a link that is given to a router.
fn routes(folder: &Path) -> Vec<String> {
    let of_file = |path: &Path| -> Vec<String> {
        let source = fs::read_to_string(path).unwrap();
        let paths = source
            .split(".route(")
            .skip(1)
            .filter_map(|call| call.trim_start().strip_prefix('"')?.split('"').next());
        paths.filter(|path| path.contains("{token}")).map(str::to_owned).collect()
    };
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { routes(&path) } else { of_file(&path) }).collect()
}

/// A route with its blanks filled. The tabs and the files are found by following links.
fn addresses(route: &str, link: &str) -> Vec<String> {
    let path = route.replacen(&format!("{}{{token}}", &link[..3]), link, 1).replace("{score}", "2-1");
    let filled = |(blank, value)| path.replace(blank, value);
    let blanks = [
        ("{position}", "3"),
        ("{language}", "en"),
        ("{name}", "code.svg"),
        ("{tab}", "changes"),
        ("{file}", "hands.csv"),
    ];
    let path = blanks.into_iter().map(filled).find(|path| !path.contains('{'));
    let path = path.filter(|_| route.starts_with(&link[..3]));
    assert!(path.is_some() || !route.starts_with(&link[..3]), "nothing fills {route}");
    path.into_iter()
        .flat_map(|path| ["", "?q=Jon", "?seat=Jon", "?done=5"].map(|query| format!("{path}{query}")))
        .collect()
}

struct Triplets {
    desks: [Desk; 3],
    servers: [Server; 3],
    start: [Vec<u8>; 3],
}

impl Triplets {
    fn of(desk: &Desk, differ: impl Fn(&rusqlite::Connection)) -> Self {
        let desks = [(); 3].map(|()| Desk::new());
        desks.iter().for_each(|copy| copy.write("pools.db", fs::read(desk.db()).unwrap()));
        differ(&rusqlite::Connection::open(desks[2].db()).unwrap());
        let servers =
            desks.each_ref().map(|desk| Server::with(desk, "serve --open --url https://pool.example"));
        Self { start: desks.each_ref().map(|desk| fs::read(desk.db()).unwrap()), desks, servers }
    }

    /// The first pool's last answer, or else the words in which the answers differ. The pools are then put back.
    fn compare(&self, ask: impl Fn(&Server) -> Vec<Page>) -> Result<Page, String> {
        let mut differences = String::new();
        // Answers state the time, which can turn between two of them.
        for _try in 0..5 {
            let mut answers = self.servers.each_ref().map(&ask);
            for (desk, start) in self
                .desks
                .iter()
                .zip(&self.start)
                .filter(|(desk, start)| fs::read(desk.db()).unwrap() != **start)
            {
                desk.write("pools.db", start);
            }
            let [one, control, other] = answers.each_ref().map(|answers| words(answers));
            let differing = one
                .iter()
                .zip(&control)
                .zip(&other)
                .filter(|((one, control), other)| one == control && one != other);
            differences = format!("{:?}", differing.take(3).collect::<Vec<_>>());
            if differences == "[]" && one.len() == other.len() {
                return Ok(answers[0].pop().unwrap());
            }
        }
        Err(differences)
    }

    #[track_caller]
    fn same(&self, what: &str, ask: impl Fn(&Server) -> Page) -> Page {
        self.compare(|server| vec![ask(server)])
            .unwrap_or_else(|words| panic!("{what} gives it away: {words}"))
    }

    /// Gets every route and every address that a page leads to, sends every form, and makes every call.
    /// Returns how many addresses answered.
    fn walk(&self, links: &[String]) -> usize {
        let routes = routes(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/web"));
        assert!(routes.len() > 30, "only {} routes were found", routes.len());
        let mut left: Vec<String> =
            links.iter().flat_map(|link| routes.iter().flat_map(|route| addresses(route, link))).collect();
        let (mut seen, mut forms, mut answered) = (BTreeSet::new(), BTreeSet::new(), 0);
        while let Some(path) = left.pop() {
            // A what-if leads to more without end, so only those with one or two winners are followed.
            let supposed = path.split_once("/chances/").map_or(0, |(_, teams)| teams.split('-').count());
            if supposed > 2 || !seen.insert(path.clone()) {
                continue;
            }
            let page = self.same(&path, |server| server.get(&path));
            answered += usize::from(page.status == 200);
            let html = &page.html;
            let found = ["/o/", "/p/", "/m/", "/j/"].into_iter().flat_map(|start| html.match_indices(start));
            let found = found.filter_map(|(at, _)| html[at..].split(['"', '<', '#', '\n', '&', ' ']).next());
            left.extend(found.filter(|path| path.len() >= 35).map(str::to_owned));
            for form in page
                .html
                .split("<form")
                .skip(1)
                .filter(|form| form.contains(r#"name="seen""#) && form.contains(r#"name="action""#))
            {
                let form = Filled::of(&page, form.split("</form>").next().unwrap());
                if forms.insert((form.target.clone(), form.fields[0].clone())) {
                    self.same(&format!("{:?}", form.fields), |server| {
                        server.post(&form.target, &form.pairs())
                    });
                }
            }
            if path.len() == 35 && page.status == 200 {
                let index = self.servers[0].api(&path, "", None);
                left.extend(
                    items(&index["reports"]).map(|name| format!("{path}/api/{}", name.as_str().unwrap())),
                );
                for call in
                    items(&index["requests"]).map(|name| format!("{path}/api/{}", name.as_str().unwrap()))
                {
                    self.same(&call, |server| server.send("POST", &call, &[], b""));
                }
            }
        }
        answered
    }
}

/// Of each answer, with its status and where it leads.
fn words(answers: &[Page]) -> Vec<String> {
    let texts =
        answers.iter().map(|page| format!("{} {} {}", page.status, page.header("location"), page.html));
    texts
        .flat_map(|text| text.split(|c: char| !c.is_alphanumeric()).map(str::to_owned).collect::<Vec<_>>())
        .collect()
}

/// Jon and Ane have picked, and Eli has not, so nothing can close it.
fn picking() -> Desk {
    let desk = pool(LIST, PICKS);
    for step in [
        "pick cup Ane 1 2",
        "pick cup Jon 11 12 22 --joker 2",
        "join cup Eli",
        &format!("pay-to cup Jon {IBAN}"),
    ] {
        desk.ok(step);
    }
    desk
}

fn other_picks(database: &rusqlite::Connection) {
    let query = "SELECT rowid, json FROM entries WHERE json LIKE '%[3,4,7]%'";
    let (row, entry): (i64, String) =
        database.query_row(query, [], |row| Ok((row.get(0)?, row.get(1)?))).unwrap();
    let entry = entry.replace("[3,4,7]", "[8,2]").replace(r#""joker":"2""#, r#""joker":"3""#);
    let hash: String = Sha256::digest(&entry).iter().map(|byte| format!("{byte:02x}")).collect();
    database.execute("UPDATE entries SET json = ?, sha256 = ? WHERE rowid = ?", (entry, hash, row)).unwrap();
}

#[test]
fn no_answer_under_any_link_but_their_own_depends_on_what_someone_picked() {
    let desk = picking();
    let (pools, (organiser, players)) = (Triplets::of(&desk, other_picks), paths(&desk, "cup"));
    let handed = pools.servers[0].handed(&organiser, "Jon").unwrap();
    let answered =
        pools.walk(&[organiser, players, join_path(&desk, "cup"), own_path(&desk, "cup", "Ane"), handed]);
    assert!(answered > 150, "{answered}");
    assert!(
        pools.compare(|server| vec![server.get(&own_path(&desk, "cup", "Jon"))]).is_err(),
        "the walk is blind"
    );
}

#[test]
fn no_answer_to_another_player_depends_on_someones_pay_details() {
    let desk = picking();
    let pools = Triplets::of(&desk, |database| {
        let other = "UPDATE people SET pay_to = replace(pay_to, 'GB82 WEST 1234 5698 7654 32', 'GB33 BUKB 2020 1555 5555 55')";
        database.execute(other, []).unwrap();
    });
    let (organiser, players) = paths(&desk, "cup");
    assert!(pools.walk(&[players, join_path(&desk, "cup"), own_path(&desk, "cup", "Ane")]) > 80);
    assert!(
        pools.compare(|server| vec![server.get(&format!("{organiser}/people"))]).is_err(),
        "the walk is blind"
    );
}

#[test]
fn no_probe_by_the_organiser_tells_what_someone_picked() {
    let desk = picking();
    let (pools, (organiser, players)) = (Triplets::of(&desk, other_picks), paths(&desk, "cup"));
    let rules = |old: &str, new: &str| json!({ "rules": format!("[picks]\n{}\n[stages]\ncount = 3\npoints = [5, 3]", PICKS.replace(old, new)) });
    for (call, body) in [
        ("edit", json!({ "without": [11] })),
        ("edit", json!({ "without": ["team:Veloce"] })),
        ("edit", json!({ "list": LIST.replace("Veloce,1,12", "Veloce,1,25") })),
        ("edit", json!({ "top_tiers": 1 })),
        ("edit", rules("budget = 30", "budget = 10")),
        ("edit", rules("per_team = 2", "per_team = 1")),
        ("edit", rules("reserves = 1", "reserves = 0")),
        ("pick", json!({ "player": "Jon", "entrants": [11, 12, 22], "joker": 2 })),
        ("links", json!({ "replace_personal": ["Jon"] })),
    ] {
        let probe = |server: &Server| {
            let post = |name: &str, body: &serde_json::Value| {
                server.send("POST", &format!("{organiser}/api/{name}"), &[], body.to_string().as_bytes())
            };
            let (first, handed) = (post(call, &body), server.handed(&organiser, "Jon").unwrap());
            assert_eq!(first.status, 200, "{}", first.html);
            let read =
                [&organiser, &players, &handed, &format!("{players}/api/show"), &format!("{handed}/api/me")]
                    .map(|path| server.get(path));
            [first]
                .into_iter()
                .chain(read)
                .chain([post("close", &json!({})), post("undo", &json!({}))])
                .collect()
        };
        pools.compare(probe).map(drop).unwrap_or_else(|words| panic!("{body} gives it away: {words}"));
    }
}

#[test]
fn no_answer_under_any_link_but_their_own_depends_on_an_open_prediction_or_answer() {
    let desk =
        league(&(JOKERS.to_owned() + &QUESTIONS.replace("\"text\"", "\"text\"\ncloses = \"2099-05-01\"")));
    let (server, jon) = (Server::start(&desk), own_path(&desk, "cup", "Jon"));
    for (subject, prediction) in [("1", "1-0"), ("2", "17-13"), ("Mascot", "Owl")] {
        server.predict(&jon, subject, prediction);
    }
    desk.ok("match cup Aldwick Brisa 1-0");
    drop(server);
    let pools = Triplets::of(&desk, |database| {
        let other = "UPDATE choices SET json = replace(replace(json, '17-13', '0-0*'), 'Owl', 'Red fox')
                     WHERE json LIKE '%17-13%' OR json LIKE '%Owl%'";
        assert_eq!(database.execute(other, []).unwrap(), 2);
    });
    let (organiser, players) = paths(&desk, "cup");
    let handed = pools.servers[0].handed(&organiser, "Jon").unwrap();
    let links = [organiser, players, join_path(&desk, "cup"), own_path(&desk, "cup", "Ane"), handed.clone()];
    assert!(pools.walk(&links) > 150);

    // Nor does a right guess get another answer than a wrong one.
    let (second, joker) = ("match 2|2|3", "joker group|Matchday 1");
    let page = pools.servers[0].get(&handed).html;
    assert!([second, joker].iter().all(|key| page.contains(&format!("\"say:{key}\""))), "{page}");
    let guesses = [
        format!("say:{second}=17&say:{second}=13"),
        format!("say:{joker}={second}"),
        format!("say:{joker}="),
        "say:question Mascot=Owl".to_owned(),
    ];
    for guess in guesses {
        let headers = [("accept", "application/json"), ("content-type", "application/x-www-form-urlencoded")];
        let send =
            |server: &Server| server.send("POST", &format!("{handed}/predict"), &headers, guess.as_bytes());
        assert_eq!(pools.same(&guess, send).status, 200);
    }
    for own in [jon.clone(), jon + "/api/me"] {
        assert!(pools.compare(|server| vec![server.get(&own)]).is_err(), "the walk is blind");
    }
}

/// Jon saves one choice, which the third pool then holds as another. `guess` is a form that names his.
fn keeps_secret(desk: &Desk, (subject, team): (&str, &str), [stored, other]: [&str; 2], guess: &str) {
    let jon = own_path(desk, "cup", "Jon");
    Server::start(desk).predict(&jon, subject, team);
    let pools = Triplets::of(desk, |database| {
        let change =
            "UPDATE choices SET json = replace(json, ?1, ?2) WHERE id = (SELECT max(id) FROM choices)";
        assert_eq!(database.execute(change, [stored, other]).unwrap(), 1);
    });
    let (organiser, players) = paths(desk, "cup");
    let handed = pools.servers[0].handed(&organiser, "Jon").unwrap();
    let links = [organiser, players, join_path(desk, "cup"), own_path(desk, "cup", "Ane"), handed.clone()];
    assert!(pools.walk(&links) > 100);
    let headers = [("accept", "application/json"), ("content-type", "application/x-www-form-urlencoded")];
    let send =
        |server: &Server| server.send("POST", &format!("{handed}/predict"), &headers, guess.as_bytes());
    assert_eq!(pools.same(guess, send).status, 200);
    assert!(pools.compare(|server| vec![server.get(&format!("{jon}/api/me"))]).is_err(), "the walk is blind");
}

#[test]
fn no_answer_under_any_link_but_their_own_depends_on_an_open_bracket() {
    keeps_secret(&crate::brackets::bracket(), ("1", "Aldwick"), ["0:4", "1:4"], "say:winner 4=Aldwick");
}

#[test]
fn no_answer_under_any_link_but_their_own_depends_on_a_team_that_is_backed_in_an_open_round() {
    let guess = "say:round Matchday 3=Corvo";
    keeps_secret(&crate::survivors::begun(2), ("Matchday 2", "Corvo"), ["team 2", "team 3"], guess);
}
