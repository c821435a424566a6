//! Why there is no tunnel.

use serde::Serialize;

#[derive(Debug, Serialize)]
#[serde(tag = "problem", rename_all = "kebab-case")]
pub enum TunnelError {
    NoTunnelProgram,
    TailscaleMissing,
    CloudflaredMissing,
    TailscaleNotRunning { cause: String },
    TailscaleSignedOut,
    TailscaleNeedsApproval,
    TailscaleNeedsConsent { link: String },
    TailscaleNeedsOperator,
    TailscalePortTaken,
    TunnelFailed { program: &'static str, cause: String },
    TunnelSilent { program: &'static str },
}
