//! What a chat is told of predictions, and when. Its clock is Madrid's, two hours ahead of the fixtures'.

use std::fmt::Write;

use jiff::Timestamp;

use super::predicting::League;
use crate::actions::Reveal;
use crate::chat;
use crate::report::View;
use crate::store::feeds::{Chat, ChatSettings};
use crate::words::Language;

const HOUR: i64 = 60;
const DAY: i64 = 24 * HOUR;
const FIXTURES: &str = "1,Matchday 1,2090-06-01T16:00Z,Aldwick,Brisa,,,\n\
    2,Matchday 1,2090-06-01T16:00Z,Corvo,Dunmar,,,\n3,Matchday 1,2090-06-01T19:00Z,Elorri,Farrow,,,\n\
    4,Matchday 2,2090-06-09T01:00Z,Brisa,Corvo,,,";
const FIRST_ROUND: &str = "1,,,Aldwick,Brisa,1-0,,\n2,,,Corvo,Dunmar,0-0,,\n3,,,Elorri,Farrow,2-2,,";

struct Group {
    league: League,
    chat: Chat,
}

impl Group {
    fn new(rules: &str, fixtures: &str) -> Self {
        let settings = ChatSettings {
            address: "https://chat.invalid/api/webhooks/1/secret".into(),
            trusted: false,
            hour: 9,
            zone: "Europe/Madrid".into(),
            language: "en".into(),
        };
        Self {
            league: League::new(rules, fixtures),
            chat: Chat { settings: Some(settings), ..Chat::default() },
        }
    }

    fn plan(&mut self) {
        let now = self.league.now();
        self.league.act(&Reveal(now));
        self.chat = chat::plan(&self.league.store, self.league.key, &self.chat, None, now).unwrap();
    }

    /// What a server would post up to this minute, each after its day and time in Madrid. It looks only when
    /// something is due.
    fn posts_until(&mut self, minutes: i64) -> Vec<String> {
        let (mut posts, start) = (Vec::new(), "2090-06-01T00:00Z".parse::<Timestamp>().unwrap());
        loop {
            self.plan();
            let time = self.league.now().in_tz("Europe/Madrid").unwrap().strftime("%d %H:%M").to_string();
            posts.extend(self.chat.outbox.drain(..).map(|post| format!("{time} {}", post.replace('\\', ""))));
            let closes = self.league.store.load(self.league.key).unwrap().next_reveal();
            let next =
                self.chat.due.into_iter().chain(closes).min().map(|it| it.duration_since(start).as_mins());
            self.league.at(next.unwrap_or(minutes).min(minutes));
            if next.is_none_or(|next| next > minutes) {
                return posts;
            }
        }
    }

    /// The time and the first character of each.
    fn heads_until(&mut self, minutes: i64) -> Vec<String> {
        self.posts_until(minutes).iter().map(|post| post.chars().take(10).collect()).collect()
    }
}

#[test]
fn a_days_matches_get_one_reminder_and_those_at_night_get_it_the_evening_before() {
    let mut group = Group::new("[predict]", FIXTURES);
    group.league.predict("Ane,1,1-0;Ane,2,1-0;Ane,3,1-0;Jon,1,7-3;Eli,4,0-0");
    let reminder = "01 15:00 ⏰ League: closing next\n\n\
        Until 1 Jun 2090, 18:00 CEST:\nAldwick – Brisa\nCorvo – Dunmar\n\
        Until 1 Jun 2090, 21:00 CEST:\nElorri – Farrow\n\n\
        Nothing yet from Eli.\nNot finished: Jon (2 missing).";
    assert_eq!(group.posts_until(15 * HOUR), [reminder]);
    assert_eq!(group.heads_until(9 * DAY), ["01 18:00 🔓", "01 21:00 🔓", "08 21:00 ⏰", "09 03:00 🔓"]);
}

