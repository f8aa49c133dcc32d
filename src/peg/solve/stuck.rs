//! Finds the pegs that can never jump or be jumped.

use super::engine::{ByteTable, Packing, Word, steps_to};
use crate::peg::{Board, Hole, Holes, Problem};
use crate::search::{self, Budget, Limit, Puzzle, Turns};

/// Positions that each peg gets in the first round. Most take a few dozen.
const FIRST_QUOTA: u64 = 1 << 12;
/// Holes further than this from the peg all weigh the same.
const MOST_STEPS: usize = 30;

/// Those of the `suspects` that are proved stuck, and what left any other in doubt.
pub fn stuck_among(problem: &Problem, suspects: Holes, budget: &mut Budget) -> (Holes, Option<Limit>) {
    let packing = Packing::new(&problem.board);
    let start = packing.pack(problem.pegs);
    let (mut stuck, mut disturbed) = (Holes::default(), 0);
    let in_doubt = Turns::new(FIRST_QUOTA).run(suspects.iter().collect(), budget, |&peg, budget| {
        if disturbed & packing.hole(peg) == 0 {
            match search::widen(&Disturbing::new(&problem.board, &packing, peg), start, budget) {
                Ok(Some(line)) => disturbed = line.into_iter().fold(disturbed, |all, pegs| all | !pegs),
                Ok(None) => stuck = stuck.with(peg),
                Err(limit) => return Some(limit),
            }
        }
        None
    });
    (stuck, in_doubt.first().map(|&(_, limit)| limit))
}

/// The puzzle of emptying one peg's hole.
///
/// For that, another peg must first come next to it. Holes weigh Fibonacci numbers that fall with each step away from
/// the peg, which is a pagoda: once the others weigh less than one neighbour would, none can get there.
struct Disturbing<'a> {
    packing: &'a Packing<u128>,
    peg: u128,
    weights: ByteTable<u128, u32>,
    neighbour_weight: u32,
}

impl<'a> Disturbing<'a> {
    fn new(board: &Board, packing: &'a Packing<u128>, peg: Hole) -> Self {
        let mut by_steps = [1; MOST_STEPS + 1];
        for steps in (1..MOST_STEPS - 1).rev() {
            by_steps[steps] = by_steps[steps + 1] + by_steps[steps + 2];
        }
        by_steps[0] = 0;
        let steps = steps_to(board, Holes::one(peg));
        let weight = |hole| by_steps[MOST_STEPS.min(steps[usize::from(hole)] as usize)];
        let weights = ByteTable::new(packing, 0, weight, |sum, more| sum + more);
        Self { packing, peg: packing.hole(peg), weights, neighbour_weight: by_steps[1] }
    }

    fn weight(&self, pegs: u128) -> u32 {
        self.weights.sum(pegs, |sum, more| sum + more)
    }
}

impl Puzzle for Disturbing<'_> {
    type State = u128;

    fn moves_left(&self, pegs: u128) -> u32 {
        pegs.count() - 1
    }

    fn is_won(&self, pegs: u128) -> bool {
        pegs & self.peg == 0
    }

    fn find_child(&self, pegs: u128, accept: impl FnMut(u128) -> bool) -> Option<u128> {
        self.packing.find_flip(pegs, pegs, accept)
    }

    fn is_dead(&self, pegs: u128) -> bool {
        !self.is_won(pegs) && self.weight(pegs) < self.neighbour_weight
    }

    fn rank(&self, pegs: u128, _style: u32) -> u32 {
        if self.is_won(pegs) { 0 } else { u32::MAX / 2 - self.weight(pegs) }
    }
}
