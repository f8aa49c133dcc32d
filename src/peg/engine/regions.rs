//! Merson regions, which bound the number of chains from below.
//!
//! Every jump over a hole of such a region has an end inside it. While the region is full, nothing outside can
//! disturb it, so unless it is full at the finish, some chain must begin there.

use super::{Packing, Word};
use crate::peg::problem::Target;
use crate::peg::{Board, Cell, Holes};

/// Shapes to try at each hole, smallest first: corners, pairs along an edge, blocks of four, and the triangular
/// lattice's hexagon.
const SHAPES: [&[(i32, i32)]; 6] = [
    &[(0, 0)],
    &[(0, 0), (0, 1)],
    &[(0, 0), (1, 0)],
    &[(0, 0), (1, 1)],
    &[(0, 0), (0, 1), (1, 0), (1, 1)],
    &[(0, 0), (0, 1), (1, 0), (1, 1), (1, 2), (2, 1), (2, 2)],
];

pub struct Regions<W> {
    /// Holes that are never jumped over: regions of one.
    corners: W,
    larger: Vec<W>,
}

impl<W: Word> Regions<W> {
    pub fn new(board: &Board, packing: &Packing<W>, target: Target) -> Self {
        let mut regions: Vec<Holes> = Vec::new();
        for shape in SHAPES {
            for &Cell { row, column } in board.cells() {
                let holes =
                    shape.iter().map(|(down, right)| board.hole_at(Cell { row: row + down, column: column + right }));
                let Some(region) = holes.collect::<Option<Holes>>() else { continue };
                let mut crossings = board.jumps().iter().filter(|jump| region.contains(jump.over));
                let is_closed = crossings.all(|jump| region.contains(jump.from) || region.contains(jump.to));
                let may_stay_full = region.0 & !target.holes.0 == 0 && region.count() <= target.pegs;
                if is_closed && !may_stay_full && !regions.iter().any(|smaller| smaller.0 & !region.0 == 0) {
                    regions.push(region);
                }
            }
        }
        let (corners, larger): (Vec<_>, Vec<_>) = regions.into_iter().partition(|region| region.count() == 1);
        Self {
            corners: corners.into_iter().fold(W::ZERO, |all, corner| all | packing.pack(corner)),
            larger: larger.into_iter().map(|region| packing.pack(region)).collect(),
        }
    }

    /// How many chains must yet begin, if a peg on one of `moving` may carry on its own.
    #[inline(always)]
    pub fn chains_needed(&self, pegs: W, moving: W) -> u32 {
        let mut chains = (pegs & self.corners).count();
        let mut unclaimed = pegs & !self.corners;
        for &region in &self.larger {
            let is_full = unclaimed & region == region;
            chains += u32::from(is_full);
            unclaimed = std::hint::select_unpredictable(is_full, unclaimed ^ region, unclaimed);
        }
        chains - u32::from(moving & pegs & !unclaimed != W::ZERO)
    }
}
