//! Points and the players' table, worked out by hand.

use super::*;
use crate::draw::PlayerId;
use crate::report::Credits;
use crate::report::Standing;
use crate::report::timeline::WinningsTimeline;

const SCALE: &str = "[stages]\ncount = 3\npoints = [10, 5, 1]\n";

impl Season {
    /// Each squad is a name, bibs, and perhaps `x` and the joker's stage.
    pub(super) fn picked(rules: &str, squads: &[&str]) -> Self {
        let mut season = Self::open(rules, &[] as &[&str]);
        squads.iter().for_each(|squad| season.pick(squad).unwrap());
        season.act(Request::Close);
        season
    }

    pub(super) fn pick(&mut self, squad: &str) -> Result<(), Refusal> {
        let (squad, joker) =
            squad.split_once(" x").map_or((squad, None), |(squad, stage)| (squad, Some(stage)));
        let (player, picks) = squad.split_once(' ').unwrap();
        let picks = picks.split(' ').map(Mention::typed).collect();
        let row =
            SquadRow { player: player.into(), picks, joker: joker.map(Into::into), ..SquadRow::default() };
        self.attempt(Request::Pick(row))
    }

    /// By player. Each one's own statement must agree with the table.
    #[track_caller]
    pub(super) fn points(&self) -> Vec<i64> {
        let tally = self.0.books().tally.unwrap();
        let stated = |player| tally.credits(self.0.state(), player).iter().map(|credit| credit.points).sum();
        assert_eq!(self.0.players().map(stated).collect::<Vec<Points>>(), tally.totals);
        tally.totals.iter().map(|points| points.0).collect()
    }

    pub(super) fn out(&mut self, who: &str, from: Option<&str>) -> &mut Self {
        self.act(ask::out(&words(who), from))
    }

    fn ranks(&self) -> Vec<String> {
        Standing::by_seat(&self.view()).iter().map(|row| format!("{} {}", row.rank, row.player)).collect()
    }
}

#[test]
fn tied_entrants_each_take_the_places_points_and_the_next_place_is_skipped() {
    let mut season =
        Season::picked(&format!("[picks]\ncount = 1\n{SCALE}"), &["Ane 1", "Jon 2", "Eli 11", "Bo 1"]);
    assert_eq!(season.result("1", "1=2 11").points(), [10, 10, 1, 10]);
}

#[test]
fn a_team_time_trial_scores_each_member_who_is_still_in_and_nothing_unless_given() {
    let rules = |more| format!("[picks]\ncount = 2\n{SCALE}team_time_trials = ['2']\n{more}");
    let squads = ["Ane 1 2", "Jon 2 11", "Eli 12 21"];
    assert_eq!(Season::picked(&rules(""), &squads).result("2", "Red Blue").points(), [0, 0, 0]);
    let mut season = Season::picked(&rules("team_points = [7, 3]"), &squads);
    assert_eq!(season.out("12", Some("2")).result("2", "1 Blue").points(), [14, 10, 0]);
    // Nobody said that stage 3 would be one too.
    assert_eq!(season.result("3", "team:Green team:Red").points(), [20, 13, 7]);
}

#[test]
fn a_joker_multiplies_its_stage_with_its_dailies_and_losses_too() {
    let rules = "[picks]\ncount = 1\njoker = 3\n[stages]\ncount = 2\npoints = [10, -2]\n\
                 [[daily]]\nname = 'yellow'\npoints = [4]\n[[event]]\nname = 'overall'\npoints = [100]";
    let mut season = Season::picked(rules, &["Ane 1 x1", "Jon 1 x2", "Eli 1"]);
    season.result("1", "1 2").result("1/gc", "1").result("2", "2 1").result("overall", "1");
    assert_eq!(season.points(), [42 - 2 + 100, 14 - 6 + 100, 14 - 2 + 100]);
}

#[test]
fn reserves_step_in_by_their_order_and_pass_over_those_who_are_out() {
    let rules = format!(
        "[picks]\ncount = 1\nreserves = 3\n{SCALE}[[event]]\nname = 'overall'\npoints = [100, 50, 20]"
    );
    let mut season = Season::picked(&rules, &["Ane 1 2 11 12", "Jon 1"]);
    season.result("1", "1 2 11").out("1 2", None).result("2", "12 11 21");
    assert_eq!(season.points(), [10 + 5, 10]);
    season.out("11", None).result("3", "21 22 12").result("overall", "21 12 22");
    assert_eq!(season.points(), [10 + 5 + 1 + 50, 10]);
    // It was a mistake: 2 never left, so is the one who came in.
    assert_eq!(season.act(ask::back_in(&words("2"))).points(), [10, 10]);
}

