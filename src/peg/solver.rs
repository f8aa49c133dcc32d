//! Verdicts on a problem.

use std::fmt;

use super::deal::rating;
use super::solve::certificate::certificate;
use super::solve::english::Tables;
use super::solve::explain::explain;
use super::solve::{self, finishes, par};
use super::{AnalyzeOptions, AnalyzeReport, Ending, Move, Position, Problem, Proof, SolveOptions, SolveReport};
use crate::search::{Analysis, Best, Budget, Count, Limit, Limits, Line, Shortest, Status, Verdict};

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

    /// Why the last build of a table failed, unless all have been built since.
    #[cfg(feature = "server")]
    pub(crate) fn table_failure(&self) -> Option<&str> {
        self.tables.failure()
    }

    /// Whether a verdict needs no search: the position's class or a table that is already built gives it.
    pub(crate) fn is_look_up(&self, problem: &Problem) -> bool {
        solve::is_look_up(problem, &self.tables)
    }

    /// Finds a winning line or proves that there is none, and then whatever `options` ask for, all within `limits`.
    ///
    /// ```
    /// use solitaire_solver::Limits;
    /// use solitaire_solver::peg::{Board, Problem, SolveOptions, Solver};
    ///
    /// let problem = Problem::single_vacancy(Board::named("triangle4")?, "1")?;
    /// let options = SolveOptions::default().shortest(true).best_effort(true);
    /// let report = Solver::new().solve_with(&problem, &options, &Limits::default());
    /// assert!(report.verdict.proof().is_some());
    /// assert_eq!(report.best.unwrap().left, 3);
    /// # Ok::<(), solitaire_solver::peg::Error>(())
    /// ```
    pub fn solve_with(&self, problem: &Problem, options: &SolveOptions, limits: &Limits) -> SolveReport {
        let tables = &self.tables;
        Budget::spend(limits, |budget| {
            let solve = |budget: &mut Budget| solve::solve(problem, tables, budget);
            let mut verdict = if options.best_effort { budget.sparing(solve) } else { solve(budget) };
            let is_lost = verdict.proof().is_some();
            let wants_best = options.explain || options.best_effort;
            let certificate = (is_lost && options.certificate)
                .then(|| shared(budget, wants_best || options.rescue, |budget| certificate(problem, budget)));
            let rescued = if is_lost && options.rescue {
                shared(budget, wants_best, |budget| solve::rescue(problem, tables, budget))
            } else {
                Default::default()
            };
            let (explanation, best) = (is_lost && options.explain).then(|| explain(problem, tables, budget)).unzip();
            let mut best = (options.best_effort && verdict.status() != Status::Solvable).then(|| {
                best.flatten().unwrap_or_else(|| solve::best_effort(problem, verdict.status(), tables, budget))
            });
            if let Some(win) = best.take_if(|best| problem.verify(best.line.iter().copied()).won) {
                verdict = Verdict::Solvable(win.line);
            }
            let mut shortest = None;
            if options.shortest {
                let from = (problem, problem.peg_on(options.moving));
                verdict =
                    verdict.map_win(|win| shortest.insert(solve::shorten(from, win, tables, budget)).line.clone());
            }
            let limit = (verdict.status().limit().or(rescued.limit))
                .or(certificate.as_ref().and_then(|written| written.as_ref().err().copied()))
                .or(best.as_ref().and_then(|best| best.limit))
                .or(shortest.as_ref().and_then(|shortest| shortest.limit))
                .or(explanation.as_ref().and_then(|explanation| explanation.limit));
            let certificate = certificate.and_then(Result::ok);
            SolveReport { verdict, shortest, best, rescue: rescued.rescue, certificate, explanation, limit }
        })
    }

    /// Judges the position and each of its legal moves, and finds whatever `options` ask for, all within `limits`.
    pub fn analyze_with(&self, problem: &Problem, options: &AnalyzeOptions, limits: &Limits) -> AnalyzeReport {
        let tables = &self.tables;
        let judge = |budget: &mut Budget| {
            if options.finishes {
                let (analysis, endings) = finishes::analyze_with_finishes(problem, options.count, tables, budget);
                (analysis, Some(endings))
            } else {
                (solve::analyze(problem, options.count, tables, budget), None)
            }
        };
        Budget::spend(limits, |budget| {
            let (analysis, finishes) = shared(budget, options.shortest || options.rating, judge);
            let wants_rating = options.rating && analysis.status == Status::Solvable;
            let rating = wants_rating.then(|| rating::rate(problem, || budget.visit()));
            let explanation = (options.explain && analysis.proof.is_some()).then(|| explain(problem, tables, budget).0);
            let (shortest, limit) = if options.shortest {
                let winners: Vec<Move> = analysis.winning_moves().copied().collect();
                par::shortest_after_each((problem, problem.peg_on(options.moving)), &winners, tables, budget)
            } else {
                (Vec::new(), None)
            };
            let limit = (analysis.limit.or(limit).or(rating.and_then(Result::err)))
                .or(finishes.iter().flatten().find_map(|ending| ending.status.limit()))
                .or(explanation.as_ref().and_then(|explanation| explanation.limit));
            AnalyzeReport { analysis, finishes, rating: rating.and_then(Result::ok), shortest, explanation, limit }
        })
    }

    /// The verdict of [`solve_with`](Self::solve_with), with no options.
    pub fn solve(&self, problem: &Problem, limits: &Limits) -> Verdict<Line<Move>, Proof> {
        self.solve_with(problem, &SolveOptions::default(), limits).verdict
    }

    /// The verdicts of [`analyze_with`](Self::analyze_with), with no options.
    pub fn analyze(&self, problem: &Problem, limits: &Limits) -> Analysis<Move, Proof> {
        self.analyze_with(problem, &AnalyzeOptions::default(), limits).analysis
    }

    /// As [`analyze`](Self::analyze), and then spends what is left on a [`Count`] for the position and for each move.
    pub fn analyze_with_counts(&self, problem: &Problem, limits: &Limits) -> Analysis<Move, Proof> {
        self.analyze_with(problem, &AnalyzeOptions::default().count(true), limits).analysis
    }

    /// Counts the solutions, and works out the chance that random play wins.
    pub fn count(&self, problem: &Problem, limits: &Limits) -> Result<Count, Limit> {
        self.analyze_with_counts(problem, limits).into_count()
    }

    /// As [`solve`](Self::solve), and then spends what is left on finding the win with the fewest chains.
    pub fn shortest(&self, problem: &Problem, limits: &Limits) -> Verdict<Shortest<Move>, Proof> {
        let SolveReport { verdict, shortest, .. } =
            self.solve_with(problem, &SolveOptions::default().shortest(true), limits);
        verdict.map_win(|_| shortest.expect("every win is shortened"))
    }

    /// Finds the line that leaves the fewest pegs, wherever they stand.
    pub fn best_effort(&self, position: &Position, limits: &Limits) -> Best<Move> {
        let options = SolveOptions::default().best_effort(true);
        match self.solve_with(&Problem::new(position.clone()), &options, limits) {
            SolveReport { verdict: Verdict::Solvable(line), .. } => Best { left: 1, line, limit: None },
            report => report.best.expect("where there is no win, there is a best line"),
        }
    }

    /// Finds where the last peg can stand: a verdict, in reading order, for each hole that the position's class allows.
    /// On any other hole it cannot.
    pub fn finishes(&self, position: &Position, limits: &Limits) -> Vec<Ending> {
        Budget::spend(limits, |budget| finishes::finishes(&Problem::new(position.clone()), &self.tables, budget))
    }
}

/// Runs `work` on half of the budget if more is to follow, and else on all of it.
fn shared<R>(budget: &mut Budget, more_follows: bool, work: impl FnOnce(&mut Budget) -> R) -> R {
    if more_follows { budget.halved(work) } else { work(budget) }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("is_ready", &self.is_ready()).finish_non_exhaustive()
    }
}
