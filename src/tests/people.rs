//! Joining, seats, deadlines, personal links and playing again.

use jiff::tz::TimeZone;

use super::*;
use crate::draw::PlayerId;
use crate::pool::{Again, AtDeadline, Edit, EntryNumber, JoiningEdit, Phase, Request, Setting, deadline};

const POT: &str = "buy_in = 5\n[[event]]\nname = 'overall'\npot = ['100%']";
const PICKS: &str =
    "buy_in = 5\n[picks]\ncount = 1\n[stages]\ncount = 1\npoints = [1]\n[table]\npot = ['100%']";

fn at(second: i64) -> Timestamp {
    Timestamp::from_second(1_800_000_000 + second).unwrap()
}

fn keys(pool: &Pool) -> Vec<&crate::pool::PersonKey> {
    pool.players().map(|seat| pool.person_key(seat)).collect()
}

impl Season {
    fn empty(rules: &str) -> Self {
        Self::open(rules, &[] as &[&str])
    }

    fn ask_at(&mut self, second: i64, request: Request) -> Result<(), Refusal> {
        self.0 = self.0.clone().granting(&request, at(second))?;
        // Whatever is accepted must load again as the same pool.
        let loaded = Pool::replay(self.0.name.clone(), self.0.entries()).unwrap();
        assert_eq!((&loaded.setup, keys(&loaded)), (&self.0.setup, keys(&self.0)));
        Ok(())
    }

    #[track_caller]
    fn ask(&mut self, request: Request) -> &mut Self {
        self.ask_at(0, request).unwrap();
        self
    }

    fn terms(&mut self, joining: JoiningEdit) -> &mut Self {
        self.ask(Request::Edit(Box::new(Edit { joining, ..Edit::default() })))
    }

    fn seated(&self) -> String {
        self.0.setup.players.iter().map(|seat| &**seat).collect::<Vec<_>>().join(", ")
    }
}

fn join(name: &str, seats: usize) -> Request {
    Request::Join { name: name.into(), seats }
}

fn closing(then: AtDeadline) -> JoiningEdit {
    JoiningEdit { closes: Setting::Set(at(60)), then: Some(then), ..JoiningEdit::default() }
}

fn deadline_request() -> Request {
    Request::Deadline { value: sha256("now"), latest: None }
}

#[test]
fn the_cap_counts_seats() {
    let mut season = Season::empty(POT);
    season
        .terms(JoiningEdit { cap: Setting::Set(4), seats_each: Some(2), ..JoiningEdit::default() })
        .ask(join("Ane", 3));
    assert_eq!(season.ask_at(0, join("Jon", 2)), Err(Refusal::FewSeatsLeft { left: 1 }));
    for alike in ["ANÉ", "Ane."] {
        assert_eq!(season.ask_at(0, join(alike, 1)), Err(Refusal::NameTaken { name: name("Ane") }));
    }
    assert_eq!(season.ask(join("Jon", 1)).ask_at(0, join("Eli", 1)), Err(Refusal::PoolFull { cap: 4 }));
    assert_eq!(season.ask(Request::Leave { name: "Ane (2)".into() }).seated(), "Ane, Ane (3), Jon");
    assert_eq!(season.ask(Request::Leave { name: "ane".into() }).seated(), "Jon");
    assert_eq!(
        season.attempt(Request::Deal(Opening::Local(sha256("")))),
        Err(Refusal::TooFewPlayers { count: 1 })
    );
}

#[test]
fn each_seat_pays_and_wins_and_its_person_settles_once() {
    let mut season = Season::empty(&format!("{POT}\neach_pays = [1]"));
    season.ask(join("Ane", 3)).ask(join("Jon", 1)).deal("a");
    let held = season.0.entrant(season.0.state().hands()[2][0]).number.unwrap().to_string();
    assert_eq!(season.act(ask::buy_ins(&words("Ane"))).balances(), [0, 0, 0, -500]);
    assert_eq!(season.result("overall", &held).balances(), [2100, 0, 0, -600]);
    assert_eq!(season.plan(), ["Jon Ane 600", "@pot Ane 1500"]);
    let statement = season.view().statement(PlayerId(0));
    assert_eq!(statement.iter().map(|row| row.amount.0).sum::<i64>(), 2100);
    assert!(statement.iter().any(|row| row.text.starts_with("Ane (3) · Overall") && row.amount.0 == 2300));
    assert!(season.0.lock.as_ref().unwrap().ticket.text().contains("\nrule seat Ane (3)|Ane\n"));
}

