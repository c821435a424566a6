//! Starts Chromium, and keeps it for the next test. Two phones in one test each have their own.

use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::{LazyLock, Mutex};

use serde_json::{Value, json};

use crate::server::agent;

/// What a running browser cannot change. The screen, and whether scripts run, are set for each tab.
#[derive(Clone, PartialEq)]
pub struct Kind {
    pub language: String,
    /// The whole of Chromium, which costs three times as much as its headless shell.
    pub is_whole: bool,
}

const FLAGS: [&str; 11] = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-dev-shm-usage",
    "--force-prefers-reduced-motion",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
];

/// The first makes Back work as it does in the whole browser. The rest keep storage in memory, and start
/// fewer processes.
const SHELL_FLAGS: [&str; 6] = [
    "--enable-bfcache",
    "--incognito",
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2",
    "--disable-features=PaintHolding,RenderDocument,SpareRendererForSitePerProcess",
    "--disable-site-isolation-trials",
];

static IDLE: Mutex<Vec<(Kind, String)>> = Mutex::new(Vec::new());

/// Its address, and the shell that ends it and every browser when this process closes its input.
static DRIVER: LazyLock<(String, Child)> = LazyLock::new(|| {
    let mut shell = Command::new("sh");
    shell.args(["-c", "(chromedriver --port=0 || kill 0) & exec >&-; read -r line; kill 0"]);
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut shell, 0);
    let mut shell = shell.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut lines = BufReader::new(shell.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
    let port = lines.find_map(|line| Some(line.split_once("successfully on port ")?.1.replace('.', "")));
    (
        format!("http://127.0.0.1:{}/session", port.expect("chromedriver did not start; is it on the PATH?")),
        shell,
    )
});

pub fn call(url: &str, body: Value) -> Result<Value, Value> {
    static AGENT: LazyLock<ureq::Agent> = LazyLock::new(agent);
    let mut reply = AGENT.post(url).send(body.to_string()).unwrap();
    let mut answer: Value = serde_json::from_str(&reply.body_mut().read_to_string().unwrap()).unwrap();
    if reply.status() == 200 { Ok(answer["value"].take()) } else { Err(answer["value"]["message"].take()) }
}

/// The address of a session that nobody else is using.
pub fn borrow(kind: &Kind) -> String {
    let mut idle = IDLE.lock().unwrap();
    if let Some(at) = idle.iter().position(|(other, _)| other == kind) {
        return idle.swap_remove(at).1;
    }
    drop(idle);
    start(kind)
}

pub fn give_back(kind: Kind, session: String) {
    IDLE.lock().unwrap().push((kind, session));
}

fn start(kind: &Kind) -> String {
    let language = format!("--accept-lang={}", kind.language);
    let mut flags = [&FLAGS[..], &[&language]].concat();
    flags.extend(is_root().then_some("--no-sandbox"));
    let options = match headless_shell().filter(|_| !kind.is_whole) {
        Some(shell) => json!({ "binary": shell, "args": ([&flags[..], &SHELL_FLAGS].concat()) }),
        None => json!({ "args": flags }),
    };
    let capabilities = json!({ "goog:chromeOptions": options, "goog:loggingPrefs": { "browser": "SEVERE" } });
    let session = call(&DRIVER.0, json!({ "capabilities": { "alwaysMatch": capabilities } })).unwrap();
    format!("{}/{}", DRIVER.0, session["sessionId"].as_str().unwrap())
}

fn headless_shell() -> Option<PathBuf> {
    let folders = std::env::var_os("PATH")?;
    std::env::split_paths(&folders)
        .map(|folder| folder.join("chromium-headless-shell"))
        .find(|path| path.is_file())
}

/// Chromium will not start as root with its sandbox on.
fn is_root() -> bool {
    Command::new("id").arg("-u").output().is_ok_and(|id| id.stdout == b"0\n")
}
