//! Scratch memory for work that threads share out in waves of batches.

use super::memory::Lease;
use super::{Budget, Limit};

/// Batches that each thread gets between two waits for the others, if they fit: a few milliseconds of work.
const BATCHES_A_THREAD: usize = 64;
const MOST_BYTES: usize = 16 << 20;

/// Keeps the batches of a wave within one allowance, which is the same on any number of threads.
pub(super) struct Waves {
    _allowance: Lease,
    bytes: usize,
    threads: usize,
    /// The most that one batch has held so far.
    batch_bytes: Option<usize>,
}

impl Waves {
    /// All the batches together would take about `total_bytes`.
    pub fn new(threads: usize, total_bytes: usize, budget: &Budget) -> Result<Self, Limit> {
        let bytes = total_bytes.min(MOST_BYTES).min(budget.memory().free() / 8);
        Ok(Self { _allowance: budget.memory().lease(bytes)?, bytes, threads, batch_bytes: None })
    }

    /// How many batches the next wave has. The first has one, which shows how large they are.
    pub fn len(&self) -> usize {
        let most = if self.threads > 1 { self.threads * BATCHES_A_THREAD } else { 1 };
        self.batch_bytes.map_or(1, |bytes| (self.bytes / bytes.max(1)).clamp(1, most))
    }

    pub fn note_batch(&mut self, bytes: usize) {
        self.batch_bytes = self.batch_bytes.max(Some(bytes));
    }
}
