//! What peg solitaire's routes return.

use serde::Serialize;
use utoipa::ToSchema;

use super::setup::Setup;
use crate::api::verdict::{self, Cost, Counts, Outcome, Replay};
use crate::api::{Answer, Status, json};
use crate::peg::notation::{self, Label, Naming, Rows};
use crate::peg::{Finish, Holes, Jump};

/// The problem as it was understood. Sent back, these fields (but for `warnings`) mean the same problem.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub(crate) struct PegEcho {
    /// The board's name, or `custom`.
    pub board: &'static str,
    /// `square` or `triangular`.
    pub lattice: &'static str,
    /// How this answer writes holes: `rowcol`, `algebraic` or `numbered`.
    pub notation: &'static str,
    /// The hole of the last peg, or `any`. Absent if there is a `goal`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = String, required = false)]
    pub end: Option<Label>,
    /// The holes that hold a peg at the finish, if the request listed them.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Vec<String>, required = false)]
    pub goal: Option<Vec<Label>>,
    /// Rows from the top: `x` is a peg, `.` an empty hole, a space no hole. Verify shows it after the legal moves.
    #[schema(value_type = Vec<String>)]
    pub position: Rows,
    /// Wherever the diagram could have been meant another way, a sentence that says how it was read.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false)]
    pub warnings: Vec<String>,
}

impl PegEcho {
    pub(super) fn new(setup: &Setup, pegs: Holes) -> Self {
        let naming = setup.naming();
        let (end, goal) = match setup.problem.finish {
            Finish::Anywhere => (Some(Label::ANY), None),
            Finish::Pattern(goal) if setup.has_goal => (None, Some(goal.iter().map(|it| naming.label(it)).collect())),
            Finish::Pattern(end) => (end.single().map(|hole| naming.label(hole)), None),
        };
        Self {
            board: setup.board_name,
            lattice: notation::lattice_name(naming.board.lattice()),
            notation: setup.notation.name(),
            end,
            goal,
            position: Rows::draw(naming.board, pegs),
            warnings: setup.warnings.clone(),
        }
    }
}

/// One jump.
#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
pub(crate) struct PegMove {
    #[schema(value_type = String)]
    pub from: Label,
    #[schema(value_type = String)]
    pub over: Label,
    #[schema(value_type = String)]
    pub to: Label,
}

impl PegMove {
    pub(super) fn new(jump: Jump, naming: Naming) -> Self {
        Self { from: naming.label(jump.from), over: naming.label(jump.over), to: naming.label(jump.to) }
    }
}

/// The line found that leaves the fewest pegs.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub(crate) struct PegBest {
    pub left: u32,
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
pub struct PegSolveAnswer {
    #[serde(flatten)]
    pub(crate) outcome: Outcome,
    #[serde(flatten)]
    pub(crate) echo: PegEcho,
    /// With `solvable`, a winning line.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub(crate) moves: Option<Vec<PegMove>>,
    /// The same line as text, in which consecutive jumps by one peg make a chain: `75-73-53`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub(crate) text: Option<String>,
    /// How many chains the line has.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub(crate) chains: Option<usize>,
    /// With `shortest`: whether it is proved that no win has fewer chains.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub(crate) optimal: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub(crate) best: Option<PegBest>,
    #[serde(flatten)]
    pub(crate) cost: Cost,
}

impl Answer for PegSolveAnswer {
    fn into_json(mut self) -> Vec<u8> {
        let moves = self.moves.as_mut().map(std::mem::take).unwrap_or_default();
        json::write_with_moves(&self, &moves, json::put_peg_move)
    }

    fn status(&self) -> Option<Status> {
        Some(self.outcome.status)
    }
}

/// A legal jump, and the verdict on the position after it.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub(crate) struct PegOption {
    #[serde(rename = "move")]
    pub played: PegMove,
    #[serde(flatten)]
    pub outcome: Outcome,
    #[serde(flatten)]
    pub counts: Counts,
}

/// A verdict on a peg position and on each of its jumps. Later releases may add fields.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(examples(json!({
    "status": "solvable", "board": "english", "lattice": "square", "notation": "rowcol", "end": "44",
    "position": ["  ...", "  .x.", "...x...", ".......", ".......", "  ...", "  ..."],
    "options": [
        {"move": {"from": "64", "over": "54", "to": "44"}, "status": "solvable"},
        {"move": {"from": "54", "over": "64", "to": "74"}, "status": "unsolvable"}
    ],
    "elapsed_ms": 0.001, "nodes": 2
})))]
pub struct PegAnalyzeAnswer {
    #[serde(flatten)]
    pub(crate) outcome: Outcome,
    #[serde(flatten)]
    pub(crate) echo: PegEcho,
    #[serde(flatten)]
    pub(crate) counts: Counts,
    /// Every legal jump: winners, then unknown ones, then losers.
    pub(crate) options: Vec<PegOption>,
    #[serde(flatten)]
    pub(crate) cost: Cost,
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
pub struct PegVerifyAnswer {
    #[serde(flatten)]
    pub(crate) replay: Replay,
    #[serde(flatten)]
    pub(crate) echo: PegEcho,
}

impl Answer for PegVerifyAnswer {}

/// A position that can be played down to `end`. It is a valid body for the peg POST routes. Later releases may add
/// fields.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(examples(json!({
    "seed": "7", "board": "triangle5", "notation": "numbered",
    "position": [".", ".x", "..x", ".xx.", "xx.x."], "end": "3"
})))]
pub struct PegDealAnswer {
    /// Gives this deal again, with the same other parameters.
    pub(crate) seed: String,
    pub(crate) board: &'static str,
    pub(crate) notation: &'static str,
    /// Rows from the top: `x` is a peg, `.` an empty hole, a space no hole.
    #[schema(value_type = Vec<String>)]
    pub(crate) position: Rows,
    #[schema(value_type = String)]
    pub(crate) end: Label,
}

impl Answer for PegDealAnswer {}

/// A named board.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(examples(json!({
    "name": "triangle5", "holes": 15, "lattice": "triangular",
    "position": ["x", "xx", "xxx", "xxxx", "xxxxx"], "figures": {}
})))]
pub(crate) struct PegBoard {
    pub name: &'static str,
    pub holes: usize,
    /// `square` or `triangular`. A triangle is drawn left-aligned, and its third axis runs down and to the right.
    pub lattice: &'static str,
    /// The board with a peg in every hole.
    #[schema(value_type = Vec<String>)]
    pub position: Rows,
    /// Traditional positions by name, each to be played to one peg in the centre.
    #[serde(serialize_with = "verdict::as_map")]
    #[schema(value_type = std::collections::HashMap<String, Vec<String>>)]
    pub figures: Vec<(&'static str, Rows)>,
}

/// The named boards. Later releases may add boards and fields.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct PegBoardsAnswer {
    pub(crate) boards: Vec<PegBoard>,
}

impl Answer for PegBoardsAnswer {}
