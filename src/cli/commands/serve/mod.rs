//! `zozketa serve`: the whole job in a browser.

mod greeting;
mod launch;
mod notices;
mod options;
mod sockets;

pub use options::{Address, ServerOptions};

use super::links;
use crate::cli::{Context, Failure, prompt};
use crate::store::{PoolKey, Store, backup};
use crate::web::acme::Certificates;
use crate::web::tunnel::{Tunnel, TunnelEvent, TunnelProgram};
use crate::web::{Exposure, Key, Listener, PublicAddress, Server, Site};
use greeting::{Browser, Greeting};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    server: ServerOptions,
}

pub fn run(arguments: Arguments, context: &mut Context) -> Result<(), Failure> {
    arguments.server.serve(open_store(context)?, None, context)
}

fn open_store(context: &Context) -> Result<Store, Failure> {
    let mut store = context.with_new_store(Ok)?;
    // Or else each connection would copy an older file. One that cannot be written is still served.
    drop(store.upgrade());
    Ok(store)
}

/// The listeners, and whatever brings visitors to them.
struct Reachable {
    /// The first is the one that `--listen` names.
    listeners: Vec<Listener>,
    exposure: Exposure,
    public: Option<Site>,
    tunnel: Option<Tunnel>,
    certificates: Option<Certificates>,
}

impl ServerOptions {
    /// Prints where to go, with the links of the pool `shown`, and serves until told to stop.
    pub fn serve(self, store: Store, shown: Option<PoolKey>, context: &mut Context) -> Result<(), Failure> {
        let reachable = self.reach(context).map_err(|failure| match (failure, store.address()) {
            (Failure::PortTaken { .. } | Failure::HttpsPortTaken, Ok(Some(url))) if store.is_served() => {
                Failure::AlreadyServing { url }
            }
            (failure, _) => failure,
        })?;
        self.serve_on(reachable, store, shown, Browser::Offered, context)
    }

    fn reach(&self, context: &Context) -> Result<Reachable, Failure> {
        let (listen, url) = (self.address.listen, self.url.as_deref().map(links::site).transpose()?);
        if let Some(domain) = self.address.domain()? {
            return self.under_domain(&domain, url, context);
        }
        let program = self.share.map(TunnelProgram::find).transpose()?;
        let mut listeners = vec![sockets::plain(listen.unwrap_or(crate::web::USUAL_ADDRESS))?];
        let Some(program) = program else {
            let exposure = if url.is_some() { Exposure::Proxy } else { Exposure::Direct };
            return Ok(Reachable { listeners, exposure, public: url, tunnel: None, certificates: None });
        };
        let (listener, port) = sockets::for_tunnel()?;
        listeners.push(listener);
        let (provider, language) = (program.provider, context.language);
        notices::tell_tunnel_starts(provider, context);
        let tunnel = Tunnel::open(program, port, |event| notices::tell_of_tunnel(&event, language))?;
        let (exposure, public) = (Exposure::Tunnel(provider), Some(tunnel.site.clone()));
        Ok(Reachable { listeners, exposure, public, tunnel: Some(tunnel), certificates: None })
    }

    fn under_domain(&self, domain: &str, url: Option<Site>, context: &Context) -> Result<Reachable, Failure> {
        if let Some(url) = url.as_ref().filter(|url| url.host() != domain || !url.is_secure()) {
            return Err(Failure::UrlIsNotTheDomain { url: url.to_string(), domain: domain.to_owned() });
        }
        let folder = backup::folder(&context.db_path()?).join("certificates");
        let certificates = Certificates::open(&folder, domain, self.acme_directory()?)?;
        let listeners = sockets::secure(self.address.listen, &certificates.tls_config(), context.language)?;
        // The authority calls port 443, so that one must lead here. Only a trial on this computer goes without.
        let listening = sockets::address_of(&listeners)?;
        let port = if listening.ip().is_loopback() { listening.port() } else { sockets::HTTPS_PORT };
        let public = Some(url.map_or_else(|| links::site(&format!("https://{domain}:{port}")), Ok)?);
        Ok(Reachable {
            listeners,
            exposure: Exposure::Domain,
            public,
            tunnel: None,
            certificates: Some(certificates),
        })
    }

    fn serve_on(
        self,
        Reachable { listeners, exposure, public, tunnel, certificates }: Reachable,
        mut store: Store,
        shown: Option<PoolKey>,
        browser: Browser,
        context: &mut Context,
    ) -> Result<(), Failure> {
        let (language, listening) = (context.language, sockets::address_of(&listeners)?);
        let (key, key_text) =
            (!self.settings.open).then(|| Key::new(&mut store, self.key.as_deref())).transpose()?.unzip();
        let greeting = Greeting {
            language,
            is_json: context.json,
            is_attended: !context.json && prompt::someone_is_there(),
            exposure,
            listening,
            key: key_text,
            is_key_made_up: self.key.is_none(),
            shown,
        };
        let site = public.clone().unwrap_or_else(|| Site::listening_on(sockets::on_the_network(listening)));
        let server = Server {
            store,
            relays: context.relays()?,
            public: PublicAddress::new(exposure, public),
            key,
            language,
            settings: self.settings,
            feeds: self.feeds,
        };
        let served = server.run(listeners, |server| {
            greeting.announce(&mut server.store(), &site);
            greeting.open_browser(&server.store(), &site, browser);
            if let Some(certificates) = certificates {
                certificates.keep_renewed(move |event| notices::tell_of_certificate(&event, language));
            }
            tunnel.map(|tunnel| {
                tunnel.supervise(move |event| match event {
                    TunnelEvent::Reopened(site) => {
                        server.move_to(site.clone());
                        greeting.announce(&mut server.store(), &site);
                    }
                    _ => notices::tell_of_tunnel(&event, language),
                })
            })
        });
        served.map_err(|cause| sockets::refusal(listening, &cause))
    }
}
