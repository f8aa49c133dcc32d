//! Reads a drawn position, in three steps: where the symbols stand, what each one means, and which board they make.

mod grid;
mod likeness;
mod plain;
mod roles;
mod shape;
mod sheet;
mod symbols;

use std::sync::Arc;

use serde_json::Value;
pub use symbols::Symbols;

use crate::peg::{Board, Holes, Lattice, NamedBoard, named_boards};
use crate::text::{ReadError, refuse};

/// The name of every board that has no other.
pub const CUSTOM: &str = "custom";

#[derive(Clone, Copy, Debug)]
pub enum BoardChoice {
    Named(&'static NamedBoard),
    /// Take the diagram as drawn: recognise no shape and no spacing.
    Custom,
}

/// What the request says about its diagram.
#[derive(Debug, Default)]
pub struct Hints {
    pub board: Option<BoardChoice>,
    pub lattice: Option<Lattice>,
    pub symbols: Option<Symbols>,
}

impl Hints {
    /// The named boards that the diagram may show.
    fn candidates(&self) -> impl Iterator<Item = &'static NamedBoard> {
        let boards = match self.board {
            None => named_boards(),
            Some(BoardChoice::Named(named)) => std::slice::from_ref(named),
            Some(BoardChoice::Custom) => &[],
        };
        boards.iter().filter(|named| self.lattice.is_none_or(|lattice| lattice == named.board.lattice()))
    }

    fn is_literal(&self) -> bool {
        matches!(self.board, Some(BoardChoice::Custom))
    }
}

#[derive(Debug)]
pub struct Diagram {
    pub board: Arc<Board>,
    pub name: &'static str,
    pub pegs: Holes,
    /// Each a guess that was made, as a sentence.
    pub warnings: Vec<String>,
}

pub fn read_diagram(value: &Value, hints: &Hints) -> Result<Diagram, ReadError> {
    if let Some(diagram) = plain::read(value, hints) {
        return Ok(diagram);
    }
    let grid = sheet::read(value, hints)?;
    let mut warnings = Vec::new();
    let roles = roles::assign(&grid, hints, &mut warnings)?;
    let mut diagram = shape::recognise(&grid, roles, hints)?;
    diagram.warnings.append(&mut warnings);
    if diagram.pegs.count() == 0 {
        refuse!("The diagram has no peg. Draw a peg as x, or give `symbols`.");
    }
    if diagram.pegs == diagram.board.all() && hints.board.is_none() {
        diagram.warnings.push("No hole is empty. Draw an empty hole as a dot: a blank is off the board.".to_owned());
    }
    Ok(diagram)
}
