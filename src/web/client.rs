//! Whose allowance a request counts against.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};

use axum::http::HeaderMap;
use ipnet::IpNet;

use super::Settings;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Client {
    /// Of an IPv6 address only the first half, since one home has all of the rest.
    network: IpAddr,
    /// Whether this address may be everyone's: a proxy's, or this computer's where no other can connect.
    pub is_crowd: bool,
}

impl Client {
    pub fn at(address: IpAddr) -> Self {
        let network = match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address @ IpAddr::V4(_) => address,
        };
        Self { network, is_crowd: false }
    }
}

/// What stands between the server and its visitors.
pub struct Proxies {
    named: Vec<IpNet>,
    /// The server has a public address, so there is likely a proxy nearby.
    has_unnamed: bool,
    is_open: bool,
}

impl Proxies {
    pub fn new(settings: &Settings, has_url: bool) -> Self {
        let named = settings.trusted_proxy.clone();
        Self { has_unnamed: has_url && named.is_empty(), named, is_open: settings.open }
    }

    pub fn is_named(&self, address: IpAddr) -> bool {
        self.named.iter().any(|range| range.contains(&address.to_canonical()))
    }

    /// Whoever holds the other end of a connection.
    pub fn peer(&self, address: IpAddr) -> Client {
        let address = address.to_canonical();
        let is_nearby = match address {
            IpAddr::V4(address) => address.is_loopback() || address.is_private(),
            IpAddr::V6(address) => address.is_loopback() || address.is_unique_local(),
        };
        let is_crowd =
            self.is_named(address) || self.has_unnamed && is_nearby || address.is_loopback() && !self.is_open;
        Client { is_crowd, ..Client::at(address) }
    }

    /// Each proxy adds whom it heard from to the right of `X-Forwarded-For`. So the visitor is the first
    /// from the right that is not a named proxy, and all to the left of that is their own invention.
    pub fn client(&self, peer: IpAddr, headers: &HeaderMap) -> Client {
        let lines = headers.get_all("x-forwarded-for").into_iter().rev();
        let mut hops = lines.flat_map(|line| line.as_bytes().rsplit(|byte| *byte == b',')).map(hop);
        let mut client = self.peer(peer);
        let mut nearest = peer;
        while self.is_named(nearest)
            && let Some(Some(further)) = hops.next()
        {
            (nearest, client) = (further, Client::at(further));
        }
        client
    }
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
        let named = ["127.0.0.1/32", "10.0.0.0/8"].map(|range| range.parse().unwrap()).to_vec();
        let mut headers = HeaderMap::new();
        for line in lines {
            headers.append("x-forwarded-for", HeaderValue::from_bytes(line).unwrap());
        }
        Proxies { named, has_unnamed: false, is_open: true }.client(peer.parse().unwrap(), &headers)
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
    fn a_proxy_that_names_nobody_is_a_crowd() {
        assert!(client("127.0.0.1", &[]).is_crowd);
        assert!(client("127.0.0.1", &[b"203.0.113.9, unknown"]).is_crowd);
    }

    #[test]
    fn one_ipv6_network_is_one_visitor() {
        assert_eq!(at("2001:db8:0:1::1"), at("2001:db8:0:1:ffff::2"));
        assert_ne!(at("2001:db8:0:1::1"), at("2001:db8:0:2::1"));
        assert_ne!(at("::ffff:203.0.113.1"), at("::ffff:203.0.113.2"));
    }
}
