//! The rules of RFC 9112 for `Host`, and for where a body ends.

use std::net::Shutdown;

use crate::client::Reply;
use crate::server::{SMALL_TOWER, Server};

const ORIGIN: &str = "https://game.example";

/// Sends the request to routes that want a body, that do not and that do not exist, and as a preflight. Each must refuse
/// it, and answer nothing that follows.
fn refusals(server: &Server, version: &str, headers: &str, body: &str) -> [Reply; 4] {
    ["POST /tower/solve", "GET /healthz", "GET /nothing", "OPTIONS /peg/solve"].map(|target| {
        let mut client = server.client();
        let next = "GET /healthz HTTP/1.0\r\n\r\n";
        client.send(format!("{target} HTTP/{version}\r\nOrigin: {ORIGIN}\r\n{headers}\r\n\r\n{body}{next}"));
        client.socket().shutdown(Shutdown::Write).unwrap();
        let reply = client.reply();
        assert!(client.is_closed(), "{target}: {headers}");
        reply.assert_usual_headers(ORIGIN);
        reply
    })
}

#[test]
fn a_broken_rule_is_400_and_is_named() {
    let server = Server::start(&["--cors-origin", ORIGIN]);
    for (version, headers, body, named) in [
        ("1.1", "A: b", "", "no Host"),
        ("1.1", "Content-Length: 2", "{}", "no Host"),
        ("1.1", "Host: a\r\nhost: a", "", "several Host"),
        ("1.0", "Host: a\r\nHost: b", "", "several Host"),
        ("1.1", "Host: a b", "", "Host header must"),
        ("1.1", "Host: me@a", "", "Host header must"),
        ("1.1", "Host: a/b", "", "Host header must"),
        ("1.1", "Host: a:b", "", "Host header must"),
        ("1.1", "Host: ::1", "", "Host header must"),
        ("1.1", "Host: [::1", "", "Host header must"),
        ("1.1", "Host: a\r\nContent-Length: x", "", "Content-Length"),
        ("1.1", "Host: a\r\nContent-Length: -1", "", "Content-Length"),
        ("1.1", "Host: a\r\nContent-Length: +2", "{}", "Content-Length"),
        ("1.1", "Host: a\r\nContent-Length: 1\r\nContent-Length: 2", "{}", "Content-Length"),
        ("1.1", "Host: a\r\nContent-Length: 100", "{}", "ends early"),
        ("1.0", "Transfer-Encoding: chunked", "0\r\n\r\n", "HTTP/1.0"),
        ("1.1", "Host: a\r\nTransfer-Encoding: gzip", "", "chunked once"),
        ("1.1", "Host: a\r\nTransfer-Encoding: chunked, gzip", "0\r\n\r\n", "chunked once"),
        ("1.1", "Host: a\r\nTransfer-Encoding: chunked, chunked", "0\r\n\r\n", "chunked once"),
        ("1.1", "Host: a\r\nTransfer-Encoding: chunked\r\nTransfer-Encoding: Chunked", "0\r\n\r\n", "chunked once"),
        ("1.1", "Host: a\r\nTransfer-Encoding: chunked", "zz\r\n", "broken chunk"),
        ("1.1", "Host: a\r\nTransfer-Encoding: chunked", "1\r\n{}\r\n0\r\n\r\n", "broken chunk"),
    ] {
        for reply in refusals(&server, version, headers, body) {
            let problem = reply.problem(400, "malformed_request");
            assert!(problem["detail"].as_str().unwrap().contains(named), "{headers}: {problem}");
        }
    }
}

#[test]
fn a_transfer_coding_besides_chunked_is_501() {
    let server = Server::start(&["--cors-origin", ORIGIN]);
    for codings in ["gzip, chunked", "gzip\r\nTransfer-Encoding: chunked", "identity,chunked"] {
        for reply in refusals(&server, "1.1", &format!("Host: a\r\nTransfer-Encoding: {codings}"), "0\r\n\r\n") {
            reply.problem(501, "unsupported_encoding");
        }
    }
}

#[test]
fn what_the_rules_allow_is_served() {
    let mut client = Server::shared().client();
    for host in ["", "a", "A_b.example.:8080 ", "127.0.0.1:", "[::1]", "[fe80::1%25eth0]:80", "%2Frun%2Fa.sock"] {
        assert_eq!(client.send(format!("GET /healthz HTTP/1.1\r\nhOST: {host}\r\n\r\n")).reply().status, 200, "{host}");
    }
    let length = SMALL_TOWER.len();
    for framed in [
        format!("Content-Length: {length} \r\nContent-Length: 0{length}\r\n\r\n{SMALL_TOWER}"),
        format!("Transfer-Encoding: , CHUNKED \r\n\r\n{length:x};a=b\r\n{SMALL_TOWER}\r\n0\r\n\r\n"),
    ] {
        let reply = client.send(format!("POST /tower/solve HTTP/1.1\r\nHost: a\r\n{framed}")).reply();
        assert_eq!(reply.ok()["status"], "solvable");
    }
}
