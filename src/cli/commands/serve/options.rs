//! The options of `serve`, each of which has a variable.

use std::net::{Ipv4Addr, SocketAddr};

use url::{Host, Url};

use super::sockets::HTTPS_PORT;
use crate::cli::Failure;
use crate::web::tunnel::Provider;
use crate::web::{self, acme};

#[derive(clap::Args)]
#[command(mut_args = without_idle_variable)]
pub struct ServerOptions {
    #[arg(long, value_name = "tailscale|cloudflare", env = "ZOZKETA_SHARE", conflicts_with_all = ["domain", "url"])]
    #[arg(hide_possible_values = true, ignore_case = true)]
    pub(super) share: Option<Option<Provider>>,
    #[command(flatten)]
    pub(super) address: Address,
    #[arg(long, value_name = "URL", env = "ZOZKETA_ACME_DIRECTORY", requires = "domain")]
    acme_directory: Option<String>,
    #[arg(long, value_name = "URL", env = "ZOZKETA_URL")]
    pub(super) url: Option<String>,
    #[arg(long, value_name = "TEXT", env = "ZOZKETA_KEY", value_parser = clap::builder::NonEmptyStringValueParser::new())]
    pub(super) key: Option<String>,
    #[command(flatten)]
    pub(super) settings: web::Settings,
    #[command(flatten)]
    pub(super) feeds: web::FeedOptions,
}

#[derive(clap::Args)]
#[command(mut_args = without_idle_variable)]
pub struct Address {
    #[arg(long, value_name = "NAME", env = "ZOZKETA_DOMAIN")]
    domain: Option<String>,
    #[arg(long, value_name = "ADDRESS:PORT", env = "ZOZKETA_LISTEN")]
    pub(super) listen: Option<SocketAddr>,
}

impl ServerOptions {
    pub(super) fn acme_directory(&self) -> Result<Url, Failure> {
        let text = self.acme_directory.as_deref().unwrap_or(acme::LETS_ENCRYPT);
        let url = Url::parse(text.trim()).ok().filter(|url| url.scheme() == "https");
        url.ok_or_else(|| Failure::BadAcmeDirectory { text: text.to_owned() })
    }
}

impl Address {
    /// Where this computer finds the server.
    pub fn local(&self) -> SocketAddr {
        let https = self.domain.as_ref().map(|_| (Ipv4Addr::LOCALHOST, HTTPS_PORT).into());
        self.listen.or(https).unwrap_or(web::USUAL_ADDRESS)
    }

    pub(super) fn domain(&self) -> Result<Option<String>, Failure> {
        let parse =
            |text: &String| domain_name(text).ok_or_else(|| Failure::BadDomain { text: text.clone() });
        self.domain.as_ref().map(parse).transpose()
    }
}

/// In lower-case ASCII, from a name that may have been pasted as an address.
fn domain_name(text: &str) -> Option<String> {
    let text = text.trim();
    let bare = text.strip_prefix("https://").or(text.strip_prefix("http://")).unwrap_or(text);
    let Host::Domain(name) = Host::parse(bare.trim_end_matches(['/', '.'])).ok()? else { return None };
    let is_label = |label: &str| {
        (1..=63).contains(&label.len())
            && label.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
    };
    (name.contains('.') && name.split('.').all(is_label)).then_some(name)
}

/// Compose files and unit files leave a variable empty, or a flag false, to mean that it is not set.
fn without_idle_variable(argument: clap::Arg) -> clap::Arg {
    let Some(Ok(value)) = argument.get_env().map(std::env::var) else { return argument };
    let is_false = ["0", "false", "no", "off"].contains(&value.to_ascii_lowercase().as_str());
    let is_flag = !argument.get_action().takes_values();
    if value.trim().is_empty() || is_flag && is_false { argument.env(None) } else { argument }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_domain_is_taken_as_it_is_pasted_and_only_if_it_can_have_a_certificate() {
        for text in ["pool.example.org", " https://Pool.Example.org/ ", "pool.example.org."] {
            assert_eq!(domain_name(text).as_deref(), Some("pool.example.org"));
        }
        assert_eq!(domain_name("españa.example").as_deref(), Some("xn--espaa-rta.example"));
        for text in [
            "",
            "localhost",
            "203.0.113.9",
            "[::1]",
            "*.example.org",
            "a.example:8443",
            "a.example/p",
            "a..example",
        ] {
            assert_eq!(domain_name(text), None, "{text}");
        }
    }
}
