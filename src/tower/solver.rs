//! Verdicts on a layout.

use super::solve::{self};
use super::{AnalyzeOptions, AnalyzeReport, Layout, Move, Proof, SolveOptions, SolveReport};
use crate::search::{Analysis, Best, Budget, Count, Limit, Limits, Line, Status, Verdict};

/// Finds a winning line or proves that there is none, and then whatever `options` ask for, all within `limits`.
pub fn solve_with(layout: &Layout, options: &SolveOptions, limits: &Limits) -> SolveReport {
    Budget::spend(limits, |budget| {
        let mut verdict = solve::solve(layout, budget);
        let explanation = (options.explain && verdict.proof().is_some()).then(|| solve::explain(layout, budget));
        let wants_best = options.best_effort && verdict.status() != Status::Solvable;
        let mut best = wants_best.then(|| solve::best_effort(layout, verdict.status(), budget));
        if let Some(win) = best.take_if(|best| best.left == 0) {
            verdict = Verdict::Solvable(win.line);
        }
        let limit = verdict.status().limit().or(best.as_ref().and_then(|best| best.limit));
        let limit = limit.or(explanation.as_ref().and_then(|explanation| explanation.limit));
        SolveReport { verdict, best, explanation, limit }
    })
}

/// Judges the layout and each of its legal moves, and finds whatever `options` ask for, all within `limits`.
pub fn analyze_with(layout: &Layout, options: &AnalyzeOptions, limits: &Limits) -> AnalyzeReport {
    Budget::spend(limits, |budget| {
        let analysis = solve::analyze(layout, options.count, budget);
        let explanation = (options.explain && analysis.proof.is_some()).then(|| solve::explain(layout, budget));
        let limit = analysis.limit.or(explanation.as_ref().and_then(|explanation| explanation.limit));
        AnalyzeReport { analysis, explanation, limit }
    })
}

/// The verdict of [`solve_with`], with no options.
pub fn solve(layout: &Layout, limits: &Limits) -> Verdict<Line<Move>, Proof> {
    solve_with(layout, &SolveOptions::default(), limits).verdict
}

/// The verdicts of [`analyze_with`], with no options.
pub fn analyze(layout: &Layout, limits: &Limits) -> Analysis<Move, Proof> {
    analyze_with(layout, &AnalyzeOptions::default(), limits).analysis
}

/// As [`analyze`], with a [`Count`] for the layout and for each move.
pub fn analyze_with_counts(layout: &Layout, limits: &Limits) -> Analysis<Move, Proof> {
    analyze_with(layout, &AnalyzeOptions::default().count(true), limits).analysis
}

/// Counts the solutions, and works out the chance that random play wins.
pub fn count(layout: &Layout, limits: &Limits) -> Result<Count, Limit> {
    analyze_with_counts(layout, limits).into_count()
}

/// Finds the line that leaves the fewest tiles.
pub fn best_effort(layout: &Layout, limits: &Limits) -> Best<Move> {
    match solve_with(layout, &SolveOptions::default().best_effort(true), limits) {
        SolveReport { verdict: Verdict::Solvable(line), .. } => Best { left: 0, line, limit: None },
        report => report.best.expect("where there is no win, there is a best line"),
    }
}
