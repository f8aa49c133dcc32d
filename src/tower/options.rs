//! What a caller wants beyond a verdict.

/// What [`solve_with`](super::solve_with) is to find besides the verdict. By default nothing.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct SolveOptions {
    pub(super) best_effort: bool,
}

impl SolveOptions {
    /// Where no win is found, finds the line that leaves the fewest tiles.
    pub fn best_effort(mut self, best_effort: bool) -> Self {
        self.best_effort = best_effort;
        self
    }
}

/// What [`analyze_with`](super::analyze_with) is to find besides the verdicts. By default nothing.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct AnalyzeOptions {
    pub(super) count: bool,
}

impl AnalyzeOptions {
    /// Adds a [`Count`](crate::Count) for the layout and for each move.
    pub fn count(mut self, count: bool) -> Self {
        self.count = count;
        self
    }
}
