//! A drand relay on loopback, which behaves as badly as it is told to.

use std::io::{BufRead, BufReader, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::thread;

/// Quicknet's chain hash, and what it published for round 1000.
pub const CHAIN: &str = "52db9ba70e0cc0f6eaf7803dd07447a1f5477735fd3f661792ba94600c84e971";
pub const SIGNATURE: &str =
    "b44679b9a59af2ec876b1a6b1ad52ea9b1615fc3982b19576350f93447cb1125e342b73a8dd2bacbe47e4b6b63ed5e39";
pub const RANDOMNESS: &str = "fe290beca10872ef2fb164d2aa4442de4566183ec51c56ff3cd603d930e54fdd";

/// A round in the v2 shape.
pub fn beacon(round: u64, signature: &str) -> String {
    format!(r#"{{"round":{round},"signature":"{signature}"}}"#)
}

pub enum Reply {
    /// With status 200.
    Body(String),
    Status(u16),
    /// Bytes that need not be HTTP.
    Raw(&'static [u8]),
    Hang,
}

impl Reply {
    pub fn round_1000() -> Self {
        Self::Body(beacon(1000, SIGNATURE))
    }

    fn bytes(&self) -> Option<Vec<u8>> {
        let (status, body) = match self {
            Self::Body(body) => (200, body.as_str()),
            Self::Status(status) => (*status, ""),
            Self::Raw(bytes) => return Some(bytes.to_vec()),
            Self::Hang => return None,
        };
        let length = body.len();
        Some(
            format!("HTTP/1.1 {status} Mock\r\nContent-Length: {length}\r\nConnection: close\r\n\r\n{body}")
                .into(),
        )
    }
}

pub struct Relay {
    address: SocketAddr,
    paths: Arc<Mutex<Vec<String>>>,
    stopped: Arc<AtomicBool>,
}

impl Relay {
    pub fn start(reply: Reply) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let relay =
            Self { address: listener.local_addr().unwrap(), paths: Arc::default(), stopped: Arc::default() };
        let (paths, stopped) = (relay.paths.clone(), relay.stopped.clone());
        thread::spawn(move || {
            let mut hanging = Vec::new();
            for mut stream in listener.incoming().flatten().take_while(|_| !stopped.load(Ordering::SeqCst)) {
                let lines = BufReader::new(&stream).lines().map_while(Result::ok);
                let head: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
                let path = head.first().and_then(|line| line.split(' ').nth(1));
                paths.lock().unwrap().extend(path.map(str::to_owned));
                match reply.bytes() {
                    // The client may rightly hang up first.
                    Some(bytes) => drop(stream.write_all(&bytes)),
                    None => hanging.push(stream),
                }
            }
        });
        relay
    }

    pub fn url(&self) -> String {
        format!("http://{}", self.address)
    }

    /// The paths asked for so far.
    pub fn asked(&self) -> Vec<String> {
        self.paths.lock().unwrap().clone()
    }
}

impl Drop for Relay {
    fn drop(&mut self) {
        self.stopped.store(true, Ordering::SeqCst);
        // Wakes the thread, which then frees the port.
        drop(TcpStream::connect(self.address));
    }
}
