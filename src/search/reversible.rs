//! What a game tells the search from both ends.

use super::Puzzle;

/// A move, by a number that the puzzle gives it.
pub type Step = u16;

/// A puzzle that can also be played backward.
pub trait Reversible: Puzzle + Sync + Sized {
    type Steps: Steps<Self::State>;

    fn steps(&self) -> Self::Steps;

    /// The winning positions, of which none may be all zeros. `None` if they are too many to play back from.
    fn finishes(&self) -> Option<Vec<Self::State>>;

    /// The puzzle of undoing moves, from any finish to `start`. Its symmetry must keep `start` and the finishes.
    /// `earlier` is such a puzzle for another start, and hands over the pruning that it has learned.
    fn backward_to(&self, start: Self::State, earlier: Option<Self>) -> Self;

    /// Whether [`rank`](Puzzle::rank) is a good guide to playing backward to `start`.
    fn is_worth_a_beam_back_to(&self, start: Self::State) -> bool;

    /// How unlike two positions are, on the scale of [`rank`](Puzzle::rank). Zero only if they are equal.
    fn distance(&self, one: Self::State, other: Self::State) -> u32;
}

/// A puzzle's moves by number, and which of them commute.
pub trait Steps<K>: Sync {
    /// A set of steps. The default is empty.
    type Asleep: Copy + Default;

    /// Each legal step that is not `asleep`, in ascending order, with the position that it leads to.
    fn for_each_awake(&self, state: K, asleep: &Self::Asleep, visit: impl FnMut(Step, K));

    /// The position after `step`, and the steps that are asleep there. A step may be asleep only if it commutes with
    /// `step`, and is either lower than it or was asleep before.
    fn take(&self, state: K, asleep: &Self::Asleep, step: Step) -> (K, Self::Asleep);
}
