//! Starts `zozketa serve`, and talks to it as a browser without JavaScript would.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use serde_json::Value;
use ureq::http::{HeaderMap, Request};

use crate::common::Desk;

pub struct Server {
    pub url: String,
    /// What it printed as it started.
    pub greeting: Value,
    pub process: Child,
    /// The cookie that the start link gave, which goes with every request.
    pass: Option<String>,
}

pub struct Page {
    pub status: u16,
    pub headers: HeaderMap,
    pub bytes: Vec<u8>,
    pub html: String,
}

pub fn agent() -> ureq::Agent {
    let config = ureq::Agent::config_builder().http_status_as_error(false).max_redirects(0).proxy(None);
    config.timeout_global(Some(Duration::from_secs(60))).build().into()
}

impl Server {
    pub fn start(desk: &Desk) -> Self {
        Self::with(desk, "serve")
    }

    pub fn with(desk: &Desk, line: &str) -> Self {
        Self::of(&mut desk.command(&format!("{line} --listen 127.0.0.1:0 --json")))
    }

    pub fn of(command: &mut Command) -> Self {
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut greeting = String::new();
        BufReader::new(process.stdout.as_mut().unwrap()).read_line(&mut greeting).unwrap();
        let greeting: Value = serde_json::from_str(&greeting).unwrap();
        let url = format!("http://{}", greeting["listening"].as_str().unwrap());
        let mut server = Self { url, greeting, process, pass: None };
        let entered = server.get(server.start_path());
        server.pass = entered.header("set-cookie").split_once(';').map(|(cookie, _)| cookie.to_owned());
        server
    }

    /// From now on, its requests are those of someone who was never given the key.
    pub fn without_key(mut self) -> Self {
        self.pass = None;
        self
    }

    pub fn start_link(&self) -> &str {
        self.greeting["start"].as_str().unwrap()
    }

    pub fn start_path(&self) -> &str {
        self.start_link().strip_prefix(self.greeting["url"].as_str().unwrap()).unwrap()
    }

    pub fn send(&self, method: &str, path: &str, headers: &[(&str, &str)], body: &[u8]) -> Page {
        let request = Request::builder().method(method).uri(format!("{}{path}", self.url));
        let request = headers.iter().fold(request, |request, (name, value)| request.header(*name, *value));
        let request = self.pass.iter().fold(request, |request, pass| request.header("cookie", pass));
        let (head, mut body) = agent().run(request.body(body).unwrap()).unwrap().into_parts();
        let bytes = body.read_to_vec().unwrap();
        Page {
            status: head.status.as_u16(),
            headers: head.headers,
            html: String::from_utf8_lossy(&bytes).into_owned(),
            bytes,
        }
    }

    /// A connection on which just these bytes have been sent.
    pub fn begin(&self, request: &str) -> TcpStream {
        let mut stream = TcpStream::connect(self.greeting["listening"].as_str().unwrap()).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        stream.write_all(request.as_bytes()).unwrap();
        stream
    }

    /// The head and the body of an answer as they arrive, which no client has unpacked.
    pub fn get_raw(&self, path: &str, header: &str) -> (String, Vec<u8>) {
        let request =
            format!("GET {path} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n{header}\r\n\r\n");
        let mut answer = Vec::new();
        self.begin(&request).read_to_end(&mut answer).unwrap();
        let body = answer.split_off(answer.windows(4).position(|end| end == b"\r\n\r\n").unwrap() + 4);
        (String::from_utf8(answer).unwrap(), body)
    }

    /// Stops it, and gives each line that it logged, without the time.
    pub fn log(mut self) -> Vec<String> {
        self.process.kill().unwrap();
        let lines = BufReader::new(self.process.stderr.take().unwrap()).lines();
        lines.map(|line| line.unwrap().split_once(' ').unwrap().1.trim().to_owned()).collect()
    }

    pub fn get(&self, path: &str) -> Page {
        self.send("GET", path, &[], b"")
    }

    /// A form from a page that was opened just now, by someone who says yes to any question.
    pub fn post(&self, path: &str, fields: &[(&str, &str)]) -> Page {
        self.willingly(path, fields, |fields| self.post_once(path, fields))
    }

    /// Exactly these fields.
    pub fn post_once(&self, path: &str, fields: &[(&str, &str)]) -> Page {
        self.post_exactly(path, &[("origin", &self.url)], fields)
    }

