//! Runs what the README and the manual show.

use std::fs;
use std::path::{Path, PathBuf};

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn pages() -> Vec<PathBuf> {
    let docs = fs::read_dir(root().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    docs.filter(|path| path.extension().is_some_and(|end| end == "md"))
        .chain([root().join("README.md")])
        .collect()
}

#[test]
fn every_console_block_prints_what_it_shows() {
    let with_examples =
        pages().into_iter().filter(|page| fs::read_to_string(page).unwrap().contains("```console"));
    let ran = with_examples.map(|page| {
        let folder = tempfile::tempdir().unwrap();
        let silent_relay = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
        trycmd::TestCases::new()
            .register_bin("zozketa", Path::new(env!("CARGO_BIN_EXE_zozketa")))
            .env("ZOZKETA_DB", folder.path().join("pools.db").to_str().unwrap())
            .env("ZOZKETA_RELAY", format!("http://{}", silent_relay.local_addr().unwrap()))
            .env("ZOZKETA_LANG", "en")
            .env("TZ", "UTC")
            .case(page)
            .run();
    });
    assert!(ran.count() >= 3);
}

#[test]
fn every_link_between_pages_leads_to_a_file() {
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let targets = text.split("](").skip(1).map(|rest| rest.split([')', '#']).next().unwrap());
        for target in targets.filter(|target| !target.starts_with("http") && !target.contains("screenshots/"))
        {
            assert!(page.with_file_name(target).exists(), "{page:?} links to {target}");
        }
    }
}

/// The script needs `sha256sum`, which other systems may lack.
#[cfg(target_os = "linux")]
#[test]
fn the_worked_example_redoes_the_products_deal_with_only_a_shell() {
    use std::process::Command;

    let page = fs::read_to_string(root().join("docs/fairness.md")).unwrap();
    let example = page.split("### A worked example").nth(1).unwrap();
    let blocks: Vec<&str> =
        example.split("```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap().1).collect();
    let (ticket, script, printed) = (blocks[0], blocks[1], blocks[2]);

    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("ticket.txt"), ticket).unwrap();
    let output = Command::new("sh").args(["-c", script]).current_dir(&folder).output().unwrap();
    assert_eq!(String::from_utf8(output.stdout).unwrap(), printed);

    let arguments = example.split('`').nth(1).unwrap().split(' ').skip(1);
    let draw = Command::new(env!("CARGO_BIN_EXE_zozketa")).args(arguments).arg("--json").output().unwrap();
    let draw: serde_json::Value = serde_json::from_slice(&draw.stdout).unwrap();
    assert_eq!(draw["ticket"], ticket);
    assert!(script.contains(draw["value"].as_str().unwrap()));

    let sorted = |keyword: &'static str| {
        printed
            .lines()
            .filter_map(move |line| Some(line.split_once(' ')?.1).filter(|line| line.starts_with(keyword)))
    };
    for (seat, card) in sorted("player ").cycle().zip(sorted("entrant ")) {
        let hand = draw["hands"]
            .as_array()
            .unwrap()
            .iter()
            .find(|hand| hand["player"] == seat["player ".len()..])
            .unwrap();
        assert!(
            hand["entrants"].as_array().unwrap().iter().any(|entrant| entrant["line"] == card),
            "{seat} lacks {card}"
        );
    }
}
