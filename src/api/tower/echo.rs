//! The parts that several of the Tower's answers have: layouts, moves, proofs and explanations.

use serde::{Serialize, Serializer};
use utoipa::ToSchema;

use crate::api::schema::build::{component, pair};
use crate::api::schema::choices;
use crate::api::{Explanation, ExplanationKind, Reason, ReasonKind};
use crate::common;
use crate::error::TileSchema;
use crate::tower::{End, Layout, Move, Obstacle, Pick, Proof, Tile};

component!(TowerPicks, using TowerPick => pair::<TowerPick>().description(Some("The two tiles of a move.")));

fn as_halves<S: Serializer>(tile: &Tile, serializer: S) -> Result<S::Ok, S::Error> {
    tile.halves().serialize(serializer)
}

struct Column<'a>(&'a [Tile]);

impl Serialize for Column<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(|tile| tile.halves()))
    }
}

pub(super) fn as_columns<S: Serializer>(layout: &Layout, serializer: S) -> Result<S::Ok, S::Error> {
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

pub(super) fn reason(proof: &Proof) -> Reason {
    let kind = match proof {
        Proof::OddTiles => ReasonKind::OddTiles,
        Proof::Exhausted => ReasonKind::Exhausted,
    };
    Reason::new(kind, proof.sentence())
}

pub(super) fn explained(common::Explanation { obstacle, left, .. }: common::Explanation<Obstacle>) -> Explanation {
    let detail = obstacle.to_string();
    let (kind, tiles) = match obstacle {
        Obstacle::NoMove => (ExplanationKind::NoMove, Vec::new()),
        Obstacle::OddGroup { tiles } => (ExplanationKind::OddGroup, tiles),
        Obstacle::Stuck { tiles } => (ExplanationKind::Stuck, tiles),
        Obstacle::Exhausted => (ExplanationKind::Exhausted, Vec::new()),
    };
    Explanation { tiles, ..Explanation::new(kind, detail, left) }
}
