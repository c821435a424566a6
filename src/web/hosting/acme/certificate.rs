//! The certificate that visitors are shown, and the one that answers the authority's challenge.

use std::sync::{Arc, Mutex};

use jiff::Timestamp;
use rcgen::{CertificateParams, CustomExtension, KeyPair};
use rustls::ServerConfig;
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer, PrivatePkcs8KeyDer};
use rustls::server::{ClientHello, ResolvesServerCert};
use rustls::sign::CertifiedKey;

use crate::net;
use crate::web::app::locked;

/// TLS-ALPN-01 (RFC 8737) needs no port but the one that HTTPS is served on.
pub const CHALLENGE_PROTOCOL: &[u8] = b"acme-tls/1";

pub struct Certificate {
    key: CertifiedKey,
    pub until: Timestamp,
    /// When a third of its life is left, as Let's Encrypt advises.
    pub renewal: Timestamp,
}

impl Certificate {
    /// From a private key and its chain.
    pub fn from_pem(pem: &[u8]) -> Option<Self> {
        let chain: Vec<_> = CertificateDer::pem_slice_iter(pem).collect::<Result<_, _>>().ok()?;
        let (_, leaf) = x509_parser::parse_x509_certificate(chain.first()?).ok()?;
        let (from, until) = (leaf.validity().not_before.timestamp(), leaf.validity().not_after.timestamp());
        let private = PrivateKeyDer::from_pem_slice(pem).ok()?;
        Some(Self {
            key: CertifiedKey::from_der(chain.clone(), private, &net::crypto()).ok()?,
            until: Timestamp::from_second(until).ok()?,
            renewal: Timestamp::from_second(until - (until - from) / 3).ok()?,
        })
    }
}

#[derive(Debug, Default)]
pub struct Resolver {
    served: Mutex<Option<Arc<CertifiedKey>>>,
    challenge: Mutex<Option<Arc<CertifiedKey>>>,
}

impl Resolver {
    pub fn tls_config(self: &Arc<Self>) -> Arc<ServerConfig> {
        let mut config = ServerConfig::builder_with_provider(net::crypto())
            .with_safe_default_protocol_versions()
            .expect("ring has suites for the default versions")
            .with_no_client_auth()
            .with_cert_resolver(self.clone());
        config.alpn_protocols = vec![b"http/1.1".to_vec(), CHALLENGE_PROTOCOL.to_vec()];
        Arc::new(config)
    }

    pub fn serve(&self, certificate: Certificate) {
        *locked(&self.served) = Some(Arc::new(certificate.key));
    }

    /// `digest` is the SHA-256 of the key authorisation.
    pub fn answer_challenge(
        &self,
        domain: &str,
        digest: &[u8],
    ) -> Result<(), Box<dyn std::error::Error + Send + Sync>> {
        let (mut params, key) = (CertificateParams::new([domain.to_owned()])?, KeyPair::generate()?);
        params.custom_extensions.push(CustomExtension::new_acme_identifier(digest));
        let chain = vec![params.self_signed(&key)?.der().clone()];
        let private = PrivatePkcs8KeyDer::from(key.serialize_der()).into();
        // `CertifiedKey::from_der` would refuse the critical extension.
        let key = CertifiedKey::new(chain, net::crypto().key_provider.load_private_key(private)?);
        *locked(&self.challenge) = Some(Arc::new(key));
        Ok(())
    }

    pub fn end_challenge(&self) {
        *locked(&self.challenge) = None;
    }
}

impl ResolvesServerCert for Resolver {
    fn resolve(&self, hello: ClientHello) -> Option<Arc<CertifiedKey>> {
        let is_challenge = hello.alpn().is_some_and(|protocols| protocols.eq([CHALLENGE_PROTOCOL]));
        locked(if is_challenge { &self.challenge } else { &self.served }).clone()
    }
}
