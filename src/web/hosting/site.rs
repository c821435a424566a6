//! The address by which people reach the server.

use std::fmt;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use axum::http::Uri;

use crate::store::{PoolKey, Role, Store, StoreError};

/// A scheme, a host and perhaps a port, spelled as a browser spells an origin.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Site {
    secure: bool,
    authority: String,
    host: String,
}

impl Site {
    pub fn parse(url: &str) -> Option<Self> {
        let uri: Uri = url.trim().to_ascii_lowercase().parse().ok()?;
        let (secure, usual_port) = match uri.scheme_str()? {
            "https" => (true, ":443"),
            "http" => (false, ":80"),
            _ => return None,
        };
        let authority = uri.authority()?.as_str();
        let bare = uri.path() == "/" && uri.query().is_none() && !authority.contains('@');
        let authority = authority.strip_suffix(usual_port).unwrap_or(authority).to_owned();
        bare.then_some(Self { secure, authority, host: uri.host()?.to_owned() })
    }

    pub fn listening_on(mut address: SocketAddr) -> Self {
        if address.ip().is_unspecified() {
            address.set_ip(Ipv4Addr::LOCALHOST.into());
        }
        Self { secure: false, authority: address.to_string(), host: address.ip().to_string() }
    }

    pub fn link(&self, role: Role, token: &str) -> String {
        format!("{self}{}", path(role, token))
    }

    pub fn host(&self) -> &str {
        &self.host
    }

    pub fn is_secure(&self) -> bool {
        self.secure
    }

    pub(in crate::web) fn has_host_of(&self, other: &Self) -> bool {
        self.host == other.host
    }

    /// Whether the host is one that no stranger can point at this server through DNS.
    pub(in crate::web) fn is_literal(&self) -> bool {
        self.host == "localhost" || self.ip().is_some()
    }

    pub fn is_loopback(&self) -> bool {
        self.host == "localhost" || self.ip().is_some_and(|ip| ip.is_loopback())
    }

    fn ip(&self) -> Option<IpAddr> {
        self.host.trim_matches(['[', ']']).parse().ok()
    }
}

impl fmt::Display for Site {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}://{}", if self.secure { "https" } else { "http" }, self.authority)
    }
}

/// The players' link at `url`, or else where the pools are served. None unless the group could open it.
pub fn group_link(store: &Store, key: PoolKey, url: Option<String>) -> Result<Option<String>, StoreError> {
    let url = if url.is_some() { url } else { store.address()? };
    let site = url.and_then(|url| Site::parse(&url)).filter(|site| !site.is_loopback());
    site.map(|site| Ok(site.link(Role::Player, &store.token(key, Role::Player)?))).transpose()
}

pub(in crate::web) fn path(role: Role, token: &str) -> String {
    match role {
        Role::Organiser => format!("/o/{token}"),
        Role::Player => format!("/p/{token}"),
        Role::Join => format!("/j/{token}"),
        Role::Person => format!("/m/{token}"),
    }
}

/// The role and token of the pool link that a path starts with.
pub(in crate::web) fn link_of(address: &str) -> Option<(Role, &str)> {
    let token = address.split('/').nth(2)?;
    let mut roles = [Role::Player, Role::Person, Role::Organiser, Role::Join].into_iter();
    roles.find(|role| address.starts_with(&path(*role, ""))).map(|role| (role, token))
}

/// A title as a few ASCII words, safe in a file's name, a header and a command.
pub(in crate::web) fn slug(title: &str) -> String {
    let ascii = deunicode::deunicode(title).to_ascii_lowercase();
    let words = ascii.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let slug: String = words.collect::<Vec<&str>>().join("-").chars().take(40).collect();
    if slug.is_empty() { "pool".to_owned() } else { slug }
}
