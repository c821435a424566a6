//! Connects only to IP addresses that were checked, so a second DNS answer cannot redirect a request.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use ureq::http::Uri;
use ureq::unversioned::transport::{
    ConnectProxyConnector, ConnectionDetails, Connector, RustlsConnector, SocksConnector, TcpConnector,
    Transport,
};
use ureq::{Error, Proxy};

use super::error::PrivateAddress;

/// A test that every IP address of a host must pass. `None` allows any.
pub type AddressFilter = Option<fn(IpAddr) -> bool>;

#[derive(Clone, Debug)]
pub struct GuardedConnector {
    check: AddressFilter,
    pub proxy: Option<Proxy>,
    connected: Arc<AtomicBool>,
}

impl GuardedConnector {
    pub fn new(check: AddressFilter, proxy: Option<Proxy>) -> Self {
        Self { check, proxy, connected: Arc::default() }
    }

    pub fn has_connected(&self) -> bool {
        self.connected.load(Ordering::SeqCst)
    }
}

impl Connector for GuardedConnector {
    type Out = Box<dyn Transport>;

    fn connect(&self, details: &ConnectionDetails, _: Option<()>) -> Result<Option<Self::Out>, Error> {
        // ureq calls this connector again to reach the proxy itself. The owner chose that, so it is not checked.
        let is_to_proxy = self.proxy.is_some() && details.config.proxy().is_none();
        let tunnel = match self.check.filter(|_| !is_to_proxy) {
            Some(check) => tunnel_to(checked(details, check)?, details)?,
            None => tunnel(details)?,
        };
        // Without a tunnel this connects to `details.addrs`, and never looks the name up again.
        let plain = TcpConnector::default().connect(details, tunnel)?;
        let secured = RustlsConnector::default().connect(details, plain)?;
        self.connected.fetch_or(!is_to_proxy, Ordering::SeqCst);
        Ok(secured.map(Transport::boxed))
    }
}

/// One of the host's addresses, if they all pass.
fn checked(details: &ConnectionDetails, check: fn(IpAddr) -> bool) -> Result<SocketAddr, Error> {
    let addresses = match details.addrs.is_empty() {
        // ureq skips DNS when the proxy would resolve the name.
        true => details.resolver.resolve(details.uri, details.config, details.timeout)?.to_vec(),
        false => details.addrs.to_vec(),
    };
    if !addresses.iter().all(|address| check(address.ip())) {
        return Err(Error::Other(Box::new(PrivateAddress)));
    }
    addresses.into_iter().min_by_key(SocketAddr::is_ipv6).ok_or(Error::HostNotFound)
}

/// The proxy is given the address, since it could get another answer for the name.
fn tunnel_to(address: SocketAddr, details: &ConnectionDetails) -> Result<Option<Box<dyn Transport>>, Error> {
    let uri = Uri::builder().scheme("https").authority(address.to_string()).path_and_query("/").build()?;
    let mut addrs = details.resolver.empty();
    addrs.push(address);
    tunnel(&ConnectionDetails {
        uri: &uri,
        addrs,
        current_time: details.current_time.clone(),
        run_connector: details.run_connector.clone(),
        register_shutdown: details.register_shutdown.clone(),
        ..*details
    })
}

/// None without a proxy.
fn tunnel(details: &ConnectionDetails) -> Result<Option<Box<dyn Transport>>, Error> {
    let socks = SocksConnector::default().connect(details, None::<()>)?;
    Ok(ConnectProxyConnector::default().connect(details, socks)?.map(Transport::boxed))
}
