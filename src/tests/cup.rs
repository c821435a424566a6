//! A small cup, whose every figure is worked out by hand from examples/cup.json.

use std::sync::Arc;

use jiff::Timestamp;
use serde_json::{Value, json};

use super::{PLAYERS, Season, ask, name};
use crate::games::sweepstake::Opening;
use crate::import::{self, Columns};
use crate::pool::books::Status;
use crate::pool::cup::TypedMatch;
use crate::pool::names::Mention;
use crate::pool::rows::{HandRow, MatchRow, Row};
use crate::pool::rules::{Measure, RulesDraft};
use crate::pool::{Pool, Refusal, Request, Setup};
use crate::report::commands::typed_match;
use crate::words::Language;

const HAT: [[&str; 2]; 3] = [["Spain", "Norway"], ["Brazil", "Ghana"], ["Japan", "Mexico"]];
const POINTS: &str = "[matches]\nwin = 3\ndraw = 1\ngoal = 1\nclean_sheet = 2\n\
    reach = { semi-final = 15, final = 20, champion = 30 }\n";

pub(super) fn the_cup() -> Vec<Value> {
    let cup: Value = serde_json::from_str(include_str!("../../examples/cup.json")).unwrap();
    cup["matches"].as_array().unwrap().clone()
}

pub(super) fn rows(matches: &[Value]) -> Vec<MatchRow> {
    import::matches(json!({ "matches": matches }).to_string().as_bytes(), &Columns::default()).unwrap().rows
}

pub(super) fn unplayed(game: &Value) -> Value {
    let mut game = game.clone();
    game.as_object_mut().unwrap().retain(|key, _| !["score", "goals1", "goals2"].contains(&key.as_str()));
    game
}

fn prizes() -> String {
    let event =
        |from: Measure| format!("[[event]]\nname = '{0}'\nfrom = '{0}'\neach_pays = [1]\n", from.word());
    Measure::PRIZES.map(event).concat().replacen("[1]", "[4, 3, 2, 1]", 1)
}

impl Season {
    /// With the fixtures of `listed`, which may be none, and the hands in [`HAT`].
    pub(super) fn cup(rules: &str, listed: &[Value]) -> Self {
        let list = import::start_list(HAT.concat().join("\n").as_bytes(), &Columns::default()).unwrap();
        let fixtures = if listed.is_empty() { Vec::new() } else { rows(listed) };
        let setup = Setup {
            appearance: Default::default(),
            zone: None,
            fixtures: Setup::fixtures_of(&fixtures).unwrap(),
            title: name("Cup"),
            players: PLAYERS.map(name).into(),
            entrants: Arc::new(list.entrants),
            last_tier: None,
            people: Default::default(),
            rules: RulesDraft::parse(rules).unwrap().resolve().unwrap(),
        };
        let hand = |(player, hand): (&&str, [&str; 2])| {
            hand.map(|team| HandRow {
                player: (*player).to_owned(),
                row: Row { line: 1, who: Mention::typed(team) },
            })
        };
        let mut season =
            Self(Pool::create(name("cup"), setup.finished().unwrap(), Timestamp::UNIX_EPOCH).unwrap());
        season.grant(Request::Deal(Opening::Hat(PLAYERS.iter().zip(HAT).flat_map(hand).collect())));
        season
    }

    pub(super) fn whole_cup() -> Self {
        Self::cup(&format!("{POINTS}{}", prizes()), &the_cup())
    }

    /// A pool that is loaded must be the one that the request left.
    #[track_caller]
    pub(super) fn grant(&mut self, request: Request) -> &mut Self {
        self.act(request);
        let loaded = Self(Pool::replay(self.0.name.clone(), self.0.entries()).unwrap());
        assert_eq!(loaded.shown(), self.shown());
        self
    }

    #[track_caller]
    pub(super) fn read(&mut self, matches: &[Value]) -> &mut Self {
        self.grant(Request::Matches { rows: rows(matches) })
    }

    /// `Spain Japan 2-0`, perhaps with a round and a leg after it.
    fn typed(line: &str) -> Request {
        let words: Vec<&str> = line.split(' ').collect();
        let (played, leg) = (
            Some(import::score(&words[2].replace('/', " ")).unwrap()),
            words.get(4).map(|leg| leg.parse().unwrap()),
        );
        let (teams, round) = ([words[0], words[1]], words.get(3).copied());
        typed_match(TypedMatch { teams, played, round, leg, ..TypedMatch::default() }).unwrap()
    }

    #[track_caller]
    pub(super) fn score(&mut self, line: &str) -> &mut Self {
        self.grant(Self::typed(line))
    }

    fn refused(&mut self, line: &str) -> String {
        let refusal: Refusal = self.attempt(Self::typed(line)).unwrap_err();
        Language::English.explain(&refusal)
    }

