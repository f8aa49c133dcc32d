//! The flags of `serve`.

use axum::http::HeaderValue;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ValueEnum, value_parser};
use tracing::Level;

use super::address::Listen;
use crate::platform::threads;

const HOUR_MS: u64 = 3_600_000;

#[derive(Clone, Debug, clap::Args)]
pub struct ServeArgs {
    /// Host, port, or both, to listen on. Without a port it is $PORT, or else 8080
    #[arg(long, env = "SOLITAIRE_LISTEN", value_name = "ADDRESS", default_value = "127.0.0.1")]
    pub(super) listen: Listen,

    /// Long searches that run at once [default: the CPUs this process may use]
    #[arg(long, env = "SOLITAIRE_WORKERS", value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    workers: Option<u16>,

    /// Long searches that may wait for a worker; more get 503
    #[arg(long, env = "SOLITAIRE_QUEUE", value_name = "N", default_value_t = 64)]
    pub(super) queue: u32,

    /// The largest time_limit_ms that a request may ask for
    #[arg(long, env = "SOLITAIRE_MAX_TIME_LIMIT_MS", value_name = "MS", default_value_t = 30_000)]
    #[arg(value_parser = value_parser!(u64).range(1..=24 * HOUR_MS))]
    pub(super) max_time_limit_ms: u64,

    /// Memory that one search may use, in MiB
    #[arg(long, env = "SOLITAIRE_SEARCH_MEMORY_MB", value_name = "MIB", default_value_t = 256)]
    #[arg(value_parser = value_parser!(u32).range(1..=1 << 20))]
    pub(super) search_memory_mb: u32,

    /// An origin whose pages may call the API, such as https://example.com, or * for any. Repeat it, or use commas
    #[arg(long, env = "SOLITAIRE_CORS_ORIGIN", value_name = "ORIGIN", value_delimiter = ',', value_parser = origin)]
    pub(super) cors_origin: Vec<HeaderValue>,

    /// How log lines are written to standard error
    #[arg(long, env = "SOLITAIRE_LOG_FORMAT", value_name = "FORMAT", default_value = "text", ignore_case = true)]
    pub(super) log_format: LogFormat,

    /// The least important lines to log; info has one for each request
    #[arg(long, env = "SOLITAIRE_LOG_LEVEL", value_name = "LEVEL", default_value = "info", ignore_case = true)]
    #[arg(value_parser = PossibleValuesParser::new(["error", "warn", "info"]).try_map(|name| name.parse::<Level>()))]
    pub(super) log_level: Level,

    /// Connections open at once; idle ones are closed to make room, and if none is idle a new one gets 503
    #[arg(long, env = "SOLITAIRE_MAX_CONNECTIONS", value_name = "N", default_value_t = 4096)]
    #[arg(value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub(super) max_connections: u32,

    /// Time allowed for a request's headers to arrive, and again for its body
    #[arg(long, env = "SOLITAIRE_READ_TIMEOUT_MS", value_name = "MS", default_value_t = 10_000)]
    #[arg(value_parser = value_parser!(u64).range(1..=HOUR_MS))]
    pub(super) read_timeout_ms: u64,

    /// Time that work in flight gets after SIGTERM or Ctrl-C, before it is cut short
    #[arg(long, env = "SOLITAIRE_SHUTDOWN_GRACE_MS", value_name = "MS", default_value_t = 10_000)]
    #[arg(value_parser = value_parser!(u64).range(0..=HOUR_MS))]
    pub(super) shutdown_grace_ms: u64,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum LogFormat {
    Text,
    Json,
}

impl ServeArgs {
    pub(super) fn workers(&self) -> usize {
        self.workers.map_or_else(threads::available, usize::from)
    }
}

/// An origin as a browser sends it, since the two are compared byte for byte. An empty one allows nobody.
fn origin(text: &str) -> Result<HeaderValue, String> {
    let text = text.trim().trim_end_matches('/').to_ascii_lowercase();
    let is_origin = text.split_once("://").is_some_and(|(scheme, host)| {
        !scheme.is_empty() && host.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".-_:[]".contains(&byte))
    });
    let default_port = if text.starts_with("https:") { ":443" } else { ":80" };
    match text.strip_suffix(default_port).unwrap_or(&text).parse() {
        Ok(value) if is_origin || text == "*" || text.is_empty() => Ok(value),
        _ => Err("expected a scheme and a host with no path, as in https://example.com, or *".into()),
    }
}
