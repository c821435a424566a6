//! A finished Tour's page under load: beside the health route, among a thousand pools, and beside
//! visitors who ask for too much.
//!
//! `cargo bench --bench server`. It needs `wrk`, and sends requests only to its own servers on loopback.

use std::io::{self, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use support::folder::Folder;
use support::served::Served;
use support::{Outcome, is_benchmark, median};

mod support;

const TURNS: usize = 3;
const LOAD_TIME: &str = "5s";
const WRITE_PAUSE: Duration = Duration::from_millis(200);
const POOLS: usize = 1000;
/// Their statements are just within what can be downloaded.
const HUGE_PLAYERS: usize = 10_000;
const HUGE_STAGES: usize = 80;
const GREEDY_READERS: usize = 6;
const STALLED_UPLOADS: usize = 8;
const SAMPLES: usize = 300;

/// Requests a second from 200 readers. Any error or refusal fails the benchmark.
fn load(url: &str, script: Option<&Path>) -> Outcome<f64> {
    let mut wrk = Command::new("wrk");
    wrk.args(["--threads", "1", "--connections", "200", "--duration", LOAD_TIME]);
    wrk.args(["--header", "Accept-Encoding: gzip"]);
    if let Some(script) = script {
        wrk.arg("--script").arg(script);
    }
    let report = String::from_utf8(wrk.arg(url).output().map_err(|error| format!("wrk: {error}"))?.stdout)?;
    let rate = report.lines().find_map(|line| line.strip_prefix("Requests/sec:"));
    match rate.filter(|_| !report.contains("Socket errors") && !report.contains("Non-2xx")) {
        Some(rate) => Ok(rate.trim().parse()?),
        None => Err(report.into()),
    }
}

/// Runs `measure` while each chore is done over and over, and counts the chores.
fn beside<T>(
    chores: &[&(dyn Fn(usize) -> Outcome<()> + Sync)],
    measure: impl FnOnce() -> Outcome<T>,
) -> Outcome<(T, usize)> {
    let stop = &AtomicBool::new(false);
    thread::scope(|scope| {
        let repeat = |chore: &(dyn Fn(usize) -> Outcome<()> + Sync)| {
            let mut turns = (0..).take_while(|_| !stop.load(Ordering::Relaxed));
            turns.try_fold(0, |done, turn| chore(turn).map(|()| done + 1)).map_err(|error| error.to_string())
        };
        let threads: Vec<_> = chores.iter().map(|chore| scope.spawn(move || repeat(*chore))).collect();
        let measured = measure();
        stop.store(true, Ordering::Relaxed);
        let done =
            threads.into_iter().map(|thread| thread.join().map_err(|_| "a chore panicked".to_owned())?);
        Ok((measured?, done.sum::<Result<usize, String>>()?))
    })
}

/// Corrects the first stage, so that the pool's pages and files are made afresh.
fn correct(server: &Served, organiser: &str, turn: usize) -> Outcome<()> {
    let winner = if turn.is_multiple_of(2) { "1" } else { "11" };
    server.call(organiser, "result", &format!(r#"{{"event": 1, "finishers": [{winner}]}}"#))?;
    thread::sleep(WRITE_PAUSE);
    Ok(())
}

/// Milliseconds: the median, and the 99th percentile.
fn latency(request: impl Fn() -> Outcome<()>) -> Outcome<(f64, f64)> {
    let time = |_| {
        thread::sleep(Duration::from_millis(20));
        let started = Instant::now();
        request().map(|()| started.elapsed().as_secs_f64() * 1000.0)
    };
    let mut times = (0..SAMPLES).map(time).collect::<Outcome<Vec<f64>>>()?;
    times.sort_by(f64::total_cmp);
    Ok((times[SAMPLES / 2], times[SAMPLES * 99 / 100]))
}

fn print_slowdown(what: &str, quiet: (f64, f64), busy: (f64, f64)) {
    println!("{what}: median {:.2} ms, 99th percentile {:.2} ms", busy.0, busy.1);
    println!("  as a ratio to a quiet server: {:.1} and {:.1}", busy.0 / quiet.0, busy.1 / quiet.1);
}

fn one_pool(folder: &Folder) -> Outcome<()> {
    let server = Served::start(folder, "finished", "")?;
    let (organiser, page) = (server.link("pool", "organiser")?, server.link("pool", "player")?);
    let turn = |_| Ok((load(&server.url("/health"), None)?, load(&server.url(&page), None)?));
    let turns = || (0..TURNS).map(turn).collect::<Outcome<Vec<(f64, f64)>>>();
    let (rates, written) = beside(&[&|turn| correct(&server, &organiser, turn)], turns)?;
    println!("200 readers, with no errors, while {written} results were written; medians of {TURNS} runs");
    println!("health route    {:>8.0} requests a second", median(rates.iter().map(|(health, _)| *health)));
    println!("players' page   {:>8.0} requests a second", median(rates.iter().map(|(_, page)| *page)));
    println!("ratio           {:>8.2}", median(rates.iter().map(|(health, page)| page / health)));
    println!("page size       {:>8.1} KB compressed", server.compressed_size(&page)? as f64 / 1000.0);
    server.stop()
}

fn many_pools(folder: &Folder) -> Outcome<()> {
    std::fs::copy(folder.path("finished"), folder.path("many"))?;
    rusqlite::Connection::open(folder.path("many"))?.execute_batch(&format!(
        "WITH RECURSIVE copies (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < {POOLS})
         INSERT INTO pools (name, caseless_name, revision, edition, active_at, bytes)
             SELECT n, n, revision, random(), active_at, bytes FROM copies, (SELECT * FROM pools LIMIT 1);
         INSERT INTO entries SELECT id, number, json, sha256 FROM pools, entries WHERE name != 'pool';
         INSERT INTO links SELECT printf('%032d', name), id, 'player' FROM pools WHERE name != 'pool';"
    ))?;
    // Both loads run the same script, so that they cost `wrk` the same.
    let script = |pools: usize| -> Outcome<_> {
        let name = format!("{pools}.lua");
        let line = format!(
            "request = function() return wrk.format(nil, ('/p/%032d'):format(math.random({pools}))) end"
        );
        folder.write(&name, [line].into_iter()).map(|()| folder.path(&name))
    };
    let (one, all, server) = (script(1)?, script(POOLS)?, Served::start(folder, "many", "")?);
    let started = Instant::now();
    (1..=POOLS).try_for_each(|pool| server.get(&format!("/p/{pool:032}")))?;
    let first = started.elapsed().as_secs_f64() * 1000.0 / POOLS as f64;
    let turn = |_| Ok((load(&server.url("/"), Some(&one))?, load(&server.url("/"), Some(&all))?));
    let rates = (0..TURNS).map(turn).collect::<Outcome<Vec<(f64, f64)>>>()?;
    println!("\n200 readers among {POOLS} pools, after a first reading of each that took {first:.1} ms");
    println!("on one pool     {:>8.0} requests a second", median(rates.iter().map(|(one, _)| *one)));
    println!("spread over all {:>8.0} requests a second", median(rates.iter().map(|(_, all)| *all)));
    println!("ratio           {:>8.2}", median(rates.iter().map(|(one, all)| all / one)));
    server.stop()
}

fn greedy_readers(folder: &Folder) -> Outcome<()> {
    let huge = Folder::new(176, HUGE_PLAYERS, HUGE_STAGES)?;
    std::fs::copy(folder.path("finished"), huge.path("small"))?;
    play(&huge, Some("small"), "huge", HUGE_STAGES)?;
    let server = Served::start(&huge, "finished", "--open")?;
    let (organiser, file) =
        (server.link("huge", "organiser")?, server.link("huge", "player")? + "/statements.csv");
    let (page, table) = (server.link("pool", "player")?, server.link("pool", "player")? + "/table");
    let both = || Ok([latency(|| server.get(&page))?, latency(|| server.get(&table))?]);
    let (read, write) = (|_| server.get(&file), |turn| correct(&server, &organiser, turn));
    let mut chores: Vec<&(dyn Fn(usize) -> Outcome<()> + Sync)> = vec![&read; GREEDY_READERS];
    chores.push(&write);
    let (quiet, (busy, _)) = (both()?, beside(&chores, both)?);
    println!(
        "\nA small pool, beside {GREEDY_READERS} readers of the statements of {HUGE_PLAYERS} players, which keep changing"
    );
    print_slowdown("its cached page", quiet[0], busy[0]);
    print_slowdown("a page that is drawn each time", quiet[1], busy[1]);
    server.stop()
}

fn uploads(folder: &Folder) -> Outcome<()> {
    let server = Served::start(folder, "finished", "--open")?;
    let list = std::fs::read_to_string(folder.path("list.csv"))? + &" ".repeat(50_000);
    let review = |list: &str, status| {
        server.post(
            "/new",
            &[("title", "Tour"), ("players", "Ane, Jon"), ("bets", "classic"), ("list", list)],
            status,
        )
    };
    let quiet = latency(|| review(&list, 200))?;
    let stall = |_| -> io::Result<TcpStream> {
        let mut stream = TcpStream::connect(&server.address)?;
        let head = "POST /new HTTP/1.1\r\nHost: localhost\r\nContent-Length: 900000\r\n";
        write!(stream, "{head}Content-Type: application/x-www-form-urlencoded\r\n\r\n{list}").map(|()| stream)
    };
    let _stalled = (0..STALLED_UPLOADS).map(stall).collect::<io::Result<Vec<_>>>()?;
    println!();
    print_slowdown(
        &format!("A large form, beside {STALLED_UPLOADS} stalled uploads"),
        quiet,
        latency(|| review(&list, 200))?,
    );
    server.stop()
}

/// Saves the database `finished`, with one more pool than `saved` has.
fn play(folder: &Folder, saved: Option<&str>, pool: &str, stages: usize) -> Outcome<()> {
    folder.save(
        saved,
        &format!("new {pool} list.csv --players-file players.txt --stages {stages}"),
        "open",
    )?;
    folder.save(Some("open"), &format!("deal {pool} --seed bench"), "dealt")?;
    folder.save(Some("dealt"), &format!("result {pool} --file results.csv"), "finished")
}

fn main() -> Outcome<()> {
    if !is_benchmark() {
        return Ok(());
    }
    let folder = Folder::new(176, 12, 21)?;
    play(&folder, None, "pool", 21)?;
    [one_pool, many_pools, greedy_readers, uploads].iter().try_for_each(|measure| measure(&folder))
}
