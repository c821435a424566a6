//! Reading addresses, and what a proxy is asked for. Only listeners on loopback are contacted.

use std::io::{BufRead, BufReader};
use std::net::TcpListener;
use std::thread;

use super::*;

#[test]
fn an_address_is_taken_as_people_paste_it() {
    for text in [" <https://a.example/cup.json>\n", "a.example/cup.json", "“HTTPS://A.example/cup.json”"]
    {
        assert_eq!(address(text).unwrap().as_str(), "https://a.example/cup.json");
    }
    for text in
        ["", "off", "cup.json", "./data/cup.json", "/etc/cup", "file:///cup.json", "ftp://a.example/x"]
    {
        assert_eq!(address(text), Err(NetError::NotAnAddress), "{text}");
    }
}

/// Asks a proxy for a port of `localhost`, and gives the failure with the line that the proxy got, if any.
fn through_a_proxy(check: connect::AddressFilter) -> (u16, NetError, Option<String>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let place = listener.local_addr().unwrap();
    let heard = thread::spawn(move || BufReader::new(listener.accept().unwrap().0).lines().next());
    let url: Url = format!("https://localhost:{}/", place.port()).parse().unwrap();
    let connector = GuardedConnector::new(check, Some(ureq::Proxy::new(&format!("http://{place}")).unwrap()));
    let time = Duration::from_secs(30);
    let failed = OutboundCall::new(&url, AddressReach::Anywhere, 1, time).exchange(
        &url,
        connector,
        true,
        Instant::now() + time,
    );
    let failed = failed.err().unwrap();
    assert!(!failed.may_have_arrived);
    if matches!(failed.cause, NetError::AddressNotPublic { .. }) {
        drop(std::net::TcpStream::connect(place));
    }
    (place.port(), failed.cause, heard.join().unwrap().map(Result::unwrap))
}

#[test]
fn a_proxy_is_given_the_address_that_was_checked_and_not_the_name() {
    let (port, _, line) = through_a_proxy(Some(|address| address.is_loopback()));
    assert_eq!(line.unwrap(), format!("CONNECT 127.0.0.1:{port} HTTP/1.1"));
    let (port, _, line) = through_a_proxy(None);
    assert_eq!(line.unwrap(), format!("CONNECT localhost:{port} HTTP/1.1"));
}

#[test]
fn a_proxy_is_no_way_round_the_check() {
    let (_, cause, line) = through_a_proxy(Some(|address| !address.is_loopback()));
    assert_eq!((cause, line), (NetError::AddressNotPublic { host: "localhost".into() }, None));
}
