//! `POST /tower/analyze`.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::echo::{TowerMove, explained, reason};
use super::setup::{LayoutFields, read_layout};
use crate::api::request::{Fields, FromFields, LimitFields};
use crate::api::route::{Docs, Route};
use crate::api::schema::causes::{Warnings, as_warnings};
use crate::api::{Answer, Call, Cost, Counts, Error, Explanation, MoveOutcome, Outcome, Solver, Status};
use crate::error::Warning;
use crate::search::Judged;
use crate::tower::{self, AnalyzeOptions, AnalyzeReport, Layout, Move, Proof};

#[derive(Clone, Debug, Deserialize, ToSchema)]
pub struct AnalyzeFields {
    /// Adds `solutions` and `win_chance` to the position and to each option.
    count: Option<bool>,
    /// If the layout is lost, adds `explanation`: the simplest reason why, in the game's own terms.
    explain: Option<bool>,
}

/// The body of `POST /tower/analyze`.
#[derive(Clone, Debug)]
pub struct TowerAnalyzeRequest {
    pub(crate) layout: Layout,
    warnings: Vec<Warning>,
    task: AnalyzeFields,
    limits: LimitFields,
}

impl FromFields for TowerAnalyzeRequest {
    type Subject = LayoutFields;
    type Task = AnalyzeFields;
    type Limits = LimitFields;

    const IGNORED: &[&str] = super::verify::RESULTS;

    fn check(Fields { subject, task, limits, .. }: Fields<Self>) -> Result<Self, Error> {
        let (layout, warnings) = read_layout(&subject)?;
        Ok(Self { layout, warnings, task, limits })
    }
}

impl Route for TowerAnalyzeRequest {
    const DOCS: Docs = Docs {
        summary: "Judge every move",
        description: "Gives a verdict on the layout and on each legal move, winners first.",
        body: "A layout whose moves are to be judged.",
        examples: &[
            ("Which moves win", r#"{"rows": ["1-0 1-1", "0-0 0-2", "2-1 2-2"]}"#),
            ("With counts", r#"{"rows": ["1-0 1-1", "0-0 0-2", "2-1 2-2"], "count": true}"#),
            ("Out of budget", r#"{"rows": ["1-0 1-1", "0-0 0-2", "2-1 2-2"], "node_limit": 1}"#),
        ],
        answer: "The verdicts.",
    };

    fn limits(&self) -> LimitFields {
        self.limits
    }
}

impl Solver {
    /// `POST /tower/analyze`: a verdict on the layout and on each legal move.
    pub fn tower_analyze(&self, request: &TowerAnalyzeRequest, call: &Call) -> Result<TowerAnalyzeAnswer, Error> {
        let count = request.task.count == Some(true);
        let options = AnalyzeOptions::default().count(count).explain(request.task.explain == Some(true));
        let run = self.start(request.limits, call)?;
        let AnalyzeReport { analysis, explanation, limit } =
            tower::analyze_with(&request.layout, &options, &run.limits);
        let option = |option: &Judged<Move, Proof>| TowerOption {
            played: option.played.into(),
            outcome: self.wording.move_outcome(option.status, option.proof.as_ref().map(|proof| reason(proof).kind)),
            counts: Counts::new(count, option.count),
        };
        Ok(TowerAnalyzeAnswer {
            cost: run.finish(limit),
            outcome: self.wording.outcome(analysis.status, analysis.proof.as_ref().map(reason)),
            counts: Counts::new(count, analysis.count),
            warnings: request.warnings.clone(),
            explanation: explanation.map(explained),
            options: analysis.options.iter().map(option).collect(),
        })
    }
}

/// A verdict on a layout and on each of its moves. Later releases may add fields.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(examples(json!({
    "status": "solvable",
    "options": [{"status": "solvable", "move": {"pips": 2, "tiles": [
        {"tile": [2, 1], "column": 1, "end": "top"}, {"tile": [2, 2], "column": 2, "end": "top"}
    ]}}],
    "elapsed_ms": 0.002, "nodes": 2
})))]
#[non_exhaustive]
pub struct TowerAnalyzeAnswer {
    /// The verdict.
    #[serde(flatten)]
    pub outcome: Outcome,
    /// The counts, if the request asked for them.
    #[serde(flatten)]
    pub counts: Counts,
    /// What was skipped around the layout.
    #[serde(flatten, serialize_with = "as_warnings")]
    #[schema(value_type = Warnings)]
    pub warnings: Vec<Warning>,
    /// Every legal move: winners, then unknown ones, then losers.
    pub options: Vec<TowerOption>,
    /// With `explain`, if the status is `unsolvable`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub explanation: Option<Explanation>,
    /// What it took.
    #[serde(flatten)]
    pub cost: Cost,
}

impl Answer for TowerAnalyzeAnswer {
    fn status(&self) -> Option<Status> {
        Some(self.outcome.status)
    }
}

/// A legal move, and the verdict on the layout after it.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct TowerOption {
    /// The move.
    #[serde(rename = "move")]
    pub played: TowerMove,
    /// The verdict.
    #[serde(flatten)]
    pub outcome: MoveOutcome,
    /// The counts, if the request asked for them.
    #[serde(flatten)]
    pub counts: Counts,
}
