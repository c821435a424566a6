//! The money of a pool that people join while it runs, worked out by hand.

use super::predicting::{LEAGUE, League};
use crate::pool::Request;
use crate::pool::books::ranked;
use crate::pool::cup::TypedMatch;
use crate::report::commands::typed_match;

const FIRST_ROUND: &str = "1,,,Aldwick,Brisa,1-0,,\n2,,,Corvo,Dunmar,1-0,,";
const SECOND_ROUND: &str = "3,,,Brisa,Corvo,1-0,,";

fn league(table: &str) -> League {
    let mut league =
        League::new(&format!("buy_in = 10\n[predict]\nexact = 3\nresult = 1\n[table]\n{table}"), LEAGUE);
    league.predict("Ane,1,1-0;Ane,2,2-0;Jon,1,2-0;Jon,3,2-0");
    league
}

impl League {
    /// Each player's, and then the pot's.
    fn cents(&mut self) -> Vec<i64> {
        let books = self.pool().books();
        assert_eq!(books.accounts.iter().map(|amount| amount.0).sum::<i64>(), 0);
        books.accounts[..=books.winnings.len()].iter().map(|amount| amount.0).collect()
    }
}

#[test]
fn a_late_joiner_pays_the_buy_in_and_changes_no_prize_that_was_paid() {
    let mut league = league("pot = ['80%']\nstage_pot = ['10%']\nstage_each_pays = [1]");
    assert_eq!(league.matches(FIRST_ROUND).cents(), [-1000 + 200 + 100, -1000 - 100, 1800]);
    assert_eq!(league.predict("Eli,3,1-0").cents(), [-700, -1100, -1000, 2800]);
    // Eli takes a tenth of 30, and 1 from each. Ane takes the 25 that are left.
    assert_eq!(league.matches(SECOND_ROUND).cents(), [-700 - 100 + 2500, -1100 - 100, -1000 + 300 + 200, 0]);
}

#[test]
fn a_pot_that_is_too_small_pays_the_rounds_until_it_is_empty() {
    let mut league = league("pot = ['100%']\nstage_pot = [15]");
    assert_eq!(league.matches(FIRST_ROUND).matches(SECOND_ROUND).cents(), [500, -500, 0]);
}

#[test]
fn a_cancelled_rounds_prize_stays_in_the_pot_and_last_place_is_paid() {
    let mut league = league("pot = ['100%']\nstage_pot = [4]\nlast_pot = [2]");
    let cancelled =
        typed_match(TypedMatch { teams: ["Brisa", "Corvo"], is_void: true, ..TypedMatch::default() });
    assert_eq!(
        league.matches(FIRST_ROUND).act(&cancelled.unwrap()).cents(),
        [-1000 + 400 + 1400, -1000 + 200, 0]
    );
    assert!(
        league.attempt(&Request::Join { name: "Eli".into(), seats: 1 }).unwrap().contains("nothing left")
    );
}

#[test]
fn a_pool_that_is_called_off_pays_the_table_as_it_stands() {
    let mut league = league("pot = ['100%']\nstage_pot = [4]");
    league.matches(FIRST_ROUND).act(&Request::Abandon { reason: "Strike".into() });
    assert_eq!(league.cents(), [1000, -1000, 0]);
}

#[test]
fn level_players_are_parted_by_exact_scores_or_by_rounds_won() {
    let order = |ties: &str| {
        let mut league =
            League::new(&format!("[predict]\nexact = 2\nresult = 1\n[table]\nties = '{ties}'"), LEAGUE);
        // Each has 2 points. Ane has an exact score and half of the first round, and Jon a whole round.
        league.predict("Ane,1,1-0;Jon,1,2-0;Jon,3,2-0;Eli,1,3-0;Eli,2,3-0");
        let tally = league.matches(FIRST_ROUND).matches(SECOND_ROUND).pool().books().tally.unwrap();
        ranked(&tally.ranking).map(|(rank, seat)| (rank, seat.0)).collect::<Vec<_>>()
    };
    assert_eq!(order("split"), [(1, 0), (1, 1), (1, 2)]);
    assert_eq!(order("countback"), [(1, 0), (2, 1), (2, 2)]);
    assert_eq!(order("rounds-won"), [(1, 1), (2, 0), (2, 2)]);
}
