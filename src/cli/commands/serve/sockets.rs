//! Opens the server's ports.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener};
use std::sync::Arc;

use rustls::ServerConfig;

use crate::cli::{Failure, prompt};
use crate::web::{Entrance, Listener, USUAL_ADDRESS};
use crate::words::{Language, say};

pub const HTTPS_PORT: u16 = 443;
const HTTP_PORT: u16 = 80;

pub fn plain(address: SocketAddr) -> Result<Listener, Failure> {
    Ok(Listener { socket: bind(address)?, entrance: Entrance::Plain })
}

/// The usual port, or one near it, so that the address is mostly the same from one day to the next.
pub fn any_local() -> Result<Listener, Failure> {
    let on = |port| plain((Ipv4Addr::LOCALHOST, port).into());
    (USUAL_ADDRESS.port()..).take(10).find_map(|port| on(port).ok()).map_or_else(|| on(0), Ok)
}

/// With its port.
pub fn for_tunnel() -> Result<(Listener, u16), Failure> {
    let listener = Listener { socket: bind((Ipv4Addr::LOCALHOST, 0).into())?, entrance: Entrance::Tunnel };
    let port = address_of(std::slice::from_ref(&listener))?.port();
    Ok((listener, port))
}

/// The one address, or else ports 443 and 80 on all of them. The second only redirects, so it may be missing.
pub fn secure(
    address: Option<SocketAddr>,
    tls: &Arc<ServerConfig>,
    language: Language,
) -> Result<Vec<Listener>, Failure> {
    let mut sockets = address.map_or_else(|| everywhere(HTTPS_PORT), |address| Ok(vec![bind(address)?]))?;
    match address.map_or_else(|| everywhere(HTTP_PORT), |_| Ok(Vec::new())) {
        Ok(redirecting) => sockets.extend(redirecting),
        Err(_) => drop(prompt::tell(&say!(language, "serve-no-redirect"))),
    }
    Ok(sockets.into_iter().map(|socket| Listener { socket, entrance: Entrance::Tls(tls.clone()) }).collect())
}

/// On most systems the IPv6 socket takes IPv4 too, and the second is refused. Some have no IPv6.
fn everywhere(port: u16) -> Result<Vec<TcpListener>, Failure> {
    match (bind((Ipv6Addr::UNSPECIFIED, port).into()), bind((Ipv4Addr::UNSPECIFIED, port).into())) {
        (Err(_), Err(failure)) => Err(failure),
        (v6, v4) => Ok(v4.into_iter().chain(v6).collect()),
    }
}

fn bind(address: SocketAddr) -> Result<TcpListener, Failure> {
    TcpListener::bind(address).map_err(|cause| refusal(address, &cause))
}

pub fn refusal(address: SocketAddr, cause: &io::Error) -> Failure {
    match (cause.kind(), address.port(), address.to_string()) {
        (ErrorKind::AddrInUse, HTTPS_PORT, _) => Failure::HttpsPortTaken,
        (ErrorKind::AddrInUse, _, address) => Failure::PortTaken { address },
        (ErrorKind::PermissionDenied, ..1024, address) => Failure::PortForbidden { address },
        (_, _, address) => Failure::CannotListen { address, cause: cause.to_string() },
    }
}

/// Of the first.
pub fn address_of(listeners: &[Listener]) -> Result<SocketAddr, Failure> {
    let address =
        listeners.first().map_or(Err(ErrorKind::NotFound.into()), |first| first.socket.local_addr());
    address.map_err(|cause| refusal(USUAL_ADDRESS, &cause))
}

/// The address for phones, if the server listens on all of this computer's.
pub fn on_the_network(mut listening: SocketAddr) -> SocketAddr {
    if listening.ip().is_unspecified() {
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
        // A VPN is point to point.
        let usable = interfaces.iter().filter(|interface| interface.is_oper_up() && !interface.is_p2p);
        let address = likeliest(usable.map(|interface| (interface.name.as_str(), interface.ip())));
        listening.set_ip(address.unwrap_or(Ipv4Addr::LOCALHOST).into());
    }
    listening
}

/// Containers and virtual machines have networks too, which no phone is on.
fn likeliest<'a>(interfaces: impl Iterator<Item = (&'a str, IpAddr)>) -> Option<Ipv4Addr> {
    const VIRTUAL: [&str; 8] =
        ["docker", "br-", "bridge", "virbr", "vmnet", "vboxnet", "vEthernet", "VirtualBox"];
    let ranked = interfaces.filter_map(|(name, address)| match address {
        IpAddr::V4(address) if !address.is_loopback() && !address.is_link_local() => {
            Some(((VIRTUAL.iter().any(|start| name.starts_with(start)), !address.is_private()), address))
        }
        _ => None,
    });
    ranked.min_by_key(|(rank, _)| *rank).map(|(_, address)| address)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_wifi_comes_before_a_containers_network_and_a_vpn() {
        let interfaces = [
            ("lo", "127.0.0.1"),
            ("docker0", "172.17.0.1"),
            ("virbr0", "192.168.122.1"),
            ("Tailscale", "100.101.102.103"),
            ("wlan0", "fe80::1"),
            ("wlan0", "192.168.1.23"),
        ];
        let of =
            |count| likeliest(interfaces.iter().take(count).map(|(name, ip)| (*name, ip.parse().unwrap())));
        assert_eq!([of(1), of(6)], [None, Some(Ipv4Addr::new(192, 168, 1, 23))]);
    }
}
