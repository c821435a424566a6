//! Disqualifications, substitutes, swaps and races that are called off.

use super::*;
use crate::report::Standing;

impl Season {
    fn substitute(&mut self, old: &str, new: &str) -> &mut Self {
        self.act(ask::substitute(old, new, None))
    }
}

#[test]
fn a_disqualification_after_paying_moves_up_voids_or_keeps() {
    for (choice, expected) in
        [("move-up", [-3000, 2100, 900]), ("void", [-2000, 1000, 1000]), ("keep", [0; 3])]
    {
        let mut season = Season::when(&format!("disqualified = '{choice}'"));
        season.result("overall", "1 11 21 22").pay("Jon", "Ane", "2").pay("Miren", "Ane", "11");
        assert_eq!(season.disqualify("1").balances(), expected, "{choice}");
    }
}

#[test]
fn a_disqualification_can_be_from_one_event_and_leave_it_open() {
    let mut season = Season::when("");
    season.result("1", "1").result("2", "1").act(ask::disqualification("1", &words("2")));
    assert_eq!((season.balances(), season.status("2")), (vec![200, -100, -100], Status::OpenFrom(1)));
}

#[test]
fn a_void_prize_does_not_roll_over_with_an_unheld_one() {
    let choices = "disqualified = 'void'\nnobody_holds = 'roll-over'";
    let mut season = Season::when(choices);
    assert_eq!(season.result("1", "1=11").disqualify("1").result("2", "21").balances(), [-150, 0, 150]);
    let mut season = Season::when(choices);
    assert_eq!(season.result("1", "1=31").disqualify("1").result("2", "21").balances(), [-150, -150, 300]);
}

#[test]
fn a_substitute_is_inherited_or_held_by_nobody() {
    for (choice, expected) in [("inherit", [400, -200, -200]), ("nobody", [200, -100, -100])] {
        let mut season = Season::when(&format!("substitute = '{choice}'"));
        season.result("1", "1").substitute("1", "Oier Berria").result("2", "Berria");
        assert_eq!(season.balances(), expected, "{choice}");
        assert!(season.report("1").starts_with("Stage 1: 1 Ibai Zubeldi (Ane)"));
        let refusal = season.attempt(ask::result("3", &words("Zubeldi")));
        assert!(matches!(refusal, Err(Refusal::WasReplaced { .. })));
    }
}

#[test]
fn a_substitute_does_not_inherit_a_disqualification() {
    let mut season = Season::when("");
    season.result("1", "1 11").disqualify("1").substitute("1", "Oier Berria").result("2", "Berria");
    assert_eq!(season.balances(), [100, 100, -200]);
    assert_eq!(Standing::by_seat(&season.view()).iter().map(|row| row.still_in).sum::<usize>(), 6);
}

#[test]
fn a_substitute_and_the_one_replaced_are_disqualified_apart() {
    let mut season = Season::when("");
    season.result("1", "1 11").substitute("1", "Oier Berria").result("2", "1 21");
    assert_eq!(season.clone().disqualify("Zubeldi").balances(), [100, 100, -200]);
    let refusal = season.attempt(ask::disqualification("Berria", &words("1")));
    assert!(matches!(refusal, Err(Refusal::WasReplaced { .. })));
    assert_eq!(season.disqualify("Berria").balances(), [100, -200, 100]);
    assert_eq!(season.disqualify("Zubeldi").balances(), [-200, 100, 100]);
}

#[test]
fn a_renamed_entrant_answers_to_both_names() {
    let mut season = Season::when("");
    season.act(ask::rename("12", "Italy")).result("1", "Italy").result("2", "Ferrerols");
    assert_eq!(season.balances(), [400, -200, -200]);
    let refusal = season.attempt(ask::rename("11", "ITALY"));
    assert_eq!(refusal, Err(Refusal::AlreadyListed { entrant: "12 Italy".to_owned() }));
}

#[test]
fn a_swap_counts_from_the_next_event_unless_it_is_forbidden() {
    let swap = || ask::swap("1", "11");
    let mut season = Season::when("");
    assert_eq!(season.result("1", "1").act(swap()).result("2", "1").balances(), [100, 100, -200]);
    assert_eq!(season.result("1", "11").balances(), [-200, 400, -200]);
    assert_eq!(Season::when("swap = 'forbid'").attempt(swap()), Err(Refusal::SwapsForbidden));
}

#[test]
fn whole_teams_are_marked_out_and_keep_what_they_won() {
    let mut season = Season::when("");
    season.result("1", "1").act(ask::out(&words("Red 12"), None));
    let still_in = |season: &Season| -> Vec<usize> {
        Standing::by_seat(&season.view()).iter().map(|row| row.still_in).collect()
    };
    assert_eq!((season.balances(), still_in(&season)), (vec![200, -100, -100], vec![2, 1, 0]));
    assert_eq!(still_in(season.act(ask::back_in(&words("2")))), [2, 2, 0]);
}

#[test]
fn a_race_called_off_keeps_or_refunds_what_was_won() {
    for (choice, expected) in [("keep", [100, 0, -100]), ("refund", [-100, 100, 0])] {
        let mut season = Season::when(&format!("abandoned = '{choice}'"));
        assert_eq!(season.result("1", "1").pay("Jon", "Ane", "1").abandon().balances(), expected, "{choice}");
        assert!(season.0.books().is_finished());
        assert_eq!(season.attempt(ask::void("2")), Err(Refusal::RaceAbandoned));
    }
}
