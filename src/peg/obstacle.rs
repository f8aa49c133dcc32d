//! What keeps a problem from being won, in a player's terms.

use std::fmt;

use super::Cell;
use crate::common::explanation::{NO_SHORT_REASON, pieces};

/// What keeps a problem from being won, from the simplest kind on. It displays as whole sentences.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Obstacle {
    /// No peg can jump.
    NoMove,
    /// No jump changes a position's class, and no allowed finish is in this position's.
    #[non_exhaustive]
    PositionClass {
        /// The holes on which the class does allow one last peg. There may be none.
        ends: Vec<Cell>,
    },
    /// Some pegs can never jump or be jumped, and the finish does not let them stay. Where the last peg may stand
    /// anywhere, that is any such peg, since the last one is the one that made the last jump.
    #[non_exhaustive]
    Stuck {
        /// Where they stand, in reading order.
        holes: Vec<Cell>,
    },
    /// No jump raises the total weight under the pegs, and it is below that of every allowed finish.
    #[non_exhaustive]
    Pagoda {
        /// Every hole with its weight, in reading order.
        weights: Vec<(Cell, i64)>,
    },
    /// Every line loses, for no short reason.
    Exhausted,
}

impl Obstacle {
    /// The sentences, with each hole written by `name`.
    pub(crate) fn describe<Name: fmt::Display>(&self, name: impl Fn(Cell) -> Name) -> String {
        let named = |words, cells: &[Cell]| pieces(words, cells.iter().map(|&cell| name(cell)));
        match self {
            Self::NoMove => "No peg can jump.".to_owned(),
            Self::PositionClass { ends } => {
                let ends = match &ends[..] {
                    [] => "cannot be played down to one peg".to_owned(),
                    ends => {
                        format!("can leave one last peg only on {}", named(["the hole", "the holes", "holes"], ends))
                    }
                };
                format!("No jump changes a position's class, and the finish is in another. This position {ends}.")
            }
            Self::Stuck { holes } => {
                let pegs = named(["The peg on", "The pegs on", "of the pegs"], holes);
                format!("{pegs} can never jump or be jumped, whatever is played.")
            }
            Self::Pagoda { .. } => "With these weights on the holes no jump raises the pegs' total, and it is \
                already lower than the finish needs."
                .to_owned(),
            Self::Exhausted => NO_SHORT_REASON.to_owned(),
        }
    }
}

impl fmt::Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.describe(|cell| cell))
    }
}
