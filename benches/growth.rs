//! Times start-up, commands and a pool's page with one Tour in the database, and with 10,000.
//!
//! `cargo bench --bench growth`, or `cargo bench --bench growth -- 500` for another number. The large
//! database takes about 0.3 GB of the temporary folder. Requests go only to its own servers on loopback.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Instant;

use rusqlite::Connection;
use serde_json::Value;

use support::folder::{Folder, player};
use support::{Outcome, Program, is_benchmark, median, take_turns};

mod support;

const POOLS: u32 = 10_000;
const TURNS: usize = 31;
const SIDES: [&str; 2] = ["one.db", "many.db"];

/// Copies the one pool's rows, under new names and links. Commands would take ten minutes over it.
fn multiply(database: &Path, pools: u32) -> Outcome<()> {
    let connection = Connection::open(database)?;
    connection.execute_batch(&format!(
        "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; BEGIN;
         CREATE TEMP TABLE copies AS
             WITH RECURSIVE count (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM count WHERE n < {pools})
             SELECT n, id AS original, id - {pools} / 2 + n AS id FROM count, pools;
         DELETE FROM copies WHERE id = original;
         INSERT INTO pools (id, name, caseless_name, revision, edition, active_at, bytes)
             SELECT copies.id, name || n, caseless_name || n, revision, random(), active_at, bytes
             FROM copies JOIN pools ON pools.id = original;
         INSERT INTO entries SELECT id, number, json, sha256 FROM copies CROSS JOIN entries ON pool = original;
         INSERT INTO links SELECT lower(hex(randomblob(16))), id, role FROM copies JOIN links ON pool = original;
         INSERT INTO people (token, handed, pool, entry, name, pay_to)
             SELECT lower(hex(randomblob(16))), lower(hex(randomblob(16))), id, entry, name, pay_to
             FROM copies JOIN people ON pool = original;
         INSERT INTO requests SELECT lower(hex(randomblob(32))), pool, number FROM entries;
         COMMIT"
    ))?;
    drop(connection);
    Ok(File::options().append(true).open(database)?.sync_all()?)
}

/// Unlike the folder's own programs, it works on the database in place.
fn program(folder: &Folder, side: &str, arguments: &str) -> Program {
    let (database, line) = (folder.path(side), arguments.to_owned());
    Program::new(arguments, move || {
        let mut command = Command::new(env!("CARGO_BIN_EXE_zozketa"));
        command.env("ZOZKETA_DB", &database).env("ZOZKETA_LANG", "en").env_remove("ZOZKETA_URL");
        command.args(line.split(' '));
        Ok(command)
    })
}

struct Server {
    process: Child,
    url: String,
}

impl Server {
    /// Returns once it has answered.
    fn start(agent: &ureq::Agent, folder: &Folder, side: &str) -> Outcome<Self> {
        let mut serve = program(folder, side, "serve --listen 127.0.0.1:0 --json").command()?;
        let process = serve.stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
        let mut server = Self { process, url: String::new() };
        let out = server.process.stdout.as_mut().ok_or("no output")?;
        let greeting: Value =
            serde_json::from_str(&BufReader::new(out).lines().next().ok_or("no greeting")??)?;
        server.url = greeting["url"].as_str().ok_or("no address")?.to_owned();
        server.time(agent, "/health")?;
        Ok(server)
    }

    fn time(&self, agent: &ureq::Agent, path: &str) -> Outcome<f64> {
        let started = Instant::now();
        agent.get(format!("{}{path}", self.url)).call()?.body_mut().read_to_vec()?;
        Ok(started.elapsed().as_secs_f64())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        drop(self.process.kill());
        drop(self.process.wait());
    }
}

/// Seconds to start, to draw the page for the first time, and to send it again.
fn serve(agent: &ureq::Agent, folder: &Folder, side: &str, page: &str) -> Outcome<[f64; 3]> {
    let started = Instant::now();
    let server = Server::start(agent, folder, side)?;
    let (start, drawn) = (started.elapsed().as_secs_f64(), server.time(agent, page)?);
    let again: Vec<f64> = (0..21).map(|_| server.time(agent, page)).collect::<Outcome<_>>()?;
    Ok([start, drawn, median(again)])
}

fn report(label: &str, turns: &[(f64, f64)]) {
    let [one, many] = [|turn: &(f64, f64)| turn.0, |turn: &(f64, f64)| turn.1]
        .map(|side: fn(&(f64, f64)) -> f64| median(turns.iter().map(side)) * 1000.0);
    println!(
        "{label:<20} {one:>8.2} ms {many:>8.2} ms {:>7.2}",
        median(turns.iter().map(|(one, many)| many / one))
    );
}

fn main() -> Outcome<()> {
    if !is_benchmark() {
        return Ok(());
    }
    let pools = std::env::args().find_map(|word| word.parse().ok()).unwrap_or(POOLS).max(2);
    let folder = Folder::new(176, 12, 21)?;
    folder.save(None, "new pool list.csv --players-file players.txt", "open")?;
    folder.save(Some("open"), "deal pool --seed bench", SIDES[0])?;
    // As in a real Tour, each stage is an entry.
    for stage in 1..=21 {
        program(&folder, SIDES[0], &format!("result pool {stage} {stage}1")).run(Stdio::null())?;
    }
    let links = folder.path("links.json");
    program(&folder, SIDES[0], "links pool --url http://here --json").run(File::create(&links)?)?;
    let links: Value = serde_json::from_slice(&fs::read(links)?)?;
    let page = links["players"].as_str().ok_or("no link")?.replace("http://here", "");
    fs::copy(folder.path(SIDES[0]), folder.path(SIDES[1]))?;
    multiply(&folder.path(SIDES[1]), pools)?;

    let megabytes = fs::metadata(folder.path(SIDES[1]))?.len() as f64 / 1e6;
    println!("{pools} Tours take {megabytes:.0} MB; medians of {TURNS} turns");
    println!("{:<20} {:>11} {:>11} {:>7}", "", "one pool", "all", "ratio");
    let agent: ureq::Agent = ureq::Agent::config_builder().proxy(None).build().into();
    let turn = |_| Ok((serve(&agent, &folder, SIDES[0], &page)?, serve(&agent, &folder, SIDES[1], &page)?));
    let turns: Vec<([f64; 3], [f64; 3])> = (0..TURNS).map(turn).collect::<Outcome<_>>()?;
    for (at, label) in ["server's start-up", "page, first drawn", "page, again"].into_iter().enumerate() {
        report(label, &turns.iter().map(|(one, many)| (one[at], many[at])).collect::<Vec<_>>());
    }
    let pay = format!("pay pool {} {} 1", player(0), player(1));
    for (label, arguments) in [("show", "show pool"), ("settle", "settle pool"), ("pay", &pay)] {
        let mut sides = SIDES.map(|side| program(&folder, side, arguments));
        take_turns(&mut sides, TURNS)?;
        let turns = sides[0].runs.iter().zip(&sides[1].runs).map(|(one, many)| (one.elapsed, many.elapsed));
        report(label, &turns.collect::<Vec<_>>());
    }
    println!("Over all the pools, once:");
    for arguments in ["list", "check"] {
        let mut whole = [program(&folder, SIDES[1], arguments)];
        take_turns(&mut whole, 1)?;
        println!("{arguments:<20} {:>8.2} s {:>9.1} MiB", whole[0].runs[0].elapsed, whole[0].peak_mib());
    }
    Ok(())
}
