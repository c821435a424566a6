//! Winners, ties, and prizes that nobody takes.

use super::*;
use crate::cards::Series;
use crate::pool::Winner;
use crate::pool::rows::RankedRow;
use crate::pool::rules::EventId;
use crate::report::Standing;

fn table(rows: &[(u32, &str)]) -> Vec<RankedRow> {
    let row = |(&(place, who), line)| RankedRow {
        place,
        row: Row { line, who: Mention::typed(who) },
        doubtful: false,
    };
    rows.iter().zip(1..).map(row).collect()
}

#[test]
fn every_other_player_pays_the_holder() {
    let mut season = Season::when("");
    assert_eq!(season.result("1", "zubeldi").balances(), [200, -100, -100]);
    assert_eq!(season.result("overall", "11 21 2").balances(), [-1500, 1200, 300]);
}

#[test]
fn the_same_result_changes_nothing_and_another_is_a_correction() {
    let mut season = Season::when("");
    season.result("1", "1").pay("Jon", "Ane", "1").result("1", "Ibai");
    assert_eq!(season.0.entries().len(), 4);
    assert_eq!(season.result("1", "11").balances(), [-200, 300, -100]);
    assert!(season.report("1").ends_with("This is a correction; it was 1 Ibai Zubeldi."));
    season.result("overall", "1").result("overall", "1 11 21");
    assert!(!season.report("overall").contains("correction"));
}

#[test]
fn a_void_stage_is_not_one_still_to_come() {
    let mut season = Season::when("");
    assert_eq!(season.void("1").result("2", "11").balances(), [-100, 200, -100]);
    assert_eq!([season.status("1"), season.status("3")], [Status::Void, Status::ToCome]);
}

#[test]
fn a_void_stage_can_roll_over_in_whatever_order_it_is_entered() {
    let mut season = Season::when("no_winner = 'roll-over'");
    assert_eq!(season.result("3", "11").void("1").balances(), [-100, 200, -100]);
    assert_eq!(season.status("1"), Status::RolledOver(EventId(1)));
    assert_eq!(season.void("2").balances(), [-300, 600, -300]);
}

#[test]
fn the_last_stage_has_nowhere_to_roll() {
    let mut season = Season::when("no_winner = 'roll-over'");
    assert_eq!(season.void("2").void("3").result("teams", "Red").balances(), [1000, -500, -500]);
    assert_eq!(season.status("3"), Status::Void);
}

#[test]
fn a_teams_prize_goes_to_its_leaders_holder_or_is_split() {
    assert_eq!(Season::when("").result("1", "team:Red").balances(), [200, -100, -100]);
    assert_eq!(Season::when("").result("teams", "Goiburu").balances(), [1000, -500, -500]);
    assert_eq!(Season::when("team_wins = 'split'").result("1", "team:Red").balances(), [50, -100, 50]);
}

#[test]
fn prologues_split_stages_and_team_time_trials_are_stages() {
    let rules =
        "[stages]\nlabels = ['prologue', '1a', '1b', '2-3']\nteam_time_trials = ['1b']\neach_pays = 1";
    let mut season = Season::with_rules(rules);
    season.result("Prologue", "2").result("stage 1A", "2").result("1b", "2");
    assert_eq!(season.balances(), [0, -300, 300]);
}

#[test]
fn a_table_may_list_a_team_once_for_each_rider() {
    let rows = table(&[(1, "11"), (1, "12"), (3, "1"), (4, "2")]);
    let mut season = Season::when("");
    assert_eq!(season.act(ask::table("teams", &rows)).balances(), [-500, 1000, -500]);
}

#[test]
fn a_table_of_teams_fills_a_stage_but_not_a_riders_classification() {
    let rows = table(&[(1, "Blue"), (2, "Red")]);
    let mut season = Season::when("");
    let refusal = season.attempt(ask::table("overall", &rows)).unwrap_err();
    assert!(Language::English.explain(&refusal).contains("Blue is a team"));
    assert_eq!(season.act(ask::table("1", &rows)).balances(), [-100, 200, -100]);
}

#[test]
fn a_table_with_a_gap_in_its_paid_places_is_refused() {
    let rows = table(&[(1, "1"), (3, "11")]);
    let refusal = Season::when("").attempt(ask::table("overall", &rows));
    assert_eq!(refusal, Err(Refusal::PlaceMissing { event: name("overall"), place: 2 }));
}

