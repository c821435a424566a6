//! Keeps a URL that a visitor typed from reaching a private network (SSRF). Nothing here does any I/O.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};
use std::str::FromStr;

use ipnet::{Ipv4Net, Ipv6Net};
use url::{Host, Url};

use super::connect::AddressFilter;
use super::{NetError, host};

/// Where a request may go.
#[derive(Clone, Copy)]
pub enum AddressReach<'a> {
    /// For an address from whoever runs the program.
    Anywhere,
    /// For one typed in a browser: HTTPS to public addresses, and these hosts.
    Public(&'a [AllowedHost]),
}

impl<'a> AddressReach<'a> {
    pub fn of(trusted: bool, allowed: &'a [AllowedHost]) -> Self {
        if trusted { Self::Anywhere } else { Self::Public(allowed) }
    }

    /// Refuses a URL that is plain HTTP or has a private IP address, where that is not allowed.
    /// Otherwise returns the filter for the addresses that its host resolves to.
    pub fn admit(self, url: &Url) -> Result<AddressFilter, NetError> {
        match self {
            Self::Anywhere => Ok(None),
            Self::Public(allowed) if allowed.iter().any(|allowed| allowed.covers(url)) => Ok(None),
            Self::Public(_) if literal(url).is_some_and(|address| !is_public(address)) => {
                Err(NetError::AddressNotPublic { host: host(url).to_owned() })
            }
            Self::Public(_) if url.scheme() != "https" => {
                Err(NetError::AddressNotHttps { host: host(url).to_owned() })
            }
            Self::Public(_) => Ok(Some(is_public)),
        }
    }
}

/// `HOST` or `HOST:PORT`. An empty one, as an empty variable gives, allows nothing.
#[derive(Clone, Debug)]
pub struct AllowedHost {
    host: String,
    port: Option<u16>,
}

impl FromStr for AllowedHost {
    type Err = url::ParseError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        let (name, port) = match text.rsplit_once(':').filter(|_| !text.ends_with(']')) {
            Some((name, port)) => (name, Some(port.parse().map_err(|_| url::ParseError::InvalidPort)?)),
            None => (text, None),
        };
        if name.contains('*') {
            return Err(url::ParseError::InvalidDomainCharacter);
        }
        let host = if text.is_empty() { String::new() } else { Host::parse(name)?.to_string() };
        Ok(Self { host: host.trim_end_matches('.').to_owned(), port })
    }
}

impl AllowedHost {
    fn covers(&self, url: &Url) -> bool {
        let has_port = self.port.is_none() || self.port == url.port_or_known_default();
        !self.host.is_empty() && self.host == host(url) && has_port
    }
}

/// The host, if it is an IP address in any notation.
pub(super) fn literal(url: &Url) -> Option<IpAddr> {
    match url.host()? {
        Host::Ipv4(address) => Some(address.into()),
        Host::Ipv6(address) => Some(address.into()),
        Host::Domain(_) => None,
    }
}

const fn v4(a: u8, b: u8, c: u8, d: u8, prefix: u8) -> Ipv4Net {
    Ipv4Net::new_assert(Ipv4Addr::new(a, b, c, d), prefix)
}

const fn v6(a: u16, b: u16, prefix: u8) -> Ipv6Net {
    Ipv6Net::new_assert(Ipv6Addr::new(a, b, 0, 0, 0, 0, 0, 0), prefix)
}

/// IANA's special-purpose blocks that are not globally reachable, multicast, and Azure's host service.
const SPECIAL_V4: [Ipv4Net; 15] = [
    v4(0, 0, 0, 0, 8),
    v4(10, 0, 0, 0, 8),
    v4(100, 64, 0, 0, 10),
    v4(127, 0, 0, 0, 8),
    v4(168, 63, 129, 16, 32),
    v4(169, 254, 0, 0, 16),
    v4(172, 16, 0, 0, 12),
    v4(192, 0, 0, 0, 24),
    v4(192, 0, 2, 0, 24),
    v4(192, 88, 99, 0, 24),
    v4(192, 168, 0, 0, 16),
    v4(198, 18, 0, 0, 15),
    v4(198, 51, 100, 0, 24),
    v4(203, 0, 113, 0, 24),
    v4(224, 0, 0, 0, 3),
];
const GLOBAL_V6: Ipv6Net = v6(0x2000, 0, 3);
/// Inside the global block: protocol assignments with Teredo, documentation, and 6to4.
const SPECIAL_V6: [Ipv6Net; 4] =
    [v6(0x2001, 0, 23), v6(0x2001, 0xdb8, 32), v6(0x2002, 0, 16), v6(0x3fff, 0, 20)];
