//! `FromStr` and `Display`, on top of the readers. What is displayed parses back.

use std::fmt;
use std::str::FromStr;

use super::tile::read_tile;
use super::{Orientation, read_layout, read_moves};
use crate::error::{Cause, ParseError, refuse};
use crate::search::Line;
use crate::tower::{Layout, Move, Tile, WrittenMove};

impl FromStr for Tile {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        read_tile(&text.into())
    }
}

/// Reads rows, from the top.
impl FromStr for Layout {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Ok(read_layout(&text.into(), Orientation::Rows)?.0)
    }
}

impl Layout {
    /// Reads a layout in which each line of text is a column, from the top.
    pub fn parse_columns(text: &str) -> Result<Self, ParseError> {
        Ok(read_layout(&text.into(), Orientation::Columns)?.0)
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cell = |tile: Option<&Tile>| tile.map_or(" . ".to_owned(), Tile::to_string);
        let row = |row| {
            let cells: Vec<String> = self.columns().map(|column| cell(column.get(row))).collect();
            cells.join("  ").trim_end().to_owned()
        };
        let height = self.columns().map(<[Tile]>::len).fold(1, usize::max);
        f.write_str(&(0..height).map(row).collect::<Vec<_>>().join("\n"))
    }
}

impl FromStr for WrittenMove {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match read_moves(&text.into())?[..] {
            [written] => Ok(written),
            _ => refuse!(Cause::NotAMove { given: text.into() }),
        }
    }
}

impl fmt::Display for WrittenMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [one, other] = self.tiles();
        write!(f, "{one} {other}")
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        WrittenMove::from(*self).fmt(f)
    }
}

/// Reads moves with commas, semicolons or line breaks between them.
impl FromStr for Line<WrittenMove> {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        read_moves(&text.into()).map(Self::from)
    }
}

impl fmt::Display for Line<WrittenMove> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.iter().map(WrittenMove::to_string).collect::<Vec<_>>().join(", "))
    }
}

/// `1-0 1-1, 0-0 0-2`
impl fmt::Display for Line<Move> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.clone().map(WrittenMove::from).fmt(f)
    }
}
