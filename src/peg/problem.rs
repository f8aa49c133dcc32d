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

/// The winning positions of a search: any `pegs` pegs within `holes`. That is one pattern, or one peg in a choice
/// of holes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Target {
    pub holes: Holes,
    pub pegs: u32,
}

impl Target {
    pub fn pattern(holes: Holes) -> Self {
        Self { holes, pegs: holes.count() }
    }

    pub fn positions(self) -> Vec<Holes> {
        if self.pegs == self.holes.count() { vec![self.holes] } else { self.holes.iter().map(Holes::one).collect() }
    }
}

impl Problem {
    /// Every finish that the rules allow.
    pub(super) fn target(&self) -> Target {
        match self.finish {
            Finish::Anywhere => Target { holes: self.board.all(), pegs: 1 },
            Finish::Pattern(goal) => Target::pattern(goal),
        }
    }

    pub(super) fn legal_jumps(&self) -> impl Iterator<Item = Jump> {
        self.board.jumps().iter().copied().filter(|jump| jump.apply(self.pegs).is_some())
    }

    /// Plays `line`. `None` if a jump is illegal, else whether it won.
    pub fn replay(&self, line: &[Jump]) -> Option<bool> {
        let play = |pegs, &jump: &Jump| self.board.jump(jump.from, jump.to).filter(|&real| real == jump)?.apply(pegs);
        line.iter().try_fold(self.pegs, play).map(|pegs| self.finish.is_met_by(pegs))
    }
}

/// How many runs of consecutive jumps by one peg the line has.
pub fn chain_count(line: &[Jump]) -> usize {
    line.chunk_by(|jump, next| jump.to == next.from).count()
}
