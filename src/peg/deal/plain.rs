//! Deals with no grade: jumps undone at random from the end hole.

use crate::common::Draws;
use crate::peg::{Board, Hole, Holes};

/// Each try keeps this many positions at a time. A single random walk gives the most varied puzzles, but strands
/// empty holes long before a board is full; wider tries keep the empty holes together.
const WIDTHS: [usize; 16] = [1, 1, 1, 1, 2, 2, 4, 4, 8, 8, 8, 16, 16, 16, 32, 64];

/// The pegs and the end hole. The number of tries is fixed, so a nearly full board can fail.
pub fn deal(board: &Board, pegs: usize, end: Option<Hole>, seed: &str) -> Option<(Holes, Hole)> {
    let (mut draws, unplayer) = (Draws::new(seed, 0), Unplayer::new(board));
    WIDTHS.into_iter().find_map(|width| {
        let end = end.unwrap_or_else(|| draws.below(board.hole_count()) as Hole);
        Some((unplayer.unplay(Holes::one(end), pegs, width, draws.bits())?, end))
    })
}

/// Plays a board backward.
struct Unplayer<'a> {
    board: &'a Board,
    neighbours: Vec<u128>,
    /// Each hole's squared distance from the middle, in half steps.
    remoteness: Vec<i32>,
}

impl<'a> Unplayer<'a> {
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

    fn unplay(&self, end: Holes, pegs: usize, width: usize, salt: u64) -> Option<Holes> {
        // Each is a position's rank, the position, and how scattered its empty holes are.
        let mut level = vec![(0, end.0, 0)];
        for _ in 1..pegs {
            let mut next = Vec::new();
            for &(_, position, spread) in &level {
                let empty = self.board.all().0 & !position;
                for jump in self.board.jumps().iter().filter(|jump| position & jump.holes().0 == Holes::one(jump.to).0)
                {
                    let half_filled = Holes(empty).without(jump.from);
                    let filled = half_filled.without(jump.over);
                    let spread = spread - self.cost(jump.from, half_filled) - self.cost(jump.over, filled)
                        + self.cost(jump.to, filled);
                    let earlier = position ^ jump.holes().0;
                    let noise = noise(earlier, salt);
                    next.push((if width == 1 { noise } else { spread + noise % 16 }, earlier, spread));
                }
            }
            next.sort_unstable();
            next.dedup();
            next.truncate(width);
            level = next;
        }
        level.first().map(|&(_, position, _)| Holes(position))
    }

    /// What one more empty hole adds to the spread of `empty`.
    fn cost(&self, hole: Hole, empty: Holes) -> i32 {
        let touching = (self.neighbours[usize::from(hole)] & empty.0).count_ones() as i32;
        self.remoteness[usize::from(hole)] - 12 * touching
    }
}

/// A random number from 0 to 2^20 that depends only on the position and the try.
fn noise(position: u128, salt: u64) -> i32 {
    let mix = |bits: u64| (bits ^ bits >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (mix(mix(mix(position as u64 ^ salt) ^ (position >> 64) as u64)) >> 44) as i32
}
