//! Feeds, chat addresses and outgoing HTTPS, against mocks on loopback.

use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::json;

use crate::common::feeds::{self, Answer, DISCORD, DOUBTFUL, KEY, Mock, SLACK, STAGE_1, STAGE_2, TELEGRAM};
use crate::common::relay::{SIGNATURE, beacon};
use crate::common::{Desk, Ran, items};

fn following(url: &str) -> Desk {
    let desk = Desk::new().dealt_tour();
    desk.ok(&format!("feed tour {url}"));
    desk
}

/// A failed fetch is noted in the database, so it is the history that must stay as it was.
#[track_caller]
fn sync_fails(desk: &Desk, cause: &str) -> String {
    let (before, ran) = (desk.json("history tour"), desk.run("sync tour"));
    assert_eq!((ran.status, ran.out.as_str()), (Some(1), ""), "{}", ran.err);
    assert!(ran.err.contains(cause), "{}", ran.err);
    assert_eq!(desk.json("history tour"), before);
    ran.err
}

#[test]
fn a_feed_is_read_once_and_then_asked_only_whether_it_changed() {
    let mock = Mock::file(STAGE_1);
    let desk = following(&mock.url("/results.csv"));
    assert!(mock.heard().is_empty());
    assert_eq!([(); 2].map(|()| desk.json("sync tour")["changed"].clone()), [true, false]);
    let tags: Vec<bool> =
        mock.heard().iter().map(|heard| heard.headers.contains_key("if-none-match")).collect();
    assert_eq!(tags, [false, true]);
    mock.answer_with(feeds::file(STAGE_2));
    assert!(desk.ok("sync tour").contains("Ibai Zubeldi"));
    assert_eq!([desk.winners("tour", "1"), desk.winners("tour", "2")], [["Enzo Carrafa"], ["Ibai Zubeldi"]]);

    assert_eq!(desk.json("feed tour --off")["feed"], json!(null));
    desk.refuses("sync tour", "has no feed");
    assert_eq!(desk.winners("tour", "2"), ["Ibai Zubeldi"]);
}

#[test]
fn a_date_is_sent_back_only_if_the_file_cannot_change_again_within_it() {
    let dated = |modified| {
        Answer::new(200, STAGE_1)
            .with("Date", "Thu, 11 Jun 2026 19:00:00 GMT")
            .with("Last-Modified", modified)
    };
    let (this_second, earlier) = ("Thu, 11 Jun 2026 19:00:00 GMT", "Thu, 11 Jun 2026 18:00:00 GMT");
    let mock = Mock::file("");
    let desk = following(&mock.url("/"));
    for modified in [this_second, earlier, earlier] {
        mock.answer(dated(modified));
        desk.ok("sync tour");
    }
    let sent: Vec<_> =
        mock.heard().iter().map(|heard| heard.headers.get("if-modified-since").cloned()).collect();
    assert_eq!(sent, [None, None, Some(earlier.to_owned())]);
}

#[test]
fn an_answer_and_a_second_pool_are_served_though_the_host_says_304() {
    let mock = Mock::file(DOUBTFUL);
    let desk = following(&mock.url("/"));
    let waiting = desk.json("sync tour")["waiting"].clone();
    assert_eq!(items(&waiting).map(|item| &item["name"]).collect::<Vec<_>>(), ["Dekkerman"]);
    assert!(desk.ok("feed tour").contains("zozketa means tour"));
    desk.ok("means tour Dekkerman 22");
    assert_eq!(desk.json("sync tour")["waiting"], json!([]));
    assert_eq!(desk.winners("tour", "2"), ["Sem Dekkerman"]);

    desk.ok("new other list.csv --players A,B --stages 2");
    desk.ok(&format!("feed other {}", mock.url("/")));
    desk.refuses("sync other", "zozketa deal");
    desk.ok("deal other --seed a");
    desk.ok("sync other");
    assert_eq!(desk.winners("other", "1"), ["Enzo Carrafa"]);
    assert!(mock.heard()[1..].iter().all(|heard| heard.headers.contains_key("if-none-match")));
}

