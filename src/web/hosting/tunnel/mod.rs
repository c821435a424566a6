//! Keeps the owner's own `tailscale` or `cloudflared` running, for an HTTPS address that leads to this computer.

mod error;
mod process;
mod provider;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

pub use error::TunnelError;
pub use provider::{Provider, TunnelProgram};

use crate::web::Site;
use process::Process;

const FIRST_PAUSE: Duration = Duration::from_secs(1);
/// A tunnel that has lasted as long as this starts again after the first pause.
const LONGEST_PAUSE: Duration = Duration::from_secs(60);

pub enum TunnelEvent {
    /// Tailscale waits for its owner to follow this link.
    AwaitingConsent(String),
    Closed,
    /// It is tried again. A cause is given once, however often it repeats.
    Failed(TunnelError),
    Reopened(Site),
}

pub struct Tunnel {
    program: TunnelProgram,
    port: u16,
    process: Process,
    pub site: Site,
    stop: Arc<AtomicBool>,
}

/// Dropping it ends the tunnel.
pub struct Supervisor {
    stop: Arc<AtomicBool>,
    thread: Option<JoinHandle<()>>,
}

impl Tunnel {
    /// Returns once the program has an address for `port` on loopback.
    pub fn open(program: TunnelProgram, port: u16, tell: impl Fn(TunnelEvent)) -> Result<Self, TunnelError> {
        let stop = Arc::default();
        let (process, site) = program.start(port, &stop, &tell)?;
        Ok(Self { program, port, process, site, stop })
    }

    /// Starts the program again whenever it ends.
    pub fn supervise(self, tell: impl Fn(TunnelEvent) + Send + 'static) -> Supervisor {
        Supervisor { stop: self.stop.clone(), thread: Some(thread::spawn(move || self.keep_open(&tell))) }
    }

    fn keep_open(self, tell: &dyn Fn(TunnelEvent)) {
        let Self { program, port, process, stop, .. } = self;
        let is_stopped = || stop.load(Ordering::Relaxed);
        let (mut running, mut pause, mut last_fault) = (Some(process), FIRST_PAUSE, None);
        loop {
            if let Some(process) = running.take() {
                let opened = Instant::now();
                program.follow(process);
                if is_stopped() {
                    return;
                }
                if opened.elapsed() >= LONGEST_PAUSE {
                    pause = FIRST_PAUSE;
                }
                tell(TunnelEvent::Closed);
            }
            thread::park_timeout(pause);
            pause = LONGEST_PAUSE.min(2 * pause);
            if is_stopped() {
                return;
            }
            match program.start(port, &stop, tell) {
                Ok((process, site)) => {
                    (running, last_fault) = (Some(process), None);
                    tell(TunnelEvent::Reopened(site));
                }
                Err(_) if is_stopped() => return,
                Err(fault) => {
                    let kind = std::mem::discriminant(&fault);
                    if last_fault.replace(kind) != Some(kind) {
                        tell(TunnelEvent::Failed(fault));
                    }
                }
            }
        }
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
        if let Some(thread) = self.thread.take() {
            thread.thread().unpark();
            drop(thread.join());
        }
    }
}
