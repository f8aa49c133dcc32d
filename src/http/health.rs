//! The `healthcheck` subcommand, for an image that holds no other program.

use std::io::{self, Read, Write};
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr, TcpStream};
use std::time::Duration;

use super::address::Listen;

const TIMEOUT: Duration = Duration::from_secs(2);

#[derive(Clone, Debug, clap::Args)]
pub struct HealthArgs {
    /// The address that the service was given
    #[arg(long, env = "SOLITAIRE_LISTEN", value_name = "ADDRESS", default_value = "127.0.0.1")]
    listen: Listen,

    /// Ask /readyz instead of /healthz
    #[arg(long)]
    ready: bool,
}

/// Succeeds if a running service answers its probe with 200.
pub fn check_health(args: HealthArgs) -> Result<(), String> {
    let mut address = args.listen.resolve()?;
    if address.ip().is_unspecified() {
        address.set_ip(if address.is_ipv4() { Ipv4Addr::LOCALHOST.into() } else { Ipv6Addr::LOCALHOST.into() });
    }
    let path = if args.ready { "/readyz" } else { "/healthz" };
    let answer = get(address, path).map_err(|error| format!("no answer from http://{address}{path}: {error}"))?;
    let status_line = answer.lines().next().unwrap_or_default();
    if status_line.starts_with("HTTP/1.1 200 ") {
        Ok(())
    } else {
        Err(format!("http://{address}{path} answered {status_line:?}"))
    }
}

fn get(address: SocketAddr, path: &str) -> io::Result<String> {
    let mut stream = TcpStream::connect_timeout(&address, TIMEOUT)?;
    stream.set_read_timeout(Some(TIMEOUT))?;
    stream.write_all(format!("GET {path} HTTP/1.1\r\nHost: {address}\r\nConnection: close\r\n\r\n").as_bytes())?;
    let mut answer = String::new();
    stream.take(4096).read_to_string(&mut answer)?;
    Ok(answer)
}
