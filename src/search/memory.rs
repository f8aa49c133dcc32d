//! A search's allowance of memory, and the buffers that draw on it.

use std::ops::{Deref, DerefMut};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use bytemuck::Pod;

use crate::platform::pages::{self, Pages};

/// Buffers from this size are mapped straight from the system, so that dropping one gives its memory back.
const MAPPED_FROM: usize = pages::WORTHWHILE_FROM;
/// Past this much in use, small buffers are mapped too: the allocator would keep what it lent.
const MOST_ON_HEAP: usize = 8 << 20;
/// Smaller buffers are few, and not worth counting.
const COUNTED_FROM: usize = 8 << 10;

#[derive(Debug)]
pub struct OutOfMemory;

/// The bytes still free. Clones share one allowance.
#[derive(Clone, Debug)]
pub struct Memory(Arc<Account>);

#[derive(Debug)]
struct Account {
    total: usize,
    free: AtomicUsize,
    least_free: AtomicUsize,
}

impl Memory {
    pub fn new(bytes: usize) -> Self {
        Self(Arc::new(Account { total: bytes, free: bytes.into(), least_free: bytes.into() }))
    }

    pub fn free(&self) -> usize {
        self.0.free.load(Ordering::Relaxed)
    }

    /// The most bytes that have been in use at once.
    pub fn peak(&self) -> usize {
        self.0.total - self.0.least_free.load(Ordering::Relaxed)
    }

    pub(super) fn lease(&self, bytes: usize) -> Result<Lease, OutOfMemory> {
        let take = |free: usize| free.checked_sub(bytes);
        let free = self.0.free.fetch_update(Ordering::Relaxed, Ordering::Relaxed, take).map_err(|_| OutOfMemory)?;
        self.0.least_free.fetch_min(free - bytes, Ordering::Relaxed);
        Ok(Lease { memory: self.clone(), bytes })
    }
}

#[derive(Debug)]
pub(super) struct Lease {
    memory: Memory,
    bytes: usize,
}

impl Drop for Lease {
    fn drop(&mut self) {
        self.memory.0.free.fetch_add(self.bytes, Ordering::Relaxed);
    }
}

#[derive(Debug)]
enum Storage<T> {
    Heap(Vec<T>),
    Mapped(Pages),
}

/// A slice that starts as zeros and is paid for out of a [`Memory`].
#[derive(Debug)]
pub struct Buffer<T> {
    storage: Storage<T>,
    _lease: Option<Lease>,
}

impl<T> Default for Buffer<T> {
    fn default() -> Self {
        Self { storage: Storage::Heap(Vec::new()), _lease: None }
    }
}

impl<T: Pod> Buffer<T> {
    pub fn zeroed(len: usize, memory: &Memory) -> Result<Self, OutOfMemory> {
        let bytes = len.checked_mul(size_of::<T>()).ok_or(OutOfMemory)?;
        let lease = (bytes >= COUNTED_FROM).then(|| memory.lease(bytes)).transpose()?;
        let is_large_search = memory.0.total - memory.free() > MOST_ON_HEAP;
        if bytes < if is_large_search { COUNTED_FROM } else { MAPPED_FROM } {
            return Ok(Self { storage: Storage::Heap(vec![T::zeroed(); len]), _lease: lease });
        }
        Ok(Self { storage: Storage::Mapped(pages::zeroed(bytes).ok_or(OutOfMemory)?), _lease: lease })
    }

    pub fn copy_of(items: &[T], memory: &Memory) -> Result<Self, OutOfMemory> {
        let mut buffer = Self::zeroed(items.len(), memory)?;
        buffer.copy_from_slice(items);
        Ok(buffer)
    }
}

impl<T: Pod> Deref for Buffer<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        match &self.storage {
            Storage::Heap(items) => items,
            Storage::Mapped(pages) => bytemuck::cast_slice(pages),
        }
    }
}

impl<T: Pod> DerefMut for Buffer<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        match &mut self.storage {
            Storage::Heap(items) => items,
            Storage::Mapped(pages) => bytemuck::cast_slice_mut(pages),
        }
    }
}

/// The slot of `slots` that a hash falls in. Order is kept, so a table that grows is copied front to back.
#[inline(always)]
pub(super) fn slot_of(hash: u64, slots: usize) -> usize {
    if usize::BITS == 32 {
        // The same number, without a 128-bit product, which is slow there.
        let slots = slots as u64;
        return (((hash >> 32) * slots + (((hash & 0xffff_ffff) * slots) >> 32)) >> 32) as usize;
    }
    ((u128::from(hash) * slots as u128) >> 64) as usize
}

/// How many slots a full table should grow to, within `room` bytes: fourfold while it is small, then twofold, and
/// at the last step all that there is.
pub(super) fn grown_len(len: usize, slot_bytes: usize, room: usize) -> Result<usize, OutOfMemory> {
    let most = room / slot_bytes;
    let wanted = len * if len * slot_bytes < 16 << 20 { 4 } else { 2 };
    let grown = if wanted * 3 > most { most } else { wanted };
    if grown > len + len / 4 { Ok(grown) } else { Err(OutOfMemory) }
}
