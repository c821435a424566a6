//! Feeds, chats and a proxy on loopback, which answer as their documentation says or as a test tells them.

use std::collections::BTreeMap;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::thread;

use serde_json::{Value, json};

use super::Desk;

pub const STAGE_1: &str = "event,place,name\n1,1,Enzo Carrafa\n";
pub const STAGE_2: &str = "event,place,name\n1,1,Enzo Carrafa\n2,1,Ibai Zubeldi\n";
/// Its second stage could be either of two riders.
pub const DOUBTFUL: &str = "event,place,name\n1,1,Enzo Carrafa\n2,1,Dekkerman\n";
pub const KEY: &str = "0123456789abcdef0123456789abcdef";
pub const DISCORD: &str = "/api/webhooks/1234/discord-secret-token";
/// Where Discord gives its pauses in seconds.
pub const DISCORD_V10: &str = "/api/v10/webhooks/1234/discord-secret-token";
pub const SLACK: &str = "/services/T000/B000/slack-secret-token";
pub const TELEGRAM: &str = "/bot123:telegram-secret-token/sendMessage?chat_id=-1001";

#[derive(Clone, Debug)]
pub struct Heard {
    pub method: String,
    pub target: String,
    /// By their names in lower case.
    pub headers: BTreeMap<String, String>,
    pub body: Value,
}

