//! Which certificates are trusted.

use std::sync::{Arc, LazyLock};

use rustls::crypto::CryptoProvider;
use ureq::tls::{Certificate, RootCerts, TlsConfig};

/// The system's roots, or those in `SSL_CERT_FILE` and `SSL_CERT_DIR`, and Mozilla's for a system with none.
pub fn config() -> TlsConfig {
    static CONFIG: LazyLock<TlsConfig> = LazyLock::new(|| {
        let system = rustls_native_certs::load_native_certs();
        if !system.errors.is_empty() {
            tracing::warn!("some of the system's certificates could not be read");
        }
        let roots = system.certs.iter().chain(webpki_root_certs::TLS_SERVER_ROOT_CERTS);
        let roots = roots.map(|root| Certificate::from_der(root).to_owned());
        TlsConfig::builder()
            .unversioned_rustls_crypto_provider(crypto())
            .root_certs(RootCerts::Specific(Arc::new(roots.collect())))
            .build()
    });
    CONFIG.clone()
}

pub fn crypto() -> Arc<CryptoProvider> {
    #[allow(deprecated, reason = "ring has no post-quantum key exchange, but builds far sooner")]
    Arc::new(rustls::crypto::ring::default_provider())
}
