//! The parts of an answer that both games share.

use serde::{Serialize, Serializer};
use utoipa::ToSchema;

use super::Error;
use super::schema::choices;
use crate::error::Cause;
use crate::peg::{Label, Notation};
use crate::search::{self, Count, Limit};

/// Room for most answers, so that the buffer seldom grows.
const TYPICAL_JSON_BYTES: usize = 2048;

/// What every route returns. It serialises to the route's JSON.
pub trait Answer: Serialize + Send + 'static {
    /// The verdict, if the route gives one.
    fn status(&self) -> Option<Status> {
        None
    }

    /// The same bytes as `serde_json::to_vec` gives.
    fn into_json(self) -> Vec<u8>
    where
        Self: Sized,
    {
        let mut json = Vec::with_capacity(TYPICAL_JSON_BYTES);
        serde_json::to_writer(&mut json, &self).expect("an answer's maps have text keys");
        json
    }

    /// What the route sends.
    #[doc(hidden)]
    fn into_body(self) -> Vec<u8>
    where
        Self: Sized,
    {
        self.into_json()
    }
}

/// `solvable`: a win exists. `unsolvable`: it is proved that none does. `unknown`: the budget ran out, which says
/// nothing either way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Status {
    /// A win exists.
    Solvable,
    /// It is proved that none does.
    Unsolvable,
    /// The budget ran out.
    Unknown,
}

impl Status {
    /// The word that stands in the JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Solvable => "solvable",
            Self::Unsolvable => "unsolvable",
            Self::Unknown => "unknown",
        }
    }
}

impl From<search::Status> for Status {
    fn from(status: search::Status) -> Self {
        match status {
            search::Status::Solvable => Self::Solvable,
            search::Status::Unsolvable => Self::Unsolvable,
            search::Status::Unknown(_) => Self::Unknown,
        }
    }
}

/// A kind of proof, or what ended a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ReasonKind {
    /// Tiles leave in pairs, and one would be left.
    OddTiles,
    /// No allowed finish is in the position's class.
    PositionClass,
    /// Weights on the holes show that the position is too light to finish.
    Pagoda,
    /// The English board's complete table lacks the position.
    Table,
    /// A complete search found no win.
    Exhausted,
    /// Time ran out.
    TimeLimit,
    /// The node limit was reached.
    NodeLimit,
    /// The search filled its memory.
    MemoryLimit,
    /// The server was shutting down.
    Shutdown,
    /// The caller cancelled the search.
    Cancelled,
}

/// Why the status is not `solvable`.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct Reason {
    /// With `unsolvable`, the proof: `odd_tiles`, `position_class`, `pagoda`, `table` or `exhausted`. With `unknown`,
    /// what ended the search: `time_limit`, `node_limit`, `memory_limit` or `shutdown`. Later releases may add kinds.
    #[schema(value_type = String)]
    pub kind: ReasonKind,
    /// One sentence for a person.
    pub detail: &'static str,
    /// With `pagoda`, a weight for each hole. No jump raises the total weight of the pegs, and the position's total
    /// is below that of every allowed finish. With `reach`, no weight is negative, and the total is below that of the
    /// holes to reach.
    #[serde(skip_serializing_if = "Vec::is_empty", serialize_with = "as_map")]
    #[schema(value_type = std::collections::HashMap<String, i64>, required = false)]
    pub weights: Vec<(Label, i64)>,
    /// With `position_class`, a parity argument: the holes on which it does allow one last peg. There may be none.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Vec<String>, required = false)]
    pub ends: Option<Vec<Label>>,
}

impl Reason {
    pub(super) fn new(kind: ReasonKind, detail: &'static str) -> Self {
        Self { kind, detail, weights: Vec::new(), ends: None }
    }
}

/// Writes pairs as a JSON object, in their order.
pub(super) fn as_map<S: Serializer>(pairs: &[(Label, i64)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(pairs.iter().copied())
}

/// A verdict.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct Outcome {
    /// Whether the position can be won.
    pub status: Status,
    /// Present unless the status is `solvable`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub reason: Option<Reason>,
}

/// Why the status after a move is not `solvable`.
#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct MoveReason {
    /// One of the kinds of a position's reason.
    #[schema(value_type = String)]
    pub kind: ReasonKind,
    /// With `unknown`, one sentence for a person.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub detail: Option<&'static str>,
}

/// The verdict on the position after a move.
#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct MoveOutcome {
    /// Whether the game can still be won.
    pub status: Status,
    /// Present unless the status is `solvable`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub reason: Option<MoveReason>,
}

/// Puts verdicts in the API's terms.
#[derive(Clone, Copy)]
pub(super) struct Wording {
    /// What a cancelled search is said to have met.
    pub on_cancel: ReasonKind,
}

