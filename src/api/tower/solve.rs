//! `POST /tower/solve`.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::echo::{TowerMove, as_columns, explained, reason};
use super::setup::{LayoutFields, read_layout};
use crate::api::request::{Fields, FromFields, LimitFields};
use crate::api::route::{Docs, Route};
use crate::api::schema::causes::{Warnings, as_warnings};
use crate::api::{Answer, Call, Cost, Error, Explanation, Outcome, Solver, Status};
use crate::error::{TileSchema, Warning};
use crate::tower::{self, Layout, Move, SolveOptions, SolveReport};

#[derive(Clone, Debug, Deserialize, ToSchema)]
pub struct SolveFields {
    /// Where no win is found, adds `best`: the line that leaves the fewest tiles.
    best_effort: Option<bool>,
    /// If the layout is lost, adds `explanation`: the simplest reason why, in the game's own terms.
    explain: Option<bool>,
}

/// The body of `POST /tower/solve`.
#[derive(Clone, Debug)]
pub struct TowerSolveRequest {
    layout: Layout,
    warnings: Vec<Warning>,
    task: SolveFields,
    limits: LimitFields,
}

impl FromFields for TowerSolveRequest {
    type Subject = LayoutFields;
    type Task = SolveFields;
    type Limits = LimitFields;

    const IGNORED: &[&str] = super::verify::RESULTS;

    fn check(Fields { subject, task, limits, .. }: Fields<Self>) -> Result<Self, Error> {
        let (layout, warnings) = read_layout(&subject)?;
        Ok(Self { layout, warnings, task, limits })
    }
}

impl Route for TowerSolveRequest {
    const DOCS: Docs = Docs {
        summary: "Solve a layout",
        description: "Finds a winning line, or proves that there is none. The layout may be a full deal, a game in \
            progress, or a smaller one.",
        body: "A layout to solve.",
        examples: &[
            ("A small layout", r#"{"columns": [[[1, 0], [0, 0], [2, 1]], [[1, 1], [0, 2], [2, 2]]]}"#),
            ("A game in progress, by rows", r#"{"rows": ["0-0 .", "2-1 0-2", ". 2-2"]}"#),
            ("The best of a lost game", r#"{"rows": ["1-0 1-1", "0-0 2-0", "2-1 2-2"], "best_effort": true}"#),
            ("Why it is lost", r#"{"rows": ["1-0 1-1", "0-0 2-0", "2-1 2-2"], "explain": true}"#),
        ],
        answer: "The verdict.",
    };

    fn limits(&self) -> LimitFields {
        self.limits
    }
}

impl Solver {
    /// `POST /tower/solve`: a winning line, or the reason why there is none.
    pub fn tower_solve(&self, request: &TowerSolveRequest, call: &Call) -> Result<TowerSolveAnswer, Error> {
        let options = SolveOptions::default()
            .best_effort(request.task.best_effort == Some(true))
            .explain(request.task.explain == Some(true));
        let run = self.start(request.limits, call)?;
        let SolveReport { verdict, best, explanation, limit } =
            tower::solve_with(&request.layout, &options, &run.limits);
        let written = |line: &[Move]| line.iter().copied().map(TowerMove::from).collect();
        Ok(TowerSolveAnswer {
            cost: run.finish(limit),
            outcome: self.wording.outcome(verdict.status(), verdict.proof().map(reason)),
            columns: request.layout,
            warnings: request.warnings.clone(),
            explanation: explanation.map(explained),
            moves: verdict.win().map(|line| written(&line)),
            best: best.map(|best| TowerBest {
                left: best.left,
                moves: written(&best.line),
                optimal: best.is_optimal(),
            }),
        })
    }
}

/// A verdict on a layout. Later releases may add fields.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(examples(json!({
    "status": "solvable", "columns": [[[2, 1]], [[2, 2]]],
    "moves": [{"pips": 2, "tiles": [
        {"tile": [2, 1], "column": 1, "end": "top"}, {"tile": [2, 2], "column": 2, "end": "top"}
    ]}],
    "elapsed_ms": 0.002, "nodes": 2
})))]
#[non_exhaustive]
pub struct TowerSolveAnswer {
    /// The verdict.
    #[serde(flatten)]
    pub outcome: Outcome,
    /// The layout as it was understood, so that this answer is a valid body for verify and draw.
    #[serde(serialize_with = "as_columns")]
    #[schema(value_type = Vec<Vec<TileSchema>>)]
    pub columns: Layout,
    /// What was skipped around the layout.
    #[serde(flatten, serialize_with = "as_warnings")]
    #[schema(value_type = Warnings)]
    pub warnings: Vec<Warning>,
    /// With `solvable`, a winning line.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub moves: Option<Vec<TowerMove>>,
    /// With `best_effort`, where no win was found.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub best: Option<TowerBest>,
    /// With `explain`, if the status is `unsolvable`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub explanation: Option<Explanation>,
    /// What it took.
    #[serde(flatten)]
    pub cost: Cost,
}

impl Answer for TowerSolveAnswer {
    fn status(&self) -> Option<Status> {
        Some(self.outcome.status)
    }
}

/// The line found that leaves the fewest tiles.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct TowerBest {
    /// How many tiles are left after it.
    pub left: u32,
    /// The line.
    pub moves: Vec<TowerMove>,
    /// Whether it is proved that no line leaves fewer.
    pub optimal: bool,
}
