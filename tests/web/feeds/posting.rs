//! Each digest reaches its chat once.

use super::{allowing, send};
use crate::common::Desk;
use crate::common::feeds::{self, Answer, DISCORD, Mock, SLACK, TELEGRAM};
use crate::phone::Filled;
use crate::server::{Server, eventually};

const DAY: i64 = 86_400;

/// A pool with one result, whose hour to post has come.
fn posting_to(url: &str) -> Desk {
    let desk = Desk::new().dealt_tour();
    desk.ok("result tour 1 11");
    desk.ok(&format!("post-to tour {url} --hour 0"));
    desk
}

pub fn await_posts(mock: &Mock, count: usize) -> Vec<String> {
    eventually("it is posted", || mock.posts().len() >= count);
    mock.posts()
}

fn await_state(desk: &Desk, key: &str) -> serde_json::Value {
    eventually("it is noted", || !desk.json("post-to tour")["post_to"][key].is_null());
    desk.json("post-to tour")["post_to"][key].clone()
}

/// Returns once the server has posted for a new pool, and so for any that was due before.
pub fn catch_up(desk: &Desk) {
    let mock = Mock::new(feeds::chats);
    for line in ["new marker list.csv --players A,B", "deal marker --seed a", "result marker 1 1"] {
        desk.ok(line);
    }
    desk.ok(&format!("post-to marker {} --hour 0", mock.url(SLACK)));
    await_posts(&mock, 1);
    desk.ok("delete marker --yes");
}

#[test]
fn two_servers_and_a_restart_post_each_day_once_and_the_end_at_once() {
    let mock = Mock::new(feeds::chats);
    let desk = posting_to(&mock.url(TELEGRAM));
    let servers = [Server::start(&desk), Server::start(&desk)];
    await_state(&desk, "posted");
    drop(servers);
    desk.ok("result tour 2 21");
    desk.ok("post-to tour --off");
    desk.ok(&format!("post-to tour {} --hour 0", mock.url(TELEGRAM)));
    let _servers = [Server::start(&desk), Server::start(&desk)];
    catch_up(&desk);
    assert!(mock.posts().len() == 1 && mock.posts()[0].contains("Enzo Carrafa"), "{:?}", mock.posts());

    desk.let_pass(DAY);
    let second = &await_posts(&mock, 2)[1];
    assert!(second.contains("Joris Dekkerman") && !second.contains("Enzo Carrafa"), "{second}");
    desk.let_pass(DAY);
    catch_up(&desk);
    assert_eq!(mock.posts().len(), 2, "a day without news has no message");

    desk.ok("abandon tour --reason snow");
    assert!(await_posts(&mock, 3)[2].contains("snow"));
    desk.ok("pay tour Ane Jon 1");
    desk.let_pass(DAY);
    catch_up(&desk);
    assert_eq!(mock.posts().len(), 3);
}

#[test]
fn a_message_that_may_have_arrived_is_not_sent_again() {
    for (answer, code) in [
        (Answer::HangUp, "reply-broken"),
        (Answer::new(504, ""), "chat-failed"),
        (Answer::Hang, "chat-interrupted"),
    ] {
        let mock = Mock::new(move |_| answer.clone());
        let desk = posting_to(&mock.url(DISCORD));
        let server = Server::start(&desk);
        await_posts(&mock, 1);
        if code != "chat-interrupted" {
            await_state(&desk, "error");
        }
        drop(server);
        mock.answer_with(feeds::chats);
        desk.let_pass(DAY);
        let _server = Server::start(&desk);
        let error = await_state(&desk, "error");
        assert!(
            error["code"] == code && error["text"].as_str().unwrap().contains("may have arrived"),
            "{error}"
        );
        catch_up(&desk);
        assert_eq!(mock.posts().len(), 1);
    }
}

#[test]
fn a_message_that_was_put_off_is_sent_after_the_pause_that_each_service_names() {
    for (path, busy) in [
        (
            DISCORD,
            Answer::new(
                429,
                r#"{"message":"You are being rate limited.","retry_after":599.5,"global":false}"#,
            ),
        ),
        (SLACK, Answer::new(429, "rate_limited").with("Retry-After", 600)),
        (TELEGRAM, Answer::new(429, r#"{"ok":false,"error_code":429,"parameters":{"retry_after":600}}"#)),
    ] {
        let mock = Mock::new(move |_| busy.clone());
        let desk = posting_to(&mock.url(path));
        let _server = Server::start(&desk);
        assert_eq!(await_state(&desk, "error")["code"], "chat-busy");
        mock.answer_with(feeds::chats);
        desk.let_pass(300);
        desk.ok("pay tour Ane Jon 1");
        catch_up(&desk);
        assert_eq!(mock.posts().len(), 1);
        desk.let_pass(300);
        await_state(&desk, "posted");
        assert!(mock.posts().len() == 2 && mock.posts()[0] == mock.posts()[1]);
    }
}

#[test]
fn a_discord_address_that_was_stored_without_a_version_is_posted_to_with_one() {
    let mock = Mock::new(feeds::chats);
    let desk = posting_to(&mock.url(DISCORD));
    let unversion =
        "UPDATE chats SET json = replace(json, '/api/v10/', '/api/') WHERE json LIKE '%/api/v10/%'";
    assert_eq!(rusqlite::Connection::open(desk.db()).unwrap().execute(unversion, []), Ok(1));
    let _server = Server::start(&desk);
    await_state(&desk, "posted");
    assert!(mock.heard()[0].target.starts_with(feeds::DISCORD_V10));
    assert!(
        !desk.json("post-to tour --hour 5")["post_to"]["posted"].is_null(),
        "it was taken for a new chat"
    );
}

#[test]
fn a_long_digest_goes_in_parts_that_fit_and_no_name_pings() {
    let (mock, desk) = (Mock::new(feeds::chats), Desk::new());
    let players: Vec<String> = (10..24).map(|at| format!("@here {at} {}", "_".repeat(40))).collect();
    desk.ok(&format!("new tour --riders 20 --teams 4 --stages 2 --players '{}'", players.join(",")));
    for line in ["deal tour --seed a", "result tour 1 1", "abandon tour --reason snow"] {
        desk.ok(line);
    }
    desk.ok(&format!("post-to tour {}", mock.url(DISCORD)));
    let _server = Server::start(&desk);
    let posts = await_posts(&mock, 2);
    assert!(posts.iter().all(|post| post.chars().count() <= 2000 && !post.contains("@here")));
    assert!((10..24).all(|at| posts.concat().contains(&format!("here {at} "))), "{posts:?}");
}

#[test]
fn an_organiser_sets_a_chat_with_one_trial_however_often_they_tap() {
    let (mock, desk) = (Mock::new(feeds::chats), Desk::new().dealt_tour());
    let (server, path) = allowing(&desk, &mock);
    let form = Filled::of(&server.get(&path), "chat-address")
        .with("chat-hour", "21")
        .with("chat-zone", "Asia/Tokyo");
    send(&server, &form.clone().with("chat-address", &mock.url("/api/webhooks/1/gone")))
        .says("does not know that address");
    let form = form.with("chat-address", &mock.url(SLACK)).with("chat-language", "es");
    send(&server, &form).says("A trial message was sent");
    let page = send(&server, &form);
    page.says("Slack (127.0.0.1) at 21:00 (Asia/Tokyo)");
    server.act(&path, &[("action", "trial")]).says("a moment ago");
    assert!(mock.posts().len() == 2 && mock.posts()[1].contains("las novedades"));
    send(&server, &Filled::of(&page, "post-off").with("instead", "post-off")).says("Nothing is posted");
}
