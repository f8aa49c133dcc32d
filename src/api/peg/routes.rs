//! One function for each of peg solitaire's routes.

use super::answers::{PegBest, PegBoard, PegEcho, PegMove, PegOption};
use super::referee;
use crate::api::verdict::{Counts, IllegalMove, Outcome, Reason, Replay};
use crate::api::{
    Call, Code, Error, PegAnalyzeAnswer, PegAnalyzeRequest, PegBoardsAnswer, PegBoardsRequest, PegDealAnswer,
    PegDealRequest, PegSolveAnswer, PegSolveRequest, PegVerifyAnswer, PegVerifyRequest, Solver, seed,
};
use crate::peg::notation::{self, Label, Naming, Rows};
use crate::peg::{self, Finish, Jump, NamedBoard, Problem, Proof};
use crate::search::{Budget, Judged, Verdict};

impl Solver {
    /// `POST /peg/solve`: a winning line, or the reason why there is none.
    pub fn peg_solve(&self, request: &PegSolveRequest, call: &Call) -> Result<PegSolveAnswer, Error> {
        let (problem, naming, tables) = (&request.setup.problem, request.setup.naming(), &self.tables);
        let mut run = self.start(request.allowance, call)?;
        let solve = |budget: &mut Budget| peg::solve(problem, tables, budget);
        let verdict = if request.best_effort { run.budget.sparing(solve) } else { solve(&mut run.budget) };
        let (mut outcome, mut line) = match verdict {
            Verdict::Solvable(line) => (Outcome::SOLVABLE, Some(line)),
            Verdict::Unsolvable(proof) => (Outcome::unsolvable(reason(proof, naming)), None),
            Verdict::Unknown(limit) => (Outcome::unknown(limit), None),
        };
        let mut best =
            (request.best_effort && line.is_none()).then(|| peg::best_effort(problem, tables, &mut run.budget));
        if let Some(win) = best.take_if(|best| problem.replay(&best.line) == Some(true)) {
            (outcome, line) = (Outcome::SOLVABLE, Some(win.line));
        }
        let mut optimal = None;
        if let Some(first_found) = line.take_if(|_| request.shortest) {
            let shortest = peg::shorten(problem, first_found, tables, &mut run.budget);
            (line, optimal) = (Some(shortest.line), Some(shortest.optimal));
        }
        let cost = run.finish();
        let moves = |line: &[Jump]| line.iter().map(|&jump| PegMove::new(jump, naming)).collect();
        Ok(PegSolveAnswer {
            outcome,
            echo: PegEcho::new(&request.setup, problem.pegs),
            moves: line.as_deref().map(moves),
            text: line.as_deref().map(|line| naming.line(line)),
            chains: line.as_deref().map(peg::chain_count),
            optimal,
            best: best.map(|best| PegBest {
                left: best.left,
                moves: moves(&best.line),
                text: naming.line(&best.line),
                optimal: best.optimal,
            }),
            cost,
        })
    }

    /// `POST /peg/analyze`: a verdict on the position and on each legal jump.
    pub fn peg_analyze(&self, request: &PegAnalyzeRequest, call: &Call) -> Result<PegAnalyzeAnswer, Error> {
        let (problem, naming) = (&request.setup.problem, request.setup.naming());
        let mut run = self.start(request.allowance, call)?;
        let analysis = peg::analyze(problem, request.count, &self.tables, &mut run.budget);
        let cost = run.finish();
        let option = |Judged { played, status, count }| PegOption {
            played: PegMove::new(played, naming),
            outcome: Outcome::of(status, None),
            counts: Counts::new(request.count, count),
        };
        Ok(PegAnalyzeAnswer {
            outcome: Outcome::of(analysis.status, analysis.proof.map(|proof| reason(proof, naming))),
            echo: PegEcho::new(&request.setup, problem.pegs),
            counts: Counts::new(request.count, analysis.count),
            options: analysis.options.into_iter().map(option).collect(),
            cost,
        })
    }

    /// `POST /peg/verify`: replays a line, and explains its first illegal jump.
    pub fn peg_verify(&self, request: &PegVerifyRequest, _: &Call) -> Result<PegVerifyAnswer, Error> {
        let Problem { mut pegs, finish, .. } = request.setup.problem;
        let error = IllegalMove::find(&request.moves, |jump| referee::play(jump, &mut pegs, request.setup.naming()));
        let replay = Replay::new(request.moves.len(), error, pegs.count() as usize, finish.is_met_by(pegs));
        Ok(PegVerifyAnswer { replay, echo: PegEcho::new(&request.setup, pegs) })
    }

    /// `GET /peg/deal`: a position that can be won.
    pub fn peg_deal(&self, request: &PegDealRequest, _: &Call) -> Result<PegDealAnswer, Error> {
        let NamedBoard { name, board, .. } = request.board;
        let seed = seed::or_random(request.seed.as_deref())?;
        let problem = peg::deal(board, &seed, request.pegs, request.end).ok_or_else(|| {
            let detail = format!(
                "No winnable position with that many pegs was found on the {name} board in a fixed number of tries. \
                 Ask for fewer `pegs`, or another `end` or `seed`."
            );
            Error::new(Code::BadQuery, detail)
        })?;
        let naming = Naming { board, notation: request.notation };
        let end = match problem.finish {
            Finish::Pattern(end) => end.single(),
            Finish::Anywhere => None,
        };
        let (position, end) = (Rows::draw(board, problem.pegs), end.map_or(Label::ANY, |end| naming.label(end)));
        Ok(PegDealAnswer { seed, board: name, notation: request.notation.name(), position, end })
    }

    /// `GET /peg/boards`: the named boards and their traditional figures.
    pub fn peg_boards(&self, _: &PegBoardsRequest, _: &Call) -> Result<PegBoardsAnswer, Error> {
        let describe = |NamedBoard { name, board, figures }: &NamedBoard| PegBoard {
            name,
            holes: board.hole_count(),
            lattice: notation::lattice_name(board.lattice()),
            position: Rows::draw(board, board.all()),
            figures: figures.iter().map(|figure| (figure.name, Rows::draw(board, figure.pegs))).collect(),
        };
        Ok(PegBoardsAnswer { boards: peg::named_boards().iter().map(describe).collect() })
    }
}

fn reason(proof: Proof, naming: Naming) -> Reason {
    match proof {
        Proof::PositionClass => Reason::new(
            "position_class",
            "No jump changes a position's class, and this position is in a different class from every allowed finish.",
        ),
        Proof::Pagoda(weights) => Reason {
            weights: naming.board.all().iter().map(|hole| naming.label(hole)).zip(weights).collect(),
            ..Reason::new(
                "pagoda",
                "With these weights on the holes no jump raises the pegs' total, and it is already too low to finish.",
            )
        },
        Proof::Table => Reason::new("table", "The complete table of positions that can be won does not hold this one."),
        Proof::Exhausted => Reason::exhausted(),
    }
}
