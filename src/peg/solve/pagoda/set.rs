//! Regional pagodas side by side, each in a slot of its own, so that one pass over a position's patterns weighs it under all of them.

use bytemuck::{Pod, Zeroable};

use super::refuter::Worths;
use super::region_index::RegionIndex;
use crate::peg::solve::engine::Word;
use crate::search::{Buffer, GROUP, Memory};

pub const SLOTS: usize = 32;
/// What a position must be worth in a slot, its credit included.
const ENOUGH: u16 = 0x8000;
const ALL_ENOUGH: u64 = 0x8000_8000_8000_8000;
/// A pagoda is scaled down until its worths span no more than this, so that no sum overflows a slot.
const WIDEST_SPAN: i32 = 32_000;

/// Sixteen bits for each pagoda: one cache line. No slot ever overflows, so whole words can be added.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
struct Slots([u64; SLOTS / 4]);

impl Slots {
    fn each(&mut self) -> &mut [u16; SLOTS] {
        bytemuck::cast_mut(self)
    }
}

/// A position is lost if its patterns' worths and the credit add up to less than [`ENOUGH`] in any slot.
pub struct PagodaSet<'a, W> {
    region_index: &'a RegionIndex<W>,
    worths: Buffer<Slots>,
    credits: Slots,
}

impl<'a, W: Word> PagodaSet<'a, W> {
    /// `None` if there is no room for it.
    pub fn new(region_index: &'a RegionIndex<W>, memory: &Memory) -> Option<Self> {
        Some(Self {
            region_index,
            worths: Buffer::zeroed(region_index.patterns, memory).ok()?,
            credits: Slots([ALL_ENOUGH; SLOTS / 4]),
        })
    }

    /// Puts in a pagoda under which a finish is worth at least `needed`. Rounding only ever spares a position.
    pub fn write(&mut self, slot: usize, worths: &Worths, needed: i32) {
        let leasts: Vec<i32> = worths.iter().map(|worths| worths.iter().copied().fold(i32::MAX, i32::min)).collect();
        let most: i32 = worths.iter().map(|worths| worths.iter().copied().fold(i32::MIN, i32::max)).sum();
        let least: i32 = leasts.iter().sum();
        let shift = ((most - least) / WIDEST_SPAN + 1).cast_unsigned().next_power_of_two().ilog2();
        let rounded_up = |worth: i32| ((worth + (1 << shift) - 1) >> shift) as u16;
        let mut rows = self.worths.iter_mut();
        for (worths, least) in worths.iter().zip(leasts) {
            worths.iter().zip(&mut rows).for_each(|(worth, row)| row.each()[slot] = rounded_up(worth - least));
        }
        self.credits.each()[slot] = ENOUGH - rounded_up(needed - least);
    }

    /// No jump raises a pagoda whatever the finish, so another finish needs only new credits.
    pub fn aim_at(&mut self, finish: W) {
        let mut worths = weigh(self.region_index, &self.worths, Slots::zeroed(), finish);
        // Each region's worth was rounded up, by less than one.
        let rounding = self.region_index.regions.len() as u16 - 1;
        *self.credits.each() = worths.each().map(|worth| ENOUGH + rounding - worth);
    }

    /// A bit for each of the `chosen` positions that is lost once the holes of `exchanged` are flipped.
    #[inline(always)]
    pub fn lost_among(&self, states: &[W], chosen: u64, exchanged: W) -> u64 {
        let (worths, mut lost) = (&*self.worths, 0);
        for index in chosen.bits() {
            let Slots(sums) =
                weigh(self.region_index, worths, self.credits, states[index as usize % GROUP] ^ exchanged);
            let mut enough = ALL_ENOUGH;
            for four in sums {
                enough &= four;
            }
            lost |= u64::from(enough != ALL_ENOUGH) << index;
        }
        lost
    }
}

/// `sums` plus what `pegs` is worth under each pagoda.
#[inline(always)]
fn weigh<W: Word>(region_index: &RegionIndex<W>, worths: &[Slots], Slots(mut sums): Slots, pegs: W) -> Slots {
    for pattern in region_index.patterns_in(pegs) {
        let worths = &worths[pattern].0;
        for word in 0..SLOTS / 4 {
            sums[word] += worths[word];
        }
    }
    Slots(sums)
}
