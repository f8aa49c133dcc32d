//! What one search has left of its limits, and how it learns that it must stop.

use std::time::Duration;

use super::memory::{Memory, OutOfMemory};
use super::{Cancel, Limit, Limits};
use crate::platform::clock::Instant;
use crate::platform::threads;

/// Positions between two looks at the clock and the cancel flag: well under a millisecond of work.
const POLL_INTERVAL: u64 = 512;
const CHECK_STRIDE: usize = 1 << 12;
/// The most time that [`Budget::sparing`] holds back.
const MOST_SPARED: Duration = Duration::from_millis(100);

impl From<OutOfMemory> for Limit {
    fn from(_: OutOfMemory) -> Self {
        Self::Memory
    }
}

/// [`Limits`], and what has been spent of them.
#[derive(Debug)]
pub struct Budget {
    limits: Limits,
    deadline: Option<Instant>,
    /// The caller's node limit, or a lower one that holds for the current step.
    node_cap: u64,
    memory: Memory,
    nodes: u64,
    next_poll: u64,
}

/// The default memory, and no other limit.
impl Default for Budget {
    fn default() -> Self {
        Self::until(None, Limits::default())
    }
}

impl Budget {
    /// Runs `work` within `limits`, and reports its cost to their meter.
    pub fn spend<R>(limits: &Limits, work: impl FnOnce(&mut Self) -> R) -> R {
        let deadline = limits.time.and_then(|time| Instant::now().checked_add(time));
        let mut budget = Self::until(deadline, limits.clone());
        let result = work(&mut budget);
        debug_assert_eq!(budget.memory.free(), limits.memory_bytes, "a search gives back all of its memory");
        if let Some(meter) = &limits.meter {
            meter.record(budget.nodes, budget.memory.peak());
        }
        result
    }

    /// `deadline` takes the place of the limits' own time.
    pub fn until(deadline: Option<Instant>, limits: Limits) -> Self {
        let (node_cap, memory) = (limits.nodes.unwrap_or(u64::MAX), Memory::new(limits.memory_bytes));
        let next_poll = POLL_INTERVAL.min(node_cap);
        Self { limits, deadline, node_cap, memory, nodes: 0, next_poll }
    }

    /// Positions visited so far. Never above the node limit.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Whether the caller set a node limit, and so was promised the same result on every run.
    pub fn has_node_limit(&self) -> bool {
        self.limits.nodes.is_some()
    }

    /// How many threads the search may use, its own included.
    #[inline(always)]
    pub fn threads(&self) -> usize {
        self.limits.threads.clamp(1, threads::MOST)
    }

    /// Runs `work` with at most `nodes` more positions to spend.
    pub fn capped<R>(&mut self, nodes: u64, work: impl FnOnce(&mut Self) -> R) -> R {
        let whole = self.node_cap;
        self.node_cap = whole.min(self.nodes.saturating_add(nodes));
        self.next_poll = self.next_poll.min(self.node_cap);
        let result = work(self);
        self.node_cap = whole;
        result
    }

    /// Runs `work`, holding back for what follows it a tenth of the positions and the time that are left.
    pub fn sparing<R>(&mut self, work: impl FnOnce(&mut Self) -> R) -> R {
        self.holding_back(10, MOST_SPARED, work)
    }

    /// Runs `work` on half of the positions and the time that are left.
    pub fn halved<R>(&mut self, work: impl FnOnce(&mut Self) -> R) -> R {
        self.holding_back(2, Duration::MAX, work)
    }

    fn holding_back<R>(&mut self, one_in: u32, most_time: Duration, work: impl FnOnce(&mut Self) -> R) -> R {
        let whole = self.deadline;
        self.deadline = whole.map(|end| end - (end.saturating_duration_since(Instant::now()) / one_in).min(most_time));
        let left = self.node_cap - self.nodes;
        let result = self.capped(left - left / u64::from(one_in), work);
        self.deadline = whole;
        result
    }

    /// Tells the caller how the search for the shortest win stands.
    pub fn report(&self, chains: u32, lower_bound: u32) {
        self.limits.progress.iter().for_each(|progress| progress.0(chains, lower_bound));
    }

    /// Runs `work`, whose reports would be about another problem than the caller's.
    pub fn quietly<R>(&mut self, work: impl FnOnce(&mut Self) -> R) -> R {
        let progress = self.limits.progress.take();
        let result = work(self);
        self.limits.progress = progress;
        result
    }

    pub fn memory(&self) -> &Memory {
        &self.memory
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

    /// Pays for `positions`, or for as many as the node limit allows.
    pub fn visit_many(&mut self, positions: u64) -> Result<(), Limit> {
        let is_affordable = positions <= self.node_cap - self.nodes;
        self.nodes = self.node_cap.min(self.nodes.saturating_add(positions));
        if is_affordable { self.check() } else { Err(Limit::Nodes) }
    }

    /// Whether the node limit has been reached.
    pub fn is_out_of_nodes(&self) -> bool {
        self.nodes >= self.node_cap
    }

    /// Looks at the clock and the cancel flag, for work that visits no positions.
    pub fn check(&self) -> Result<(), Limit> {
        if self.limits.cancel.as_ref().is_some_and(Cancel::is_cancelled) {
            Err(Limit::Cancelled)
        } else if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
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
        self.next_poll = (self.nodes + POLL_INTERVAL).min(self.node_cap);
        Ok(())
    }
}
