//! The positions lately added to a level. It may forget one, which only lets a duplicate through.

use crate::search::memory::slot_of;
use crate::search::{Buffer, Key, Limit, Memory, cpu};

const WAYS: usize = 4;
/// How far ahead of its use a bucket is fetched.
const LOOK_AHEAD: usize = 24;

/// Each bucket holds its newest position first.
pub(super) struct Seen<K>(Buffer<[K; WAYS]>);

/// A range of buckets, for one thread.
pub(super) struct Shard<'a, K> {
    buckets: &'a mut [[K; WAYS]],
    first: usize,
    total: usize,
}

/// Tells which shard a position belongs to.
#[derive(Clone, Copy)]
pub(super) struct Sharding {
    buckets: usize,
    buckets_a_shard: usize,
}

impl Sharding {
    pub fn shards(self) -> usize {
        self.buckets.div_ceil(self.buckets_a_shard)
    }

    #[inline(always)]
    pub fn shard_of(self, key: impl Key) -> usize {
        if self.buckets_a_shard == self.buckets { 0 } else { slot_of(key.hash(), self.buckets) / self.buckets_a_shard }
    }
}

impl<K: Key> Seen<K> {
    /// Room for about `positions`, within half of the free memory.
    pub fn new(positions: usize, memory: &Memory) -> Result<Self, Limit> {
        let most = memory.free() / 2 / size_of::<[K; WAYS]>();
        Ok(Self(Buffer::zeroed((positions.saturating_mul(3) / 2 / WAYS).min(most).max(16), memory)?))
    }

    pub fn sharding(&self, threads: usize) -> Sharding {
        Sharding { buckets: self.0.len(), buckets_a_shard: self.0.len().div_ceil(threads) }
    }

    pub fn shards(&mut self, sharding: Sharding) -> impl Iterator<Item = Shard<'_, K>> {
        let firsts = (0..).step_by(sharding.buckets_a_shard);
        let ranges = self.0.chunks_mut(sharding.buckets_a_shard).zip(firsts);
        ranges.map(move |(buckets, first)| Shard { buckets, first, total: sharding.buckets })
    }

    /// Up to `len` of the positions. They lie in the order of their hashes, so the first ones are a fair sample.
    pub fn sample(&self, len: usize) -> Vec<K> {
        self.0.as_flattened().iter().copied().filter(|&key| key != K::zeroed()).take(len).collect()
    }
}

impl<K: Key> Shard<'_, K> {
    /// Remembers each of `keys`, and overwrites with zero those that were known.
    #[inline(always)]
    pub fn strike_known(&mut self, keys: &mut [K]) {
        let index_of = |key: K| slot_of(key.hash(), self.total) - self.first;
        keys.iter().take(LOOK_AHEAD).for_each(|&key| cpu::prefetch(&self.buckets[index_of(key)]));
        for index in 0..keys.len() {
            if let Some(&later) = keys.get(index + LOOK_AHEAD) {
                cpu::prefetch(&self.buckets[index_of(later)]);
            }
            let key = keys[index];
            let bucket = &mut self.buckets[index_of(key)];
            let [first, second, third, fourth] = *bucket;
            let is_known = (first == key) | (second == key) | (third == key) | (fourth == key);
            *bucket = std::hint::select_unpredictable(is_known, *bucket, [key, first, second, third]);
            keys[index] = std::hint::select_unpredictable(is_known, K::zeroed(), key);
        }
    }
}
