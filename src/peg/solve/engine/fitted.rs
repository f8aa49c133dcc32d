//! A slower and far better guess for beams: a weighted sum of a position's features.
//!
//! The weights were fitted by logistic regression, to tell those positions of a beam that lead to its wins from the
//! others of their level. The beams ran on random problems on the named boards, and then again with the new weights.
//! No verdict or bound rests on them.

use super::images::union;
use super::ranking::{centroid, point};
use super::{ByteTable, Packing, Word};
use crate::peg::problem::Target;
use crate::peg::{Board, Holes, Lattice};

const FEATURES: usize = 18;
/// A peg that is farther than this from every possible jump counts no more for it.
const MOST_STEPS: usize = 4;
/// Lifts the sums above zero, which is the rank of a win.
const BASE: f32 = 1e6;

/// A row for each feature. The first two columns are for beams of jumps, on square holes and on triangular ones. The
/// rest are for beams of chains, in pairs: on small boards of square holes, on large ones, and on triangular ones. A
/// pair has the weight on an empty board and on a full one, and in between they are mixed.
#[rustfmt::skip]
const WEIGHTS: [[i16; 8]; FEATURES] = [
    [   0,    0, -169, -159, -171, -117, -176, -250], // pegs
    [   0,    0,  231,  306,  165,  350,  294,  254], // chains still needed
    [  11,   11,   -4,   -2,    7,   -4,   -5,  -13], // squared steps from the pegs to their middle
    [   0,    0,    5,  -18,    2,  -10,  -13,  -23], // from their middle to the board's, for each peg
    [   4,    4,    0,    2,    4,    2,    3,    3], // from their middle to the finish's, for each peg
    [  10,   22,   16,   47,   17,   16,   25,    4], // how unevenly the four kinds are shared
    [ 160,  210,  165,   50,  268,  171,  538,  449], // pegs on the rim
    [  70,  150,  331,  321,   85,  524,  170,  494], // pegs in corners
    [ 160,  100,  271,  233,   98,   73,  254,   38], // pegs in corners that cannot jump
    [  36,  144,  -55,  -56, -100,  -42,    2,  -12], // pegs with no neighbour
    [ 170,    0,   78, -159,  221,   79,  264,   53], // those of them on the rim
    [   0,    0,   99,  110,   76,  112,  113,  160], // pairs of pegs that touch
    [  28,   60,  134,  170,   64,   96,  147,  120], // empty holes next to a peg
    [   0,  -20,  -22,  -38, -107,  -91,  -92,    1], // empty holes next to two or more
    [  40,   30,   53,   64,  104,  100,   33,   30], // holes within two steps of a peg
    [ -24,    0,   12,   43,   37,   87,   39,   59], // possible jumps
    [   0,    0,    6,   49,  -36,  -35,  -92,  -47], // pegs that take part in one
    [  88,   90,   36,   20,    9,   -6,  -28,   -4], // steps from each peg to a possible jump, less one
];

type Weights = [f32; FEATURES];

pub struct FittedRanking<W> {
    for_jumps: Weights,
    for_chains: [Weights; 2],
    /// The holes within one step of some others, within two, and so on.
    around: ByteTable<W, [W; MOST_STEPS]>,
    /// Over the pegs: the way down and right from the board's centre, its square, how many lie on the rim, and how
    /// many are of each of the four kinds.
    sums: ByteTable<W, [f32; 8]>,
    holes: f32,
    rim: W,
    corners: W,
    /// The holes of a goal of several pegs. Those need not leave, so they are no stragglers.
    staying: W,
    /// The way from the centre to the finish, if there is only one.
    end: Option<(f32, f32)>,
}

