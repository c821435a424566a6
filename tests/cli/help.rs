//! Help, the manual page and completions.

use crate::common::Desk;

fn commands(desk: &Desk) -> Vec<String> {
    let help = desk.ok("--help");
    let listed = help.split_once("Commands:\n").unwrap().1.split_once("\n\n").unwrap().0;
    let names = listed.lines().filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    let names: Vec<String> = names.filter(|name| !["", "help"].contains(name)).map(str::to_owned).collect();
    assert!(names.len() >= 30, "{help}");
    names
}

#[test]
fn every_command_has_help_with_an_example_of_itself() {
    let desk = Desk::new();
    for command in commands(&desk).into_iter().chain(["dropout play".to_owned()]) {
        let help = desk.ok(&format!("{command} --help"));
        assert!(help.contains(&format!("\nExamples:\n  zozketa {command}")), "{help}");
    }
}

#[test]
fn help_lists_arguments_in_the_order_that_they_are_typed() {
    let help = Desk::new().ok("help pay");
    let names = help.lines().filter_map(|line| Some(line.strip_prefix("  <")?.split_once('>')?.0));
    assert_eq!(names.collect::<Vec<&str>>(), ["POOL", "FROM", "TO", "AMOUNT"]);
}

#[test]
fn the_manual_and_the_completions_know_every_command() {
    let desk = Desk::new();
    let manual = desk.ok("man").replace("\\-", "-");
    let scripts =
        ["bash", "zsh", "fish", "elvish", "powershell"].map(|shell| desk.ok(&format!("completions {shell}")));
    for command in commands(&desk) {
        assert!(manual.contains(&format!(".SH \"ZOZKETA {}\"", command.to_uppercase())), "{command}");
        assert!(scripts.iter().all(|script| script.contains(&command)), "{command}");
    }
}

#[test]
fn the_version_is_the_packages() {
    assert_eq!(Desk::new().ok("--version"), concat!("zozketa ", env!("CARGO_PKG_VERSION"), "\n"));
}
