//! Sets up the searches that need no table. Each takes a problem, the finishes in its class, and a budget.

use super::engine::{Direction, Game, NoPruning, Packing, Pruning, TwoWayPruning, Word};
use super::pagoda::{Pagodas, Refuter, RegionIndexes, UsedSet};
use super::reorder::Reordering;
use super::symmetry::Symmetry;
use crate::peg::problem::Target;
use crate::peg::rescue::Rescued;
use crate::peg::{Cell, Holes, Jump, Problem, Proof, Rescue};
use crate::search::{self, Analysis, Best, Budget, Limit, Line, Method, Portfolio, Rules, Shortest, Undone, Verdict};

/// Positions spent on putting the first win in a better order.
const NODES_TO_REORDER: u64 = 2_000;
/// With fewer, a proof takes milliseconds even on a large board.
const PEGS_FOR_LONG_PROOFS: u32 = 24;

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

/// The win with the fewest chains, starting from `line`, which wins. A peg on `moving` has just jumped.
pub(super) fn shorten(
    (problem, target): (&Problem, Target),
    moving: Holes,
    line: Line<Jump>,
    budget: &mut Budget,
) -> Shortest<Jump> {
    let reorder = |budget: &mut Budget| {
        let reordering = Reordering { problem, win: &line };
        search::fewest_chains(reordering, moving.0, with_chains(line.clone(), moving), budget).line
    };
    // In another order, holes to reach might be reached before the line ends.
    let line = if target.or_more {
        line.clone()
    } else {
        budget.halved(|budget| budget.capped(NODES_TO_REORDER, |budget| budget.quietly(reorder)))
    };
    by_word!(shorten_by_search(problem, target, moving, line, budget))
}

pub(super) fn rescue(problem: &Problem, target: Target, budget: &mut Budget) -> Rescued {
    by_word!(rescue_by_search(problem, target, budget))
}

/// The line that leaves the fewest pegs, given that none leaves fewer than `floor`.
pub(super) fn best_effort(problem: &Problem, floor: u32, budget: &mut Budget) -> Best<Jump> {
    by_word!(fewest_pegs(problem, floor, budget))
}

/// Proves a loss again, as the checker of a certificate does: with no beams and no symmetry. Gives the pagodas that
/// pruned the forward search, and those of the backward one.
pub(super) fn pagodas_of_proof(
    problem: &Problem,
    target: Target,
    budget: &mut Budget,
) -> Result<[Vec<UsedSet>; 2], Limit> {
    by_word!(prove_with_log(problem, target, budget))
}

/// What the games of one search borrow.
struct Setting<'a, W> {
    problem: &'a Problem,
    target: Target,
    packing: Packing<W>,
    indexes: RegionIndexes<W>,
    has_long_proofs: bool,
}

impl<'a, W: Word> Setting<'a, W> {
    fn new(problem: &'a Problem, target: Target) -> Self {
        let has_long_proofs = problem.board.is_large() && problem.pegs.count() >= PEGS_FOR_LONG_PROOFS;
        Self {
            problem,
            target,
            packing: Packing::new(&problem.board),
            indexes: RegionIndexes::default(),
            has_long_proofs,
        }
    }

