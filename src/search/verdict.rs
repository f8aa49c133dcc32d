//! What a search can conclude.

use super::{Limit, Line};

/// The proof by complete search, in words for a player of any game.
pub const EXHAUSTED: &str = "A complete search shows that every way to play on from here loses.";

/// Whether a position can be won.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict<Win, Proof> {
    /// It can, by this line, which has been replayed against the rules.
    Solvable(Win),
    /// It is proved that it cannot.
    Unsolvable(Proof),
    /// A limit ended the search, which says nothing either way.
    Unknown(Limit),
}

impl<Win, Proof> Verdict<Win, Proof> {
    /// The verdict without its line or its proof.
    pub fn status(&self) -> Status {
        match *self {
            Self::Solvable(_) => Status::Solvable,
            Self::Unsolvable(_) => Status::Unsolvable,
            Self::Unknown(limit) => Status::Unknown(limit),
        }
    }

    /// The winning line, if one was found.
    pub fn win(self) -> Option<Win> {
        match self {
            Self::Solvable(win) => Some(win),
            _ => None,
        }
    }

    /// The proof, if the position is lost.
    pub fn proof(&self) -> Option<&Proof> {
        match self {
            Self::Unsolvable(proof) => Some(proof),
            _ => None,
        }
    }

    pub(crate) fn map_win<Other>(self, convert: impl FnOnce(Win) -> Other) -> Verdict<Other, Proof> {
        match self {
            Self::Solvable(win) => Verdict::Solvable(convert(win)),
            Self::Unsolvable(proof) => Verdict::Unsolvable(proof),
            Self::Unknown(limit) => Verdict::Unknown(limit),
        }
    }

    pub(crate) fn map_proof<Other>(self, convert: impl FnOnce(Proof) -> Other) -> Verdict<Win, Other> {
        match self {
            Self::Solvable(win) => Verdict::Solvable(win),
            Self::Unsolvable(proof) => Verdict::Unsolvable(convert(proof)),
            Self::Unknown(limit) => Verdict::Unknown(limit),
        }
    }
}

/// A [`Verdict`] without its line or its proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// A win exists.
    Solvable,
    /// It is proved that no win exists.
    Unsolvable,
    /// A limit ended the search, which says nothing either way.
    Unknown(Limit),
}

impl Status {
    /// The limit that left it unknown, if one did.
    pub fn limit(self) -> Option<Limit> {
        match self {
            Self::Unknown(limit) => Some(limit),
            _ => None,
        }
    }
}

/// How many ways there are to win.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Count {
    /// Winning sequences of moves; `None` if there are too many for 128 bits.
    pub solutions: Option<u128>,
    /// The chance that uniformly random play wins.
    pub win_chance: f64,
}

impl Count {
    pub(crate) const LOST: Self = Self { solutions: Some(0), win_chance: 0.0 };
}

/// A legal move, and the verdict on the position after it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Judged<Move, Proof> {
    /// The move.
    pub played: Move,
    /// Whether the game can be won after it.
    pub status: Status,
    /// Present exactly when `status` is `Unsolvable`.
    pub proof: Option<Proof>,
    /// `None` if it was not asked for, or a limit came first.
    pub count: Option<Count>,
}

/// A verdict on a position and on each of its legal moves.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Analysis<Move, Proof> {
    /// Whether the position can be won.
    pub status: Status,
    /// Present exactly when `status` is `Unsolvable`.
    pub proof: Option<Proof>,
    /// `None` if it was not asked for, or a limit came first.
    pub count: Option<Count>,
    /// Every legal move: winners first, then unknown moves, then losers.
    pub options: Vec<Judged<Move, Proof>>,
    /// What left a verdict unknown or a count missing. `None` if the analysis is complete.
    pub limit: Option<Limit>,
}

