//! Gets a certificate for the server's name from an ACME authority, keeps it, and renews it.

mod certificate;
mod client;
mod error;
mod files;
mod order;
mod schedule;

use std::path::Path;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use jiff::Timestamp;
use rustls::ServerConfig;
use url::Url;

pub use certificate::CHALLENGE_PROTOCOL;
pub use error::AcmeError;

use crate::system;
use certificate::{Certificate, Resolver};
use files::CertificateFiles;
use schedule::OrderSchedule;

pub const LETS_ENCRYPT: &str = "https://acme-v02.api.letsencrypt.org/directory";
/// Waits go by the wall clock, which is looked at this often.
const TICK: Duration = Duration::from_secs(5);

pub enum CertificateEvent {
    Ordering,
    Issued {
        until: Timestamp,
    },
    Failed {
        cause: AcmeError,
        retry: Timestamp,
    },
    /// An earlier run has used up the tries for now.
    Waiting {
        retry: Timestamp,
    },
}

pub struct Certificates {
    domain: String,
    directory: Url,
    files: CertificateFiles,
    resolver: Arc<Resolver>,
    renewal: Timestamp,
}

impl Certificates {
    /// Serves the certificate in `folder` at once, if there is one. The folder must be writable, or each
    /// restart would order another.
    pub fn open(folder: &Path, domain: &str, directory: Url) -> Result<Self, AcmeError> {
        let files = CertificateFiles::open(folder, domain, &directory)?;
        let (domain, resolver) = (domain.to_owned(), Arc::default());
        let mut certificates = Self { domain, directory, files, resolver, renewal: Timestamp::MIN };
        if let Some(kept) = certificates.files.certificate().and_then(|pem| Certificate::from_pem(&pem)) {
            certificates.install(kept);
        }
        Ok(certificates)
    }

    pub fn tls_config(&self) -> Arc<ServerConfig> {
        self.resolver.tls_config()
    }

    /// Call it once the server listens, since the authority calls back.
    pub fn keep_renewed(mut self, tell: impl Fn(CertificateEvent) + Send + 'static) {
        thread::spawn(move || {
            let mut schedule = self.files.schedule();
            let mut next = schedule.earliest(system::now());
            if next > system::now().max(self.renewal) {
                tell(CertificateEvent::Waiting { retry: next });
            }
            // The server's configuration holds the other reference.
            while Arc::strong_count(&self.resolver) > 1 {
                if system::now() < next.max(self.renewal) {
                    thread::sleep(TICK);
                    continue;
                }
                tell(CertificateEvent::Ordering);
                let outcome = self.renew(&mut schedule);
                next = schedule.after(outcome.as_ref().err(), system::now());
                drop(self.files.save_schedule(&schedule));
                tell(match outcome {
                    Ok(until) => CertificateEvent::Issued { until },
                    Err(cause) => CertificateEvent::Failed { cause, retry: next.max(self.renewal) },
                });
            }
        });
    }

    fn renew(&mut self, schedule: &mut OrderSchedule) -> Result<Timestamp, AcmeError> {
        let pem = order::place(self, schedule)?;
        let unreadable = || AcmeError::AuthorityRefused { cause: "unreadable certificate".to_owned() };
        let certificate = Certificate::from_pem(pem.as_bytes()).ok_or_else(unreadable)?;
        let until = certificate.until;
        self.install(certificate);
        // Under a wrong clock, even a new one looks due.
        if self.renewal <= system::now() {
            self.renewal = system::later(system::now(), 24 * 3600);
        }
        self.files.save_certificate(&pem).map(|()| until)
    }

    fn install(&mut self, certificate: Certificate) {
        self.renewal = certificate.renewal;
        self.resolver.serve(certificate);
    }
}
