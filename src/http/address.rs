//! Where the service listens.

use std::net::{IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::str::FromStr;

const DEFAULT_PORT: u16 = 8080;

/// The value of `--listen`: a host, a port, or both.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listen {
    host: String,
    port: Option<u16>,
}

impl FromStr for Listen {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.trim();
        let unbracketed = |host: &str| host.trim_start_matches('[').trim_end_matches(']').to_owned();
        let (host, port) = match text.rsplit_once(':') {
            _ if unbracketed(text).parse::<IpAddr>().is_ok() => (unbracketed(text), None),
            Some(("", port)) => (Ipv4Addr::UNSPECIFIED.to_string(), Some(port)),
            Some((host, port)) => (unbracketed(host), Some(port)),
            None if text.bytes().all(|byte| byte.is_ascii_digit()) => (Ipv4Addr::LOCALHOST.to_string(), Some(text)),
            None => (text.to_owned(), None),
        };
        let is_name = host.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".-_".contains(&byte));
        match port.map(str::parse).transpose() {
            Ok(port) if is_name || host.parse::<IpAddr>().is_ok() => Ok(Self { host, port }),
            _ => Err("expected a host, a port up to 65535, or both, as in 127.0.0.1:8080".into()),
        }
    }
}

impl Listen {
    /// The address meant. Where no port was given it is that of the `PORT` variable, which hosting platforms set.
    pub fn resolve(&self) -> Result<SocketAddr, String> {
        let port = self.port.map_or_else(platform_port, Ok)?;
        let cannot = |cause: String| format!("cannot find the address of {}: {cause}", self.host);
        let found = (self.host.as_str(), port).to_socket_addrs().map_err(|error| cannot(error.to_string()))?;
        // `localhost` may be both ::1 and 127.0.0.1, and every client can reach the second.
        found.min_by_key(SocketAddr::is_ipv6).ok_or_else(|| cannot("it has none".into()))
    }
}

fn platform_port() -> Result<u16, String> {
    match std::env::var_os("PORT").unwrap_or_default().to_string_lossy().trim() {
        "" => Ok(DEFAULT_PORT),
        text => text.parse().map_err(|_| format!("the PORT variable is {text:?}: expected a port up to 65535")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_every_usual_form() {
        for (text, host, port) in [
            ("127.0.0.1:80", "127.0.0.1", Some(80)),
            ("0.0.0.0", "0.0.0.0", None),
            (":9000", "0.0.0.0", Some(9000)),
            (" 9000 ", "127.0.0.1", Some(9000)),
            ("localhost:1", "localhost", Some(1)),
            ("localhost", "localhost", None),
            ("[::1]:80", "::1", Some(80)),
            ("[::]", "::", None),
            ("::1", "::1", None),
        ] {
            assert_eq!(text.parse(), Ok(Listen { host: host.into(), port }), "{text}");
        }
    }

    #[test]
    fn refuses_the_rest() {
        for text in ["", ":", "70000", "localhost:http", "http://localhost:80", "two words"] {
            assert!(text.parse::<Listen>().is_err(), "{text}");
        }
    }
}
