//! Scripts that answer as `tailscale` and `cloudflared` do, going by their documentation and source. They carry
//! no traffic: a test sends its requests to the port that the script was given.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use crate::common::Desk;

/// Each run has a new name, as each quick tunnel does.
pub const CLOUDFLARED: &str = r#"
[ "$1 $2" = "tunnel --url" ] || exit 2
echo "${3##*:} $$" >>runs
exec >&2
echo "2026-06-11T19:00:00Z INF Its terms are at (https://www.cloudflare.com/website-terms/), and its guide at https://developers.cloudflare.com/cloudflare-one/"
echo "2026-06-11T19:00:00Z INF Requesting new quick Tunnel on trycloudflare.com..."
if [ -e offline ]; then
    echo 'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host'
    exit 1
fi
echo >>names
echo "2026-06-11T19:00:02Z INF |  https://name-$(wc -l <names).trycloudflare.com     |"
until rm forgotten 2>/dev/null; do sleep 0.1; done
echo '2026-06-11T23:00:00Z ERR Register tunnel error from server side error="Unauthorized: Tunnel not found" connIndex=0'
exec sleep 600
"#;

pub const CONSENT: &str = "https://login.tailscale.com/f/funnel?node=n1";
pub const ASKS_CONSENT: &str = r"printf '\nFunnel is not enabled on your tailnet.\nTo enable, visit:\n\n         https://login.tailscale.com/f/funnel?node=n1\n\n'";

/// In the given state, doing `first` before it opens a funnel.
pub fn tailscale(state: &str, first: &str) -> String {
    format!(
        r#"
if [ "$*" = "status --json" ]; then
    echo 'Warning: client version "1.80.0" != tailscaled server version "1.82.0"' >&2
    printf '{{\n  "BackendState": "{state}",\n  "Self": {{\n    "DNSName": "laptop.tail1234.ts.net."\n  }}\n}}\n'
    exit
fi
[ "$1" = funnel ] || exit 2
{first}
echo "$2 $$" >>runs
printf 'Available on the internet:\n\nhttps://laptop.tail1234.ts.net/\n|-- proxy http://127.0.0.1:%s\n\nPress Ctrl+C to exit.\n' "$2"
exec sleep 600
"#
    )
}

impl Desk {
    pub fn install(&self, program: &str, script: &str) {
        let path = self.path("bin").join(program);
        fs::create_dir_all(self.path("bin")).unwrap();
        fs::write(&path, format!("#!/bin/sh\nPATH=/usr/bin:/bin\n{script}")).unwrap();
        fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
    }

    /// With nothing on its `PATH` but what was installed here.
    pub fn with_stand_ins(&self, line: &str) -> Command {
        let mut command = self.command(line);
        command.env("PATH", self.path("bin")).env("ZOZKETA_LISTEN", "127.0.0.1:0");
        command
    }

    /// The port and the process of each run of a stand-in.
    pub fn tunnels(&self) -> Vec<(u16, i32)> {
        let runs = fs::read_to_string(self.path("runs")).unwrap_or_default();
        let runs = runs.lines().filter_map(|line| line.split_once(' '));
        runs.map(|(port, process)| (port.parse().unwrap(), process.parse().unwrap())).collect()
    }
}
