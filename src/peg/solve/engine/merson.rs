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
    prey: Vec<Prey<W>>,
    /// In play to one peg, the holes from which the last chain can begin. Otherwise every hole.
    finishers: W,
    /// The pegs of a finish.
    last_pegs: u32,
}

/// Holes whose pegs stay on them, and can be jumped only by pegs from other holes. So the chains that take these pegs
/// add to those that begin on them.
struct Prey<W> {
    holes: W,
    /// For each number of pegs on them, the chains it takes to jump all that must go.
    chains_to_take: Vec<u8>,
    /// Whether the last chain begins on one of them.
    has_finishers: bool,
}

impl<W: Word> Merson<W> {
    pub fn new(board: &Board, packing: &Packing<W>, target: Target) -> Self {
        // A last peg has just jumped, so it cannot have stayed where it is.
        let may_stay_full = |region: Holes| target.pegs > 1 && region.0 & !target.holes.0 == 0;
        let (corners, larger): (Vec<_>, Vec<_>) =
            regions(board, |region| !may_stay_full(region)).into_iter().partition(|region| region.count() == 1);
        let corners = Holes(corners.into_iter().fold(0, |all, corner| all | corner.0));

        // A peg keeps the parities of its row and its column.
        let parity = |hole| (board.cell(hole).row % 2, board.cell(hole).column % 2);
        let alike = |holes: Holes| -> Holes {
            board.all().iter().filter(|&hole| holes.iter().any(|other| parity(other) == parity(hole))).collect()
        };
        let finishers = if target.pegs == 1 { alike(target.holes) } else { board.all() };
        let corners_in = |holes: &Holes| Holes(holes.0 & corners.0).count();
        let most_corners = board.all().iter().map(|hole| alike(Holes::one(hole))).max_by_key(corners_in);
        let is_closed =
            |holes: &Holes| !board.jumps().iter().any(|jump| holes.contains(jump.from) && holes.contains(jump.over));
        let wider = most_corners.and_then(|first| {
            let pairs = corners.iter().map(|corner| Holes(first.0 | alike(Holes::one(corner)).0));
            pairs.filter(|&holes| holes != first).filter(is_closed).max_by_key(corners_in)
        });
        let prey = |holes: Holes| {
            let jumped: Holes =
                board.jumps().iter().map(|jump| jump.over).filter(|&hole| holes.contains(hole)).collect();
            let staying = Holes(holes.0 & target.holes.0).count().min(target.pegs);
            let chains_to_take = |pegs: u32| pegs.saturating_sub(staying).div_ceil(jumped.count().max(1)) as u8;
            Prey {
                holes: packing.pack(holes),
                chains_to_take: (0..=holes.count()).map(chains_to_take).collect(),
                has_finishers: finishers.0 & !holes.0 == 0,
            }
        };
        Self {
            corners: packing.pack(corners),
            larger: larger.into_iter().map(|region| packing.pack(region)).collect(),
            prey: most_corners.into_iter().chain(wider).map(prey).collect(),
            finishers: packing.pack(finishers),
            last_pegs: target.pegs,
        }
    }

    /// How many chains must yet begin, if a peg on one of `moving` may go on with the chain that it is in.
    #[inline(always)]
    pub fn chains_needed(&self, states: &[W; GROUP], moving: &[W; GROUP]) -> [u8; GROUP] {
        // Region by region over all the positions, which makes it vector code.
        let (mut unclaimed, mut full, mut in_any) = ([W::ZERO; GROUP], [0_u64; GROUP], W::ZERO);
        for index in 0..GROUP {
            unclaimed[index] = states[index] & !self.corners;
            in_any = in_any | states[index];
        }
        for &region in &self.larger {
            if in_any & region != region {
                continue;
            }
            for index in 0..GROUP {
                let is_full = unclaimed[index] & region == region;
                full[index] += u64::from(is_full);
                unclaimed[index] = unclaimed[index] ^ if is_full { region } else { W::ZERO };
            }
        }
        let mut needed = [0; GROUP];
        for index in 0..GROUP {
            let (pegs, moving) = (states[index], moving[index]);
            let claimed = pegs & !unclaimed[index];
            let chains = (pegs & self.corners).count() + full[index] as u32 - u32::from(moving & claimed != W::ZERO);
            needed[index] = (chains + u32::from(self.is_last_chain_apart(chains, claimed, moving))) as u8;
        }
        for prey in &self.prey {
            for index in 0..GROUP {
                needed[index] = needed[index].max(self.by_prey(prey, states[index], moving[index]) as u8);
            }
        }
        for index in 0..GROUP {
            needed[index] *= u8::from(states[index].count() > self.last_pegs);
        }
        needed
    }

    #[inline(always)]
    fn by_prey(&self, prey: &Prey<W>, pegs: W, moving: W) -> u32 {
        let cornered = pegs & prey.holes & self.corners;
        let takers = u32::from(prey.chains_to_take[(pegs & prey.holes).count() as usize]);
        let may_help = std::hint::select_unpredictable(takers > 0, cornered | !prey.holes, cornered);
        let chains = cornered.count() + takers - u32::from(moving & may_help != W::ZERO);
        chains + u32::from(prey.has_finishers & self.is_last_chain_apart(chains, cornered, moving))
    }

    /// Whether the last chain is neither the one under way, nor one of so many `chains` that begin on `origins`.
    #[inline(always)]
    fn is_last_chain_apart(&self, chains: u32, origins: W, moving: W) -> bool {
        (origins & self.finishers == W::ZERO) & ((chains > 0) | (moving & self.finishers == W::ZERO))
    }
}

/// The regions that `counts` takes and that hold no smaller one, smallest first.
fn regions(board: &Board, counts: impl Fn(Holes) -> bool) -> Vec<Holes> {
    let mut regions: Vec<Holes> = Vec::new();
    for shape in SHAPES {
        for &Cell { row, column } in board.cells() {
            let holes =
                shape.iter().map(|(down, right)| board.hole_at(Cell { row: row + down, column: column + right }));
            let Some(region) = holes.collect::<Option<Holes>>() else { continue };
            let mut crossings = board.jumps().iter().filter(|jump| region.contains(jump.over));
            let is_closed = crossings.all(|jump| region.contains(jump.from) || region.contains(jump.to));
            if is_closed && counts(region) && !regions.iter().any(|smaller| smaller.0 & !region.0 == 0) {
                regions.push(region);
            }
        }
    }
    regions
}
