//! What outlives a request: the operator's limits and the English tables.

use std::time::Duration;

use super::call::Run;
use super::request::LimitFields;
use super::verdict::{ReasonKind, Wording};
use super::{Call, Error};
use crate::error::Cause;
use crate::peg;
use crate::search::Limits;

/// Limits that hold for every request.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Settings {
    /// The largest `time_limit_ms` that a request may ask for.
    pub max_time_limit_ms: u64,
    /// The most memory that one search may use, in MiB.
    pub search_memory_mb: usize,
    /// How many threads one long peg search may use, the caller's included.
    pub threads: usize,
}

impl Default for Settings {
    fn default() -> Self {
        Self { max_time_limit_ms: 30_000, search_memory_mb: Limits::DEFAULT_MEMORY_BYTES >> 20, threads: 1 }
    }
}

/// Answers requests, on the calling thread. Clones share their tables, so make one and clone it.
#[derive(Clone)]
pub struct Solver {
    settings: Settings,
    pub(super) peg: peg::Solver,
    pub(super) wording: Wording,
}

#[cfg(feature = "server")]
impl Solver {
    /// A server cancels a search that its client still waits for only when it shuts down, so its answers say that.
    pub(crate) fn for_server(max_time_limit_ms: u64, search_memory_mb: usize) -> Self {
        let solver = Self::new(Settings { max_time_limit_ms, search_memory_mb, ..Settings::default() });
        Self { wording: Wording { on_cancel: ReasonKind::Shutdown }, ..solver }
    }

    /// Why the last build of a table failed, unless all have been built since.
    pub(crate) fn table_failure(&self) -> Option<&str> {
        self.peg.table_failure()
    }

    pub(crate) fn work(&self, request: &impl super::route::Route) -> super::route::Work {
        request.work(&self.peg)
    }
}

impl Solver {
    /// Builds nothing yet: a request that needs one of the English tables builds it.
    pub fn new(settings: Settings) -> Self {
        Self { settings, peg: peg::Solver::new(), wording: Wording { on_cancel: ReasonKind::Cancelled } }
    }

    /// WebAssembly has no threads on which to build a table ahead of need.
    #[cfg(all(target_family = "wasm", target_os = "unknown"))]
    pub(crate) fn for_wasm(settings: Settings) -> Self {
        Self { peg: peg::Solver::with_tables_always_used(), ..Self::new(settings) }
    }

    /// Starts to build all the English tables on background threads.
    pub fn build_tables(&self, threads: usize) {
        self.peg.build_tables(threads);
    }

    /// Whether all the English tables are built.
    pub fn is_ready(&self) -> bool {
        self.peg.is_ready()
    }

    /// How long after its arrival a search must end, if its request `asked` for so many milliseconds.
    pub(crate) fn time_limit(&self, asked: Option<u64>) -> Result<Duration, Error> {
        let most = self.settings.max_time_limit_ms;
        match asked {
            Some(asked) if asked > most => Err(Error::of("time_limit_ms", Cause::TimeLimitTooLong { asked, most })),
            Some(asked) => Ok(Duration::from_millis(asked)),
            None => Ok(Limits::DEFAULT_TIME.min(Duration::from_millis(most))),
        }
    }

    pub(super) fn start(&self, asked: LimitFields, call: &Call) -> Result<Run, Error> {
        let Settings { search_memory_mb, threads, .. } = self.settings;
        let limits = Limits::default().with_memory(search_memory_mb.saturating_mul(1 << 20)).with_threads(threads);
        Ok(call.start(self.time_limit(asked.time_limit_ms)?, limits.with_nodes(asked.node_limit), self.wording))
    }
}
