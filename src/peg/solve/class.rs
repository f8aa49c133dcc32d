//! Position classes. A jump flips three holes, so a position keeps its coset of the jumps' span over GF(2).

use crate::peg::problem::Target;
use crate::peg::{Board, Holes};

pub struct Classes {
    /// The class of a lone peg in each hole. A position's class is the XOR of its pegs'.
    of_hole: Vec<u128>,
}

impl Classes {
    pub fn new(board: &Board) -> Self {
        // `basis[n]`, unless zero, is a sum of jumps whose highest hole is `n`.
        let mut basis = vec![0u128; board.hole_count()];
        for jump in board.jumps().iter().filter(|jump| jump.from < jump.to) {
            let mut sum = jump.holes().0;
            while let Some(highest) = sum.checked_ilog2() {
                let known = &mut basis[highest as usize];
                if *known == 0 {
                    *known = sum;
                }
                sum ^= *known;
            }
        }
        let mut classes = Self { of_hole: Vec::with_capacity(basis.len()) };
        for (hole, sum) in basis.into_iter().enumerate() {
            let class = if sum == 0 { 1 << hole } else { classes.of(Holes(sum ^ 1 << hole)) };
            classes.of_hole.push(class);
        }
        classes
    }

    fn of(&self, pegs: Holes) -> u128 {
        pegs.iter().fold(0, |class, hole| class ^ self.of_hole[usize::from(hole)])
    }

    /// The part of `target` that is in the class of `pegs`, if any.
    pub fn narrow(&self, target: Target, pegs: Holes) -> Option<Target> {
        // The further pegs can make up any class.
        if target.or_more {
            return Some(target);
        }
        let class = self.of(pegs);
        if target.pegs == target.holes.count() {
            return (self.of(target.holes) == class).then_some(target);
        }
        let holes: Holes = target.holes.iter().filter(|&hole| self.of_hole[usize::from(hole)] == class).collect();
        (holes.count() > 0).then_some(Target { holes, ..target })
    }

    /// A lower bound, of at most 3, on the pegs of a position that is in the class of `pegs` and has at least `least`.
    pub fn fewest_pegs(&self, pegs: Holes, least: u32) -> u32 {
        let class = self.of(pegs);
        let has_pair = |(hole, first): (usize, &u128)| self.of_hole[..hole].contains(&(class ^ first));
        if least <= 1 && self.of_hole.contains(&class) {
            1
        } else if self.of_hole.iter().enumerate().any(has_pair) {
            2
        } else {
            3
        }
    }
}