/// How a network with only IPv6 reaches an IPv4 host, whose address is the last 32 bits.
const NAT64: Ipv6Net = v6(0x64, 0xff9b, 96);

fn is_public(address: IpAddr) -> bool {
    match address.to_canonical() {
        IpAddr::V4(address) => !SPECIAL_V4.iter().any(|block| block.contains(&address)),
        IpAddr::V6(address) if NAT64.contains(&address) => {
            is_public(Ipv4Addr::from_bits(address.to_bits() as u32).into())
        }
        IpAddr::V6(address) => {
            GLOBAL_V6.contains(&address) && !SPECIAL_V6.iter().any(|block| block.contains(&address))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_addresses_of_the_open_internet_are_public() {
        let private = "0.0.0.0 10.255.255.255 100.64.0.0 100.127.255.255 127.0.0.1 169.254.169.254 172.16.0.0 \
            172.31.255.255 192.0.0.192 192.168.1.1 198.19.0.1 203.0.113.9 224.0.0.1 255.255.255.255 168.63.129.16 \
            :: ::1 ::127.0.0.1 ::ffff:127.0.0.1 ::ffff:10.0.0.1 64:ff9b::a00:1 64:ff9b:1::1 fc00::1 fd00:ec2::254 \
            fe80::1 fec0::1 ff02::1 2001::1 2001:db8::1 2002:7f00:1::";
        let public = "1.0.0.0 9.255.255.255 11.0.0.0 100.63.255.255 100.128.0.0 172.15.255.255 172.32.0.0 \
            223.255.255.255 ::ffff:11.0.0.1 64:ff9b::b00:1 2001:200::1 2a00::1";
        for (addresses, expected) in [(private, false), (public, true)] {
            for address in addresses.split_whitespace() {
                assert_eq!(is_public(address.parse().unwrap()), expected, "{address}");
            }
        }
    }

    /// None if it is refused, and otherwise whether its addresses will be checked.
    fn admitted(url: &str, allowed: &[&str]) -> Option<bool> {
        let allowed: Vec<AllowedHost> = allowed.iter().map(|host| host.parse().unwrap()).collect();
        AddressReach::Public(&allowed).admit(&url.parse().unwrap()).ok().map(|check| check.is_some())
    }

    #[test]
    fn a_private_address_is_refused_however_it_is_written() {
        for host in [
            "127.1",
            "2130706433",
            "0x7f.1",
            "0177.0.0.1",
            "[::ffff:7f00:1]",
            "a.example@10.0.0.1",
            "①⓪.0.0.1",
        ] {
            assert_eq!(admitted(&format!("https://{host}/"), &[]), None, "{host}");
        }
        assert_eq!(admitted("http://a.example/", &[""]), None);
        assert_eq!(admitted("https://a.example/", &[]), Some(true));
    }

    #[test]
    fn an_allowed_host_is_that_host_and_port_alone() {
        let allowed = ["Wiki.Office.example", "10.0.0.1:80", "[fd00::1]"];
        for url in ["http://wiki.office.example.:81/", "http://10.0.0.1/", "https://[fd00:0::1]:8/"] {
            assert_eq!(admitted(url, &allowed), Some(false), "{url}");
        }
        for url in
            ["http://a.wiki.office.example/", "https://10.0.0.1/", "http://wiki.office.example@10.0.0.2/"]
        {
            assert_eq!(admitted(url, &allowed), None, "{url}");
        }
        for text in ["https://a.example", "a.example/path", "*.example", "a.example:http"] {
            assert!(text.parse::<AllowedHost>().is_err(), "{text}");
        }
    }
}
