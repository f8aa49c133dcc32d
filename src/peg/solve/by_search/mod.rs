//! Sets up the searches that need no table. Each takes a problem, the finishes in its class, and a budget.

use super::engine::{Direction, Game, NoPruning, Packing, Pruning, Word};
use super::pagoda::{Pagodas, Refuter, RegionIndexes};
use super::reorder::Reordering;
use super::symmetry::Symmetry;
use crate::peg::problem::Target;
use crate::peg::{Jump, Problem, Proof};
use crate::search::{self, Analysis, Best, Budget, Line, Portfolio, Shortest, Verdict};

/// Positions spent on putting the first win in a better order.
const NODES_TO_REORDER: u64 = 50_000;

/// Calls a function with the narrowest word that holds the problem's board.
macro_rules! by_word {
    ($function:ident($problem:expr $(, $argument:expr)*)) => {
        if $problem.board.hole_count() <= 64 {
            $function::<u64>($problem $(, $argument)*)
        } else {
            $function::<u128>($problem $(, $argument)*)
        }
    };
}

pub(super) fn solve(problem: &Problem, target: Target, budget: &mut Budget) -> Verdict<Line<Jump>, Proof> {
    by_word!(solve_by_search(problem, target, budget))
}

pub(super) fn analyze(problem: &Problem, target: Target, count: bool, budget: &mut Budget) -> Analysis<Jump, Proof> {
    by_word!(analyze_by_search(problem, target, count, budget))
}

/// The win with the fewest chains, starting from `line`, which wins.
pub(super) fn shorten(problem: &Problem, target: Target, line: Line<Jump>, budget: &mut Budget) -> Shortest<Jump> {
    let reorder = |budget: &mut Budget| {
        search::fewest_chains(Reordering { problem, win: &line }, line.clone(), chains_in(&line), budget).line
    };
    // In another order, holes to reach might be reached before the line ends.
    let line =
        if target.or_more { line.clone() } else { budget.halved(|budget| budget.capped(NODES_TO_REORDER, reorder)) };
    by_word!(shorten_by_search(problem, target, line, budget))
}

/// The line that leaves the fewest pegs, given that none leaves fewer than `floor`.
pub(super) fn best_effort(problem: &Problem, floor: u32, budget: &mut Budget) -> Best<Jump> {
    by_word!(fewest_pegs(problem, floor, budget))
}

/// What the games of one search borrow.
struct Setting<'a, W> {
    problem: &'a Problem,
    target: Target,
    packing: Packing<W>,
    indexes: RegionIndexes<W>,
}

impl<'a, W: Word> Setting<'a, W> {
    fn new(problem: &'a Problem, target: Target) -> Self {
        Self { problem, target, packing: Packing::new(&problem.board), indexes: RegionIndexes::default() }
    }

    fn game(&self) -> Game<'_, W, Pagodas<'_, W>> {
        let pagodas = Pagodas::new(&self.problem.board, &self.packing, &self.indexes, self.target);
        Game::new(self.problem, &self.packing, (Direction::Forward, self.target), pagodas)
    }

    fn portfolio(&self) -> Portfolio<Game<'_, W, Pagodas<'_, W>>> {
        Portfolio::new(self.game().with_problem_symmetry().with_ranking())
    }
}

fn solve_by_search<W: Word>(problem: &Problem, target: Target, budget: &mut Budget) -> Verdict<Line<Jump>, Proof> {
    search::solve(Setting::<W>::new(problem, target).portfolio(), budget).map_proof(|_| simplest_proof(problem))
}

fn analyze_by_search<W: Word>(
    problem: &Problem,
    target: Target,
    count: bool,
    budget: &mut Budget,
) -> Analysis<Jump, Proof> {
    let setting = Setting::<W>::new(problem, target);
    let analysis = search::analyze(setting.portfolio(), count.then_some(Game::for_counting), budget);
    analysis.with_proofs(|| simplest_proof(problem), Proof::Exhausted)
}

/// For a problem that search has refuted. A pagoda can be checked by hand, so it is given wherever there is one.
pub(super) fn simplest_proof(problem: &Problem) -> Proof {
    let pagoda = Refuter::new(&problem.board, problem.target()).plain(problem.pegs);
    let cells = problem.board.cells().iter().copied();
    pagoda.map_or(Proof::Exhausted, |weights| Proof::Pagoda { weights: cells.zip(weights).collect() })
}

fn shorten_by_search<W: Word>(
    problem: &Problem,
    target: Target,
    line: Line<Jump>,
    budget: &mut Budget,
) -> Shortest<Jump> {
    let setting = Setting::<W>::new(problem, target);
    fewest_chains(setting.game(), line, budget)
}

/// Shortens `line` under any pruning, the tables' too.
pub(super) fn fewest_chains<W: Word, P: Pruning<W>>(
    game: Game<'_, W, P>,
    line: Line<Jump>,
    budget: &mut Budget,
) -> Shortest<Jump> {
    let chains = chains_in(&line);
    search::fewest_chains(game.with_problem_symmetry().with_ranking().with_chain_bound(), line, chains, budget)
}

fn chains_in(line: &[Jump]) -> u32 {
    line.chunk_by(|jump, next| jump.to == next.from).count() as u32
}

fn fewest_pegs<W: Word>(problem: &Problem, floor: u32, budget: &mut Budget) -> Best<Jump> {
    let packing = Packing::<W>::new(&problem.board);
    let game = Game::new(problem, &packing, (Direction::Forward, problem.target()), NoPruning);
    let group = Symmetry::keeping(&problem.board, &[problem.pegs]);
    search::fewest_left(&game.with_symmetry(&group).with_ranking(), floor, W::count, budget)
}

#[cfg(test)]
mod tests;
