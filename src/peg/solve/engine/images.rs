//! A position's images under a group of symmetries.

use super::{ByteTable, Packing, Word};
use crate::peg::solve::symmetry::Symmetry;

/// Images computed together.
const PER_TABLE: usize = 4;

pub struct Images<W> {
    tables: Vec<ByteTable<W, [W; PER_TABLE]>>,
    /// How many symmetries the group has.
    order: usize,
}

impl<W: Word> Images<W> {
    /// `group` lists the identity first.
    pub fn new(packing: &Packing<W>, group: &[Symmetry]) -> Self {
        let table = |symmetries: &[Symmetry]| {
            let images =
                |hole| std::array::from_fn(|index| packing.hole(symmetries[index % symmetries.len()].hole(hole)));
            ByteTable::new(packing, [W::ZERO; PER_TABLE], images, union)
        };
        Self {
            tables: group.get(1..).unwrap_or_default().chunks(PER_TABLE).map(table).collect(),
            order: group.len().max(1),
        }
    }

    #[inline(always)]
    pub fn least(&self, pegs: W) -> W {
        let mut least = pegs;
        for table in &self.tables {
            let [first, second, third, fourth] = table.sum(pegs, union);
            least = lesser(least, lesser(lesser(first, second), lesser(third, fourth)));
        }
        least
    }

    /// How many images `pegs` has, itself included.
    pub fn distinct(&self, pegs: W) -> u32 {
        let images = self.tables.iter().flat_map(|table| table.sum(pegs, union)).take(self.order - 1);
        (self.order / (1 + images.filter(|&image| image == pegs).count())) as u32
    }

    /// The least image of `pegs` and `marked` together: by its pegs, and then by its marked holes.
    #[inline(always)]
    pub fn least_with(&self, pegs: W, marked: W) -> (W, W) {
        let mut least = (self.least(pegs), !W::ZERO);
        least.1 = if least.0 == pegs { marked } else { least.1 };
        for table in &self.tables {
            let (images, marks) = (table.sum(pegs, union), table.sum(marked, union));
            for index in 0..PER_TABLE {
                least.1 =
                    lesser(least.1, std::hint::select_unpredictable(images[index] == least.0, marks[index], !W::ZERO));
            }
        }
        least
    }
}

#[inline(always)]
fn lesser<W: Word>(one: W, other: W) -> W {
    std::hint::select_unpredictable(one < other, one, other)
}

#[inline(always)]
pub(super) fn union<W: Word, const N: usize>(mut left: [W; N], right: [W; N]) -> [W; N] {
    for (left, right) in left.iter_mut().zip(right) {
        *left = *left | right;
    }
    left
}
