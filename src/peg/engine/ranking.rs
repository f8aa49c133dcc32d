//! The guess that steers beam search: pegs should stay together, and near where they must finish.

use super::{ByteTable, Packing, Word};
use crate::peg::problem::Target;
use crate::peg::{Board, Hole, Holes, Lattice, MAX_HOLES};

/// What one more pair of touching pegs is worth, in squared steps of distance.
const TOUCH: f64 = 2.0;
/// Ranks count in these parts of a squared step.
const SCALE: f64 = 16.0;
const MOST_PAIRS: u32 = 3 * MAX_HOLES as u32;

pub struct Ranking<W> {
    remoteness: ByteTable<W, u32>,
}

impl<W: Word> Ranking<W> {
    pub fn new(board: &Board, packing: &Packing<W>, target: Target) -> Self {
        let (centre, end) = (centroid(board, board.all()), centroid(board, target.holes));
        let focus = (centre.0.midpoint(end.0), centre.1.midpoint(end.1));
        let remoteness = |hole| {
            let (down, right) = point(board, hole);
            (SCALE * ((down - focus.0).powi(2) + (right - focus.1).powi(2))) as u32
        };
        Self { remoteness: ByteTable::new(packing, 0, remoteness, |sum, more| sum + more) }
    }

    #[inline(always)]
    pub fn rank(&self, packing: &Packing<W>, pegs: W) -> u32 {
        self.remoteness.sum(pegs, |sum, more| sum + more)
            + (SCALE * TOUCH) as u32 * (MOST_PAIRS - packing.touching(pegs))
    }
}

/// Where a hole lies in the plane, with neighbours one unit apart.
fn point(board: &Board, hole: Hole) -> (f64, f64) {
    let cell = board.cell(hole);
    let (row, column) = (f64::from(cell.row), f64::from(cell.column));
    match board.lattice() {
        Lattice::Square => (row, column),
        Lattice::Triangular => (row * 0.75_f64.sqrt(), column - row / 2.0),
    }
}

fn centroid(board: &Board, holes: Holes) -> (f64, f64) {
    let sum = holes.iter().map(|hole| point(board, hole)).fold((0.0, 0.0), |sum, at| (sum.0 + at.0, sum.1 + at.1));
    let count = f64::from(holes.count().max(1));
    (sum.0 / count, sum.1 / count)
}
