//! From a listening socket to parsed requests: limits on connections, and on how slowly a client may send.

mod connection;
mod hang_up;
mod head;
mod headers;
mod listener;
mod reader;
mod writer;

use std::time::Duration;

pub use listener::{accept_until, bind};

/// For reading an answer and beginning the next request. It outlasts the 60 s for which most proxies keep an idle
/// connection, so that they close first and never send a request into a closing socket.
const IDLE_TIMEOUT: Duration = Duration::from_secs(75);
