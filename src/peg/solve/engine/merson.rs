//! Merson regions, which bound the number of chains from below.
//!
//! Every jump over a hole of such a region has an end inside it. While the region is full, nothing outside can
//! disturb it, so unless it is full at the finish, some chain must begin there.

use super::{Packing, Word};
use crate::peg::problem::Target;
use crate::peg::{Board, Cell, Holes};
use crate::search::GROUP;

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

pub struct Merson<W> {
    /// Holes that are never jumped over: regions of one.
    corners: W,
    larger: Vec<W>,
    /// The holes whose row and column have the same parities as most corners. A peg on them stays on them, and can be
    /// jumped only by a peg from other holes. So the chains that take these pegs add to those that begin in the corners.
    corner_parity_holes: W,
    /// For each number of pegs on `corner_parity_holes`, the chains it takes to jump all that must go.
    chains_to_take: Vec<u8>,
}

impl<W: Word> Merson<W> {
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
        let parity = |hole| (board.cell(hole).row % 2, board.cell(hole).column % 2);
        let parities = [(0, 0), (0, 1), (1, 0), (1, 1)]
            .map(|kind| board.all().iter().filter(|&hole| parity(hole) == kind).collect::<Holes>());
        let corner_parity_holes = parities
            .into_iter()
            .max_by_key(|holes| corners.iter().filter(|corner| holes.0 & corner.0 != 0).count())
            .unwrap_or_default();
        let jumped: Holes =
            board.jumps().iter().map(|jump| jump.over).filter(|&hole| corner_parity_holes.contains(hole)).collect();
        let staying = Holes(corner_parity_holes.0 & target.holes.0).count().min(target.pegs);
        let chains_to_take = |pegs: u32| pegs.saturating_sub(staying).div_ceil(jumped.count().max(1)) as u8;
        Self {
            corner_parity_holes: packing.pack(corner_parity_holes),
            chains_to_take: (0..=corner_parity_holes.count()).map(chains_to_take).collect(),
            corners: corners.into_iter().fold(W::ZERO, |all, corner| all | packing.pack(corner)),
            larger: larger.into_iter().map(|region| packing.pack(region)).collect(),
        }
    }

    /// How many chains must yet begin, if a peg on one of `moving` may go on with the chain that it is in.
    #[inline(always)]
    pub fn chains_needed(&self, states: &[W; GROUP], moving: &[W; GROUP]) -> [u8; GROUP] {
        // Region by region over all the positions, which makes it vector code.
        let (mut unclaimed, mut full) = ([W::ZERO; GROUP], [0_u64; GROUP]);
        for index in 0..GROUP {
            unclaimed[index] = states[index] & !self.corners;
        }
        for &region in &self.larger {
            for index in 0..GROUP {
                let is_full = unclaimed[index] & region == region;
                full[index] += u64::from(is_full);
                unclaimed[index] = unclaimed[index] ^ if is_full { region } else { W::ZERO };
            }
        }
        let mut needed = [0; GROUP];
        for index in 0..GROUP {
            let (pegs, moving) = (states[index], moving[index]);
            let by_regions = (pegs & self.corners).count() + full[index] as u32
                - u32::from(moving & pegs & !unclaimed[index] != W::ZERO);
            needed[index] = by_regions.max(self.by_parity(pegs, moving)) as u8;
        }
        needed
    }

    #[inline(always)]
    fn by_parity(&self, pegs: W, moving: W) -> u32 {
        let like_corners = pegs & self.corner_parity_holes & self.corners;
        let takers = u32::from(self.chains_to_take[(pegs & self.corner_parity_holes).count() as usize]);
        let may_help =
            std::hint::select_unpredictable(takers > 0, like_corners | !self.corner_parity_holes, like_corners);
        like_corners.count() + takers - u32::from(moving & may_help != W::ZERO)
    }
}
