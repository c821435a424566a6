//! Doubtful names in a script: the commands that are printed do answer them.

use crate::common::Desk;

/// The commands in a message, as a shell would read them.
fn commands(message: &str) -> Vec<String> {
    let joined = message.replace("\\\n", "");
    joined.lines().filter_map(|line| line.strip_prefix("  zozketa ")).map(str::to_owned).collect()
}

#[test]
fn the_printed_command_takes_the_picks_and_the_history_tells_nothing_of_them() {
    let desk = Desk::new();
    desk.write("rules.toml", "[picks]\ncount = 2\nreserves = 1\n[stages]\ncount = 1\npoints = [5]");
    desk.write(
        "my picks.csv",
        "player,pick 1,pick 2,pick 3\nAne,Zubeldy,Carafa,\nJon,Carafa,Ghost,Goiburu\n",
    );
    desk.ok("new tour list.csv --rules rules.toml");
    let command = commands(&desk.refuses("pick tour --file 'my picks.csv'", "Zubeldy")).concat();
    desk.refuses(&command, "the answer about \"Ghost\" cannot be used");
    let said = desk.ok(&command.replace("--means Ghost WHO", "--not-in-pool Ghost"));
    assert!(said.contains("\"Ghost\" is not in the pool, so it is left out"), "{said}");
    let public = desk.ok("history tour") + &desk.run("export tour").out;
    assert!(public.contains("\"picked\""));
    assert!(
        ["Zubeldy", "Carafa", "Ghost", "named"].iter().all(|secret| !public.contains(secret)),
        "{public}"
    );
    desk.ok("close tour");
    assert_eq!(crate::common::bibs(&desk.json("show tour")), [[1, 11], [2, 11]]);
}
