//! What a player sees in a jump at a glance: whether it brings pegs inward, and whether it keeps them together.

use super::grader::Jumps;
use crate::peg::{Board, Cell, Holes, Jump, Lattice};

pub struct Instinct {
    pub jumps: Jumps,
    neighbours: Vec<Holes>,
    /// Four times each hole's squared distance from the point halfway between the board's centre and the finish.
    remoteness: Vec<i32>,
}

impl Instinct {
    pub fn new(board: &Board, finish: Holes) -> Self {
        let mut neighbours = vec![Holes::default(); board.hole_count()];
        for (one, other) in board.neighbours().flat_map(|(one, other)| [(one, other), (other, one)]) {
            neighbours[usize::from(one)].0 |= Holes::one(other).0;
        }
        // Rows, and half steps to the right. The rows of a triangular lattice lean, and lie closer.
        let lean = i64::from(board.lattice() == Lattice::Triangular);
        let point = |Cell { row, column }| [i64::from(row), 2 * i64::from(column) - lean * i64::from(row)];
        let sum = |holes, axis: usize| board.cells_of(holes).map(|cell| point(cell)[axis]).sum::<i64>();
        let (holes, ends) = (board.hole_count() as i64, i64::from(finish.count().max(1)));
        let scale = 2 * holes * ends;
        let focus = [0, 1].map(|axis| sum(board.all(), axis) * ends + sum(finish, axis) * holes);
        let remoteness = |&cell: &Cell| {
            let [down, right] = [0, 1].map(|axis| point(cell)[axis] * scale - focus[axis]);
            (((4 - lean) * down * down + right * right) / (scale * scale)) as i32
        };
        Self { jumps: Jumps::new(board), neighbours, remoteness: board.cells().iter().map(remoteness).collect() }
    }

    /// How much the jump adds to the pegs' remoteness.
    pub fn drift(&self, jump: Jump) -> i32 {
        let [from, over, to] = [jump.from, jump.over, jump.to].map(|hole| self.remoteness[usize::from(hole)]);
        to - from - over
    }

    /// How many fewer pairs of neighbouring pegs there are `after` the jump.
    pub fn parting(&self, jump: Jump, after: Holes) -> i32 {
        let beside = |hole: u8| (self.neighbours[usize::from(hole)].0 & after.0).count_ones() as i32;
        beside(jump.from) + beside(jump.over) - beside(jump.to)
    }

    /// The holes next to any of `holes`.
    pub fn beside(&self, holes: Holes) -> Holes {
        Holes(holes.iter().fold(0, |near, hole| near | self.neighbours[usize::from(hole)].0))
    }
}
