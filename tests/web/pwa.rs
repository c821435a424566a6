//! Previews, the manifest, pasted links, times without JavaScript, and a pool that moves between servers.

mod moving;

use serde_json::Value;

use crate::common::{Desk, items};
use crate::phone::{Phone, join_path, own_path};
use crate::server::{Page, Server, paths};

/// What a chat's crawler sends.
const CRAWLER: [(&str, &str); 2] =
    [("user-agent", "WhatsApp/2"), ("accept", "text/html,application/xhtml+xml")];

#[track_caller]
fn tag<'a>(page: &'a Page, property: &str) -> &'a str {
    let start = format!(r#"<meta property="og:{property}" content=""#);
    page.html.split_once(&start).unwrap().1.split('"').next().unwrap()
}

/// Width and height, from a PNG's first chunk.
fn size(picture: &Page) -> String {
    assert_eq!((picture.header("content-type"), &picture.bytes[1..4]), ("image/png", &b"PNG"[..]));
    let number = |at: usize| u32::from_be_bytes(picture.bytes[at..at + 4].try_into().unwrap());
    format!("{}x{}", number(16), number(20))
}

#[test]
fn every_kind_of_link_previews_with_the_title_and_nothing_else_of_the_pool() {
    let desk = Desk::new();
    desk.ok(r#"new tour list.csv --players Ane,Jon,Miren --stages 2 --title '"Itzulia" <27>'"#);
    desk.ok("deal tour --hat hat.txt");
    desk.ok("result tour 1 zubeldi");
    let ((organiser, players), own) = (paths(&desk, "tour"), own_path(&desk, "tour", "Ane"));
    let server = Server::with(&desk, "serve --url https://pools.example.org --open");
    let before = desk.ok("export tour");
    for (path, text) in [
        (players.clone(), "see how it stands"),
        (format!("{players}/player?q=Ane"), "see how it stands"),
        (join_path(&desk, "tour"), "to join"),
        (own, "not for the group"),
        (format!("{organiser}/money"), "not for the group"),
        (organiser, "not for the group"),
    ] {
        let page = server.send("GET", &path, &CRAWLER, b"");
        assert_eq!(tag(&page, "title"), "&#34;Itzulia&#34; &#60;27&#62;", "{path}");
        assert!(tag(&page, "description").contains(text), "{path}");
        let head = page.html.split("</head>").next().unwrap();
        for private in ["Ane", "Jon", "Miren", "Zubeldi", "€", &path[3..35], &players[3..]] {
            assert!(!head.contains(private), "{private} in {path}");
        }
        let picture = server.get(tag(&page, "image").strip_prefix("https://pools.example.org").unwrap());
        assert_eq!(size(&picture), format!("{}x{}", tag(&page, "image:width"), tag(&page, "image:height")));
        assert_eq!(picture.header("cross-origin-resource-policy"), "cross-origin");
    }
    assert_eq!(desk.ok("export tour"), before);
}

#[test]
fn the_manifest_is_in_the_pages_language_has_true_icons_and_holds_no_link() {
    let desk = Desk::new().dealt_tour();
    let (server, own) = (Server::start(&desk), own_path(&desk, "tour", "Ane"));
    let page = server.get(&format!("{own}?lang=eu"));
    let linked = |rel: &str| {
        let address = page.html.split_once(&format!(r#"rel="{rel}" href=""#)).unwrap().1;
        server.get(address.split('"').next().unwrap())
    };
    let manifest: Value = serde_json::from_str(&linked("manifest").html).unwrap();
    assert!(manifest["description"].as_str().unwrap().starts_with("Lasterketa"));
    assert!(!manifest.to_string().contains(&own[3..]));
    for icon in items(&manifest["icons"]) {
        assert_eq!(size(&server.get(icon["src"].as_str().unwrap())), icon["sizes"]);
    }
    assert!(items(&manifest["icons"]).any(|icon| icon["purpose"] == "maskable"));
    assert_eq!(size(&linked("apple-touch-icon")), "180x180");
    assert_eq!(["/manifest/xx", "/p/short/manifest/eu"].map(|path| server.get(path).status), [404, 404]);
}

#[test]
fn a_pasted_message_opens_the_first_of_its_links_that_works_and_never_another_site() {
    let desk = Desk::new().open_tour();
    let (server, ended) = (Server::start(&desk), format!("/p/{}", "0".repeat(32)));
    for path in [
        paths(&desk, "tour").0,
        paths(&desk, "tour").1,
        join_path(&desk, "tour"),
        own_path(&desk, "tour", "Jon"),
    ] {
        let message =
            format!("Ñ 1/2 https://old.example{ended}\nNow at (https://other.example{path}/table).");
        assert_eq!(server.post("/open", &[("link", &message)]).header("location"), path);
    }
    server.post("/open", &[("link", &ended)]).says("opens no pool here").says(&ended);
    server.post("/open", &[("link", "//other.example/p/")]).says("no pool's link in that");
}

#[test]
fn without_javascript_a_time_names_its_zone_and_files_carry_no_marks() {
    let desk = Desk::new().open_tour();
    for step in ["edit tour --closes 2099-07-03T22:30Z", "deal tour --hat hat.txt", "pay tour Jon Ane 1"] {
        desk.ok(step);
    }
    let (server, (organiser, players)) = (Server::start(&desk), paths(&desk, "tour"));
    let deadline =
        r#"<time datetime="2099-07-03T22:30:00Z" data-form="exact">3 Jul 2099, 22:30:00 UTC</time>"#;
    for path in [
        format!("{players}/rules"),
        format!("{players}/history"),
        format!("{players}/page.html"),
        organiser + "/history",
    ] {
        assert!(server.get(&path).html.contains(&format!("The deadline is {deadline}.")), "{path}");
    }
    assert!(server.get(&own_path(&desk, "tour", "Jon")).html.contains("Paid to Ane, <time datetime="));
    let sheet = server.get(&format!("{players}/statements.csv")).html;
    assert!(sheet.contains("Paid to Ane") && !sheet.contains(['\u{2060}', '<']), "{sheet}");
}

#[test]
fn a_damaged_pool_stays_on_the_list_and_hides_no_other() {
    let desk = Desk::new().open_tour();
    desk.ok("new giro list.csv --players Unai,Eli");
    let (tour, giro) = (paths(&desk, "tour").1, paths(&desk, "giro").1);
    let cookies = {
        let server = Server::start(&desk);
        let mut phone = Phone::new(&server);
        phone.open(&tour);
        phone.open(&giro);
        phone.cookies_for("/pools")
    };
    let database = rusqlite::Connection::open(desk.db()).unwrap();
    let damage = "UPDATE pools SET revision = revision + 1 WHERE name = 'tour'";
    database.execute_batch(damage).unwrap();
    let list = Server::start(&desk).send("GET", "/pools", &[("cookie", &cookies)], b"");
    list.says("giro").says("A pool that cannot be read");
    assert!(list.html.contains(&tour) && list.header("set-cookie").is_empty());
}
