//! Writes holes, lines and positions.

use std::fmt;

use serde::{Serialize, Serializer};

use crate::peg::{Board, Cell, Hole, Holes, Jump, Lattice};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// The row from the bottom, then the column from the left: `57`.
    Rowcol,
    /// The column's letter, then the row from the top: `g3`.
    Algebraic,
    /// From 1 in reading order: `13`.
    Numbered,
}

impl Notation {
    pub const ALL: [Self; 3] = [Self::Rowcol, Self::Algebraic, Self::Numbered];

    pub fn default_on(board: &Board) -> Self {
        match board.lattice() {
            Lattice::Square => Self::Rowcol,
            Lattice::Triangular => Self::Numbered,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Rowcol => "rowcol",
            Self::Algebraic => "algebraic",
            Self::Numbered => "numbered",
        }
    }
}

pub fn lattice_name(lattice: Lattice) -> &'static str {
    match lattice {
        Lattice::Square => "square",
        Lattice::Triangular => "triangular",
    }
}

/// Whether a row or column number can have two digits, so that `rowcol` needs its comma.
pub(super) fn needs_comma(board: &Board) -> bool {
    board.rows().max(board.columns()) > 9
}

/// A hole's name, held inline because an answer has a hundred of them. The longest is `16,16`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Label {
    bytes: [u8; 5],
    length: u8,
}

impl Label {
    /// Stands for an end hole where any will do.
    pub const ANY: Self = Self { bytes: *b"any\0\0", length: 3 };

    fn byte(mut self, byte: u8) -> Self {
        self.bytes[usize::from(self.length)] = byte;
        self.length += 1;
        self
    }

    fn number(self, number: u8) -> Self {
        let label = if number >= 100 { self.byte(b'0' + number / 100) } else { self };
        if number >= 10 { label.byte(b'0' + number / 10 % 10) } else { label }.byte(b'0' + number % 10)
    }

    /// Appends the name. Copying all five bytes and dropping some is quicker than a copy of varying length.
    pub fn put(self, text: &mut Vec<u8>) {
        let end = text.len() + usize::from(self.length);
        text.extend_from_slice(&self.bytes);
        text.truncate(end);
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.bytes[..self.length.into()]).expect("labels are ASCII")
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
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
    pub notation: Notation,
}

impl Naming<'_> {
    pub fn label(self, hole: Hole) -> Label {
        let Cell { row, column } = self.board.cell(hole);
        let (row, column, label) = (row as u8, column as u8, Label::default());
        match self.notation {
            Notation::Rowcol => {
                let label = label.number(self.board.rows() as u8 - row);
                if needs_comma(self.board) { label.byte(b',') } else { label }.number(column + 1)
            }
            Notation::Algebraic => label.byte(b'a' + column).number(row + 1),
            Notation::Numbered => label.number(hole + 1),
        }
    }

    /// Chains parted by spaces: `64-44 75-73-53`.
    pub fn line(self, jumps: &[Jump]) -> String {
        let mut text = Vec::with_capacity(jumps.len() * 6 + 5);
        let mut landed = None;
        for jump in jumps {
            if landed != Some(jump.from) {
                if landed.is_some() {
                    text.push(b' ');
                }
                self.label(jump.from).put(&mut text);
            }
            text.push(b'-');
            self.label(jump.to).put(&mut text);
            landed = Some(jump.to);
        }
        String::from_utf8(text).expect("labels are ASCII")
    }
}

/// A position in `x`, `.` and spaces, one character a cell. It serialises as an array of rows.
#[derive(Clone, Debug)]
pub struct Rows(String);

impl Rows {
    pub fn draw(board: &Board, pegs: Holes) -> Self {
        let mut text = String::with_capacity(board.rows() * (board.columns() + 1));
        let mut next = Cell { row: 0, column: 0 };
        for (hole, cell) in board.cells().iter().enumerate() {
            while next.row < cell.row {
                text.push('\n');
                next = Cell { row: next.row + 1, column: 0 };
            }
            for _ in next.column..cell.column {
                text.push(' ');
            }
            text.push(if pegs.contains(hole as Hole) { 'x' } else { '.' });
            next.column = cell.column + 1;
        }
        Self(text)
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.0.split('\n')
    }
}

impl Serialize for Rows {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}
