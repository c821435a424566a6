//! `zozketa` alone, as from a double click: the server for this computer, in its browser.

use super::greeting::{self, Browser};
use super::{Arguments, Reachable, open_store, sockets};
use crate::cli::{Context, Failure};
use crate::web::{Exposure, Key, Site};
use crate::words::say;

impl Arguments {
    pub fn launch(self, context: &mut Context) -> Result<(), Failure> {
        let options = self.server;
        let mut store = open_store(context)?;
        let running = store.address().ok().flatten().filter(|_| store.is_served());
        if let Some(site) = running.as_deref().and_then(Site::parse) {
            let (_, key) = Key::new(&mut store, options.key.as_deref())?;
            context.out.lines([say!(context.language, "serve-already", url = site.to_string())])?;
            greeting::browse(&greeting::first_page(&store, &site, Some(&key)), context.language);
            return Ok(());
        }
        let reachable = match options.reach(context) {
            // Whoever double-clicks has no way to choose another.
            Err(Failure::PortTaken { .. }) if options.share.is_none() && options.url.is_none() => {
                let listeners = vec![sockets::any_local()?];
                Reachable {
                    listeners,
                    exposure: Exposure::Direct,
                    public: None,
                    tunnel: None,
                    certificates: None,
                }
            }
            reachable => reachable?,
        };
        options.serve_on(reachable, store, None, Browser::AtOnce, context)
    }
}
