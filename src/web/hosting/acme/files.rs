//! The account's key, the certificate and the recent orders, in a folder that only its owner can read.

use std::fs::{self, DirBuilder};
use std::io;
use std::path::{Path, PathBuf};

use instant_acme::Key;
use rustls::pki_types::{PrivateKeyDer, PrivatePkcs8KeyDer};
use serde_json::json;
use url::Url;

use super::AcmeError;
use super::schedule::OrderSchedule;
use crate::draw::sha256;
use crate::store::backup::save_private;

pub struct CertificateFiles {
    account: PathBuf,
    certificate: PathBuf,
    orders: PathBuf,
}

impl CertificateFiles {
    /// Each authority has a folder, so that a trial's certificate is never served for a real one.
    pub fn open(folder: &Path, domain: &str, directory: &Url) -> Result<Self, AcmeError> {
        let folder = folder.join(&sha256(directory.as_str())[..12]);
        let mut builder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(&folder).map_err(|cause| unwritable(&folder, &cause))?;
        let files = Self {
            account: folder.join("account.key"),
            certificate: folder.join(format!("{domain}.pem")),
            orders: folder.join(format!("{domain}.orders.json")),
        };
        files.save_schedule(&files.schedule()).map(|()| files)
    }

    /// It is made at the first use, and again if it is damaged.
    pub fn account_key(&self) -> Result<(Key, PrivateKeyDer<'static>), AcmeError> {
        let kept = fs::read(&self.account).ok().map(PrivatePkcs8KeyDer::from);
        if let Some((key, der)) = kept.and_then(|der| Some((Key::from_pkcs8_der(der.clone_key()).ok()?, der)))
        {
            return Ok((key, der.into()));
        }
        let (key, der) =
            Key::generate_pkcs8().map_err(|cause| unwritable(&self.account, &io::Error::other(cause)))?;
        save(&self.account, der.secret_pkcs8_der()).map(|()| (key, der.into()))
    }

    pub fn certificate(&self) -> Option<Vec<u8>> {
        fs::read(&self.certificate).ok()
    }

    pub fn save_certificate(&self, pem: &str) -> Result<(), AcmeError> {
        save(&self.certificate, pem.as_bytes())
    }

    pub fn schedule(&self) -> OrderSchedule {
        fs::read(&self.orders).ok().and_then(|json| serde_json::from_slice(&json).ok()).unwrap_or_default()
    }

    pub fn save_schedule(&self, schedule: &OrderSchedule) -> Result<(), AcmeError> {
        save(&self.orders, json!(schedule).to_string().as_bytes())
    }
}

fn save(path: &Path, content: &[u8]) -> Result<(), AcmeError> {
    save_private(content, path).map_err(|cause| unwritable(path, &cause))
}

fn unwritable(path: &Path, cause: &io::Error) -> AcmeError {
    AcmeError::CertificatesUnwritable { path: path.display().to_string(), cause: cause.to_string() }
}
