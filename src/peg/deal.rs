//! Seeded puzzles, made by undoing jumps from the end hole, so that each can be won.
//!
//! A seed's deal is a promise. Nothing here leans on the search, which is free to change, and the draws, scores and
//! tries below never do.

use std::sync::Arc;

use super::{Board, Finish, Hole, Holes, Problem};
use crate::seed::Draws;

/// Each try keeps this many positions at a time. A single random walk gives the most varied puzzles, but strands
/// empty holes long before a board is full; wider tries keep the empty holes together.
const WIDTHS: [usize; 16] = [1, 1, 1, 1, 2, 2, 4, 4, 8, 8, 8, 16, 16, 16, 32, 64];

/// A position of `pegs` pegs (by default, half the holes) that can be played down to `end` (by default, a hole of the
/// seed's choosing). `None` if no try finds one.
pub fn deal(board: &Arc<Board>, seed: &str, pegs: Option<u32>, end: Option<Hole>) -> Option<Problem> {
    let holes = board.hole_count() as u32;
    let pegs = pegs.unwrap_or(holes / 2);
    if pegs == 0 || pegs >= holes {
        return None;
    }
    let mut draws = Draws::new(seed, 0);
    let dealer = Dealer::new(board);
    WIDTHS.into_iter().find_map(|width| {
        let end = Holes::one(end.unwrap_or_else(|| draws.below(board.hole_count()) as Hole));
        let pegs = dealer.unplay(end, pegs, width, draws.bits())?;
        Some(Problem { board: Arc::clone(board), pegs, finish: Finish::Pattern(end) })
    })
}

struct Dealer<'a> {
    board: &'a Board,
    neighbours: Vec<u128>,
    /// Each hole's squared distance from the middle, in half steps.
    remoteness: Vec<i32>,
}

impl<'a> Dealer<'a> {
    fn new(board: &'a Board) -> Self {
        let mut neighbours = vec![0; board.hole_count()];
        for (first, second) in board.neighbours() {
            neighbours[usize::from(first)] |= Holes::one(second).0;
            neighbours[usize::from(second)] |= Holes::one(first).0;
        }
        let holes = board.hole_count() as i32;
        let middle_row = 2 * board.cells().iter().map(|cell| cell.row).sum::<i32>() / holes;
        let middle_column = 2 * board.cells().iter().map(|cell| cell.column).sum::<i32>() / holes;
        let remoteness = board
            .cells()
            .iter()
            .map(|cell| (2 * cell.row - middle_row).pow(2) + (2 * cell.column - middle_column).pow(2));
        Self { board, neighbours, remoteness: remoteness.collect() }
    }

    fn unplay(&self, end: Holes, pegs: u32, width: usize, salt: u64) -> Option<Holes> {
        // Each is a position's place in line, the position, and how scattered its empty holes are.
        let mut level = vec![(0, end.0, 0)];
        for _ in 1..pegs {
            let mut next = Vec::new();
            for &(_, position, scatter) in &level {
                let empty = self.board.all().0 & !position;
                for jump in self.board.jumps().iter().filter(|jump| position & jump.holes().0 == Holes::one(jump.to).0)
                {
                    let half_filled = Holes(empty).without(jump.from);
                    let filled = half_filled.without(jump.over);
                    let scatter = scatter - self.cost(jump.from, half_filled) - self.cost(jump.over, filled)
                        + self.cost(jump.to, filled);
                    let earlier = position ^ jump.holes().0;
                    let luck = luck(earlier, salt);
                    next.push((if width == 1 { luck } else { scatter + luck % 16 }, earlier, scatter));
                }
            }
            next.sort_unstable();
            next.dedup();
            next.truncate(width);
            level = next;
        }
        level.first().map(|&(_, position, _)| Holes(position))
    }

    /// What one more empty hole adds to the scatter of `empty`.
    fn cost(&self, hole: Hole, empty: Holes) -> i32 {
        let touching = (self.neighbours[usize::from(hole)] & empty.0).count_ones() as i32;
        self.remoteness[usize::from(hole)] - 12 * touching
    }
}

/// A random number from 0 to 2^20 that depends only on the position and the try.
fn luck(position: u128, salt: u64) -> i32 {
    let mix = |bits: u64| (bits ^ bits >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (mix(mix(mix(position as u64 ^ salt) ^ (position >> 64) as u64)) >> 44) as i32
}
