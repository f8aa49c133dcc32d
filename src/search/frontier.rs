//! Every position at one depth, for complete search level by level. Nothing of earlier levels is kept.

use super::memory::slot_of;
use super::{Budget, Buffer, GROUP, Key, Limit, Puzzle, cpu};

/// Positions stored in one buffer. Each buffer is freed once expanded, so two levels share their memory.
const RUN: usize = 1 << 12;
/// Large levels are stored in whole huge pages, which the system frees in far less time than small ones.
const HUGE_PAGE: usize = 2 << 20;
/// Positions expanded together, so that their cache misses overlap.
const BATCH: usize = 16;

pub(super) struct Frontier<K> {
    /// Canonical positions; a few may be repeated.
    runs: Vec<Buffer<K>>,
    len: usize,
    /// Recent children by hash. One that is overwritten only lets a duplicate through, and no position belongs to
    /// two levels, so it is never cleared.
    seen: Buffer<K>,
}

impl<K: Key> Frontier<K> {
    pub fn new<P: Puzzle<State = K>>(puzzle: &P, states: &[K], budget: &Budget) -> Result<Self, Limit> {
        let keys: Vec<K> = states.iter().map(|&state| puzzle.canonical(state)).collect();
        Ok(Self { runs: vec![Buffer::copy_of(&keys, budget.memory())?], len: keys.len(), seen: Buffer::default() })
    }

    pub fn count(&self) -> usize {
        self.len
    }

    pub fn iter(&self) -> impl Iterator<Item = K> {
        self.runs.iter().flat_map(|run| run.iter().copied())
    }

    /// Makes one more move from every position. After an error the frontier is incomplete, and must be dropped.
    pub fn advance<P: Puzzle<State = K>>(&mut self, puzzle: &P, budget: &mut Budget) -> Result<(), Limit> {
        let most_seen = budget.memory_bytes() / 4 / size_of::<K>();
        if self.seen.len() < (3 * self.len).min(most_seen).max(1) {
            self.seen = Buffer::default();
            self.seen = Buffer::zeroed((6 * self.len).min(most_seen).max(256), budget.memory())?;
        }
        let huge_run = HUGE_PAGE / size_of::<K>();
        let run_len = if self.len > huge_run { huge_run } else { RUN };
        self.len = 0;
        let mut fresh = Vec::new();
        let mut children = Vec::new();
        for run in std::mem::take(&mut self.runs) {
            for batch in run.chunks(BATCH) {
                cpu::accelerated(
                    #[inline(always)]
                    || self.expand(puzzle, batch, &mut children, &mut fresh, budget),
                )?;
                if fresh.len() >= run_len {
                    self.store(&fresh[..run_len], budget)?;
                    fresh.drain(..run_len);
                }
            }
        }
        self.store(&fresh, budget)
    }

    #[inline(always)]
    fn expand<P: Puzzle<State = K>>(
        &mut self,
        puzzle: &P,
        batch: &[K],
        children: &mut Vec<K>,
        fresh: &mut Vec<K>,
        budget: &mut Budget,
    ) -> Result<(), Limit> {
        let seen = &mut *self.seen;
        children.clear();
        for &state in batch {
            budget.visit()?;
            puzzle.for_each_child(
                state,
                #[inline(always)]
                |child| children.push(child),
            );
        }
        for child in children.iter_mut() {
            *child = puzzle.canonical(*child);
            cpu::prefetch(&seen[slot_of(child.scatter(), seen.len())]);
        }
        let mut unseen = 0;
        for index in 0..children.len() {
            let key = children[index];
            children[unseen] = key;
            unseen += usize::from(std::mem::replace(&mut seen[slot_of(key.scatter(), seen.len())], key) != key);
        }
        for group in children[..unseen].chunks(GROUP) {
            let mut alive = !puzzle.dead_among(group) & u64::MAX >> (GROUP - group.len());
            while alive != 0 {
                fresh.push(group[alive.trailing_zeros() as usize]);
                alive &= alive - 1;
            }
        }
        Ok(())
    }

    fn store(&mut self, fresh: &[K], budget: &Budget) -> Result<(), Limit> {
        if !fresh.is_empty() {
            self.runs.push(Buffer::copy_of(fresh, budget.memory())?);
            self.len += fresh.len();
        }
        Ok(())
    }
}
