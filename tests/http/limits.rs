//! Sizes and slow clients.

use crate::client::request;
use crate::server::{SMALL_TOWER, Server};

#[test]
fn a_body_may_fill_64_kib_and_no_more() {
    let padded = |length: usize| SMALL_TOWER.to_owned() + &" ".repeat(length - SMALL_TOWER.len());
    let server = Server::shared();
    assert_eq!(server.client().post("/tower/solve", padded(65_536)).ok()["status"], "solvable");
    server.client().post("/tower/solve", padded(65_537)).problem(413, "too_large");
    // The refusal must survive the rest of the upload.
    server.client().post("/tower/solve", padded(1 << 20)).problem(413, "too_large");

    let announced = "POST /peg/solve HTTP/1.1\r\nHost: test\r\nContent-Length: 999999999999\r\n\r\n";
    server.client().send(announced).reply().problem(413, "too_large");
    let endless = "POST /peg/solve HTTP/1.1\r\nHost: test\r\nTransfer-Encoding: chunked\r\n\r\n10001\r\n";
    server.client().send(endless).send(padded(65_537)).reply().problem(413, "too_large");
}

#[test]
fn headers_are_limited_in_size_and_number() {
    let server = Server::shared();
    let cookie = |length| format!("Cookie: {}", "a".repeat(length));
    assert_eq!(server.client().get_with("/healthz", &[&cookie(16_000)]).status, 200);
    server.client().get_with("/healthz", &[&cookie(17_000)]).problem(431, "too_large");
    assert_eq!(server.client().get_with("/healthz", &["A: b"; 98]).status, 200);
    server.client().get_with("/healthz", &["A: b"; 99]).problem(431, "too_large");
    server.client().get(&format!("/{}", "a".repeat(100_000))).problem(431, "too_large");
}

#[test]
fn slow_requests_are_refused_and_idle_connections_kept() {
    let server = Server::start(&["--read-timeout-ms", "700"]);
    let mut idle = server.client();
    assert_eq!(idle.get("/healthz").status, 200);

    let [mut slow_again, mut silent, mut slow_head, mut slow_body] = [(); 4].map(|()| server.client());
    assert_eq!(slow_again.get("/healthz").status, 200);
    slow_again.send("GET /hea");
    slow_head.send("GET /healthz HTTP/1.1\r\nHost: te");
    slow_body.send(request("POST", "/tower/solve", &[], SMALL_TOWER).trim_end_matches('}'));

    for mut client in [slow_again, slow_head, slow_body] {
        client.reply().problem(408, "slow_request");
        assert!(client.is_closed());
    }
    assert!(silent.is_closed());
    assert_eq!(idle.get("/healthz").status, 200);
}

#[test]
fn a_half_sent_request_is_refused_even_if_it_came_with_the_one_before() {
    let server = Server::start(&["--read-timeout-ms", "700"]);
    let chunked =
        "POST /tower/solve HTTP/1.1\r\nHost: test\r\nTransfer-Encoding: chunked\r\n\r\n1\r\n{\r\n0\r\n\r\n".into();
    let firsts = [request("GET", "/healthz", &[], ""), request("POST", "/tower/solve", &[], SMALL_TOWER), chunked];
    let clients = firsts.map(|first| {
        let mut client = server.client();
        client.send(first + "GET /healthz HTTP/1.1\r\nHo");
        client
    });
    for (mut client, status) in clients.into_iter().zip([200, 200, 400]) {
        assert_eq!(client.reply().status, status);
        client.reply().problem(408, "slow_request");
    }
}

#[test]
fn every_refusal_has_the_usual_headers_and_a_line_in_the_log() {
    let server = Server::start(&["--cors-origin", "https://game.example", "--read-timeout-ms", "700"]);
    let (ours, long) = ("Host: test\r\nOrigin: https://game.example\r\nX-Request-Id: mine\r\n", "a".repeat(20_000));
    for (head, status) in [
        (format!("GET /tower/deal HTTP/1.1\r\n{ours}Cookie: {long}\r\n\r\n"), 431),
        (format!("GET /tower/deal HTTP/1.1\r\n{ours}Cookie: {long}"), 431),
        (format!("GET /tower/deal?seed={long} HTTP/1.1\r\n{ours}\r\n"), 431),
        (format!("GET /tower/deal HTTP/1.1\r\n{}{ours}\r\n", "A: b\r\n".repeat(200)), 431),
        (format!("GET /tower/deal HTTP/1.1\r\n{ours}Ho"), 408),
        (format!("POST /peg/solve HTTP/1.1\r\n{ours}Content-Length: 9\r\n\r\n"), 408),
        (format!("POST /peg/solve HTTP/1.1\r\n{ours}Content-Length: 99999\r\n\r\n"), 413),
    ] {
        let reply = server.client().send(head).reply();
        reply.problem(status, if status == 408 { "slow_request" } else { "too_large" });
        reply.assert_usual_headers("https://game.example");
        assert_eq!((reply.header("x-request-id"), reply.header("connection")), (Some("mine"), Some("close")));
    }
    server.logged(r#"request_id="mine" method="GET" path="/tower/deal" status=431"#);
}

#[test]
fn the_flags_bound_a_search() {
    let server = Server::start(&["--max-time-limit-ms", "20000", "--search-memory-mb", "1"]);
    let mut client = server.client();
    let greedy = client.post("/peg/solve", r#"{"start": "44", "time_limit_ms": 20001}"#);
    assert!(greedy.problem(422, "invalid_request")["detail"].as_str().unwrap().contains("20000"));

    let counting = r#"{"board": "triangle6", "start": 4, "count": true, "time_limit_ms": 20000}"#;
    assert!(Server::shared().client().post("/peg/analyze", counting).ok()["solutions"].is_string());
    assert!(client.post("/peg/analyze", counting).ok()["solutions"].is_null());
}
