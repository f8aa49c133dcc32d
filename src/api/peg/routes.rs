//! One function for each of peg solitaire's routes.

use super::answers::{PegBest, PegBoard, PegEcho, PegFinish, PegMove, PegOption};
use super::other_numbering;
use crate::api::{
    Call, Counts, Error, PegAnalyzeAnswer, PegAnalyzeRequest, PegBoardsAnswer, PegBoardsRequest, PegSolveAnswer,
    PegSolveRequest, PegVerifyAnswer, PegVerifyRequest, Reason, ReasonKind, Replay, Solver,
};
use crate::peg::notation::{Naming, WrittenJump};
use crate::peg::solve::{self, finishes};
use crate::peg::{self, Ending, Move, NamedBoard, Position, Proof};
use crate::search::{Budget, Judged, Line, Shortest, Verdict};

impl Solver {
    /// `POST /peg/solve`: a winning line, or the reason why there is none.
    pub fn peg_solve(&self, request: &PegSolveRequest, call: &Call) -> Result<PegSolveAnswer, Error> {
        let (problem, naming, tables) = (&request.setup.problem, request.setup.naming(), &self.peg.tables);
        let best_effort = request.task.best_effort == Some(true);
        let mut run = self.start(request.limits, call)?;
        let solve = |budget: &mut Budget| solve::solve(problem, tables, budget);
        let mut verdict = if best_effort { run.budget.sparing(solve) } else { solve(&mut run.budget) };
        let wants_best = best_effort && !matches!(verdict, Verdict::Solvable(_));
        let mut best = wants_best.then(|| solve::best_effort(problem, tables, &mut run.budget));
        if let Some(win) = best.take_if(|best| problem.verify(best.line.iter().copied()).won) {
            verdict = Verdict::Solvable(win.line);
        }
        let (status, proof) = (verdict.status(), verdict.proof().map(|proof| reason(proof, naming)));
        let mut first = verdict.win();
        let shortest = first.take_if(|_| request.task.shortest == Some(true));
        let shortest = shortest.map(|win| solve::shorten(problem, win, tables, &mut run.budget));

        let limit = status.limit().or(best.as_ref().and_then(|best| best.limit));
        let cost = run.finish(limit.or(shortest.as_ref().and_then(|shortest| shortest.limit)));
        let line = shortest.as_ref().map(|shortest| &shortest.line).or(first.as_ref());
        let moves = |line: &Line<Move>| line.iter().map(|&played| PegMove::new(played, naming)).collect();
        Ok(PegSolveAnswer {
            outcome: self.wording.outcome(status, proof),
            echo: PegEcho::new(&request.setup, problem.position()),
            moves: line.map(moves),
            text: line.map(|line| naming.line(line)),
            chains: line.map(|line| line.chains().count()),
            optimal: shortest.as_ref().map(Shortest::is_optimal),
            lower_bound: shortest.as_ref().map(|shortest| shortest.lower_bound as usize),
            best: best.map(|best| PegBest {
                left: best.left,
                moves: moves(&best.line),
                text: naming.line(&best.line),
                optimal: best.is_optimal(),
            }),
            cost,
        })
    }

    /// `POST /peg/analyze`: a verdict on the position and on each legal jump.
    pub fn peg_analyze(&self, request: &PegAnalyzeRequest, call: &Call) -> Result<PegAnalyzeAnswer, Error> {
        let (problem, naming, tables) = (&request.setup.problem, request.setup.naming(), &self.peg.tables);
        let count = request.task.count == Some(true);
        let mut run = self.start(request.limits, call)?;
        let (analysis, endings) = if request.task.finishes == Some(true) {
            let (analysis, endings) = finishes::analyze_with_finishes(problem, count, tables, &mut run.budget);
            (analysis, Some(endings))
        } else {
            (solve::analyze(problem, count, tables, &mut run.budget), None)
        };
        let cost = run.finish(analysis.limit.or(endings.iter().flatten().find_map(|ending| ending.status.limit())));
        let option = |option: &Judged<Move, Proof>| PegOption {
            played: PegMove::new(option.played, naming),
            outcome: self.wording.move_outcome(option.status, option.proof.as_ref().map(kind)),
            counts: Counts::new(count, option.count),
        };
        let finish = |Ending { end, status }| PegFinish { end: naming.of_cell(end), status: status.into() };
        Ok(PegAnalyzeAnswer {
            outcome: self.wording.outcome(analysis.status, analysis.proof.as_ref().map(|proof| reason(proof, naming))),
            echo: PegEcho::new(&request.setup, problem.position()),
            counts: Counts::new(count, analysis.count),
            options: analysis.options.iter().map(option).collect(),
            finishes: endings.map(|endings| endings.into_iter().map(finish).collect()),
            cost,
        })
    }

    /// `POST /peg/verify`: replays a line, and explains its first illegal jump.
    pub fn peg_verify(&self, request: &PegVerifyRequest, _: &Call) -> Result<PegVerifyAnswer, Error> {
        let setup = &request.setup;
        let play = |position: &mut Position, jump: &WrittenJump| jump.play(position, setup.numbering);
        let replay = setup.problem.verify_with(&request.moves, play);
        let (fields, moves) = &request.sent;
        let mut progress = Replay::new(&replay, replay.position.peg_count());
        // Each jump takes a peg, so no longer line is legal in any notation.
        let may_be_legal = request.moves.len() < setup.problem.board.hole_count();
        if let Some(illegal) = progress.error.as_mut().filter(|_| may_be_legal) {
            illegal.legal_as = other_numbering::legal_as(setup, fields, moves);
            illegal.detail.extend(other_numbering::advice(&illegal.legal_as).map(|advice| format!(" {advice}")));
        }
        Ok(PegVerifyAnswer { replay: progress, echo: PegEcho::new(setup, replay.position) })
    }

    /// `GET /peg/boards`: the named boards and their traditional figures.
    pub fn peg_boards(&self, _: &PegBoardsRequest, _: &Call) -> Result<PegBoardsAnswer, Error> {
        let describe = |NamedBoard { name, board, .. }: &NamedBoard| PegBoard {
            name,
            holes: board.hole_count(),
            lattice: board.lattice(),
            position: Position::full(board.clone()),
            figures: Position::figures(board).collect(),
        };
        Ok(PegBoardsAnswer { boards: peg::named_boards().iter().map(describe).collect() })
    }
}

fn kind(proof: &Proof) -> ReasonKind {
    match proof {
        Proof::PositionClass { .. } => ReasonKind::PositionClass,
        Proof::Pagoda { .. } => ReasonKind::Pagoda,
        Proof::Table => ReasonKind::Table,
        Proof::Exhausted => ReasonKind::Exhausted,
    }
}

fn reason(proof: &Proof, naming: Naming) -> Reason {
    let mut reason = Reason::new(kind(proof), proof.sentence());
    match proof {
        Proof::PositionClass { ends } => reason.ends = Some(ends.iter().map(|&end| naming.of_cell(end)).collect()),
        Proof::Pagoda { weights } => {
            reason.weights = weights.iter().map(|&(cell, weight)| (naming.of_cell(cell), weight)).collect();
        }
        Proof::Table | Proof::Exhausted => {}
    }
    reason
}
