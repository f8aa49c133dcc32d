//! Verdicts on a problem.

use std::fmt;

use super::solve::english::Tables;
use super::solve::{self, finishes};
use super::{Ending, Move, Position, Problem, Proof};
use crate::search::{Analysis, Best, Budget, Count, Limit, Limits, Line, Shortest, Verdict};

/// Solves peg problems, on the calling thread.
///
/// On the English board, play to one peg is answered exactly and in microseconds, from a table for each end hole. The
/// solver builds a table when it first needs one, in a fraction of a second, and keeps it. Clones share the tables, so
/// make one solver and clone it. Every other problem is searched, and may come back unknown.
#[derive(Clone, Default)]
pub struct Solver {
    pub(crate) tables: Tables,
}

impl Solver {
    /// Builds nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    #[cfg(all(target_family = "wasm", target_os = "unknown"))]
    pub(crate) fn with_tables_always_used() -> Self {
        Self { tables: Tables::always_used() }
    }

    /// Starts to build every missing English table, on up to `threads` background threads.
    pub fn build_tables(&self, threads: usize) {
        self.tables.build_in_background(threads);
    }

    /// Whether all the English tables are built.
    pub fn is_ready(&self) -> bool {
        self.tables.is_ready()
    }

    /// Finds a winning line, or proves that there is none.
    pub fn solve(&self, problem: &Problem, limits: &Limits) -> Verdict<Line<Move>, Proof> {
        Budget::spend(limits, |budget| solve::solve(problem, &self.tables, budget))
    }

    /// Judges the position and each of its legal moves.
    pub fn analyze(&self, problem: &Problem, limits: &Limits) -> Analysis<Move, Proof> {
        Budget::spend(limits, |budget| solve::analyze(problem, false, &self.tables, budget))
    }

    /// As [`analyze`](Self::analyze), and then spends what is left on a [`Count`] for the position and for each move.
    pub fn analyze_with_counts(&self, problem: &Problem, limits: &Limits) -> Analysis<Move, Proof> {
        Budget::spend(limits, |budget| solve::analyze(problem, true, &self.tables, budget))
    }

    /// Counts the solutions, and works out the chance that random play wins.
    pub fn count(&self, problem: &Problem, limits: &Limits) -> Result<Count, Limit> {
        self.analyze_with_counts(problem, limits).into_count()
    }

    /// As [`solve`](Self::solve), and then spends what is left on finding the win with the fewest chains.
    pub fn shortest(&self, problem: &Problem, limits: &Limits) -> Verdict<Shortest<Move>, Proof> {
        Budget::spend(limits, |budget| {
            solve::solve(problem, &self.tables, budget)
                .map_win(|win| solve::shorten(problem, win, &self.tables, budget))
        })
    }

    /// Finds the line that leaves the fewest pegs, wherever they stand.
    pub fn best_effort(&self, position: &Position, limits: &Limits) -> Best<Move> {
        Budget::spend(limits, |budget| solve::best_effort(&Problem::new(position.clone()), &self.tables, budget))
    }

    /// Finds where the last peg can stand: a verdict, in reading order, for each hole that the position's class allows.
    /// On any other hole it cannot.
    pub fn finishes(&self, position: &Position, limits: &Limits) -> Vec<Ending> {
        Budget::spend(limits, |budget| finishes::finishes(&Problem::new(position.clone()), &self.tables, budget))
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("is_ready", &self.is_ready()).finish_non_exhaustive()
    }
}
