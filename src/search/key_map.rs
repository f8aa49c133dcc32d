//! An exact hash map from positions, paid for out of a budget.
//!
//! The standard map can neither prefetch a slot nor stop half-way through growing when the deadline comes.

use bytemuck::{Pod, Zeroable};

use super::memory::{Buffer, grown_len, slot_of};
use super::{Budget, Key, Limit, cpu};

const FIRST_LEN: usize = 256;
const USUAL_PROBE: usize = 4;
/// How many maps a large set is split into, whatever the number of threads that fill them.
pub(super) const SHARDS: usize = 16;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, packed)]
struct Slot<K, V> {
    key: K,
    value: V,
}

/// Open addressing with linear probing. The zero key is never stored.
pub struct KeyMap<K, V = ()> {
    slots: Buffer<Slot<K, V>>,
    len: usize,
    /// The `len` at which the map must grow.
    full_at: usize,
}

impl<K, V> Default for KeyMap<K, V> {
    fn default() -> Self {
        Self { slots: Buffer::default(), len: 0, full_at: 0 }
    }
}

impl<K: Key, V: Pod> KeyMap<K, V> {
    /// A map that takes `len` entries without growing.
    pub fn with_room(len: usize, budget: &Budget) -> Result<Self, Limit> {
        let slots = FIRST_LEN.max(len + len / 2);
        Ok(Self { slots: Buffer::zeroed(slots, budget.memory())?, len: 0, full_at: slots / 4 * 3 })
    }

    pub fn count(&self) -> usize {
        self.len
    }

    #[inline(always)]
    pub fn prefetch(&self, key: K) {
        let slots = &*self.slots;
        // A probe often runs on into the next cache line.
        let first = slot_of(key.hash(), slots.len());
        for index in [first, first + USUAL_PROBE] {
            if let Some(slot) = slots.get(index) {
                cpu::prefetch(slot);
            }
        }
    }

    #[inline(always)]
    pub fn get(&self, key: K) -> Option<V> {
        let slots = &*self.slots;
        if slots.is_empty() {
            return None;
        }
        let Slot { key: found, value } = slots[probe(slots, key)];
        (found != K::zeroed()).then_some(value)
    }

    /// Stores what `update` makes of the present value, and returns it.
    #[inline(always)]
    pub fn update(&mut self, key: K, budget: &Budget, update: impl FnOnce(Option<V>) -> V) -> Result<V, Limit> {
        if self.len >= self.full_at {
            self.grow(budget)?;
        }
        let slots = &mut *self.slots;
        let slot = &mut slots[probe(slots, key)];
        let is_new = { slot.key } == K::zeroed();
        let value = update((!is_new).then_some(slot.value));
        *slot = Slot { key, value };
        self.len += usize::from(is_new);
        Ok(value)
    }

    pub fn iter(&self) -> impl Iterator<Item = (K, V)> {
        self.slots.iter().map(|&Slot { key, value }| (key, value)).filter(|&(key, _)| key != K::zeroed())
    }

    /// Keeps the entries whose values `keep` takes.
    pub fn retain(&mut self, budget: &Budget, mut keep: impl FnMut(V) -> bool) -> Result<(), Limit> {
        let slots = &mut *self.slots;
        // From a vacant slot on, each entry that stays can only move back towards its own slot.
        let vacant = slots.iter().position(|slot| { slot.key } == K::zeroed()).unwrap_or(0);
        for index in (vacant..slots.len()).chain(0..vacant) {
            budget.check_at(index)?;
            let slot = std::mem::replace(&mut slots[index], Slot::zeroed());
            if { slot.key } == K::zeroed() {
                continue;
            }
            if keep(slot.value) {
                slots[probe(slots, slot.key)] = slot;
            } else {
                self.len -= 1;
            }
        }
        Ok(())
    }

    #[cold]
    fn grow(&mut self, budget: &Budget) -> Result<(), Limit> {
        let len = match self.slots.len() {
            0 => FIRST_LEN,
            len => grown_len(len, size_of::<Slot<K, V>>(), budget.memory().free())?,
        };
        let mut grown = Buffer::zeroed(len, budget.memory())?;
        let slots = &mut *grown;
        for (index, (key, value)) in self.iter().enumerate() {
            budget.check_at(index)?;
            slots[probe(slots, key)] = Slot { key, value };
        }
        self.slots = grown;
        self.full_at = len / 4 * 3;
        Ok(())
    }
}

/// Which of `count` maps a key belongs in: one, or [`SHARDS`]. A map picks a slot by the high bits of a hash, so shards
/// are picked by lower ones.
#[inline(always)]
pub(super) fn shard_of(key: impl Key, count: usize) -> usize {
    (key.hash() >> 32) as usize & (count - 1)
}

/// The slot that holds `key`, or the vacant one where it belongs.
#[inline(always)]
fn probe<K: Key, V: Pod>(slots: &[Slot<K, V>], key: K) -> usize {
    let mut index = slot_of(key.hash(), slots.len());
    loop {
        let found = slots[index].key;
        if found == key || found == K::zeroed() {
            return index;
        }
        index = if index + 1 == slots.len() { 0 } else { index + 1 };
    }
}
