//! Picks the method that answers a problem: its class, an English table, or search.
//!
//! Each function spends from a budget that the caller may share with others.

mod by_search;
pub mod certificate;
pub mod class;
mod engine;
pub mod english;
pub mod explain;
pub mod finishes;
mod pagoda;
pub mod par;
mod reorder;
mod stuck;
pub mod symmetry;

use self::class::Classes;
use self::engine::{Direction, Game};
use self::english::{English, Oracle, Tables};
use self::symmetry::Symmetry;
use super::problem::Target;
use super::rescue::Rescued;
use super::{Finish, Holes, Jump, Move, Problem, Proof, Rescue};
use crate::search::{self, Analysis, Best, Budget, DepthFirst, Limit, Line, Shortest, Status, Verdict};

/// Positions that an English problem may search before it waits for a table: a few milliseconds.
const NODES_BEFORE_TABLE: u64 = 30_000;

pub fn solve(problem: &Problem, tables: &Tables, budget: &mut Budget) -> Verdict<Line<Move>, Proof> {
    match in_class(problem, problem.target()) {
        Some(target) => solve_for(problem, target, tables, budget),
        None => Verdict::Unsolvable(class_proof(problem)),
    }
}

/// `target` holds some of the problem's finishes, all of them in its class.
fn solve_for(problem: &Problem, target: Target, tables: &Tables, budget: &mut Budget) -> Verdict<Line<Move>, Proof> {
    let verdict = by_table_or_search(
        (problem, target, tables),
        budget,
        |game, budget| search::solve(DepthFirst::new(game), budget).map_proof(|_| Proof::Table),
        |budget| by_search::solve(problem, target, budget),
    );
    verdict.map_win(|line| to_moves(problem, line))
}

pub fn analyze(problem: &Problem, count: bool, tables: &Tables, budget: &mut Budget) -> Analysis<Move, Proof> {
    let analysis = match in_class(problem, problem.target()) {
        Some(target) if target.or_more && problem.is_won() => Analysis::won(problem.legal_jumps(), count),
        None => Analysis::lost(class_proof(problem), problem.legal_jumps(), count),
        Some(target) => by_table_or_search(
            (problem, target, tables),
            budget,
            |game, budget| {
                search::analyze(DepthFirst::new(game), count.then_some(Game::for_counting), budget)
                    .with_proofs(|| Proof::Table, Proof::Table)
            },
            |budget| by_search::analyze(problem, target, count, budget),
        ),
    };
    analysis.map_moves(|jump| Move::of(jump, &problem.board))
}

/// The win with the fewest chains, starting from `win`. A peg on `moving` has just jumped.
pub fn shorten(
    (problem, moving): (&Problem, Holes),
    win: Line<Move>,
    tables: &Tables,
    budget: &mut Budget,
) -> Shortest<Move> {
    let target = in_class(problem, problem.target()).expect("a problem with a win has a finish in its class");
    let win = win.map(|played| played.jump_on(&problem.board).expect("a win is made of jumps"));
    let Shortest { line, chains, lower_bound, limit } = by_table_or_search(
        (problem, target, tables),
        budget,
        |game, budget| by_search::fewest_chains(game, moving, win.clone(), budget),
        |budget| by_search::shorten((problem, target), moving, win.clone(), budget),
    );
    Shortest { line: to_moves(problem, line), chains, lower_bound, limit }
}

/// The fewest jumps to take back in a problem that is lost. No jump changes the class, so in the wrong one none helps.
pub fn rescue(problem: &Problem, tables: &Tables, budget: &mut Budget) -> Rescued {
    let Some(target) = in_class(problem, problem.target()) else { return Rescued::default() };
    by_table_or_search(
        (problem, target, tables),
        budget,
        |game, budget| by_search::fewest_to_take_back(problem, game, DepthFirst::new, budget),
        |budget| by_search::rescue(problem, target, budget),
    )
}

/// The line that leaves the fewest pegs, wherever they stand, in a problem for which [`solve`] found no win.
///
/// The end holes that it has tried, with the result `status`, are not tried again.
pub fn best_effort(problem: &Problem, status: Status, tables: &Tables, budget: &mut Budget) -> Best<Move> {
    let anywhere = Problem { finish: Finish::Anywhere, ..problem.clone() };
    let tried = match problem.finish {
        Finish::Anywhere => problem.board.all(),
        Finish::Pattern(end) if end.count() == 1 => {
            Symmetry::keeping(&problem.board, &[problem.pegs]).iter().flat_map(|turn| turn.image(end).iter()).collect()
        }
        _ => Holes::default(),
    };
    let untried = Holes(possible_ends(problem).0 & !tried.0);
    let mut is_one_peg_ruled_out = status == Status::Unsolvable || tried.count() == 0;
    if untried.count() > 0 {
        let target = Target { holes: untried, ..anywhere.target() };
        match budget.sparing(|budget| solve_for(&anywhere, target, tables, budget)) {
            Verdict::Solvable(line) => return Best { left: 1, line, limit: None },
            Verdict::Unsolvable(_) => {}
            Verdict::Unknown(_) => is_one_peg_ruled_out = false,
        }
    }
    let floor = Classes::new(&problem.board).fewest_pegs(problem.pegs, if is_one_peg_ruled_out { 2 } else { 1 });
    let Best { left, line, limit } = by_search::best_effort(&anywhere, floor, budget);
    Best { left, line: to_moves(problem, line), limit }
}

