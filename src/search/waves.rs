//! Scratch memory for work that threads share out in waves of batches.

use super::memory::Lease;
use super::{Budget, Limit};
use crate::platform::threads;

/// Batches that each thread gets between two waits for the others, if they fit: a few milliseconds of work.
const BATCHES_A_THREAD: usize = 64;
const MOST_BYTES: usize = 16 << 20;

/// Keeps the batches of a wave and the threads' scratch within one allowance, the same on any number of threads.
pub(super) struct Waves<T> {
    _allowance: Lease,
    bytes: usize,
    threads: usize,
    /// The most that one batch has held so far.
    batch_bytes: Option<usize>,
    /// A list for each thread at work.
    scratch: Vec<Vec<T>>,
}

impl<T: Send> Waves<T> {
    /// All the batches together would take about `total_bytes`.
    pub fn new(threads: usize, total_bytes: usize, budget: &Budget) -> Result<Self, Limit> {
        let bytes = total_bytes.min(MOST_BYTES).min(budget.memory().free() / 8);
        Ok(Self { _allowance: budget.memory().lease(bytes)?, bytes, threads, batch_bytes: None, scratch: Vec::new() })
    }

    /// How many batches the next wave has. The first has one, which shows how large they are.
    pub fn len(&self) -> usize {
        let most = if self.threads > 1 { self.threads * BATCHES_A_THREAD } else { 1 };
        let room = self.bytes.saturating_sub(self.threads() * self.scratch_bytes());
        self.batch_bytes.map_or(1, |bytes| (room / bytes.max(1)).clamp(1, most))
    }

    /// How many threads have room for their scratch and a batch each.
    pub fn threads(&self) -> usize {
        self.batch_bytes.map_or(1, |bytes| (self.bytes / (bytes + self.scratch_bytes()).max(1)).clamp(1, self.threads))
    }

    pub fn note_batch(&mut self, bytes: usize) {
        self.batch_bytes = self.batch_bytes.max(Some(bytes));
    }

    /// Runs `work` on each batch of a wave, and lends it an empty list that stays in its thread's cache.
    pub fn for_each<B: Send>(&mut self, batches: impl Iterator<Item = B>, work: impl Fn(&mut Vec<T>, B) + Sync) {
        self.scratch.resize_with(self.threads(), Vec::new);
        threads::for_each_with(&mut self.scratch, batches, |scratch, batch| {
            scratch.clear();
            work(scratch, batch);
        });
    }

    fn scratch_bytes(&self) -> usize {
        self.scratch.iter().map(Vec::capacity).max().unwrap_or(0) * size_of::<T>()
    }
}
