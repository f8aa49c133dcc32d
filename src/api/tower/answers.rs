//! What the Tower's routes return.

use serde::{Serialize, Serializer};
use utoipa::ToSchema;

use crate::api::schema::build::{component, named, pair};
use crate::api::schema::causes::{Warnings, as_warnings};
use crate::api::schema::choices;
use crate::api::{Answer, Cost, Counts, MoveOutcome, Outcome, Replay, Status};
use crate::common::Difficulty;
use crate::error::{TileSchema, Warning};
use crate::tower::{End, Layout, Move, Pick, Tile};

component!(TowerPicks, using TowerPick => pair(named::<TowerPick>()).description(Some("The two tiles of a move.")));

fn as_halves<S: Serializer>(tile: &Tile, serializer: S) -> Result<S::Ok, S::Error> {
    tile.halves().serialize(serializer)
}

struct Column<'a>(&'a [Tile]);

impl Serialize for Column<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(|tile| tile.halves()))
    }
}

fn as_columns<S: Serializer>(layout: &Layout, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(layout.columns().map(Column))
}

/// One of the two tiles of a move.
#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct TowerPick {
    /// The tile, the way up that it stands.
    #[serde(serialize_with = "as_halves")]
    #[schema(value_type = TileSchema)]
    pub tile: Tile,
    /// Its column, counted from 1 at the left.
    pub column: usize,
    /// The end of its column at which it matched. For a double that is alone in its column, it is `top`.
    #[schema(value_type = choices::ColumnEnd)]
    pub end: End,
}

/// Two open tiles that show the same number.
#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct TowerMove {
    /// The number that both show.
    pub pips: u8,
    /// The two tiles: the left one first or, in one column, the upper one.
    #[schema(value_type = TowerPicks)]
    pub tiles: [TowerPick; 2],
}

impl From<Move> for TowerMove {
    fn from(played: Move) -> Self {
        let pick = |Pick { tile, column, end }| TowerPick { tile, column: column + 1, end };
        Self { pips: played.pips(), tiles: played.picks.map(pick) }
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
    /// What it took.
    #[serde(flatten)]
    pub cost: Cost,
}

impl Answer for TowerSolveAnswer {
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
    /// What it took.
    #[serde(flatten)]
    pub cost: Cost,
}

impl Answer for TowerAnalyzeAnswer {
    fn status(&self) -> Option<Status> {
        Some(self.outcome.status)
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

/// A full layout. It is a valid body for the Tower's POST routes. Later releases may add fields.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct TowerDealAnswer {
    /// Gives this deal again, with the same filters.
    #[schema(examples("day-359"))]
    pub seed: String,
    /// Four columns from the left, each of seven tiles from the top.
    #[serde(serialize_with = "as_columns")]
    #[schema(value_type = Vec<Vec<TileSchema>>)]
    pub columns: Layout,
    /// Whether it can be won.
    pub solvable: bool,
    /// How hard it is, by `win_chance`. `null` if it cannot be won.
    #[schema(value_type = choices::TowerDifficulty, required = true)]
    pub difficulty: Option<Difficulty>,
    /// The exact chance that uniformly random play wins.
    #[schema(examples(0.011))]
    pub win_chance: f64,
}

impl Answer for TowerDealAnswer {}