#[test]
fn a_new_name_keeps_the_seats_the_picks_the_payments_and_the_link() {
    let mut season = Season::empty(&format!("banker = 'Ane'\n{PICKS}"));
    season.ask(join("Ane", 2)).ask(join("Jon", 1)).pay("Jon", "Ane", "5");
    season.ask(crate::report::commands::typed_picks("Ane (2)".into(), &words("11"), None));
    let key = season.0.person_key(PlayerId(0)).clone();
    season.ask(Request::RenamePerson { old: "ane (2)".into(), new: "Ane B".into() });
    assert_eq!(season.seated(), "Ane B, Ane B (2), Jon");
    assert_eq!((season.0.person_with(&key), season.0.banker()), (Some(PlayerId(0)), Some(PlayerId(0))));
    assert!(season.0.has_picked(PlayerId(1)));
    assert_eq!(season.balances(), [-1500, 0, 0]);
    assert_eq!(season.ask(Request::Leave { name: "Jon".into() }).plan(), ["Ane B Jon 500"]);
}

#[test]
fn someone_who_takes_a_leavers_name_does_not_take_their_link() {
    let mut season = Season::empty(POT);
    let key = season.ask(join("Ane", 1)).0.person_key(PlayerId(0)).clone();
    season.ask(Request::Leave { name: "Ane".into() }).ask(join("Ane", 1));
    assert!(season.0.member_with(&key).is_none());
    assert_eq!(season.undo().undo().0.person_with(&key), Some(PlayerId(0)));
}

#[test]
fn the_close_at_the_deadline_leaves_out_the_seats_that_have_no_picks() {
    let mut season = Season::empty(PICKS);
    season.terms(closing(AtDeadline::Lock)).ask(join("Ane", 1)).ask(join("Jon", 2)).ask(join("Eli", 1));
    let pick = |seat: &str, bib| crate::report::commands::typed_picks(seat.into(), &words(bib), None);
    season.ask(pick("Ane", "1")).ask(pick("Jon (2)", "2"));
    assert_eq!(season.ask_at(60, pick("Eli", "1")), Err(Refusal::DeadlinePassed));
    assert_eq!(season.ask_at(59, deadline_request()), Err(Refusal::DeadlineNotDue));
    season.ask_at(9_000, deadline_request()).unwrap();
    assert_eq!((season.0.phase(), season.seated().as_str()), (Phase::Playing, "Ane, Jon"));
    assert_eq!(season.result("1", "2").balances(), [-500, 500]);
}

#[test]
fn whoever_paid_and_did_not_pick_is_left_out_and_owed_their_buy_in_even_the_banker() {
    for (rules, to) in [(PICKS.to_owned(), "pot"), (format!("banker = 'Bo'\n{PICKS}"), "Bo")] {
        let mut season = Season::open(&rules, &["Ane", "Jon", "Eli", "Bo"]);
        season.terms(closing(AtDeadline::Lock)).pay("Eli", to, "5");
        ["Ane 1", "Jon 2"].iter().for_each(|squad| season.pick(squad).unwrap());
        season.ask_at(61, deadline_request()).unwrap();
        let owed = |season: &Season| {
            season.0.books().balance_of(&season.0, &crate::pool::Party::Player(name("Eli"))).0
        };
        assert_eq!(
            (season.seated().as_str(), owed(&season), season.0.books().unwon.0),
            ("Ane, Jon", 500, 1000)
        );

        let payer = season
            .plan()
            .into_iter()
            .find_map(|line| Some(line.strip_suffix(" Eli 500")?.to_owned()))
            .unwrap();
        assert_eq!(owed(season.pay(&payer, "eli", "5")), 0);
    }
}

#[test]
fn a_name_that_reads_as_the_pot_or_as_a_further_seat_is_refused() {
    let mut season = Season::empty(&format!("charity = '10%'\n{}", POT.replace("100%", "90%")));
    let shown = Language::ALL
        .into_iter()
        .flat_map(|language| ["party-pot", "party-charity"].map(|id| language.say(id, &[])));
    for text in shown.chain(["THE POT", "Pot", "Ane (2)", "Ane(3)", "Ane ×2"].map(String::from)) {
        assert_eq!(season.ask_at(0, join(&text, 1)), Err(Refusal::ReservedName { name: name(&text) }));
    }
    assert_eq!(season.ask(join("Ane (Bilbo)", 1)).ask(join("Potter", 1)).seated(), "Ane (Bilbo), Potter");
}

