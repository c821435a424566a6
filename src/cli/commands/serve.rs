//! `zozketa serve`: the whole job in a browser.

use std::io::Write;
use std::net::{SocketAddr, TcpListener};
use std::thread;

use serde_json::json;

use super::links::{self, Links};
use crate::actions::Viewer;
use crate::cli::{Context, Failure, prompt};
use crate::store::{PoolKey, Store};
use crate::web::{self, Key, Server, Site};
use crate::words::{Language, say};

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
    let mut store = context.with_new_store(Ok)?;
    // Or else each connection would copy an older file. One that cannot be written is still served.
    drop(store.upgrade());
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

        let is_local =
            address.ip().is_loopback() && public.is_none() && self.settings.trusted_proxy.is_empty();
        let (key, key_text) =
            (!self.settings.open).then(|| Key::new(&mut store, self.key.as_deref())).transpose()?.unzip();
        let site = public.clone().unwrap_or_else(|| Site::listening_on(address));
        let start = Key::start_link(&site, key_text.as_deref());
        let made_up = key_text.filter(|_| self.key.is_none());
        let is_attended = !context.json && prompt::someone_is_there();
        let links = shown
            .map(|key| {
                store.load(key).and_then(|pool| Links::of(&mut store, key, &Viewer::Owner, &pool, &site))
            })
            .transpose()
            .map_err(Failure::Store)?;
        let greeting: Vec<String> = match context.json {
            true => {
                let mut greeting = links.map_or(json!({}), |links| json!(links));
                greeting["url"] = json!(site.to_string());
                greeting["listening"] = json!(address);
                greeting["key"] = json!(made_up);
                greeting["start"] = json!(start);
                vec![greeting.to_string()]
            }
            false => [
                Some(match is_attended {
                    true => say!(language, "serve-address", url = site.to_string()),
                    false => say!(language, "serve-unattended", url = site.to_string()),
                }),
                is_local.then(|| say!(language, "serve-local")),
                (address.ip().is_unspecified())
                    .then(|| say!(language, "serve-everywhere", port = address.port().to_string())),
                made_up.filter(|_| !is_local).map(|key| say!(language, "serve-key", key = key)),
                links.map(|links| format!("\n{}\n", links.text(language))),
                Some(say!(language, "serve-start", url = start)),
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
        let greet = || {
            // A server is still of use when nobody reads its output.
            drop(writeln!(context.out, "{}", greeting.join("\n")).and_then(|()| context.out.flush()));
            if is_attended {
                drop(thread::Builder::new().spawn(move || offer_to_open(&start, language)));
            }
        };
        server.run(listener, greet).map_err(refused)
    }
}

fn offer_to_open(link: &str, language: Language) {
    if let Ok(Some(_)) = prompt::ask_aside(&say!(language, "serve-offer"))
        && open::that(link).is_err()
    {
        drop(prompt::tell(&say!(language, "serve-no-browser")));
    }
}
