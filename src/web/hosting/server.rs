//! Accepts connections, within limits, until told to stop.

use std::io;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::{ConnectInfo, State};
use axum::http::{Request, StatusCode};
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio::sync::{Semaphore, watch};
use tokio::time::{sleep, timeout};

use super::log;
use crate::limits;
use crate::relay::Relays;
use crate::store::Store;
use crate::web::http::middleware::REQUEST_TIME;
use crate::web::jobs::scheduler;
use crate::web::quotas::budget::Budget;
use crate::web::{App, Fault, Key, Settings, Site, feeds, routes};
use crate::words::Language;

pub const CONNECTIONS: usize = 900;
const HEADER_BYTES: usize = 64 * 1024;
const HEADER_TIME: Duration = Duration::from_secs(10);
/// After this a connection takes no new request, and ends even if its reader never reads.
const CONNECTION_TIME: Duration = Duration::from_secs(300);
const SHUTDOWN_TIME: Duration = Duration::from_secs(5);
/// Six for the queue of ordinary work, and two for look-ups that skip it.
const WORK_THREADS: usize = 8;

pub struct Server {
    pub store: Store,
    pub relays: Relays,
    /// The public address, if the server has a host name or is behind a proxy.
    pub public: Option<Site>,
    /// Needed to start a pool. Without one, anyone can.
    pub key: Option<Key>,
    /// For a browser that asks for none that the product speaks.
    pub language: Language,
    pub settings: Settings,
    pub feeds: feeds::Options,
}

impl Server {
    /// Calls `ready` once the handlers for stop signals are installed.
    pub fn run(self, listener: std::net::TcpListener, ready: impl FnOnce()) -> io::Result<()> {
        let runtime = tokio::runtime::Builder::new_multi_thread()
            .max_blocking_threads(WORK_THREADS)
            .enable_all()
            .build()?;
        log::start(self.settings.log);
        limits::lower_file_bytes(self.settings.file_bytes());
        let app = Arc::new(App::new(self));
        scheduler::sweep(&app);
        listener.set_nonblocking(true)?;
        let served = runtime.block_on(async {
            let (listener, stop) = (TcpListener::from_std(listener)?, stop_signal()?);
            ready();
            scheduler::start(Arc::downgrade(&app));
            feeds::start(Arc::downgrade(&app));
            serve(listener, app.clone(), stop).await;
            Ok(())
        });
        runtime.shutdown_timeout(SHUTDOWN_TIME);
        // Waits for a deal that is being written.
        app.stores.finish();
        served
    }
}

/// Whether the database can be used now. It answers under any host name, for monitors.
pub async fn health(State(app): State<Arc<App>>) -> (StatusCode, String) {
    match app.glance(|app| app.reader().health().map_err(Fault::from)).await {
        Ok(()) => (StatusCode::OK, "ok\n".to_owned()),
        Err(fault) => {
            log::fault(&fault, None);
            (StatusCode::SERVICE_UNAVAILABLE, format!("{}\n", Language::code_of(&fault)))
        }
    }
}

/// `axum::serve` has no limits on connections, or on the size and time of headers.
async fn serve(listener: TcpListener, app: Arc<App>, stop: impl Future<Output = ()>) {
    let routes = TowerToHyperService::new(routes(app.clone()));
    let (permits, budget) = (Arc::new(Semaphore::new(CONNECTIONS)), Budget::new(CONNECTIONS));
    let stopping = watch::Sender::new(());
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEADER_TIME).max_buf_size(HEADER_BYTES);
    let accept = async {
        while let Ok(permit) = permits.clone().acquire_owned().await {
            let Ok((stream, peer)) = listener.accept().await else {
                // Most likely the process is out of files, which passes as connections close.
                log::fault(&Fault::ServerBusy, None);
                sleep(Duration::from_millis(100)).await;
                continue;
            };
            let Some(reservation) = budget.reserve(app.proxies.peer(peer.ip()), 1) else {
                log::fault(&Fault::ServerBusy, None);
                continue;
            };
            stream.set_nodelay(true).ok();
            let (routes, mut stopped) = (routes.clone(), stopping.subscribe());
            let service = service_fn(move |mut request: Request<Incoming>| {
                request.extensions_mut().insert(ConnectInfo(peer));
                routes.call(request)
            });
            let connection = http.serve_connection(TokioIo::new(stream), service);
            tokio::spawn(async move {
                let (mut connection, _held) = (pin!(connection), (reservation, permit));
                tokio::select! {
                    _ = connection.as_mut() => return,
                    _ = timeout(CONNECTION_TIME, stopped.changed()) => connection.as_mut().graceful_shutdown(),
                }
                timeout(2 * REQUEST_TIME, connection).await.ok();
            });
        }
    };
    tokio::select! {
        () = accept => {}
        () = stop => {}
    }
    drop(listener);
    stopping.send_replace(());
    timeout(SHUTDOWN_TIME, stopping.closed()).await.ok();
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
