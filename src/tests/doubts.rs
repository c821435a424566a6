//! Which names a refusal asks about, what it suggests, and how long an answer lasts.

use serde_json::{Value, json};

use super::cup::{rows, the_cup};
use super::*;
use crate::import::{self, Columns};
use crate::pool::{Decision, DoubtAnswer, Edit, EntryNumber};

fn picking() -> Season {
    Season::open("[picks]\ncount = 2\nreserves = 1\n[stages]\ncount = 3\npoints = [10]", &[] as &[&str])
}

/// Each squad is `Ane,Zubeldi,12`.
fn picks(squads: &[&str]) -> Request {
    let row = |(squad, line): (&&str, usize)| {
        let (player, picks) = squad.split_once(',').unwrap();
        let picks = picks.split(',').map(Mention::typed).collect();
        SquadRow { line, player: player.into(), picks, ..SquadRow::default() }
    };
    Request::Picks { rows: squads.iter().zip(1..).map(row).collect() }
}

fn results(lines: &str) -> Request {
    let file = format!("event,place,number,name\n{lines}");
    Request::Results { rows: import::results(file.as_bytes(), &Columns::default()).unwrap().rows }
}

fn cup_with(names: &[(&str, &str)]) -> Vec<Value> {
    let cup = names.iter().fold(json!(the_cup()).to_string(), |cup, (old, new)| cup.replace(old, new));
    serde_json::from_str(&cup).unwrap()
}

impl Season {
    /// Each answer is `text=meaning`, or a bare text that is not in the pool.
    fn decided(&self, request: &Request, answers: &[&str]) -> Result<Decision, Refusal> {
        let answer = |line: &&str| {
            let mut parts = line.split('=').map(str::to_owned);
            DoubtAnswer { text: parts.next().unwrap(), meaning: parts.next() }
        };
        self.0.decide_with(request, &answers.iter().map(answer).collect::<Vec<_>>(), Timestamp::UNIX_EPOCH)
    }

    /// Lines such as `Carafa: 11 Enzo Carrafa`.
    #[track_caller]
    fn asked(&self, request: &Request, answers: &[&str]) -> Vec<String> {
        let doubts = self.decided(request, answers).err().unwrap().doubts();
        doubts.iter().map(|doubt| format!("{}: {}", doubt.text, doubt.suggestions.join(", "))).collect()
    }

    /// Returns how many answers were remembered.
    #[track_caller]
    fn answer(&mut self, request: &Request, answers: &[&str]) -> usize {
        let Decision { remembered, fact, .. } = self.decided(request, answers).unwrap();
        let count = remembered.len();
        remembered.into_iter().chain([fact]).for_each(|fact| self.record(fact));
        count
    }

    fn squad(&self, player: &str) -> String {
        let squad = crate::games::squads::squad(self.0.state(), self.0.find_player(player).unwrap()).unwrap();
        squad
            .entrants
            .iter()
            .map(|id| self.0.entrant(*id).number.unwrap().to_string())
            .collect::<Vec<_>>()
            .join(" ")
    }

    fn relist(&mut self, list: &str) {
        let entrants =
            import::start_list(format!("number,name,team\n{list}").as_bytes(), &Columns::default());
        let entrants = Some(Arc::new(entrants.unwrap().entrants));
        self.act(Request::Edit(Box::new(Edit { entrants, ..Edit::default() })));
    }
}

#[test]
fn each_misspelt_pick_is_asked_about_once_and_its_answer_leaves_no_entry() {
    let (mut season, file) = (picking(), picks(&["Ane,Zubeldy,Carafa", "Jon,CARAFA,El Rayo"]));
    assert_eq!(season.asked(&file, &[]), ["Zubeldy: 1 Ibai Zubeldi", "Carafa: 11 Enzo Carrafa", "El Rayo: "]);
    assert_eq!(season.decided(&file, &[]).err().unwrap().doubts()[1].players, ["Ane", "Jon"].map(name));
    assert_eq!(
        season.asked(&file, &["Zubeldy=1", "El Rayo=Aker"]),
        ["El Rayo: 22 Wim Akker", "Carafa: 11 Enzo Carrafa"]
    );
    assert_eq!(season.asked(&file, &["Carafa=Qwzx"])[0], "Carafa: 11 Enzo Carrafa");
    assert_eq!(season.answer(&file, &["Zubeldy=1", "carafa=11", "El Rayo=22", "Zubeldi=2"]), 0);
    assert_eq!([season.squad("Ane"), season.squad("Jon")], ["1 11", "11 22"]);
    assert_eq!(season.asked(&file, &[]).len(), 3);
}

#[test]
fn a_pick_is_left_out_only_by_its_sender_and_only_for_a_reserve() {
    let (mut season, file) = (picking(), picks(&["Ane,Ghost,12,21"]));
    season.act(ask::meaning("Ghost", None));
    assert_eq!(season.asked(&file, &[]), ["Ghost: "]);
    assert_eq!(season.decided(&file, &["Ghost"]).unwrap().left_out, ["Ghost"]);
    season.answer(&file, &["Ghost"]);
    assert_eq!(season.squad("Ane"), "12 21");

    let short = picks(&["Jon,Ghost,12"]);
    assert_eq!(Language::code_of(&season.decided(&short, &["Ghost"]).err()), "no-reserve-left");
    season.answer(&short, &["Ghost=2"]);
    assert_eq!(season.squad("Jon"), "2 12");
}

