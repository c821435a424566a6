//! `serve --share`.

use std::fs;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use super::stand_ins::{ASKS_CONSENT, CLOUDFLARED, CONSENT, tailscale};
use super::{Watched, players_link};
use crate::access::NEW_POOL;
use crate::common::feeds::{self, Mock, SLACK};
use crate::common::{Desk, Ran};
use crate::phone::{Filled, own_path};
use crate::server::{Server, eventually, paths};

const FIRST: &str = "name-1.trycloudflare.com";

fn share(desk: &Desk, options: &str) -> Server {
    desk.install("cloudflared", CLOUDFLARED);
    Server::of(&mut desk.with_stand_ins(&format!("serve --share cloudflare --json {options}")))
}

/// From now on, its requests arrive where the tunnel's do.
fn through_the_tunnel(desk: &Desk, mut server: Server) -> Server {
    server.url = format!("http://127.0.0.1:{}", desk.tunnels()[0].0);
    server.without_key()
}

fn from(forwarded: &str) -> [(&str, &str); 3] {
    [("host", FIRST), ("origin", "https://name-1.trycloudflare.com"), ("x-forwarded-for", forwarded)]
}

fn is_running(process: i32) -> bool {
    fs::read_to_string(format!("/proc/{process}/stat")).is_ok_and(|stat| !stat.contains(") Z "))
}

#[test]
fn with_no_value_it_takes_whichever_is_installed_and_tailscale_first() {
    let desk = Desk::new();
    desk.install("cloudflared", CLOUDFLARED);
    let said = Watched::start(&mut desk.with_stand_ins("serve --share")).says("/start?key=");
    assert!(
        said.contains("open https://name-1.trycloudflare.com/start?key=") && said.contains('█'),
        "{said}"
    );
    assert!(said.contains("ends when zozketa stops"));

    desk.install("tailscale", &tailscale("Running", ""));
    let said = Watched::start(&mut desk.with_stand_ins("serve --share")).says("/start?key=");
    assert!(
        said.contains("open https://laptop.tail1234.ts.net/start?key=") && said.contains("lasts"),
        "{said}"
    );
}

#[test]
fn whatever_keeps_a_tunnel_from_opening_is_named_with_the_way_out() {
    let refusal = |value: &str, program: &str, script: &str| {
        let desk = Desk::new();
        desk.install(program, script);
        desk.write("offline", "");
        let ran = Ran::of(&mut desk.with_stand_ins(&format!("serve --share {value}")));
        assert_eq!((ran.status, ran.out.as_str()), (Some(1), ""), "{}", ran.err);
        ran.err
    };
    let running = |first: &str| tailscale("Running", first);
    for (value, program, script, words) in [
        ("", "other", "", "install Tailscale"),
        ("tailscale", "cloudflared", CLOUDFLARED, "tailscale.com/download"),
        ("cloudflare", "other", "", "brew install cloudflared"),
        ("", "cloudflared", CLOUDFLARED, "no such host"),
        ("", "tailscale", "echo failed to connect to local tailscaled >&2; exit 1", "start tailscaled"),
        ("", "tailscale", &tailscale("NeedsLogin", ""), "tailscale up"),
        ("", "tailscale", &tailscale("NeedsMachineAuth", ""), "approve this computer"),
        ("", "tailscale", &running(&format!("{ASKS_CONSENT}; exit 0")), &format!("Allow it at {CONSENT}")),
        (
            "",
            "tailscale",
            &running("echo Access denied: serve config denied >&2; exit 1"),
            "--operator=$USER",
        ),
        (
            "",
            "tailscale",
            &running("echo foreground already exists under this port >&2; exit 1"),
            "serve status",
        ),
    ] {
        let said = refusal(value, program, script);
        assert!(said.contains(words), "{said}");
    }
}

#[test]
fn it_waits_for_consent_and_then_goes_on() {
    let desk = Desk::new();
    desk.install(
        "tailscale",
        &tailscale("Running", &format!("{ASKS_CONSENT}; until [ -e yes ]; do sleep 0.1; done")),
    );
    let server = Watched::start(&mut desk.with_stand_ins("serve --share tailscale"));
    assert!(!server.says(&format!("Open {CONSENT}")).contains("/start"));
    desk.write("yes", "");
    server.says("https://laptop.tail1234.ts.net/start?key=");
}

#[test]
fn the_header_names_a_visitor_only_from_the_tunnel() {
    let desk = Desk::new();
    let server = share(&desk, "--open --pools-an-hour 1");
    let start = |server: &Server, forwarded| server.post_with("/new", &from(forwarded), NEW_POOL).status;
    assert_eq!(["203.0.113.1", "203.0.113.2"].map(|claimed| start(&server, claimed)), [303, 429]);

    let server = through_the_tunnel(&desk, server);
    let visitors = ["203.0.113.1", "203.0.113.2", "203.0.113.3, 203.0.113.1"];
    assert_eq!(visitors.map(|forwarded| start(&server, forwarded)), [303, 303, 429]);
}

