//! Requests lately seen to need the long lane, so that a client which retries one costs no further trials.

use std::hash::{BuildHasher, Hash, RandomState};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

const SLOTS: usize = 4096;
const KEPT_FOR: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Fingerprint(u64);

#[derive(Clone, Copy)]
struct Sighting {
    fingerprint: Fingerprint,
    seen: Instant,
}

/// Only a hint for scheduling: forgetting a request costs a trial, and changes no answer.
pub struct KnownLong {
    hasher: RandomState,
    slots: Box<[Mutex<Option<Sighting>>]>,
}

impl KnownLong {
    pub fn new() -> Self {
        Self { hasher: RandomState::new(), slots: (0..SLOTS).map(|_| Mutex::new(None)).collect() }
    }

    pub fn fingerprint(&self, request: impl Hash) -> Fingerprint {
        Fingerprint(self.hasher.hash_one(request))
    }

    pub fn insert(&self, fingerprint: Fingerprint) {
        *self.slot(fingerprint) = Some(Sighting { fingerprint, seen: Instant::now() });
    }

    pub fn contains(&self, fingerprint: Fingerprint) -> bool {
        self.slot(fingerprint).is_some_and(|last| last.fingerprint == fingerprint && last.seen.elapsed() < KEPT_FOR)
    }

    fn slot(&self, Fingerprint(hash): Fingerprint) -> MutexGuard<'_, Option<Sighting>> {
        self.slots[hash as usize % SLOTS].lock().unwrap_or_else(PoisonError::into_inner)
    }
}
