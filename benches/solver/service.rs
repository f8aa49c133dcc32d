//! How soon the real binary answers, and what it holds.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

fn is_ok(address: SocketAddr, path: &str) -> std::io::Result<bool> {
    let mut stream = TcpStream::connect(address)?;
    write!(stream, "GET {path} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n")?;
    let mut reply = String::new();
    stream.read_to_string(&mut reply)?;
    Ok(reply.starts_with("HTTP/1.1 200"))
}

fn announced(log_line: &str) -> Option<SocketAddr> {
    log_line.split_once("listening on http://")?.1.split_whitespace().next()?.parse().ok()
}

pub fn start_up() {
    for _ in 0..3 {
        let mut command = Command::new(env!("CARGO_BIN_EXE_solitaire-solver"));
        let start = Instant::now();
        let mut server = command.args(["--listen", "127.0.0.1:0"]).stderr(Stdio::piped()).spawn().unwrap();
        let mut log = BufReader::new(server.stderr.take().unwrap());
        let address = log.by_ref().lines().find_map(|line| announced(&line.unwrap())).expect("never listened");
        let [alive, ready] = [("/healthz", 1), ("/readyz", 20)].map(|(path, pause_ms)| {
            while start.elapsed() < Duration::from_secs(60) {
                if is_ok(address, path).unwrap_or(false) {
                    return Some(start.elapsed());
                }
                std::thread::sleep(Duration::from_millis(pause_ms));
            }
            None
        });
        let status = std::fs::read_to_string(format!("/proc/{}/status", server.id())).unwrap_or_default();
        server.kill().unwrap();
        server.wait().unwrap();
        let mib = |field: &str| {
            let kib = status
                .lines()
                .find_map(|line| line.strip_prefix(field)?.trim_end_matches("kB").trim().parse::<u64>().ok());
            kib.map_or("unknown".to_owned(), |kib| format!("{} MiB", kib / 1024))
        };
        let (alive, ready) = (alive.expect("never alive"), ready.expect("never ready"));
        println!("  alive in {alive:.1?}, ready in {ready:.2?}, resident {}, peak {}", mib("VmRSS:"), mib("VmHWM:"));
    }
}
