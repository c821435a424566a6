//! The files in `deploy/`. Those tests that need nginx and curl on the `PATH` run with
//! `cargo test --test web recipes -- --ignored`.
#![cfg(unix)]

mod proxy;
mod visitor;

use std::fs;
use std::path::Path;

use crate::common::Desk;
use crate::server::{Server, paths};
pub use proxy::free_port;
use proxy::{BARE, Proxy};
use visitor::Visitor;

const NEW_POOL: [&str; 6] =
    ["step=save", "title=Cup", "players=Ane, Jon", "riders=4", "bets=classic", "stages=1"];

fn shipped(path: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap()
}

fn recipe() -> String {
    shipped("deploy/nginx.conf")
}

/// Starts zozketa as docs/hosting.md says to behind a proxy, and then nginx with `recipe`.
fn host(desk: &Desk, recipe: &str, options: &str) -> (Server, Proxy) {
    let port = free_port();
    let line = format!("serve --url {} --trusted-proxy 127.0.0.1 {options}", proxy::url(port));
    let server = Server::with(desk, &line);
    let proxy = Proxy::start(recipe, port, &server);
    (server, proxy)
}

impl Visitor<'_> {
    /// Says yes to the review, where there is one.
    fn start_pool(&self) -> visitor::Answer {
        let review = self.post("/new", &NEW_POOL);
        let Some((_, rest)) = review.body.split_once(r#"name="reviewed" value=""#) else { return review };
        let reviewed = format!("reviewed={}", rest.split('"').next().unwrap());
        self.post("/new", &[&NEW_POOL[..], &[&reviewed]].concat())
    }
}

fn pools(desk: &Desk) -> usize {
    desk.json("list")["pools"].as_array().unwrap().len()
}

#[test]
#[ignore = "needs nginx and curl"]
fn a_pool_is_started_with_the_key() {
    let desk = Desk::new();
    let (server, proxy) = host(&desk, &recipe(), "");
    let ane = Visitor::at("127.0.0.2", &proxy);
    assert_eq!(ane.start_pool().status, 403);
    assert_eq!(pools(&desk), 0);

    assert_eq!(ane.post("/key", &[&format!("key={}", server.greeting["key"].as_str().unwrap())]).status, 303);
    let started = ane.start_pool();
    assert_eq!(started.status, 303, "{}", started.body);
    assert!(started.location.starts_with(&format!("{}/o/", proxy.url())));
    assert!(ane.get(&started.location[proxy.url().len()..]).body.contains(&started.location));
    assert_eq!(pools(&desk), 1);

    // nginx would stop at 1 MB.
    desk.write("long.csv", format!("name\nIbai Zubeldi\nEnzo Carrafa\n{}", "\n".repeat(1_500_000)));
    let upload = format!("file=@{}", desk.path("long.csv").display());
    let reviewed =
        ane.send("/new", &["--form", "title=Long", "--form", "players=Ane, Jon", "--form", &upload]);
    assert!(reviewed.body.contains("Enzo Carrafa"), "{}", reviewed.status);
}

#[test]
#[ignore = "needs nginx and curl"]
fn each_visitor_has_their_own_allowance() {
    let desk = Desk::new();
    let (_server, proxy) = host(&desk, &recipe(), "--open --pools-an-hour 2");
    let (ane, jon) = (Visitor::at("127.0.0.2", &proxy), Visitor::at("127.0.0.3", &proxy));
    assert_eq!([(); 3].map(|()| ane.start_pool().status), [303, 303, 429]);
    // She cannot pass for him, or for anyone new.
    for claimed in ["127.0.0.3", "127.0.0.4"] {
        let disguised = Visitor::at("127.0.0.2", &proxy).with(&format!("X-Forwarded-For: {claimed}"));
        assert_eq!(disguised.start_pool().status, 429);
    }
    assert_eq!([(); 3].map(|()| jon.start_pool().status), [303, 303, 429]);
}

/// Whether the organiser's link is in any file of the proxy's, after visits with zozketa running and stopped.
fn logs_the_link(recipe: &str) -> bool {
    let desk = Desk::new().dealt_tour();
    let ((server, proxy), (organiser, _)) = (host(&desk, recipe, ""), paths(&desk, "tour"));
    let visitor = Visitor::at("127.0.0.2", &proxy).with(&format!("Referer: {}{organiser}", proxy.url()));
    assert_eq!(visitor.get(&organiser).status, 200);
    let token = &organiser["/o/".len()..];
    assert!(visitor.cookies().contains(token));

    drop(server);
    // The cookie with the link goes to `/pools`.
    assert_eq!([visitor.get(&organiser).status, visitor.get("/pools").status], [502; 2]);
    proxy.written().contains(token)
}

#[test]
#[ignore = "needs nginx and curl"]
fn no_link_is_logged() {
    assert!(!logs_the_link(&recipe()));
    assert!(logs_the_link(BARE), "the test no longer sees a link in a log");
}

#[test]
#[ignore = "needs nginx and curl"]
fn behind_a_bare_proxy_pass_nobody_starts_a_pool_without_the_key() {
    let desk = Desk::new();
    let server = Server::start(&desk);
    let undeclared = Proxy::start(BARE, free_port(), &server);
    let stranger = Visitor::at("127.0.0.2", &undeclared);
    assert_eq!(stranger.post("/new", &NEW_POOL).status, 403);

    let (_server, declared) = host(&desk, BARE, "");
    let asked = Visitor::at("127.0.0.2", &declared).post("/new", &NEW_POOL);
    assert!(asked.status == 403 && asked.body.contains(r#"name="key""#), "{}", asked.body);
    assert_eq!(pools(&desk), 0);
}

#[test]
fn every_variable_that_the_recipes_name_is_one_that_the_server_reads() {
    let help = Desk::new().ok("serve --help");
    for path in [
        "Dockerfile",
        "deploy/compose.yaml",
        "deploy/zozketa.service",
        "deploy/zozketa-backup.service",
        "docs/hosting.md",
    ] {
        let text = shipped(path);
        let words = text.split(|c: char| !c.is_ascii_uppercase() && c != '_');
        for name in words.filter(|word| word.starts_with("ZOZKETA_")) {
            assert!(help.contains(name), "{path} names {name}");
        }
    }
}
