//! What the packed game asks of a way to rule positions out, and the two directions of play.

use crate::peg::{Board, Holes};
use crate::search::{Budget, Limit, bits_where};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Forward,
    /// Undoing jumps, from a finish towards the start.
    Backward,
}

impl Direction {
    /// The holes in which a peg plays the part of an empty hole, and the other way round.
    pub fn exchanged(self, board: &Board) -> Holes {
        if self == Self::Forward { Holes::default() } else { board.all() }
    }
}

/// A way to rule positions out. The items mean what they do in [`Puzzle`](crate::search::Puzzle).
pub trait Pruning<W: Copy> {
    const IS_SOLVED: bool = false;

    fn is_dead(&self, state: W) -> bool;

    fn prunes(&self) -> bool {
        true
    }

    #[inline(always)]
    fn dead_among(&self, states: &[W]) -> u64 {
        bits_where(
            states,
            #[inline(always)]
            |state| self.is_dead(state),
        )
    }

    fn learn_pruning(&mut self, _sample: &[W], _effort: u64, _budget: &Budget) -> Result<u64, Limit> {
        Ok(0)
    }
}

/// Pruning that can also serve backward play.
pub trait TwoWayPruning<W: Copy>: Pruning<W> + Sync + Sized {
    /// For undoing jumps until `start` is reached. It keeps what `earlier` learned on its way back to another start.
    fn backward_to(&self, start: W, earlier: Option<Self>) -> Self;
}

pub struct NoPruning;

impl<W: Copy> Pruning<W> for NoPruning {
    fn is_dead(&self, _: W) -> bool {
        false
    }

    fn prunes(&self) -> bool {
        false
    }
}
