//! Accepts connections, within limits, until told to stop.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use axum::http::StatusCode;
use tokio::net::TcpListener;
use tokio::sync::{Semaphore, watch};
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

use super::connection::{Connections, Entrance, Peer};
use super::log;
use super::public::PublicAddress;
use crate::limits;
use crate::relay::Relays;
use crate::store::{Lent, Store};
use crate::web::jobs::scheduler;
use crate::web::quotas::budget::Budget;
use crate::web::{App, Fault, Key, Settings, Site, feeds};
use crate::words::Language;

pub const CONNECTIONS: usize = 900;
const SHUTDOWN_TIME: Duration = Duration::from_secs(5);
/// Six for the queue of ordinary work, and two for look-ups that skip it.
const WORK_THREADS: usize = 8;

pub struct Server {
    pub store: Store,
    pub relays: Relays,
    pub public: PublicAddress,
    /// Needed to start a pool. Without one, anyone can.
    pub key: Option<Key>,
    /// For a browser that asks for none that the product speaks.
    pub language: Language,
    pub settings: Settings,
    pub feeds: feeds::Options,
}

pub struct Listener {
    pub socket: std::net::TcpListener,
    pub entrance: Entrance,
}

/// A server that is running.
pub struct ServerHandle(Arc<App>);

impl ServerHandle {
    pub fn store(&self) -> Lent<'_> {
        self.0.reader()
    }

    pub fn move_to(&self, site: Site) {
        self.0.public.move_to(site);
    }
}

impl Server {
    /// Calls `ready` once the handlers for stop signals are installed, and keeps what it returns until the
    /// last request is answered.
    pub fn run<T>(self, listeners: Vec<Listener>, ready: impl FnOnce(ServerHandle) -> T) -> io::Result<()> {
        let runtime = tokio::runtime::Builder::new_multi_thread()
            .max_blocking_threads(WORK_THREADS)
            .enable_all()
            .build()?;
        log::start(self.settings.log);
        limits::lower_file_bytes(self.settings.file_bytes());
        let _served = self.store.mark_served();
        let app = Arc::new(App::new(self));
        scheduler::sweep(&app);
        let served = runtime.block_on(async {
            let stop = stop_signal()?;
            let _kept = ready(ServerHandle(app.clone()));
            scheduler::start(Arc::downgrade(&app));
            feeds::start(Arc::downgrade(&app));
            serve(listeners, &app, stop).await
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

async fn serve(listeners: Vec<Listener>, app: &Arc<App>, stop: impl Future<Output = ()>) -> io::Result<()> {
    let (stopping, stopped) = watch::channel(());
    let acceptor = Acceptor {
        app: app.clone(),
        connections: Connections::new(app, stopped),
        permits: Arc::new(Semaphore::new(CONNECTIONS)),
        budget: Budget::new(CONNECTIONS),
    };
    let mut accepting = JoinSet::new();
    for Listener { socket, entrance } in listeners {
        socket.set_nonblocking(true)?;
        accepting.spawn(acceptor.clone().accept(TcpListener::from_std(socket)?, entrance));
    }
    drop(acceptor);
    stop.await;
    accepting.shutdown().await;
    stopping.send_replace(());
    timeout(SHUTDOWN_TIME, stopping.closed()).await.ok();
    Ok(())
}

/// All the listeners share one limit on connections, which covers their TLS handshakes too.
#[derive(Clone)]
struct Acceptor {
    app: Arc<App>,
    connections: Connections,
    permits: Arc<Semaphore>,
    budget: Arc<Budget>,
}

impl Acceptor {
    async fn accept(self, listener: TcpListener, entrance: Entrance) {
        while let Ok(permit) = self.permits.clone().acquire_owned().await {
            let Ok((stream, address)) = listener.accept().await else {
                // Most likely the process is out of files, which passes as connections close.
                log::fault(&Fault::ServerBusy, None);
                sleep(Duration::from_millis(100)).await;
                continue;
            };
            let peer = Peer { address, entrance: entrance.clone() };
            let Some(reservation) = self.budget.reserve(self.app.proxies.connection(&peer), 1) else {
                log::fault(&Fault::ServerBusy, None);
                continue;
            };
            let connections = self.connections.clone();
            tokio::spawn(async move {
                let _held = (reservation, permit);
                connections.serve(stream, peer).await;
            });
        }
    }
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
