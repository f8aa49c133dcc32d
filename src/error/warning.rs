//! Every way in which input can be read with some doubt. The doc comments become OpenAPI descriptions.

use std::fmt;

use serde::Serialize;
use utoipa::ToSchema;

use super::{Excerpt, Location};

/// How input was read, where it could have been meant another way. It displays as whole sentences.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's sentence describes its fields")]
pub enum Warning {
    /// People write these two symbols both ways round. They were read as this `peg` and this `hole`.
    #[non_exhaustive]
    GuessedSymbols { peg: Excerpt, hole: Excerpt },
    /// This `symbol` was read as off the board, though with holes there the board would be a named one.
    #[non_exhaustive]
    GuessedOff { symbol: Excerpt },
    /// `#` was read as a peg, also in the corners.
    HashesInCorners,
    /// Every hole has a peg, as if blanks had been meant for empty holes.
    NoEmptyHole,
    /// The rows are not placed as on the named `board`, but have its lengths and were read as it.
    #[non_exhaustive]
    RowsMoved { board: &'static str },
    /// The diagram has the row lengths of the named `board` but not its shape, and was read as a custom board.
    #[non_exhaustive]
    SameRowLengths { board: &'static str },
    /// A row has this many `holes` where the named `board` has the `expected` number, so the board was read as custom.
    #[non_exhaustive]
    NearlyNamedBoard { board: &'static str, holes: usize, expected: usize, places: [Location; 1] },
    /// A full square of this `side` was read as `board`, which may be `custom`. It could also be one of the `others`.
    #[non_exhaustive]
    FullSquare { side: usize, board: &'static str, others: Vec<&'static str> },
    /// The board was read as triangular.
    GuessedTriangular,
    /// Blank lines between rows were read as rows with no holes.
    BlankRows,
    /// On a board given as custom, the spaces between the cells were read as gaps.
    SpacesAsGaps,
    /// Outer rows and columns with no hole were dropped, and do not count in the names of holes.
    MarginDropped,
    /// A triangular board was drawn with its third axis running down and to the left. Its rows were shifted, which
    /// changes the columns in the names of holes.
    RowsShifted,
    /// This `text`, a title, a count or a remark, was skipped.
    #[non_exhaustive]
    SkippedText { text: Excerpt },
    /// Borders or rules were skipped.
    SkippedFrame,
    /// Labels of rows, from `first` to `last`, were skipped. They do not change how places are named.
    #[non_exhaustive]
    SkippedRowLabels { first: Excerpt, last: Excerpt },
    /// Labels of columns, from `first` to `last`, were skipped. They do not change how places are named.
    #[non_exhaustive]
    SkippedColumnLabels { first: Excerpt, last: Excerpt },
    /// The first line, this `text`, could be a count, and was read as a row of the board.
    #[non_exhaustive]
    NumberReadAsRow { text: Excerpt },
    /// One line was read as a board of one row. It has as many cells as each of these named `boards` has holes.
    #[non_exhaustive]
    OneRow { boards: Vec<&'static str> },
    /// The text also reads as this other `position`, with a slash between its rows. The two differ in what is taken for
    /// a label, a rule or a title.
    #[non_exhaustive]
    OtherReading { position: Excerpt },
    /// The text was read as one position. Its blank lines could also separate this `count` of them.
    #[non_exhaustive]
    MayBeSeveral { count: usize },
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::GuessedSymbols { peg, hole } => write!(
                f,
                "{peg} was read as a peg and {hole} as an empty hole. If you meant the opposite, give `symbols`."
            ),
            Self::GuessedOff { symbol } => {
                write!(f, "{symbol} was read as off the board. With holes there, it would be a named board.")
            }
            Self::HashesInCorners => f.write_str(
                "\"#\" was read as a peg, also in the corners. If those are off the board, leave them blank.",
            ),
            Self::NoEmptyHole => {
                f.write_str("No hole is empty. Draw an empty hole as a dot: a blank is off the board.")
            }
            Self::RowsMoved { board } => write!(
                f,
                "The rows are not placed as on the {board} board, but have its row lengths and were read as it."
            ),
            Self::SameRowLengths { board } => write!(
                f,
                "The diagram has the row lengths of the {board} board but not its shape, and was read as a custom \
                 board. If you meant {board}, give it as `board`."
            ),
            Self::NearlyNamedBoard { board, holes, expected, places: [row] } => write!(
                f,
                "{row} has {holes} holes where the {board} board has {expected}, so this was read as a custom board."
            ),
            Self::FullSquare { side, board, others } => write!(
                f,
                "This full {side}x{side} diagram was read as the {board} board. If you meant another, set `board` to {}.",
                others.join(" or ")
            ),
            Self::GuessedTriangular => f.write_str(
                "The board was read as triangular, with three axes. If it has only rows and columns, set `lattice` to \
                 square.",
            ),
            Self::BlankRows => f.write_str(
                "The blank lines between rows were read as rows with no holes. Remove them if the rows touch.",
            ),
            Self::SpacesAsGaps => {
                f.write_str("With `board` set to custom, the spaces between the cells were read as gaps in the board.")
            }
            Self::RowsShifted => f.write_str(
                "The third axis was read as running down and to the left. The rows were shifted to make it run to the \
                 right, and holes are named as in the answer's `position`.",
            ),
            Self::SkippedText { text } => write!(f, "{text} was skipped, as a title, a count or a remark."),
            Self::SkippedFrame => f.write_str("Borders and rules were skipped."),
            Self::SkippedRowLabels { first, last } => {
                write!(f, "The row labels {first} to {last} were skipped. They do not change how places are named.")
            }
            Self::SkippedColumnLabels { first, last } => {
                write!(f, "The column labels {first} to {last} were skipped. They do not change how places are named.")
            }
            Self::NumberReadAsRow { text } => {
                write!(f, "The first line, {text}, was read as a row of the board. If it is a count, remove it.")
            }
            Self::OneRow { boards } => write!(
                f,
                "The line was read as a board of one row. If it lists the holes of a named board, set `board` to {}.",
                boards.join(" or ")
            ),
            Self::OtherReading { position } => write!(
                f,
                "The text could also be the position {position}, since a label, a rule or a title may look like cells. \
                 If you meant that, send only its rows."
            ),
            Self::MayBeSeveral { count } => {
                write!(f, "The text was read as one position. If it is {count} of them, put a title above each.")
            }
            Self::MarginDropped => {
                f.write_str("Outer rows and columns with no hole were dropped, and do not count in the names of holes.")
            }
        }
    }
}
