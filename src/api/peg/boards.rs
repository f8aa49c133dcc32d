//! `GET /peg/boards`.

use serde::{Serialize, Serializer};
use utoipa::ToSchema;

use super::echo::as_rows;
use crate::api::request::{Fields, FromFields, NoFields};
use crate::api::route::{Docs, Route};
use crate::api::schema::choices;
use crate::api::{Answer, Call, Error, Solver};
use crate::peg::{self, Lattice, NamedBoard, Position};

/// The query of `GET /peg/boards`, which has no parameters.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct PegBoardsRequest;

impl FromFields for PegBoardsRequest {
    type Subject = NoFields;
    type Task = NoFields;
    type Limits = NoFields;

    fn check(_: Fields<Self>) -> Result<Self, Error> {
        Ok(Self)
    }
}

impl Route for PegBoardsRequest {
    const DOCS: Docs = Docs {
        summary: "List the named boards",
        description: "Gives each board's shape and its traditional figures.",
        body: "",
        examples: &[],
        answer: "The boards.",
    };
}

impl Solver {
    /// `GET /peg/boards`: the named boards and their traditional figures.
    pub fn peg_boards(&self, _: &PegBoardsRequest, _: &Call) -> Result<PegBoardsAnswer, Error> {
        let describe = |NamedBoard { name, board, .. }: &NamedBoard| PegBoard {
            name,
            holes: board.hole_count(),
            lattice: board.lattice(),
            position: Position::full(board.clone()),
            figures: Position::figures(board).collect(),
        };
        Ok(PegBoardsAnswer { boards: peg::named_boards().iter().map(describe).collect() })
    }
}

/// The named boards. Later releases may add boards and fields.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct PegBoardsAnswer {
    /// The English board comes first.
    pub boards: Vec<PegBoard>,
}

impl Answer for PegBoardsAnswer {}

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

fn as_named_rows<S: Serializer>(figures: &[(&str, Position)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(figures.iter().map(|(name, position)| (name, Rows(position))))
}

/// Serialises a position as an array of rows.
struct Rows<'a>(&'a Position);

impl Serialize for Rows<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        as_rows(self.0, serializer)
    }
}
