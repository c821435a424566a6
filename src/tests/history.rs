//! Undoing entries, and giving up a draw.

use super::*;

use crate::games::sweepstake::LockTo;
use crate::pool::{Edit, EntryNumber};

fn undo(entry: usize) -> Request {
    Request::Undo { entry: Some(EntryNumber(entry)) }
}

fn joins(player: &str) -> Request {
    Request::Edit(Box::new(Edit { add_players: vec![name(player)], ..Edit::default() }))
}

#[test]
fn undoing_walks_back_as_far_as_the_deal() {
    let mut season = Season::when("");
    season.result("1", "1").result("1", "11").pay("Ane", "Jon", "1");
    assert_eq!(season.undo().balances(), [-100, 200, -100]);
    assert_eq!(season.undo().balances(), [200, -100, -100]);
    assert_eq!(season.undo().balances(), [0, 0, 0]);
    assert_eq!(season.attempt(Request::Undo { entry: None }), Err(Refusal::CannotUndo { entry: 2 }));
    assert_eq!(season.attempt(undo(3)), Err(Refusal::AlreadyUndone { entry: 3 }));
    assert_eq!(season.attempt(undo(6)), Err(Refusal::CannotUndo { entry: 6 }));
    assert_eq!(season.attempt(undo(0)), Err(Refusal::NoSuchEntry { entry: 0 }));
}

#[test]
fn an_entry_that_a_later_one_needs_is_not_undone() {
    let mut season = Season::when("");
    season.act(ask::swap("1", "11"));
    season.act(ask::swap("1", "21"));
    assert_eq!(season.attempt(undo(3)), Err(Refusal::UndoBreaks { entry: 3, later: 4 }));
}

#[test]
fn edits_are_undone_from_the_latest_and_never_after_a_deal() {
    let mut season = Season::open(BETS, &PLAYERS);
    season.act(joins("Koldo")).act(joins("Maite"));
    assert_eq!(season.attempt(undo(2)), Err(Refusal::UndoBreaks { entry: 2, later: 3 }));
    assert_eq!(season.clone().deal("a").attempt(undo(3)), Err(Refusal::CannotUndo { entry: 3 }));
    assert_eq!(season.act(undo(3)).act(undo(2)).0.setup.players, PLAYERS.map(name));
}

#[test]
fn a_second_draw_names_the_first_in_its_ticket() {
    let mut season = Season::open(BETS, &PLAYERS);
    let first = season.deal("a").0.lock.as_ref().unwrap().ticket.commitment().to_owned();
    assert_eq!(season.attempt(joins("Koldo")), Err(Refusal::AlreadyDealt));
    assert_eq!(season.attempt(ask::unlock(" ")), Err(Refusal::NeedsReason));
    season.act(ask::unlock("Koldo is late")).act(joins("Koldo")).deal("a");
    let ticket = season.0.lock.as_ref().unwrap().ticket.text();
    assert!(ticket.contains(&format!("\nrule replaces-draw 1 {first} Koldo is late\n")));
}

#[test]
fn a_result_makes_the_draw_final_even_if_it_is_undone() {
    let mut season = Season::when("");
    let refusal = season.result("1", "1").undo().attempt(ask::unlock("again"));
    assert_eq!(refusal, Err(Refusal::UnlockAfterResult));
}

#[test]
fn after_a_lock_only_its_source_deals() {
    let mut season = Season::open(BETS, &PLAYERS);
    season.act(Request::Lock { to: LockTo::Public("Lotto".into()), latest: None });
    assert_eq!(season.attempt(joins("Koldo")), Err(Refusal::AlreadyLocked));
    for opening in [Opening::Local(sha256("a")), Opening::Hat(Vec::new())] {
        let refusal = season.attempt(Request::Deal(opening));
        assert_eq!(refusal, Err(Refusal::NeedsNumbers { source: name("Lotto") }));
    }
    season.act(Request::Deal(Opening::Numbers("23, 04, 8".to_owned())));
    assert_eq!(season.0.draw.unwrap().value.as_deref(), Some("4 8 23"));
}

#[test]
fn undoing_a_result_that_was_corrected_leaves_the_prize_with_the_hands_of_the_day() {
    let mut season = Season::when("");
    season.result("1", "1").act(ask::swap("11", "21")).result("1", "11");
    assert_eq!(season.balances(), [-100, 200, -100]);
    season.act(Request::Undo { entry: Some(EntryNumber(3)) });
    assert_eq!(season.balances(), [-100, 200, -100]);
    // With the correction gone too, the stage starts afresh.
    assert_eq!(season.undo().balances(), [0, 0, 0]);
    assert_eq!(season.result("1", "11").balances(), [-100, -100, 200]);
}

#[test]
fn a_substitute_is_not_undone_from_under_their_own_result() {
    let mut season = Season::when("");
    season.act(ask::substitute("1", "Eli Berri", None)).result("1", "Berri");
    let refusal = season.attempt(Request::Undo { entry: Some(EntryNumber(3)) });
    assert_eq!(refusal, Err(Refusal::UndoBreaks { entry: 3, later: 4 }));
    assert_eq!(
        season.undo().undo().0.happened.label(&crate::pool::Winner::Entrant(crate::draw::EntrantId(0))),
        "1 Ibai Zubeldi"
    );
}
