//! What peg solitaire's routes return.

use serde::{Serialize, Serializer};
use utoipa::ToSchema;

use super::setup::Setup;
use crate::api::schema::causes::{Warnings, as_warnings};
use crate::api::schema::choices;
use crate::api::{Answer, Cost, Counts, MoveOutcome, Outcome, Replay, Status};
use crate::common::Difficulty;
use crate::error::Warning;
use crate::peg::notation::{CUSTOM, Naming};
use crate::peg::{Finish, Holes, Label, Lattice, Move, Notation, Position};

/// Serialises a position as an array of rows.
struct Rows<'a>(&'a Position);

impl Serialize for Rows<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        as_rows(self.0, serializer)
    }
}

fn as_rows<S: Serializer>(position: &Position, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(position.draw().split('\n'))
}

fn as_named_rows<S: Serializer>(figures: &[(&str, Position)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(figures.iter().map(|(name, position)| (name, Rows(position))))
}

/// Where the last peg must stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum PegEnd {
    /// Any hole will do.
    Any,
    /// On this hole.
    #[serde(untagged)]
    Hole(Label),
}

/// The problem as it was understood. Sent back, these fields mean the same problem.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct PegEcho {
    /// The board's name, or `custom`. Later releases may add boards.
    pub board: &'static str,
    /// How the holes are joined.
    #[schema(value_type = choices::Lattice)]
    pub lattice: Lattice,
    /// How this answer writes holes.
    #[schema(value_type = choices::Notation)]
    pub notation: Notation,
    /// Present if the notation counts from 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = choices::Origin, required = false)]
    pub origin: Option<u8>,
    /// The hole of the last peg, or `any`. Absent if there is a `goal` or a `reach`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = String, required = false)]
    pub end: Option<PegEnd>,
    /// The holes that hold a peg at the finish, if the request gave a `goal`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Vec<String>, required = false)]
    pub goal: Option<Vec<Label>>,
    /// The holes that must all hold a peg, if the request gave them.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Vec<String>, required = false)]
    pub reach: Option<Vec<Label>>,
    /// Rows from the top: `x` is a peg, `.` an empty hole, a space no hole. Verify shows it after the legal moves.
    #[serde(serialize_with = "as_rows")]
    #[schema(value_type = Vec<String>)]
    pub position: Position,
    /// How the input was read, wherever it could have been meant another way.
    #[serde(flatten, serialize_with = "as_warnings")]
    #[schema(value_type = Warnings)]
    pub warnings: Vec<Warning>,
}

impl PegEcho {
    pub(super) fn new(setup: &Setup, position: Position) -> Self {
        let naming = setup.naming();
        let labels = |holes: Holes| Some(holes.iter().map(|hole| naming.label(hole)).collect());
        let (end, goal, reach) = match setup.problem.finish {
            Finish::Anywhere => (Some(PegEnd::Any), None, None),
            Finish::Pattern(goal) if setup.has_goal => (None, labels(goal), None),
            Finish::Pattern(end) => (end.single().map(|hole| PegEnd::Hole(naming.label(hole))), None, None),
            Finish::Reach(holes) => (None, None, labels(holes)),
        };
        Self {
            board: naming.board.name().unwrap_or(CUSTOM),
            lattice: naming.board.lattice(),
            notation: setup.numbering.notation,
            origin: setup.numbering.echoed_origin(),
            end,
            goal,
            reach,
            position,
            warnings: setup.warnings.clone(),
        }
    }
}

/// One jump.
#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct PegMove {
    /// Where the peg starts.
    #[schema(value_type = String)]
    pub from: Label,
    /// The hole whose peg is removed.
    #[schema(value_type = String)]
    pub over: Label,
    /// Where the peg lands.
    #[schema(value_type = String)]
    pub to: Label,
}

