//! Memory from the heap that, unlike the rest of it, may be refused without an abort.

use std::hint::black_box;
use std::ops::{Deref, DerefMut};

use bytemuck::{Pod, Zeroable};

/// All but the smallest buffers come from here, since any may be the one that meets the memory's maximum.
pub const WORTHWHILE_FROM: usize = 8 << 10;
/// What a buffer must leave for the small allocations that cannot fail, such as the answer's.
const HEADROOM: usize = 4 << 20;

#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C, align(64))]
struct CacheLine([u8; 64]);

/// Bytes that are aligned for any key.
#[derive(Debug)]
pub struct Pages {
    lines: Vec<CacheLine>,
    len: usize,
}

/// `None` if the memory cannot grow that far.
pub fn zeroed(bytes: usize) -> Option<Pages> {
    let count = bytes.div_ceil(size_of::<CacheLine>());
    let (mut lines, mut headroom) = (Vec::new(), Vec::<u8>::new());
    lines.try_reserve_exact(count).ok()?;
    headroom.try_reserve_exact(HEADROOM).ok()?;
    // The compiler would drop an allocation that nothing uses.
    black_box(headroom);
    lines.resize(count, CacheLine::zeroed());
    Some(Pages { lines, len: bytes })
}

impl Deref for Pages {
    type Target = [u8];

    #[inline(always)]
    fn deref(&self) -> &[u8] {
        &bytemuck::cast_slice(&self.lines)[..self.len]
    }
}

impl DerefMut for Pages {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [u8] {
        &mut bytemuck::cast_slice_mut(&mut self.lines)[..self.len]
    }
}