#[test]
fn each_failure_changes_nothing_and_says_what_to_do() {
    let mock = Mock::file("");
    let desk = following(&mock.url("/results?token=hush-hush"));
    let mut bomb = GzEncoder::new(Vec::new(), Compression::fast());
    bomb.write_all(&vec![b'\n'; 5 << 20]).unwrap();
    for (answer, cause) in [
        (Answer::new(500, STAGE_1), "error 500"),
        (Answer::new(404, ""), "has nothing at that address"),
        (Answer::new(403, ""), "without signing in"),
        (Answer::new(304, ""), "error 304"),
        (Answer::new(206, STAGE_1), "error 206"),
        (Answer::new(200, ""), "could not be read"),
        (Answer::new(200, "<!DOCTYPE html><p>Sign in</p>"), "sent a web page"),
        (Answer::new(200, STAGE_1).with("Content-Length", 500), "broke off"),
        (Answer::new(200, bomb.finish().unwrap()).with("Content-Encoding", "gzip"), "more than 4 MB"),
        (Answer::redirect("/again"), "redirects too often"),
        (Answer::redirect("file:///results.csv"), "not a web address"),
        (Answer::HangUp, "broke off"),
    ] {
        mock.answer(answer);
        assert!(!sync_fails(&desk, cause).contains("hush"));
        let state = desk.ok("feed tour");
        assert!(state.contains(cause) && !state.contains("hush"), "{state}");
    }
    mock.answer(Answer::new(200, STAGE_1));
    desk.ok("sync tour");
    assert_eq!(desk.json("feed tour")["feed"]["error"], json!(null));
}

#[test]
fn a_sheet_is_taken_by_the_address_in_the_browser_and_must_be_shared() {
    let content = Mock::new(|heard| match &*heard.target {
        "/sign-in" => Answer::new(200, "<!doctype html><table><tr><td>1<td>1<td>Enzo Carrafa</table>"),
        _ => Answer::new(200, STAGE_1),
    });
    let sheets = Mock::file("");
    let desk = following(&sheets.url("/spreadsheets/d/ID/edit?usp=sharing#gid=71"));
    for answer in [Answer::new(401, ""), Answer::redirect(content.url("/sign-in"))] {
        sheets.answer(answer);
        sync_fails(&desk, "Anyone with the link");
    }
    sheets.answer(Answer::redirect(content.url("/export")));
    desk.ok("sync tour");
    assert_eq!(sheets.heard()[2].target, "/spreadsheets/d/ID/export?format=csv&gid=71");
    assert_eq!(desk.winners("tour", "1"), ["Enzo Carrafa"]);
}

#[test]
fn football_datas_key_is_used_and_never_shown() {
    let (mock, desk) = (Mock::new(feeds::football_data), Desk::new());
    desk.write("teams.txt", "Spain\nJapan\nGhana\nMexico\n");
    desk.ok("new tour teams.txt --players Ane,Jon --rules cup");
    desk.ok("deal tour --seed a");
    let feed = format!("feed tour {}", mock.url("/v4/competitions/WC"));
    desk.ok(&feed);
    sync_fails(&desk, "needs a key");
    desk.write("key.txt", "wrong\n");
    desk.ok(&format!("{feed} --key-file key.txt"));
    sync_fails(&desk, "refused the key");

    let set = Ran::of(desk.command(&feed).env("ZOZKETA_FEED_KEY", KEY));
    let shown = ["sync tour", "feed tour", "feed tour --json", "history tour", "export tour"]
        .map(|line| desk.ok(line));
    assert!(shown.iter().chain([&set.out]).all(|text| !text.contains(KEY)));
    assert!(!shown[4].contains("127.0.0.1"));
    let teams = desk.json("show tour")["teams"].clone();
    let japan = items(&teams).find(|team| team["name"] == "Japan").unwrap();
    assert_eq!((&japan["scored"], &japan["out"]), (&json!(1), &json!(true)));

    desk.ok("delete tour --yes");
    assert!(!String::from_utf8_lossy(&std::fs::read(desk.db()).unwrap()).contains(KEY));
}

#[test]
fn a_key_goes_to_no_other_host() {
    let (home, other, desk) = (Mock::file(""), Mock::file(""), Desk::new().dealt_tour());
    let away = other.url("/");
    home.answer_with(move |heard| match &*heard.target {
        "/first" => Answer::redirect("/second"),
        "/second" => Answer::redirect(&away),
        _ => Answer::new(200, STAGE_1),
    });
    other.answer(Answer::redirect(home.url("/last")));
    desk.write("key.txt", KEY);
    desk.ok(&format!("feed tour {} --key-file key.txt", home.url("/first")));
    desk.ok("sync tour");
    Ran::of(desk.command(&format!("feed tour {}", home.url("/unrelated"))).env("ZOZKETA_FEED_KEY", KEY));
    desk.ok("sync tour");
    let keyed = |mock: &Mock| {
        mock.heard().iter().map(|heard| heard.headers.contains_key("x-auth-token")).collect::<Vec<_>>()
    };
    assert_eq!([keyed(&home), keyed(&other)], [vec![true, true, false, false], vec![false]]);
}