#[test]
fn a_meaning_holds_before_the_close_and_follows_its_entrant_through_a_new_list() {
    let mut season = picking();
    for (text, who) in [("El Rayo", "11"), ("Txiki", "2"), ("Junior", "21")] {
        season.act(ask::meaning(text, Some(who)));
    }
    season.relist("5,Joris Dekkerman,Green\n6,Enzo Carrafa,Blue\n7,Wim Akker,Green\n8,Junior,Red");
    season.answer(&picks(&["Ane,El Rayo,Junior"]), &[]);
    assert_eq!(season.squad("Ane"), "6 8");
    assert_eq!(season.asked(&picks(&["Jon,Txiki,7"]), &[]), ["Txiki: "]);

    season.undo().act(ask::meaning("Wimpy", Some("7")));
    let undone = season.attempt(Request::Undo { entry: Some(EntryNumber(5)) });
    assert_eq!(undone, Err(Refusal::UndoBreaks { entry: 5, later: 8 }));
    season.answer(&picks(&["Ane,5,6", "Jon,7,8"]), &[]);
    season.act(Request::Close).act(ask::result("1", &["El Rayo".into()]));
    assert_eq!(season.points(), [10, 0]);
}

#[test]
fn a_files_answer_is_remembered_unless_the_name_fits_several_and_a_typed_one_never_is() {
    let mut season = Season::when("");
    season.act(ask::rename("22", "Sem Dekkerman"));
    let file = results("1,1,,Carafa\n2,1,,Dekkerman\n3,1,99,Goiburu\noverall,1,21,Dekkerman");
    assert_eq!(
        season.asked(&file, &[]),
        [
            "Carafa: 11 Enzo Carrafa",
            "Dekkerman: 21 Joris Dekkerman, 22 Sem Dekkerman",
            "99 Goiburu: 2 Unax Goiburu"
        ]
    );
    assert_eq!(season.answer(&file, &["Carafa=11", "Dekkerman=22", "99 Goiburu=2"]), 2);
    assert!(season.report("2").contains("Sem") && season.report("overall").contains("Joris"));
    assert_eq!(season.asked(&file, &[]).len(), 1);

    let typed = ask::result("overall", &["Zubeldy".into(), "Carafa".into(), "El Rayo".into()]);
    assert_eq!(season.asked(&typed, &[]), ["Zubeldy: 1 Ibai Zubeldi", "El Rayo: "]);
    assert_eq!(season.answer(&typed, &["Zubeldy=1", "El Rayo"]), 0);
    let refusal = season.decided(&ask::disqualification("El Rayo", &[]), &["El Rayo"]).err();
    assert_eq!(Language::code_of(&refusal), "cannot-leave-out");
}

#[test]
fn no_team_is_suggested_that_the_file_lists_and_no_country_for_another() {
    let mut season = Season::cup("[matches]\nwin = 3", &[]);
    let file = |pairs: &[[&str; 2]]| {
        let game = |[one, other]: &[&str; 2]| json!({ "round": "Matchday 1", "team1": one, "team2": other });
        Request::Matches { rows: rows(&pairs.iter().map(game).collect::<Vec<_>>()) }
    };
    assert_eq!(season.asked(&file(&[["Brasyl", "Norwey"]]), &[]), ["Brasyl: Brazil", "Norwey: Norway"]);
    assert_eq!(season.asked(&file(&[["Brasyl", "Spain"], ["Brazil", "Japan"]]), &[]), ["Brasyl: "]);
    season.act(ask::rename("Ghana", "Iran")).act(ask::rename("Japan", "South Korea"));
    assert_eq!(season.asked(&file(&[["Iraq", "North Korea"]]), &[]), ["Iraq: ", "North Korea: "]);
}

#[test]
fn a_newcomer_is_offered_the_place_whose_fixtures_it_took_and_gives_it_its_name() {
    let (mut season, cup) = (Season::whole_cup(), cup_with(&[("Ghana", "Iraq"), ("Norway", "Iran")]));
    season.act(ask::rename("Ghana", "Path Two winner")).act(ask::rename("Norway", "Iran"));
    let mut undated = rows(&cup[..6]);
    undated.iter_mut().for_each(|row| row.kick_off = None);
    for rows in [rows(&cup[2..3]), undated] {
        assert_eq!(season.asked(&Request::Matches { rows }, &[]), ["Iraq: Path Two winner"]);
    }
    let (file, names) = (Request::Matches { rows: rows(&cup) }, |season: &Season| season.scores()[2].clone());
    season.answer(&file, &["Iraq=Path Two winner"]);
    assert_eq!((names(&season), season.balances()), ("Japan Iraq 3-1".into(), vec![-100, 500, -400]));

    let (mut season, file) =
        (Season::whole_cup(), Request::Matches { rows: rows(&cup_with(&[("Ghana", "Black Stars")])) });
    assert_eq!(season.asked(&file, &[]), ["Black Stars: Ghana"]);
    season.answer(&file, &["Black Stars=Ghana"]);
    assert_eq!(names(&season), "Japan Ghana 3-1");
}
