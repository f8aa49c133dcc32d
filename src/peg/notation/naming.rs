//! Writes holes, lines and positions.

use std::fmt::{self, Write};

use serde::{Serialize, Serializer};

use crate::peg::cell::column_letters;
use crate::peg::{Board, Cell, Hole, Lattice, Move};
use crate::search::Line;

/// A way to name holes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Notation {
    /// The row from the bottom, then the column from the left: `57`. It is the default on a square lattice.
    Rowcol,
    /// The column's letter, then the row from the top: `g3`.
    Algebraic,
    /// From 1 in reading order: `13`. It is the default on a triangular lattice.
    Numbered,
    /// The column, then the row, from 1 at the top left: `7,3`.
    Xy,
    /// The row, then the column, from 1 at the top left: `3,7`.
    Matrix,
}

/// A [`Notation`], and where it starts to count. A plain notation converts into one that counts from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Numbering {
    pub(crate) notation: Notation,
    /// 0 or 1.
    pub(crate) origin: u8,
}

impl From<Notation> for Numbering {
    fn from(notation: Notation) -> Self {
        Self { notation, origin: 1 }
    }
}

impl Numbering {
    pub(crate) const ORIGINS: [u8; 2] = [0, 1];

    /// Every way to read numbers.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let counted = [Notation::Numbered, Notation::Xy, Notation::Matrix];
        [Notation::Rowcol.into()]
            .into_iter()
            .chain(counted.into_iter().flat_map(|it| [it.into(), it.counting_from_zero()]))
    }

    /// The origin as an answer echoes it: only if it is not the default.
    pub(crate) fn echoed_origin(self) -> Option<u8> {
        (self.origin == 0).then_some(0)
    }
}

impl Notation {
    pub(crate) const ALL: [Self; 5] = [Self::Rowcol, Self::Algebraic, Self::Numbered, Self::Xy, Self::Matrix];

    /// The same notation, with 0 for the first hole, row or column. `Rowcol` and `Algebraic` always count from 1.
    pub fn counting_from_zero(self) -> Numbering {
        Numbering { notation: self, origin: 0 }
    }

    /// Whether it has its own way to read a pair of numbers. In the others a pair is `Rowcol`.
    pub(super) fn owns_pairs(self) -> bool {
        matches!(self, Self::Xy | Self::Matrix)
    }

    pub(super) fn default_on(board: &Board) -> Self {
        match board.lattice() {
            Lattice::Square | Lattice::Diagonal => Self::Rowcol,
            Lattice::Triangular => Self::Numbered,
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Rowcol => "rowcol",
            Self::Algebraic => "algebraic",
            Self::Numbered => "numbered",
            Self::Xy => "xy",
            Self::Matrix => "matrix",
        }
    }
}

/// Whether a row or column number can have two digits, so that `rowcol` needs its comma.
pub(super) fn needs_comma(board: &Board) -> bool {
    board.rows().max(board.columns()) > 9
}

/// A hole's name in some [`Notation`], together with the cell that it names.
// Held inline, because an answer has a hundred of them. The longest is `64,64`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Label {
    bytes: [u8; 5],
    length: u8,
    row: u8,
    column: u8,
}

impl Label {
    fn byte(mut self, byte: u8) -> Self {
        self.bytes[usize::from(self.length)] = byte;
        self.length += 1;
        self
    }

    fn number(self, number: u8) -> Self {
        let label = if number >= 100 { self.byte(b'0' + number / 100) } else { self };
        if number >= 10 { label.byte(b'0' + number / 10 % 10) } else { label }.byte(b'0' + number % 10)
    }

    /// Where the hole is.
    pub fn cell(self) -> Cell {
        Cell { row: self.row.into(), column: self.column.into() }
    }

    /// The name.
    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.bytes[..self.length.into()]).expect("labels are ASCII")
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl fmt::Debug for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(f)
    }
}

impl Serialize for Label {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

/// One notation on one board.
#[derive(Clone, Copy)]
pub struct Naming<'a> {
    pub board: &'a Board,
    pub numbering: Numbering,
}

impl Naming<'_> {
    pub fn label(self, hole: Hole) -> Label {
        let Cell { row, column } = self.board.cell(hole);
        let (row, column) = (row as u8, column as u8);
        let label = Label { bytes: [0; 5], length: 0, row, column };
        let Numbering { notation, origin } = self.numbering;
        match notation {
            Notation::Rowcol => {
                let label = label.number(self.board.rows() as u8 - row);
                if needs_comma(self.board) { label.byte(b',') } else { label }.number(column + 1)
            }
            Notation::Algebraic => column_letters(column).fold(label, Label::byte).number(row + 1),
            Notation::Numbered => label.number(hole + origin),
            Notation::Xy => label.number(column + origin).byte(b',').number(row + origin),
            Notation::Matrix => label.number(row + origin).byte(b',').number(column + origin),
        }
    }

    /// For a cell that is known to be on the board.
    pub fn of_cell(self, cell: Cell) -> Label {
        self.label(self.board.hole_at(cell).expect("the cell is on the board"))
    }

    /// Chains separated by spaces: `64-44 75-73-53`.
    pub fn line(self, line: &Line<Move>) -> String {
        let mut text = String::with_capacity(line.len() * 6);
        line.write(&mut text, |text, cell| text.write_str(self.of_cell(cell).as_str()))
            .expect("a string takes any text");
        text
    }
}

impl Board {
    /// The name of the hole at `cell`, or `None` if there is no hole.
    pub fn label(&self, cell: Cell, notation: impl Into<Numbering>) -> Option<Label> {
        Some(Naming { board: self, numbering: notation.into() }.label(self.hole_at(cell)?))
    }
}
