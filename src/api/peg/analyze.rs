//! `POST /peg/analyze`.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::echo::{PegEcho, PegMove, kind, reason};
use super::setup::{ProblemFields, Setup};
use crate::api::request::{self, Fields, FromFields, LimitFields};
use crate::api::route::{Docs, Route, Work};
use crate::api::{Answer, Call, Cost, Counts, Error, MoveOutcome, Outcome, Solver, Status};
use crate::peg::{self, AnalyzeOptions, AnalyzeReport, Ending, Label, Move, Proof};
use crate::search::Judged;

#[derive(Clone, Debug, Deserialize, ToSchema)]
pub struct AnalyzeFields {
    /// Adds `solutions` and `win_chance` to the position and to each option.
    count: Option<bool>,
    /// Adds `finishes`: where the last peg can stand, whatever `end` is. Up to half of the budget goes to this
    /// before the options are judged.
    finishes: Option<bool>,
}

/// The body of `POST /peg/analyze`.
#[derive(Clone, Debug)]
pub struct PegAnalyzeRequest {
    setup: Setup,
    task: AnalyzeFields,
    limits: LimitFields,
}

impl FromFields for PegAnalyzeRequest {
    type Subject = ProblemFields;
    type Task = AnalyzeFields;
    type Limits = LimitFields;

    const IGNORED: &[&str] = request::RESULTS_OF_VERIFY;

    fn check(Fields { subject, task, limits, .. }: Fields<Self>) -> Result<Self, Error> {
        Ok(Self { setup: Setup::read(&subject)?, task, limits })
    }
}

impl Route for PegAnalyzeRequest {
    const DOCS: Docs = Docs {
        summary: "Judge every jump",
        description: "Gives a verdict on the position and on each legal jump, winners first.",
        body: "A peg position whose jumps are to be judged.",
        examples: &[
            ("Which jumps win", r#"{"figure": "cross"}"#),
            ("With counts", r#"{"board": "triangle5", "start": 4, "count": true}"#),
            ("Where the last peg can stand", r#"{"board": "triangle5", "start": 1, "finishes": true}"#),
            ("Out of budget", r#"{"board": "square9", "start": "e5", "node_limit": 10}"#),
        ],
        answer: "The verdicts.",
    };

    fn work(&self, solver: &peg::Solver) -> Work {
        let AnalyzeFields { count, finishes } = self.task;
        let wants_more = [count, finishes].contains(&Some(true));
        if !wants_more && solver.is_look_up(&self.setup.problem) { Work::Quick } else { Work::Search }
    }

    fn limits(&self) -> LimitFields {
        self.limits
    }
}

impl Solver {
    /// `POST /peg/analyze`: a verdict on the position and on each legal jump.
    pub fn peg_analyze(&self, request: &PegAnalyzeRequest, call: &Call) -> Result<PegAnalyzeAnswer, Error> {
        let (problem, naming) = (&request.setup.problem, request.setup.naming());
        let count = request.task.count == Some(true);
        let options = AnalyzeOptions::default().count(count).finishes(request.task.finishes == Some(true));
        let run = self.start(request.limits, call)?;
        let AnalyzeReport { analysis, finishes, limit } = self.peg.analyze_with(problem, &options, &run.limits);
        let cost = run.finish(limit);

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
            finishes: finishes.map(|endings| endings.into_iter().map(finish).collect()),
            cost,
        })
    }
}

/// A verdict on a peg position and on each of its jumps. Later releases may add fields.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(examples(json!({
    "status": "solvable", "board": "english", "lattice": "square", "notation": "rowcol", "end": "44",
    "position": ["  ...", "  .x.", "...x...", ".......", ".......", "  ...", "  ..."],
    "options": [
        {"move": {"from": "64", "over": "54", "to": "44"}, "status": "solvable"},
        {"move": {"from": "54", "over": "64", "to": "74"}, "status": "unsolvable", "reason": {"kind": "table"}}
    ],
    "elapsed_ms": 0.001, "nodes": 2
})))]
#[non_exhaustive]
pub struct PegAnalyzeAnswer {
    /// The verdict.
    #[serde(flatten)]
    pub outcome: Outcome,
    /// The problem as it was understood.
    #[serde(flatten)]
    pub echo: PegEcho,
    /// The counts, if the request asked for them.
    #[serde(flatten)]
    pub counts: Counts,
    /// Every legal jump: winners, then unknown ones, then losers.
    pub options: Vec<PegOption>,
    /// With `finishes`: a verdict for each hole that a parity argument, the position's class, leaves open for the last
    /// peg. No other hole can be reached.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub finishes: Option<Vec<PegFinish>>,
    /// What it took.
    #[serde(flatten)]
    pub cost: Cost,
}

impl Answer for PegAnalyzeAnswer {
    fn status(&self) -> Option<Status> {
        Some(self.outcome.status)
    }
}

/// A legal jump, and the verdict on the position after it.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct PegOption {
    /// The move.
    #[serde(rename = "move")]
    pub played: PegMove,
    /// The verdict.
    #[serde(flatten)]
    pub outcome: MoveOutcome,
    /// The counts, if the request asked for them.
    #[serde(flatten)]
    pub counts: Counts,
}

/// A hole, and whether the position can be played down to one peg on it.
#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct PegFinish {
    /// The hole of the last peg.
    #[schema(value_type = String)]
    pub end: Label,
    /// The verdict.
    pub status: Status,
}
