//! `zozketa health`: asks a running server whether it is well, for a container that has no other program.

use std::time::Duration;

use serde_json::json;

use super::serve::Address;
use crate::cli::{Context, Failure};
use crate::name::excerpt;
use crate::web::Site;

const PATIENCE: Duration = Duration::from_secs(4);
const ANSWER_BYTES: u64 = 4096;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    address: Address,
}

pub fn run(Arguments { address }: Arguments, context: &mut Context) -> Result<(), Failure> {
    let site = Site::listening_on(address.local());
    let unhealthy = |cause: String| Failure::Unhealthy { address: site.to_string(), cause };
    // The server is this computer's own, so no proxy stands between.
    let config = ureq::Agent::config_builder().proxy(None).max_redirects(0).http_status_as_error(false);
    let agent: ureq::Agent = config.timeout_global(Some(PATIENCE)).build().into();
    let answer = (agent.get(format!("{site}/health")).call())
        .and_then(|mut answer| answer.body_mut().with_config().limit(ANSWER_BYTES).read_to_string())
        .map_err(|cause| unhealthy(cause.to_string()))?;
    match (answer.trim(), context.json) {
        ("ok", true) => context.out.json(&json!({ "healthy": true })),
        ("ok", false) => context.out.lines(["ok".to_owned()]),
        (code, _) => Err(unhealthy(excerpt(code))),
    }
}
