//! A small HTTP/1.1 client that can also misbehave.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpStream};

use serde_json::Value;

use crate::server::{PATIENCE, SMALL_TOWER};

pub struct Client(BufReader<TcpStream>);

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    headers: Vec<(String, String)>,
    pub body: Vec<u8>,
}

pub fn request(method: &str, path: &str, headers: &[&str], body: &str) -> String {
    let headers: String = headers.iter().map(|header| format!("{header}\r\n")).collect();
    format!("{method} {path} HTTP/1.1\r\nHost: test\r\n{headers}Content-Length: {}\r\n\r\n{body}", body.len())
}

impl Client {
    pub fn connect(address: SocketAddr) -> Self {
        let stream = TcpStream::connect(address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.set_nodelay(true).unwrap();
        Self(BufReader::new(stream))
    }

    pub fn socket(&self) -> &TcpStream {
        self.0.get_ref()
    }

    pub fn send(&mut self, bytes: impl AsRef<[u8]>) -> &mut Self {
        self.0.get_mut().write_all(bytes.as_ref()).unwrap();
        self
    }

    /// Sends a request, and leaves its reply to be read later.
    pub fn begin(mut self, path: &str, body: &str) -> Self {
        self.send(request("POST", path, &[], body));
        self
    }

    /// Begins a request that is in flight until [`finish_upload`](Self::finish_upload).
    pub fn start_upload(&mut self) {
        let whole = request("POST", "/tower/solve", &["Expect: 100-continue"], SMALL_TOWER);
        assert_eq!(self.send(whole.strip_suffix(SMALL_TOWER).unwrap()).reply().status, 100);
        self.send(SMALL_TOWER.trim_end_matches('}'));
    }

    pub fn finish_upload(&mut self) -> Reply {
        self.send("}").reply()
    }

    pub fn get(&mut self, path: &str) -> Reply {
        self.get_with(path, &[])
    }

    pub fn get_with(&mut self, path: &str, headers: &[&str]) -> Reply {
        self.send(request("GET", path, headers, "")).reply()
    }

    pub fn post(&mut self, path: &str, body: impl ToString) -> Reply {
        self.send(request("POST", path, &[], &body.to_string())).reply()
    }

    pub fn reply(&mut self) -> Reply {
        let mut reply = self.head();
        reply.body = vec![0; reply.header("content-length").map_or(0, |length| length.parse().unwrap())];
        self.0.read_exact(&mut reply.body).unwrap();
        reply
    }

    /// A reply without its body, as HEAD gets.
    pub fn head(&mut self) -> Reply {
        let mut lines = (&mut self.0).lines().map(Result::unwrap).take_while(|line| !line.is_empty());
        let first = lines.next().expect("closed with no reply");
        let (version, rest) = first.split_once(' ').unwrap();
        assert!(["HTTP/1.1", "HTTP/1.0"].contains(&version), "{first}");
        let status = rest[..3].parse().unwrap();
        let header = |line: String| line.split_once(": ").map(|(name, value)| (name.to_lowercase(), value.into()));
        Reply { status, headers: lines.filter_map(header).collect(), body: Vec::new() }
    }

    /// Waits for the server to close the connection or to send more.
    pub fn is_closed(&mut self) -> bool {
        self.0.fill_buf().unwrap().is_empty()
    }
}

impl Reply {
    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.iter().find(|(found, _)| found == name).map(|(_, value)| value.as_str())
    }

    pub fn text(&self) -> &str {
        str::from_utf8(&self.body).unwrap()
    }

    /// The JSON of a 200.
    #[track_caller]
    pub fn ok(&self) -> Value {
        assert_eq!((self.status, self.header("content-type")), (200, Some("application/json")), "{}", self.text());
        serde_json::from_slice(&self.body).unwrap()
    }

    /// The JSON of a whole problem document with this status and code.
    #[track_caller]
    pub fn problem(&self, status: u16, code: &str) -> Value {
        let expected = (status, Some("application/problem+json"));
        assert_eq!((self.status, self.header("content-type")), expected, "{}", self.text());
        let problem: Value = serde_json::from_slice(&self.body).unwrap();
        assert!(problem["status"] == status && problem["code"] == code, "{problem}");
        assert!(problem["title"].is_string() && problem["detail"].is_string(), "{problem}");
        assert!(![400, 422].contains(&status) || problem["cause"]["kind"].is_string(), "{problem}");
        problem
    }

    /// For an answer to [`long_search`](crate::server::long_search).
    #[track_caller]
    pub fn assert_cut_short(&self, limit: &str) {
        let answer = self.ok();
        assert_eq!(answer["limit"], limit, "{answer}");
        assert!(answer["optimal"] == false || answer["reason"]["kind"] == limit, "{answer}");
    }

    /// What every answer carries, when CORS allows the request's origin.
    #[track_caller]
    pub fn assert_usual_headers(&self, origin: &str) {
        let names = ["access-control-allow-origin", "x-content-type-options", "cache-control"];
        assert_eq!(names.map(|name| self.header(name)), [origin, "nosniff", "no-store"].map(Some), "{self:?}");
        assert!(self.header("date").is_some() && self.header("x-request-id").is_some(), "{self:?}");
    }
}
