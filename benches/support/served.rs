//! A server on loopback, on a fresh copy of a saved database.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};

use rusqlite::Connection;
use serde_json::{Value, json};
use wait4::Wait4;

use super::Outcome;
use super::folder::Folder;

pub struct Served {
    pub address: String,
    saved: std::path::PathBuf,
    process: Option<Child>,
    agent: ureq::Agent,
}

impl Served {
    pub fn start(folder: &Folder, saved: &str, options: &str) -> Outcome<Self> {
        let serve =
            folder.program("serve", Some(saved), &format!("serve --listen 127.0.0.1:0 --json {options}"));
        let mut process = serve.command()?.env_remove("ZOZKETA_URL").stdout(Stdio::piped()).spawn()?;
        let greeting = process.stdout.take().and_then(|out| BufReader::new(out).lines().next());
        let greeting: Value = serde_json::from_str(&greeting.ok_or("no greeting")??)?;
        let config = ureq::Agent::config_builder().proxy(None).max_redirects(0).http_status_as_error(false);
        Ok(Self {
            address: greeting["listening"].as_str().ok_or("no address")?.to_owned(),
            saved: folder.path(saved),
            process: Some(process),
            agent: config.build().into(),
        })
    }

    pub fn url(&self, path: &str) -> String {
        format!("http://{}{path}", self.address)
    }

    /// The path of a pool's link for `organiser` or `player`.
    pub fn link(&self, pool: &str, role: &str) -> Outcome<String> {
        let query = "SELECT token FROM links JOIN pools ON id = pool WHERE name = ? AND role = ?";
        let token: String =
            Connection::open(&self.saved)?.query_row(query, [pool, role], |row| row.get(0))?;
        Ok(format!("/{}/{token}", &role[..1]))
    }

    /// Reads the whole answer, and keeps none of it.
    pub fn get(&self, path: &str) -> Outcome<()> {
        read(self.agent.get(self.url(path)).call()?, 200)
    }

    pub fn post(&self, path: &str, fields: &[(&str, &str)], status: u16) -> Outcome<()> {
        read(self.agent.post(self.url(path)).send_form(fields.iter().copied())?, status)
    }

    pub fn call(&self, link: &str, name: &str, body: &str) -> Outcome<()> {
        read(self.agent.post(self.url(&format!("{link}/api/{name}"))).send(body)?, 200)
    }

    /// The path of a newcomer's own link.
    pub fn join(&self, link: &str, name: &str) -> Outcome<String> {
        let mut answer = self
            .agent
            .post(self.url(&format!("{link}/api/join")))
            .send(json!({ "name": name }).to_string())?;
        let answer: Value = serde_json::from_reader(answer.body_mut().as_reader())?;
        let own = answer["link"].as_str().and_then(|url| url.rsplit('/').next()).ok_or("no link")?;
        Ok(format!("/m/{own}"))
    }

    pub fn compressed_size(&self, path: &str) -> Outcome<usize> {
        let (mut stream, mut answer) = (TcpStream::connect(&self.address)?, Vec::new());
        write!(
            stream,
            "GET {path} HTTP/1.1\r\nHost: localhost\r\nAccept-Encoding: gzip\r\nConnection: close\r\n\r\n"
        )?;
        stream.read_to_end(&mut answer)?;
        Ok(answer.len() - answer.windows(4).position(|end| end == b"\r\n\r\n").ok_or("no body")? - 4)
    }

    /// Prints the most memory that it took.
    pub fn stop(mut self) -> Outcome<()> {
        let mut process = self.process.take().ok_or("already stopped")?;
        process.kill()?;
        println!("server's peak   {:>8.1} MiB", process.wait4()?.rusage.maxrss as f64 / f64::from(1 << 20));
        Ok(())
    }
}

impl Drop for Served {
    fn drop(&mut self) {
        drop(self.process.take().map(|mut process| process.kill()));
    }
}

/// A refusal is quick, so any other status fails the benchmark.
fn read(mut answer: ureq::http::Response<ureq::Body>, status: u16) -> Outcome<()> {
    io::copy(&mut answer.body_mut().as_reader(), &mut io::sink())?;
    if answer.status() == status { Ok(()) } else { Err(format!("answered {}", answer.status()).into()) }
}
