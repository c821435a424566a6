//! Pebble, Let's Encrypt's test authority, with a name server of its own. Both are on loopback.

use std::process::Command;

use serde_json::json;

use super::Watched;
use crate::common::{Desk, Ran};
use crate::recipes::free_port;
use crate::server::eventually;

pub struct Pebble {
    pub directory: String,
    authority: Watched,
    _names: Watched,
}

impl Pebble {
    /// Every name has `address`, or none if that is empty, and the challenge calls `port` there.
    /// Writes `pebble.pem`, for trusting the authority itself, and `root.pem`, for trusting what it issues.
    pub fn start(desk: &Desk, address: &str, port: u16) -> Self {
        let [listen, management, dns, dns_management] =
            [(); 4].map(|()| format!("127.0.0.1:{}", free_port()));
        let made = rcgen::generate_simple_self_signed(["127.0.0.1".to_owned()]).unwrap();
        desk.write("pebble.pem", made.cert.pem());
        desk.write("pebble.key", made.signing_key.serialize_pem());
        let config = json!({ "pebble": { "listenAddress": listen, "managementListenAddress": management,
            "certificate": "pebble.pem", "privateKey": "pebble.key", "tlsPort": port, "httpPort": port } });
        desk.write("pebble.json", config.to_string());

        let mut names = desk.program("pebble-challtestsrv");
        names.args(["-http01=", "-https01=", "-tlsalpn01=", "-defaultIPv6=", "-defaultIPv4", address]);
        let names = Watched::start(names.args(["-dns01", &dns, "-management", &dns_management]));
        names.says("Starting management server");
        let mut authority = desk.program("pebble");
        authority.args(["-config", "pebble.json", "-dnsserver", &dns]);
        let authority =
            Watched::start(authority.envs([("PEBBLE_VA_NOSLEEP", "1"), ("PEBBLE_WFE_NONCEREJECT", "0")]));
        let directory = format!("https://{listen}/dir");
        for (url, file) in
            [(format!("https://{management}/roots/0"), "root.pem"), (directory.clone(), "directory")]
        {
            eventually("Pebble", || {
                Ran::of(curl(desk).args(["--cacert", "pebble.pem", "-o", file, &url])).status == Some(0)
            });
        }
        Self { directory, authority, _names: names }
    }

    pub fn orders(&self) -> usize {
        self.authority.said().matches("Added order").count()
    }

    pub fn has_one_account(&self) -> bool {
        let said = self.authority.said();
        said.contains("now 1 accounts") && !said.contains("now 2 accounts")
    }
}

pub fn curl(desk: &Desk) -> Command {
    let mut curl = desk.program("curl");
    curl.args(["--disable", "--silent", "--noproxy", "*", "--max-time", "60"]);
    curl
}