impl<W: Word> FittedRanking<W> {
    pub fn new(board: &Board, packing: &Packing<W>, target: Target) -> Self {
        let (jumps, chains) = match board.lattice() {
            Lattice::Triangular => (1, 6),
            Lattice::Square | Lattice::Diagonal => (0, if board.is_large() { 4 } else { 2 }),
        };
        let column = |index: usize| WEIGHTS.map(|row| f32::from(row[index]));
        let neighbours = |hole| packing.contacts(packing.hole(hole)).near.count();
        let most = board.all().iter().map(neighbours).max();
        let rim: Holes = board.all().iter().filter(|&hole| Some(neighbours(hole)) < most).collect();
        let within = |hole| {
            let mut holes = packing.hole(hole);
            [(); MOST_STEPS].map(|()| {
                holes = holes | packing.contacts(holes).near;
                holes
            })
        };
        let centre = centroid(board, board.all());
        let from_centre = |(down, right): (f64, f64)| ((down - centre.0) as f32, (right - centre.1) as f32);
        let terms = |hole| {
            let ((down, right), cell) = (from_centre(point(board, hole)), board.cell(hole));
            let mut terms = [down, right, down * down + right * right, rim.contains(hole).into(), 0.0, 0.0, 0.0, 0.0];
            // A peg keeps the parities of its row and column, and can only jump pegs of the other three kinds.
            terms[4 + (cell.row % 2 * 2 + cell.column % 2) as usize] = 1.0;
            terms
        };
        Self {
            for_jumps: column(jumps),
            for_chains: [column(chains), column(chains + 1)],
            around: ByteTable::new(packing, [W::ZERO; MOST_STEPS], within, union),
            sums: ByteTable::new(packing, [0.0; 8], terms, add),
            holes: board.hole_count() as f32,
            rim: packing.pack(rim),
            corners: packing.pack(board.corners()),
            staying: if target.pegs > 1 { packing.pack(target.holes) } else { W::ZERO },
            end: (target.pegs == target.holes.count()).then(|| from_centre(centroid(board, target.holes))),
        }
    }

    /// Compares positions that have as many pegs.
    #[inline(always)]
    pub fn rank(&self, packing: &Packing<W>, pegs: W) -> u32 {
        weigh(self.features(packing, pegs, 0), &self.for_jumps)
    }

    /// Compares positions that took as many chains, and have at least `needed` more to begin.
    #[inline(always)]
    pub fn promise(&self, packing: &Packing<W>, pegs: W, needed: u8) -> u32 {
        let ([mut weights, when_full], filled) = (self.for_chains, pegs.count() as f32 / self.holes);
        for index in 0..FEATURES {
            weights[index] += filled * (when_full[index] - weights[index]);
        }
        weigh(self.features(packing, pegs, needed), &weights)
    }

    /// In the order of [`WEIGHTS`].
    #[inline(always)]
    fn features(&self, packing: &Packing<W>, pegs: W, chains_needed: u8) -> [f32; FEATURES] {
        let (mut jumps, mut active) = (0, W::ZERO);
        for lines in packing.lines() {
            let firsts = lines.flippable(pegs, pegs);
            (jumps, active) = (jumps + firsts.count(), active | lines.all_holes(firsts));
        }
        let (leaving, contacts) = (pegs & !self.staying, packing.contacts(pegs));
        let mut idle_steps = 0;
        for near in self.around.sum(active, union) {
            idle_steps += (leaving & !near).count();
        }
        let [down, right, squares, on_rim, a, b, c, d] = self.sums.sum(leaving, add);
        let (count, lone) = ((a + b + c + d).max(1.0), leaving & !contacts.near);
        let off = |(end_down, end_right): (f32, f32)| {
            let (down, right) = (down - count * end_down, right - count * end_right);
            (down * down + right * right) / count
        };
        let off_centre = off((0.0, 0.0));
        [
            count,
            chains_needed.into(),
            squares - off_centre,
            off_centre,
            self.end.map_or(0.0, off),
            a * a + b * b + c * c + d * d - count * count / 4.0,
            on_rim,
            (leaving & self.corners).count() as f32,
            (leaving & self.corners & !active).count() as f32,
            lone.count() as f32,
            (lone & self.rim).count() as f32,
            contacts.touching as f32,
            (contacts.near & !pegs).count() as f32,
            (contacts.near_two & !pegs).count() as f32,
            self.around.sum(pegs, union)[1].count() as f32,
            jumps as f32,
            (pegs & active).count() as f32,
            idle_steps as f32,
        ]
    }
}

#[inline(always)]
fn weigh(features: [f32; FEATURES], weights: &Weights) -> u32 {
    // Eight sums side by side make vector code.
    let mut sums = [0.0; 8];
    for index in 0..FEATURES {
        sums[index % 8] += features[index] * weights[index];
    }
    (BASE + ((sums[0] + sums[4]) + (sums[1] + sums[5])) + ((sums[2] + sums[6]) + (sums[3] + sums[7]))).max(1.0) as u32
}

#[inline(always)]
fn add(mut left: [f32; 8], right: [f32; 8]) -> [f32; 8] {
    for index in 0..8 {
        left[index] += right[index];
    }
    left
}
