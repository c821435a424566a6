//! `serve --domain`. Every challenge here is a real one.

use std::fs;
use std::io::{Read, Write};
use std::net::TcpStream;
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::time::Duration;

use super::pebble::{Pebble, curl};
use super::{Watched, players_link};
use crate::common::feeds::{self, Mock};
use crate::common::{Desk, Ran};
use crate::recipes::free_port;

const READY: &str = "HTTPS is ready";

fn serve(desk: &Desk, directory: &str, port: u16) -> Watched {
    let line = format!("serve --domain pool.test --listen 127.0.0.1:{port} --acme-directory {directory}");
    Watched::start(desk.command(&line).env("SSL_CERT_FILE", "pebble.pem"))
}

/// The head and the body, or nothing if the certificate is not the authority's.
fn visit(desk: &Desk, port: u16, url: &str, options: &[&str]) -> String {
    let resolve = format!("pool.test:{port}:127.0.0.1");
    Ran::of(curl(desk).args(["--include", "--cacert", "root.pem", "--resolve", &resolve, url]).args(options))
        .out
}

fn kept(desk: &Desk) -> PathBuf {
    fs::read_dir(desk.path("certificates")).unwrap().next().unwrap().unwrap().path()
}

#[test]
#[ignore = "needs Pebble and curl"]
fn a_certificate_is_earned_kept_privately_reused_and_renewed() {
    let (desk, port) = (Desk::new().dealt_tour(), free_port());
    let (pebble, url) = (Pebble::start(&desk, "127.0.0.1", port), format!("https://pool.test:{port}"));
    let server = serve(&desk, &pebble.directory, port);
    let said = server.says(READY);
    let start = said.split_whitespace().find(|word| word.starts_with(&format!("{url}/start?key="))).unwrap();
    let entered = visit(&desk, port, start, &[]);
    assert!(
        entered.contains("; Secure\r\n") && entered.contains("strict-transport-security: max-age="),
        "{entered}"
    );
    let form =
        ["--header", &format!("Origin: {url}"), "--data", &format!("link={}", players_link(&desk, "tour"))];
    assert!(visit(&desk, port, &format!("{url}/open"), &form).starts_with("HTTP/1.1 303"));
    let plain = visit(&desk, port, &format!("http://pool.test:{port}/new?lang=eu"), &[]);
    assert!(plain.contains(&format!("location: {url}/new?lang=eu\r\n")), "{plain}");
    assert_eq!(desk.ok(&format!("health --listen 127.0.0.1:{port}")), "ok\n");
    let mode = |name| kept(&desk).join(name).metadata().unwrap().permissions().mode() & 0o777;
    assert_eq!([".", "account.key", "pool.test.pem"].map(mode), [0o700, 0o600, 0o600]);

    drop(server);
    let server = serve(&desk, &pebble.directory, port);
    server.says("/start?key=");
    assert!(visit(&desk, port, &players_link(&desk, "tour"), &[]).contains("Enzo Carrafa"));
    assert_eq!(pebble.orders(), 1);

    drop(server);
    let (mut old, key) = (
        rcgen::CertificateParams::new(["pool.test".to_owned()]).unwrap(),
        rcgen::KeyPair::generate().unwrap(),
    );
    let year = jiff::Timestamp::now().to_string()[..4].parse::<i32>().unwrap();
    (old.not_before, old.not_after) =
        (rcgen::date_time_ymd(year - 8, 1, 1), rcgen::date_time_ymd(year + 2, 1, 1));
    fs::write(kept(&desk).join("pool.test.pem"), key.serialize_pem() + &old.self_signed(&key).unwrap().pem())
        .unwrap();
    let server = serve(&desk, &pebble.directory, port);
    server.says(READY);
    assert!(visit(&desk, port, &url, &[]).starts_with("HTTP/1.1 200"));
    assert!(pebble.orders() == 2 && pebble.has_one_account());
}

#[test]
#[ignore = "needs Pebble and curl"]
fn a_wrong_name_a_closed_port_and_another_server_are_each_named() {
    let other = Mock::secure(feeds::chats);
    for (address, called, words) in [
        ("", free_port(), "finds no address for pool.test"),
        ("127.0.0.1", free_port(), "cannot connect to pool.test on port 443"),
        ("127.0.0.1", other.address.port(), "another server answers for pool.test"),
    ] {
        let desk = Desk::new();
        let pebble = Pebble::start(&desk, address, called);
        let said = serve(&desk, &pebble.directory, 0).says("The next try is at");
        assert!(said.contains(words), "{said}");
    }
}

#[test]
#[ignore = "needs Pebble and curl"]
fn restarts_place_at_most_four_orders_in_an_hour() {
    let desk = Desk::new();
    let pebble = Pebble::start(&desk, "", free_port());
    for _ in 0..4 {
        serve(&desk, &pebble.directory, 0).says("No new certificate");
    }
    serve(&desk, &pebble.directory, 0).says("the next order for a certificate waits");
    assert_eq!(pebble.orders(), 4);
}

#[test]
#[ignore = "needs Pebble and curl"]
fn a_handshake_that_stalls_holds_up_nobody_and_is_dropped() {
    let (desk, port) = (Desk::new(), free_port());
    let pebble = Pebble::start(&desk, "127.0.0.1", port);
    let server = serve(&desk, &pebble.directory, port);
    server.says(READY);
    let stalled = [&[][..], &[22, 3, 1]].map(|start| {
        let mut stream = TcpStream::connect(("127.0.0.1", port)).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        stream.write_all(start).map(|()| stream).unwrap()
    });
    assert!(visit(&desk, port, &format!("https://pool.test:{port}"), &[]).starts_with("HTTP/1.1 200"));
    assert_eq!(stalled.map(|mut stream| stream.read_to_end(&mut Vec::new()).unwrap()), [0, 0]);
}

#[test]
#[ignore = "needs Pebble and curl"]
fn what_cannot_work_is_refused_before_any_order() {
    let desk = Desk::new().open_tour();
    let pebble = Pebble::start(&desk, "", free_port());
    let line =
        |options| format!("serve --listen 127.0.0.1:0 --acme-directory {} {options}", pebble.directory);
    desk.fails(2, &line("--domain localhost"), "cannot have a certificate");
    desk.fails(2, &line("--domain pool.test --url https://other.test"), "does not go with the domain");
    desk.write("certificates", "");
    desk.refuses(&line("--domain pool.test"), "certificates cannot be kept");
    assert_eq!(pebble.orders(), 0);
}
