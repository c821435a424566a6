//! A season from the deal to the last payment, word for word.

use crate::common::Desk;

#[test]
fn a_season_is_scored_and_settled() {
    let desk = Desk::new().dealt_tour();
    assert_eq!(
        desk.ok("result tour 1 enzo carrafa"),
        "Stage 1: 11 Enzo Carrafa (Jon)\n  Jon +€2.00; everyone else pays €1.00\n"
    );
    assert!(desk.ok("result tour 1 11").ends_with("That was already recorded, so nothing changes.\n"));
    assert_eq!(
        desk.ok("result tour 1 ZUBELDI"),
        "Stage 1: 1 Ibai Zubeldi (Ane)
  Ane +€2.00; everyone else pays €1.00
  This is a correction; it was 11 Enzo Carrafa.
Balances change: Ane +€3.00 and Jon -€3.00.
"
    );
    assert_eq!(
        desk.ok("result tour overall 11 21 2"),
        "Overall
  1st 11 Enzo Carrafa (Jon)
    Jon +€20.00; everyone else pays €10.00
  2nd 21 Joris Dekkerman (Miren)
    Miren +€10.00; everyone else pays €5.00
  3rd 2 Unax Goiburu (Miren)
    Miren +€4.00; everyone else pays €2.00
"
    );
    desk.write("rest.csv", "event,place,name\n2,1,void\npoints,1,12\nmountains,1,22\nteams,1,Polder\n");
    assert!(desk.ok("result tour --file rest.csv").ends_with("\nNext:  zozketa settle tour\n"));
    assert_eq!(
        desk.ok("settle tour"),
        "tour
Finished

2 payments settle everything, and no fewer can.
Ane → Jon: €15.00
Ane → Miren: €6.00

To record a payment:  zozketa pay tour FROM TO AMOUNT
"
    );
    assert_eq!(
        desk.ok("statement tour ane"),
        "tour
Finished

Ane
 +€2.00  Stage 1: 1 Ibai Zubeldi
-€10.00  Overall, 1st: 11 Enzo Carrafa
 -€5.00  Overall, 2nd: 21 Joris Dekkerman
 -€2.00  Overall, 3rd: 2 Unax Goiburu
 +€4.00  Sprints: 12 Pau Ferrerols
 -€5.00  Mountains: 22 Sem Dekkerman
 -€5.00  Teams: Polder
Ane owes €21.00.
"
    );
    assert_eq!(
        desk.ok("pay tour ane jon 4,50"),
        "Ane paid Jon €4.50.\nAne owes €16.50.\nJon is owed €10.50.\n"
    );
    desk.ok("pay tour Ane Miren 6");
    assert_eq!(
        desk.ok("settle tour --chat"),
        "💸 tour: settling up\n\nAne → Jon: €10.50\n\nOne payment settles everything.\n"
    );
    desk.ok("pay tour Ane Jon €10.50");
    assert_eq!(desk.ok("settle tour"), "tour\nFinished\n\nNobody owes anything.\n");
}

#[test]
fn the_hands_and_a_days_result_come_as_chat_messages() {
    let desk = Desk::new().dealt_tour();
    let hands = "🎲 tour: the draw

Ane
★ 1 Ibai Zubeldi, 12 Pau Ferrerols

Jon
★ 11 Enzo Carrafa, 22 Sem Dekkerman

Miren
★ 21 Joris Dekkerman, 2 Unax Goiburu

★ leader

Draw from a real hat, on trust.";
    assert!(desk.ok("show tour --chat").starts_with(hands));
    desk.ok("result tour 1 11");
    let day = "tour

Stage 1: 1 Ibai Zubeldi (Ane)
Ane +€2.00; everyone else pays €1.00
This is a correction; it was 11 Enzo Carrafa.

Standings
1. Ane +€2.00
2. Jon -€1.00
2. Miren -€1.00

Draw from a real hat, on trust
";
    assert_eq!(desk.ok("result tour 1 1 --chat"), day);
    assert_eq!(desk.ok("show tour --chat"), day);
}

#[test]
fn everything_that_happens_has_a_line_in_the_history() {
    let desk = Desk::new().dealt_tour();
    for line in [
        "result tour 1 --void",
        "out tour Veloce",
        "substitute tour 2 'Oier Berria' --number 9",
        "rename tour 22 'Sem Dekker'",
        "swap tour 1 21",
        "disqualify tour 12 --event 2",
        "undo tour",
        "abandon tour --reason Snow",
    ] {
        desk.ok(line);
    }
    let history = desk.ok("history tour");
    assert_eq!(
        history.lines().filter_map(|line| line.strip_prefix("  ")).collect::<Vec<&str>>(),
        [
            "Started with 3 players and 6 riders.",
            "Dealt from a real hat, on trust.",
            "Stage 1: no winner",
            "  No winner, so the bet is void.",
            "Out: 11 Enzo Carrafa (Jon) and 12 Pau Ferrerols (Ane).",
            "9 Oier Berria replaces 2 Unax Goiburu (Miren).",
            "22 Sem Dekkerman is now called Sem Dekker.",
            "Ane gives 1 Ibai Zubeldi to Miren for 21 Joris Dekkerman. Results already entered still count for whoever had them then.",
            "12 Pau Ferrerols is disqualified from Stage 2.",
            "Entry 8 is undone.",
            "The rest is called off: \"Snow\".",
        ]
    );
}

#[test]
fn a_new_stake_keeps_the_currency_and_the_stages() {
    let desk = Desk::new();
    let new = desk.ok("new tour list.csv --players Ane,Jon --currency ESP --stages prologue,1-3");
    assert!(new.contains("The most that anyone can lose is 33 pta.\n"));
    let edited = desk.ok("edit tour --rules classic --stake 5 --add-player Miren --remove-player jon");
    assert!(
        edited.contains("Players: Ane and Miren.") && edited.contains("can lose is 165 pta."),
        "{edited}"
    );
}

#[test]
fn a_pool_is_deleted_only_when_that_is_confirmed() {
    let desk = Desk::new().dealt_tour();
    desk.refuses("delete tour", "add --yes to confirm");
    assert_eq!(desk.ok("list"), "tour  3 players  No results yet  Draw from a real hat, on trust\n");
    assert_eq!(desk.ok("delete tour --yes"), "Deleted tour.\n");
    desk.refuses("show tour", "there is no pool called \"tour\"");
}

#[test]
fn a_spreadsheet_keeps_a_formula_as_text_and_an_amount_as_a_number() {
    let desk = Desk::new();
    desk.ok("new p --riders 1 --teams 1 --players '=1+1,Jon;@x' --rules pot");
    assert_eq!(
        desk.ok("export p --csv standings"),
        "\u{feff}\"Rank\",\"Player\",\"Wins\",\"Still in\",\"Won or lost\",\"Balance\",\"Currency\"
1,\"'=1+1\",0,0,-5.00,-5.00,\"EUR\"
1,\"Jon;'@x\",0,0,-5.00,-5.00,\"EUR\"
"
    );
    assert!(desk.ok("export p --csv statements").contains("\n\"'=1+1\",\"Buy-in\",-5.00,\"EUR\"\n"));
}