    fn pagodas(&self) -> Pagodas<'_, W> {
        Pagodas::new(&self.problem.board, &self.packing, &self.indexes, self.target)
            .with_long_proofs(self.has_long_proofs)
    }

    fn game(&self) -> Game<'_, W, Pagodas<'_, W>> {
        Game::new(self.problem, &self.packing, (Direction::Forward, self.target), self.pagodas())
    }

    fn portfolio(&self) -> Portfolio<Game<'_, W, Pagodas<'_, W>>> {
        Portfolio::new(self.game().with_problem_symmetry().with_ranking()).with_long_proofs(self.has_long_proofs)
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

fn prove_with_log<W: Word>(problem: &Problem, target: Target, budget: &mut Budget) -> Result<[Vec<UsedSet>; 2], Limit> {
    let setting = Setting::<W>::new(problem, target);
    let (packing, ahead) = (&setting.packing, setting.pagodas().with_log());
    let start = packing.pack(problem.pegs);
    let behind = ahead.backward_to(start, None);
    let mut forward = Game::new(problem, packing, (Direction::Forward, target), ahead);
    let mut backward = Game::new(problem, packing, (Direction::Backward, Target::pattern(problem.pegs)), behind);
    let is_won = search::can_be_won((&mut forward, &mut backward), start, budget)?;
    assert!(!is_won, "two methods disagree on {problem:?}");
    let empty_at_finish = problem.board.hole_count() as u32 - target.pegs;
    Ok([forward.pruning().used_sets(problem.pegs.count()), backward.pruning().used_sets(empty_at_finish)])
}

/// For a problem that search has refuted. A pagoda can be checked by hand, so it is given wherever there is one.
pub(super) fn simplest_proof(problem: &Problem) -> Proof {
    plain_pagoda(problem).map_or(Proof::Exhausted, |weights| Proof::Pagoda { weights })
}

pub(super) fn plain_pagoda(problem: &Problem) -> Option<Vec<(Cell, i64)>> {
    let weights = Refuter::new(&problem.board, problem.target()).plain(problem.pegs)?;
    Some(problem.board.cells().iter().copied().zip(weights).collect())
}

fn shorten_by_search<W: Word>(
    problem: &Problem,
    target: Target,
    moving: Holes,
    line: Line<Jump>,
    budget: &mut Budget,
) -> Shortest<Jump> {
    let setting = Setting::<W>::new(problem, target);
    fewest_chains(setting.game(), moving, line, budget)
}

/// Shortens `line` under any pruning, the tables' too.
pub(super) fn fewest_chains<W: Word, P: Pruning<W> + Sync>(
    game: Game<'_, W, P>,
    moving: Holes,
    line: Line<Jump>,
    budget: &mut Budget,
) -> Shortest<Jump> {
    let (places, game) = (game.pack(moving), game.with_problem_symmetry().with_ranking().with_chain_bound());
    search::fewest_chains(game, places, with_chains(line, moving), budget)
}

/// The line, and how many chains it begins.
fn with_chains(line: Line<Jump>, moving: Holes) -> (Line<Jump>, u32) {
    let goes_on = line.first().is_some_and(|first| moving.contains(first.from));
    let chains = line.chunk_by(|jump, next| jump.to == next.from).count() as u32;
    (line, chains - u32::from(goes_on))
}

fn rescue_by_search<W: Word>(problem: &Problem, target: Target, budget: &mut Budget) -> Rescued {
    let setting = Setting::<W>::new(problem, target);
    fewest_to_take_back(problem, setting.game(), Portfolio::new, budget)
}

/// Rescues the problem by any method, the tables' too.
pub(super) fn fewest_to_take_back<'a, W: Word, P: Pruning<W>, M: Method<Puzzle = Game<'a, W, P>>>(
    problem: &Problem,
    game: Game<'a, W, P>,
    method: impl FnOnce(Game<'a, W, P>) -> M,
    budget: &mut Budget,
) -> Rescued {
    let backward = game.undoing();
    let (undone, limit) = search::fewest_undone(method(game.with_ranking()), &backward, budget);
    let rescue = undone.map(|Undone { back, win }| {
        let take_back: Vec<Jump> = back.windows(2).map(|step| backward.move_between(step[1], step[0])).collect();
        let line: Vec<Jump> = win.windows(2).map(|step| backward.move_between(step[0], step[1])).collect();
        Rescue::checked(problem, &take_back, &line, limit)
    });
    Rescued { rescue, limit }
}

fn fewest_pegs<W: Word>(problem: &Problem, floor: u32, budget: &mut Budget) -> Best<Jump> {
    let packing = Packing::<W>::new(&problem.board);
    let game = Game::new(problem, &packing, (Direction::Forward, problem.target()), NoPruning);
    let group = Symmetry::keeping(&problem.board, &[problem.pegs]);
    search::fewest_left(&game.with_symmetry(&group).with_ranking(), floor, W::count, budget)
}

#[cfg(test)]
mod tests;