#[derive(Clone)]
pub enum Answer {
    Http(u16, Vec<(&'static str, String)>, Vec<u8>),
    /// Reads the request, and closes the connection without a word.
    HangUp,
    /// Says nothing until the client leaves.
    Hang,
}

impl Answer {
    pub fn new(status: u16, body: impl AsRef<[u8]>) -> Self {
        Self::Http(status, Vec::new(), body.as_ref().to_vec())
    }

    pub fn redirect(to: impl ToString) -> Self {
        Self::new(307, "").with("Location", to)
    }

    pub fn with(mut self, name: &'static str, value: impl ToString) -> Self {
        if let Self::Http(_, headers, _) = &mut self {
            headers.push((name, value.to_string()));
        }
        self
    }
}

type Handler = Arc<dyn Fn(&Heard) -> Answer + Send + Sync>;

struct Shared {
    handler: Mutex<Handler>,
    heard: Mutex<Vec<Heard>>,
    stopped: AtomicBool,
}

pub struct Mock {
    pub address: SocketAddr,
    /// The authority of one that speaks HTTPS, in PEM.
    pub authority: Option<String>,
    shared: Arc<Shared>,
}

impl Mock {
    pub fn new(handler: impl Fn(&Heard) -> Answer + Send + Sync + 'static) -> Self {
        Self::listen(Arc::new(handler), None)
    }

    /// A file with an entity tag.
    pub fn file(body: &str) -> Self {
        Self::new(file(body))
    }

    /// With a certificate for 127.0.0.1 from an authority of its own.
    pub fn secure(handler: impl Fn(&Heard) -> Answer + Send + Sync + 'static) -> Self {
        let mut authority = rcgen::CertificateParams::default();
        authority.is_ca = rcgen::IsCa::Ca(rcgen::BasicConstraints::Unconstrained);
        authority.distinguished_name.push(rcgen::DnType::CommonName, "An office");
        let authority =
            rcgen::CertifiedIssuer::self_signed(authority, rcgen::KeyPair::generate().unwrap()).unwrap();
        let (key, names) = (rcgen::KeyPair::generate().unwrap(), ["127.0.0.1".to_owned()]);
        let certificate = rcgen::CertificateParams::new(names).unwrap().signed_by(&key, &authority).unwrap();
        let key = rustls::pki_types::PrivateKeyDer::Pkcs8(key.serialize_der().into());
        #[allow(deprecated, reason = "it is the provider that the product is built with")]
        let provider = Arc::new(rustls::crypto::ring::default_provider());
        let config =
            rustls::ServerConfig::builder_with_provider(provider).with_safe_default_protocol_versions();
        let config =
            config.unwrap().with_no_client_auth().with_single_cert(vec![certificate.der().clone()], key);
        let mut mock = Self::listen(Arc::new(handler), Some(Arc::new(config.unwrap())));
        mock.authority = Some(authority.pem());
        mock
    }

    fn listen(handler: Handler, tls: Option<Arc<rustls::ServerConfig>>) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let shared =
            Arc::new(Shared { handler: Mutex::new(handler), heard: Mutex::default(), stopped: false.into() });
        let mock = Self { address: listener.local_addr().unwrap(), authority: None, shared: shared.clone() };
        thread::spawn(move || {
            for stream in listener.incoming().flatten().take_while(|_| !shared.stopped.load(Ordering::SeqCst))
            {
                let (shared, tls) = (shared.clone(), tls.clone());
                thread::spawn(move || match tls {
                    Some(tls) => {
                        let connection = rustls::ServerConnection::new(tls).unwrap();
                        shared.serve(&mut rustls::StreamOwned::new(connection, stream)).map(drop)
                    }
                    None => shared.serve(&mut &stream).and_then(|heard| tunnel(&heard, stream)),
                });
            }
        });
        mock
    }

    pub fn url(&self, path: &str) -> String {
        format!("{}://{}{path}", if self.authority.is_some() { "https" } else { "http" }, self.address)
    }

    pub fn answer_with(&self, handler: impl Fn(&Heard) -> Answer + Send + Sync + 'static) {
        *self.shared.handler.lock().unwrap() = Arc::new(handler);
    }

    pub fn answer(&self, answer: Answer) {
        self.answer_with(move |_| answer.clone());
    }

    pub fn heard(&self) -> Vec<Heard> {
        self.shared.heard.lock().unwrap().clone()
    }

    /// The text of each message that it was sent as a chat.
    pub fn posts(&self) -> Vec<String> {
        let text =
            |heard: &Heard| Some(heard.body["content"].as_str().or(heard.body["text"].as_str())?.to_owned());
        self.heard().iter().filter_map(text).collect()
    }
}

impl Drop for Mock {
    fn drop(&mut self) {
        self.shared.stopped.store(true, Ordering::SeqCst);
        drop(TcpStream::connect(self.address));
    }
}

impl Shared {
    fn serve(&self, stream: &mut (impl Read + Write)) -> io::Result<Heard> {
        let mut reader = BufReader::new(&mut *stream);
        let head: Vec<String> =
            reader.by_ref().lines().map_while(Result::ok).take_while(|line| !line.is_empty()).collect();
        let mut first = head.first().ok_or(io::ErrorKind::UnexpectedEof)?.split(' ').map(str::to_owned);
        let headers = head.iter().filter_map(|line| line.split_once(": "));
        let headers: BTreeMap<_, _> =
            headers.map(|(name, value)| (name.to_lowercase(), value.to_owned())).collect();
        let mut body = vec![0; headers.get("content-length").map_or(0, |length| length.parse().unwrap())];
        reader.read_exact(&mut body)?;
        let (method, target) = (first.next().unwrap(), first.next().unwrap_or_default());
        let heard =
            Heard { method, target, headers, body: serde_json::from_slice(&body).unwrap_or_default() };
        let handler = self.handler.lock().unwrap().clone();
        let answer = handler(&heard);
        self.heard.lock().unwrap().push(heard.clone());
        match answer {
            Answer::Http(status, mut headers, body) => {
                if headers.iter().all(|(name, _)| *name != "Content-Length") {
                    headers.push(("Content-Length", body.len().to_string()));
                }
                let headers: String =
                    headers.iter().map(|(name, value)| format!("{name}: {value}\r\n")).collect();
                stream.write_all(
                    &[format!("HTTP/1.1 {status} Mock\r\n{headers}\r\n").into_bytes(), body].concat(),
                )?;
                stream.flush()?;
            }
            Answer::HangUp => {}
            Answer::Hang => drop(stream.read_to_end(&mut Vec::new())),
        }
        Ok(heard)
    }
}

/// Makes any mock a proxy, though only to loopback.
fn tunnel(heard: &Heard, mut client: TcpStream) -> io::Result<()> {
    let target = heard
        .target
        .parse()
        .ok()
        .filter(|to: &SocketAddr| heard.method == "CONNECT" && to.ip().is_loopback());
    let Some(target) = target else { return Ok(()) };
    let mut host = TcpStream::connect(target)?;
    let (mut from, mut to) = (client.try_clone()?, host.try_clone()?);
    thread::spawn(move || io::copy(&mut from, &mut to));
    io::copy(&mut host, &mut client).map(drop)
}

pub fn file(body: &str) -> impl Fn(&Heard) -> Answer + use<> {
    let mut hasher = std::hash::DefaultHasher::new();
    std::hash::Hash::hash(body, &mut hasher);
    let (tag, body) = (format!("\"{:x}\"", std::hash::Hasher::finish(&hasher)), body.to_owned());
    move |heard| match heard.headers.get("if-none-match") == Some(&tag) {
        true => Answer::new(304, ""),
        false => Answer::new(200, &body).with("ETag", &tag),
    }
}

/// A cup of a semi-final that went to penalties and a final still to come, for the holder of [`KEY`].
pub fn football_data(heard: &Heard) -> Answer {
    let team = |name: &str| json!({ "name": name });
    let pair = |home: u8, away: u8| json!({ "home": home, "away": away });
    let matches = json!({ "matches": [
        { "utcDate": "2026-07-14T19:00:00Z", "status": "FINISHED", "stage": "SEMI_FINALS",
          "homeTeam": team("Spain"), "awayTeam": team("Japan"),
          "score": { "winner": "HOME_TEAM", "duration": "PENALTY_SHOOTOUT", "fullTime": pair(5, 3),
                     "regularTime": pair(1, 1), "extraTime": pair(0, 0), "penalties": pair(4, 2) } },
        { "utcDate": "2026-07-15T19:00:00Z", "status": "TIMED", "stage": "SEMI_FINALS",
          "homeTeam": team("Ghana"), "awayTeam": team("Mexico"),
          "score": { "winner": null, "duration": "REGULAR", "fullTime": { "home": null, "away": null } } },
    ] });
    let refusal = |status, message: &str| {
        Answer::new(status, json!({ "message": message, "errorCode": status }).to_string())
    };
    match heard.headers.get("x-auth-token").map(String::as_str) {
        Some(KEY) if heard.target.starts_with("/v4/competitions/WC/matches") => {
            Answer::new(200, matches.to_string())
        }
        Some(KEY) | None => refusal(403, "The resource you are looking for is restricted."),
        Some(_) => refusal(400, "Your API token is invalid."),
    }
}

/// Discord, Slack and Telegram, each with its limit.
pub fn chats(heard: &Heard) -> Answer {
    let fits = |field: &str, most| {
        heard.body[field].as_str().is_some_and(|text| (1..=most).contains(&text.chars().count()))
    };
    match heard.target.split('?').next().unwrap() {
        _ if heard.method != "POST" || heard.headers["content-type"] != "application/json" => {
            Answer::new(400, "")
        }
        DISCORD_V10 if fits("content", 2000) => Answer::new(200, r#"{"id":"1"}"#),
        DISCORD_V10 => Answer::new(400, r#"{"message":"Invalid Form Body","code":50035}"#),
        SLACK if fits("text", 4000) => Answer::new(200, "ok"),
        SLACK => Answer::new(400, "no_text"),
        path if TELEGRAM.starts_with(path) && fits("text", 4096) && heard.body["chat_id"] == -1001 => {
            Answer::new(200, r#"{"ok":true,"result":{"message_id":1}}"#)
        }
        path if TELEGRAM.starts_with(path) => {
            Answer::new(400, r#"{"ok":false,"error_code":400,"description":"Bad Request: chat not found"}"#)
        }
        _ => Answer::new(404, r#"{"message":"Unknown Webhook","code":10015}"#),
    }
}

impl Desk {
    /// Moves the database's clocks back, as if this much time had passed.
    pub fn let_pass(&self, seconds: i64) {
        let mut database = rusqlite::Connection::open(self.db()).unwrap();
        let transaction =
            database.transaction_with_behavior(rusqlite::TransactionBehavior::Immediate).unwrap();
        let sql = "UPDATE sources SET due = due - @, tried_at = tried_at - @, worked_at = worked_at - @;
            UPDATE pauses SET until = until - @;
            UPDATE chats SET due = due - @, json = json_set(json,
                '$.held', strftime('%FT%TZ', json ->> 'held', '-@ seconds'),
                '$.day', date(json ->> 'day', -(@ / 86400) || ' days'))";
        transaction.execute_batch(&sql.replace('@', &seconds.to_string())).unwrap();
        transaction.commit().unwrap();
    }

    /// The names of an event's winners.
    pub fn winners(&self, pool: &str, event: &str) -> Vec<String> {
        let shown = self.json(&format!("show {pool}"));
        let event = super::items(&shown["events"]).find(|it| it["event"] == event).unwrap();
        let winners = event["places"][0]["winners"].as_array().into_iter().flatten();
        winners.map(|winner| winner["name"].as_str().unwrap().to_owned()).collect()
    }
}
