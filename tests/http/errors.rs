//! Every error is a problem document, however early the request goes wrong.

use std::io::Write;
use std::net::Shutdown;

use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};

use crate::client::request;
use crate::server::{SMALL_TOWER, Server};

const POST_ROUTES: [&str; 6] =
    ["/tower/solve", "/tower/analyze", "/tower/verify", "/peg/solve", "/peg/analyze", "/peg/verify"];

#[test]
fn unknown_routes_and_methods() {
    let mut client = Server::shared().client();
    for path in ["/nothing", "/tower", "/assets/nothing.js", "/docs/nothing.js", "/assets/../Cargo.toml", "/%ff"] {
        client.get(path).problem(404, "not_found");
    }
    let typo = client.get("/tower/deals").problem(404, "not_found");
    assert!(typo["detail"].as_str().unwrap().contains("/tower/deal?"), "{typo}");

    for (method, path, allowed) in
        [("GET", "/peg/solve", "POST"), ("POST", "/tower/deal", "GET,HEAD"), ("PUT", "/", "GET,HEAD")]
    {
        let reply = client.send(request(method, path, &[], "")).reply();
        reply.problem(405, "method_not_allowed");
        assert_eq!(reply.header("allow"), Some(allowed));
    }
}

#[test]
fn bad_bodies_on_every_route() {
    let mut client = Server::shared().client();
    let deep = format!(r#"{{"columns": {0}, "position": {0}}}"#, "[".repeat(30_000));
    for path in POST_ROUTES {
        client.post(path, "").problem(400, "malformed_json");
        client.post(path, "{").problem(400, "malformed_json");
        assert_eq!(client.post(path, r#"{"colour": 1}"#).problem(422, "unknown_field")["pointer"], "/colour");
        assert!([400, 422].contains(&client.post(path, &deep).status));
        let mut not_utf8 = request("POST", path, &[], "\"?\"").into_bytes();
        *not_utf8.iter_mut().nth_back(1).unwrap() = 0xff;
        client.send(not_utf8).reply().problem(400, "malformed_json");
    }
    assert_eq!(client.post("/peg/solve", r#"{"start": "11"}"#).problem(422, "invalid_request")["pointer"], "/start");
}

#[test]
fn a_compressed_body_is_415() {
    let mut gzip = GzEncoder::new(Vec::new(), Compression::default());
    let mut zlib = ZlibEncoder::new(Vec::new(), Compression::default());
    gzip.write_all(SMALL_TOWER.as_bytes()).and_then(|()| zlib.write_all(SMALL_TOWER.as_bytes())).unwrap();
    let (gzip, zlib) = (gzip.finish().unwrap(), zlib.finish().unwrap());

    let mut client = Server::shared().client();
    let mut post = |header: &str, body: &[u8]| {
        let head =
            format!("POST /tower/solve HTTP/1.1\r\nHost: test\r\n{header}\r\nContent-Length: {}\r\n\r\n", body.len());
        client.send(head).send(body).reply()
    };
    for (header, body) in [("Content-Encoding: GZIP", &gzip), ("Content-Encoding: deflate", &zlib), ("A: b", &gzip)] {
        let reply = post(header, body);
        reply.problem(415, "unsupported_encoding");
        assert_eq!(reply.header("accept-encoding"), Some("identity"));
    }
    for header in ["Content-Encoding: identity", "Content-Encoding: UTF-8"] {
        assert_eq!(post(header, SMALL_TOWER.as_bytes()).ok()["status"], "solvable");
        post(header, b"{").problem(400, "malformed_json");
    }
}

#[test]
fn bad_queries() {
    let mut client = Server::shared().client();
    for path in ["/tower/deal?sede=1", "/tower/deal?solvable=maybe", "/peg/deal?pegs=99", "/peg/boards?board=english"] {
        client.get(path).problem(400, "bad_query");
    }
    let problem = client.post("/peg/solve?end=44", r#"{"start": "44"}"#).problem(400, "bad_query");
    assert_eq!(problem["cause"], serde_json::json!({"kind": "unexpected_query", "name": "end"}));
}

#[test]
fn what_is_not_http() {
    for garbage in [
        "hello\r\n",
        "GET / HTTP/1.1\r\nHost: test\r\nno colon\r\n\r\n",
        "GET /a b HTTP/1.1\r\nHost: test\r\n\r\n",
        "GET /tower/deal?seed=\"a\" HTTP/1.1\r\nHost: test\r\n\r\n",
        // The start of a TLS handshake.
        "\x16\x03\x01\x02\x00\x01",
    ] {
        let mut client = Server::shared().client();
        assert_eq!(client.get("/healthz").status, 200);
        let reply = client.send(garbage).reply();
        reply.problem(400, "malformed_request");
        assert!(Server::shared().logged(reply.header("x-request-id").unwrap()).contains("status=400"));
        assert!(client.is_closed());
    }
}

#[test]
fn ordinary_ways_of_sending_a_body_are_no_error() {
    let mut client = Server::shared().client();
    assert_eq!(client.post("/tower/solve", format!("\u{feff}{SMALL_TOWER}\r\n")).ok()["status"], "solvable");

    client.send("POST /tower/solve HTTP/1.1\r\nHost: test\r\nTransfer-Encoding: chunked\r\n\r\n");
    for byte in SMALL_TOWER.chars() {
        client.send(format!("1\r\n{byte}\r\n"));
    }
    assert_eq!(client.send("0\r\n\r\n").reply().ok()["status"], "solvable");

    let asking = request("POST", "/tower/solve", &["Expect: 100-continue"], SMALL_TOWER);
    assert_eq!(client.send(asking.strip_suffix(SMALL_TOWER).unwrap()).reply().status, 100);
    assert_eq!(client.send(SMALL_TOWER).reply().ok()["status"], "solvable");

    client.send(request("POST", "/tower/solve", &[], SMALL_TOWER) + "\r\n" + &request("GET", "/healthz", &[], ""));
    assert_eq!(client.reply().ok()["status"], "solvable");
    assert_eq!(client.reply().status, 200);

    client.socket().shutdown(Shutdown::Write).unwrap();
    assert!(client.is_closed());
}
