//! What may be picked, and what becomes of picks before the close.

use proptest::prelude::*;

use super::*;
use crate::pool::{Edit, ListEdits, Request, Unsealed};
use crate::record::{Record, Verified, verify};

const STAGES: &str = "[stages]\ncount = 3\npoints = [10, 5, 1]\n";

fn picking(picks: &str) -> Season {
    Season::open(&format!("[picks]\n{picks}\n{STAGES}"), &[] as &[&str])
}

#[track_caller]
fn refusal(outcome: Result<(), Refusal>) -> String {
    Language::English.explain(&outcome.unwrap_err())
}

fn sealed_record(season: &Season) -> String {
    serde_json::to_string(&Record::of(&Unsealed::replay(name("test"), season.0.entries()).unwrap().sealed()))
        .unwrap()
}

fn edit(season: &mut Season, edit: Edit) {
    season.act(Request::Edit(Box::new(edit)));
}

#[test]
fn every_limit_that_a_squad_breaks_is_named_with_the_player() {
    let mut season = picking("count = 2\nreserves = 1\nper_team = 1\nper_tier = [1, 1]");
    for (squad, faults) in [
        ("Ane 1", "Ane: 1 was picked, and the rules ask for 2"),
        ("Ane 1 12 21 31", "Ane: 4 were picked, and the rules allow 2 and one reserve"),
        (
            "Ane 1 12 2",
            "Ane: 1 Ibai Zubeldi and 2 Unax Goiburu are all in Red, and the rules allow 1 from one team",
        ),
        ("Ane 1 12 x2", "Ane: this pool's rules have no joker"),
        ("Ane Red 12", "Ane: Red is a team; name one of its contenders"),
        (
            "Ane 1 11 22",
            "Ane: the rules ask for 1 from tier 1, and there are 2 (1 Ibai Zubeldi and 11 Enzo Carrafa)\n\
             Ane: the rules ask for 1 from tier 2, and there are none",
        ),
    ] {
        assert_eq!(refusal(season.pick(squad)), faults);
    }
    assert!(refusal(season.pick("Ane 1 Zubeldi")).contains("1 Ibai Zubeldi is picked twice"));
    assert!(refusal(season.pick("Ane 1 Carafa")).contains("11 Enzo Carrafa"));
    assert!(season.0.setup.players.is_empty());
}

#[test]
fn rules_that_no_squad_could_keep_are_refused_at_the_start() {
    let season = picking("count = 1");
    for (picks, cause) in [
        ("count = 9", "the list has only 8"),
        ("count = 5\nper_team = 1", "too few teams"),
        ("count = 5\nper_tier = [5]", "tier 1, which has only 4"),
        ("count = 2\nper_tier = [1, 2]", "add up to 3"),
        ("count = 2\nbudget = 10", "no prices"),
    ] {
        let rules = RulesDraft::parse(&format!("[picks]\n{picks}\n{STAGES}")).unwrap().resolve().unwrap();
        let setup = Setup { rules, ..Setup::clone(&season.0.setup) };
        assert!(refusal(setup.finished().map(drop)).contains(cause), "{picks}");
    }
}

#[test]
fn a_later_pick_replaces_the_first_and_a_name_that_is_nearly_taken_is_asked_about() {
    let mut season = picking("count = 1");
    for squad in ["Iñaki 1", "Jon 2", "IÑAKI 11"] {
        season.pick(squad).unwrap();
    }
    assert!(refusal(season.pick("Inaki 2")).contains("very like Iñaki"));
    assert_eq!(season.act(Request::Close).result("1", "11 1 2").points(), [10, 1]);
    assert_eq!(season.pick("Eli 1"), Err(Refusal::AlreadyClosed));
}

