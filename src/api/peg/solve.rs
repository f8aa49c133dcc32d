//! `POST /peg/solve`.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use super::echo::{PegEcho, PegMove, as_rows, explained, reason};
use super::setup::{ProblemFields, Setup};
use crate::api::request::{Fields, FromFields, LimitFields};
use crate::api::route::{Docs, Route, Work};
use crate::api::schema::forms::HoleInput;
use crate::api::{Answer, Call, Cost, Error, Explanation, Outcome, Solver, Status};
use crate::error::Cause;
use crate::peg::{self, Cell, Move, Position, SolveOptions, SolveReport};
use crate::search::Shortest;

#[derive(Clone, Debug, Deserialize, ToSchema)]
pub struct SolveFields {
    /// Looks for the win with the fewest chains, and adds `optimal` and `lower_bound`. A chain is a run of jumps by one
    /// peg.
    shortest: Option<bool>,
    /// With `shortest`: the hole of the peg that has just jumped. Going on with it begins no new chain.
    #[schema(value_type = Option<HoleInput>)]
    moving: Option<Value>,
    /// Where no win is found, adds `best`: the line that leaves the fewest pegs, wherever they stand. It cannot be
    /// combined with `goal` or `reach`.
    best_effort: Option<bool>,
    /// If the position is lost, adds `rescue`: the fewest jumps to take back so that it can be won.
    rescue: Option<bool>,
    /// If the position is lost, adds `explanation`: the simplest reason why, in the game's own terms.
    explain: Option<bool>,
    /// If the position is lost, adds `certificate`: a proof that a small separate program can check.
    certificate: Option<bool>,
}

/// The body of `POST /peg/solve`.
#[derive(Clone, Debug)]
pub struct PegSolveRequest {
    setup: Setup,
    moving: Option<Cell>,
    task: SolveFields,
    limits: LimitFields,
}

impl FromFields for PegSolveRequest {
    type Subject = ProblemFields;
    type Task = SolveFields;
    type Limits = LimitFields;

    const IGNORED: &[&str] = super::verify::RESULTS;

    fn check(Fields { subject, task, limits, .. }: Fields<Self>) -> Result<Self, Error> {
        let finish =
            [("goal", &subject.goal), ("reach", &subject.reach)].into_iter().find(|(_, given)| given.is_some());
        if let Some((finish, _)) = finish.filter(|_| task.best_effort == Some(true)) {
            let fields = ["best_effort", finish];
            return Err(Error::of("best_effort", Cause::ConflictingFields { fields, choices: fields.into() }));
        }
        let (setup, moving) = Setup::read_with_moving(&subject, task.moving.as_ref())?;
        Ok(Self { setup, moving, task, limits })
    }
}

#[cfg(feature = "cli")]
impl PegSolveRequest {
    pub(crate) fn problem(&self) -> &peg::Problem {
        &self.setup.problem
    }
}

