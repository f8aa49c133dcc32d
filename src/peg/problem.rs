//! A position, and where its play must finish.

use std::sync::Arc;

use super::{Board, Holes, Jump};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    /// One peg, in any hole.
    Anywhere,
    /// Pegs in exactly these holes. An end hole is a pattern of one.
    Pattern(Holes),
}

impl Finish {
    pub fn is_met_by(self, pegs: Holes) -> bool {
        match self {
            Self::Anywhere => pegs.count() == 1,
            Self::Pattern(goal) => pegs == goal,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub board: Arc<Board>,
    pub pegs: Holes,
    pub finish: Finish,
}

/// How many runs of consecutive jumps by one peg the line has.
pub fn chain_count(line: &[Jump]) -> usize {
    line.chunk_by(|jump, next| jump.to == next.from).count()
}
