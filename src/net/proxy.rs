//! Which proxy a request takes, by the environment's usual variables.
//!
//! ureq's own reading prefers `ALL_PROXY` to `HTTPS_PROXY`, takes no networks in `NO_PROXY`, and silently
//! connects directly if a variable is malformed.

use std::net::IpAddr;

use ipnet::IpNet;
use ureq::Proxy;
use url::Url;

use super::NetError;
use super::guard::literal;

pub fn from_environment(url: &Url) -> Result<Option<Proxy>, NetError> {
    choose(url, |name| std::env::var(name).ok())
}

/// The scheme's own variable comes before `ALL_PROXY`, and lower case before upper.
fn choose(url: &Url, variable: impl Fn(&str) -> Option<String>) -> Result<Option<Proxy>, NetError> {
    let set = |name: &'static str| {
        let mut values = [&name.to_lowercase(), name].into_iter().filter_map(&variable).collect::<Vec<_>>();
        values.retain(|value| !value.trim().is_empty());
        Some((name, values.into_iter().next()?))
    };
    let exceptions = set("NO_PROXY").unwrap_or_default().1.to_lowercase();
    if exceptions.split([',', ' ']).any(|exception| covers(exception, url)) {
        return Ok(None);
    }
    let own = if url.scheme() == "https" { "HTTPS_PROXY" } else { "HTTP_PROXY" };
    let chosen = set(own).or_else(|| set("ALL_PROXY"));
    chosen
        .map(|(variable, text)| Proxy::new(text.trim()).map_err(|_| NetError::BadProxy { variable }))
        .transpose()
}

/// An exception is `*`, a network, or an address or a domain with perhaps a port. A domain covers those under it.
fn covers(exception: &str, url: &Url) -> bool {
    if let Ok(network) = exception.parse().or_else(|_| exception.parse::<IpAddr>().map(IpNet::from)) {
        return literal(url).is_some_and(|address| network.contains(&address));
    }
    let port = format!(":{}", url.port_or_known_default().unwrap_or_default());
    let domain = exception.strip_suffix(&port).unwrap_or(exception).trim_start_matches('*').trim_matches('.');
    let above = super::host(url).strip_suffix(domain).filter(|_| !domain.is_empty());
    exception == "*" || above.is_some_and(|above| above.is_empty() || above.ends_with('.'))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chosen(url: &str, variables: &[(&str, &str)]) -> Result<Option<String>, NetError> {
        let variable = |name: &str| Some(variables.iter().find(|(key, _)| *key == name)?.1.to_owned());
        Ok(choose(&url.parse().unwrap(), variable)?.map(|proxy| proxy.host().to_owned()))
    }

    #[test]
    fn the_schemes_own_proxy_comes_before_the_general_one() {
        let both = [("ALL_PROXY", "socks5://all:1080"), ("HTTPS_PROXY", "secure:3128"), ("http_proxy", " ")];
        assert_eq!(chosen("https://a.example/", &both), Ok(Some("secure".into())));
        assert_eq!(chosen("http://a.example/", &both), Ok(Some("all".into())));
        assert_eq!(chosen("http://a.example/", &both[1..]), Ok(None));
        let unknown = chosen("https://a.example/", &[("https_proxy", "gopher://user:secret@proxy")]);
        assert_eq!(unknown, Err(NetError::BadProxy { variable: "HTTPS_PROXY" }));
    }

    #[test]
    fn an_exception_covers_a_domain_a_port_or_a_network() {
        for (exceptions, url, direct) in [
            ("*", "https://a.example/", true),
            ("other, Office.example", "https://wiki.office.example/", true),
            (".office.example", "https://office.example/", true),
            ("*.office.example", "https://wiki.office.example./", true),
            ("office.example", "https://backoffice.example/", false),
            ("office.example:8443", "https://office.example:8443/", true),
            ("office.example:8443", "https://office.example/", false),
            ("10.0.0.0/8", "https://10.1.2.3/", true),
            ("10.0.0.0/8", "https://11.1.2.3/", false),
            ("::1", "https://[::1]:8/", true),
            (",", "https://a.example/", false),
        ] {
            let proxy = chosen(url, &[("HTTPS_PROXY", "http://proxy"), ("no_proxy", exceptions)]).unwrap();
            assert_eq!(proxy.is_none(), direct, "{exceptions} {url}");
        }
    }
}
