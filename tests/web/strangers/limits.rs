//! What one visitor can take, and what is left for the next.

use std::io::Read;
use std::net::TcpStream;

use super::{from, proxied};
use crate::access::NEW_POOL;
use crate::common::{Desk, Ran};
use crate::phone::join_path;
use crate::server::{Server, eventually, paths};

const ANE: &str = "203.0.113.1";
const JON: &str = "203.0.113.2";

fn riders(count: &'static str) -> Vec<(&'static str, &'static str)> {
    [&[("riders", count)], NEW_POOL].concat()
}

fn status_line(mut stream: TcpStream) -> String {
    let mut start = [0; 12];
    stream.read_exact(&mut start).unwrap();
    String::from_utf8_lossy(&start).into_owned()
}

#[test]
fn each_visitor_has_their_own_allowance_of_pools_and_cannot_name_another() {
    let desk = Desk::new();
    let server = proxied(&desk, "--open --pools-an-hour 2");
    let start = |visitor| server.post_with("/new", &from(visitor), NEW_POOL);
    let visitors =
        [ANE, ANE, ANE, "203.0.113.2, 203.0.113.1", JON, "2001:db8::1", "2001:db8::2", "2001:db8::3"];
    assert_eq!(visitors.map(|visitor| start(visitor).status), [303, 303, 429, 429, 303, 303, 303, 429]);
    assert_eq!(start(ANE).says("from your connection; try again in").value("title"), "Cup");
}

#[test]
fn a_forwarded_address_counts_only_from_a_named_proxy() {
    for options in ["", "--trusted-proxy 192.0.2.1"] {
        let desk = Desk::new();
        let server = Server::with(
            &desk,
            &format!("serve --url https://pool.example --open --pools-an-hour 1 {options}"),
        );
        assert_eq!(
            [ANE, JON].map(|visitor| server.post_with("/new", &from(visitor), NEW_POOL).status),
            [303, 429]
        );
    }
}

#[test]
fn a_second_tap_on_the_last_pool_of_an_allowance_still_leads_to_it() {
    let desk = Desk::new();
    let server = proxied(&desk, "--open --pools-an-hour 1");
    let form = [NEW_POOL, &[("once", "0123456789abcdef0123456789abcdef")]].concat();
    let [first, second] = [(); 2].map(|()| server.post_with("/new", &from(ANE), &form));
    assert_eq!((second.status, second.header("location")), (303, first.header("location")));
}

#[test]
fn a_pool_and_the_disk_have_caps_that_say_so_and_lose_nothing() {
    let desk = Desk::new().dealt_tour();
    let server = proxied(&desk, "--open --max-pool-mb 1 --max-disk-mb 1");
    let large = server.post("/new", &riders("25000"));
    assert_eq!((large.status, large.says("at most 1024 KB").value("riders")), (422, "25000"));

    let long =
        server.post("/new", &[&[("bets", "classic"), ("stake", "1"), ("stages", "300")], NEW_POOL].concat());
    assert_eq!(long.says("at most 250 stages").status, 422);

    let full = (0..40).map(|_| server.post("/new", &riders("3000"))).find(|page| page.status != 303).unwrap();
    assert_eq!(full.says("no room for another pool").status, 507);
    assert!(std::fs::metadata(desk.db()).unwrap().len() <= 1 << 20);
    let payment = [("action", "pay"), ("from", "Ane"), ("to", "Jon"), ("amount", "1")];
    server.act(&format!("{}/money", paths(&desk, "tour").0), &payment);
    assert_eq!(desk.balances("tour"), [100, -100, 0]);
    assert_eq!(server.log(), ["WARN code=no-room-for-pools"]);
}

#[test]
fn one_visitor_cannot_fill_the_disk() {
    let desk = Desk::new();
    let server = proxied(&desk, "--open --max-pool-mb 1 --max-disk-mb 20");
    let start = |visitor| server.post_with("/new", &from(visitor), &riders("8000")).status;
    assert_eq!((0..20).map(|_| start(ANE)).find(|status| *status != 303), Some(429));
    assert_eq!(start(JON), 303);
}

#[test]
fn a_file_beyond_the_limit_is_read_to_its_end_and_refused_in_words() {
    let desk = Desk::new();
    let page = proxied(&desk, "--open").upload("/new", NEW_POOL, &vec![b'a'; 8 << 20]);
    assert_eq!(page.says("files of up to 2 MB").status, 413);
}

