//! What the Tower's routes return.

use serde::{Serialize, Serializer};
use utoipa::ToSchema;

use crate::api::verdict::{Cost, Counts, Outcome, Replay};
use crate::api::{Answer, Status, json};
use crate::tower::notation::end_name;
use crate::tower::{Difficulty, Layout, Move, Pick, Tile};

/// A domino: the pips of its upper half, then of its lower.
#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
#[schema(as = Tile, examples(json!([6, 3])))]
pub(crate) struct Halves(pub [u8; 2]);

impl From<Tile> for Halves {
    fn from(tile: Tile) -> Self {
        Self([tile.upper(), tile.lower()])
    }
}

fn as_columns<S: Serializer>(layout: &Layout, serializer: S) -> Result<S::Ok, S::Error> {
    let halves = |column: &[Tile]| column.iter().copied().map(Halves::from).collect::<Vec<_>>();
    serializer.collect_seq(layout.columns().map(halves))
}

/// One of the two tiles of a move.
#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
pub(crate) struct TowerPick {
    pub tile: Halves,
    /// Counted from 1, from the left.
    pub column: usize,
    /// The half that matched: `top` or `bottom`. For a lone double it is `top`.
    pub end: &'static str,
}

/// Two open tiles that show the same number.
#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
pub(crate) struct TowerMove {
    /// The number that both show.
    pub pips: u8,
    pub tiles: [TowerPick; 2],
}

impl From<Move> for TowerMove {
    fn from(played: Move) -> Self {
        let pick = |Pick { tile, column, end }| TowerPick { tile: tile.into(), column: column + 1, end: end_name(end) };
        Self { pips: played.pips(), tiles: played.picks.map(pick) }
    }
}

/// The line found that leaves the fewest tiles.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub(crate) struct TowerBest {
    pub left: u32,
    pub moves: Vec<TowerMove>,
    /// Whether it is proved that no line leaves fewer.
    pub optimal: bool,
}

/// A verdict on a layout. Later releases may add fields.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(examples(json!({
    "status": "solvable",
    "moves": [{"pips": 2, "tiles": [
        {"tile": [2, 1], "column": 1, "end": "top"}, {"tile": [2, 2], "column": 2, "end": "top"}
    ]}],
    "elapsed_ms": 0.002, "nodes": 2
})))]
pub struct TowerSolveAnswer {
    #[serde(flatten)]
    pub(crate) outcome: Outcome,
    /// With `solvable`, a winning line.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub(crate) moves: Option<Vec<TowerMove>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub(crate) best: Option<TowerBest>,
    #[serde(flatten)]
    pub(crate) cost: Cost,
}

impl Answer for TowerSolveAnswer {
    fn into_json(mut self) -> Vec<u8> {
        let moves = self.moves.as_mut().map(std::mem::take).unwrap_or_default();
        json::write_with_moves(&self, &moves, json::put_tower_move)
    }

    fn status(&self) -> Option<Status> {
        Some(self.outcome.status)
    }
}

/// A legal move, and the verdict on the layout after it.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub(crate) struct TowerOption {
    #[serde(rename = "move")]
    pub played: TowerMove,
    #[serde(flatten)]
    pub outcome: Outcome,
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
pub struct TowerAnalyzeAnswer {
    #[serde(flatten)]
    pub(crate) outcome: Outcome,
    #[serde(flatten)]
    pub(crate) counts: Counts,
    /// Every legal move: winners, then unknown ones, then losers.
    pub(crate) options: Vec<TowerOption>,
    #[serde(flatten)]
    pub(crate) cost: Cost,
}

impl Answer for TowerAnalyzeAnswer {
    fn status(&self) -> Option<Status> {
        Some(self.outcome.status)
    }
}

/// A line of Tower moves, replayed. Later releases may add fields.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(examples(json!({"valid": true, "won": false, "played": 2, "left": 2, "columns": [[[2, 1]], [[2, 2]]]})))]
pub struct TowerVerifyAnswer {
    #[serde(flatten)]
    pub(crate) replay: Replay,
    /// The layout after the legal moves.
    #[serde(serialize_with = "as_columns")]
    #[schema(value_type = Vec<Vec<Halves>>)]
    pub(crate) columns: Layout,
}

impl Answer for TowerVerifyAnswer {}

/// A full layout. It is a valid body for the Tower's POST routes. Later releases may add fields.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct TowerDealAnswer {
    /// Gives this deal again, with the same filters.
    #[schema(examples("day-359"))]
    pub(crate) seed: String,
    /// Four columns from the left, each of seven tiles from the top.
    #[serde(serialize_with = "as_columns")]
    #[schema(value_type = Vec<Vec<Halves>>)]
    pub(crate) columns: Layout,
    pub(crate) solvable: bool,
    /// By `win_chance`: `easy` from 0.1, `medium` from 0.02, `hard` from 0.002, `expert` below. `null` if unsolvable.
    #[schema(required = true, examples("hard"))]
    pub(crate) difficulty: Option<&'static str>,
    /// The exact chance that uniformly random play wins.
    #[schema(examples(0.011))]
    pub(crate) win_chance: f64,
}

impl Answer for TowerDealAnswer {}

pub(super) fn difficulty_name(difficulty: Difficulty) -> &'static str {
    match difficulty {
        Difficulty::Easy => "easy",
        Difficulty::Medium => "medium",
        Difficulty::Hard => "hard",
        Difficulty::Expert => "expert",
    }
}