#[test]
fn at_its_deadline_a_pool_does_as_the_organiser_chose_or_says_why_it_cannot() {
    for (then, phase) in [
        (AtDeadline::Lock, Phase::Locked),
        (AtDeadline::Deal, Phase::Playing),
        (AtDeadline::Wait, Phase::Open),
    ] {
        let mut season = Season::empty(POT);
        season.terms(closing(then)).ask(join("Ane", 1));
        assert_eq!(
            season.0.held_up(at(60)),
            (then != AtDeadline::Wait).then_some(Refusal::TooFewPlayers { count: 1 })
        );
        assert_eq!(season.ask(join("Jon", 1)).ask_at(60, join("Eli", 1)), Err(Refusal::DeadlinePassed));
        // The server was down for a day. The round must still be ahead of the lock.
        assert_eq!(season.ask_at(86_400, deadline_request()).is_ok(), then != AtDeadline::Wait);
        assert_eq!(season.0.phase(), phase);
        assert!(season.0.awaited_round().is_none_or(|round| round.due() >= at(87_000)));
    }
}

#[test]
fn a_deadline_is_a_time_or_a_wait_and_never_just_a_day() {
    let madrid = TimeZone::fixed(jiff::tz::offset(2));
    let read = |text| deadline(text, at(0), &madrid).ok().map(|time| time.to_string());
    for text in ["2027-07-03 12:00", "2027-07-03T10:00:00Z", "2027-07-03T11:00+01:00"] {
        assert_eq!(read(text).as_deref(), Some("2027-07-03T10:00:00Z"));
    }
    assert_eq!(read("2h 30m"), Some(at(9_000).to_string()));
    assert_eq!([read("2027-07-03"), read("12:00"), read("soon")], [None, None, None]);
}

#[test]
fn a_claim_counts_once_and_only_when_it_is_confirmed() {
    let mut season = Season::when("");
    let claim = |season: &mut Season| {
        season.ask(Request::Claim { from: "Jon".into(), to: "Ane".into(), amount: "1".into() });
        season.0.claims[0].entry
    };
    let first = claim(season.result("1", "1"));
    assert_eq!(season.balances(), [200, -100, -100]);
    season.ask(Request::Decline { claim: first });
    let second = claim(&mut season);
    assert!(!season.view().reminder(&season.0.settlement(&season.0.books())).contains("Jon → Ane"));
    season.ask(Request::Confirm { claim: second });
    assert_eq!(
        season.ask_at(0, Request::Confirm { claim: second }),
        Err(Refusal::NoSuchClaim { entry: second.0 })
    );
    assert_eq!(season.balances(), [100, 0, -100]);
    // The organiser records the same payment, without looking at the claim.
    assert!(season.undo().pay("Jon", "Ane", "1").0.claims.is_empty());
}

#[test]
fn debts_that_are_carried_leave_one_pool_square_and_are_settled_in_the_other() {
    let mut giro = Season::with_rules(POT);
    let again = Again {
        fixtures: Vec::new(),
        name: name("tour"),
        title: name("Tour"),
        entrants: giro.0.setup.entrants.clone(),
        last_tier: None,
        joining: JoiningEdit::default(),
        carry: true,
    };
    assert!(matches!(giro.0.clone().again(&again, at(0)), Err(Refusal::CarryBeforeEnd { .. })));
    giro.pay("Jon", "@pot", "5").result("overall", "1");
    let (tour, carried) = giro.0.again(&again, at(0)).unwrap();
    let (mut tour, mut giro) = (Season(tour), Season(carried.unwrap().after));
    assert_eq!((giro.balances(), giro.0.books().pot().0), (vec![0, 0, 0], 0));
    // Jon's five euros are still in the pot's keeping.
    assert_eq!((tour.balances(), tour.0.books().pot().0), (vec![500, -500, -1000], 1000));
    assert_eq!(tour.0.books().unwon.0, 1500);
    let mut without = tour.clone();
    without.ask(Request::Leave { name: "Miren".into() });
    let owing: Vec<_> =
        without.0.former_balances(&without.0.books()).map(|(who, amount)| (who.clone(), amount.0)).collect();
    assert_eq!((owing, without.balances()), (vec![(name("Miren"), -500)], vec![500, -500]));
    assert_eq!(without.ask(join("MIREN", 1)).balances(), tour.balances());
    assert_eq!(keys(&without.0), keys(&tour.0));
    for season in [&mut tour, &mut giro] {
        let entry = season.0.entries().len();
        assert_eq!(
            season.attempt(Request::Undo { entry: Some(EntryNumber(entry)) }),
            Err(Refusal::CannotUndo { entry })
        );
    }
}
