//! From a listening socket to parsed requests: limits on connections, and on how slowly a client may speak.

mod connection;
mod listener;
mod refusal;
mod wire;

pub use listener::{accept_until, bind};
