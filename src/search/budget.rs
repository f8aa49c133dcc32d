//! What a search may spend, and how it learns that it must stop.

use std::cell::Cell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::memory::{Memory, OutOfMemory};

/// Positions between two looks at the clock and the cancel flag: well under a millisecond of work.
const POLL_INTERVAL: u64 = 512;
const CHECK_STRIDE: usize = 1 << 12;
const MOST_SPARED: Duration = Duration::from_millis(100);

/// The part of a budget that ran out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Time,
    Nodes,
    Memory,
    Cancelled,
}

impl From<OutOfMemory> for Limit {
    fn from(_: OutOfMemory) -> Self {
        Self::Memory
    }
}

/// Stops a search from another thread. Clones share one flag.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// Ends every search that holds this flag, with an `unknown` verdict.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether [`cancel`](Self::cancel) has been called.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// The bounds of one request's search.
#[derive(Clone, Debug)]
pub struct Limits {
    pub deadline: Option<Instant>,
    pub nodes: Option<u64>,
    pub memory_bytes: usize,
    pub cancel: Option<Cancel>,
}

impl Default for Limits {
    fn default() -> Self {
        Self { deadline: None, nodes: None, memory_bytes: 256 << 20, cancel: None }
    }
}

/// [`Limits`], and what has been spent of them.
#[derive(Debug)]
pub struct Budget {
    limits: Limits,
    memory: Memory,
    nodes: u64,
    next_poll: u64,
    timed_out: Cell<bool>,
}

impl Default for Budget {
    fn default() -> Self {
        Self::new(Limits::default())
    }
}

impl Budget {
    pub fn new(limits: Limits) -> Self {
        let next_poll = POLL_INTERVAL.min(limits.nodes.unwrap_or(u64::MAX));
        Self { memory: Memory::new(limits.memory_bytes), limits, nodes: 0, next_poll, timed_out: Cell::new(false) }
    }

    /// Positions visited so far. Never above the node limit.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Runs `work` with at most `nodes` more positions to spend.
    pub fn capped<R>(&mut self, nodes: u64, work: impl FnOnce(&mut Self) -> R) -> R {
        let whole = self.limits.nodes;
        let cap = whole.unwrap_or(u64::MAX).min(self.nodes.saturating_add(nodes));
        self.limits.nodes = Some(cap);
        self.next_poll = self.next_poll.min(cap);
        let result = work(self);
        self.limits.nodes = whole;
        result
    }

    /// Runs `work`, holding back for what follows it a tenth of the positions and the time that are left.
    pub fn sparing<R>(&mut self, work: impl FnOnce(&mut Self) -> R) -> R {
        let whole = self.limits.deadline;
        self.limits.deadline =
            whole.map(|end| end - (end.saturating_duration_since(Instant::now()) / 10).min(MOST_SPARED));
        let left = self.limits.nodes.map_or(u64::MAX, |limit| limit - self.nodes);
        let result = self.capped(left - left / 10, work);
        self.limits.deadline = whole;
        result
    }

    pub fn memory(&self) -> &Memory {
        &self.memory
    }

    /// The whole allowance of memory, spent or not.
    pub fn memory_bytes(&self) -> usize {
        self.limits.memory_bytes
    }

    /// Pays for one position.
    #[inline]
    pub fn visit(&mut self) -> Result<(), Limit> {
        if self.nodes >= self.next_poll {
            self.poll()?;
        }
        self.nodes += 1;
        Ok(())
    }

    /// Whether the deadline has stopped any work. If not, more time would have changed nothing.
    pub fn has_timed_out(&self) -> bool {
        self.timed_out.get()
    }

    /// Whether the node limit has been reached.
    pub fn is_out_of_nodes(&self) -> bool {
        self.limits.nodes.is_some_and(|limit| self.nodes >= limit)
    }

    /// Looks at the clock and the cancel flag, for work that visits no positions.
    pub fn check(&self) -> Result<(), Limit> {
        if self.limits.cancel.as_ref().is_some_and(Cancel::is_cancelled) {
            Err(Limit::Cancelled)
        } else if self.limits.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            self.timed_out.set(true);
            Err(Limit::Time)
        } else {
            Ok(())
        }
    }

    /// [`check`](Self::check)s now and then during a long loop of cheap steps.
    #[inline]
    pub fn check_at(&self, step: usize) -> Result<(), Limit> {
        if step % CHECK_STRIDE == CHECK_STRIDE - 1 { self.check() } else { Ok(()) }
    }

    #[cold]
    fn poll(&mut self) -> Result<(), Limit> {
        if self.is_out_of_nodes() {
            return Err(Limit::Nodes);
        }
        self.check()?;
        self.next_poll = (self.nodes + POLL_INTERVAL).min(self.limits.nodes.unwrap_or(u64::MAX));
        Ok(())
    }
}
