//! The limits that a caller sets on a search, and the handles that stop it and measure it.

use std::fmt;
use std::panic::RefUnwindSafe;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering};
use std::time::Duration;

/// What a search may spend. By default 5 seconds, 256 MiB and one thread.
///
/// Each call gets the whole allowance afresh, so one value can serve many.
///
/// ```
/// use std::time::Duration;
/// use solitaire_solver::Limits;
///
/// let for_a_hint = Limits::default().with_time(Duration::from_millis(200));
/// let for_a_proof = Limits::default().with_time(None).with_memory(1 << 30).with_threads(8);
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Limits {
    pub(super) time: Option<Duration>,
    pub(super) nodes: Option<u64>,
    pub(super) memory_bytes: usize,
    pub(super) threads: usize,
    pub(super) cancel: Option<Cancel>,
    pub(super) meter: Option<Meter>,
    pub(super) progress: Option<Progress>,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            time: Some(Self::DEFAULT_TIME),
            nodes: None,
            memory_bytes: Self::DEFAULT_MEMORY_BYTES,
            threads: 1,
            cancel: None,
            meter: None,
            progress: None,
        }
    }
}

impl Limits {
    pub(crate) const DEFAULT_TIME: Duration = Duration::from_secs(5);
    pub(crate) const DEFAULT_MEMORY_BYTES: usize = 256 << 20;

    /// How long a call may take, or `None` for no limit.
    pub fn with_time(self, time: impl Into<Option<Duration>>) -> Self {
        Self { time: time.into(), ..self }
    }

    /// How many positions a call may visit, or `None` for no limit.
    ///
    /// Unlike time, this ends a search at the same point on every run. To keep that true, a call that an
    /// English table can answer waits for the table, where it would otherwise try a short search first.
    pub fn with_nodes(self, nodes: impl Into<Option<u64>>) -> Self {
        Self { nodes: nodes.into(), ..self }
    }

    /// How many bytes a call may hold at once, on all its threads. The English tables do not count.
    pub fn with_memory(self, bytes: usize) -> Self {
        Self { memory_bytes: bytes, ..self }
    }

    /// How many threads a long search may use, the caller's included. Zero counts as one, and 1,024 is the most.
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads: threads.max(1), ..self }
    }

    /// Lets `cancel` stop a call from another thread.
    pub fn with_cancel(self, cancel: &Cancel) -> Self {
        Self { cancel: Some(cancel.clone()), ..self }
    }

    /// Has each call add what it cost to `meter`, as it returns.
    pub fn with_meter(self, meter: &Meter) -> Self {
        Self { meter: Some(meter.clone()), ..self }
    }

    pub(crate) fn with_progress(self, progress: Option<Progress>) -> Self {
        Self { progress, ..self }
    }
}

/// Is told the chains of the best line so far, and the lower bound, as the search for the shortest win goes on.
#[derive(Clone)]
pub struct Progress(pub Arc<dyn Fn(u32, u32) + Send + Sync + RefUnwindSafe>);

impl fmt::Debug for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Progress")
    }
}

/// What ended a search before it was done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Limit {
    /// Its time ran out.
    Time,
    /// It visited as many positions as it may.
    Nodes,
    /// It filled its memory.
    Memory,
    /// The caller cancelled it.
    Cancelled,
}

/// A noun phrase, such as "the time limit".
impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Time => "the time limit",
            Self::Nodes => "the node limit",
            Self::Memory => "the memory limit",
            Self::Cancelled => "cancellation",
        })
    }
}

impl std::error::Error for Limit {}

/// Stops a search from another thread. Clones share one flag.
#[derive(Clone, Default)]
pub struct Cancel(Arc<Signal>);

#[derive(Default)]
struct Signal {
    flag: AtomicBool,
    condition: Option<Box<dyn Fn() -> bool + Send + Sync + RefUnwindSafe>>,
}

impl Cancel {
    /// A flag that also counts as set whenever `condition` holds. A search asks about once in 512 positions.
    #[cfg(any(test, feature = "cli"))]
    pub(crate) fn when(condition: impl Fn() -> bool + Send + Sync + RefUnwindSafe + 'static) -> Self {
        Self(Arc::new(Signal { flag: AtomicBool::new(false), condition: Some(Box::new(condition)) }))
    }

    /// Ends every search that holds this flag, now and later, with an unknown verdict.
    pub fn cancel(&self) {
        self.0.flag.store(true, Ordering::Relaxed);
    }

    /// Whether [`cancel`](Self::cancel) has been called.
    pub fn is_cancelled(&self) -> bool {
        self.0.flag.load(Ordering::Relaxed) || self.0.condition.as_ref().is_some_and(|condition| condition())
    }
}

impl fmt::Debug for Cancel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Cancel").field(&self.0.flag).finish()
    }
}

/// Adds up what searches cost. Clones share their totals.
///
/// ```
/// use solitaire_solver::{Limits, Meter, tower};
///
/// let meter = Meter::default();
/// tower::solve(&"1-0 1-1\n0-0 0-2".parse()?, &Limits::default().with_meter(&meter));
/// assert!(meter.nodes() > 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Meter(Arc<Totals>);

#[derive(Debug, Default)]
struct Totals {
    nodes: AtomicU64,
    peak_memory: AtomicUsize,
}

impl Meter {
    /// Positions visited, in all.
    pub fn nodes(&self) -> u64 {
        self.0.nodes.load(Ordering::Relaxed)
    }

    /// The most bytes that one call held at once. Buffers of a few KiB are not counted.
    pub fn peak_memory(&self) -> usize {
        self.0.peak_memory.load(Ordering::Relaxed)
    }

    pub(super) fn record(&self, nodes: u64, peak_memory: usize) {
        self.0.nodes.fetch_add(nodes, Ordering::Relaxed);
        self.0.peak_memory.fetch_max(peak_memory, Ordering::Relaxed);
    }
}
