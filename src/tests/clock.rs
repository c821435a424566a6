//! Locks and deals on a clock that is wrong.

use jiff::SignedDuration;

use super::*;
use crate::draw::{BeaconError, Round, TimeDoubt, Trust};
use crate::games::sweepstake::LockTo;
use crate::pool::Request;

const SIGNATURE: &str =
    "b44679b9a59af2ec876b1a6b1ad52ea9b1615fc3982b19576350f93447cb1125e342b73a8dd2bacbe47e4b6b63ed5e39";

fn round(number: u64) -> Round {
    Round::new(number).unwrap()
}

/// So many seconds after round 1000 was due.
fn at(seconds: i64) -> Timestamp {
    round(1000).due() + SignedDuration::from_secs(seconds)
}

fn created(seconds: i64) -> Pool {
    let open = Season::open("currency = 'ESP'\n[stages]\ncount = 1", &["Ane", "Jon"]).0;
    Pool::create(open.name, open.setup, at(seconds)).unwrap()
}

fn lock(pool: Pool, to: LockTo, latest: Option<u64>, seconds: i64) -> Result<Pool, Refusal> {
    pool.granting(&Request::Lock { to, latest: latest.map(round) }, at(seconds))
}

fn dealt(pool: Pool, seconds: i64) -> Pool {
    let opening = Opening::Beacon { round: round(1000), signature: SIGNATURE.into() };
    pool.granting(&Request::Deal(opening), at(seconds)).unwrap()
}

fn verdict(pool: &Pool) -> (Trust, Option<TimeDoubt>) {
    let lock = pool.lock.as_ref().unwrap();
    (lock.trust(), lock.doubt())
}

#[test]
fn a_slow_clock_never_locks_on_a_round_that_the_relay_has() {
    let wait = |text: &str| LockTo::Wait(Some(text.into()));
    let locked_round =
        |to, latest, seconds| lock(created(-9000), to, latest, seconds).map(|p| p.awaited_round());
    let slow = BeaconError::ClockSlow { minutes: 20, latest: 1000 };
    assert_eq!(locked_round(wait("10m"), Some(1000), -1200), Err(slow.into()));
    assert_eq!(locked_round(wait("10m"), None, -1200), Ok(Some(round(800))));
    // A few seconds are made up for, and a relay that lags changes nothing.
    assert_eq!(locked_round(wait("6s"), Some(1000), -30), Ok(Some(round(1002))));
    assert_eq!(locked_round(wait("6s"), Some(1), 0), Ok(Some(round(1002))));

    let public = BeaconError::RoundAlreadyPublic { round: 1000 };
    assert_eq!(locked_round(LockTo::Round(1000), Some(1000), -30), Err(public.into()));
    assert_eq!(locked_round(LockTo::Round(1001), Some(1000), -30), Ok(Some(round(1001))));
    assert_eq!(locked_round(LockTo::Round(900), Some(1000), -30), Ok(Some(round(900))));
}

#[test]
fn a_deal_before_its_round_was_due_is_on_trust() {
    let locked = lock(created(-900), LockTo::Round(1000), None, -700).unwrap();
    assert_eq!(verdict(&dealt(locked.clone(), 0)), (Trust::Beacon, None));
    let doubt = TimeDoubt::DealtBeforeDue { dealt: at(-1), due: at(0) };
    assert_eq!(verdict(&dealt(locked, -1)), (Trust::OnTrust, Some(doubt)));
}

#[test]
fn a_lock_after_the_clock_went_back_past_its_round_is_on_trust() {
    let locked = lock(created(60), LockTo::Round(1000), None, -600).unwrap();
    let doubted = (Trust::OnTrust, Some(TimeDoubt::ClockSetBack { reached: at(60), due: at(0) }));
    assert_eq!(verdict(&locked), doubted);
    assert_eq!(verdict(&dealt(locked, 90)), doubted);
    let nudged = lock(created(-500), LockTo::Round(1000), None, -600).unwrap();
    assert_eq!(verdict(&nudged), (Trust::Beacon, None));
}

#[test]
fn a_round_that_dealt_an_earlier_draw_is_known_to_be_public() {
    let first = dealt(lock(created(-900), LockTo::Round(1000), None, -800).unwrap(), -700);
    let open = first.granting(&Request::Unlock { reason: "again".into() }, at(-650)).unwrap();
    assert_eq!(verdict(&lock(open.clone(), LockTo::Round(990), None, -600).unwrap()).0, Trust::OnTrust);
    assert_eq!(verdict(&lock(open, LockTo::Round(1200), None, -600).unwrap()).0, Trust::Beacon);
}

#[test]
fn numbers_dealt_before_their_lock_are_on_trust() {
    let locked = lock(created(-900), LockTo::Public("Lotto".into()), None, 0).unwrap();
    let deal = |seconds| locked.clone().granting(&Request::Deal(Opening::Numbers("7".into())), at(seconds));
    assert_eq!(verdict(&deal(0).unwrap()).0, Trust::PublicNumbers);
    assert_eq!(verdict(&deal(-60).unwrap()).0, Trust::OnTrust);
}