#[test]
fn uploads_are_limited_on_a_server_that_is_not_open_too() {
    let desk = Desk::new();
    for line in ["serve", "serve --max-upload-mb 0"] {
        let server = Server::with(&desk, line);
        assert_eq!(server.upload("/new", NEW_POOL, &vec![b'a'; 13 << 20]).says("up to 8 MB").status, 413);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_used_server_lives_within_a_gigabyte_of_addresses() {
    let desk = Desk::new().dealt_tour();
    let script = "ulimit -c 0; ulimit -v 1000000; exec \"$0\" serve --listen 127.0.0.1:0 --json";
    let mut command = desk.program("sh");
    // As on a machine with many cores.
    command.args(["-c", script, crate::common::BINARY]).env("TOKIO_WORKER_THREADS", "32");
    let (server, (organiser, _)) = (Server::of(&mut command), paths(&desk, "tour"));
    std::thread::scope(|scope| {
        for _ in 0..32 {
            scope.spawn(|| assert_eq!([(); 3].map(|()| server.get(&organiser).status), [200; 3]));
        }
    });
    server.upload("/new", NEW_POOL, "- a: b\n".repeat(1_000_000).as_bytes()).says("too many cells");
    assert_eq!(server.post("/new", &riders("50000")).status, 303);
}

#[test]
fn stalled_uploads_hold_up_nobody() {
    let desk = Desk::new();
    let server = proxied(&desk, "--open");
    let stall = |sent: usize| {
        server.begin(&format!(
            "POST /new HTTP/1.1\r\nHost: pool.example\r\nX-Forwarded-For: {ANE}\r\nContent-Length: 2000000\r\n\
             Content-Type: application/x-www-form-urlencoded\r\n\r\n{}",
            "a".repeat(sent)
        ))
    };
    let padding = "a".repeat(100_000);
    let start =
        |visitor| server.post_with("/new", &from(visitor), &[NEW_POOL, &[("x", &padding)]].concat()).status;
    let mut stalled: Vec<TcpStream> = (0..40).map(|_| stall(10)).collect();
    assert_eq!([ANE, JON].map(start), [303, 303]);

    // One visitor may take half of the room for uploads, which is sixteen of these.
    stalled.extend((0..15).map(|_| stall(1 << 20)));
    eventually("her share is used up", || {
        stalled.push(stall(200_000));
        start(ANE) == 503
    });
    assert_eq!(start(JON), 303);
    assert_eq!(server.post_with("/new", &from(ANE), NEW_POOL).status, 303);
    stalled.clear();
    eventually("her share comes back", || start(ANE) == 303);
}

#[test]
fn a_visitor_gets_half_of_the_connections_and_a_proxy_gets_them_all() {
    let request = "GET /health HTTP/1.1\r\nHost: localhost\r\n\r\n";
    for (options, is_answered) in [("--open", false), ("--open --url https://pool.example", true)] {
        let desk = Desk::new();
        let server = Server::with(&desk, &format!("serve {options}"));
        let open = || {
            let stream = server.begin(request);
            assert_eq!(status_line(stream.try_clone().unwrap()), "HTTP/1.1 200");
            stream
        };
        let _held: Vec<TcpStream> = (0..450).map(|_| open()).collect();
        assert_eq!(
            server.begin(request).read(&mut [0]).is_ok_and(|read| read == 1),
            is_answered,
            "{options}"
        );
    }
}

#[test]
fn an_office_joins_from_one_address() {
    let desk = Desk::new();
    desk.ok("new office list.csv");
    let (server, join) = (proxied(&desk, "--open"), join_path(&desk, "office"));
    for number in 0..80 {
        assert_eq!(server.post_with(&join, &from(ANE), &[("name", &format!("Desk {number}"))]).status, 303);
    }
}

#[test]
fn a_large_pools_file_follows_the_pool_and_is_the_same_packed_or_not() {
    let desk = Desk::new();
    let players: Vec<String> = (0..300).map(|number| format!("Player {number}")).collect();
    desk.ok(&format!("new big list.csv --stages 3 --players '{}'", players.join(",")));
    desk.ok("deal big --seed one");
    let (server, file) = (Server::start(&desk), format!("{}/statements.csv", paths(&desk, "big").1));
    for stage in 1..=3 {
        desk.ok(&format!("result big {stage} 11"));
        let exported = desk.ok("export big --csv statements");
        assert!(server.get(&file).html == exported);
        assert!(server.get_raw(&file, "Accept: */*").1 == exported.as_bytes());
    }
}

#[test]
fn settings_come_from_the_environment_where_empty_means_unset() {
    let desk = Desk::new();
    let start = |variables: &[(&str, &str)]| {
        let usual = [("ZOZKETA_LISTEN", "127.0.0.1:0"), ("ZOZKETA_URL", "https://pool.example")];
        Server::of(desk.command("serve --json").envs(usual).envs(variables.iter().copied()))
    };
    let open = start(&[("ZOZKETA_OPEN", "1"), ("ZOZKETA_KEY", ""), ("ZOZKETA_POOLS_AN_HOUR", "1")]);
    assert_eq!([(); 2].map(|()| open.post("/new", NEW_POOL).status), [303, 429]);
    let keyed = start(&[("ZOZKETA_OPEN", "false"), ("ZOZKETA_KEY", "sesame"), ("ZOZKETA_MAX_DISK_MB", "")]);
    assert_eq!(keyed.without_key().post("/new", NEW_POOL).status, 403);

    let ran = Ran::of(desk.command("serve").env("ZOZKETA_TRUSTED_PROXY", "caddy"));
    assert!(ran.status == Some(2) && ran.err.contains("environment: ZOZKETA_TRUSTED_PROXY."), "{ran:?}");
}