    /// Fields that say what they saw, as a rendered form's do, are sent as they are.
    fn willingly(&self, path: &str, fields: &[(&str, &str)], send: impl Fn(&[(&str, &str)]) -> Page) -> Page {
        static FORMS: AtomicUsize = AtomicUsize::new(0);
        let has = |name: &str| fields.iter().any(|(field, _)| *field == name);
        if has("seen") || has("reviewed") || has("sure") {
            return send(fields);
        }
        let (mut fields, link) =
            (fields.to_vec(), path.get(..35).filter(|_| ["/o/", "/m/"].contains(&&path[..3])));
        let history = link.and_then(|link| {
            serde_json::from_str::<Value>(&self.get(&format!("{link}/api/history")).html).ok()
        });
        let seen = history.and_then(|report| Some(report["history"].as_array()?.len().to_string()));
        let once = FORMS.fetch_add(1, Ordering::Relaxed).to_string();
        fields.extend(seen.iter().flat_map(|seen| [("seen", &**seen), ("once", &once)]));
        let first = send(&fields);
        if first.html.contains(r#"<form id="question""#) {
            return self.answer(path, &first, true);
        }
        if !(fields.contains(&("step", "save")) && first.html.contains(r#"name="reviewed""#)) {
            return first;
        }
        send(&[&fields[..], &[("reviewed", first.value("reviewed"))]].concat())
    }

    /// As [`Self::post`], with these headers.
    pub fn post_with(&self, path: &str, headers: &[(&str, &str)], fields: &[(&str, &str)]) -> Page {
        self.willingly(path, fields, |fields| self.post_exactly(path, headers, fields))
    }

    pub fn post_exactly(&self, path: &str, headers: &[(&str, &str)], fields: &[(&str, &str)]) -> Page {
        let escaped = |text: &str| text.bytes().map(|byte| format!("%{byte:02X}")).collect::<String>();
        let body: Vec<String> =
            fields.iter().map(|(name, value)| format!("{name}={}", escaped(value))).collect();
        let headers = [headers, &[("content-type", "application/x-www-form-urlencoded")]].concat();
        self.send("POST", path, &headers, body.join("&").as_bytes())
    }

    /// As [`Self::post`], with a file.
    pub fn upload(&self, path: &str, fields: &[(&str, &str)], file: &[u8]) -> Page {
        self.willingly(path, fields, |fields| self.upload_once(path, fields, file))
    }

    pub fn upload_once(&self, path: &str, fields: &[(&str, &str)], file: &[u8]) -> Page {
        let part = |disposition: &str| {
            format!("--edge\r\nContent-Disposition: form-data; name={disposition}\r\n\r\n")
        };
        let texts: String = fields
            .iter()
            .map(|(name, value)| format!("{}{value}\r\n", part(&format!("\"{name}\""))))
            .collect();
        let body =
            [texts.as_bytes(), part("\"file\"; filename=\"list\"").as_bytes(), file, b"\r\n--edge--\r\n"]
                .concat();
        self.send("POST", path, &[("content-type", "multipart/form-data; boundary=edge")], &body)
    }

    /// Posts a form that must be accepted, and follows its redirect.
    #[track_caller]
    pub fn act(&self, path: &str, fields: &[(&str, &str)]) -> Page {
        let answer = self.post(path, fields);
        assert_eq!(answer.status, 303, "{fields:?}: {}", answer.text());
        self.get(answer.header("location"))
    }
}

impl Server {
    /// Sends the form of a question, as its yes or its no does.
    pub fn answer(&self, path: &str, question: &Page, yes: bool) -> Page {
        let form = question.html.split_once(r#"<form id="question""#).expect("no question was asked").1;
        let quoted =
            |tag: &str, key: &str| unescaped(tag.split(key).nth(1).unwrap().split('"').next().unwrap());
        let hidden = form.split(r#"<input type="hidden""#).skip(1);
        let mut fields: Vec<_> =
            hidden.map(|tag| (quoted(tag, "name=\""), quoted(tag, "value=\""))).collect();
        let (name, value) = if yes { ("sure", question.value("sure")) } else { ("step", "back") };
        fields.push((name.to_owned(), value.to_owned()));
        self.post_once(path, &fields.iter().map(|(name, value)| (&**name, &**value)).collect::<Vec<_>>())
    }
}

fn unescaped(text: &str) -> String {
    text.replace("&#34;", "\"").replace("&#39;", "'")
}

impl Drop for Server {
    fn drop(&mut self) {
        drop(self.process.kill());
        drop(self.process.wait());
    }
}

impl Page {
    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }

    /// The words of the page, without its markup.
    pub fn text(&self) -> String {
        let words = self
            .html
            .split('<')
            .flat_map(|tag| tag.split_once('>').map_or(tag, |(_, text)| text).split_whitespace());
        unescaped(&words.collect::<Vec<_>>().join(" "))
    }

    #[track_caller]
    pub fn says(&self, words: &str) -> &Self {
        assert!(self.text().contains(words), "no {words:?} in: {}", self.text());
        self
    }

    /// What the page has in an input.
    #[track_caller]
    pub fn value(&self, name: &str) -> &str {
        let input = self.html.split(&format!(" name=\"{name}\"")).nth(1).unwrap();
        input.split("value=\"").nth(1).unwrap().split('"').next().unwrap()
    }
}

/// The paths of a pool's links: the organiser's, then the players'.
pub fn paths(desk: &Desk, pool: &str) -> (String, String) {
    let links = desk.json(&format!("links {pool} --url http://localhost"));
    let path =
        |role: &str| links[role].as_str().unwrap().strip_prefix("http://localhost").unwrap().to_owned();
    (path("organiser"), path("players"))
}

/// The name of the pool that was started last.
pub fn newest_pool(desk: &Desk) -> String {
    desk.json("list")["pools"].as_array().unwrap().last().unwrap()["pool"].as_str().unwrap().to_owned()
}

/// The limit only ends a test that would otherwise hang.
#[track_caller]
pub fn eventually(what: &str, mut happened: impl FnMut() -> bool) {
    let started = Instant::now();
    while !happened() {
        assert!(started.elapsed() < Duration::from_secs(60), "never happened: {what}");
        std::thread::sleep(Duration::from_millis(50));
    }
}
