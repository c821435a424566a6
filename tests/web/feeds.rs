//! The feed's page, the poller and the posts, against mocks on loopback.
//!
//! That something is not sent cannot be waited for. So these wait for a pool that comes later in the same queue.

mod corrections;
mod polling;
mod posting;
mod predictions;
mod waiting;

use crate::common::Desk;
use crate::common::feeds::{self, Answer, DISCORD, DOUBTFUL, KEY, Mock, STAGE_1, STAGE_2};
use crate::doubts::field;
use crate::phone::Filled;
use crate::server::{Page, Server, eventually, paths};

/// A server that lets browsers name this mock, and the path of the feed's page.
pub fn allowing(desk: &Desk, mock: &Mock) -> (Server, String) {
    let server = Server::with(desk, &format!("serve --allow-feed-host {}", mock.address));
    (server, paths(desk, "tour").0 + "/feed")
}

fn send(server: &Server, form: &Filled) -> Page {
    let answer = server.post(&form.target, &form.pairs());
    if answer.status == 303 { server.get(answer.header("location")) } else { answer }
}

fn set_feed(server: &Server, path: &str, url: &str) -> Page {
    send(server, &Filled::of(&server.get(path), "feed-address").with("feed-address", url))
}

#[test]
fn an_organiser_sets_a_feed_answers_a_name_and_stops_it() {
    let (mock, desk) = (Mock::file(DOUBTFUL), Desk::new().dealt_tour());
    let (server, path) = allowing(&desk, &mock);
    let page = set_feed(&server, &path, &mock.url("/results.csv"));
    page.says("now follows this feed").says("Enzo Carrafa").says("Who is \"Dekkerman\"?");
    server.submit(&page, "send-answers", &[]).says("Choose an answer");
    let other = field(&page, "Dekkerman") + "-other";
    let page = server.submit(&page, "send-answers", &[(&other, "Qwzx")]);
    page.says("cannot be used").says("21 Joris Dekkerman 22 Sem Dekkerman Someone else");

    let answer = [(&*field(&page, "Dekkerman"), "is:22 Sem Dekkerman")];
    let page = server.follow(&server.submit(&page, "send-answers", &answer));
    assert!(!page.says("is remembered").text().contains("Who is"));
    assert_eq!((desk.winners("tour", "2"), mock.heard().len()), (vec!["Sem Dekkerman".to_owned()], 1));

    desk.ok("result tour 1 1");
    server.get(&path).says("Kept as you left it");
    send(&server, &Filled::of(&page, "feed-off").with("instead", "feed-off")).says("follows no feed");
    assert_eq!(desk.winners("tour", "1"), ["Ibai Zubeldi"]);
}

#[test]
fn an_address_that_fails_leaves_the_old_one_unless_the_organiser_insists() {
    let (mock, desk) = (Mock::file(STAGE_1), Desk::new().dealt_tour());
    let (server, path) = allowing(&desk, &mock);
    set_feed(&server, &path, &mock.url("/old"));
    mock.answer(Answer::new(404, ""));
    let refused = set_feed(&server, &path, &mock.url("/new"));
    assert_eq!(
        (refused.says("nothing at that address").status, refused.value("feed-address")),
        (422, &*mock.url("/new"))
    );
    assert_eq!(desk.json("feed tour")["feed"]["address"], mock.url("/old"));
    send(&server, &Filled::of(&refused, "feed-anyway").with("instead", "feed-anyway"));
    assert_eq!(desk.json("feed tour")["feed"]["address"], mock.url("/new"));
}

#[test]
fn a_typed_address_cannot_reach_the_servers_own_machine() {
    let (mock, desk) = (Mock::file(STAGE_1), Desk::new().dealt_tour());
    let (server, path, port) = (Server::start(&desk), paths(&desk, "tour").0 + "/feed", mock.address.port());
    for (start, cause) in [
        ("http://localhost", "without HTTPS"),
        ("https://localhost", "not on the public internet"),
        ("https://127.0.0.1", "not on the public internet"),
        ("http://2130706433", "not on the public internet"),
    ] {
        let page = set_feed(&server, &path, &format!("{start}:{port}/"));
        assert!(!page.says(cause).html.contains("feed-anyway"));
        let chat =
            Filled::of(&page, "chat-address").with("chat-address", &format!("{start}:{port}{DISCORD}"));
        send(&server, &chat).says(cause);
    }
    assert!(desk.json("feed tour")["feed"].is_null() && desk.json("post-to tour")["post_to"].is_null());

    // An address that was never tried is still held to the rule, even where the owner has the same one.
    let url = format!("https://localhost:{port}/");
    desk.ok(&format!("feed tour {url}"));
    server.act(&path, &[("action", "feed"), ("instead", "feed-anyway"), ("feed-address", &url)]);
    assert!(desk.run("sync tour").err.contains("not on the public internet"));
}

