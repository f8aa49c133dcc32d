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

impl<Move, Proof> Verdict<Move, Proof> {
    pub fn map_proof<Other>(self, name: impl FnOnce(Proof) -> Other) -> Verdict<Move, Other> {
        match self {
            Self::Solvable(line) => Verdict::Solvable(line),
            Self::Unsolvable(proof) => Verdict::Unsolvable(name(proof)),
            Self::Unknown(limit) => Verdict::Unknown(limit),
        }
    }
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

impl Count {
    pub const LOST: Self = Self { solutions: Some(0), win_chance: 0.0 };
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

impl<Move, Proof> Analysis<Move, Proof> {
    /// The analysis of a position that is proved lost, and so is lost after each of its `moves`.
    pub fn lost(proof: Proof, moves: impl IntoIterator<Item = Move>, count: bool) -> Self {
        let (status, count) = (Status::Unsolvable, count.then_some(Count::LOST));
        let options = moves.into_iter().map(|played| Judged { played, status, count }).collect();
        Self { status, proof: Some(proof), count, options }
    }

    /// Whether every move has its verdict and, if that was asked for, its `count`.
    pub fn is_whole(&self, count: bool) -> bool {
        self.count.is_some() == count && !self.options.iter().any(|option| matches!(option.status, Status::Unknown(_)))
    }

    /// Names `limit` as the cause of whatever is unknown.
    pub fn ended_by(mut self, limit: Limit) -> Self {
        for status in self.options.iter_mut().map(|option| &mut option.status).chain([&mut self.status]) {
            if let Status::Unknown(cause) = status {
                *cause = limit;
            }
        }
        self
    }

    pub fn map_proof<Other>(self, name: impl FnOnce(Proof) -> Other) -> Analysis<Move, Other> {
        Analysis { status: self.status, proof: self.proof.map(name), count: self.count, options: self.options }
    }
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