impl Wording {
    pub fn limit(self, limit: Limit) -> Reason {
        let (kind, detail) = match limit {
            Limit::Time => (ReasonKind::TimeLimit, "Time ran out before a win or a proof was found."),
            Limit::Nodes => (ReasonKind::NodeLimit, "The node limit was reached before a win or a proof was found."),
            Limit::Memory => {
                (ReasonKind::MemoryLimit, "The search filled its memory before it found a win or a proof.")
            }
            Limit::Cancelled => (self.on_cancel, "The search was stopped before it found a win or a proof."),
        };
        Reason::new(kind, detail)
    }

    pub fn outcome(self, status: search::Status, proof: Option<Reason>) -> Outcome {
        Outcome { status: status.into(), reason: status.limit().map(|limit| self.limit(limit)).or(proof) }
    }

    pub fn move_outcome(self, status: search::Status, proof: Option<ReasonKind>) -> MoveOutcome {
        let unknown = status.limit().map(|limit| self.limit(limit));
        let unknown = unknown.map(|Reason { kind, detail, .. }| MoveReason { kind, detail: Some(detail) });
        MoveOutcome { status: status.into(), reason: unknown.or(proof.map(|kind| MoveReason { kind, detail: None })) }
    }
}

/// What a verdict took, and what cut it short.
#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct Cost {
    /// Present if a budget cut anything in the answer short: a verdict, a count, an explanation, or the proof that
    /// a line is optimal. It is `time_limit`, `node_limit`, `memory_limit` or `shutdown`. Later releases may add
    /// kinds.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = String, required = false)]
    pub limit: Option<ReasonKind>,
    /// Time spent solving. Time spent in the queue is left out.
    pub elapsed_ms: f64,
    /// Positions visited.
    pub nodes: u64,
}

/// How many ways there are to win. Present if the request set `count`.
#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct Counts {
    /// Winning sequences of moves, in decimal. `null` if the budget ended first, or the count needs over 128 bits.
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "as_decimal")]
    #[schema(value_type = Option<String>, pattern = "^[0-9]+$")]
    pub solutions: Option<Option<u128>>,
    /// The chance that uniformly random play wins. `null` if the budget ended first.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<f64>)]
    pub win_chance: Option<Option<f64>>,
}

impl Counts {
    pub(super) fn new(asked: bool, count: Option<Count>) -> Self {
        Self {
            solutions: asked.then(|| count?.solutions),
            win_chance: asked.then(|| count.map(|count| count.win_chance)),
        }
    }
}

/// JSON numbers are exact only up to 2^53, so a count is a string.
fn as_decimal<S: Serializer>(count: &Option<Option<u128>>, serializer: S) -> Result<S::Ok, S::Error> {
    count.flatten().map(|count| count.to_string()).serialize(serializer)
}

/// How far a line of moves got.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct Replay {
    /// Whether every move is legal.
    pub valid: bool,
    /// Whether every move is legal and the game is won.
    pub won: bool,
    /// Legal moves played: single jumps, or pairs of tiles.
    pub played: usize,
    /// Pegs or tiles left after them.
    pub left: usize,
    /// Present unless every move is legal.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub error: Option<IllegalMove>,
}

/// The first move that breaks the rules.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct IllegalMove {
    /// Its place in the line, from 1.
    #[serde(rename = "move")]
    pub number: usize,
    /// Why it cannot be played.
    pub detail: String,
    /// In peg solitaire, each other way to read the holes in which the whole line is legal.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false)]
    pub legal_as: Vec<PegNumbering>,
}

/// A way to read holes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[non_exhaustive]
pub struct PegNumbering {
    /// What to send as `notation`. Later releases may add notations.
    #[schema(value_type = String)]
    pub notation: Notation,
    /// What to send as `origin`.
    #[schema(value_type = choices::Origin)]
    pub origin: u8,
}

impl Replay {
    pub(super) fn new<Position>(replay: &crate::common::Replay<Position, impl ToString>, left: usize) -> Self {
        let (played, won) = (replay.played, replay.won);
        let error = replay.illegal.as_ref().map(|why| IllegalMove {
            number: played + 1,
            detail: why.to_string(),
            legal_as: Vec::new(),
        });
        Self { valid: error.is_none(), won, played, left, error }
    }

    /// What verify reports as an answer is an error to the routes that need a legal line.
    pub(super) fn refuse_if_illegal(self) -> Result<(), Error> {
        let refusal =
            |IllegalMove { number, detail, .. }| Error::of("moves", Cause::IllegalMove { number, why: detail });
        self.error.map(refusal).map_or(Ok(()), Err)
    }
}
