//! A pool of predictions that runs by itself, and its reminder at the desk, the terminal and the API.

use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};

use super::posting::await_posts;
use crate::common::Desk;
use crate::common::feeds::{self, Mock, SLACK};
use crate::server::{Server, eventually, paths};

fn in_minutes(minutes: i64) -> Timestamp {
    Timestamp::from_second(Timestamp::now().as_second() / 60 * 60).unwrap()
        + SignedDuration::from_mins(minutes)
}

fn table(rows: &[String]) -> String {
    format!("match,round,date,home,away,score,after 90,status\n{}\n", rows.join("\n"))
}

/// Each deadline of the next day that has any, by its match's number.
fn closing(desk: &Desk) -> Vec<Value> {
    let reminder = desk.json("show cup --remind");
    reminder["closing"].as_array().unwrap().iter().map(|it| json!([it["match"], it["closes"]])).collect()
}

#[test]
fn a_cup_that_follows_a_feed_needs_nobody_from_its_creation_to_its_payments() {
    let [soon, later, third, last] = [15, 3000, 6000, 9000].map(in_minutes);
    let mut rows = [
        format!("1,Semi-final,{later},Aldwick,Brisa,,,"),
        format!("2,Semi-final,{third},Corvo,Dunmar,,,"),
        format!("3,Third place,{last},Loser 1,Loser 2,,,"),
        format!("4,Final,{last},Winner 1,Winner 2,,,"),
    ];
    let (feed, chat, desk) = (Mock::file(&table(&rows)), Mock::new(feeds::chats), Desk::new());
    desk.write("rules.toml", "buy_in = 10\n[predict]\n[table]\npot = ['100%']");
    desk.ok(&format!("new cup {} --rules rules.toml", feed.url("/cup.csv")));
    let _server = Server::start(&desk);
    let time = |name: &str| desk.json("feed cup")["feed"][name].as_str()?.parse::<Timestamp>().ok();
    let await_pause = |what: &str, minutes: i64| {
        let pause = || Some(time("next")?.duration_since(time("worked")?).as_mins());
        eventually(what, || pause().is_some_and(|pause| (minutes - 1..=minutes).contains(&pause)));
    };
    let publish = |rows: &[String], seconds: i64| {
        feed.answer_with(feeds::file(&table(rows)));
        desk.let_pass(seconds);
    };
    await_pause("it is fetched before anyone has joined", 60);

    rows[0] = format!("1,Semi-final,{soon},Aldwick,Brisa,,,");
    publish(&rows, 3600);
    eventually("the match is brought forward", || closing(&desk) == [json!(["1", soon])]);
    await_pause("the feed is watched before the deadline", 2);
    rows[0] = format!("1,Semi-final,{soon},Aldwick,Brisa,,,postponed");
    publish(&rows, 120);
    eventually("it has no deadline while it is put off", || closing(&desk) == [json!(["2", third])]);
    rows[0] = format!("1,Semi-final,{later},Aldwick,Brisa,,,");
    publish(&rows, 3600);
    eventually("it has its new one", || closing(&desk) == [json!(["1", later])]);

    desk.ok("predict cup Ane 1 1-0");
    desk.ok("predict cup Jon 2 3-0");
    assert!(desk.run("predict cup Jon 4 1-0").err.contains("once its teams are known"));
    rows[0] = format!("1,Semi-final,{later},Aldwick,Brisa,1-0,,");
    rows[1] = format!("2,Semi-final,{third},Corvo,Dunmar,0-1,,");
    rows[2] = format!("3,Third place,{last},Brisa,Corvo,,,");
    rows[3] = format!("4,Final,{last},Aldwick,Dunmar,,,");
    desk.ok(&format!("post-to cup {}", chat.url(SLACK)));
    publish(&rows, 3600);
    assert!(await_posts(&chat, 1)[0].contains("Ane wins, with 4 pts"), "{:?}", chat.posts());

    desk.ok("predict cup Jon 3 0-0");
    desk.ok("predict cup Jon 4 1-0");
    rows[2] += "cancelled";
    rows[3] = format!("4,Final,{last},Aldwick,Dunmar,2-0,,");
    publish(&rows, 3600);
    let end = &await_posts(&chat, 2)[1];
    assert!(
        end.contains("1. Ane 4 pts") && end.contains("2. Jon 2 pts") && end.contains("settling up"),
        "{end}"
    );
    assert_eq!(
        (desk.balances("cup"), &desk.json("show cup")["state"]),
        (vec![1000, -1000], &json!("finished"))
    );
}

#[test]
fn a_question_beside_a_sweepstake_is_reminded_everywhere_and_shown_when_it_closes() {
    let (chat, desk, closes) = (Mock::new(feeds::chats), Desk::new(), in_minutes(15));
    let question = format!("[[question]]\nname = 'Rain'\nchoices = ['Yes', 'No']\ncloses = '{closes}'");
    desk.write("rules.toml", format!("[stages]\ncount = 2\neach_pays = [1]\n{question}"));
    desk.ok("new tour list.csv --players Ane,Jon,Miren --rules rules.toml --zone Asia/Tokyo");
    desk.ok("predict tour Ane Rain Yes");
    let (server, (organiser, players)) = (Server::start(&desk), paths(&desk, "tour"));

    let text = desk.ok("show tour --remind");
    let clock = closes.in_tz("Asia/Tokyo").unwrap().strftime("%H:%M JST").to_string();
    assert!(text.contains(&clock) && text.ends_with("Nothing yet from Jon and Miren.\n"), "{text}");
    let reminder = server.api(&organiser, "remind", None);
    assert_eq!(
        (&reminder["missing"], &reminder),
        (&json!(["Jon", "Miren"]), &desk.json("show tour --remind"))
    );
    assert_ne!(server.get(&format!("{players}/api/remind")).status, 200);
    server.get(&organiser).says("Nothing yet from Jon and Miren.");
    desk.ok(&format!("post-to tour {}", chat.url(SLACK)));
    assert_eq!(await_posts(&chat, 1), [text.trim_end()]);

    let calendar = server.get(&format!("{players}/deadlines.ics")).html;
    assert!(calendar.contains(&closes.strftime("DTSTART:%Y%m%dT%H%M%SZ").to_string()), "{calendar}");
    assert_eq!(calendar, desk.ok("show tour --calendar"));

    desk.ok("deal tour --hat hat.txt");
    let answer = desk.ok("result tour Rain Yes --chat");
    assert!(answer.contains("Rain: Yes\nPoints: Ane +1"), "{answer}");
    assert_eq!(answer, desk.ok("show tour --chat"));
    assert!(await_posts(&chat, 2)[1].contains("Yes: Ane\nNo prediction: Jon, Miren"), "{:?}", chat.posts());
}