    pub(super) fn shown(&self) -> Value {
        json!(self.view().show_json())
    }

    pub(super) fn cup_points(&self) -> Vec<i64> {
        self.0.books().tally.unwrap().totals.iter().map(|points| points.0).collect()
    }

    pub(super) fn scores(&self) -> Vec<String> {
        let line =
            |game| format!("{} {}", self.0.names_in(game).join(" "), crate::pool::cup::Match::score(game));
        self.0.happened.cup.played().map(|(game, _)| line(game)).collect()
    }

    fn still_in(&self) -> Vec<String> {
        let teams = self.shown()["teams"].as_array().unwrap().clone();
        teams
            .iter()
            .filter(|team| team["out"] == false)
            .map(|team| team["name"].as_str().unwrap().to_owned())
            .collect()
    }

    /// The teams of each paid place.
    fn placed(&self, event: &str) -> String {
        let id = self.0.find_event(event).unwrap();
        let takers = |award: &crate::pool::books::Award| {
            let mut names: Vec<String> =
                award.takers.iter().map(|taker| self.0.happened.label(taker.who.listed().unwrap())).collect();
            names.sort();
            names.join("=")
        };
        self.0.books().event(id).awards.iter().map(takers).collect::<Vec<_>>().join(" ")
    }
}

#[test]
fn points_prizes_and_exits_follow_from_a_whole_cup() {
    let mut season = Season::whole_cup();
    assert_eq!((season.cup_points(), season.still_in().len()), (vec![0, 0, 0], 6));
    season.read(&the_cup());
    assert_eq!(season.cup_points(), [39 + 2, 85 + 1, 22 + 44]);
    assert_eq!(season.still_in(), ["Brazil"]);
    assert_eq!(season.placed("finish"), "Brazil Mexico Spain Japan");
    for (event, words) in [
        ("worst-group-record", "Ghana, 0 points, goals 1-7 (Jon)"),
        ("most-scored", "Spain, 8 scored (Ane)"),
        ("most-conceded", "Ghana, 7 conceded (Jon)"),
        ("biggest-defeat", "Ghana, 0-4 against Spain (Jon)"),
        ("top-scorer", "Etxarri, 5 goals (Ane)"),
        ("fastest-goal", "Norway, Solvang, minute 3 (Ane)"),
    ] {
        assert!(season.report(event).contains(words), "{}", season.report(event));
    }
    // Sixteen stakes in all: Ane holds five of them, Jon seven and Miren four.
    assert_eq!(season.balances(), [-100, 500, -400]);
    assert!(season.0.books().is_finished());
}

#[test]
fn the_groups_prize_waits_for_a_knock_out_match_and_the_others_for_the_final() {
    let (mut season, cup) = (Season::whole_cup(), the_cup());
    season.read(&cup[..6]);
    assert_eq!((season.status("worst-group-record"), season.still_in().len()), (Status::ToCome, 6));
    assert!(season.report("most-conceded").contains("so far 🇬🇭 Ghana, 7 conceded (Jon)"));
    season.read(&[unplayed(&cup[6])]);
    assert_eq!((season.status("worst-group-record"), season.still_in().len()), (Status::Decided, 6));
    season.read(&[unplayed(&cup[7])]);
    assert_eq!(season.still_in(), ["Spain", "Brazil", "Japan", "Mexico"]);
    season.read(&cup[..9]);
    assert_eq!(
        (season.status("most-scored"), season.still_in()),
        (Status::ToCome, vec!["Brazil".into(), "Mexico".into()])
    );
}

#[test]
fn beaten_semi_finalists_tie_only_if_they_have_no_match() {
    let (mut season, mut cup) = (Season::whole_cup(), the_cup());
    let third = cup.remove(8);
    assert_eq!(season.read(&cup).placed("finish"), "Brazil Mexico Japan=Spain");
    assert_eq!(season.read(&[unplayed(&third)]).status("finish"), Status::OpenFrom(3));
    assert_eq!(season.score("Japan Spain 1-0").placed("finish"), "Brazil Mexico Japan Spain");
}

#[test]
fn a_prize_that_the_data_cannot_decide_says_why_and_takes_the_organisers_word() {
    let mut season = Season::whole_cup();
    season.read(&the_cup()).score("Mexico Brazil 1-2 final");
    assert_eq!(season.status("top-scorer"), Status::ToCome);
    assert!(
        season.report("top-scorer").contains("waits for the organiser: the scorers of 1 match are not known")
    );
    season.result("top-scorer", "Mexico").grant(Request::NoMoreFinishers { event: "fastest-goal".into() });
    assert_eq!([season.placed("top-scorer"), season.placed("fastest-goal")], ["Mexico", "Norway"]);
    assert!(season.0.books().is_finished());
    assert_eq!(
        season.result("most-scored", "Ghana").score("Spain Japan 9-0 group").placed("most-scored"),
        "Ghana"
    );
}