#[test]
fn a_deal_gets_through_an_office_with_its_own_authority_and_proxy() {
    let relay = Mock::secure(|_| Answer::new(200, beacon(1000, SIGNATURE)));
    let (proxy, socks) = (Mock::new(|_| Answer::new(200, "")), Mock::new(|_| Answer::HangUp));
    let desk = Desk::new().open_tour();
    desk.ok("lock tour --round 1000");
    desk.write("office.pem", relay.authority.as_ref().unwrap());
    let deal = |variables: &[(&str, &str)]| {
        let mut command = desk.command(&format!("deal tour --relay {}", relay.url("")));
        command.env("ALL_PROXY", format!("socks5://{}", socks.address)).env("HTTPS_PROXY", proxy.url(""));
        Ran::of(command.envs(variables.iter().copied()))
    };
    let refused = deal(&[("NO_PROXY", "127.0.0.0/8")]);
    assert!(refused.err.contains("SSL_CERT_FILE") && proxy.heard().is_empty(), "{refused:?}");
    let dealt = deal(&[("SSL_CERT_FILE", "office.pem")]);
    assert_eq!(dealt.status, Some(0), "{dealt:?}");
    assert_eq!(
        (&*proxy.heard()[0].method, proxy.heard()[0].target.clone()),
        ("CONNECT", relay.address.to_string())
    );
}

#[test]
fn a_trial_reaches_each_service_in_its_own_form_and_pings_nobody() {
    let (mock, desk) = (Mock::new(feeds::chats), Desk::new());
    desk.ok("new tour list.csv --players Ane,Jon --title '@everyone <!channel> *Tour*'");
    for path in [DISCORD, SLACK, TELEGRAM] {
        let said = desk.ok(&format!(
            "post-to tour {} --hour 21 --zone europe/madrid --post-lang eu --trial",
            mock.url(path)
        ));
        assert!(
            said.contains("21:00 (Europe/Madrid)")
                && !(said + &desk.ok("post-to tour --json")).contains("secret")
        );
    }
    let (heard, posts) = (mock.heard(), mock.posts());
    assert_eq!(
        (&*heard[0].target, &heard[0].body["allowed_mentions"]),
        (&*format!("{}?wait=true", feeds::DISCORD_V10), &json!({ "parse": [] }))
    );
    assert_eq!((&heard[1].body["mrkdwn"], heard[2].body.get("parse_mode")), (&json!(false), None));
    assert!(posts.iter().all(|post| !post.contains("@everyone") && post.contains("berriak")), "{posts:?}");
    assert!(posts[0].contains(r"\*Tour\*") && posts[1].contains("&lt;!channel&gt;"));
    assert_eq!(desk.json("post-to tour --hour 7")["post_to"]["zone"], "Europe/Madrid");
    assert_eq!(desk.json("post-to tour --off")["post_to"], json!(null));
}

#[test]
fn a_chat_that_cannot_work_is_refused_with_the_reason() {
    let (mock, desk) = (Mock::new(feeds::chats), Desk::new().dealt_tour());
    for (path, more, cause) in [
        ("/channels/1/2", "", "takes no messages"),
        ("/bot123:token/sendMessage", "", "chat_id="),
        (SLACK, "--hour 24", "from 0 to 23"),
        (SLACK, "--zone Mars/Olympus", "not a time zone"),
        (SLACK, "--post-lang tlh", "en, es or eu"),
        ("/api/webhooks/1/deleted", "--trial", "Discord does not know that address"),
        (TELEGRAM.trim_end_matches('1'), "--trial", "chat not found"),
    ] {
        desk.refuses(&format!("post-to tour {} {more}", mock.url(path)), cause);
    }
    desk.refuses("post-to tour --trial", "has no chat address");
    let trial = format!("post-to tour {} --trial", mock.url(TELEGRAM));
    mock.answer(Answer::new(400, r#"{"ok":false,"parameters":{"migrate_to_chat_id":-1009}}"#));
    desk.refuses(&trial, "chat_id=-1009");
    mock.answer_with(|heard| Answer::new(403, format!("No {}", heard.target)));
    assert!(!desk.refuses(&trial, "refused the message").contains("secret"));
}
