//! A diagram's symbols and where they stand, before they have a meaning.

use super::symbols::Alphabet;
use crate::error::{Cause, Excerpt, Location, ParseError, refuse};
use crate::peg::{Cell, MAX_HOLES, MAX_SIDE};

/// Room for the largest board inside a frame of off-board symbols.
const MAX_MARKS: usize = (MAX_SIDE + 4) * (MAX_SIDE + 4);

/// With more, this is no diagram, and looking each one up would be slow.
const MAX_SYMBOLS: usize = 64;

#[derive(Clone, Copy, Debug)]
pub(super) struct Mark {
    pub cell: Cell,
    /// An index into [`Grid::symbols`].
    pub symbol: usize,
}

#[derive(Debug)]
pub(super) struct Symbol {
    /// As it first appears.
    pub typed: String,
    /// The form in which it is compared.
    pub name: String,
}

#[derive(Debug, Default)]
pub(super) struct Grid {
    /// Every cell that is not blank, in reading order.
    pub marks: Vec<Mark>,
    pub symbols: Vec<Symbol>,
    /// Characters from one cell to the next, if the cells were placed by counting characters.
    pub pitch: Option<i32>,
    /// Why the marks' columns cannot be trusted. Only a named board's row lengths can make up for that.
    pub doubt: Option<ParseError>,
}

impl Grid {
    pub fn add(&mut self, row: usize, column: usize, typed: &str, alphabet: Alphabet) -> Result<(), ParseError> {
        if self.marks.len() == MAX_MARKS {
            refuse!(Cause::DiagramTooLarge { most_holes: MAX_HOLES, most_side: MAX_SIDE });
        }
        let symbol = self.symbols.iter().position(|known| known.typed == typed).unwrap_or_else(|| {
            let name = alphabet.settle(typed);
            self.symbols.iter().position(|known| known.name == name).unwrap_or_else(|| {
                self.symbols.push(Symbol { typed: typed.to_owned(), name });
                self.symbols.len() - 1
            })
        });
        if self.symbols.len() > MAX_SYMBOLS {
            refuse!(Cause::FourthSymbol { symbol: typed.into() }, Location::row(row).and_column(column));
        }
        let place = |index: usize| i32::try_from(index).unwrap_or(i32::MAX).min(1 << 24);
        self.marks.push(Mark { cell: Cell { row: place(row), column: place(column) }, symbol });
        Ok(())
    }

    /// Moves the marks up and left until they touch row 0 and column 0.
    pub fn crop(&mut self) {
        let corner = corner(self.marks.iter().map(|mark| mark.cell));
        for Mark { cell, .. } in &mut self.marks {
            *cell = Cell { row: cell.row - corner.row, column: cell.column - corner.column };
        }
    }

    /// Makes the marks of one symbol those of another.
    pub fn merge(&mut self, gone: usize, kept: usize) {
        self.symbols.remove(gone);
        for Mark { symbol, .. } in &mut self.marks {
            let merged = if *symbol == gone { kept } else { *symbol };
            *symbol = merged - usize::from(merged > gone);
        }
    }

    /// The symbol that is compared in this form.
    pub fn find(&self, name: &str) -> Option<usize> {
        self.symbols.iter().position(|symbol| symbol.name == name)
    }

    /// Where every symbol but `off` stands.
    pub fn cells(&self, off: Option<usize>) -> Vec<Cell> {
        let mut cells = Vec::with_capacity(self.marks.len());
        cells.extend(self.marks.iter().filter(|mark| Some(mark.symbol) != off).map(|mark| mark.cell));
        cells
    }

    pub fn quoted(&self, symbol: usize) -> Excerpt {
        self.symbols[symbol].typed.as_str().into()
    }

    /// The first mark of the symbol, among these, that is used least: the likeliest slip.
    pub fn rarest(&self, among: impl Fn(usize) -> bool) -> Option<Mark> {
        let mut uses = vec![0; self.symbols.len()];
        self.marks.iter().for_each(|mark| uses[mark.symbol] += 1);
        self.marks.iter().filter(|mark| among(mark.symbol)).min_by_key(|mark| uses[mark.symbol]).copied()
    }
}

/// The top left of the box around the cells.
pub(super) fn corner(cells: impl IntoIterator<Item = Cell>) -> Cell {
    let nearer = |one: Cell, other: Cell| Cell { row: one.row.min(other.row), column: one.column.min(other.column) };
    cells.into_iter().reduce(nearer).unwrap_or(Cell { row: 0, column: 0 })
}

/// The rows that have cells.
pub(super) fn rows(cells: &[Cell]) -> impl Iterator<Item = &[Cell]> + Clone {
    cells.chunk_by(|one, other| one.row == other.row)
}

/// How a message names a cell.
pub(super) fn place(cell: Cell) -> Location {
    Location::row(cell.row as usize).and_column(cell.column as usize)
}
