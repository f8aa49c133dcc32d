//! Finds the simplest reason why a layout is lost.

use super::engine::ends::{self, Ends};
use super::engine::game::Game;
use crate::common::Explanation;
use crate::search::{Budget, KeyMap, Limit, Puzzle, Rules};
use crate::tower::{COLUMNS, Layout, Obstacle, Tile};

/// The layout must be lost.
pub fn explain(layout: &Layout, budget: &mut Budget) -> Explanation<Obstacle> {
    if layout.legal_moves().next().is_none() {
        return Explanation { obstacle: Obstacle::NoMove, left: Some(layout.tile_count() as u32), limit: None };
    }
    let (stuck, left, limit) = match play_every_line(layout, budget) {
        Ok((stuck, left)) => (stuck, Some(left), None),
        Err(limit) => (Vec::new(), None, Some(limit)),
    };
    let obstacle = match odd_group(layout) {
        Some(tiles) => Obstacle::OddGroup { tiles },
        None if stuck.is_empty() => Obstacle::Exhausted,
        None => Obstacle::Stuck { tiles: stuck },
    };
    Explanation { obstacle, left, limit }
}

/// The smallest odd set of tiles that share no number with the others.
fn odd_group(layout: &Layout) -> Option<Vec<Tile>> {
    let numbers_on = |tile: &Tile| 1_u8 << tile.upper() | 1 << tile.lower();
    // Each group as a bit for each of its numbers. A tile joins the groups of its two.
    let mut groups: Vec<u8> = Vec::new();
    for numbers in layout.columns().flatten().map(numbers_on) {
        let joined = groups.extract_if(.., |group| *group & numbers != 0).fold(numbers, |all, group| all | group);
        groups.push(joined);
    }
    let tiles_of = |group| layout.columns().flatten().copied().filter(|tile| numbers_on(tile) & group != 0).collect();
    groups.into_iter().map(tiles_of).filter(|tiles: &Vec<Tile>| tiles.len() % 2 == 1).min_by_key(Vec::len)
}

/// The tiles that no line removes, and the fewest tiles that any line leaves.
fn play_every_line(layout: &Layout, budget: &mut Budget) -> Result<(Vec<Tile>, u32), Limit> {
    let game = Game::unpruned(layout);
    let (mut seen, mut untried, mut children) = (KeyMap::<Ends>::default(), vec![game.start()], Vec::new());
    // For each column, the rows that every position so far still has.
    let (mut kept, mut left) = ([(0, usize::MAX); COLUMNS], u32::MAX);
    while let Some(state) = untried.pop() {
        budget.visit()?;
        left = left.min(ends::tile_count(state));
        for (column, (top, bottom)) in kept.iter_mut().enumerate() {
            (*top, *bottom) = (ends::row(state, 2 * column).max(*top), ends::row(state, 2 * column + 1).min(*bottom));
        }
        game.for_each_child(state, |child| children.push(child));
        for child in children.drain(..) {
            seen.update(child, budget, |known| untried.extend(known.is_none().then_some(child)))?;
        }
    }
    let stuck =
        layout.columns().zip(kept).flat_map(|(tiles, (top, bottom))| tiles.get(top..bottom).unwrap_or_default());
    Ok((stuck.copied().collect(), left))
}
