//! The way back from a lost position to one that can be won.

use super::{Holes, Jump, Move, Position, Problem};
use crate::search::{Limit, Line};

/// The fewest jumps found to take back, so that a lost problem can be won. They need not be those that were played.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rescue {
    /// The jumps as they would have been played, the latest first.
    pub take_back: Vec<Move>,
    /// The position once they are taken back.
    pub position: Position,
    /// A win from that position.
    pub line: Line<Move>,
    /// What ended the search before it proved that fewer jumps will not do.
    pub limit: Option<Limit>,
}

/// A rescue, or the lack of any, and what cut the search for it short.
#[derive(Default)]
pub(super) struct Rescued {
    pub rescue: Option<Rescue>,
    pub limit: Option<Limit>,
}

impl Rescue {
    /// Whether it is proved that fewer jumps will not do.
    pub fn is_optimal(&self) -> bool {
        self.limit.is_none()
    }

    /// # Panics
    /// If the plain rules reject either list of jumps: no answer is better than a wrong one.
    pub(super) fn checked(lost: &Problem, take_back: &[Jump], win: &[Jump], limit: Option<Limit>) -> Self {
        let undo = |pegs: Holes, jump: &Jump| {
            Some(Holes(pegs.0 ^ jump.holes().0)).filter(|&before| jump.apply(before) == Some(pegs))
        };
        let earlier = take_back.iter().try_fold(lost.pegs, undo).map(|pegs| Problem { pegs, ..lost.clone() });
        let earlier = earlier.filter(|earlier| earlier.replay(win) == Some(true)).expect("a rescue must replay");
        let moves = |jumps: &[Jump]| jumps.iter().map(|&jump| Move::of(jump, &lost.board)).collect::<Vec<_>>();
        Self { take_back: moves(take_back), position: earlier.position(), line: moves(win).into(), limit }
    }
}