#[test]
fn an_allowed_host_cannot_redirect_to_another_private_one() {
    let (inner, desk) = (Mock::file(STAGE_1), Desk::new().dealt_tour());
    let outer = Mock::file("");
    let (server, path) = allowing(&desk, &outer);
    for to in [inner.url("/"), format!("https://localhost:{}/", inner.address.port())] {
        outer.answer(Answer::redirect(to));
        set_feed(&server, &path, &outer.url("/")).says("not on the public internet");
    }
    assert_eq!((outer.heard().len(), inner.heard().len()), (2, 0));
}

#[test]
fn secrets_reach_no_player_no_log_and_no_page() {
    let (mock, desk) = (Mock::new(feeds::chats), Desk::new().dealt_tour());
    let ((mut server, path), players) = (allowing(&desk, &mock), paths(&desk, "tour").1);
    let chat = Filled::of(&server.get(&path), "chat-address").with("chat-address", &mock.url(DISCORD));
    send(&server, &chat).says("A trial message was sent");
    let feed = Filled::of(&server.get(&path), "feed-address")
        .with("feed-address", &mock.url("/my-sheet"))
        .with("feed-key", KEY);
    mock.answer(Answer::new(500, ""));
    let refused = send(&server, &feed);
    mock.answer(Answer::new(200, STAGE_1));
    let own = refused.says("paste it again").html.clone() + &send(&server, &feed).says("now follows").html;
    assert!(!own.contains(KEY) && !own.contains("secret-token"));

    mock.answer(Answer::new(500, ""));
    desk.let_pass(3600);
    eventually("the fetch fails", || server.get(&path).text().contains("error 500"));
    let pages =
        ["", "/history", "/record.json", "/page.html"].map(|end| server.get(&format!("{players}{end}")).html);
    assert_eq!(server.get(&(players.replace("/p/", "/o/") + "/feed")).status, 404);
    server.process.kill().unwrap();
    let log = std::io::read_to_string(server.process.stderr.take().unwrap()).unwrap();
    assert!(log.contains("feed-status"), "{log}");
    for text in pages.iter().chain([&log]) {
        assert!(
            [KEY, "my-sheet", "secret-token", &mock.address.to_string()]
                .iter()
                .all(|secret| !text.contains(*secret))
        );
    }
}

#[test]
fn taps_on_fetch_now_make_one_request_and_respect_a_pause_across_a_restart() {
    let (mock, desk) = (Mock::file(STAGE_1), Desk::new().dealt_tour());
    let (server, path) = allowing(&desk, &mock);
    set_feed(&server, &path, &mock.url("/"));
    mock.answer_with(feeds::file(STAGE_2));
    desk.let_pass(20);
    server.act(&path, &[("action", "fetch")]).says("Ibai Zubeldi");
    server.act(&path, &[("action", "fetch")]).says("a moment ago");
    assert_eq!(mock.heard().len(), 2);

    mock.answer(Answer::new(429, "").with("Retry-After", 7200));
    desk.let_pass(20);
    eventually("the host asks for a pause", || server.get(&path).text().contains("too many requests"));
    drop(server);
    desk.let_pass(3600);
    let (server, _) = allowing(&desk, &mock);
    server.post(&path, &[("action", "fetch")]).says("try in 60 min");
    server.act(&path, &[("action", "feed-off")]);
    set_feed(&server, &path, &mock.url("/")).says("must be left alone");
    assert_eq!(mock.heard().len(), 3);
}

#[test]
fn the_desk_is_quiet_without_a_feed_and_notices_when_one_fails() {
    let (mock, desk) = (Mock::file(STAGE_1), Desk::new().dealt_tour());
    let ((server, path), (organiser, players)) = (allowing(&desk, &mock), paths(&desk, "tour"));
    assert!(!server.get(&organiser).html.contains(r#"id="feed""#));
    set_feed(&server, &path, &mock.url("/"));
    let stamps = || [&organiser, &players].map(|link| server.get(&format!("{link}/stamp")).html);
    let before = stamps();
    mock.answer(Answer::new(500, ""));
    desk.let_pass(3600);
    eventually("the desk says so", || server.get(&organiser).text().contains("Results are not coming in"));
    let after = stamps();
    assert!(before[0] != after[0] && before[1] != after[1]);
    for page in [&organiser, &path] {
        assert!(server.get(page).html.contains(&format!("data-stamp=\"{}\"", after[0])));
    }
}
