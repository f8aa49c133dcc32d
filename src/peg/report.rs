//! What a solver found.

use super::{Cell, Move, Obstacle, Proof, Rescue};
use crate::common::Explanation;
use crate::search::{Analysis, Best, Limit, Line, Shortest, Status, Verdict};

/// A verdict, with what the [`SolveOptions`](super::SolveOptions) asked for.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SolveReport {
    /// Whether the problem can be won. With `shortest`, a win is the one with the fewest chains found.
    pub verdict: Verdict<Line<Move>, Proof>,
    /// With `shortest`, if there is a win: its line again, and how far it is proved to be the shortest.
    pub shortest: Option<Shortest<Move>>,
    /// With `best_effort`, if no win was found.
    pub best: Option<Best<Move>>,
    /// With `rescue`, if the problem is lost. `None` if no jumps will do, or if a limit came first.
    pub rescue: Option<Rescue>,
    /// With `certificate`, if the problem is lost. `None` if a limit came first.
    pub certificate: Option<String>,
    /// With `explain`, if the problem is lost.
    pub explanation: Option<Explanation<Obstacle>>,
    /// What cut any part of the report short. `None` if it is complete.
    pub limit: Option<Limit>,
}

/// The verdicts on a position and its moves, with what the [`AnalyzeOptions`](super::AnalyzeOptions) asked for.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct AnalyzeReport {
    /// The verdicts, and any counts.
    pub analysis: Analysis<Move, Proof>,
    /// With `finishes`: a verdict, in reading order, for each hole that the position's class allows for the last peg.
    pub finishes: Option<Vec<Ending>>,
    /// With `rating`, if the problem can be won. `None` if a limit came first.
    pub rating: Option<f64>,
    /// With `shortest`: for each winning move in turn, the shortest win found that begins with it. A move is left out
    /// if a limit came before any line.
    pub shortest: Vec<Shortest<Move>>,
    /// With `explain`, if the problem is lost.
    pub explanation: Option<Explanation<Obstacle>>,
    /// What cut any part of the report short. `None` if it is complete.
    pub limit: Option<Limit>,
}

/// A hole, and whether a position can be played down to one peg on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ending {
    /// The hole of the last peg.
    pub end: Cell,
    /// The verdict.
    pub status: Status,
}
