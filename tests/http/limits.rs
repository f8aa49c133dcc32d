//! Sizes, slow clients and crowds.

use crate::client::request;
use crate::server::{SMALL_TOWER, Server, wait_for};

#[test]
fn a_body_may_fill_64_kib_and_no_more() {
    let padded = |length: usize| SMALL_TOWER.to_owned() + &" ".repeat(length - SMALL_TOWER.len());
    let server = Server::shared();
    assert_eq!(server.client().post("/tower/solve", padded(65_536)).ok()["status"], "solvable");
    server.client().post("/tower/solve", padded(65_537)).problem(413, "too_large");
    // The refusal must survive the rest of the upload.
    server.client().post("/tower/solve", padded(1 << 20)).problem(413, "too_large");

    let announced = "POST /peg/solve HTTP/1.1\r\nContent-Length: 999999999999\r\n\r\n";
    server.client().send(announced).reply().problem(413, "too_large");
    let endless = format!("POST /peg/solve HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n10001\r\n{}", padded(65_537));
    server.client().send(endless).reply().problem(413, "too_large");
}

#[test]
fn headers_are_limited_in_size_and_number() {
    let server = Server::shared();
    let cookie = |length| format!("Cookie: {}", "a".repeat(length));
    assert_eq!(server.client().get_with("/healthz", &[&cookie(16_000)]).status, 200);
    server.client().get_with("/healthz", &[&cookie(17_000)]).problem(431, "too_large");
    server.client().get_with("/healthz", &["A: b"; 101]).problem(431, "too_large");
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
fn connections_over_the_limit_are_told_so() {
    let server = Server::start(&["--max-connections", "2"]);
    let [mut first, mut second] = [(); 2].map(|()| server.client());
    assert_eq!([first.get("/healthz").status, second.get("/healthz").status], [200, 200]);

    let refused = server.client().get("/healthz");
    refused.problem(503, "busy");
    assert_eq!(refused.header("retry-after"), Some("1"));
    assert!(first.get("/metrics").text().contains("solitaire_refusals_total{reason=\"connections\"} 1\n"));

    drop(second);
    wait_for(|| (server.client().get("/healthz").status == 200).then_some(()));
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
