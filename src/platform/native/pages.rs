//! Memory mapped straight from the system, which gets it back as soon as it is dropped.

use memmap2::MmapMut;

/// Smaller buffers are better taken from the heap.
pub const WORTHWHILE_FROM: usize = 512 << 10;
/// Larger buffers are mostly huge pages, whose faults are few.
#[cfg(target_os = "linux")]
const MOST_FILLED_AT_ONCE: usize = 8 << 20;

/// Bytes that are aligned for any key.
pub type Pages = MmapMut;

/// `None` if the system refuses.
pub fn zeroed(bytes: usize) -> Option<Pages> {
    let pages = MmapMut::map_anon(bytes).ok()?;
    // Huge pages spare most address translations; without them the memory is only slower.
    #[cfg(target_os = "linux")]
    let _ = pages.advise(memmap2::Advice::HugePage);
    // A page that is read before it is written faults twice, and the second fault interrupts every other thread.
    #[cfg(target_os = "linux")]
    if bytes <= MOST_FILLED_AT_ONCE {
        let _ = pages.advise(memmap2::Advice::PopulateWrite);
    }
    Some(pages)
}
