//! The players' tabs, the bracket and the final picture, on a phone.

use serde_json::json;

use super::Browser;
use crate::following::{knock_out, office, play};
use crate::server::{Server, eventually, paths};

#[test]
#[ignore = "needs Chromium"]
fn tabs_have_addresses_that_back_returns_to_with_and_without_javascript() {
    let desk = office();
    play(&desk, 7);
    let server = Server::start(&desk);
    let players = server.url.clone() + &paths(&desk, "cup").1;
    for javascript in [true, false] {
        let browser = Browser::new(320, "en", javascript);
        browser.open(&players);
        browser.tap(".tabs [data-key=money]");
        browser.sees("#money", "Ane → the pot");
        browser.tap(".tabs [data-key=rules]");
        browser.shows("#bets");
        browser.go("back");
        browser.sees(".tabs [aria-current]", "Money");
        browser.go("back");
        browser.tap("#me [value=Jon]");
        if !javascript {
            browser.tap(".me button");
        }
        browser.sees(if javascript { ".own.is-me" } else { "#player" }, "Still in");
    }
}

#[test]
#[ignore = "needs Chromium"]
fn an_anchor_leads_to_its_tab_on_the_server_and_in_the_exported_file() {
    let desk = office();
    play(&desk, 7);
    desk.write("page.html", desk.ok("export cup --html"));
    let (server, browser) = (Server::start(&desk), Browser::phone(true));
    for page in
        [server.url.clone() + &paths(&desk, "cup").1, format!("file://{}", desk.path("page.html").display())]
    {
        for (anchor, tab, words) in [
            ("money", "Money", "Settling up"),
            ("check", "Teams", "Check this draw"),
            ("history", "Rules", "from a real hat"),
            ("groups", "Matches", "Group A"),
            ("results", "Matches", "Most goals conceded"),
            ("standings", "Table", "Miren"),
        ] {
            browser.open("about:blank");
            browser.open(&format!("{page}#{anchor}"));
            browser.sees(".tabs [aria-current]", tab);
            browser.sees(&format!("#{anchor}"), words);
            assert_eq!(browser.count(".panel"), 1);
        }
    }
    browser.tap("#me [value=Ane]");
    browser.sees(".own.is-me", "Ane owes €5.00");
    browser.tap(".tabs [data-key=money]");
    browser.shows("#money");
    browser.go("back");
    browser.shows("#standings");
    browser.command("Emulation.setEmulatedMedia", json!({ "media": "print" }));
    assert_eq!(browser.count(".panel"), 5);
}

#[test]
#[ignore = "needs Chromium"]
fn a_phone_shows_two_rounds_of_the_bracket_at_a_time_without_javascript() {
    let desk = knock_out();
    let (server, browser) = (Server::start(&desk), Browser::new(320, "en", false));
    browser.open(&format!("{}{}/matches", server.url, paths(&desk, "cup").1));
    browser.sees(".tree", "Quarter-final Glen Jon 0");
    assert_eq!(browser.count(".tree .tie"), 4 + 2);
    browser.tap(".bracket-steps [value='2']");
    assert!(browser.text(".tree").starts_with("Semi-final Holt Jon Aldwick Ane"));
    assert_eq!(browser.count(".tree .tie"), 2 + 1);
}

#[test]
#[ignore = "needs Chromium"]
fn the_banner_arrives_by_itself_and_its_picture_is_shared_or_else_saved() {
    let desk = office();
    let (server, browser) = (Server::start(&desk), Browser::phone(true));
    browser.open(&(server.url.clone() + &paths(&desk, "cup").1));
    browser.tap("#me [value=Jon]");
    browser.sees(".own.is-me", "Brazil");
    assert_eq!(browser.count("#standings"), 0, "the table shows before the reveal");
    play(&desk, 10);
    browser.sees("#finale", "Jon wins!");
    browser.sees(".own.is-me", "1st of 4");

    browser
        .command("Page.setDownloadBehavior", json!({ "behavior": "allow", "downloadPath": desk.path("") }));
    browser.evaluate("navigator.canShare = undefined");
    browser.tap("[data-picture]");
    eventually("the download", || desk.path("office.png").exists());
    let image = std::fs::read(desk.path("office.png")).unwrap();
    assert_eq!((&image[1..4], &image[16..20]), (&b"PNG"[..], &1080_u32.to_be_bytes()[..]));

    browser.evaluate(
        "(window.drawn = [], window.write = CanvasRenderingContext2D.prototype.fillText,
          CanvasRenderingContext2D.prototype.fillText = function (...all) { drawn.push(all[0]); write.apply(this, all); },
          navigator.canShare = () => true, navigator.share = async ({ files }) => window.shared = files[0].type, null)",
    );
    browser.tap("[data-picture]");
    eventually("the share sheet", || browser.evaluate("window.shared") == "image/png");
    let drawn = browser.evaluate("drawn.join(' ')");
    assert!(drawn.as_str().unwrap().contains("1 Jon 🇧🇷 Brazil €11.00 2 Miren"), "{drawn}");
}

#[test]
#[ignore = "needs Chromium"]
fn six_tabs_share_one_row_of_320_pixels_with_their_whole_names() {
    let desk = crate::rounds::league();
    let server = Server::start(&desk);
    for language in super::LANGUAGES {
        let browser = Browser::small(language);
        browser.open(&(server.url.clone() + &paths(&desk, "league").1));
        browser.shows(".tabs");
        let fitting = "[...document.querySelectorAll('.tabs span')].filter(name => \
            name.scrollWidth <= name.clientWidth && name.parentElement.offsetTop === 0).length";
        assert_eq!(browser.evaluate(fitting), 6, "{language}");
    }
}

#[test]
#[ignore = "needs Chromium"]
fn the_check_passes_a_draw_whose_countries_are_shown_in_another_language() {
    let desk = crate::cup::dealt();
    let (server, browser) = (Server::start(&desk), Browser::small("es"));
    browser.open(&format!("{}{}/hands#check", server.url, paths(&desk, "cup").1));
    browser.sees("#hands", "Noruega");
    browser.tap("[data-check]");
    browser.shows("[data-outcome=hands].good");
}

#[test]
#[ignore = "needs Chromium"]
fn the_tabs_lead_back_to_a_personal_page_only_in_a_browser_that_has_opened_it() {
    let desk = office();
    let (server, browser) = (Server::start(&desk), Browser::phone(true));
    browser.open(&(server.url.clone() + &paths(&desk, "cup").1));
    browser.shows(".me");
    assert_eq!(browser.count("[data-own-page]"), 0);
    browser.open(&(server.url.clone() + &crate::phone::own_path(&desk, "cup", "Jon")));
    browser.tap(".tabs [data-key=money]");
    browser.tap("[data-own-page]");
    browser.sees("h1", "Jon");
}
