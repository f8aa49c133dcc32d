//! Where the last peg can stand: a verdict for each hole that the position's class allows.

use super::by_search;
use super::english::Tables;
use crate::peg::{Ending, Finish, Hole, Holes, Move, Problem, Proof, solve};
use crate::search::{Analysis, Budget, Limit, Status, Turns};

/// Positions that each hole gets in the first round. Most wins take fewer.
const FIRST_QUOTA: u64 = 1 << 12;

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

/// Solves for each unsettled hole in turn.
struct Rounds<'a> {
    problem: &'a Problem,
    tables: &'a Tables,
    ends: Vec<(Hole, Status)>,
    turns: Turns,
    /// Whether an English table has ruled a hole out.
    used_table: bool,
}

impl<'a> Rounds<'a> {
    fn new(problem: &'a Problem, tables: &'a Tables) -> Self {
        let ends = solve::possible_ends(problem).iter().map(|end| (end, Status::Unknown(Limit::Nodes))).collect();
        Self { problem, tables, ends, turns: Turns::new(FIRST_QUOTA), used_table: false }
    }

    fn run(&mut self, budget: &mut Budget) {
        let may_be_settled = |&index: &usize| self.ends[index].1.limit().is_some_and(|limit| limit != Limit::Memory);
        let open = (0..self.ends.len()).filter(may_be_settled).collect();
        let unsettled = self.turns.run(open, budget, |&index, budget| {
            let (end, status) = &mut self.ends[index];
            let problem = Problem { finish: Finish::Pattern(Holes::one(*end)), ..self.problem.clone() };
            let verdict = solve::solve(&problem, self.tables, budget);
            self.used_table |= verdict.proof() == Some(&Proof::Table);
            *status = verdict.status();
            status.limit()
        });
        unsettled.into_iter().for_each(|(index, limit)| self.ends[index].1 = Status::Unknown(limit));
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
