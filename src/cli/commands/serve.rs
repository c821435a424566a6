//! `zozketa serve`: the whole job in a browser.

use std::io::{IsTerminal, Write};
use std::net::{SocketAddr, TcpListener};

use serde_json::json;

use super::links::{self, Links};
use crate::cli::{Context, Failure};
use crate::report::words::say;
use crate::store::{PoolKey, Store};
use crate::web::{self, Key, Server, Site};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    server: ServerOptions,
}

#[derive(clap::Args)]
#[command(mut_args = without_idle_variable)]
pub struct ServerOptions {
    #[command(flatten)]
    address: Address,
    #[arg(long, value_name = "URL", env = "ZOZKETA_URL")]
    url: Option<String>,
    #[arg(long, value_name = "TEXT", env = "ZOZKETA_KEY", value_parser = clap::builder::NonEmptyStringValueParser::new())]
    key: Option<String>,
    #[command(flatten)]
    settings: web::Settings,
    #[command(flatten)]
    feeds: web::FeedOptions,
}

#[derive(clap::Args)]
#[command(mut_args = without_idle_variable)]
pub struct Address {
    #[arg(long, value_name = "ADDRESS:PORT", env = "ZOZKETA_LISTEN")]
    #[arg(default_value = web::USUAL_ADDRESS, hide_default_value = true)]
    pub listen: SocketAddr,
}

/// Compose files and unit files leave a variable empty, or a flag false, to mean that it is not set.
fn without_idle_variable(argument: clap::Arg) -> clap::Arg {
    let Some(Ok(value)) = argument.get_env().map(std::env::var) else { return argument };
    let is_false = ["0", "false", "no", "off"].contains(&value.to_ascii_lowercase().as_str());
    let is_flag = !argument.get_action().takes_values();
    if value.trim().is_empty() || is_flag && is_false { argument.env(None) } else { argument }
}

pub fn run(arguments: Arguments, context: &mut Context) -> Result<(), Failure> {
    let store = context.with_new_store(Ok)?;
    arguments.server.serve(store, None, context)
}

impl ServerOptions {
    /// Prints where to go, with the links of the pool `shown`, and serves until told to stop.
    pub fn serve(
        self,
        mut store: Store,
        shown: Option<PoolKey>,
        context: &mut Context,
    ) -> Result<(), Failure> {
        let (language, listen) = (context.language, self.address.listen);
        let refused = |cause: std::io::Error| Failure::CannotListen {
            address: listen.to_string(),
            cause: cause.to_string(),
        };
        let public = self.url.as_deref().map(links::site).transpose()?;
        let listener = TcpListener::bind(listen).map_err(refused)?;
        let address = listener.local_addr().map_err(refused)?;

        // A public address means a proxy, so strangers arrive even on loopback.
        let exposed =
            !address.ip().is_loopback() || public.is_some() || !self.settings.trusted_proxy.is_empty();
        let needs_key = self.key.is_some() || exposed && !self.settings.open;
        let (key, made_up) =
            needs_key.then(|| Key::new(&mut store, self.key.as_deref())).transpose()?.unzip();
        let made_up = made_up.flatten();
        let site = public.clone().unwrap_or_else(|| Site::listening_on(address));
        let links = shown
            .map(|key| store.load(key).and_then(|pool| Links::of(&mut store, key, &pool, &site)))
            .transpose()
            .map_err(Failure::Store)?;
        let greeting: Vec<String> = match context.json {
            true => {
                let mut greeting = links.map_or(json!({}), |links| json!(links));
                greeting["url"] = json!(site.to_string());
                greeting["listening"] = json!(address);
                greeting["key"] = json!(made_up);
                vec![greeting.to_string()]
            }
            false => [
                Some(match std::io::stdin().is_terminal() {
                    true => say!(language, "serve-address", url = site.to_string()),
                    false => say!(language, "serve-unattended", url = site.to_string()),
                }),
                (!exposed).then(|| say!(language, "serve-local")),
                (address.ip().is_unspecified())
                    .then(|| say!(language, "serve-everywhere", port = address.port().to_string())),
                made_up.as_ref().map(|key| say!(language, "serve-key", key = key)),
                links.map(|links| format!("\n{}", links.text(language))),
            ]
            .into_iter()
            .flatten()
            .collect(),
        };
        let server = Server {
            store,
            relays: context.relays()?,
            public,
            key,
            language,
            settings: self.settings,
            feeds: self.feeds,
        };
        // A server is still of use when nobody reads its output.
        let greet =
            || drop(writeln!(context.out, "{}", greeting.join("\n")).and_then(|()| context.out.flush()));
        server.run(listener, greet).map_err(refused)
    }
}