impl<Move, Proof> Analysis<Move, Proof> {
    /// The moves that are known to keep the win.
    pub fn winning_moves(&self) -> impl Iterator<Item = &Move> {
        self.options.iter().filter(|option| option.status == Status::Solvable).map(|option| &option.played)
    }

    /// The winning moves, and what left any other unknown.
    pub(crate) fn into_winners(self) -> (Vec<Move>, Option<Limit>) {
        let winners = self.options.into_iter().filter(|option| option.status == Status::Solvable);
        (winners.map(|option| option.played).collect(), self.limit)
    }

    /// The analysis of a position that is proved lost, and so is lost after each of its `moves`.
    pub(crate) fn lost(proof: Proof, moves: impl IntoIterator<Item = Move>, count: bool) -> Self
    where
        Proof: Clone,
    {
        let (status, proof, count) = (Status::Unsolvable, Some(proof), count.then_some(Count::LOST));
        let options = moves.into_iter().map(|played| Judged { played, status, proof: proof.clone(), count }).collect();
        Self { status, proof, count, options, limit: None }
    }

    /// The analysis of a game that is won already, whichever of `moves` may follow.
    pub(crate) fn won(moves: impl IntoIterator<Item = Move>, count: bool) -> Self {
        let (status, count) = (Status::Solvable, count.then_some(Count { solutions: Some(1), win_chance: 1.0 }));
        let options = moves.into_iter().map(|played| Judged { played, status, proof: None, count }).collect();
        Self { status, proof: None, count, options, limit: None }
    }

    /// The position's count, or the limit that came before it. The analysis must be one that counted.
    pub(crate) fn into_count(self) -> Result<Count, Limit> {
        self.count.ok_or_else(|| self.limit.expect("only a limit stops a count"))
    }

    /// Puts a game's own proofs in place of the core's. What refutes a lost position also refutes each of its moves;
    /// the losing moves of any other position get `of_move`.
    pub(crate) fn with_proofs<Other: Clone>(
        self,
        of_position: impl FnOnce() -> Other,
        of_move: Other,
    ) -> Analysis<Move, Other> {
        let proof = self.proof.map(|_| of_position());
        let of_move = proof.as_ref().unwrap_or(&of_move);
        let option = |Judged { played, status, proof, count }: Judged<Move, Proof>| Judged {
            played,
            status,
            proof: proof.map(|_| of_move.clone()),
            count,
        };
        let options = self.options.into_iter().map(option).collect();
        Analysis { status: self.status, proof, count: self.count, options, limit: self.limit }
    }

    pub(crate) fn map_moves<Other>(self, convert: impl Fn(Move) -> Other) -> Analysis<Other, Proof> {
        let option = |Judged { played, status, proof, count }| Judged { played: convert(played), status, proof, count };
        let options = self.options.into_iter().map(option).collect();
        Analysis { status: self.status, proof: self.proof, count: self.count, options, limit: self.limit }
    }
}

/// The line found that leaves the fewest pieces.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Best<Move> {
    /// How many pegs or tiles it leaves.
    pub left: u32,
    /// The line.
    pub line: Line<Move>,
    /// What ended the search before it proved that no line leaves fewer.
    pub limit: Option<Limit>,
}

impl<Move> Best<Move> {
    /// Whether it is proved that no line leaves fewer.
    pub fn is_optimal(&self) -> bool {
        self.limit.is_none()
    }
}

/// The winning line found with the fewest chains, where a chain is a run of jumps by one peg.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shortest<Move> {
    /// The line.
    pub line: Line<Move>,
    /// How many chains it begins. Going on with a peg that is already moving begins none.
    pub chains: u32,
    /// No win has fewer chains than this. If the line is optimal, it has just so many.
    pub lower_bound: u32,
    /// What ended the search before it proved that no win has fewer chains.
    pub limit: Option<Limit>,
}

impl<Move> Shortest<Move> {
    /// Whether it is proved that no win has fewer chains.
    pub fn is_optimal(&self) -> bool {
        self.limit.is_none()
    }
}
