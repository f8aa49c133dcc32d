//! What a caller wants beyond a verdict.

/// What [`Solver::solve_with`](super::Solver::solve_with) is to find besides the verdict. By default nothing.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct SolveOptions {
    pub(super) shortest: bool,
    pub(super) best_effort: bool,
}

impl SolveOptions {
    /// Once a win is found, spends what is left on finding the one with the fewest chains.
    pub fn shortest(self, shortest: bool) -> Self {
        Self { shortest, ..self }
    }

    /// Where no win is found, finds the line that leaves the fewest pegs, wherever they stand. A tenth of the limits
    /// is held back for this.
    pub fn best_effort(self, best_effort: bool) -> Self {
        Self { best_effort, ..self }
    }
}

/// What [`Solver::analyze_with`](super::Solver::analyze_with) is to find besides the verdicts. By default nothing.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct AnalyzeOptions {
    pub(super) count: bool,
    pub(super) finishes: bool,
}

impl AnalyzeOptions {
    /// Spends what is left on a [`Count`](crate::Count) for the position and for each move.
    pub fn count(self, count: bool) -> Self {
        Self { count, ..self }
    }

    /// Finds where the last peg can stand, whatever the problem's finish is. Up to half of the limits goes to this
    /// before the moves are judged.
    pub fn finishes(self, finishes: bool) -> Self {
        Self { finishes, ..self }
    }
}
