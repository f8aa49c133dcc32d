//! `POST /tower/review`.

use serde::Serialize;
use utoipa::ToSchema;

use super::echo::{TowerMove, as_columns, explained};
use super::setup::LayoutFields;
use super::verify::{TowerVerifyRequest, VerifyFields, WINNING_LINE};
use crate::api::request::{Fields, FromFields, LimitFields, NoFields};
use crate::api::route::{Docs, Route};
use crate::api::schema::causes::{Warnings, as_warnings};
use crate::api::{Answer, Call, Cost, Error, Explanation, Solver, Status, StepOutcome};
use crate::common::Step;
use crate::error::{TileSchema, Warning};
use crate::tower::{self, Layout, Move};

const MISTAKE: &str = r#"{"rows": ["1-0 1-1", "0-0 0-2", "2-1 2-2"], "moves": [
    {"pips": 1, "tiles": [{"tile": [1, 0], "column": 1, "end": "top"}, {"tile": [2, 1], "column": 1, "end": "bottom"}]}
]}"#;

/// The body of `POST /tower/review`.
#[derive(Clone, Debug)]
pub struct TowerReviewRequest {
    game: TowerVerifyRequest,
    limits: LimitFields,
}

impl FromFields for TowerReviewRequest {
    type Subject = LayoutFields;
    type Task = VerifyFields;
    type Limits = LimitFields;

    const IGNORED: &[&str] = TowerVerifyRequest::IGNORED;

    fn check(Fields { subject, task, limits, is_verdict }: Fields<Self>) -> Result<Self, Error> {
        Ok(Self { game: TowerVerifyRequest::check(Fields { subject, task, limits: NoFields {}, is_verdict })?, limits })
    }
}

impl Route for TowerReviewRequest {
    const DOCS: Docs = Docs {
        summary: "Review a game",
        description: "Judges each move that was played, and finds the one that lost, what would have won, and why. \
            The budgets are for the whole game. An illegal move is a 422.",
        body: "A layout, and the moves that were played from it.",
        examples: &[("A game with a mistake", MISTAKE), ("A winning line", WINNING_LINE)],
        answer: "The review.",
    };

    fn limits(&self) -> LimitFields {
        self.limits
    }
}

impl Solver {
    /// `POST /tower/review`: a verdict on each move played, and the one that lost.
    pub fn tower_review(&self, request: &TowerReviewRequest, call: &Call) -> Result<TowerReviewAnswer, Error> {
        let game = &request.game;
        self.tower_verify(game, call)?.replay.refuse_if_illegal()?;
        let run = self.start(request.limits, call)?;
        let review = tower::review(&game.layout, game.moves.iter().copied(), &run.limits);
        let review = review.expect("verify has found every move legal");
        let step = |step: &Step<Move>| TowerStep { played: step.played.into(), outcome: StepOutcome::new(step) };
        Ok(TowerReviewAnswer {
            cost: run.finish(review.limit),
            status: review.status.into(),
            explanation: review.explanation.map(explained),
            won: review.won,
            columns: game.layout,
            warnings: game.warnings.clone(),
            steps: review.steps.iter().map(step).collect(),
            mistake: review.mistake.map(|mistake| TowerMistake {
                index: mistake.index + 1,
                better: mistake.better.into_iter().map(TowerMove::from).collect(),
                explanation: explained(mistake.explanation),
            }),
        })
    }
}

/// A played game, judged move by move. Later releases may add fields.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(examples(json!({
    "status": "solvable", "won": true, "columns": [[[2, 1]], [[2, 2]]],
    "steps": [{"status": "solvable", "legal": 1, "winning": 1, "move": {"pips": 2, "tiles": [
        {"tile": [2, 1], "column": 1, "end": "top"}, {"tile": [2, 2], "column": 2, "end": "top"}
    ]}}],
    "elapsed_ms": 0.002, "nodes": 2
})))]
#[non_exhaustive]
pub struct TowerReviewAnswer {
    /// Whether the starting position can be won.
    pub status: Status,
    /// Why not, if it cannot.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub explanation: Option<Explanation>,
    /// Whether the game ended won.
    pub won: bool,
    /// The starting layout, as it was understood.
    #[serde(serialize_with = "as_columns")]
    #[schema(value_type = Vec<Vec<TileSchema>>)]
    pub columns: Layout,
    /// What was skipped around the layout.
    #[serde(flatten, serialize_with = "as_warnings")]
    #[schema(value_type = Warnings)]
    pub warnings: Vec<Warning>,
    /// One for each move played.
    pub steps: Vec<TowerStep>,
    /// Absent if there is none, or if the budget ended before it was found.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub mistake: Option<TowerMistake>,
    /// What it took.
    #[serde(flatten)]
    pub cost: Cost,
}

impl Answer for TowerReviewAnswer {
    fn status(&self) -> Option<Status> {
        Some(self.status)
    }
}

/// A move that was played.
#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct TowerStep {
    /// The move.
    #[serde(rename = "move")]
    pub played: TowerMove,
    /// The verdict after it, and the choice before it.
    #[serde(flatten)]
    pub outcome: StepOutcome,
}

/// The move from a position that is proved solvable to one that is proved unsolvable.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct TowerMistake {
    /// Its place in the game, from 1.
    pub index: usize,
    /// The moves that are proved to win in its place.
    pub better: Vec<TowerMove>,
    /// Why the position after it is lost.
    pub explanation: Explanation,
}
