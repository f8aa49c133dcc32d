//! Keeping a connection alive, closing it, and the limit on their number.

use std::net::Shutdown;
use std::thread::sleep;
use std::time::Duration;

use crate::client::{Client, request};
use crate::server::{SMALL_TOWER, Server, long_search, metric, wait_for};

const EARLY_ERRORS: [(&str, &str, u16); 5] = [
    ("POST", "/peg/solve?end=44", 400),
    ("POST", "/nothing", 404),
    ("POST", "/tower/deal", 405),
    ("PUT", "/peg/solve", 405),
    ("GET", "/healthz", 200),
];

#[test]
fn a_late_body_leaves_the_connection_usable_unless_the_answer_says_otherwise() {
    for (method, path, status) in EARLY_ERRORS {
        let whole = request(method, path, &[], SMALL_TOWER);
        // On a stalled machine the server may give up on the body, and must then say so.
        let mut client = wait_for(|| {
            let mut client = Server::shared().client();
            client.send(whole.strip_suffix(SMALL_TOWER).unwrap());
            sleep(Duration::from_millis(20));
            let reply = client.send(SMALL_TOWER).reply();
            assert_eq!(reply.status, status);
            (reply.header("connection") != Some("close")).then_some(client)
        });
        assert_eq!(client.post("/tower/solve", SMALL_TOWER).ok()["status"], "solvable", "{method} {path}");
    }
}

#[test]
fn an_unread_body_is_never_taken_for_a_request() {
    let server = Server::start(&["--cors-origin", "*", "--read-timeout-ms", "1000"]);
    for (method, path, status) in EARLY_ERRORS.into_iter().chain([("OPTIONS", "/peg/solve", 200)]) {
        for length in [100, 100_000] {
            let mut client = server.client();
            let head = format!("{method} {path} HTTP/1.1\r\nHost: test\r\nContent-Length: {length}\r\n\r\n");
            let reply = client.send(head + "GET /healthz HTTP/1.1\r\nHost: test\r\n\r\n").reply();
            assert_eq!((reply.status, reply.header("connection")), (status, Some("close")), "{method} {path}");
            assert!(client.is_closed());
        }
    }
}

#[test]
fn pipelined_requests_are_answered_in_order_however_they_are_split() {
    let chunked = format!(
        "POST /tower/analyze HTTP/1.1\r\nHost: test\r\nTransfer-Encoding: chunked\r\n\r\n\
         {:x}\r\n{SMALL_TOWER}\r\n0\r\nA: b\r\n\r\n",
        SMALL_TOWER.len()
    );
    let requests = request("POST", "/tower/solve", &[], SMALL_TOWER)
        + &chunked
        + "\r\nGET /nothing HTTP/1.1\nHost: test\n\n"
        // Java's client offers HTTP/2 like this.
        + &request("GET", "/healthz", &["Connection: Upgrade, HTTP2-Settings", "Upgrade: h2c"], "")
        + &request("GET", "/docs/swagger-ui.css", &[], "");
    let mut client = Server::shared().client();
    for piece in [1, 2, 7, 50, requests.len()] {
        requests.as_bytes().chunks(piece).fold(&mut client, Client::send);
        assert!(client.reply().ok()["moves"].is_array());
        assert!(client.reply().ok()["options"].is_array());
        assert_eq!([(); 3].map(|()| client.reply().status), [404, 200, 200]);
    }
}

#[test]
fn a_client_that_closes_only_its_sending_side_gets_every_answer() {
    let deal = |seed| request("GET", &format!("/peg/deal?difficulty=hard&seed={seed}"), &[], "");
    // One search outlasts a few of the bytes that are sent early, and one all of them.
    let search = |time_limit_ms| request("POST", "/peg/solve", &[], &long_search(time_limit_ms));
    let server = Server::start(&[]);
    let mut client = server.client();
    client.send(search(200)).send((0..20).map(deal).collect::<String>()).send(search(4000));
    client.socket().shutdown(Shutdown::Write).unwrap();

    client.reply().assert_cut_short("time_limit");
    for seed in 0..20 {
        assert_eq!(client.reply().ok()["seed"], seed.to_string());
    }
    client.reply().assert_cut_short("time_limit");
    assert!(client.is_closed());
}