#[test]
fn the_close_waits_for_every_player_and_for_a_pot_that_covers_its_prizes() {
    let rules = format!("buy_in = 5\nbanker = 'eli'\n[picks]\ncount = 1\n{STAGES}[table]\npot = [12]");
    let mut season = Season::open(&rules, &["Ane", "Jon"]);
    season.pick("Ane 1").unwrap();
    assert!(refusal(season.attempt(Request::Close)).contains("missing for Jon"));
    season.pick("Jon 1").unwrap();
    assert!(refusal(season.attempt(Request::Close)).contains("the banker, eli"));
    edit(&mut season, Edit { remove_players: words("Jon"), ..Edit::default() });
    season.pick("Eli 2").unwrap();
    assert!(refusal(season.attempt(Request::Close)).contains("pot holds only €10.00"));
    season.pick("Bo 2").unwrap();
    assert_eq!(season.act(Request::Close).plan(), ["Ane Eli 500", "Bo Eli 500"]);
}

#[test]
fn picks_follow_their_riders_to_a_new_list_and_whoever_loses_one_plays_short() {
    let mut season = picking("count = 1\nreserves = 1");
    for squad in ["Ane 1", "Jon 2 11", "Eli 2"] {
        season.pick(squad).unwrap();
    }
    let mut list: Vec<Entrant> = season.0.setup.entrants.iter().rev().cloned().collect();
    // Zubeldi is spelled another way and has another bib, which was Goiburu's.
    (list[7].name, list[7].number) = (Some(name("ZUBELDI Ibai")), list[6].number);
    list.remove(6);
    edit(&mut season, Edit { entrants: Some(Arc::new(list)), ..Edit::default() });

    assert_eq!(season.act(Request::Close).result("1", "2 11 12").points(), [10, 5, 0]);
}

#[test]
fn tighter_limits_send_everyone_back_whatever_they_picked_and_looser_ones_nobody() {
    for (new, outdated) in
        [("count = 2\nper_team = 1", true), ("count = 1", true), ("count = 2\nreserves = 1", false)]
    {
        let mut season = picking("count = 2");
        ["Ane 1 2", "Jon 1 11"].iter().for_each(|squad| season.pick(squad).unwrap());
        let rules = RulesDraft::parse(&format!("[picks]\n{new}\n{STAGES}")).unwrap().resolve().unwrap();
        edit(&mut season, Edit { rules: Some(rules), ..Edit::default() });
        let closed = season.attempt(Request::Close).map_err(|fault| Language::English.explain(&fault));
        assert_eq!(closed.is_err_and(|fault| fault.contains("missing for Ane and Jon")), outdated, "{new}");
    }
}

