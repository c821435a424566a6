//! A season of predictions: the table beside SQLite, a save early and late, and a rush before a kick-off.

mod support;

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::process::Command;
use std::thread;
use std::time::{Duration, Instant};

use jiff::{SignedDuration, Timestamp};
use rusqlite::Connection;
use serde_json::json;
use support::folder::{Folder, player};
use support::served::Served;
use support::tables::{beside, growth};
use support::{Dice, Outcome, Program, is_benchmark, median};

const PLAYERS: usize = 1000;
const TEAMS: usize = 20;
const A_ROUND: usize = TEAMS / 2;
const ROUNDS: usize = 2 * (TEAMS - 1);
const MATCHES: usize = ROUNDS * A_ROUND;
const RUSH: Duration = Duration::from_secs(10);
const TABLE: &str = "
    SELECT player, sum(CASE
        WHEN p.home = m.home AND p.away = m.away THEN 4
        WHEN m.home != m.away AND p.home - p.away = m.home - m.away THEN 3
        WHEN sign(p.home - p.away) = sign(m.home - m.away) THEN 2 ELSE 0 END) AS points
    FROM predictions p JOIN matches m ON m.id = p.game GROUP BY player ORDER BY points DESC";

/// What a player predicts. With no player, what happens.
fn score(seat: Option<usize>, game: usize) -> [usize; 2] {
    let mut dice =
        Dice(((seat.map_or(0, |seat| seat + 1) * MATCHES + game) as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15));
    [dice.below(4), dice.below(3)]
}

fn write_matches(folder: &Folder, played: usize, last_round: Timestamp) -> Outcome<()> {
    let row = |game: usize| {
        let (round, at, others) = (game / A_ROUND, game % A_ROUND, TEAMS - 1);
        let mut teams =
            [if at == 0 { others } else { (round + at) % others }, (round + others - at) % others];
        teams.rotate_left(round / others);
        let ([home, away], [one, other]) = (teams.map(|team| player(PLAYERS + team)), score(None, game));
        let date = if round + 1 == ROUNDS {
            last_round
        } else {
            far_off() - SignedDuration::from_hours(168 * (ROUNDS - round) as i64)
        };
        let score = if round < played { format!("{one}-{other}") } else { String::new() };
        format!("{},Matchday {},{date:.0},{home},{away},{score}", game + 1, round + 1)
    };
    folder.write(
        "matches.csv",
        ["match,round,date,home,away,score".into()].into_iter().chain((0..MATCHES).map(row)),
    )
}

fn far_off() -> Timestamp {
    Timestamp::constant(4_000_000_000, 0)
}

fn write_predictions(folder: &Folder, players: usize, games: std::ops::Range<usize>) -> Outcome<()> {
    let row = |seat: usize, game: usize| {
        let [home, away] = score(Some(seat), game);
        format!("{},{},{home}-{away}", player(seat), game + 1)
    };
    let rows = (0..players).flat_map(|seat| games.clone().map(move |game| row(seat, game)));
    folder.write("predictions.csv", ["player,match,prediction".into()].into_iter().chain(rows))
}

/// Saves `first.db` before round 1, `last.db` before the last round, `season.db` after it, and `loaded.db`,
/// which is the same season from one file. Returns everyone's own links.
fn season(players: usize) -> Outcome<(Folder, Vec<String>)> {
    let folder = Folder::new(TEAMS, 0, 0)?;
    write_matches(&folder, 0, far_off())?;
    folder.save(None, "new p matches.csv --rules predict", "new.db")?;
    folder.save(Some("new.db"), "links p", "new.db")?;
    let served = Served::start(&folder, "new.db", "")?;
    let door = served.link("p", "join")?;
    let links = (0..players).map(|seat| served.join(&door, &player(seat))).collect::<Outcome<_>>()?;
    folder.keep("first.db")?;
    drop(served);

    // A file's open predictions are stored as a phone's are, and close in the same way.
    for round in 0..ROUNDS {
        let (before, after) = (
            if round == 0 { "first.db" } else { "last.db" },
            if round + 1 == ROUNDS { "season.db" } else { "last.db" },
        );
        write_predictions(&folder, players, round * A_ROUND..(round + 1) * A_ROUND)?;
        write_matches(&folder, round + 1, far_off())?;
        folder.save(Some(before), "predict p --file predictions.csv", after)?;
        folder.save(Some(after), "match p --file matches.csv", after)?;
    }
    write_predictions(&folder, players, 0..MATCHES)?;
    folder.save(Some("new.db"), "match p --file matches.csv", "played.db")?;
    folder.save(Some("played.db"), "predict p --file predictions.csv --late", "loaded.db")?;
    Ok((folder, links))
}

fn sqlite(folder: &Folder) -> Outcome<Program> {
    let path = folder.path("yardstick.db");
    let database = Connection::open(&path)?;
    database.execute_batch(
        "BEGIN; CREATE TABLE matches (id INTEGER PRIMARY KEY, home, away);
         CREATE TABLE predictions (player, game, home, away, PRIMARY KEY (player, game)) WITHOUT ROWID",
    )?;
    let mut insert = database.prepare("INSERT INTO predictions VALUES (?, ?, ?, ?)")?;
    for game in 0..MATCHES {
        let [home, away] = score(None, game).map(|goals| goals as i64);
        database.execute("INSERT INTO matches VALUES (?, ?, ?)", (game as i64, home, away))?;
        for seat in 0..PLAYERS {
            let [home, away] = score(Some(seat), game).map(|goals| goals as i64);
            insert.execute((player(seat), game as i64, home, away))?;
        }
    }
    database.execute_batch("COMMIT; ANALYZE")?;
    Ok(Program::new("SQLite", move || {
        let mut command = Command::new(std::env::current_exe()?);
        command.arg("sqlite").arg(&path);
        Ok(command)
    }))
}

