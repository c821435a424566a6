//! Starts Chromium, and keeps it for the next test. Two phones in one test each have their own.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::{LazyLock, Mutex};

use serde_json::{Value, json};

use crate::server::agent;

/// The screen's width, the language, and whether pages' scripts run.
pub type Phone = (u32, String, bool);

static IDLE: Mutex<Vec<(Phone, String)>> = Mutex::new(Vec::new());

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
    let mut reply = agent().post(url).send(body.to_string()).unwrap();
    let mut answer: Value = serde_json::from_str(&reply.body_mut().read_to_string().unwrap()).unwrap();
    if reply.status() == 200 { Ok(answer["value"].take()) } else { Err(answer["value"]["message"].take()) }
}

/// The address of a session that nobody else is using.
pub fn borrow(phone: &Phone) -> String {
    let mut idle = IDLE.lock().unwrap();
    if let Some(at) = idle.iter().position(|(other, _)| other == phone) {
        return idle.swap_remove(at).1;
    }
    drop(idle);
    let (width, language, javascript) = phone.clone();
    let mut flags = vec![
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
    ];
    flags.extend([
        "--disable-component-update",
        "--disable-sync",
        "--disable-dev-shm-usage",
        "--force-prefers-reduced-motion",
    ]);
    flags.extend(["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]);
    flags.extend(is_root().then_some("--no-sandbox"));
    let options = json!({
        "args": flags,
        "mobileEmulation": { "deviceMetrics": { "width": width, "height": 740, "touch": false } },
        "prefs": {
            "intl.accept_languages": language,
            "profile.managed_default_content_settings.javascript": if javascript { 1 } else { 2 },
        },
    });
    let capabilities = json!({ "goog:chromeOptions": options, "goog:loggingPrefs": { "browser": "SEVERE" } });
    let session = call(&DRIVER.0, json!({ "capabilities": { "alwaysMatch": capabilities } })).unwrap();
    format!("{}/{}", DRIVER.0, session["sessionId"].as_str().unwrap())
}

pub fn give_back(phone: Phone, session: String) {
    IDLE.lock().unwrap().push((phone, session));
}

/// Chromium will not start as root with its sandbox on.
fn is_root() -> bool {
    Command::new("id").arg("-u").output().is_ok_and(|id| id.stdout == b"0\n")
}