/// Whether [`solve`], and [`analyze`] without a count, need no search.
pub fn is_look_up(problem: &Problem, tables: &Tables) -> bool {
    English::of(problem).is_some_and(|english| {
        in_class(problem, problem.target()).is_none_or(|target| english.oracle(target.holes, tables).is_some())
    })
}

/// The holes on which the position's class allows one last peg.
fn possible_ends(problem: &Problem) -> Holes {
    in_class(problem, Target::one_peg(&problem.board)).map_or(Holes::default(), |target| target.holes)
}

/// The finishes of `target` that are in the position's class, if any.
fn in_class(problem: &Problem, target: Target) -> Option<Target> {
    match English::of(problem) {
        Some(english) => english.classes.narrow(target, problem.pegs),
        None => Classes::new(&problem.board).narrow(target, problem.pegs),
    }
}

fn class_proof(problem: &Problem) -> Proof {
    Proof::PositionClass { ends: problem.board.cells_of(possible_ends(problem)).collect() }
}

fn to_moves(problem: &Problem, line: Line<Jump>) -> Line<Move> {
    line.map(|jump| Move::of(jump, &problem.board))
}

/// Answers from the English tables where they apply, and by search elsewhere.
///
/// While its table is missing, a problem first gets a short search, which often spares building it. Under a node limit
/// it does not, since the result would then depend on whether the table had been built.
fn by_table_or_search<'a, R: Interruptible>(
    (problem, target, tables): (&'a Problem, Target, &'a Tables),
    budget: &mut Budget,
    look_up: impl FnOnce(Game<'a, u64, Oracle<'a>>, &mut Budget) -> R,
    search: impl Fn(&mut Budget) -> R,
) -> R {
    let Some(english) = English::of(problem) else { return search(budget) };
    let oracle = match english.oracle(target.holes, tables) {
        Some(oracle) => oracle,
        None => {
            let must_wait = budget.has_node_limit() || tables.are_always_used();
            let early = budget.capped(if must_wait { 0 } else { NODES_BEFORE_TABLE }, search);
            let needs_table = matches!(early.limit(), Some(Limit::Nodes | Limit::Memory)) && !budget.is_out_of_nodes();
            if !must_wait && !needs_table {
                return early;
            }
            match english.wait_for_oracle(target.holes, tables, budget) {
                Ok(oracle) => oracle,
                Err(limit) => return early.ended_by(limit),
            }
        }
    };
    look_up(Game::new(problem, &english.packing, (Direction::Forward, target), oracle), budget)
}

/// A result that a limit may have left incomplete.
trait Interruptible {
    fn limit(&self) -> Option<Limit>;

    /// Names another limit as the cause, if the result is incomplete.
    fn ended_by(self, limit: Limit) -> Self;
}

impl Interruptible for Verdict<Line<Jump>, Proof> {
    fn limit(&self) -> Option<Limit> {
        self.status().limit()
    }

    fn ended_by(self, limit: Limit) -> Self {
        if self.limit().is_some() { Self::Unknown(limit) } else { self }
    }
}

impl Interruptible for Analysis<Jump, Proof> {
    fn limit(&self) -> Option<Limit> {
        self.limit
    }

    fn ended_by(mut self, limit: Limit) -> Self {
        for status in self.options.iter_mut().map(|option| &mut option.status).chain([&mut self.status]) {
            if let Status::Unknown(cause) = status {
                *cause = limit;
            }
        }
        Self { limit: self.limit.and(Some(limit)), ..self }
    }
}

impl Interruptible for Shortest<Jump> {
    fn limit(&self) -> Option<Limit> {
        self.limit
    }

    fn ended_by(self, limit: Limit) -> Self {
        Self { limit: self.limit.and(Some(limit)), ..self }
    }
}

impl Interruptible for Rescued {
    fn limit(&self) -> Option<Limit> {
        self.limit
    }

    fn ended_by(self, limit: Limit) -> Self {
        let limit = self.limit.and(Some(limit));
        Self { rescue: self.rescue.map(|rescue| Rescue { limit, ..rescue }), limit }
    }
}
