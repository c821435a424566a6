//! Runs a recipe in real nginx. Only its addresses and its certificate are changed: it listens on
//! loopback, contacts nobody but zozketa, and writes only in a folder of its own.

use std::fs::{self, File};
use std::net::TcpListener;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};

use tempfile::TempDir;

use super::visitor::Visitor;
use crate::server::{Server, eventually};

pub const HOST: &str = "pool.example.org";

/// The least that passes requests on.
pub const BARE: &str = "server {
    listen 443 ssl;
    ssl_certificate /etc/letsencrypt/live/pool.example.org/fullchain.pem;
    ssl_certificate_key /etc/letsencrypt/live/pool.example.org/privkey.pem;
    location / { proxy_pass http://127.0.0.1:8327; }
}";

pub struct Proxy {
    pub port: u16,
    /// What a visitor must trust.
    pub certificate: PathBuf,
    process: Child,
    folder: TempDir,
}

pub fn free_port() -> u16 {
    TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port()
}

pub fn url(port: u16) -> String {
    format!("https://{HOST}:{port}")
}

impl Proxy {
    pub fn start(recipe: &str, port: u16, server: &Server) -> Self {
        let folder = TempDir::new().unwrap();
        let recipe = replaced(recipe, "127.0.0.1:8327", &server.url["http://".len()..]);
        let (mut command, certificate) = nginx(&recipe, port, folder.path());
        let output = File::create(folder.path().join("output.log")).unwrap();
        command.current_dir(&folder).stdout(output.try_clone().unwrap()).stderr(output);
        let process = command.spawn().expect("the proxy is not on the PATH");
        let mut proxy = Self { port, certificate, process, folder };
        eventually("an answer through the proxy", || {
            assert!(proxy.process.try_wait().unwrap().is_none(), "{}", proxy.written());
            Visitor::at("127.0.0.1", &proxy).get("/health").status != 0
        });
        proxy
    }

    pub fn url(&self) -> String {
        url(self.port)
    }

    /// Every file in its folder, which has its output and its logs.
    pub fn written(&self) -> String {
        fn read(path: &Path) -> String {
            match fs::read_dir(path) {
                Ok(entries) => entries.flatten().map(|entry| read(&entry.path())).collect(),
                Err(_) => String::from_utf8_lossy(&fs::read(path).unwrap_or_default()).into_owned(),
            }
        }
        read(self.folder.path())
    }
}

impl Drop for Proxy {
    fn drop(&mut self) {
        drop(self.process.kill());
        drop(self.process.wait());
    }
}

/// A recipe that has changed its shape must not run with its public addresses.
#[track_caller]
fn replaced(text: &str, old: &str, new: &str) -> String {
    assert!(text.contains(old), "the recipe has no {old:?}");
    text.replace(old, new)
}

fn nginx(recipe: &str, port: u16, folder: &Path) -> (Command, PathBuf) {
    let made = rcgen::generate_simple_self_signed([HOST.to_owned()]).unwrap();
    fs::write(folder.join("fullchain.pem"), made.cert.pem()).unwrap();
    fs::write(folder.join("privkey.pem"), made.signing_key.serialize_pem()).unwrap();

    let listening = |line: &str| match line.trim().strip_prefix("listen ") {
        Some("443 ssl;") => format!("listen 127.0.0.1:{port} ssl;\n"),
        Some("80;") => format!("listen 127.0.0.1:{};\n", free_port()),
        Some(_) => String::new(),
        None => format!("{line}\n"),
    };
    let recipe = replaced(recipe, &format!("/etc/letsencrypt/live/{HOST}/"), "");
    let servers: String = recipe.lines().map(listening).collect();
    let temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
    let temporary = temporary.map(|name| format!("{name}_temp_path {name};\n")).concat();
    // As in Debian's own file, both logs are on unless a server turns them off. Only root heeds `user`,
    // whose default some systems lack.
    let whole = format!(
        "daemon off; master_process off; user root; pid nginx.pid; error_log error.log info; events {{}}
         http {{ access_log access.log; {temporary} {servers} }}"
    );
    fs::write(folder.join("nginx.conf"), whole).unwrap();
    let mut command = Command::new("nginx");
    command.args(["-e", "stderr", "-p"]).arg(folder).arg("-c").arg(folder.join("nginx.conf"));
    (command, folder.join("fullchain.pem"))
}
