//! The address that goes in links, which a tunnel can change while the server runs.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Mutex;

use super::tunnel::Provider;
use crate::web::Site;
use crate::web::app::locked;
use crate::web::pwa::preview;

/// What stands between visitors and the server.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Exposure {
    /// Nothing. Links use whichever IP address the visitor did.
    Direct,
    /// The owner's own proxy, at `--url`.
    Proxy,
    /// Nothing, and the server has a name and a certificate.
    Domain,
    Tunnel(Provider),
}

impl Exposure {
    /// Whether the address ends with this run of the server.
    pub fn is_temporary(self) -> bool {
        self == Self::Tunnel(Provider::Cloudflare)
    }

    /// Whether browsers may be told to refuse plain HTTP under the name, which they then do on every port.
    /// A proxy's name, or a computer's Tailscale name, may have other things on it.
    pub(in crate::web) fn owns_the_name(self) -> bool {
        matches!(self, Self::Domain | Self::Tunnel(Provider::Cloudflare))
    }
}

pub struct PublicAddress {
    pub exposure: Exposure,
    site: Mutex<Option<Site>>,
}

impl PublicAddress {
    pub fn new(exposure: Exposure, site: Option<Site>) -> Self {
        site.iter().for_each(preview::publish_at);
        Self { exposure, site: Mutex::new(site) }
    }

    pub fn site(&self) -> Option<Site> {
        locked(&self.site).clone()
    }

    pub(super) fn move_to(&self, site: Site) {
        preview::publish_at(&site);
        *locked(&self.site) = Some(site);
    }

    /// Changes with the address.
    pub(in crate::web) fn stamp(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        locked(&self.site).hash(&mut hasher);
        hasher.finish()
    }
}
