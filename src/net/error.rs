//! Why a request had no reply.

use rustls::CertificateError::{Expired, ExpiredContext, NotValidYet, NotValidYetContext};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "problem", rename_all = "kebab-case")]
pub enum NetError {
    NotAnAddress,
    AddressNotHttps {
        host: String,
    },
    AddressNotPublic {
        host: String,
    },
    BadProxy {
        variable: &'static str,
    },
    HostUnreachable {
        host: String,
        cause: String,
    },
    HostTimeout {
        host: String,
    },
    /// The certificate has expired or is not yet valid, which often means that the local clock is wrong.
    CertificateDates {
        host: String,
    },
    CertificateRefused {
        host: String,
        cause: String,
    },
    ReplyBroken {
        host: String,
        cause: String,
    },
    ReplyTooLong {
        host: String,
        megabytes: usize,
    },
    BadRedirect {
        host: String,
    },
}

#[derive(Clone, Debug)]
pub struct FailedCall {
    pub cause: NetError,
    /// If not, the request was never sent, and sending it again repeats nothing.
    pub may_have_arrived: bool,
}

impl From<NetError> for FailedCall {
    fn from(cause: NetError) -> Self {
        Self { cause, may_have_arrived: false }
    }
}

/// The connector's error for a name that resolves to a private address.
#[derive(Debug)]
pub(super) struct PrivateAddress;

impl std::fmt::Display for PrivateAddress {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("not a public address")
    }
}

impl std::error::Error for PrivateAddress {}

impl FailedCall {
    pub(super) fn of(fault: ureq::Error, host: &str, connected: bool) -> Self {
        let host = host.to_owned();
        let tls = match &fault {
            ureq::Error::Rustls(tls) => Some(tls),
            ureq::Error::Io(io) => io.get_ref().and_then(|inner| inner.downcast_ref()),
            _ => None,
        };
        let cause = match (&fault, tls) {
            (ureq::Error::Timeout(_), _) => NetError::HostTimeout { host },
            (ureq::Error::Other(inner), _) if inner.is::<PrivateAddress>() => {
                NetError::AddressNotPublic { host }
            }
            // These errors' texts quote the URL, which may hold a secret.
            (ureq::Error::BadUri(_) | ureq::Error::Http(_), _) => NetError::NotAnAddress,
            (_, Some(rustls::Error::InvalidCertificate(why))) => match why {
                Expired | ExpiredContext { .. } | NotValidYet | NotValidYetContext { .. } => {
                    NetError::CertificateDates { host }
                }
                _ => NetError::CertificateRefused { host, cause: why.to_string() },
            },
            _ if connected => NetError::ReplyBroken { host, cause: fault.to_string() },
            _ => NetError::HostUnreachable { host, cause: fault.to_string() },
        };
        Self { cause, may_have_arrived: connected }
    }
}

#[cfg(test)]
mod tests {
    use std::io;

    use rustls::CertificateError;

    use super::*;

    #[test]
    fn only_a_certificates_dates_point_at_the_clock() {
        // As rustls reports a failed handshake to whoever reads or writes the stream.
        let refused = |why| {
            let fault = io::Error::new(io::ErrorKind::InvalidData, rustls::Error::InvalidCertificate(why));
            FailedCall::of(fault.into(), "host", false).cause
        };
        assert!(matches!(refused(NotValidYet), NetError::CertificateDates { .. }));
        assert!(matches!(refused(CertificateError::UnknownIssuer), NetError::CertificateRefused { .. }));
    }
}
