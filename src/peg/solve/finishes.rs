//! Where the last peg can stand: a verdict for each hole that the position's class allows.

use super::by_search;
use super::english::Tables;
use crate::peg::{Ending, Finish, Hole, Holes, Move, Problem, Proof, solve};
use crate::search::{Analysis, Budget, Limit, Status};

/// Positions that each hole gets in the first round. Most wins take fewer.
const FIRST_QUOTA: u64 = 1 << 12;
/// Each round starts afresh, so a large factor wastes little.
const QUOTA_GROWTH: u64 = 4;

/// The problem's own finish is ignored.
pub fn finishes(problem: &Problem, tables: &Tables, budget: &mut Budget) -> Vec<Ending> {
    let mut rounds = Rounds::new(problem, tables);
    rounds.run(budget);
    rounds.into_endings()
}

/// The end holes get up to half of the budget, the analysis the rest, and the end holes again whatever it leaves.
pub fn analyze_with_finishes(
    problem: &Problem,
    count: bool,
    tables: &Tables,
    budget: &mut Budget,
) -> (Analysis<Move, Proof>, Vec<Ending>) {
    let mut rounds = Rounds::new(problem, tables);
    budget.halved(|budget| rounds.run(budget));
    let analysis = match rounds.proof_of_loss() {
        Some(proof) => Analysis::lost(proof, problem.position().legal_moves(), count),
        None => solve::analyze(problem, count, tables, budget),
    };
    rounds.learn_from(analysis.status);
    rounds.run(budget);
    (analysis, rounds.into_endings())
}

/// Solves for each unsettled hole in turn, with a quota that grows each round, so that a hard one starves no other.
struct Rounds<'a> {
    problem: &'a Problem,
    tables: &'a Tables,
    ends: Vec<(Hole, Status)>,
    quota: u64,
    /// Whether an English table has ruled a hole out.
    used_table: bool,
}

impl<'a> Rounds<'a> {
    fn new(problem: &'a Problem, tables: &'a Tables) -> Self {
        let ends = solve::possible_ends(problem).iter().map(|end| (end, Status::Unknown(Limit::Nodes))).collect();
        Self { problem, tables, ends, quota: FIRST_QUOTA, used_table: false }
    }

    /// The holes that more positions or more time could settle.
    fn open(ends: &mut [(Hole, Status)]) -> impl Iterator<Item = &mut (Hole, Status)> {
        ends.iter_mut().filter(|(_, status)| status.limit().is_some_and(|limit| limit != Limit::Memory))
    }

    fn run(&mut self, budget: &mut Budget) {
        loop {
            let quota = match Self::open(&mut self.ends).count() {
                0 => return,
                1 => u64::MAX,
                _ => self.quota,
            };
            for (end, status) in Self::open(&mut self.ends) {
                let problem = Problem { finish: Finish::Pattern(Holes::one(*end)), ..self.problem.clone() };
                let verdict = budget.capped(quota, |budget| solve::solve(&problem, self.tables, budget));
                self.used_table |= verdict.proof() == Some(&Proof::Table);
                *status = verdict.status();
            }
            let spent = if budget.is_out_of_nodes() { Err(Limit::Nodes) } else { budget.check() };
            if let Err(limit) = spent {
                return Self::open(&mut self.ends).for_each(|(_, status)| *status = Status::Unknown(limit));
            }
            self.quota = self.quota.saturating_mul(QUOTA_GROWTH);
        }
    }

    /// Why the problem itself is lost, if every hole on which it could end has been ruled out.
    fn proof_of_loss(&self) -> Option<Proof> {
        let is_allowed = |end: Hole| self.problem.finish.is_met_by(Holes::one(end));
        let mut statuses = self.ends.iter().filter(|&&(end, _)| is_allowed(end)).map(|&(_, status)| status).peekable();
        let is_lost = !self.problem.target().or_more
            && statuses.peek().is_some()
            && statuses.all(|status| status == Status::Unsolvable);
        is_lost.then(|| if self.used_table { Proof::Table } else { by_search::simplest_proof(self.problem) })
    }

    /// Takes over what the verdict on the problem itself settles.
    fn learn_from(&mut self, verdict: Status) {
        for (end, status) in self.ends.iter_mut().filter(|_| verdict.limit().is_none()) {
            match self.problem.finish {
                Finish::Anywhere if verdict == Status::Unsolvable => *status = verdict,
                Finish::Pattern(goal) if goal == Holes::one(*end) => *status = verdict,
                _ => {}
            }
        }
    }

    fn into_endings(self) -> Vec<Ending> {
        self.ends.into_iter().map(|(end, status)| Ending { end: self.problem.board.cell(end), status }).collect()
    }
}
