//! A proxy between a browser and the test's server, which fails in the ways that a phone meets.
//! Chromium's own offline switch would not reach a service worker.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use crate::common::Desk;
use crate::server::Server;

#[derive(Clone, Copy, PartialEq)]
pub enum State {
    Open,
    Cut,
    Hanging,
    /// As a proxy does for a server that has stopped.
    Answering(u16),
    LosingForms,
    /// Longer than the worker waits for a server that says nothing.
    SlowPages,
    OlderRelease,
}

pub struct Line {
    pub url: String,
    server: Server,
    state: Arc<Mutex<State>>,
}

impl Line {
    /// Starts a server behind it.
    pub fn to(desk: &Desk) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let server = Server::with(desk, &format!("serve --url {url}"));
        let line = Self { url, server, state: Arc::new(Mutex::new(State::Open)) };
        let (target, state) = (line.server.url.replace("http://", ""), line.state.clone());
        thread::spawn(move || {
            for browser in listener.incoming().flatten() {
                let (target, state) = (target.clone(), state.clone());
                thread::spawn(move || pass(browser, &target, &state));
            }
        });
        line
    }

    pub fn set(&self, state: State) {
        *self.state.lock().unwrap() = state;
    }
}

/// One request a connection.
fn pass(mut browser: TcpStream, target: &str, state: &Mutex<State>) -> io::Result<()> {
    let mut reader = BufReader::new(browser.try_clone()?);
    let lines = reader.by_ref().lines().map_while(Result::ok).take_while(|line| !line.is_empty());
    let head: Vec<String> = lines.filter(|line| !line.starts_with("Connection:")).collect();
    let length = head.iter().find_map(|line| line.strip_prefix("Content-Length: ")?.parse().ok());
    let mut body = vec![0; length.unwrap_or(0)];
    reader.read_exact(&mut body)?;
    let (Some(request), now) = (head.first(), || *state.lock().unwrap()) else { return Ok(()) };
    let refusal = |status: u16| format!("HTTP/1.1 {status} No\r\nconnection: close\r\n\r\nno answer");
    match now() {
        State::Cut => return Ok(()),
        State::Hanging => {
            while now() == State::Hanging {
                thread::sleep(Duration::from_millis(50));
            }
            return Ok(());
        }
        State::Answering(status) => return browser.write_all(refusal(status).as_bytes()),
        State::LosingForms if request.starts_with("POST") => {
            return browser.write_all(refusal(502).as_bytes());
        }
        State::SlowPages if request.starts_with("GET /p/") => thread::sleep(Duration::from_secs(7)),
        _ => {}
    }
    let (mut server, mut reply) = (TcpStream::connect(target)?, Vec::new());
    server.write_all(&[(head.join("\r\n") + "\r\nConnection: close\r\n\r\n").as_bytes(), &body].concat())?;
    server.read_to_end(&mut reply)?;
    if now() == State::OlderRelease && request.starts_with("GET /worker.js") {
        let hash = String::from_utf8_lossy(&reply).find("\"hash\":\"").unwrap() + 8;
        reply[hash..hash + 5].copy_from_slice(b"older");
    }
    browser.write_all(&reply)
}
