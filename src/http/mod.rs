//! The HTTP service. docs/operations.md describes its limits and its lanes.

mod address;
mod app;
mod args;
mod capacity;
mod error;
mod health;
mod logging;
mod metrics;
mod net;
mod observe;
mod os;
mod pool;
mod routes;
mod server;
mod site;

pub use args::ServeArgs;
pub use health::{HealthArgs, check_health};
pub use server::serve;

/// For tests that put a route of their own beside the real ones.
#[cfg(feature = "internals")]
pub mod parts {
    pub use super::app::App;
    pub use super::net::accept_until;
    pub use super::routes::{dispatch, routes, with_layers};
}