#[test]
fn a_list_of_abandons_does_not_move_the_earlier_ones_and_a_stage_that_is_given_does() {
    let mut season =
        Season::picked(&format!("[picks]\ncount = 1\nreserves = 1\n{SCALE}"), &["Ane 1 2", "Jon 11"]);
    season.out("1", None).result("1", "2 11 12").out("1 21", None);
    assert_eq!(season.points(), [10, 5]);
    assert_eq!(season.out("1", Some("2")).points(), [0, 5]);
    assert_eq!(season.undo().points(), [10, 5]);
}

#[test]
fn a_substitute_scores_for_a_hand_unless_a_reserve_has_taken_the_place() {
    let squads = ["Ane 1 2", "Jon 1"];
    let rules = format!("[picks]\ncount = 1\nreserves = 1\n{SCALE}");
    let mut season = Season::picked(&rules, &squads);
    season.out("1", None).result("1", "2 11 12").act(ask::substitute("1", "Eli Berri", None));
    assert_eq!(season.result("2", "1 2 11").points(), [10 + 5, 10]);

    let mut season = Season::picked(&format!("{rules}[when]\nsubstitute = 'nobody'"), &squads);
    season.result("1", "1 11 12").act(ask::substitute("1", "Eli Berri", None));
    assert_eq!(season.result("2", "1 11 12").points(), [10, 10]);
}

#[test]
fn a_disqualification_follows_the_rules_choice() {
    for (choice, points) in [("move-up", [0, 10, 1]), ("void", [0, 5, 0]), ("keep", [10, 5, 0])] {
        let rules = format!("[picks]\ncount = 1\n{SCALE}[when]\ndisqualified = '{choice}'");
        let mut season = Season::picked(&rules, &["Ane 1", "Jon 2", "Eli 12"]);
        assert_eq!(season.result("1", "1 2 11 12").disqualify("1").points(), points, "{choice}");
        assert_eq!(season.undo().points(), [10, 5, 0]);
    }
}

#[test]
fn dealt_hands_keep_the_points_that_they_had_before_a_swap() {
    let mut season = Season::with_rules(SCALE);
    season.result("1", "1 11 31").act(ask::swap("1", "11"));
    assert_eq!(season.result("2", "1 21 11").points(), [10 + 1, 5 + 10, 5]);
    // A correction still goes to the hands of the day.
    assert_eq!(season.result("1", "11 1 31").points(), [5 + 1, 10 + 10, 5]);
}

#[test]
fn a_countback_goes_down_the_places_and_splits_what_is_still_level() {
    let rules = "buy_in = 4\n[picks]\ncount = 1\n[stages]\ncount = 2\npoints = [2, 2, 2, 2]\n\
                 [table]\nties = 'countback'\npot = ['75%', '25%']";
    let mut season = Season::picked(rules, &["Ane 1", "Jon 2", "Eli 11", "Bo 11"]);
    season.result("1", "1 11 2 12").result("2", "11 12 1 2");
    assert_eq!(season.points(), [4; 4]);
    assert_eq!(season.ranks(), ["1 Eli", "1 Bo", "3 Ane", "4 Jon"]);
    assert_eq!(season.balances(), [-400, -400, 400, 400]);
}

#[test]
fn the_fewest_points_can_win_the_table_and_each_stage() {
    let rules = "[picks]\ncount = 1\n[stages]\ncount = 1\npoints = [-3, -2, -1]\n\
                 [table]\norder = 'fewest'\neach_pays = [5]\nstage_each_pays = [1]";
    let mut season = Season::picked(rules, &["Ane 1", "Jon 2", "Eli 11"]);
    assert_eq!(season.result("1", "2 1 12").balances(), [-600, 1200, -600]);
}

#[test]
fn a_stage_prize_waits_for_the_jerseys_and_a_void_stage_passes_it_on() {
    let rules = "buy_in = 3\n[picks]\ncount = 1\n[stages]\ncount = 3\npoints = [2]\n\
                 [[daily]]\nname = 'yellow'\npoints = [3]\n[table]\nstage_pot = [2]\n[when]\nno_winner = 'roll-over'";
    let mut season = Season::picked(rules, &["Ane 1", "Jon 2"]);
    assert_eq!(season.result("1", "1").balances(), [-300, -300]);
    assert_eq!(season.result("1/yellow", "2").balances(), [-300, -100]);
    assert_eq!(season.void("2").result("3", "1").result("3/yellow", "1").balances(), [100, -100]);
    assert!(season.0.books().is_finished());
}

#[test]
fn the_table_waits_for_every_place_that_scores_and_says_how_it_stands() {
    let rules =
        "buy_in = 5\n[picks]\ncount = 1\n[stages]\ncount = 1\npoints = [3, 2, 1]\n[table]\npot = ['100%']";
    let mut season = Season::picked(rules, &["Ane 1", "Jon 2"]);
    assert_eq!(season.result("1", "2 1").balances(), [-500, -500]);
    assert_eq!(season.status("1"), Status::OpenFrom(3));
    let lines = season.view().pot_lines();
    assert_eq!(lines[0], "Prizes as it stands: Jon €10.00.");
    assert!(lines[1].ends_with("missing from: Stage 1."));
    assert_eq!(season.act(ask::no_more_finishers("1")).balances(), [-500, 500]);
    assert_eq!(season.undo().result("1", "2 1 11").balances(), [-500, 500]);
}

