//! A server that is left open: each visitor's own limits, and faults that stay small and are seen.

mod expiry;
mod faults;
mod key;
mod limits;

use crate::common::Desk;
use crate::server::Server;

/// The tests stand where the proxy would, and say who each visitor is.
fn proxied(desk: &Desk, options: &str) -> Server {
    Server::with(desk, &format!("serve --url https://pool.example --trusted-proxy 127.0.0.0/8 {options}"))
        .without_key()
}

fn from(visitor: &str) -> [(&str, &str); 1] {
    [("x-forwarded-for", visitor)]
}

/// Changes the database behind the product's back.
fn tamper(desk: &Desk, sql: &str) {
    rusqlite::Connection::open(desk.db()).unwrap().execute_batch(sql).unwrap();
}
