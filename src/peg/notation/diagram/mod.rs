//! Reads a drawn position, in three steps: where the symbols stand, what each one means, and which board they make.
//! What surrounds it is taken off by [`text::surroundings`].

mod game_id;
mod grid;
mod grid_reader;
mod likeness;
mod plain;
mod roles;
mod shape;
mod surroundings;
mod symbols;

use serde_json::Value;

use game_id::GameId;
use grid::Grid;
use grid_reader::GridReader;
pub use symbols::Symbols;

use crate::error::{Cause, Expected, ParseError, Warning, refuse};
use crate::peg::{Board, Holes, Lattice, NamedBoard, Position, board_names, named_board, named_boards};
use crate::text;

/// The name of every board that has no other.
pub const CUSTOM: &str = "custom";

#[derive(Clone, Copy, Debug)]
pub enum BoardChoice {
    Named(&'static NamedBoard),
    /// Take the diagram as drawn: recognise no shape and no spacing.
    Custom,
}

impl BoardChoice {
    pub fn named(name: &str) -> Result<Self, ParseError> {
        let name = text::choose("board", name, board_names().chain([CUSTOM]), |name| name)?;
        Ok(named_board(name).map_or(Self::Custom, Self::Named))
    }
}

/// What the caller says about a diagram.
#[derive(Clone, Debug, Default)]
pub struct Hints {
    pub board: Option<BoardChoice>,
    pub lattice: Option<Lattice>,
    pub symbols: Option<Symbols>,
    /// Whether it shows a finish, where a lone peg is no surprise.
    pub is_goal: bool,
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

    /// Whether this is a named hexagon, known by an outline that a board with square holes could have too.
    fn guesses_lattice(&self, board: &Board) -> bool {
        let is_told = self.board.is_some() || self.lattice.is_some() || board.name().is_none();
        !is_told && board.lattice() == Lattice::Triangular && !likeness::is_triangle(board.cells())
    }

    fn is_literal(&self) -> bool {
        matches!(self.board, Some(BoardChoice::Custom))
    }
}

/// A diagram that has been read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagram {
    /// The board that was drawn, and its pegs.
    pub position: Position,
    /// Wherever the diagram could have been meant another way, how it was read.
    pub warnings: Vec<Warning>,
}

pub fn read_diagram(value: &Value, hints: &Hints) -> Result<Diagram, ParseError> {
    // Diagonal jumps change nothing in how a board is drawn.
    if hints.lattice == Some(Lattice::Diagonal) {
        let mut diagram = read_diagram(value, &Hints { lattice: Some(Lattice::Square), ..hints.clone() })?;
        diagram.position.board = diagram.position.board.with_lattice(Lattice::Diagonal);
        return Ok(diagram);
    }
    if hints.is_literal() {
        return value.as_str().map_or_else(|| read_array(value, hints), |drawn| read_text(&text::clean(drawn), hints));
    }
    text::surroundings::read(hints, value).map(|(position, warnings)| Diagram { position, warnings })
}

/// Reads a diagram of the same board as one that was read with these `hints`, and returns its pegs.
pub fn read_on(board: &Board, value: &Value, hints: &Hints) -> Result<(Holes, Vec<Warning>), ParseError> {
    let named = board.name().and_then(named_board).map(BoardChoice::Named);
    let read = |choice, lattice| {
        let hints = Hints { board: choice, lattice, is_goal: true, ..hints.clone() };
        let Diagram { position, warnings } = read_diagram(value, &hints)?;
        if position.board.cells() != board.cells() {
            refuse!(Cause::GoalOnAnotherBoard);
        }
        Ok((position.pegs, warnings))
    };
    // The guess at a custom board depends on its pegs and its spacing, so the other way to read it is tried too.
    let other = if hints.is_literal() { None } else { Some(BoardChoice::Custom) };
    read(named.or(hints.board), hints.lattice).or_else(|error| read(other, Some(board.lattice())).map_err(|_| error))
}

/// Reads rows or a matrix that have nothing around them.
fn read_array(value: &Value, hints: &Hints) -> Result<Diagram, ParseError> {
    let rows = value.as_array().ok_or_else(|| ParseError::wrong_type("position", Expected::Diagram, value))?;
    plain::read(rows, hints).map(Ok).unwrap_or_else(|| match text::joined(rows) {
        Some(drawn) => read_text(&text::clean(&drawn), hints),
        None => read_grid(GridReader::new(hints).matrix(rows)?, hints),
    })
}

/// Reads clean text that has nothing around the diagram.
fn read_text(drawn: &str, hints: &Hints) -> Result<Diagram, ParseError> {
    if let Some(id) = GameId::alone(drawn) {
        return check_pegs(id.read(hints)?, hints);
    }
    let (reader, pasted) = (GridReader::new(hints), text::pasted_array(drawn));
    let grid = match (&pasted, pasted.as_deref().and_then(text::joined)) {
        (_, Some(rows)) => reader.text(&text::clean(&rows)),
        (Some(rows), None) => reader.matrix(rows),
        (None, None) => reader.text(drawn),
    };
    read_grid(grid?, hints)
}

fn read_grid(mut grid: Grid, hints: &Hints) -> Result<Diagram, ParseError> {
    if grid.marks.is_empty() {
        refuse!(Cause::EmptyDiagram);
    }
    grid.crop();
    let mut warnings = Vec::new();
    roles::settle_dots(&mut grid, hints);
    let roles = roles::assign(&grid, hints, &mut warnings)?;
    let mut diagram = shape::recognise(&grid, roles, hints)?;
    diagram.warnings.append(&mut warnings);
    check_pegs(diagram, hints)
}

fn check_pegs(mut diagram: Diagram, hints: &Hints) -> Result<Diagram, ParseError> {
    if diagram.position.peg_count() == 0 {
        refuse!(Cause::NoPegs);
    }
    diagram.warnings.extend((diagram.position.is_full() && hints.board.is_none()).then_some(Warning::NoEmptyHole));
    Ok(diagram)
}
