//! Verdicts on a layout.

use super::solve::{self};
use super::{Layout, Move, Proof};
use crate::search::{Analysis, Best, Budget, Count, Limit, Limits, Line, Verdict};

/// Finds a winning line, or proves that there is none.
pub fn solve(layout: &Layout, limits: &Limits) -> Verdict<Line<Move>, Proof> {
    Budget::spend(limits, |budget| solve::solve(layout, budget))
}

/// Judges the layout and each of its legal moves.
pub fn analyze(layout: &Layout, limits: &Limits) -> Analysis<Move, Proof> {
    Budget::spend(limits, |budget| solve::analyze(layout, false, budget))
}

/// As [`analyze`], with a [`Count`] for the layout and for each move.
pub fn analyze_with_counts(layout: &Layout, limits: &Limits) -> Analysis<Move, Proof> {
    Budget::spend(limits, |budget| solve::analyze(layout, true, budget))
}

/// Counts the solutions, and works out the chance that random play wins.
pub fn count(layout: &Layout, limits: &Limits) -> Result<Count, Limit> {
    analyze_with_counts(layout, limits).into_count()
}

/// Finds the line that leaves the fewest tiles.
pub fn best_effort(layout: &Layout, limits: &Limits) -> Best<Move> {
    Budget::spend(limits, |budget| solve::best_effort(layout, budget))
}
