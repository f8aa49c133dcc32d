//! A position's images under a group of symmetries.

use super::{ByteTable, Packing, Word};
use crate::peg::symmetry::Symmetry;

/// Images computed together.
const LANES: usize = 4;

pub struct Images<W>(Vec<ByteTable<W, [W; LANES]>>);

impl<W: Word> Images<W> {
    /// `group` lists the identity first.
    pub fn new(packing: &Packing<W>, group: &[Symmetry]) -> Self {
        let table = |symmetries: &[Symmetry]| {
            let images =
                |hole| std::array::from_fn(|lane| packing.hole(symmetries[lane % symmetries.len()].hole(hole)));
            ByteTable::new(packing, [W::ZERO; LANES], images, union)
        };
        Self(group.get(1..).unwrap_or_default().chunks(LANES).map(table).collect())
    }

    #[inline(always)]
    pub fn least(&self, pegs: W) -> W {
        let mut least = pegs;
        for table in &self.0 {
            let [first, second, third, fourth] = table.sum(pegs, union);
            least = lesser(least, lesser(lesser(first, second), lesser(third, fourth)));
        }
        least
    }
}

#[inline(always)]
fn lesser<W: Word>(one: W, other: W) -> W {
    std::hint::select_unpredictable(one < other, one, other)
}

#[inline(always)]
fn union<W: Word>(mut left: [W; LANES], right: [W; LANES]) -> [W; LANES] {
    for (left, right) in left.iter_mut().zip(right) {
        *left = *left | right;
    }
    left
}