#[test]
fn a_visitor_needs_the_key_and_gets_cookies_for_https_only() {
    let desk = Desk::new().dealt_tour();
    let server = share(&desk, "").without_key();
    let at_home = server.get(server.start_path());
    assert!(
        at_home.header("set-cookie").contains("HttpOnly") && !at_home.header("set-cookie").contains("Secure")
    );

    let (server, visitor) = (through_the_tunnel(&desk, server), from("203.0.113.1"));
    let key = server.greeting["key"].as_str().unwrap();
    for path in ["/", "/new", "/start", &paths(&desk, "tour").0] {
        assert!(!server.send("GET", path, &visitor, b"").html.contains(key));
    }
    assert_eq!(server.post_with("/new", &visitor, NEW_POOL).status, 403);
    let as_if_local = [("host", "localhost"), ("origin", "https://localhost")];
    assert_eq!(server.post_with("/key", &as_if_local, &[("key", key)]).status, 403);

    let entered = server.send("GET", server.start_path(), &visitor, b"");
    assert!(entered.header("set-cookie").ends_with("; Secure"));
    assert_eq!(entered.header("strict-transport-security"), "max-age=31536000");
    let plain = server.send("GET", "/new?lang=eu", &[("host", FIRST), ("x-forwarded-proto", "http")], b"");
    assert_eq!(
        (plain.status, plain.header("location")),
        (308, "https://name-1.trycloudflare.com/new?lang=eu")
    );
}

#[test]
fn the_tunnel_ends_however_the_server_does() {
    for signal in [Signal::SIGINT, Signal::SIGTERM, Signal::SIGHUP, Signal::SIGKILL] {
        let desk = Desk::new();
        let (server, tunnel) = (share(&desk, ""), desk.tunnels()[0].1);
        assert!(is_running(tunnel));
        kill(Pid::from_raw(server.process.id() as i32), signal).unwrap();
        eventually(signal.as_str(), || !is_running(tunnel));
    }
}

#[test]
fn a_tunnel_that_dies_or_is_forgotten_comes_back_and_the_links_follow_it() {
    let desk = Desk::new().dealt_tour();
    desk.install("cloudflared", CLOUDFLARED);
    let server = Watched::start(&mut desk.with_stand_ins("serve --share"));
    server.says("name-1.trycloudflare.com/start");
    assert!(players_link(&desk, "tour").starts_with("https://name-1."));

    desk.write("offline", "");
    kill(Pid::from_raw(desk.tunnels()[0].1), Signal::SIGKILL).unwrap();
    server.says("keeps trying: cloudflared gave no address");
    fs::remove_file(desk.path("offline")).unwrap();
    server.says("links to https://name-1.trycloudflare.com no longer work");

    desk.write("forgotten", "");
    let said = server.says("name-3.trycloudflare.com/start");
    assert!(players_link(&desk, "tour").starts_with("https://name-3.") && !said.contains("/o/"));
    let chat = Mock::new(feeds::chats);
    desk.ok("result tour 1 11");
    desk.ok(&format!("post-to tour {} --hour 0", chat.url(SLACK)));
    eventually("a post", || !chat.posts().is_empty());
    for message in [chat.posts().concat(), desk.ok("show tour --chat")] {
        assert!(message.contains(&players_link(&desk, "tour")), "{message}");
    }
    assert_eq!(desk.tunnels().iter().filter(|(_, process)| is_running(*process)).count(), 1);
    drop(server);
    assert!(players_link(&desk, "tour").starts_with("http://127.0.0.1:8327/"));
}

#[test]
fn after_a_new_address_each_older_pools_organiser_has_a_message_until_it_is_sent() {
    let desk = Desk::new().dealt_tour();
    let (organiser, players) = paths(&desk, "tour");
    let first = share(&desk, "").get(&organiser);
    assert!(!first.says("for tonight only").text().contains("new address"));
    // A run that nobody else could reach is no move.
    assert!(!Server::start(&desk).get(&organiser).text().contains("new address"));

    let server = share(&desk, "");
    assert_eq!(server.greeting["moved_from"], "https://name-1.trycloudflare.com");
    let page = server.get(&organiser);
    page.says(&format!("tour has a new address. Follow it here: https://name-2.trycloudflare.com{players}"));
    page.says("paste it here: https://name-2.trycloudflare.com/open");
    server.get(&format!("{organiser}/people")).says("https://name-2.trycloudflare.com/m/");
    let ane = own_path(&desk, "tour", "Ane");
    assert_eq!(server.post("/open", &[("link", &format!("https://{FIRST}{ane}"))]).header("location"), ane);
    desk.ok("new later list.csv --players Ane,Jon");
    assert!(!server.get(&paths(&desk, "later").0).text().contains("new address"));

    let sent = Filled::of(&page, "Mark as sent");
    assert!(!server.act(&sent.target, &sent.pairs()).text().contains("new address"));
}
