//! A board's regions, and how to read their patterns off a packed position.

use super::region::Region;
use crate::peg::solve::engine::{ByteTable, Packing, Word};

/// The patterns of all regions are numbered in one run, region by region.
pub struct RegionIndex<W> {
    pub(super) regions: Vec<Region>,
    pub(super) patterns: usize,
    /// Moves the bits of a position so that each region's lie together.
    gather: ByteTable<W, W>,
    fields: Vec<Field>,
}

/// Where one region lies in a gathered position, and among the patterns.
struct Field {
    shift: u32,
    mask: usize,
    first: usize,
}

impl<W: Word> RegionIndex<W> {
    pub(super) fn new(regions: Vec<Region>, packing: &Packing<W>) -> Self {
        let (mut fields, mut shift, mut patterns) = (Vec::new(), 0, 0);
        for region in &regions {
            fields.push(Field { shift, mask: region.patterns() - 1, first: patterns });
            shift += region.holes.len() as u32;
            patterns += region.patterns();
        }
        let place = |hole| regions.iter().flat_map(|region| &region.holes).position(|&other| other == hole);
        let bit = |hole| W::bit(place(hole).expect("the regions cover the board") as u32);
        Self { gather: ByteTable::new(packing, W::ZERO, bit, |all, more| all | more), regions, fields, patterns }
    }

    /// The number of each region's pattern.
    #[inline(always)]
    pub(super) fn patterns_in(&self, pegs: W) -> impl Iterator<Item = usize> {
        let gathered = self.gather.sum(pegs, |all, more| all | more);
        self.fields.iter().map(move |field| field.first + (gathered.shifted_down(field.shift) & field.mask))
    }
}