#[test]
fn a_row_that_may_be_tied_is_refused_only_where_it_would_be_paid() {
    let mut rows = table(&[(1, "1"), (2, "2"), (3, "11"), (3, "12"), (5, "21")]);
    rows[3].doubtful = true;
    let mut season = Season::when("");
    let refusal = season.attempt(ask::table("overall", &rows)).unwrap_err();
    assert!(Language::English.explain(&refusal).contains("write 3 if it is tied"));
    assert_eq!(season.act(ask::table("1", &rows)).balances(), [200, -100, -100]);
}

#[test]
fn a_dead_heat_pools_the_tied_places() {
    assert_eq!(Season::when("").result("overall", "1=11 21").balances(), [550, 550, -1100]);
    assert_eq!(Season::when("").result("overall", "1 11 21=12").balances(), [1600, -200, -1400]);
}

#[test]
fn a_ties_odd_cent_goes_to_whoever_was_dealt_first() {
    // Leaders are dealt before the rest, so 11 comes before 2 whatever the shuffle.
    let mut season = Season::with_rules("[stages]\ncount = 1\neach_pays = 0.01");
    assert_eq!(season.result("1", "2=11").balances(), [-1, 1, 0]);
}

#[test]
fn drop_out_settles_a_tie_once_and_for_all() {
    let mut season = Season::when("tie = 'drop-out'");
    season.result("overall", "1=11 21");
    let game = season.0.books().event(EventId(3)).tiebreaks[0].clone();
    let seed = season.0.draw.as_ref().unwrap().deal.seed.hex().to_owned();
    assert_eq!(game.seed, format!("{seed}/4/1"));
    assert_eq!(game.winner, game.seats[Series::until_one(&game.seed, 2).winners()[0]]);
    let ane_won = game.winner == Winner::Entrant(crate::draw::EntrantId(0));
    let expected = if ane_won { [1300, -200, -1100] } else { [-200, 1300, -1100] };
    assert_eq!(season.balances(), expected);
    assert_eq!(season.undo().result("overall", "11=1 21").balances(), expected);

    let view = season.view();
    assert!(view.history().last().unwrap().lines[1].contains("played Drop Out for 1st place"));
    let games: Vec<usize> =
        view.statement(crate::draw::PlayerId(0)).iter().map(|row| row.notes.len()).collect();
    assert_eq!(games, [1, 1, 0]);
}

#[test]
fn a_winner_whom_nobody_holds_is_void_rolls_over_or_is_passed_over() {
    for (choice, expected) in
        [("void", [-100, 200, -100]), ("roll-over", [-200, 400, -200]), ("next-placed", [-200, 100, 100])]
    {
        for winner in ["31", "outsider:Stranger"] {
            let mut season = Season::when(&format!("nobody_holds = '{choice}'"));
            season.result("1", &format!("{winner} 21")).result("2", "11");
            assert_eq!(season.balances(), expected, "{choice}");
        }
    }
}

#[test]
fn the_unheld_half_of_a_tie_goes_back_to_everyone() {
    assert_eq!(Season::when("").result("1", "1=31").balances(), [100, -50, -50]);
}

#[test]
fn the_unheld_half_of_a_tie_can_wait_in_a_pot_that_takes_payments() {
    let mut season = Season::when("nobody_holds = 'roll-over'");
    assert_eq!(season.result("1", "1=31").balances(), [50, -100, -100]);
    assert_eq!(season.plan(), ["Jon @pot 100", "Miren Ane 50", "Miren @pot 50"]);
    season.pay("Jon", "@pot", "1").result("2", "11");
    assert_eq!((season.balances(), season.0.books().pot().0), (vec![-50, 350, -200], -100));
}

#[test]
fn those_who_share_an_entrant_split_its_prize() {
    let players: Vec<String> = (0..9).map(|id| format!("P{id}")).collect();
    let mut season = Season::open("[stages]\ncount = 1\neach_pays = 0.01", &players);
    let deal = &season.deal("shared").0.draw.as_ref().unwrap().deal;
    let (first, last, shared) = (deal.seats[0].0, deal.seats[8].0, RIDERS[deal.deck[0].0].0);
    let mut expected = [-1; 9];
    (expected[first], expected[last]) = (4, 3);
    assert_eq!(season.result("1", &shared.to_string()).balances(), expected);
}

#[test]
fn a_pool_without_money_ranks_by_wins() {
    let mut season = Season::with_rules("[stages]\ncount = 3");
    assert_eq!(season.result("1", "2").result("2", "21").result("3", "11").balances(), [0, 0, 0]);
    let standings = Standing::by_seat(&season.view());
    let table: Vec<_> = standings.iter().map(|row| (row.rank, &**row.player, row.wins)).collect();
    assert_eq!(table, [(1, "Miren", 2), (2, "Jon", 1), (3, "Ane", 0)]);
}
