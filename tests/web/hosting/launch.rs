//! `zozketa` alone at a terminal, with a script in place of the browser.

use std::fs;
use std::net::TcpListener;
use std::os::fd::OwnedFd;
use std::process::Child;

use crate::common::Desk;
use crate::server::{Server, agent, eventually};

struct Launched {
    process: Child,
    _terminal: OwnedFd,
    /// What the browser was given.
    link: String,
}

impl Launched {
    fn on(desk: &Desk, listen: &str) -> Self {
        desk.install("xdg-open", r#"printf %s "$1" >opening && mv opening opened"#);
        let (terminal, mut command) = (nix::pty::openpty(None, None).unwrap(), desk.with_stand_ins(""));
        command
            .env("ZOZKETA_LISTEN", listen)
            .stdin(terminal.slave.try_clone().unwrap())
            .stdout(terminal.slave);
        let mut launched =
            Self { process: command.spawn().unwrap(), _terminal: terminal.master, link: String::new() };
        eventually("the browser", || {
            fs::read_to_string(desk.path("opened")).map(|link| launched.link = link).is_ok()
        });
        launched
    }

    fn leads_to(&self) -> String {
        let entered = agent().get(&self.link).call().unwrap();
        assert!(entered.headers().contains_key("set-cookie"), "the link does not carry the key");
        entered.headers()["location"].to_str().unwrap().to_owned()
    }
}

impl Drop for Launched {
    fn drop(&mut self) {
        drop(self.process.kill());
        drop(self.process.wait());
    }
}

#[test]
fn it_serves_and_opens_the_browser_even_if_its_port_is_taken() {
    let (desk, taken) = (Desk::new(), TcpListener::bind("127.0.0.1:0").unwrap());
    assert_eq!(Launched::on(&desk, &taken.local_addr().unwrap().to_string()).leads_to(), "/new");
}

#[test]
fn a_second_start_leads_to_the_server_that_is_running() {
    let desk = Desk::new().dealt_tour();
    let server = Server::start(&desk);
    let mut second = Launched::on(&desk, "127.0.0.1:0");
    assert!(second.link.starts_with(server.start_link()) && second.process.wait().unwrap().success());
    assert_eq!(second.leads_to(), "/");
    let listening = server.greeting["listening"].as_str().unwrap();
    desk.refuses(
        &format!("serve --listen {listening}"),
        &format!("already serving these pools at {}", server.url),
    );
}

#[test]
fn in_a_pipe_it_prints_its_help() {
    Desk::new().fails(2, "", "Commands:");
}
