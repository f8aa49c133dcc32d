//! The parts of a coach's answers that both games share: explanations, and the steps of a review.

use serde::{Serialize, Serializer};
use utoipa::ToSchema;

use super::Status;
use super::verdict::as_map;
use crate::common::Step;
use crate::error::TileSchema;
use crate::peg::Label;
use crate::tower::Tile;

/// A kind of explanation, from the simplest on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ExplanationKind {
    /// Nothing can be played.
    NoMove,
    /// An odd number of tiles share no number with the others.
    OddGroup,
    /// No allowed finish is in the position's class.
    PositionClass,
    /// Some tiles or pegs can never leave.
    Stuck,
    /// Weights on the holes show that the position is too light to finish.
    Pagoda,
    /// No shorter reason was found.
    Exhausted,
}

/// Why a position is lost, in the game's own terms.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct Explanation {
    /// The first of these that holds, as far as the budget shows: `no_move`, `odd_group`, `position_class`, `stuck`,
    /// `pagoda` and `exhausted`. Later releases may add kinds.
    #[schema(value_type = String)]
    pub kind: ExplanationKind,
    /// The same for a person.
    pub detail: String,
    /// With `odd_group`, an odd number of tiles that share no number with the others. With `stuck`, all the tiles that
    /// no line of play removes.
    #[serde(skip_serializing_if = "Vec::is_empty", serialize_with = "as_tiles")]
    #[schema(value_type = Vec<TileSchema>, required = false)]
    pub tiles: Vec<Tile>,
    /// With `stuck`, pegs that can never jump or be jumped, and that no finish allows to stay.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(value_type = Vec<String>, required = false)]
    pub holes: Vec<Label>,
    /// With `position_class`, as in a `reason`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Vec<String>, required = false)]
    pub ends: Option<Vec<Label>>,
    /// With `pagoda`, as in a `reason`.
    #[serde(skip_serializing_if = "Vec::is_empty", serialize_with = "as_map")]
    #[schema(value_type = std::collections::HashMap<String, i64>, required = false)]
    pub weights: Vec<(Label, i64)>,
    /// The fewest pieces that any play leaves. `null` if the budget ended first, and with `goal` or `reach`.
    #[schema(required)]
    pub left: Option<u32>,
}

impl Explanation {
    pub(super) fn new(kind: ExplanationKind, detail: String, left: Option<u32>) -> Self {
        Self { kind, detail, tiles: Vec::new(), holes: Vec::new(), ends: None, weights: Vec::new(), left }
    }
}

fn as_tiles<S: Serializer>(tiles: &[Tile], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(tiles.iter().map(|tile| tile.halves()))
}

/// The verdict after a move that was played, and the choice that the player had.
#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct StepOutcome {
    /// Whether the game can still be won.
    pub status: Status,
    /// How many moves there were to choose from.
    pub legal: usize,
    /// How many of those win. `null` if the budget left any of them unknown.
    #[schema(required)]
    pub winning: Option<usize>,
}

impl StepOutcome {
    pub(super) fn new<Move>(step: &Step<Move>) -> Self {
        Self { status: step.status.into(), legal: step.legal, winning: step.winning }
    }
}