fn print_table(path: &str) -> Outcome<()> {
    let database = Connection::open(path)?;
    let mut query = database.prepare(TABLE)?;
    let line = |row: &rusqlite::Row| Ok(format!("{} {}\n", row.get::<_, String>(0)?, row.get::<_, i64>(1)?));
    print!("{}", query.query_map([], line)?.collect::<Result<String, _>>()?);
    Ok(())
}

/// The same work must give the same table.
fn compare(folder: &Folder, yardstick: &Program, saved: &str) -> Outcome<()> {
    folder.print(Some(saved), "show p --json", "table.json")?;
    let table: serde_json::Value =
        serde_json::from_reader(BufReader::new(File::open(folder.path("table.json"))?))?;
    let line =
        |row: &serde_json::Value| format!("{} {}", row["player"].as_str().unwrap_or_default(), row["points"]);
    let mut ours: Vec<String> = table["standings"].as_array().ok_or("no table")?.iter().map(line).collect();
    let mut theirs: Vec<String> = yardstick.command()?.output()?.stdout.lines().collect::<Result<_, _>>()?;
    ours.sort();
    theirs.sort();
    if ours == theirs { Ok(()) } else { Err(format!("{saved} and SQLite disagree").into()) }
}

fn save(served: &Served, link: &str, game: usize, prediction: &str) -> Outcome<()> {
    served.call(
        link,
        "predict",
        &json!({ "match": (game + 1).to_string(), "prediction": prediction }).to_string(),
    )
}

/// The median milliseconds of a save, by each of 300 players.
fn time_saves(folder: &Folder, saved: &str, links: &[String], game: usize) -> Outcome<f64> {
    let served = Served::start(folder, saved, "")?;
    let time = |link: &String| {
        let started = Instant::now();
        save(&served, link, game, "2-1").map(|()| 1000.0 * started.elapsed().as_secs_f64())
    };
    Ok(median(links.iter().take(300).map(time).collect::<Outcome<Vec<f64>>>()?))
}

/// Each player saves at a moment of their own, on a connection of their own, whether or not others are waiting.
fn rush(folder: &Folder, links: &[String]) -> Outcome<()> {
    let kick_off =
        Timestamp::from_second(Timestamp::now().as_second())? + RUSH + SignedDuration::from_secs(5);
    write_matches(folder, ROUNDS - 1, kick_off)?;
    folder.save(Some("last.db"), "match p --file matches.csv", "rush.db")?;
    let served = Served::start(folder, "rush.db", "")?;
    let wait =
        |time: Timestamp| thread::sleep(time.duration_since(Timestamp::now()).try_into().unwrap_or_default());
    let slowest = thread::scope(|scope| {
        let phone = |(seat, link): (u32, _)| {
            wait(kick_off - RUSH + (RUSH - Duration::from_millis(100)) * seat / PLAYERS as u32);
            let (served, started) = (&served, Instant::now());
            scope.spawn(move || save(served, link, MATCHES - 1, "9-8").ok().map(|()| started.elapsed()))
        };
        let phones: Vec<_> = (0..).zip(links.iter().map(String::as_str)).map(phone).collect();
        phones.into_iter().filter_map(|phone| phone.join().ok()?).max()
    });
    wait(kick_off);
    folder.keep("after.db")?;
    served.stop()?;
    folder.print(Some("after.db"), "show p --predictions", "closed.txt")?;
    let lines = BufReader::new(File::open(folder.path("closed.txt"))?).lines().map_while(Result::ok);
    let counted = lines.filter(|line| line.contains("9-8")).count();
    println!(
        "{counted} of {PLAYERS} saves in the last {RUSH:?} count; the slowest answer took {slowest:.0?}"
    );
    Ok(())
}

fn main() -> Outcome<()> {
    if let [_, mode, path] = &std::env::args().collect::<Vec<String>>()[..]
        && mode == "sqlite"
    {
        return print_table(path);
    } else if !is_benchmark() {
        return Ok(());
    }
    let ((small, _), (large, links)) = (season(PLAYERS / 10)?, season(PLAYERS)?);
    let tables = |folder: &Folder| {
        vec![
            folder.program("round by round", Some("season.db"), "show p"),
            folder.program("from one file", Some("loaded.db"), "show p"),
        ]
    };
    let title = format!("The table of {PLAYERS} players after {MATCHES} matches");
    beside(&title, [sqlite(&large)?].into_iter().chain(tables(&large)).collect(), 15)?;
    let [before, after] = [&small, &large].map(|folder| {
        let load =
            folder.program("predict --file", Some("played.db"), "predict p --file predictions.csv --late");
        tables(folder).into_iter().chain([load]).collect()
    });
    growth("Ten times the players", before, after)?;
    std::fs::remove_file(large.path("yardstick.db"))?;
    let yardstick = sqlite(&large)?;
    ["season.db", "loaded.db"].into_iter().try_for_each(|saved| compare(&large, &yardstick, saved))?;

    let pair = |_| {
        Ok([time_saves(&large, "first.db", &links, 0)?, time_saves(&large, "last.db", &links, MATCHES - 1)?])
    };
    let turns = (0..5).map(pair).collect::<Outcome<Vec<[f64; 2]>>>()?;
    let [first, last] = [0, 1].map(|at| median(turns.iter().map(|turn| turn[at])));
    let ratio = median(turns.iter().map(|[first, last]| last / first));
    println!("\nA save takes {first:.2} ms in the first round and {last:.2} ms in the last: {ratio:.1}x\n");
    rush(&large, &links)
}