#[test]
fn nobody_is_reminded_when_nobody_is_missing() {
    let mut group = Group::new("[predict]", FIXTURES);
    group.league.predict("Ane,1,1-0;Ane,2,1-0;Ane,3,1-0");
    assert!(group.posts_until(14 * HOUR).is_empty());
    group.league.predict("Jon,4,1-0");
    assert_eq!(group.heads_until(DAY), ["01 18:00 🔓", "01 21:00 🔓"]);
}

#[test]
fn a_server_that_was_away_tells_only_what_is_still_of_use() {
    let mut group = Group::new("[predict]", FIXTURES);
    group.league.predict("Ane,1,1-0;Jon,4,1-0").at(18 * HOUR + 30);
    let posts = group.posts_until(DAY);
    assert!(posts.len() == 1 && posts[0].starts_with("01 20:30 ⏰"), "{posts:?}");
    assert!(posts[0].contains("Elorri") && !posts[0].contains("Aldwick"), "{posts:?}");
    group.league.at(9 * DAY);
    assert!(group.posts_until(10 * DAY).is_empty());
}

#[test]
fn a_reminder_that_was_missed_waits_for_the_morning_if_that_is_in_time() {
    for (kick_off, posted) in [("07:30", "02 08:00 ⏰"), ("04:00", "02 02:00 ⏰")] {
        let fixtures = format!("{FIXTURES}\n5,Matchday 1,2090-06-02T{kick_off}Z,Garro,Hexley,,,");
        let mut group = Group::new("[predict]", &fixtures);
        group.league.predict("Ane,4,1-0").at(DAY);
        assert_eq!(group.heads_until(2 * DAY), [posted]);
    }
}

#[test]
fn a_reminder_that_the_chat_put_off_is_dropped_at_its_deadline() {
    let mut group = Group::new("[predict]", FIXTURES);
    group.league.predict("Ane,4,1-0").at(13 * HOUR);
    for (minutes, waiting) in [(13 * HOUR, 1), (16 * HOUR - 1, 1), (16 * HOUR, 0)] {
        group.league.at(minutes);
        group.plan();
        assert_eq!(group.chat.outbox.len(), waiting);
    }
}

#[test]
fn matches_that_close_together_are_shown_together_by_prediction() {
    let mut group = Group::new("[predict]\njoker = 2", FIXTURES);
    group.league.predict("Ane,1,2-1*;Jon,1,2-1;Eli,1,0-0;Ane,2,1-1;Ane,3,7-3").at(16 * HOUR);
    let pool = group.league.late("Jon,2,1-1").pool();
    let expected = format!(
        "🔓 League: what everyone predicted\n\nAldwick – Brisa\n2-1: Ane (joker), Jon\n0-0: Eli\n\n\
         Corvo – Dunmar\n1-1: Ane, Jon (entered after the close)\nNo prediction: Eli\n\n\
         Check code of all that has closed: {}",
        pool.commitment().unwrap()
    );
    let posts = group.posts_until(16 * HOUR);
    assert_eq!(posts[0], format!("01 18:00 {expected}"));
    assert!(!posts.concat().contains("7-3"));
    // A save that was still on its way closes the match again.
    group.league.at(16 * HOUR - 1).predict("Eli,2,0-1").at(16 * HOUR + 1);
    assert!(group.posts_until(17 * HOUR).is_empty());
}

#[test]
fn a_rounds_winner_is_posted_at_once_with_the_prize_and_the_end_with_the_payments() {
    let mut group = Group::new("buy_in = 10\n[predict]\n[table]\npot = ['100%']\nstage_pot = [4]", FIXTURES);
    group.league.predict("Ane,1,1-0;Jon,1,0-1;Jon,4,1-0");
    group.posts_until(21 * HOUR);
    group.league.matches("1,,,Aldwick,Brisa,1-0,,");
    assert!(group.posts_until(21 * HOUR).is_empty());
    group.league.matches(FIRST_ROUND);
    let posts = group.posts_until(3 * DAY);
    assert!(posts.len() == 1 && posts[0].starts_with("01 23:00"), "{posts:?}");
    for part in ["Aldwick 1-0 Brisa", "🏆 Matchday 1: Ane wins, with 4 pts", "Ane +€4.00", "1. Ane 4 pts"]
    {
        assert!(posts[0].contains(part), "{part}: {}", posts[0]);
    }
    group.posts_until(9 * DAY);
    group.league.matches("4,,,Brisa,Corvo,2-0,,");
    let posts = group.posts_until(20 * DAY);
    assert!(
        posts.len() == 1 && posts[0].contains("Jon wins, with 2 pts") && posts[0].contains("settling up")
    );
    assert!(!posts[0].contains("Matchday 1"), "{}", posts[0]);
}

