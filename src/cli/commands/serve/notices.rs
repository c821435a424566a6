//! What the owner is told of the tunnel and the certificate, on standard error.

use jiff::Timestamp;

use crate::cli::{Context, prompt};
use crate::web::acme::CertificateEvent;
use crate::web::tunnel::{Provider, TunnelEvent};
use crate::words::{Language, Verbatim, say};

pub fn tell_tunnel_starts(provider: Provider, context: &Context) {
    if !context.json {
        drop(prompt::tell(&say!(context.language, "tunnel-starting", program = provider.program())));
    }
}

pub fn tell_of_tunnel(event: &TunnelEvent, language: Language) {
    drop(prompt::tell(&match event {
        TunnelEvent::AwaitingConsent(link) => say!(language, "tunnel-consent", link = link),
        TunnelEvent::Closed => say!(language, "tunnel-closed"),
        TunnelEvent::Failed(cause) => {
            say!(language, "tunnel-retrying", cause = Verbatim(language.explain(cause)))
        }
        TunnelEvent::Reopened(_) => return,
    }));
}

pub fn tell_of_certificate(event: &CertificateEvent, language: Language) {
    let time = |time: &Timestamp| time.strftime("%Y-%m-%d %H:%M UTC").to_string();
    drop(prompt::tell(&match event {
        CertificateEvent::Ordering => say!(language, "certificate-ordering"),
        CertificateEvent::Issued { until } => say!(language, "certificate-issued", until = time(until)),
        CertificateEvent::Waiting { retry } => say!(language, "certificate-waiting", retry = time(retry)),
        CertificateEvent::Failed { cause, retry } => {
            say!(
                language,
                "certificate-failed",
                cause = Verbatim(language.explain(cause)),
                retry = time(retry)
            )
        }
    }));
}
