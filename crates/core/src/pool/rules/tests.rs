use std::collections::HashSet;

use super::*;
use zozketa_words::Language;

fn rules(file: &str, players: usize) -> Result<Rules, RulesError> {
    let rules = RulesDraft::parse(file)?.resolve()?;
    rules.check(players).and_then(|()| rules.check_pot(players)).map(|()| rules)
}

fn fault(file: &str) -> String {
    Language::English.explain(&rules(file, 4).unwrap_err())
}

fn pot_shares(file: &str, players: usize) -> (Vec<i64>, i64, i64) {
    let purses = rules(file, players).unwrap().purses(players);
    (purses.events.iter().flatten().map(|purse| purse.pot.0).collect(), purses.charity.0, purses.spare.0)
}

#[test]
fn the_classic_preset_in_duros_is_the_original_bet() {
    let mut draft = Preset::Classic.draft().unwrap();
    draft.currency = Some(RawValue::typed("ESP"));
    draft.set_stake("5").unwrap();
    let rules = draft.resolve().unwrap();
    let prizes: Vec<i64> = rules.prizes().map(|prize| prize.each_pays.0).collect();
    assert_eq!(prizes, [&[5; 21][..], &[50, 25, 10, 10, 25, 25]].concat());
    assert_eq!((rules.side_bets(), rules.when), (Amount(250), When::default()));
}

#[test]
fn the_fewest_points_cannot_go_with_a_scale_that_makes_finishing_nowhere_best() {
    let fewest = |scoring: &str| format!("{scoring}\n[table]\norder = 'fewest'");
    for (scoring, label) in [
        ("[[event]]\nname = 'overall'\npoints = [1, 2, 3]", "overall"),
        ("[[event]]\nname = 'overall'\npoints = [-1, 0, 1]", "overall"),
        ("[stages]\ncount = 2\npoints = [-2, -1]\nteam_points = [0, 1]", "1"),
        ("[stages]\ncount = 2\n[[daily]]\nname = 'yellow'\npoints = [1, 2]", "1/yellow"),
    ] {
        let said = fault(&fewest(scoring));
        assert!(said.contains(&format!("\"{label}\" rise")) && said.contains("-3, -2, -1"), "{said}");
    }
    for scale in ["[-3, -2, -1]", "[-2, -1, 0]", "[9, 4, -1]"] {
        assert!(rules(&fewest(&format!("[[event]]\nname = 'overall'\npoints = {scale}")), 4).is_ok());
    }
}

#[test]
fn rules_cannot_multiply_into_more_places_than_a_pool_holds() {
    let stages = |count: usize| format!("[stages]\ncount = {count}\npoints = [{}]", "1,".repeat(100));
    assert!(rules(&stages(1000), 2).is_ok());
    assert!(fault(&stages(3000)).contains("fewer stages"));
    assert_eq!(rules(&("\n".repeat(1 << 20) + &stages(1)), 2), Err(RulesError::RulesTooLong));
}

#[test]
fn the_pot_preset_pays_the_podium() {
    assert_eq!(pot_shares(&Preset::Pot.file(), 12), (vec![3000, 1800, 1200], 0, 0));
}

#[test]
fn fixed_prizes_come_first_and_odd_cents_go_to_the_first_percentages() {
    // 7.07 less 1.00 leaves 6.07, whose shares round down to 3.03, 1.51, 0.91 and 0.60.
    let file = "buy_in = 1.01\ncharity = '10%'\n[[event]]\nname = 'a'\npot = ['50%', '25%', '15%', 1]";
    assert_eq!(pot_shares(file, 7), (vec![304, 152, 91, 100], 60, 0));
}

#[test]
fn what_fixed_prizes_leave_is_spare() {
    assert_eq!(
        pot_shares("buy_in = 5\ncharity = 2\n[[event]]\nname = 'a'\npot = '7,50'", 3),
        (vec![750], 200, 550)
    );
}

#[test]
fn a_number_never_passes_through_a_float() {
    let rules = rules("[[event]]\nname = 'a'\neach_pays = [0.29, 1_000.10, '€2']", 2).unwrap();
    assert_eq!(rules.prizes().map(|prize| prize.each_pays.0).collect::<Vec<i64>>(), [29, 100_010, 200]);
}

#[test]
fn events_are_found_as_people_write_them() {
    let file = "[stages]\nlabels = ['prologue', '1a', '2-5']\n[[event]]\nname = 'overall'\n[[event]]\nname = 'sprints'";
    let finder = EventFinder::new(&rules(file, 2).unwrap());
    let found = ["Prólogo", "1A", "Stage 02", "5. etapa", "GC", "points", "1", "6"]
        .map(|text| Some(finder.find(text)?.0));
    assert_eq!(found, [Some(0), Some(1), Some(2), Some(5), Some(6), Some(7), None, None]);
    for text in ["3rd stage", "3ª", "3.ª etapa", "3ème étape", "Stage3", "3.0"] {
        assert_eq!(finder.find(text), Some(EventId(3)), "{text}");
    }
    for text in ["3a", "3.5", "3rd place", "sprint 3", "3 4"] {
        assert_eq!(finder.find(text), None, "{text}");
    }
}

