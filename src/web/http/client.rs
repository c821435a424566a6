//! Identifies the visitor whose limits a request counts against.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};

use axum::http::HeaderMap;
use ipnet::IpNet;

use crate::web::hosting::connection::Peer;
use crate::web::{Entrance, Settings};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Client {
    /// An IPv4 address, or an IPv6 /64, since one home can use any address in its /64.
    network: IpAddr,
    /// Whether many visitors may share this address: a proxy's, or loopback on a server without `--open`.
    /// Most limits for one visitor do not apply to such an address.
    pub is_shared: bool,
}

impl Client {
    pub fn at(address: IpAddr) -> Self {
        let network = match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address @ IpAddr::V4(_) => address,
        };
        Self { network, is_shared: false }
    }
}

/// The reverse proxies in front of the server.
pub struct TrustedProxies {
    trusted: Vec<IpNet>,
    /// `--url` is set without `--trusted-proxy`, so any private address may be a proxy's.
    may_have_unlisted: bool,
    is_open: bool,
}

impl TrustedProxies {
    pub fn new(settings: &Settings, has_url: bool) -> Self {
        let trusted = settings.trusted_proxy.clone();
        Self { may_have_unlisted: has_url && trusted.is_empty(), trusted, is_open: settings.open }
    }

    fn is_trusted(&self, address: IpAddr) -> bool {
        self.trusted.iter().any(|range| range.contains(&address.to_canonical()))
    }

    /// Whose limits a connection counts against, before any header is read.
    pub fn connection(&self, peer: &Peer) -> Client {
        match peer.entrance {
            Entrance::Tunnel => Client { is_shared: true, ..Client::at(peer.address.ip()) },
            Entrance::Plain | Entrance::Tls(_) => self.peer(peer.address.ip()),
        }
    }

    /// Both tunnels put their visitor last in `X-Forwarded-For`. Whatever that says, it earns none of the
    /// allowances of this computer or of a proxy.
    pub fn visitor(&self, peer: &Peer, headers: &HeaderMap) -> Client {
        match peer.entrance {
            Entrance::Tunnel => {
                Client::at(hops(headers).next().flatten().unwrap_or(Ipv6Addr::UNSPECIFIED.into()))
            }
            Entrance::Plain | Entrance::Tls(_) => self.client(peer.address.ip(), headers),
        }
    }

    fn peer(&self, address: IpAddr) -> Client {
        let address = address.to_canonical();
        let is_nearby = match address {
            IpAddr::V4(address) => address.is_loopback() || address.is_private(),
            IpAddr::V6(address) => address.is_loopback() || address.is_unique_local(),
        };
        let is_shared = self.is_trusted(address)
            || self.may_have_unlisted && is_nearby
            || address.is_loopback() && !self.is_open;
        Client { is_shared, ..Client::at(address) }
    }

    /// Each proxy appends its peer to `X-Forwarded-For`. So the visitor is the last address that is not a
    /// trusted proxy's, and anything before it may be forged.
    fn client(&self, peer: IpAddr, headers: &HeaderMap) -> Client {
        let mut hops = hops(headers);
        let mut client = self.peer(peer);
        let mut nearest = peer;
        while self.is_trusted(nearest)
            && let Some(Some(further)) = hops.next()
        {
            (nearest, client) = (further, Client::at(further));
        }
        client
    }
}

/// The nearest first.
fn hops(headers: &HeaderMap) -> impl Iterator<Item = Option<IpAddr>> {
    let lines = headers.get_all("x-forwarded-for").into_iter().rev();
    lines.flat_map(|line| line.as_bytes().rsplit(|byte| *byte == b',')).map(hop)
}

/// Some proxies add the port.
fn hop(bytes: &[u8]) -> Option<IpAddr> {
    let text = str::from_utf8(bytes).ok()?.trim();
    let with_port = || text.parse().ok().map(|socket: SocketAddr| socket.ip());
    text.trim_matches(['[', ']']).parse().ok().or_else(with_port)
}

#[cfg(test)]
mod tests {
    use axum::http::HeaderValue;

    use super::*;

    fn client(peer: &str, lines: &[&[u8]]) -> Client {
        let trusted = ["127.0.0.1/32", "10.0.0.0/8"].map(|range| range.parse().unwrap()).to_vec();
        let mut headers = HeaderMap::new();
        for line in lines {
            headers.append("x-forwarded-for", HeaderValue::from_bytes(line).unwrap());
        }
        TrustedProxies { trusted, may_have_unlisted: false, is_open: true }
            .client(peer.parse().unwrap(), &headers)
    }

    fn at(address: &str) -> Client {
        Client::at(address.parse().unwrap())
    }

    #[test]
    fn the_visitor_is_the_first_stranger_from_the_right() {
        let visitor = at("203.0.113.9");
        assert_eq!(client("127.0.0.1", &[b"198.51.100.1, 203.0.113.9, 10.1.2.3"]), visitor);
        assert_eq!(client("::ffff:127.0.0.1", &[b"198.51.100.1", b"203.0.113.9:5000"]), visitor);
        assert_eq!(client("127.0.0.1", &[b"\xff\xfe, 203.0.113.9"]), visitor);
        assert_eq!(client("203.0.113.9", &[b"198.51.100.1"]), visitor);
        assert_eq!(client("127.0.0.1", &[b"[2001:db8::1]:443"]), at("2001:db8::1"));
    }

    #[test]
    fn a_proxy_that_forwards_no_address_counts_as_shared() {
        assert!(client("127.0.0.1", &[]).is_shared);
        assert!(client("127.0.0.1", &[b"203.0.113.9, unknown"]).is_shared);
    }

    #[test]
    fn one_ipv6_network_is_one_visitor() {
        assert_eq!(at("2001:db8:0:1::1"), at("2001:db8:0:1:ffff::2"));
        assert_ne!(at("2001:db8:0:1::1"), at("2001:db8:0:2::1"));
        assert_ne!(at("::ffff:203.0.113.1"), at("::ffff:203.0.113.2"));
    }
}
