//! What all requests share.

use std::time::Duration;

use tokio::sync::SetOnce;

use super::args::ServeArgs;
use super::capacity::Capacity;
use super::metrics::Metrics;
use super::pool::Pool;
use crate::api::Solver;

pub struct App {
    pub solver: Solver,
    pub pool: Pool,
    pub capacity: Capacity,
    pub metrics: &'static Metrics,
    pub read_timeout: Duration,
    /// Set once the process has been told to stop.
    pub draining: SetOnce<()>,
}

impl App {
    /// The result lasts as long as the process.
    pub fn new(args: &ServeArgs) -> std::io::Result<&'static Self> {
        let metrics = Box::leak(Box::new(Metrics::new()));
        Ok(Box::leak(Box::new(Self {
            solver: Solver::for_server(args.max_time_limit_ms, args.search_memory_mb as usize),
            capacity: Capacity::new(args.max_connections.into())?,
            pool: Pool::new(args, metrics)?,
            metrics,
            read_timeout: Duration::from_millis(args.read_timeout_ms),
            draining: SetOnce::new(),
        })))
    }

    pub fn is_ready(&self) -> bool {
        self.solver.is_ready() && !self.draining.initialized()
    }
}
