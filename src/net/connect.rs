//! Opens a connection, to no address but those that were checked.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use ureq::http::Uri;
use ureq::unversioned::transport::{
    ConnectProxyConnector, ConnectionDetails, Connector, RustlsConnector, SocksConnector, TcpConnector,
    Transport,
};
use ureq::{Error, Proxy};

use super::error::Barred;

/// What every address of a host must pass, if anything.
pub type Check = Option<fn(IpAddr) -> bool>;

#[derive(Clone, Debug)]
pub struct Gate {
    check: Check,
    pub proxy: Option<Proxy>,
    connected: Arc<AtomicBool>,
}

impl Gate {
    pub fn new(check: Check, proxy: Option<Proxy>) -> Self {
        Self { check, proxy, connected: Arc::default() }
    }

    pub fn has_connected(&self) -> bool {
        self.connected.load(Ordering::SeqCst)
    }
}

impl Connector for Gate {
    type Out = Box<dyn Transport>;

    fn connect(&self, details: &ConnectionDetails, _: Option<()>) -> Result<Option<Self::Out>, Error> {
        // A tunnel comes back here for its own connection to the proxy, which the owner chose.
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
        // The name was to be left to the proxy.
        true => details.resolver.resolve(details.uri, details.config, details.timeout)?.to_vec(),
        false => details.addrs.to_vec(),
    };
    if !addresses.iter().all(|address| check(address.ip())) {
        return Err(Error::Other(Box::new(Barred)));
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
