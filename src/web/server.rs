//! Accepts connections, within limits, until told to stop. Nothing about a request is logged.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::server::graceful::GracefulShutdown;
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};

use super::{App, Site, dealer, feeds, routes};
use crate::relay::Relays;
use crate::report::words::Language;
use crate::store::Store;

const CONNECTIONS: usize = 900;
const HEADER_BYTES: usize = 64 * 1024;
const HEADER_TIME: Duration = Duration::from_secs(10);
/// Ends a connection whose reader never reads. A browser just opens another.
const CONNECTION_TIME: Duration = Duration::from_secs(600);
const SHUTDOWN_TIME: Duration = Duration::from_secs(5);
/// Database work is done one piece at a time, so more threads would only queue.
const WORK_THREADS: usize = 6;

pub struct Server {
    pub store: Store,
    pub relays: Relays,
    /// The address behind a proxy or a name.
    pub public: Option<Site>,
    /// Needed to start a pool. Without one, anyone can.
    pub key: Option<String>,
    /// For a browser that asks for none that the product speaks.
    pub language: Language,
    pub feeds: feeds::Options,
}

impl Server {
    /// Calls `ready` once a request to stop would be heard.
    pub fn run(self, listener: std::net::TcpListener, ready: impl FnOnce()) -> io::Result<()> {
        let runtime = tokio::runtime::Builder::new_multi_thread()
            .max_blocking_threads(WORK_THREADS)
            .enable_all()
            .build()?;
        let app = Arc::new(App::new(self)?);
        listener.set_nonblocking(true)?;
        let served = runtime.block_on(async {
            let (listener, stop) = (TcpListener::from_std(listener)?, stop_signal()?);
            ready();
            dealer::start(Arc::downgrade(&app));
            feeds::start(Arc::downgrade(&app));
            serve(listener, app.clone(), stop).await;
            Ok(())
        });
        runtime.shutdown_timeout(SHUTDOWN_TIME);
        // Waits for a deal that is being written.
        drop(app.store());
        served
    }
}

async fn serve(listener: TcpListener, app: Arc<App>, stop: impl Future<Output = ()>) {
    let service = TowerToHyperService::new(routes(app));
    let (places, graceful) = (Arc::new(Semaphore::new(CONNECTIONS)), GracefulShutdown::new());
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEADER_TIME).max_buf_size(HEADER_BYTES);
    let accept = async {
        while let Ok(place) = places.clone().acquire_owned().await {
            let Ok((stream, _)) = listener.accept().await else {
                // Most likely the process is out of files, which passes as connections close.
                sleep(Duration::from_millis(100)).await;
                continue;
            };
            stream.set_nodelay(true).ok();
            let connection = graceful.watch(http.serve_connection(TokioIo::new(stream), service.clone()));
            tokio::spawn(async move {
                timeout(CONNECTION_TIME, connection).await.ok();
                drop(place);
            });
        }
    };
    tokio::select! {
        () = accept => {}
        () = stop => {}
    }
    drop(listener);
    timeout(SHUTDOWN_TIME, graceful.shutdown()).await.ok();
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
