//! Loads a finished Tour's page with `wrk`, beside the health route, while results are being written.
//!
//! `cargo bench --bench server`. It needs `wrk`, and sends requests only to its own server on loopback.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{fs, thread};

use serde_json::Value;
use wait4::Wait4;

use support::folder::Folder;
use support::{Outcome, is_benchmark, median};

mod support;

const TURNS: usize = 3;
const WRITE_PAUSE: Duration = Duration::from_millis(200);

/// Requests a second from 200 readers. Any error or refusal fails the benchmark.
fn load(url: &str) -> Outcome<f64> {
    let options =
        ["--threads", "1", "--connections", "200", "--duration", "5s", "--header", "Accept-Encoding: gzip"];
    let output =
        Command::new("wrk").args(options).arg(url).output().map_err(|error| format!("wrk: {error}"))?;
    let report = String::from_utf8(output.stdout)?;
    let rate = report.lines().find_map(|line| line.strip_prefix("Requests/sec:"));
    match rate.filter(|_| !report.contains("Socket errors") && !report.contains("Non-2xx")) {
        Some(rate) => Ok(rate.trim().parse()?),
        None => Err(report.into()),
    }
}

/// Corrects the last stage over and over, so that the page is drawn afresh each time.
fn write_results(agent: &ureq::Agent, organiser: &str, stop: &AtomicBool) -> Result<usize, ureq::Error> {
    let mut written = 0;
    while !stop.load(Ordering::Relaxed) {
        let winner = if written % 2 == 0 { "1" } else { "11" };
        agent.post(organiser).send_form([("action", "result"), ("event", "21"), ("place-1", winner)])?;
        written += 1;
        thread::sleep(WRITE_PAUSE);
    }
    Ok(written)
}

fn measure(site: &str, links: &Value) -> Outcome<()> {
    let link =
        |role: &str| links[role].as_str().map(|link| link.replace("http://here", site)).ok_or("no link");
    let (organiser, page) = (link("organiser")?, link("players")?);
    let agent: ureq::Agent = ureq::Agent::config_builder().proxy(None).max_redirects(0).build().into();
    let size = agent.get(&page).header("accept-encoding", "gzip").call()?.body_mut().read_to_vec()?.len();

    let stop = AtomicBool::new(false);
    let (rates, written) = thread::scope(|scope| {
        let writer = scope.spawn(|| write_results(&agent, &organiser, &stop));
        let turn = |_| Ok((load(&format!("{site}/health"))?, load(&page)?));
        let rates: Outcome<Vec<(f64, f64)>> = (0..TURNS).map(turn).collect();
        stop.store(true, Ordering::Relaxed);
        (rates, writer.join())
    });
    let (rates, written) = (rates?, written.map_err(|_| "the writer panicked")??);
    println!("200 readers, with no errors, while {written} results were written; medians of {TURNS} runs");
    println!("health route    {:>8.0} requests a second", median(rates.iter().map(|(health, _)| *health)));
    println!("players' page   {:>8.0} requests a second", median(rates.iter().map(|(_, page)| *page)));
    println!("ratio           {:>8.2}", median(rates.iter().map(|(health, page)| page / health)));
    println!("page size       {:>8.1} KB compressed", size as f64 / 1000.0);
    Ok(())
}

fn main() -> Outcome<()> {
    if !is_benchmark() {
        return Ok(());
    }
    let folder = Folder::new(176, 12, 21)?;
    folder.save(None, "new pool list.csv --players-file players.txt", "open")?;
    folder.save(Some("open"), "deal pool --seed bench", "dealt")?;
    folder.save(Some("dealt"), "result pool --file results.csv", "finished")?;
    folder.print(Some("finished"), "links pool --url http://here --json", "links.json")?;
    let links: Value = serde_json::from_slice(&fs::read(folder.path("links.json"))?)?;

    let serve = folder.program("serve", Some("finished"), "serve --listen 127.0.0.1:0 --json");
    let mut server = serve.command()?.env_remove("ZOZKETA_URL").stdout(Stdio::piped()).spawn()?;
    let greeting =
        server.stdout.take().and_then(|out| BufReader::new(out).lines().next()).ok_or("no greeting")??;
    let greeting: Value = serde_json::from_str(&greeting)?;
    let measured = measure(greeting["url"].as_str().ok_or("no address")?, &links);
    server.kill()?;
    let peak = server.wait4()?.rusage.maxrss;
    measured.map(|()| println!("server's peak   {:>8.1} MiB", peak as f64 / f64::from(1 << 20)))
}
