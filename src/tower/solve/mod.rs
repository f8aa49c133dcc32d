//! The searches that judge a layout, each within a budget that the caller may share with others.

pub(super) mod engine;
mod explain;

use self::engine::ends;
use self::engine::game::Game;
pub use self::explain::explain;
use super::{Layout, Move, Proof};
use crate::search::{self, Analysis, Best, Budget, DepthFirst, Line, Puzzle, Rules, Status, Verdict};

pub fn solve(layout: &Layout, budget: &mut Budget) -> Verdict<Line<Move>, Proof> {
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
    let analysis = search::analyze(DepthFirst::new(game), count.then_some(|game| game), budget);
    analysis.with_proofs(|| Proof::Exhausted, Proof::Exhausted)
}

/// The line that leaves the fewest tiles, in a layout for which [`solve`] found no win and gave `status`.
pub fn best_effort(layout: &Layout, status: Status, budget: &mut Budget) -> Best<Move> {
    let floor = match (layout.tile_count() % 2, status) {
        (1, _) => 1,
        (_, Status::Unsolvable) => 2,
        _ => 0,
    };
    search::fewest_left(&Game::unpruned(layout), floor, ends::tile_count, budget)
}

/// For a deal, which is always settled within the default memory.
pub(super) fn is_solvable(layout: &Layout) -> bool {
    match solve(layout, &mut Budget::default()) {
        Verdict::Solvable(_) => true,
        Verdict::Unsolvable(_) => false,
        Verdict::Unknown(limit) => unreachable!("a deal has too few positions to reach {limit}"),
    }
}
