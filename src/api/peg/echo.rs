//! The parts that several of peg solitaire's answers have: the problem as it was understood, jumps, proofs and
//! explanations.

use serde::{Serialize, Serializer};
use utoipa::ToSchema;

use super::setup::Setup;
use crate::api::schema::causes::{Warnings, as_warnings};
use crate::api::schema::choices;
use crate::api::{Explanation, ExplanationKind, Reason, ReasonKind};
use crate::common;
use crate::error::Warning;
use crate::peg::notation::{CUSTOM, Naming};
use crate::peg::{Cell, Finish, Holes, Label, Lattice, Move, Notation, Obstacle, Position, Proof};

pub(super) fn as_rows<S: Serializer>(position: &Position, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(position.draw().split('\n'))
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

pub(super) fn kind(proof: &Proof) -> ReasonKind {
    match proof {
        Proof::PositionClass { .. } => ReasonKind::PositionClass,
        Proof::Pagoda { .. } => ReasonKind::Pagoda,
        Proof::Table => ReasonKind::Table,
        Proof::Exhausted => ReasonKind::Exhausted,
    }
}

pub(super) fn reason(proof: &Proof, naming: Naming) -> Reason {
    let mut reason = Reason::new(kind(proof), proof.sentence());
    match proof {
        Proof::PositionClass { ends } => reason.ends = Some(labels(ends, naming)),
        Proof::Pagoda { weights } => reason.weights = labelled(weights, naming),
        Proof::Table | Proof::Exhausted => {}
    }
    reason
}

pub(super) fn explained(explanation: common::Explanation<Obstacle>, setup: &Setup) -> Explanation {
    let (obstacle, naming) = (&explanation.obstacle, setup.naming());
    let (detail, left) = (obstacle.describe(|cell| naming.of_cell(cell)), explanation.left.filter(|_| !setup.has_goal));
    let of_kind = |kind| Explanation::new(kind, detail, left);
    match obstacle {
        Obstacle::NoMove => of_kind(ExplanationKind::NoMove),
        Obstacle::PositionClass { ends } => {
            Explanation { ends: Some(labels(ends, naming)), ..of_kind(ExplanationKind::PositionClass) }
        }
        Obstacle::Stuck { holes } => Explanation { holes: labels(holes, naming), ..of_kind(ExplanationKind::Stuck) },
        Obstacle::Pagoda { weights } => {
            Explanation { weights: labelled(weights, naming), ..of_kind(ExplanationKind::Pagoda) }
        }
        Obstacle::Exhausted => of_kind(ExplanationKind::Exhausted),
    }
}

fn labels(cells: &[Cell], naming: Naming) -> Vec<Label> {
    cells.iter().map(|&cell| naming.of_cell(cell)).collect()
}

fn labelled(weights: &[(Cell, i64)], naming: Naming) -> Vec<(Label, i64)> {
    weights.iter().map(|&(cell, weight)| (naming.of_cell(cell), weight)).collect()
}
