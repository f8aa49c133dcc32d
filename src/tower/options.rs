//! What a caller wants beyond a verdict.

/// What [`solve_with`](super::solve_with) is to find besides the verdict. By default nothing.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct SolveOptions {
    pub(super) best_effort: bool,
    pub(super) explain: bool,
}

impl SolveOptions {
    /// Where no win is found, finds the line that leaves the fewest tiles.
    pub fn best_effort(self, best_effort: bool) -> Self {
        Self { best_effort, ..self }
    }

    /// If the layout is lost, finds the simplest reason why.
    pub fn explain(self, explain: bool) -> Self {
        Self { explain, ..self }
    }
}

/// What [`analyze_with`](super::analyze_with) is to find besides the verdicts. By default nothing.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct AnalyzeOptions {
    pub(super) count: bool,
    pub(super) explain: bool,
}

impl AnalyzeOptions {
    /// Adds a [`Count`](crate::Count) for the layout and for each move.
    pub fn count(self, count: bool) -> Self {
        Self { count, ..self }
    }

    /// If the layout is lost, finds the simplest reason why.
    pub fn explain(self, explain: bool) -> Self {
        Self { explain, ..self }
    }
}
