//! The fewest moves to undo, so that a lost position can be won.
//!
//! The search goes backward a level at a time, and asks of each level whether any of its positions wins.

use super::beam::sweep;
use super::judge::{Method, StateOf};
use super::{Budget, Buffer, Key, KeyMap, Limit, Puzzle, Rules};

/// Positions that a method is asked about at once.
const CHUNK: usize = 1 << 12;
const FIRST_WIDTH: usize = 64;

/// A way back from the start, and a win from where it ends.
pub struct Undone<State> {
    /// From the start to a position that can be won.
    pub back: Vec<State>,
    /// From that position to a win.
    pub win: Vec<State>,
}

/// Returns the best way found, and what ended the search before it proved that there is none shorter, or none at all.
///
/// The start of the `method`'s puzzle must be lost. `backward` is the puzzle of undoing moves, and must prune nothing.
pub fn fewest_undone<M: Method>(
    mut method: M,
    backward: &impl Puzzle<State = StateOf<M>>,
    budget: &mut Budget,
) -> (Option<Undone<StateOf<M>>>, Option<Limit>) {
    let mut lost_levels = 0;
    let limit = match budget.sparing(|budget| every_way_back(&mut method, backward, &mut lost_levels, budget)) {
        Ok(undone) => return (undone, None),
        Err(limit) => limit,
    };
    let undone = match likely_ways_back(method.puzzle(), backward, budget) {
        Ok(None) => return (None, None),
        found => found.ok().flatten(),
    };
    let is_optimal = undone.as_ref().is_some_and(|undone| undone.back.len() == lost_levels + 1);
    (undone, (!is_optimal).then_some(limit))
}

/// Settles each whole level in turn, and counts the `lost_levels`, of which the start is the first.
fn every_way_back<M: Method>(
    method: &mut M,
    backward: &impl Puzzle<State = StateOf<M>>,
    lost_levels: &mut usize,
    budget: &mut Budget,
) -> Result<Option<Undone<StateOf<M>>>, Limit> {
    let mut levels = vec![Buffer::copy_of(&[method.puzzle().start()], budget.memory())?];
    loop {
        *lost_levels = levels.len();
        let level = level_before(&levels[levels.len() - 1], backward, budget)?;
        if level.is_empty() {
            return Ok(None);
        }
        for states in level.chunks(CHUNK) {
            if let Some(win) = method.settle_any(states, budget)? {
                return Ok(Some(trace(method.puzzle(), &levels, win)));
            }
        }
        levels.push(level);
    }
}

/// Keeps only the best-ranked positions of each level, and tries them with a beam. Both widen until they find a win
/// or drop nothing.
fn likely_ways_back<P: Rules>(
    puzzle: &P,
    backward: &impl Puzzle<State = P::State>,
    budget: &mut Budget,
) -> Result<Option<Undone<P::State>>, Limit> {
    let mut width = FIRST_WIDTH;
    loop {
        let (mut levels, mut is_complete) = (vec![Buffer::copy_of(&[puzzle.start()], budget.memory())?], true);
        loop {
            let mut level = level_before(&levels[levels.len() - 1], backward, budget)?;
            if level.is_empty() {
                break;
            }
            if level.len() > width {
                (level, is_complete) = (best_ranked(puzzle, &level, width, budget)?, false);
            }
            let found = sweep(puzzle, &level, width, 0, budget)?;
            if found.won {
                return Ok(Some(trace(puzzle, &levels, found.path)));
            }
            is_complete &= found.complete;
            levels.push(level);
        }
        if is_complete {
            return Ok(None);
        }
        width *= 4;
    }
}

fn best_ranked<P: Puzzle>(
    puzzle: &P,
    level: &[P::State],
    width: usize,
    budget: &Budget,
) -> Result<Buffer<P::State>, Limit> {
    let mut ranks = Buffer::zeroed(level.len(), budget.memory())?;
    ranks.iter_mut().zip(level).for_each(|(rank, &state)| *rank = puzzle.rank(state, 0));
    let worst = *ranks.select_nth_unstable(width).1;
    let kept: Vec<_> = level.iter().copied().filter(|&state| puzzle.rank(state, 0) <= worst).take(2 * width).collect();
    Ok(Buffer::copy_of(&kept, budget.memory())?)
}

/// Every position from which one move leads into `level`.
fn level_before<K: Key>(
    level: &[K],
    backward: &impl Puzzle<State = K>,
    budget: &mut Budget,
) -> Result<Buffer<K>, Limit> {
    let (mut found, mut parents) = (KeyMap::<K>::default(), Vec::new());
    for &state in level {
        budget.visit()?;
        backward.for_each_child(state, |parent| parents.push(parent));
        parents.iter().for_each(|&parent| found.prefetch(parent));
        parents.drain(..).try_for_each(|parent| found.update(parent, budget, |_| ()))?;
    }
    let mut before = Buffer::zeroed(found.count(), budget.memory())?;
    before.iter_mut().zip(found.iter()).for_each(|(slot, (state, ()))| *slot = state);
    Ok(before)
}

/// `win` begins one move before the last of `levels`.
fn trace<P: Puzzle>(puzzle: &P, levels: &[Buffer<P::State>], win: Vec<P::State>) -> Undone<P::State> {
    let mut back = vec![win[0]];
    for level in levels.iter().rev() {
        let later = puzzle.find_child(back[back.len() - 1], |child| level.contains(&child));
        back.push(later.expect("each level was made from the one after it"));
    }
    back.reverse();
    Undone { back, win }
}