#[test]
fn a_scale_that_is_longer_than_the_field_is_filled_by_the_field() {
    let rules = "[picks]\ncount = 1\n[[event]]\nname = 'teams'\nteams = true\npoints = [6, 5, 4, 3, 2, 1]";
    let mut season = Season::picked(rules, &["Ane 1", "Jon 32"]);
    assert_eq!(season.result("teams", "Red Blue Green").status("teams"), Status::OpenFrom(4));
    assert_eq!(season.result("teams", "Red Blue Green Grey").status("teams"), Status::Decided);
    assert_eq!(season.points(), [6, 3]);
}

#[test]
fn a_race_that_is_called_off_pays_the_table_as_it_stands_or_nothing() {
    for (choice, raced, balances) in
        [("keep", true, [500, -500]), ("keep", false, [0, 0]), ("refund", true, [0, 0])]
    {
        let rules = format!(
            "buy_in = 5\n[picks]\ncount = 1\n{SCALE}[table]\npot = ['100%']\n[when]\nabandoned = '{choice}'"
        );
        let mut season = Season::picked(&rules, &["Ane 1", "Jon 2"]);
        if raced {
            season.result("1", "1 2 11");
        }
        assert_eq!(season.abandon().balances(), balances, "{choice} {raced}");
    }
}

#[test]
fn a_bet_on_a_picked_entrant_is_split_among_those_who_field_them() {
    let rules = "[picks]\ncount = 1\nreserves = 1\n[stages]\ncount = 2\neach_pays = [2]";
    let mut season = Season::picked(rules, &["Ane 1", "Jon 1", "Eli 2 1"]);
    assert_eq!(season.result("1", "1").balances(), [100, 100, -200]);
    assert_eq!(season.out("2", None).result("2", "1").balances(), [100, 100, -200]);
}

#[test]
fn today_is_the_last_day_raced_even_after_an_older_one_is_corrected() {
    let mut season = Season::picked(&format!("[picks]\ncount = 1\n{SCALE}"), &["Ane 1", "Jon 2", "Eli 11"]);
    season.result("1", "1 11 2").result("2", "2 12 21").result("1", "11 1 2");
    let view = season.view();
    let rows: Vec<_> =
        Standing::by_seat(&view).iter().map(|row| (&**row.player, row.today.0, row.gained)).collect();
    assert_eq!(rows, [("Jon", 10, 2), ("Eli", 0, -1), ("Ane", 0, -1)]);
    assert_eq!(
        view.day_message(&[EventId(1)]),
        "Test\n\nStage 2: 2 Unax Goiburu, 12 Pau Ferrerols, 21 Joris Dekkerman\n\n\
         Stage 2: best players\n1. Jon 10 pts\n\n\
         Standings\n1. Jon 11 pts ▲2\n2. Eli 10 pts ▼1\n3. Ane 5 pts ▼1"
    );
}

#[test]
fn a_statement_explains_every_point() {
    let rules = format!("[picks]\ncount = 2\njoker = 2\n{SCALE}team_points = [3]");
    let mut season = Season::picked(&rules, &["Ane 1 11 x1", "Jon 2 12"]);
    season.result("1", "2 1 21").result("2", "team:Blue");
    let rows = Credits::of(&season.view()).statement(PlayerId(0));
    assert_eq!(
        rows.iter().map(|row| (row.text.as_str(), row.credit.points.0)).collect::<Vec<_>>(),
        [
            ("Stage 1, 2nd: 1 Ibai Zubeldi (5 × 2, joker)", 10),
            ("Stage 2, 1st: 11 Enzo Carrafa, with Blue", 3)
        ]
    );
}

#[test]
fn the_chart_ends_where_the_table_is_after_a_refund() {
    let mut season = Season::with_rules("buy_in = 10\n[stages]\ncount = 3\npot = [10]");
    season.result("1", "1").result("2", "11").void("3");
    let view = season.view();
    let standings = Standing::by_seat(&view);
    let totals = WinningsTimeline::of(&view, &standings.iter().collect::<Vec<_>>()).unwrap().totals;
    let mut ends: Vec<i64> = totals.iter().map(|path| path[3]).collect();
    assert_eq!(ends, standings.iter().map(|row| row.winnings.0).collect::<Vec<_>>());
    assert_eq!(totals[2][..3], [-1000; 3]);
    ends.iter_mut().for_each(|end| *end = (*end + 1000) / 10);
    assert_eq!(ends, [133, 133, 33]);
}