#[test]
fn the_client_decides_whether_the_connection_is_kept() {
    for (head, is_kept) in [
        ("HTTP/1.1\r\nHost: test\r\nConnection: close", false),
        ("HTTP/1.0", false),
        ("HTTP/1.0\r\nConnection: keep-alive", true),
        ("HTTP/1.1\r\nHost: test\r\nConnection: keep-alive", true),
    ] {
        // Larger than the socket's buffers, so that closing too early would cut it off.
        let mut client = Server::shared().client();
        assert!(client.send(format!("GET /docs/swagger-ui-bundle.js {head}\r\n\r\n")).reply().body.len() > 1 << 20);
        assert!(if is_kept { client.get("/healthz").status == 200 } else { client.is_closed() }, "{head}");
    }
}

#[test]
fn idle_connections_are_closed_to_make_room() {
    let server = Server::start(&["--max-connections", "2", "--read-timeout-ms", "600000"]);
    let [mut silent, mut used] = [(); 2].map(|()| server.client());
    assert_eq!(used.get("/peg/boards").status, 200);

    let newcomer =
        || wait_for(|| Some(server.client()).and_then(|mut it| (it.get("/peg/boards").status == 200).then_some(it)));
    let mut first = newcomer();
    first.start_upload();
    let _second = newcomer();
    assert!(silent.is_closed() && used.is_closed());
    assert_eq!(first.finish_upload().ok()["status"], "solvable");
}

#[test]
fn making_room_never_cuts_off_an_answer() {
    let server = Server::start(&["--max-connections", "1", "--read-timeout-ms", "600000"]);
    let mut slow_reader = server.client();
    // Larger than the socket's buffers, so the server is still writing it when the newcomer arrives.
    slow_reader.send(request("GET", "/docs/swagger-ui-bundle.js", &[], ""));
    slow_reader.socket().peek(&mut [0]).unwrap();
    server.client().get("/peg/boards").problem(503, "busy");
    assert!(slow_reader.reply().body.len() > 1 << 20);
    wait_for(|| (server.client().get("/peg/boards").status == 200).then_some(()));
}

#[test]
fn a_server_full_of_busy_connections_refuses_more_and_is_still_alive() {
    let flags = ["--max-connections", "2", "--read-timeout-ms", "600000", "--cors-origin", "https://game.example"];
    let server = Server::start(&flags);
    let [mut first, mut second] = [(); 2].map(|()| server.client());
    first.start_upload();
    second.start_upload();

    let mut client = server.client();
    let refused = client.get_with("/tower/deal", &["Origin: https://game.example"]);
    refused.problem(503, "busy");
    refused.assert_usual_headers("https://game.example");
    assert_eq!((refused.header("retry-after"), refused.header("connection")), (Some("1"), Some("close")));
    assert!(client.is_closed());
    server.client().reply().problem(503, "busy");
    assert_eq!(server.client().get("/healthz").status, 200);

    assert_eq!(first.finish_upload().ok()["status"], "solvable");
    assert!(first.get("/metrics").text().contains("solitaire_refusals_total{reason=\"connections\"} 2\n"));
    drop(second);
    wait_for(|| (metric(server.address, "solitaire_http_connections") == Some(2.0)).then_some(()));
}

#[test]
#[cfg(target_os = "linux")]
fn a_client_that_never_reads_pins_little_kernel_memory() {
    use std::io::Write;

    let server = Server::shared();
    let client = server.client();
    let mut socket = client.socket();
    socket.set_write_timeout(Some(Duration::from_secs(1))).unwrap();
    let requests = request("GET", "/openapi.yaml", &[], "").repeat(1000);
    while socket.write_all(requests.as_bytes()).is_ok() {}

    let ports = [server.address, socket.local_addr().unwrap()].map(|address| format!(":{:04X}", address.port()));
    let table = std::fs::read_to_string("/proc/net/tcp").unwrap();
    let mut rows = table.lines().map(|line| line.split_whitespace().collect::<Vec<_>>());
    let row = rows.find(|row| row[1].ends_with(&ports[0]) && row[2].ends_with(&ports[1])).unwrap();
    let queued: u64 = row[4].split(':').map(|bytes| u64::from_str_radix(bytes, 16).unwrap()).sum();
    assert!((1..=256 << 10).contains(&queued), "{queued} bytes");
}
