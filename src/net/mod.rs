//! The program's only HTTP client, for relays, feeds, chats and certificates, with limits on size and time.
//!
//! An address can hold a secret, so no error quotes more of one than its host.

mod connect;
mod error;
mod guard;
mod proxy;
mod reply;
#[cfg(test)]
mod tests;
mod tls;

use std::io::Read;
use std::time::{Duration, Instant};

use ureq::Agent;
use ureq::http::Request;
use ureq::unversioned::resolver::DefaultResolver;
use url::Url;

pub use error::{FailedCall, NetError};
pub use guard::{AddressReach, AllowedHost};
pub use reply::RemoteReply;
pub use tls::crypto;

use connect::GuardedConnector;

const ADDRESS_CHARS: usize = 2000;
const USER_AGENT: &str = concat!("zozketa/", env!("CARGO_PKG_VERSION"));

/// An address as people paste it: perhaps in brackets or quotes, or without its `https://`.
pub fn address(text: &str) -> Result<Url, NetError> {
    let text = text.trim_matches(|c: char| c.is_whitespace() || "<>\"'“”«»".contains(c));
    let has_scheme = text.split_once("://").is_some_and(|(scheme, _)| !scheme.contains('/'));
    let url = Url::parse(&if has_scheme { text.to_owned() } else { format!("https://{text}") }).ok();
    // Without a scheme, a lone word or a file's name is more likely a slip than a host.
    let is_meant = |url: &Url| {
        has_scheme || text.contains('/') && !text.starts_with(['/', '.']) && host(url).contains('.')
    };
    url.filter(|url| is_web(url) && is_meant(url) && text.len() <= ADDRESS_CHARS && !text.contains('\n'))
        .ok_or(NetError::NotAnAddress)
}

fn is_web(url: &Url) -> bool {
    matches!(url.scheme(), "http" | "https")
}

/// In lower case, and without a closing dot.
pub fn host(url: &Url) -> &str {
    url.host_str().unwrap_or_default().trim_end_matches('.')
}

/// One request, with any redirects that it may follow.
pub struct OutboundCall<'a> {
    pub url: &'a Url,
    pub reach: AddressReach<'a>,
    pub headers: Vec<(&'static str, &'a str)>,
    /// A header that goes only to the scheme, host and port of `url`.
    pub secret: Option<(&'static str, &'a str)>,
    /// Makes it a POST.
    pub json: Option<&'a str>,
    pub json_type: &'static str,
    /// Makes it a HEAD.
    pub is_head: bool,
    pub redirects: usize,
    /// The most that the reply may hold, once it is decompressed.
    pub bytes: usize,
    /// For everything, from the first look-up to the last byte.
    pub time: Duration,
}

impl<'a> OutboundCall<'a> {
    pub fn new(url: &'a Url, reach: AddressReach<'a>, bytes: usize, time: Duration) -> Self {
        Self {
            url,
            reach,
            headers: Vec::new(),
            secret: None,
            json: None,
            json_type: "application/json",
            is_head: false,
            redirects: 0,
            bytes,
            time,
        }
    }

    /// An error status is returned as a reply. So is a redirect, if `redirects` is zero.
    pub fn send(&self) -> Result<RemoteReply, FailedCall> {
        let deadline = Instant::now() + self.time;
        let (mut url, mut is_same_origin) = (self.url.clone(), true);
        for _ in 0..=self.redirects {
            let connector = GuardedConnector::new(self.reach.admit(&url)?, proxy::from_environment(&url)?);
            let reply = self.exchange(&url, connector, is_same_origin, deadline)?;
            let Some(location) = reply.location().filter(|_| self.redirects > 0) else { return Ok(reply) };
            let bad_redirect = || NetError::BadRedirect { host: host(&url).to_owned() };
            url = url.join(location).ok().filter(is_web).ok_or_else(bad_redirect)?;
            // After a redirect to another origin, the secret is never sent again, even back to the first.
            is_same_origin &= url.origin() == self.url.origin();
        }
        Err(NetError::BadRedirect { host: host(self.url).to_owned() }.into())
    }

    fn exchange(
        &self,
        url: &Url,
        connector: GuardedConnector,
        is_same_origin: bool,
        deadline: Instant,
    ) -> Result<RemoteReply, FailedCall> {
        let mut config = Agent::config_builder()
            .proxy(connector.proxy.clone())
            .user_agent(USER_AGENT)
            .timeout_global(Some(deadline.saturating_duration_since(Instant::now())))
            .max_redirects(0)
            .http_status_as_error(false);
        if url.scheme() == "https" || connector.proxy.is_some() {
            config = config.tls_config(tls::config());
        }
        let agent = Agent::with_parts(config.build(), connector.clone(), DefaultResolver::default());
        let failed = |fault| FailedCall::of(fault, host(url), connector.has_connected());

        let headers = self.headers.iter().copied().chain(self.secret.filter(|_| is_same_origin));
        let request = Request::builder().uri(&url[..url::Position::AfterQuery]);
        let request = headers.fold(request, |request, (name, value)| request.header(name, value));
        let response = match self.json {
            Some(json) => (request.method("POST").header("content-type", self.json_type).body(json))
                .map(|request| agent.run(request)),
            None => request
                .method(if self.is_head { "HEAD" } else { "GET" })
                .body(())
                .map(|request| agent.run(request)),
        };
        let (head, body) = response.map_err(|_| NetError::NotAnAddress)?.map_err(failed)?.into_parts();

        let mut reply = RemoteReply { status: head.status.as_u16(), headers: head.headers, body: Vec::new() };
        let read = body.into_reader().take(self.bytes as u64 + 1).read_to_end(&mut reply.body);
        match (reply.status, read) {
            (200..300, Err(fault)) => Err(failed(fault.into())),
            (200..300, Ok(length)) if length > self.bytes => {
                let (host, megabytes) = (host(url).to_owned(), self.bytes.div_ceil(1 << 20));
                Err(FailedCall { cause: NetError::ReplyTooLong { host, megabytes }, may_have_arrived: true })
            }
            // Outside 2xx the status is what matters, so a broken or overlong body is no error.
            _ => Ok(reply),
        }
    }
}
