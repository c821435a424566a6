//! No page that a player can reach uses the code's terms, or another occasion's.

use std::collections::BTreeSet;

use crate::common::Desk;
use crate::cup::CUP;
use crate::phone::{join_path, own_path};
use crate::predicting::{JOKERS, QUESTIONS, league};
use crate::server::{Server, paths};

/// For each language: the code's terms, a bike race's, and the word for a team. A `*` stands for any ending.
const WORDS: [(&str, [&str; 3]); 3] = [
    (
        "en",
        [
            "commitment* hand hands holder* entrant* seat seats ticket* event events sheet=*",
            "stage* rider* mountains",
            "team*",
        ],
    ),
    (
        "es",
        [
            "huella* compromiso* mano manos lote lotes dueño* competidor* plaza plazas boleto* pruebas sheet=*",
            "etapa* corredor* montaña",
            "equipo*",
        ],
    ),
    (
        "eu",
        [
            "konpromiso* esku eskua eskuak sorta* jabe* txartel* proba probak probaren sheet=*",
            "etap* txirrindul* mendi*",
            "talde*",
        ],
    ),
];
/// Everyday phrases, and the folded proof's one mention of what the manual calls things.
const ALLOWED: [&str; 11] = [
    "cash in hand",
    "by hand",
    "en mano",
    "a mano",
    "lagun-talde",
    "taldeko txat",
    "the ticket and the commitment",
    "«ticket» y «commitment»",
    "«ticket» eta «commitment»",
    "--commitment",
    "ticket.txt",
];

/// What is read or read out, without the sealed sheet's own text.
fn words_of(html: &str) -> String {
    let (mut words, mut skipped) = (String::new(), None);
    for (tag, text) in html.split('<').filter_map(|part| part.split_once('>')) {
        let name = tag.split(' ').next().unwrap();
        skipped = skipped.filter(|open| name.strip_prefix('/') != Some(*open));
        skipped = skipped.or(["script", "style", "code"].into_iter().find(|it| *it == name));
        let spoken = ["aria-label=\"", "alt=\"", "placeholder=\"", "title=\""].map(|key| tag.split_once(key));
        words.extend(
            spoken.into_iter().flatten().flat_map(|(_, rest)| [rest.split('"').next().unwrap(), " "]),
        );
        if skipped.is_none() && !text.contains("zozketa-draw/") && !text.contains("zozketa-picks/") {
            words.extend([text, " "]);
        }
    }
    ALLOWED.iter().fold(words.to_lowercase(), |words, phrase| words.replace(phrase, ""))
}

/// Follows every link from the three that a player is given. `kinds` is how many of each language's lists apply.
fn jargon(desk: &Desk, pool: &str, kinds: usize) -> BTreeSet<String> {
    let (server, mut found) = (Server::start(desk), BTreeSet::new());
    let starts = [paths(desk, pool).1, own_path(desk, pool, "Ane"), join_path(desk, pool)];
    for (language, lists) in WORDS {
        let banned: Vec<&str> = lists[..kinds].iter().flat_map(|list| list.split(' ')).collect();
        let is_banned = |word: &str| {
            banned.iter().any(|it| it.strip_suffix('*').map_or(word == *it, |stem| word.starts_with(stem)))
        };
        let (mut seen, mut queue) = (BTreeSet::from(starts.clone()), starts.to_vec());
        while let Some(path) = queue.pop() {
            let page = server.send("GET", &path, &[("accept-language", language)], b"");
            if !page.header("content-type").starts_with("text/html") {
                continue;
            }
            let words = words_of(&page.html);
            let words: Vec<&str> = words
                .split(|c: char| !c.is_alphanumeric() && c != '=')
                .filter(|word| !word.is_empty())
                .collect();
            found.extend(
                words
                    .windows(5)
                    .filter(|near| is_banned(near[2]))
                    .map(|near| format!("{language}: {}", near.join(" "))),
            );
            let links = page.html.split(" href=\"").skip(1).filter_map(|rest| rest.split(['"', '#']).next());
            let links = links
                .filter(|link| starts.iter().any(|start| link.starts_with(start)) && !link.contains("lang="))
                .filter(|link| link.split_once("/chances/").is_none_or(|(_, teams)| !teams.contains('-')));
            queue.extend(
                links
                    .map(|link| link.replace("&#38;", "&").replace("&amp;", "&"))
                    .filter(|link| seen.insert(link.clone())),
            );
        }
        assert!(seen.len() > starts.len(), "no link was followed");
    }
    found
}

/// Looks before the first step, and after each.
#[track_caller]
fn is_plain_throughout(desk: &Desk, pool: &str, kinds: usize, steps: &[&[&str]]) {
    let mut found = jargon(desk, pool, kinds);
    for lines in steps {
        lines.iter().for_each(|line| drop(desk.ok(line)));
        found.extend(jargon(desk, pool, kinds));
    }
    assert!(found.is_empty(), "{}", Vec::from_iter(found).join("\n"));
}

#[test]
fn a_horse_race_has_no_stages_riders_or_teams() {
    let desk = Desk::new();
    desk.write("horses.csv", "name,odds\nAritz,2\nBasoa,4\nCierzo,6\nDobbin,9\nEkaitz,20\n");
    desk.ok("new race horses.csv --occasion horse-race --rules pot --stake 5 --players Ane,Jon,Miren --cap 9 --seats-each 2");
    let steps: [&[&str]; 3] = [
        &["join race Koldo --seats 2", "lock race --public Lotto"],
        &["deal race --numbers '1 2 3'", "paid-in race Jon", "substitute race Ekaitz Fresco"],
        &["result race overall Aritz Basoa outsider:Gale"],
    ];
    is_plain_throughout(&desk, "race", 3, &steps);
    assert!(!desk.refuses("result race 7 Aritz", "no result called").contains("stage"));
}

#[test]
fn a_cup_has_no_stages_or_riders() {
    let desk = Desk::new();
    desk.write("cup.json", CUP);
    desk.ok("new cup cup.json --players Ane,Jon,Miren");
    let steps: [&[&str]; 2] =
        [&["deal cup --seed a", "match cup Spain Japan 2-0"], &["match cup --file cup.json"]];
    is_plain_throughout(&desk, "cup", 2, &steps);
}

#[test]
fn nor_has_a_league_of_predictions() {
    let desk = league(&format!("{JOKERS}{QUESTIONS}"));
    is_plain_throughout(
        &desk,
        "cup",
        2,
        &[&["predict cup Ane 1 2-1 --joker", "match cup Aldwick Brisa 2-1"]],
    );
    for line in ["out cup Brisa", "substitute cup Brisa Ebro", "disqualify cup Brisa"] {
        desk.refuses(line, "nobody has teams");
    }
}

#[test]
fn a_bike_race_is_plain_whether_dealt_or_picked() {
    let desk = Desk::new().open_tour();
    is_plain_throughout(
        &desk,
        "tour",
        1,
        &[&["deal tour --seed a", "result tour 1 11", "swap tour 1 11", "out tour 2"]],
    );
    desk.write("rules.toml", "buy_in = 5\n[picks]\ncount = 2\njoker = 2\n[stages]\ncount = 2\npoints = [5, 3]\n[table]\npot = ['100%']");
    desk.ok("new picks list.csv --rules rules.toml");
    desk.ok("pick picks Ane 1 11 --joker 1");
    is_plain_throughout(&desk, "picks", 1, &[&["pick picks Jon 2 21", "close picks", "result picks 1 11 2"]]);
}
