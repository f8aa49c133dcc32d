//! Verdicts on a Tower layout.

use super::game::Game;
use super::{Layout, Move, ends};
use crate::search::{self, Analysis, Best, Budget, DepthFirst, Puzzle, Rules, Verdict};

/// Why no win exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    /// Tiles leave in pairs.
    OddTiles,
    Exhausted,
}

pub fn solve(layout: &Layout, budget: &mut Budget) -> Verdict<Move, Proof> {
    if layout.tile_count() % 2 == 1 {
        return Verdict::Unsolvable(Proof::OddTiles);
    }
    search::solve(DepthFirst::new(Game::new(layout)), budget).map_proof(|_| Proof::Exhausted)
}

pub fn analyze(layout: &Layout, count: bool, budget: &mut Budget) -> Analysis<Move, Proof> {
    let game = Game::new(layout);
    if layout.tile_count() % 2 == 1 {
        let mut moves = Vec::new();
        game.for_each_child(game.start(), |child| moves.push(game.move_between(game.start(), child)));
        return Analysis::lost(Proof::OddTiles, moves, count);
    }
    search::analyze(DepthFirst::new(game), count.then_some(|game| game), budget).map_proof(|_| Proof::Exhausted)
}

/// The line that leaves the fewest tiles.
pub fn best_effort(layout: &Layout, budget: &mut Budget) -> Best<Move> {
    search::fewest_left(&Game::unpruned(layout), layout.tile_count() as u32 % 2, ends::tile_count, budget)
}