#[test]
fn a_shoot_out_counts_as_the_rules_say_and_its_kicks_never_do() {
    for (word, points) in [("draw", [2, 0, 2]), ("win", [1, 0, 4])] {
        let mut season =
            Season::cup(&format!("[matches]\nwin = 3\ndraw = 1\ngoal = 1\nshoot_out = '{word}'"), &[]);
        season.score("Spain Mexico 1-1/(3-4) semi-final");
        assert_eq!(season.cup_points(), points);
        assert!(!season.still_in().contains(&"Spain".into()));
    }
}

#[test]
fn a_typed_score_finds_its_match_or_asks_for_the_round() {
    let (mut season, cup) = (Season::cup(POINTS, &[]), the_cup());
    season.read(&cup[..6]).score("Japón España 0-3");
    assert_eq!((season.scores().len(), season.scores()[0].as_str()), (6, "Spain Japan 3-0"));
    season.score("Spain Mexico 2-0 semi-final");
    assert!(season.refused("Spain Japan 1-0").contains("which round"));
    assert!(season.refused("Brazil Japan 1-0").contains("which round"));
    assert!(season.refused("Brazil Japan 1-1 semi-final").contains("cannot end level"));
    assert!(season.refused("Brazil Japan 2-1/(4-2/pen) semi-final").contains("only a level match"));
    assert!(
        season.refused("Spain Brazil 1-0 semi-final").contains("already has the match of Spain and Mexico")
    );
    assert!(season.refused("Spain España 1-0 final").contains("both teams are Spain"));
    assert!(Season::whole_cup().score("Brazil Japan 2-1").shown()["matches"][0]["round"] == "semi-final");
}

#[test]
fn two_legs_are_decided_on_aggregate() {
    let mut season = Season::cup(&prizes(), &[]);
    season.score("Spain Brazil 3-0 final 1");
    assert_eq!(season.status("finish"), Status::ToCome);
    assert_eq!(season.score("Brazil Spain 2-0 final 2").placed("finish"), "Spain Brazil");
    assert_eq!(season.score("Brazil Spain 3-0/(5-4/pen) final 2").placed("finish"), "Brazil Spain");
}

#[test]
fn points_stay_with_whoever_held_the_team_for_each_match() {
    let mut season = Season::cup("[matches]\nwin = 3", &[]);
    season.score("Spain Japan 2-0").act(ask::swap("Spain", "Ghana"));
    season.score("Spain Ghana 1-0").score("Spain Japan 1-0");
    assert_eq!(season.cup_points(), [3, 3, 0]);
    season.grant(Request::Out { who: vec!["Spain".into()], rows: Vec::new(), from: None });
    assert_eq!(season.cup_points(), [3, 3, 0]);
}

#[test]
fn a_cup_that_is_called_off_pays_its_table_as_it_stands() {
    let mut season = Season::cup("buy_in = 1\n[matches]\nwin = 3\n[table]\npot = ['100%']", &the_cup());
    assert_eq!(season.score("Spain Japan 2-0").balances(), [-100, -100, -100]);
    assert_eq!(season.abandon().balances(), [200, -100, -100]);
}

#[test]
fn the_ticket_states_every_rule_about_matches() {
    let ticket = Season::whole_cup().0.lock.unwrap().ticket.text().to_owned();
    let points =
        "rule matches|win 3|draw 1|goal 1|clean-sheet 2|shoot-out draw|semi-final 15|final 20|champion 30\n";
    assert!(
        ticket.contains(points) && ticket.contains("rule event top-scorer|each-pays 1.00|from top-scorer\n"),
        "{ticket}"
    );
}

#[test]
fn a_rules_file_of_too_many_values_is_refused_before_it_is_parsed() {
    let fault = RulesDraft::parse(&format!("[stages]\neach_pays = [{}]", "1,".repeat(100_000))).unwrap_err();
    assert_eq!(fault, crate::pool::rules::RulesError::RulesTooLong);
}

#[test]
fn beaten_semi_finalists_may_meet_again_and_a_loser_who_goes_on_holds_the_cup() {
    let (mut season, cup) = (Season::whole_cup(), the_cup());
    assert!(season.read(&cup[..8]).refused("Spain Japan 1-0").contains("which round"));
    assert_eq!(season.read(&cup).score("Brazil Japan 1-2 semi-final").status("finish"), Status::ToCome);
    assert!(season.report("finish").contains("lost a knock-out match is in a later round"));
}