#[test]
fn a_record_made_after_a_reopening_verifies_and_hides_only_the_new_picks() {
    let mut season = Season::picked(&format!("[picks]\ncount = 1\n{STAGES}"), &["Ane 1", "Jon 2"]);
    season.act(ask::unlock("late")).pick("Ane 32").unwrap();
    let record = sealed_record(&season);
    assert!(
        verify(record.as_bytes()).is_ok()
            && record.contains(r#""entrants":[0]"#)
            && !record.contains(r#""entrants":[7]"#)
    );
}

#[test]
fn an_edit_cannot_be_undone_from_under_later_picks() {
    let mut season = picking("count = 1");
    let list = ListEdits { without: words("1"), ..ListEdits::default() };
    edit(&mut season, Edit { list, ..Edit::default() });
    season.pick("Ane 2").unwrap();
    let undone = season.attempt(Request::Undo { entry: Some(crate::pool::EntryNumber(2)) });
    assert_eq!(undone, Err(Refusal::UndoBreaks { entry: 2, later: 3 }));
    assert!(season.undo().0.setup.players.is_empty());
}

#[test]
fn the_commitment_changes_with_any_pick_reserve_or_joker_and_not_with_who_came_first() {
    let rules = format!("[picks]\ncount = 1\nreserves = 2\njoker = 2\n{STAGES}");
    let commitment =
        |squads: &[&str]| Season::picked(&rules, squads).0.lock.unwrap().ticket.commitment().to_owned();
    let first = commitment(&["Ane 1 2 11 x1", "Jon 12"]);
    assert_eq!(first, commitment(&["Jon 21", "Ane 1 2 11 x1", "Jon 12"]));
    for other in [["Ane 1 11 2 x1", "Jon 12"], ["Ane 1 2 11 x2", "Jon 12"], ["Jon 1 2 11 x1", "Ane 12"]] {
        assert_ne!(first, commitment(&other));
    }
}

#[test]
fn a_record_made_before_the_close_is_the_same_whatever_was_picked_and_still_verifies() {
    let record = |squad| {
        let mut season = picking("count = 1\njoker = 2");
        season.pick(squad).unwrap();
        sealed_record(&season).into_bytes()
    };
    assert_eq!(record("Ane 1 x1"), record("Ane 32"));
    let Ok(Verified::Pool(pool, _)) = verify(&record("Ane 1")) else { panic!("not verified") };
    assert_eq!(
        View::new(&pool, Language::English).picking_lines(),
        ["Nobody has picked yet.", "Yet to pick: Ane."]
    );
}

#[test]
fn a_request_survives_being_written_down() {
    let row = SquadRow { player: "Ane".into(), picks: vec![Mention::typed("1")], ..SquadRow::default() };
    let request = Request::Picks { rows: vec![row] };
    assert_eq!(serde_json::from_str::<Request>(&serde_json::to_string(&request).unwrap()).unwrap(), request);
}

proptest! {
    #![proptest_config(seeded(150))]

    /// The expected totals come from walking the race a stage at a time, as an organiser with a pencil would.
    #[test]
    fn points_are_those_of_a_line_up_kept_by_hand(
        squads in prop::collection::vec((Just(RIDERS.map(|rider| rider.0).to_vec()).prop_shuffle(), 2_usize..6, 1_usize..5), 2..5),
        orders in prop::collection::vec(Just(RIDERS.map(|rider| rider.0).to_vec()).prop_shuffle(), 4),
        outs in prop::collection::vec(1_usize..9, 8),
    ) {
        let rules = "[picks]\ncount = 2\nreserves = 3\njoker = 2\n[stages]\ncount = 4\npoints = [9, 4, -1]";
        let spaced = |bibs: &[u32]| bibs.iter().map(u32::to_string).collect::<Vec<_>>().join(" ");
        let typed: Vec<String> = (0..).zip(&squads).map(|(n, (bibs, size, joker))| format!("P{n} {} x{joker}", spaced(&bibs[..*size]))).collect();
        let mut season = Season::picked(rules, &typed.iter().map(String::as_str).collect::<Vec<_>>());
        let is_out = |bib: u32, stage: usize| RIDERS.iter().zip(&outs).any(|(rider, from)| rider.0 == bib && *from <= stage);
        for (stage, order) in (1..).zip(&orders) {
            season.result(&stage.to_string(), &spaced(&order[..3]));
        }
        for (rider, from) in RIDERS.iter().zip(&outs).filter(|(_, from)| **from <= 4) {
            season.out(&rider.0.to_string(), Some(&from.to_string()));
        }
        let expected = squads.iter().map(|(bibs, size, joker)| {
            let of_stage = |(stage, order): (usize, &Vec<u32>)| -> i64 {
                let fielded: Vec<u32> = bibs[..*size].iter().copied().filter(|bib| !is_out(*bib, stage)).take(2).collect();
                let scored = order.iter().zip([9, 4, -1]).filter(|(bib, _)| fielded.contains(bib));
                scored.map(|(_, points)| if stage == *joker { 2 * points } else { points }).sum()
            };
            (1..).zip(&orders).map(of_stage).sum::<i64>()
        });
        prop_assert_eq!(season.points(), expected.collect::<Vec<_>>());
    }
}
