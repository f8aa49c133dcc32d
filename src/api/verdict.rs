//! The parts of an answer that both games share.

use serde::{Serialize, Serializer};
use utoipa::ToSchema;

use crate::peg::notation::Label;
use crate::search::{self, Count, Limit};

/// What every route returns. It serialises to the route's JSON.
pub trait Answer: Serialize + Send + 'static {
    /// The verdict, if the route gives one.
    fn status(&self) -> Option<Status> {
        None
    }

    /// The same bytes as `serde_json::to_vec` gives, sooner.
    fn into_json(self) -> Vec<u8>
    where
        Self: Sized,
    {
        super::json::write(&self, 0)
    }
}

/// `solvable`: a win exists. `unsolvable`: it is proved that none does. `unknown`: the budget ran out, which says
/// nothing either way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Status {
    Solvable,
    Unsolvable,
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

/// Why the status is not `solvable`.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub(crate) struct Reason {
    /// With `unsolvable`, the proof: `odd_tiles`, `position_class`, `pagoda`, `table` or `exhausted`. With `unknown`,
    /// what ended the search: `time_limit`, `node_limit`, `memory_limit` or `shutdown`. Later releases may add kinds.
    pub kind: &'static str,
    /// One sentence for a person.
    pub detail: &'static str,
    /// With `pagoda`, a weight for each hole. No jump raises the total weight of the pegs, and the position's total
    /// is below that of every allowed finish.
    #[serde(skip_serializing_if = "Vec::is_empty", serialize_with = "as_map")]
    #[schema(value_type = std::collections::HashMap<String, i64>, required = false)]
    pub weights: Vec<(Label, i64)>,
}

impl Reason {
    pub(super) fn new(kind: &'static str, detail: &'static str) -> Self {
        Self { kind, detail, weights: Vec::new() }
    }

    pub(super) fn exhausted() -> Self {
        Self::new("exhausted", "A complete search shows that every way to play on from here loses.")
    }
}

/// Writes pairs as a JSON object, in their order.
pub(super) fn as_map<S: Serializer>(pairs: &[(impl Serialize, impl Serialize)], to: S) -> Result<S::Ok, S::Error> {
    to.collect_map(pairs.iter().map(|(key, value)| (key, value)))
}

/// A verdict.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub(crate) struct Outcome {
    pub status: Status,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub reason: Option<Reason>,
}

impl Outcome {
    pub(super) const SOLVABLE: Self = Self { status: Status::Solvable, reason: None };

    pub(super) fn unsolvable(proof: Reason) -> Self {
        Self { status: Status::Unsolvable, reason: Some(proof) }
    }

    pub(super) fn unknown(limit: Limit) -> Self {
        let reason = match limit {
            Limit::Time => Reason::new("time_limit", "Time ran out before a win or a proof was found."),
            Limit::Nodes => Reason::new("node_limit", "The node limit was reached before a win or a proof was found."),
            Limit::Memory => {
                Reason::new("memory_limit", "The search filled its memory before it found a win or a proof.")
            }
            Limit::Cancelled => Reason::new("shutdown", "The search was stopped before it found a win or a proof."),
        };
        Self { status: Status::Unknown, reason: Some(reason) }
    }

    pub(super) fn of(status: search::Status, proof: Option<Reason>) -> Self {
        match status {
            search::Status::Solvable => Self::SOLVABLE,
            search::Status::Unsolvable => Self { status: Status::Unsolvable, reason: proof },
            search::Status::Unknown(limit) => Self::unknown(limit),
        }
    }
}

/// What a verdict took.
#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
pub(crate) struct Cost {
    /// Time spent solving. Time spent in the queue is left out.
    pub elapsed_ms: f64,
    /// Positions visited.
    pub nodes: u64,
}

/// A count as a decimal string: JSON numbers are exact only up to 2^53.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Decimal(pub u128);

impl Serialize for Decimal {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

/// Present if the request set `count`.
#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
pub(crate) struct Counts {
    /// Winning sequences of moves, in decimal. `null` if the budget ended first, or the count needs over 128 bits.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>, pattern = "^[0-9]+$")]
    pub solutions: Option<Option<Decimal>>,
    /// The chance that uniformly random play wins. `null` if the budget ended first.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<f64>)]
    pub win_chance: Option<Option<f64>>,
}

impl Counts {
    pub(super) fn new(asked: bool, count: Option<Count>) -> Self {
        Self {
            solutions: asked.then(|| count?.solutions.map(Decimal)),
            win_chance: asked.then(|| count.map(|count| count.win_chance)),
        }
    }
}

/// How far a line of moves got.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub(crate) struct Replay {
    /// Whether every move is legal.
    pub valid: bool,
    /// Whether every move is legal and the last one wins.
    pub won: bool,
    /// Legal moves played: single jumps, or pairs of tiles.
    pub played: usize,
    /// Pegs or tiles left after them.
    pub left: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub error: Option<IllegalMove>,
}

/// The first move that breaks the rules.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub(crate) struct IllegalMove {
    /// Its place in the line, from 1.
    #[serde(rename = "move")]
    pub number: usize,
    /// Why it cannot be played.
    pub detail: String,
}

impl IllegalMove {
    /// Plays `moves` in turn until `play` objects to one.
    pub(super) fn find<Move>(moves: &[Move], mut play: impl FnMut(&Move) -> Result<(), String>) -> Option<Self> {
        (1..).zip(moves).find_map(|(number, next)| play(next).err().map(|detail| Self { number, detail }))
    }
}

impl Replay {
    pub(super) fn new(moves: usize, error: Option<IllegalMove>, left: usize, finished: bool) -> Self {
        let played = error.as_ref().map_or(moves, |error| error.number - 1);
        Self { valid: error.is_none(), won: finished && error.is_none(), played, left, error }
    }
}