impl PegMove {
    pub(super) fn new(played: Move, naming: Naming) -> Self {
        Self { from: naming.of_cell(played.from), over: naming.of_cell(played.over()), to: naming.of_cell(played.to) }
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
    /// How many chains the line has.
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
    /// What it took.
    #[serde(flatten)]
    pub cost: Cost,
}

impl Answer for PegSolveAnswer {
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

/// A line of jumps, replayed. Later releases may add fields.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(examples(json!({
    "valid": true, "won": false, "played": 1, "left": 31,
    "board": "english", "lattice": "square", "notation": "rowcol", "end": "44",
    "position": ["  xxx", "  x.x", "xxx.xxx", "xxxxxxx", "xxxxxxx", "  xxx", "  xxx"]
})))]
#[non_exhaustive]
pub struct PegVerifyAnswer {
    /// How far the line got.
    #[serde(flatten)]
    pub replay: Replay,
    /// The problem as it was understood.
    #[serde(flatten)]
    pub echo: PegEcho,
}

impl Answer for PegVerifyAnswer {}

/// A position that can be played down to `end`. It is a valid body for the peg POST routes. Later releases may add
/// fields.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(examples(json!({
    "seed": "7", "board": "triangle5", "notation": "numbered",
    "position": [".", ".x", "..x", ".xx.", "xx.x."], "end": "3"
})))]
#[non_exhaustive]
pub struct PegDealAnswer {
    /// Gives this deal again, with the same other parameters.
    pub seed: String,
    /// The board's name, or `custom`. Later releases may add boards.
    pub board: &'static str,
    /// How the holes are joined. Present if that is `diagonal`, or the board is `custom`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = choices::Lattice, required = false)]
    pub lattice: Option<Lattice>,
    /// How `end` is written.
    #[schema(value_type = choices::Notation)]
    pub notation: Notation,
    /// Present if the notation counts from 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = choices::Origin, required = false)]
    pub origin: Option<u8>,
    /// Rows from the top: `x` is a peg, `.` an empty hole, a space no hole.
    #[serde(serialize_with = "as_rows")]
    #[schema(value_type = Vec<String>)]
    pub position: Position,
    /// The hole of the last peg.
    #[schema(value_type = String)]
    pub end: Label,
    /// How hard it is, by `win_chance`. Present if the query has `difficulty` or `unique`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = choices::Difficulty, required = false)]
    pub difficulty: Option<Difficulty>,
    /// With `difficulty`: the exact chance that uniformly random play wins.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub win_chance: Option<f64>,
    /// With `difficulty`: whether all winning lines make the same jumps, and differ only in their order.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub unique: Option<bool>,
    /// How `shape` was read, wherever it could have been meant another way.
    #[serde(flatten, serialize_with = "as_warnings")]
    #[schema(value_type = Warnings)]
    pub warnings: Vec<Warning>,
}

impl Answer for PegDealAnswer {}

/// A named board.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(examples(json!({
    "name": "triangle5", "holes": 15, "lattice": "triangular",
    "position": ["x", "xx", "xxx", "xxxx", "xxxxx"], "figures": {}
})))]
#[non_exhaustive]
pub struct PegBoard {
    /// What to send as `board`.
    pub name: &'static str,
    /// How many holes it has.
    pub holes: usize,
    /// How its holes are joined.
    #[schema(value_type = choices::Lattice)]
    pub lattice: Lattice,
    /// The board with a peg in every hole.
    #[serde(serialize_with = "as_rows")]
    #[schema(value_type = Vec<String>)]
    pub position: Position,
    /// Traditional positions by name, each to be played to one peg in the centre.
    #[serde(serialize_with = "as_named_rows")]
    #[schema(value_type = std::collections::HashMap<String, Vec<String>>)]
    pub figures: Vec<(&'static str, Position)>,
}

/// The named boards. Later releases may add boards and fields.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct PegBoardsAnswer {
    /// The English board comes first.
    pub boards: Vec<PegBoard>,
}

impl Answer for PegBoardsAnswer {}