#[test]
fn a_fault_is_named_with_its_line() {
    let event = "[[event]]\nname = 'a'\n";
    for (file, expected) in [
        ("stake = \n".to_owned(), "line 1: this cannot be read as rules"),
        ("format = 4\nfuture = 1".to_owned(), "these rules are in format 4"),
        (format!("{event}each_pay = 1"), "line 3: \"each_pay\" is not a setting here"),
        (format!("{event}each_pays = -1"), "line 3: \"-1\" is negative"),
        (format!("{event}each_pays = '1,000'"), "line 3: \"1,000\" is ambiguous"),
        (format!("{event}each_pays = '2 stakes'"), "line 3: this amount is in stakes"),
        (format!("{event}teams = 'yes'"), "line 3: teams takes true or false"),
        (format!("{event}places = 101"), "line 3: an event has from 1 to 100 places"),
        (format!("{event}[[event]]\nname = 'A'"), "line 4: there are two events called \"A\""),
        (format!("{event}[when]\ntie = 'coin'"), "line 4: tie cannot be \"coin\"; use split or drop-out"),
        (format!("charity_name = 'Food Bank'\n{event}"), "line 1: the charity has a name but no share"),
        ("[event]\nname = 'a'".to_owned(), "line 1: start each one with [[event]]"),
        ("[stages]\ncount = 2\nteam_time_trials = [3]".to_owned(), "line 3: the team time trial \"3\""),
        ("[stages]\ncount = 99999999999".to_owned(), "line 2: the rules have more than 20000"),
        (String::new(), "the rules have nothing to win"),
        (format!("{event}pot = '100%'"), "some money comes from the pot, but nobody pays into it"),
        (format!("buy_in = 5\n{event}"), "there is a buy-in, but no prize"),
        (
            format!("buy_in = 5\n{event}pot = ['60%', '30.5%']"),
            "the pot's percentages, the charity's included, add up to 90.5%",
        ),
        (
            format!("buy_in = 5\n{event}pot = [15, 6]"),
            "the fixed prizes come to €21.00, but the pot holds only €20.00",
        ),
        (format!("{event}each_pays = 2500000000000.01"), "the bets are too large"),
        (format!("stake = 9999999999\n{event}each_pays = '9999999999999 stakes'"), "the bets are too large"),
    ] {
        assert!(fault(&file).starts_with(expected), "{file}\n{}", fault(&file));
    }
}

#[test]
fn faults_are_reported_together() {
    let message = fault("currency = 'XYZ'\nbuy_in = 'five'\n[[event]]\nname = 'a'\npot = '101%'");
    assert_eq!(message.lines().map(|line| &line[..6]).collect::<Vec<&str>>(), ["line 1", "line 2", "line 5"]);
}

#[test]
fn a_stake_is_refused_where_it_would_change_nothing() {
    let mut draft = RulesDraft::parse("[stages]\ncount = 1\neach_pays = 1").unwrap();
    assert_eq!(draft.set_stake("2"), Err(RulesError::StakeUnused));
}

#[test]
fn rules_that_differ_in_anything_give_different_tickets() {
    let base = "buy_in = 5\ncharity = 1\n[[event]]\nname = 'a'\npot = [2]\n";
    let mut files = vec![base.to_owned()];
    files.extend(
        ["currency = 'GBP'", "banker = 'Ane'", "charity_name = 'b'"].map(|line| format!("{line}\n{base}")),
    );
    let below = ["teams = true", "last_place = true", "places = 2", "each_pays = 1", "[stages]\ncount = 1"];
    files.extend(below.map(|line| format!("{base}{line}")));
    files.extend(
        [("5", "6"), ("1", "2"), ("'a'", "'b'"), ("[2]", "['100%']")]
            .map(|(old, new)| base.replace(old, new)),
    );
    for choice in When::default().all() {
        files.extend(choice.words[1..].iter().map(|word| format!("{base}[when]\n{} = '{word}'", choice.key)));
    }
    let tickets: HashSet<Vec<String>> =
        files.iter().map(|file| rules(file, 4).unwrap().ticket_lines()).collect();
    assert_eq!(tickets.len(), files.len());
}

#[test]
fn a_phones_quotes_and_spaces_are_read_as_plain_ones_unless_they_are_inside_a_name() {
    let plain = rules("[[event]]\nname = \"cup\"\neach_pays = 2", 4).unwrap();
    assert_eq!(rules("[[event]]\nname\u{a0}= “cup”\neach_pays = 2", 4), Ok(plain));
    assert_eq!(&*rules("[[event]]\nname = \"the “cup”\"", 4).unwrap().events[0].label, "the “cup”");
}
