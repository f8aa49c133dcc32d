//! A quick guess to steer beam search: pegs should stay together, and near where they must finish.

use super::packing::Contacts;
use super::{ByteTable, Packing, Word};
use crate::peg::problem::Target;
use crate::peg::{Board, Hole, Holes, Lattice, MAX_HOLES};

// Costs, in sixteenths of a squared step, tuned on the single-vacancy problems of the named boards.
const SQUARED_STEP: f64 = 16.0;
/// A peg in a hole that cannot be jumped over must make its own way out.
const CORNER: u32 = 320;
/// A peg with no neighbour needs another to fetch it.
const LONE_PEG: u32 = 224;
/// For each pair of neighbours that are not both pegs.
const BROKEN_PAIR: u32 = 112;
/// For each empty hole next to a peg.
const BORDER_HOLE: u32 = 80;
/// For each hole in which a position differs from the known win that it follows.
pub const UNLIKE_HOLE: u32 = 300;
const MOST_PAIRS: u32 = 4 * MAX_HOLES as u32;
/// How far from the board's centre towards the finish the pegs are drawn. The first suits most problems; the second
/// those that must clear the far side before they turn to a finish on the rim.
const PULLS: [f64; 2] = [0.5, 0.2];
/// For holes to reach: how many times as much a peg counts when it stands one step nearer. At the golden ratio a jump
/// towards them would gain nothing, and at 2 it would gain whatever it wasted.
const STEP_FACTORS: [f64; 2] = [1.7, 1.85];
/// What a peg on a hole to reach counts for.
const ARRIVED: u32 = 1 << 22;

pub struct Ranking<W> {
    /// For each style, the cost of each peg or, if there are holes to reach, its promise.
    tables: [ByteTable<W, u32>; 2],
    to_reach: Option<W>,
}

impl<W: Word> Ranking<W> {
    pub fn new(board: &Board, packing: &Packing<W>, target: Target) -> Self {
        if target.or_more {
            let steps = steps_to(board, target.holes);
            let tables = STEP_FACTORS.map(|factor| {
                let promise = |hole| (f64::from(ARRIVED) / factor.powi(steps[usize::from(hole)])) as u32;
                ByteTable::new(packing, 0, promise, |sum, more| sum + more)
            });
            return Self { tables, to_reach: Some(packing.pack(target.holes)) };
        }
        let (centre, end) = (centroid(board, board.all()), centroid(board, target.holes));
        let corners = board.corners();
        let tables = PULLS.map(|pull| {
            let focus = (centre.0 + pull * (end.0 - centre.0), centre.1 + pull * (end.1 - centre.1));
            let cost = |hole| {
                if target.pegs > 1 && target.holes.contains(hole) {
                    return 0;
                }
                let (down, right) = point(board, hole);
                let distance = (down - focus.0).powi(2) + (right - focus.1).powi(2);
                (SQUARED_STEP * distance) as u32 + if corners.contains(hole) { CORNER } else { 0 }
            };
            ByteTable::new(packing, 0, cost, |sum, more| sum + more)
        });
        Self { tables, to_reach: None }
    }

    #[inline(always)]
    pub fn rank(&self, packing: &Packing<W>, pegs: W, style: u32) -> u32 {
        let sum = self.tables[style as usize % 2].sum(pegs, |sum, more| sum + more);
        if let Some(holes) = self.to_reach {
            return if pegs & holes == holes { 0 } else { 2 * ARRIVED * MAX_HOLES as u32 - sum };
        }
        let Contacts { touching, near, .. } = packing.contacts(pegs);
        sum + BROKEN_PAIR * (MOST_PAIRS - touching)
            + BORDER_HOLE * (near & !pegs).count()
            + LONE_PEG * (pegs & !near).count()
    }
}

/// How many steps each hole lies from the nearest of `ends`.
pub fn steps_to(board: &Board, ends: Holes) -> Vec<i32> {
    let mut steps = vec![0; board.hole_count()];
    let mut near = ends;
    loop {
        let pairs = board.neighbours().filter(|&(one, other)| near.contains(one) || near.contains(other));
        let wider = pairs.fold(near, |holes, (one, other)| holes.with(one).with(other));
        let rest = Holes(board.all().0 & !near.0);
        rest.iter().for_each(|hole| steps[usize::from(hole)] += if wider == near { MAX_HOLES as i32 } else { 1 });
        if wider == near {
            return steps;
        }
        near = wider;
    }
}

/// Where a hole lies in the plane, with neighbours one unit apart.
pub(super) fn point(board: &Board, hole: Hole) -> (f64, f64) {
    let cell = board.cell(hole);
    let (row, column) = (f64::from(cell.row), f64::from(cell.column));
    match board.lattice() {
        Lattice::Square | Lattice::Diagonal => (row, column),
        Lattice::Triangular => (row * 0.75_f64.sqrt(), column - row / 2.0),
    }
}

pub(super) fn centroid(board: &Board, holes: Holes) -> (f64, f64) {
    let sum = holes.iter().map(|hole| point(board, hole)).fold((0.0, 0.0), |sum, at| (sum.0 + at.0, sum.1 + at.1));
    let count = f64::from(holes.count().max(1));
    (sum.0 / count, sum.1 / count)
}
