//! Serves one connection: plain, through TLS, or from the tunnel.

use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::State;
use axum::http::{Request, Uri};
use axum::response::Redirect;
use axum::routing::get;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use rustls::ServerConfig;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpStream;
use tokio::sync::watch;
use tokio::time::timeout;
use tokio_rustls::TlsAcceptor;

use super::{acme, server};
use crate::web::http::middleware::{REQUEST_TIME, text};
use crate::web::{App, Fault, routes};

const HEADER_BYTES: usize = 64 * 1024;
const HEADER_TIME: Duration = Duration::from_secs(10);
const HANDSHAKE_TIME: Duration = Duration::from_secs(10);
/// After this a connection takes no new request, and ends even if its reader never reads.
const CONNECTION_TIME: Duration = Duration::from_secs(300);
/// The first byte that a TLS client sends.
const HANDSHAKE_RECORD: u8 = 22;

/// What arrives at a listener.
#[derive(Clone)]
pub enum Entrance {
    Plain,
    /// Plain HTTP is redirected.
    Tls(Arc<ServerConfig>),
    /// Only the tunnel is told of this port, and only here is its word on the visitor taken.
    Tunnel,
}

/// The other end of a request's connection.
#[derive(Clone)]
pub struct Peer {
    pub address: SocketAddr,
    pub entrance: Entrance,
}

#[derive(Clone)]
pub struct Connections {
    pages: TowerToHyperService<Router>,
    to_https: TowerToHyperService<Router>,
    stopped: watch::Receiver<()>,
}

impl Connections {
    pub fn new(app: &Arc<App>, stopped: watch::Receiver<()>) -> Self {
        let to_https = Router::new().route("/health", get(server::health)).fallback(redirect);
        Self {
            pages: TowerToHyperService::new(routes(app.clone())),
            to_https: TowerToHyperService::new(to_https.with_state(app.clone())),
            stopped,
        }
    }

    pub async fn serve(mut self, stream: TcpStream, peer: Peer) {
        stream.set_nodelay(true).ok();
        let Entrance::Tls(config) = &peer.entrance else { return self.speak_http(stream, peer).await };
        let mut first = [0];
        let Ok(Ok(1)) = timeout(HANDSHAKE_TIME, stream.peek(&mut first)).await else { return };
        if first != [HANDSHAKE_RECORD] {
            self.pages = self.to_https.clone();
            return self.speak_http(stream, peer).await;
        }
        let handshake = TlsAcceptor::from(config.clone()).accept(stream);
        // The authority's challenge ends with its handshake.
        if let Ok(Ok(stream)) = timeout(HANDSHAKE_TIME, handshake).await
            && stream.get_ref().1.alpn_protocol() != Some(acme::CHALLENGE_PROTOCOL)
        {
            self.speak_http(stream, peer).await;
        }
    }

    /// `axum::serve` has no limits on the size and time of headers.
    async fn speak_http(self, stream: impl AsyncRead + AsyncWrite + Unpin, peer: Peer) {
        let Self { pages, to_https, mut stopped } = self;
        let is_tunnel = matches!(peer.entrance, Entrance::Tunnel);
        let service = service_fn(move |mut request: Request<Incoming>| {
            let was_plain = is_tunnel && text(request.headers(), "x-forwarded-proto") == Some("http");
            request.extensions_mut().insert(peer.clone());
            if was_plain { to_https.call(request) } else { pages.call(request) }
        });
        let mut http = http1::Builder::new();
        http.timer(TokioTimer::new()).header_read_timeout(HEADER_TIME).max_buf_size(HEADER_BYTES);
        // A tunnel could send a form down an idle connection just as it is closed, and would not try again.
        http.keep_alive(!is_tunnel);
        let mut connection = pin!(http.serve_connection(TokioIo::new(stream), service));
        tokio::select! {
            _ = connection.as_mut() => return,
            _ = timeout(CONNECTION_TIME, stopped.changed()) => connection.as_mut().graceful_shutdown(),
        }
        timeout(2 * REQUEST_TIME, connection).await.ok();
    }
}

async fn redirect(State(app): State<Arc<App>>, uri: Uri) -> Result<Redirect, Fault> {
    let site = app.public.site().ok_or(Fault::UnknownHost)?;
    let path = uri.path_and_query().map(|path| path.as_str()).filter(|path| path.starts_with('/'));
    Ok(Redirect::permanent(&format!("{site}{}", path.unwrap_or("/"))))
}
