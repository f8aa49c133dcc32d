//! Why a position, a problem or a deal could not be made.

use std::fmt;

use super::{BoardError, Cell, LevelSymmetry};
use crate::error::ParseError;

/// Why a position, a problem or a deal could not be made. It displays as whole sentences.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// Text did not name a board, or a hole of the board.
    Parse(ParseError),
    /// The cells do not make a board.
    Board(BoardError),
    /// The board has no hole at this cell.
    NoSuchHole(Cell),
    /// A list names this hole twice.
    RepeatedHole(Cell),
    /// A position or a goal has no peg.
    NoPegs,
    /// A deal was to have no peg, no empty hole, or too many pegs to grade.
    #[non_exhaustive]
    PegsOutOfRange {
        /// How many pegs were asked for.
        pegs: usize,
        /// The most that the board and any grading allow.
        most: usize,
    },
    /// A symmetric deal was asked of too large a board.
    #[non_exhaustive]
    TooLargeForSymmetry {
        /// How many holes the board has.
        holes: usize,
        /// The most that it may have.
        most: usize,
    },
    /// The end hole of a symmetric deal must have its symmetry.
    #[non_exhaustive]
    NoSymmetricEnd {
        /// The symmetry that was asked for.
        symmetry: LevelSymmetry,
        /// The holes that have it. There are none if the board lacks it.
        ends: Vec<Cell>,
    },
    /// The dealer's fixed number of tries found no winnable position with that many pegs and the grade asked for.
    NoDealFound,
    /// The caller stopped the dealer.
    Cancelled,
}

impl From<ParseError> for Error {
    fn from(error: ParseError) -> Self {
        Self::Parse(error)
    }
}

impl From<BoardError> for Error {
    fn from(error: BoardError) -> Self {
        Self::Board(error)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Parse(error) => error.fmt(f),
            Self::Board(error) => error.fmt(f),
            Self::NoSuchHole(cell) => write!(f, "There is no hole {cell} on this board."),
            Self::RepeatedHole(cell) => write!(f, "{cell} is in the list twice. Name each hole once."),
            Self::NoPegs => f.write_str("There is no peg. A position or a goal needs at least one."),
            Self::PegsOutOfRange { pegs, most } => {
                write!(f, "Such a deal on this board has 1 to {most} pegs, not {pegs}.")
            }
            Self::TooLargeForSymmetry { holes, most } => {
                write!(f, "A symmetric deal needs a board of at most {most} holes, and this one has {holes}.")
            }
            Self::NoSymmetricEnd { symmetry, ends } if ends.is_empty() => {
                write!(f, "No hole of this board has the symmetry {symmetry}, which the end hole would need.")
            }
            Self::NoSymmetricEnd { symmetry, ends } => {
                write!(f, "With the symmetry {symmetry}, the end hole must be one of {ends:?}.")
            }
            Self::NoDealFound => f.write_str(
                "No such deal was found in a fixed number of tries. Ask for another number of pegs, grade, rating, \
                 end hole or seed.",
            ),
            Self::Cancelled => f.write_str("The dealer was stopped before it found a deal."),
        }
    }
}

impl std::error::Error for Error {}
