//! Why there is no new certificate.

use instant_acme::Problem;
use serde::Serialize;

use crate::net::NetError;

const QUOTED_CHARS: usize = 400;

/// Each `cause` that is text is in the authority's or the system's own words.
#[derive(Debug, Serialize)]
#[serde(tag = "problem", rename_all = "kebab-case")]
pub enum AcmeError {
    CertificatesUnwritable { path: String, cause: String },
    AuthorityUnreachable { cause: NetError },
    DomainNotFound { domain: String, cause: String },
    DomainUnreachable { domain: String, cause: String },
    DomainElsewhere { domain: String, cause: String },
    DomainRefused { domain: String, cause: String },
    AuthorityRateLimit { cause: String },
    AuthorityRefused { cause: String },
}

impl AcmeError {
    /// The types are those of RFC 8555, section 6.7.
    pub(super) fn of(problem: &Problem, domain: &str) -> Self {
        let (domain, detail) = (domain.to_owned(), problem.detail.as_deref().unwrap_or_default());
        let cause = detail.chars().take(QUOTED_CHARS).collect();
        match problem.r#type.as_deref().and_then(|kind| kind.rsplit(':').next()) {
            Some("dns") => Self::DomainNotFound { domain, cause },
            // Pebble has types of its own for these two.
            Some("malformed") if detail.contains("resolve") => Self::DomainNotFound { domain, cause },
            Some("unauthorized") if detail.starts_with("Failed to connect") => {
                Self::DomainUnreachable { domain, cause }
            }
            Some("connection") => Self::DomainUnreachable { domain, cause },
            Some("tls" | "unauthorized" | "incorrectResponse") => Self::DomainElsewhere { domain, cause },
            Some("rejectedIdentifier" | "unsupportedIdentifier" | "caa") => {
                Self::DomainRefused { domain, cause }
            }
            Some("rateLimited") => Self::AuthorityRateLimit { cause },
            _ => Self::AuthorityRefused { cause },
        }
    }
}