#[test]
fn a_season_that_comes_in_round_by_round_makes_one_message() {
    let fixture = |round: i64, score: &str| {
        format!(
            "{round},Matchday {round},2090-06-{:02}T16:00Z,Home {round},Away {round},{score},,\n",
            round * 3
        )
    };
    let mut group = Group::new("[predict]", &(1..=10).map(|round| fixture(round, "")).collect::<String>());
    group.league.at(25 * DAY + 12 * HOUR);
    group.plan();
    for round in 1..=7 {
        group.league.late(&format!("Ane,{round},1-0")).matches(&fixture(round, "1-0"));
        group.plan();
        assert_eq!(group.chat.outbox, [""; 0]);
    }
    let posts = group.posts_until(26 * DAY + 8 * HOUR);
    assert!(posts.len() == 1 && posts[0].matches('🏆').count() == 3, "{posts:?}");
    assert!(posts[0].contains("4 earlier rounds") && posts[0].contains("7 predictions after the close"));
}

#[test]
fn a_thousand_players_take_a_few_messages_and_keep_the_commitment() {
    let fixtures = (1..=15).map(|at| format!("{at},Matchday 1,2090-06-01T16:00Z,Home {at},Away {at},,,\n"));
    let (mut group, mut rows) = (Group::new("[predict]", &fixtures.collect::<String>()), String::new());
    for (player, game) in (0..1000).flat_map(|player| (1..=10).map(move |game| (player, game))) {
        write!(rows, ";Player {player},{game},{}-{}", player % 7, player % 5).unwrap();
    }
    group.league.predict(&rows[1..]);
    let (reminder, reveal) = (group.posts_until(15 * HOUR), group.posts_until(DAY));
    assert!(reminder.len() == 1 && reminder[0].contains("Player 0 (5 missing)"), "{reminder:?}");
    assert!(reveal.len() <= 2 && reveal.concat().contains("0-0: 29 players"), "{reveal:?}");
    assert!(reveal.concat().ends_with(group.league.pool().commitment().unwrap()));
}

#[test]
fn questions_alone_are_reminded_shown_and_answered() {
    let question = |name: &str| {
        format!("[[question]]\nname = '{name}'\nchoices = 'text'\ncloses = '2090-06-01T10:00Z'\n")
    };
    let mut group = Group::new(&(question("Film") + &question("Song")), "");
    group.league.predict("Ane,Film,Tides;Jon,Film,tides;Eli,Film,Moss;Ane,Song,Lur");
    let posts = group.posts_until(DAY);
    assert!(posts.len() == 2 && posts[0].starts_with("01 09:00 ⏰"), "{posts:?}");
    assert!(posts[1].contains("Film\nTides: Ane, Jon\nMoss: Eli"), "{posts:?}");

    let pool = group.league.answer("Film", &["Tides"]).pool();
    let news = "League\n\nFilm: Tides\nPoints: Ane +1 and Jon +1\n\nStandings\n1. Ane 1 pt\n1. Jon 1 pt\n3. Eli 0 pts";
    let message = View::new(&pool, Language::English).choices_message().unwrap();
    assert!(message.starts_with(news), "{message}");
    assert_eq!(group.posts_until(3 * DAY), [format!("02 09:00 {message}")]);
    group.league.answer("Song", &["Itsaso"]);
    let posts = group.posts_until(9 * DAY);
    assert!(posts.len() == 1 && posts[0].contains("Song: Itsaso\nNobody scored."), "{posts:?}");
}
