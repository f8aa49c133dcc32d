//! What a caller wants beyond a verdict.

use super::Cell;

/// What [`Solver::solve_with`](super::Solver::solve_with) is to find besides the verdict. By default nothing.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct SolveOptions {
    pub(super) shortest: bool,
    pub(super) moving: Option<Cell>,
    pub(super) best_effort: bool,
    pub(super) explain: bool,
    pub(super) rescue: bool,
    pub(super) certificate: bool,
}

impl SolveOptions {
    /// Once a win is found, spends what is left on finding the one with the fewest chains.
    pub fn shortest(self, shortest: bool) -> Self {
        Self { shortest, ..self }
    }

    /// For `shortest`: the peg on this cell has just jumped, so going on with it begins no new chain. A cell that
    /// holds no peg changes nothing.
    pub fn moving(self, peg: impl Into<Option<Cell>>) -> Self {
        Self { moving: peg.into(), ..self }
    }

    /// Where no win is found, finds the line that leaves the fewest pegs, wherever they stand. A tenth of the limits
    /// is held back for this.
    pub fn best_effort(self, best_effort: bool) -> Self {
        Self { best_effort, ..self }
    }

    /// If the problem is lost, finds the simplest reason why.
    pub fn explain(self, explain: bool) -> Self {
        Self { explain, ..self }
    }

    /// If the problem is lost, finds the fewest jumps to take back so that it can be won.
    pub fn rescue(self, rescue: bool) -> Self {
        Self { rescue, ..self }
    }

    /// If the problem is lost, writes a proof that `examples/check_certificate.rs` can check. That searches it again.
    pub fn certificate(self, certificate: bool) -> Self {
        Self { certificate, ..self }
    }
}

/// What [`Solver::analyze_with`](super::Solver::analyze_with) is to find besides the verdicts. By default nothing.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct AnalyzeOptions {
    pub(super) count: bool,
    pub(super) finishes: bool,
    pub(super) rating: bool,
    pub(super) explain: bool,
    pub(super) shortest: bool,
    pub(super) moving: Option<Cell>,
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

    /// If the problem can be won, rates it: one more means about twice the effort for simulated players. That is a
    /// model, and was not measured on people. It is the same on every platform and in every release. Half of the limits
    /// is held back for this.
    pub fn rating(self, rating: bool) -> Self {
        Self { rating, ..self }
    }

    /// If the problem is lost, finds the simplest reason why.
    pub fn explain(self, explain: bool) -> Self {
        Self { explain, ..self }
    }

    /// Finds, for each winning move, the win with the fewest chains that begins with it. Half of the limits is held
    /// back for this.
    pub fn shortest(self, shortest: bool) -> Self {
        Self { shortest, ..self }
    }

    /// For `shortest`: the peg on this cell has just jumped, so going on with it begins no new chain. A cell that
    /// holds no peg changes nothing.
    pub fn moving(self, peg: impl Into<Option<Cell>>) -> Self {
        Self { moving: peg.into(), ..self }
    }
}
