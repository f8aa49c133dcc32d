//! What a search of a layout found.

use super::{Move, Obstacle, Proof};
use crate::common::Explanation;
use crate::search::{Analysis, Best, Limit, Line, Verdict};

/// A verdict, with what the [`SolveOptions`](super::SolveOptions) asked for.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SolveReport {
    /// Whether the layout can be won.
    pub verdict: Verdict<Line<Move>, Proof>,
    /// With `best_effort`, if no win was found.
    pub best: Option<Best<Move>>,
    /// With `explain`, if the layout is lost.
    pub explanation: Option<Explanation<Obstacle>>,
    /// What cut any part of the report short. `None` if it is complete.
    pub limit: Option<Limit>,
}

/// The verdicts on a layout and its moves, with what the [`AnalyzeOptions`](super::AnalyzeOptions) asked for.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct AnalyzeReport {
    /// The verdicts, and any counts.
    pub analysis: Analysis<Move, Proof>,
    /// With `explain`, if the layout is lost.
    pub explanation: Option<Explanation<Obstacle>>,
    /// What cut any part of the report short. `None` if it is complete.
    pub limit: Option<Limit>,
}
