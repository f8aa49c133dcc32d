//! The guess that steers beam search: pegs should stay together, and near where they must finish.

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

/// What a beam of whole chains counts against a position. `place` is in 64ths of the pegs' costs by their holes.
struct ChainCosts {
    chain: u32,
    peg: u32,
    lone_peg: u32,
    border_hole: u32,
    broken_pair: u32,
    place: u32,
}

// Beams take turns with two styles, which were tuned on single-vacancy problems of up to 81 holes. The second for square
// holes suits boards with narrow arms, where a long chain mostly strands pegs.
const ON_TRIANGLES: [ChainCosts; 2] = [
    ChainCosts { chain: 300, peg: 100, lone_peg: 200, border_hole: 0, broken_pair: 0, place: 1 },
    ChainCosts { chain: 240, peg: 110, lone_peg: 200, border_hole: 18, broken_pair: 18, place: 2 },
];
const ON_SQUARES: [ChainCosts; 2] = [
    ChainCosts { chain: 330, peg: 100, lone_peg: 0, border_hole: 110, broken_pair: 9, place: 19 },
    ChainCosts { chain: 700, peg: 0, lone_peg: 0, border_hole: 110, broken_pair: 9, place: 19 },
];

pub struct Ranking<W> {
    /// For each style, the cost of each peg or, if there are holes to reach, its promise.
    tables: [ByteTable<W, u32>; 2],
    to_reach: Option<W>,
    chain_costs: &'static [ChainCosts; 2],
}

impl<W: Word> Ranking<W> {
    pub fn new(board: &Board, packing: &Packing<W>, target: Target) -> Self {
        let chain_costs = if board.lattice() == Lattice::Triangular { &ON_TRIANGLES } else { &ON_SQUARES };
        if target.or_more {
            let steps = steps_to(board, target.holes);
            let tables = STEP_FACTORS.map(|factor| {
                let promise = |hole| (f64::from(ARRIVED) / factor.powi(steps[usize::from(hole)])) as u32;
                ByteTable::new(packing, 0, promise, |sum, more| sum + more)
            });
            return Self { chain_costs, tables, to_reach: Some(packing.pack(target.holes)) };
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
        Self { tables, to_reach: None, chain_costs }
    }

    #[inline(always)]
    pub fn rank(&self, packing: &Packing<W>, pegs: W, style: u32) -> u32 {
        let sum = self.tables[style as usize % 2].sum(pegs, |sum, more| sum + more);
        if let Some(holes) = self.to_reach {
            return if pegs & holes == holes { 0 } else { 2 * ARRIVED * MAX_HOLES as u32 - sum };
        }
        let (touching, near) = packing.contacts(pegs);
        sum + BROKEN_PAIR * (MOST_PAIRS - touching)
            + BORDER_HOLE * (near & !pegs).count()
            + LONE_PEG * (pegs & !near).count()
    }

    /// Compares positions that took as many chains, and have at least `needed` more to begin.
    #[inline(always)]
    pub fn promise(&self, packing: &Packing<W>, pegs: W, needed: u8, style: u32) -> u32 {
        if self.to_reach.is_some() {
            return self.rank(packing, pegs, style);
        }
        let costs = &self.chain_costs[style as usize % 2];
        let (touching, near) = packing.contacts(pegs);
        costs.chain * u32::from(needed)
            + costs.peg * pegs.count()
            + costs.lone_peg * (pegs & !near).count()
            + costs.border_hole * (near & !pegs).count()
            + costs.broken_pair * (MOST_PAIRS - touching)
            + costs.place * self.tables[1].sum(pegs, |sum, more| sum + more) / 64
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
fn point(board: &Board, hole: Hole) -> (f64, f64) {
    let cell = board.cell(hole);
    let (row, column) = (f64::from(cell.row), f64::from(cell.column));
    match board.lattice() {
        Lattice::Square | Lattice::Diagonal => (row, column),
        Lattice::Triangular => (row * 0.75_f64.sqrt(), column - row / 2.0),
    }
}

fn centroid(board: &Board, holes: Holes) -> (f64, f64) {
    let sum = holes.iter().map(|hole| point(board, hole)).fold((0.0, 0.0), |sum, at| (sum.0 + at.0, sum.1 + at.1));
    let count = f64::from(holes.count().max(1));
    (sum.0 / count, sum.1 / count)
}
