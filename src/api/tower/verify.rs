//! `POST /tower/verify`.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use super::echo::{TowerMove, as_columns};
use super::setup::{LayoutFields, read_layout};
use crate::api::request::{self, Fields, FromFields, NoFields};
use crate::api::route::{Docs, Route};
use crate::api::schema::build::{component, list, named};
use crate::api::schema::causes::{Warnings, as_warnings};
use crate::api::{Answer, Call, Error, Replay, Solver};
use crate::error::{TileSchema, Warning};
use crate::tower::{Layout, WrittenMove, notation};

#[derive(Clone, Debug, Deserialize, ToSchema)]
pub struct VerifyFields {
    /// The line to replay. Required, unless the body is the whole answer of deal or solve.
    #[schema(value_type = Option<TowerMovesInput>)]
    pub moves: Option<Value>,
}

component!(TowerMovesInput, using TowerMove => list(named::<TowerMove>()).description(Some(
    "Moves as solve and analyze return them. Also read: a move with no `pips`, `column` or `end`, a move as a pair of \
     tiles, either way up, and text such as `\"1-0 1-1, 0-0 0-2\"`, with commas, semicolons or line breaks between moves.",
)));

pub(super) const WINNING_LINE: &str = r#"{"rows": ["1-0 1-1", "0-0 0-2"], "moves": [
    {"pips": 1, "tiles": [{"tile": [1, 0], "column": 1, "end": "top"}, {"tile": [1, 1], "column": 2, "end": "top"}]},
    {"pips": 0, "tiles": [{"tile": [0, 0], "column": 1, "end": "top"}, {"tile": [0, 2], "column": 2, "end": "top"}]}
]}"#;
const MISPRINT: &str = r#"{"rows": ["1-0 1-1", "0-0 0-2"], "moves": [
    {"pips": 1, "tiles": [{"tile": [1, 0], "column": 1, "end": "top"}, {"tile": [1, 1], "column": 2, "end": "top"}]},
    {"pips": 0, "tiles": [{"tile": [0, 0], "column": 1, "end": "top"}, {"tile": [0, 3], "column": 2, "end": "top"}]}
]}"#;

/// What this route's answer has besides the layout.
pub(super) const RESULTS: &[&str] = &["valid", "won", "played", "left", "error", "warnings", "warning_causes"];

/// The body of `POST /tower/verify`.
#[derive(Clone, Debug)]
pub struct TowerVerifyRequest {
    pub(super) layout: Layout,
    pub(super) warnings: Vec<Warning>,
    pub(super) moves: Vec<WrittenMove>,
}

impl FromFields for TowerVerifyRequest {
    type Subject = LayoutFields;
    type Task = VerifyFields;
    type Limits = NoFields;

    const IGNORED: &[&str] =
        &["status", "reason", "best", "explanation", "limit", "elapsed_ms", "nodes", "warnings", "warning_causes"];

    fn check(Fields { subject, task, is_verdict, .. }: Fields<Self>) -> Result<Self, Error> {
        let (layout, warnings) = read_layout(&subject)?;
        let moves = request::moves_to_verify(task.moves, is_verdict || subject.seed.is_some())?;
        Ok(Self { layout, warnings, moves: notation::read_moves(&moves).map_err(Error::reading("moves"))? })
    }
}

impl Route for TowerVerifyRequest {
    const DOCS: Docs = Docs {
        summary: "Check a line of moves",
        description: "Replays the moves and explains the first illegal one, which is an answer and not an error.",
        body: "A layout, and moves to replay on it.",
        examples: &[("A winning line", WINNING_LINE), ("A line with a misprint", MISPRINT)],
        answer: "How far the line goes.",
    };
}

impl Solver {
    /// `POST /tower/verify`: replays a line, and explains its first illegal move.
    pub fn tower_verify(&self, request: &TowerVerifyRequest, _: &Call) -> Result<TowerVerifyAnswer, Error> {
        let replay = request.layout.verify(request.moves.iter().copied());
        Ok(TowerVerifyAnswer {
            replay: Replay::new(&replay, replay.position.tile_count()),
            columns: replay.position,
            warnings: request.warnings.clone(),
        })
    }
}

/// A line of Tower moves, replayed. Later releases may add fields.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(examples(json!({"valid": true, "won": false, "played": 2, "left": 2, "columns": [[[2, 1]], [[2, 2]]]})))]
#[non_exhaustive]
pub struct TowerVerifyAnswer {
    /// How far the line got.
    #[serde(flatten)]
    pub replay: Replay,
    /// The layout after the legal moves.
    #[serde(serialize_with = "as_columns")]
    #[schema(value_type = Vec<Vec<TileSchema>>)]
    pub columns: Layout,
    /// What was skipped around the layout.
    #[serde(flatten, serialize_with = "as_warnings")]
    #[schema(value_type = Warnings)]
    pub warnings: Vec<Warning>,
}

impl Answer for TowerVerifyAnswer {}
