//! What a search can conclude.

use super::Limit;

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict<Move, Proof> {
    /// A winning line, which has been replayed against the rules.
    Solvable(Vec<Move>),
    /// Only a complete method can make a proof.
    Unsolvable(Proof),
    Unknown(Limit),
}

/// A verdict without its line or its proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Solvable,
    Unsolvable,
    Unknown(Limit),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Count {
    /// Winning sequences of moves; `None` if there are too many for 128 bits.
    pub solutions: Option<u128>,
    /// The chance that uniformly random play wins.
    pub win_chance: f64,
}

/// One legal move, and the position that it leads to.
#[derive(Clone, Debug, PartialEq)]
pub struct Judged<Move> {
    pub played: Move,
    pub status: Status,
    /// `None` if it was not asked for, or the budget ended first.
    pub count: Option<Count>,
}

/// A position and every one of its legal moves.
#[derive(Clone, Debug, PartialEq)]
pub struct Analysis<Move, Proof> {
    pub status: Status,
    /// Present exactly when `status` is `Unsolvable`.
    pub proof: Option<Proof>,
    pub count: Option<Count>,
    /// Winners first, then unknown moves, then losers.
    pub options: Vec<Judged<Move>>,
}

/// The line found that leaves the fewest pieces.
#[derive(Clone, Debug, PartialEq)]
pub struct Best<Move> {
    pub left: u32,
    pub line: Vec<Move>,
    /// Whether it is proved that no line leaves fewer.
    pub optimal: bool,
}

/// The winning line found with the fewest chains.
#[derive(Clone, Debug, PartialEq)]
pub struct Shortest<Move> {
    pub line: Vec<Move>,
    /// Whether it is proved that no line has fewer.
    pub optimal: bool,
}
