//! How each program is found and started, and what its output means.

use std::env;
use std::path::PathBuf;
use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use serde_json::{Deserializer, Value};

use super::process::Process;
use super::{TunnelError, TunnelEvent};
use crate::web::Site;

/// For an address, unless a person is being waited for.
const PATIENCE: Duration = Duration::from_secs(60);
/// How much of a program's last words a refusal quotes.
const QUOTED_LINES: usize = 3;
const QUOTED_CHARS: usize = 300;
/// On a Mac, the app is the command too, and is on no `PATH`.
const TAILSCALE_APP: &str = "/Applications/Tailscale.app/Contents/MacOS/Tailscale";

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Provider {
    Tailscale,
    #[value(alias = "cloudflared")]
    Cloudflare,
}

impl Provider {
    pub fn program(self) -> &'static str {
        match self {
            Self::Tailscale => "tailscale",
            Self::Cloudflare => "cloudflared",
        }
    }

    fn installed(self) -> Option<TunnelProgram> {
        let (name, path) = (format!("{}{}", self.program(), env::consts::EXE_SUFFIX), env::var_os("PATH"));
        let folders = path.iter().flat_map(env::split_paths).filter(|folder| folder.is_absolute());
        let app = (self == Self::Tailscale).then(|| PathBuf::from(TAILSCALE_APP));
        let path = folders.map(|folder| folder.join(&name)).chain(app).find(|path| path.is_file())?;
        Some(TunnelProgram { provider: self, path })
    }

    /// The tunnel's address, if the line gives it. Both programs print other addresses too.
    fn address_in(self, line: &str) -> Option<Site> {
        let is_it = |site: &Site| match self {
            Self::Tailscale => site.host().ends_with(".ts.net"),
            Self::Cloudflare => {
                site.host().ends_with(".trycloudflare.com") && !site.host().starts_with("api.")
            }
        };
        line.split_whitespace().filter_map(Site::parse).filter(Site::is_secure).find(is_it)
    }
}

pub struct TunnelProgram {
    pub provider: Provider,
    path: PathBuf,
}

impl TunnelProgram {
    /// Unless one is asked for, Tailscale comes first, since its address lasts.
    pub fn find(asked: Option<Provider>) -> Result<Self, TunnelError> {
        let (tailscale, cloudflared) = (Provider::Tailscale.installed(), Provider::Cloudflare.installed());
        match asked {
            Some(Provider::Tailscale) => tailscale.ok_or(TunnelError::TailscaleMissing),
            Some(Provider::Cloudflare) => cloudflared.ok_or(TunnelError::CloudflaredMissing),
            None => tailscale.or(cloudflared).ok_or(TunnelError::NoTunnelProgram),
        }
    }

    pub(super) fn start(
        &self,
        port: u16,
        stop: &Arc<AtomicBool>,
        tell: &dyn Fn(TunnelEvent),
    ) -> Result<(Process, Site), TunnelError> {
        let mut process = match self.provider {
            Provider::Tailscale => {
                check_status(&self.run(&["status", "--json"], stop)?.collect::<Vec<_>>())?;
                self.run(&["funnel", &port.to_string()], stop)?
            }
            Provider::Cloudflare => {
                // The owner's own configuration would send visitors to whatever their other tunnels serve.
                let (url, empty) =
                    (format!("http://127.0.0.1:{port}"), if cfg!(windows) { "NUL" } else { "/dev/null" });
                self.run(&["tunnel", "--url", &url, "--no-autoupdate", "--config", empty], stop)?
            }
        };
        let (mut said, mut consent) = (Vec::new(), None);
        while let Some(line) = process.next() {
            if let Some(site) = self.provider.address_in(&line) {
                process.deadline = None;
                return Ok((process, site));
            }
            // The link for allowing Funnel is alone on its line.
            if self.provider == Provider::Tailscale && line.starts_with("https://") && !line.contains(' ') {
                process.deadline = None;
                tell(TunnelEvent::AwaitingConsent(line.clone()));
                consent = Some(line);
            } else if !line.is_empty() {
                said.push(line);
            }
        }
        Err(self.failure(&said, consent, process.has_timed_out()))
    }

    /// Returns when the tunnel has ended. Nothing that the program says now is passed on, since it may quote links.
    pub(super) fn follow(&self, mut process: Process) {
        // Cloudflare forgets a tunnel whose computer has slept, and `cloudflared` goes on asking for it.
        process.find(|line| line.contains("Unauthorized: Tunnel not found"));
    }

    fn run(&self, arguments: &[&str], stop: &Arc<AtomicBool>) -> Result<Process, TunnelError> {
        let mut command = Command::new(&self.path);
        // Or else the Mac's app would open its window.
        command.args(arguments).env("TAILSCALE_BE_CLI", "1");
        let failed = |cause| TunnelError::TunnelFailed { program: self.provider.program(), cause };
        let mut process = Process::spawn(command, stop).map_err(|cause| failed(cause.to_string()))?;
        process.deadline = Some(Instant::now() + PATIENCE);
        Ok(process)
    }

    fn failure(&self, said: &[String], consent: Option<String>, has_timed_out: bool) -> TunnelError {
        let has = |words: &str| {
            self.provider == Provider::Tailscale && said.iter().any(|line| line.contains(words))
        };
        let program = self.provider.program();
        match consent {
            _ if has("Access denied") => TunnelError::TailscaleNeedsOperator,
            _ if has("already exists") => TunnelError::TailscalePortTaken,
            Some(link) => TunnelError::TailscaleNeedsConsent { link },
            None if has_timed_out || said.is_empty() => TunnelError::TunnelSilent { program },
            None if self.provider == Provider::Cloudflare => {
                TunnelError::TunnelFailed { program, cause: last_words(said, 1) }
            }
            None => TunnelError::TunnelFailed { program, cause: last_words(said, QUOTED_LINES) },
        }
    }
}

/// `tailscale funnel` says little of these itself.
fn check_status(lines: &[String]) -> Result<(), TunnelError> {
    let text = lines.concat();
    // A warning may come before it or after.
    let json =
        text.find('{').and_then(|start| Deserializer::from_str(&text[start..]).into_iter().next()?.ok());
    let status: Value =
        json.ok_or_else(|| TunnelError::TailscaleNotRunning { cause: last_words(lines, QUOTED_LINES) })?;
    match status["BackendState"].as_str() {
        Some("NeedsLogin" | "NoState" | "Stopped") => Err(TunnelError::TailscaleSignedOut),
        Some("NeedsMachineAuth") => Err(TunnelError::TailscaleNeedsApproval),
        _ => Ok(()),
    }
}

fn last_words(lines: &[String], count: usize) -> String {
    lines[lines.len().saturating_sub(count)..].join(" ").chars().take(QUOTED_CHARS).collect()
}
