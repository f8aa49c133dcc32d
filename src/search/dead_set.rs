//! The memory of positions proved lost.
//!
//! It may forget, which costs time and never an answer, so a search carries on when memory is full.

use super::memory::{Buffer, grown_len, slot_of};
use super::{Budget, Key, Limit, cpu};

/// A bucket of one-word positions is one cache line.
const WAYS: usize = 8;
const FIRST_BUCKETS: usize = 32;
/// A full memory that has been overwritten this many times over is only repeating its work.
const MOST_TURNOVERS: usize = 8;

pub(super) struct DeadSet<K> {
    /// Each holds its newest position first.
    buckets: Buffer<[K; WAYS]>,
    inserted: usize,
    /// The `inserted` at which to grow or, once that has failed, to give up.
    full_at: usize,
    can_grow: bool,
}

impl<K: Key> DeadSet<K> {
    pub fn new() -> Self {
        Self { buckets: Buffer::default(), inserted: 0, full_at: 0, can_grow: true }
    }

    /// Whether it has outgrown the nearest caches.
    #[inline(always)]
    pub fn is_large(&self) -> bool {
        self.inserted > 1 << 14
    }

    #[inline(always)]
    pub fn view(&self) -> View<'_, K> {
        View(&self.buckets)
    }

    /// A full bucket forgets the position of least `worth`.
    #[inline(always)]
    pub fn insert(&mut self, key: K, budget: &Budget, worth: impl Fn(K) -> u32) -> Result<(), Limit> {
        if self.inserted >= self.full_at {
            self.grow(budget)?;
        }
        self.inserted += 1;
        let buckets = &mut *self.buckets;
        let bucket = &mut buckets[slot_of(key.hash(), buckets.len())];
        if bucket[WAYS - 1] == K::zeroed() {
            push_front(bucket, key);
        } else if let Some(cheapest) = bucket.iter_mut().min_by_key(|held| worth(**held)) {
            *cheapest = key;
        }
        Ok(())
    }

    #[cold]
    fn grow(&mut self, budget: &Budget) -> Result<(), Limit> {
        if !self.can_grow {
            return Err(Limit::Memory);
        }
        let len = match self.buckets.len() {
            0 => Ok(FIRST_BUCKETS),
            len => grown_len(len, size_of::<[K; WAYS]>(), budget.memory().free()),
        };
        let Ok(mut grown) = len.and_then(|len| Buffer::<[K; WAYS]>::zeroed(len, budget.memory())) else {
            self.can_grow = false;
            self.full_at += self.buckets.len() * WAYS * MOST_TURNOVERS;
            return if self.buckets.is_empty() { Err(Limit::Memory) } else { Ok(()) };
        };
        let buckets = &mut *grown;
        for (index, &key) in self.buckets.as_flattened().iter().filter(|&&key| key != K::zeroed()).enumerate() {
            budget.check_at(index)?;
            push_front(&mut buckets[slot_of(key.hash(), buckets.len())], key);
        }
        self.full_at = buckets.len() * WAYS / 2;
        self.buckets = grown;
        Ok(())
    }
}

/// The set, borrowed once for a run of look-ups.
pub(super) struct View<'a, K>(&'a [[K; WAYS]]);

impl<K: Key> View<'_, K> {
    #[inline(always)]
    fn bucket(&self, key: K) -> Option<&[K; WAYS]> {
        self.0.get(slot_of(key.hash(), self.0.len()))
    }

    #[inline(always)]
    pub fn prefetch(&self, key: K) {
        if let Some(bucket) = self.bucket(key) {
            cpu::prefetch(bucket);
        }
    }

    /// `key` must not be zero.
    #[inline(always)]
    pub fn contains(&self, key: K) -> bool {
        self.bucket(key).is_some_and(|bucket| bucket.iter().fold(false, |found, &held| found | (held == key)))
    }
}

#[inline(always)]
fn push_front<K: Key>(bucket: &mut [K; WAYS], key: K) {
    bucket.copy_within(..WAYS - 1, 1);
    bucket[0] = key;
}