impl Route for PegSolveRequest {
    const DOCS: Docs = Docs {
        summary: "Solve a position",
        description: "Finds a winning line, or proves that there is none, on a named board or a drawn one. If the \
            budget ends first the status is `unknown`.",
        body: "A peg position to solve.",
        examples: &[
            ("The classic game", r#"{"start": "44", "end": "44"}"#),
            ("A drawn board", r#"{"position": ["xx..", "..x.", "...x"], "board": "custom"}"#),
            ("A pattern to finish in", r#"{"pegs": ["d2", "d3", "a4"], "goal": ["d4", "a4"]}"#),
            ("The fewest chains", r#"{"board": "triangle5", "start": "1", "end": "1", "shortest": true}"#),
            ("A proof by pagoda", r#"{"board": "diamond", "notation": "numbered", "start": "7", "end": "13"}"#),
            ("The best of a lost game", r#"{"board": "triangle4", "start": "1", "best_effort": true}"#),
            (
                "Why it is lost, and the way back",
                r#"{"pegs": ["13", "44", "45", "55", "57"], "explain": true, "rescue": true}"#,
            ),
            ("Out of budget", r#"{"board": "square9", "start": "e5", "node_limit": 10}"#),
        ],
        answer: "The verdict.",
    };

    fn work(&self, solver: &peg::Solver) -> Work {
        let SolveFields { shortest, best_effort, rescue, explain, certificate, .. } = self.task;
        let wants_more = [shortest, best_effort, rescue, explain, certificate].contains(&Some(true));
        if !wants_more && solver.is_look_up(&self.setup.problem) { Work::Quick } else { Work::Search }
    }

    fn limits(&self) -> LimitFields {
        self.limits
    }
}

impl Solver {
    /// `POST /peg/solve`: a winning line, or the reason why there is none.
    pub fn peg_solve(&self, request: &PegSolveRequest, call: &Call) -> Result<PegSolveAnswer, Error> {
        let (problem, naming) = (&request.setup.problem, request.setup.naming());
        let wants_rescue = request.task.rescue == Some(true);
        let wants_certificate = request.task.certificate == Some(true);
        let options = SolveOptions::default()
            .shortest(request.task.shortest == Some(true))
            .moving(request.moving)
            .best_effort(request.task.best_effort == Some(true))
            .rescue(wants_rescue)
            .certificate(wants_certificate)
            .explain(request.task.explain == Some(true));
        let run = self.start(request.limits, call)?;
        let SolveReport { verdict, shortest, best, rescue, certificate, explanation, limit } =
            self.peg.solve_with(problem, &options, &run.limits);
        let cost = run.finish(limit);

        let outcome = self.wording.outcome(verdict.status(), verdict.proof().map(|proof| reason(proof, naming)));
        let line = verdict.win();
        let goes_on = line.iter().flatten().take(1).any(|first| Some(first.from) == request.moving);
        let moves = |line: &[Move]| line.iter().map(|&played| PegMove::new(played, naming)).collect();
        let rescue = rescue.map(|rescue| PegRescue {
            take_back: moves(&rescue.take_back),
            moves: moves(&rescue.line),
            optimal: rescue.is_optimal(),
            position: rescue.position,
        });
        Ok(PegSolveAnswer {
            rescue: (wants_rescue && outcome.status == Status::Unsolvable).then_some(rescue),
            certificate: (wants_certificate && outcome.status == Status::Unsolvable).then_some(certificate),
            outcome,
            echo: PegEcho::new(&request.setup, problem.position()),
            moves: line.as_deref().map(moves),
            text: line.as_ref().map(|line| naming.line(line)),
            chains: line.as_ref().map(|line| line.chains().count() - usize::from(goes_on)),
            optimal: shortest.as_ref().map(Shortest::is_optimal),
            lower_bound: shortest.as_ref().map(|shortest| shortest.lower_bound as usize),
            best: best.map(|best| PegBest {
                left: best.left,
                moves: moves(&best.line),
                text: naming.line(&best.line),
                optimal: best.is_optimal(),
            }),
            explanation: explanation.map(|explanation| explained(explanation, &request.setup)),
            cost,
        })
    }
}

/// A verdict on a peg position. Later releases may add fields.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(examples(json!({
    "status": "solvable", "board": "english", "lattice": "square", "notation": "rowcol", "end": "44",
    "position": ["  ...", "  .x.", "...x...", ".......", ".......", "  ...", "  ..."],
    "moves": [{"from": "64", "over": "54", "to": "44"}], "text": "64-44", "chains": 1, "elapsed_ms": 0.001, "nodes": 1
})))]
#[non_exhaustive]
pub struct PegSolveAnswer {
    /// The verdict.
    #[serde(flatten)]
    pub outcome: Outcome,
    /// The problem as it was understood.
    #[serde(flatten)]
    pub echo: PegEcho,
    /// With `solvable`, a winning line.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub moves: Option<Vec<PegMove>>,
    /// The same line as text, in which consecutive jumps by one peg make a chain: `75-73-53`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub text: Option<String>,
    /// How many chains the line begins.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub chains: Option<usize>,
    /// With `shortest`: whether it is proved that no win has fewer chains.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub optimal: Option<bool>,
    /// With `shortest`: no win has fewer chains than this. It equals `chains` when `optimal` is true.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub lower_bound: Option<usize>,
    /// With `best_effort`, where no win was found.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub best: Option<PegBest>,
    /// With `rescue`, if the status is `unsolvable`. `null` if no jumps will do, as in the wrong class, or if the
    /// budget ended before any were found.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<PegRescue>)]
    pub rescue: Option<Option<PegRescue>>,
    /// With `explain`, if the status is `unsolvable`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub explanation: Option<Explanation>,
    /// With `certificate`, if the status is `unsolvable`: a text that states the problem and proves it lost. `null` if
    /// the budget ended first.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>)]
    pub certificate: Option<Option<String>>,
    /// What it took.
    #[serde(flatten)]
    pub cost: Cost,
}

impl Answer for PegSolveAnswer {
    fn status(&self) -> Option<Status> {
        Some(self.outcome.status)
    }
}

/// The line found that leaves the fewest pegs.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct PegBest {
    /// How many pegs are left after it.
    pub left: u32,
    /// The line.
    pub moves: Vec<PegMove>,
    /// The same line as text.
    pub text: String,
    /// Whether it is proved that no line leaves fewer.
    pub optimal: bool,
}

/// The fewest jumps found to take back, so that a lost position can be won. They need not be those that were played.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct PegRescue {
    /// The jumps as they would have been played, the latest first.
    pub take_back: Vec<PegMove>,
    /// The position once they are taken back.
    #[serde(serialize_with = "as_rows")]
    #[schema(value_type = Vec<String>)]
    pub position: Position,
    /// A win from that position.
    pub moves: Vec<PegMove>,
    /// Whether it is proved that fewer jumps will not do.
    pub optimal: bool,
}
