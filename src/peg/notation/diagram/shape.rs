//! Decides which board a diagram shows.

use super::grid::{self, Grid};
use super::likeness::{self, Likeness, likeness};
use super::roles::Roles;
use super::{BoardChoice, CUSTOM, Diagram, Hints};
use crate::error::{Cause, Location, ParseError, Warning};
use crate::peg::{Board, BoardError, Cell, Hole, Holes, Lattice, MAX_HOLES, MAX_SIDE, NamedBoard, Position};

pub(super) fn recognise(grid: &Grid, roles: Roles, hints: &Hints) -> Result<Diagram, ParseError> {
    let on_board = grid.marks.iter().filter(|mark| Some(mark.symbol) != roles.off);
    let is_peg = on_board.map(|mark| Some(mark.symbol) == roles.peg).collect();
    let drawing = Drawing { grid, hints, cells: grid.cells(roles.off), is_peg, has_off: roles.off.is_some() };
    match hints.board {
        Some(BoardChoice::Named(named)) => drawing.on_given(named),
        Some(BoardChoice::Custom) => drawing.literal(),
        None => match drawing.on_other_axis() {
            Some(cells) => {
                let mut diagram = Drawing { cells, ..drawing }.guess()?;
                diagram.warnings.push(Warning::RowsShifted);
                Ok(diagram)
            }
            None => drawing.guess(),
        },
    }
}

struct Drawing<'a> {
    grid: &'a Grid,
    hints: &'a Hints,
    /// Those that are not off the board, in reading order.
    cells: Vec<Cell>,
    is_peg: Vec<bool>,
    /// Whether a symbol marks what is off the board. The shape is then meant exactly.
    has_off: bool,
}

impl Drawing<'_> {
    fn likeness(&self, named: &NamedBoard) -> Option<Likeness> {
        likeness(&self.cells, self.grid, &named.board).filter(|&found| found == Likeness::Equal || !self.has_off)
    }

    /// The cells as the lattice holds them, if they are a triangle or a named board whose third axis was drawn running
    /// down and to the left.
    fn on_other_axis(&self) -> Option<Vec<Cell>> {
        let cells = (self.hints.lattice == Some(Lattice::Triangular)).then(|| likeness::shear(&self.cells))?;
        let is_named = self.hints.candidates().any(|named| likeness::is_same_shape(&cells, named.board.cells()));
        // A rhombus is a rhombus under either axis.
        let is_named = is_named && likeness::full_rectangle(&cells).is_none();
        (is_named || likeness::is_triangle(&cells) || likeness::is_point_down(&cells)).then_some(cells)
    }

    /// The pegs, on a board that has one hole for each cell.
    fn pegs_in_order(&self) -> Holes {
        self.is_peg.iter().enumerate().filter(|&(_, &is_peg)| is_peg).map(|(hole, _)| hole as Hole).collect()
    }

    fn peg_cells(&self) -> impl Iterator<Item = Cell> {
        self.cells.iter().zip(&self.is_peg).filter(|&(_, &is_peg)| is_peg).map(|(&cell, _)| cell)
    }

    fn by_rows(&self, named: &NamedBoard, likeness: Likeness) -> Diagram {
        let warning = (likeness < Likeness::Unindented).then_some(Warning::RowsMoved { board: named.name });
        diagram(named, self.pegs_in_order(), warning)
    }

    /// The pegs, if the drawing is this board with its corners filled in as empty holes.
    fn padded(&self, board: &Board) -> Option<Holes> {
        let fills_box = likeness::full_rectangle(&self.cells) == Some((board.rows(), board.columns()));
        (fills_box && !self.has_off).then(|| self.peg_cells().map(|cell| board.hole_at(cell)).collect())?
    }

    fn on_given(&self, named: &NamedBoard) -> Result<Diagram, ParseError> {
        let board = &named.board;
        if let Some(likeness) = self.likeness(named).filter(|&found| found == Likeness::Equal || !self.mirrors(board)) {
            return Ok(self.by_rows(named, likeness));
        }
        let is_one_row = grid::rows(&self.cells).count() == 1 && self.cells.len() == board.hole_count();
        match self.padded(board).or_else(|| is_one_row.then(|| self.pegs_in_order())) {
            Some(pegs) => Ok(diagram(named, pegs, None)),
            None => Err(self.difference(named)),
        }
    }

    /// A mirror image has the right row lengths, but reading it by them would move pegs.
    fn mirrors(&self, board: &Board) -> bool {
        let mirrored = self.cells.iter().map(|cell| Cell { row: cell.row, column: -cell.column });
        match board.lattice() {
            // Only a rhombus has a mirror image, which leans the other way.
            Lattice::Triangular => likeness::full_rectangle(board.cells()).is_some(),
            lattice => Board::new(lattice, mirrored).is_ok_and(|image| image == *board),
        }
    }

    /// The first way in which the drawing is not the board.
    fn difference(&self, named: &NamedBoard) -> ParseError {
        let (name, board) = (named.name, &named.board);
        let rows = grid::rows(&self.cells);
        if rows.clone().count() != board.rows() {
            return Cause::WrongRowCount { board: name, rows: rows.count(), expected: board.rows() }.into();
        }
        let corner = grid::corner(self.cells.iter().copied());
        let is_outside = |cell: &Cell| {
            board.hole_at(Cell { row: cell.row - corner.row, column: cell.column - corner.column }).is_none()
        };
        let uneven = rows.clone().zip(grid::rows(board.cells())).find(|(row, own)| row.len() != own.len());
        // Columns say something only if most rows start where the board's do, or the drawing is padded.
        let is_aligned = rows.clone().filter(|row| !is_outside(&row[0])).count() > board.rows() - 2
            || likeness::full_rectangle(&self.cells).is_some();
        let drawn = |hole: &Cell| Cell { row: hole.row + corner.row, column: hole.column + corner.column };
        let missing = board.cells().iter().map(drawn).find(|cell| !self.cells.contains(cell));
        match (self.peg_cells().find(is_outside), missing, uneven) {
            (Some(peg), ..) if is_aligned || uneven.is_none() => {
                Cause::PegOutsideBoard { board: name }.at(grid::place(peg))
            }
            (_, Some(hole), _) if is_aligned || uneven.is_none() => {
                Cause::MissingHole { board: name }.at(grid::place(hole))
            }
            (.., Some((row, own))) => Cause::WrongRowLength { board: name, holes: row.len(), expected: own.len() }
                .at(Location::row(row[0].row as usize)),
            _ => Cause::WrongShape { board: name }.into(),
        }
    }

    fn guess(&self) -> Result<Diagram, ParseError> {
        let alike = self.hints.candidates().filter_map(|named| Some((named, self.likeness(named)?)));
        let alike = alike.min_by_key(|&(_, likeness)| std::cmp::Reverse(likeness));
        let square = likeness::full_rectangle(&self.cells).filter(|(rows, columns)| rows == columns && !self.has_off);
        let mut diagram = match alike {
            Some((named, likeness)) if likeness > Likeness::Lengths => self.by_rows(named, likeness),
            _ => self.custom()?,
        };
        if let Some((named, Likeness::Lengths)) = alike {
            diagram.warnings.push(Warning::SameRowLengths { board: named.name });
        }
        if self.hints.guesses_lattice(&diagram.position.board) && likeness::unstagger(&self.cells).is_none() {
            diagram.warnings.push(Warning::GuessedTriangular);
        }
        if diagram.position.board.name().is_none() && square.is_none() && !self.has_off {
            diagram.warnings.extend(self.hints.candidates().find_map(|named| self.near_miss(named)));
        }
        if grid::rows(&self.cells).count() == 1 {
            let as_many = self.hints.candidates().filter(|named| named.board.hole_count() == self.cells.len());
            let boards: Vec<_> = as_many.map(|named| named.name).collect();
            diagram.warnings.extend((!boards.is_empty()).then_some(Warning::OneRow { boards }));
        }
        Ok(match square {
            Some((side, _)) => self.full_square(side, diagram),
            None => diagram,
        })
    }

    /// A warning if a symbol or two, dropped from one row or added to it, is all that kept this board from being known.
    fn near_miss(&self, named: &NamedBoard) -> Option<Warning> {
        let (drawn, own) = (grid::rows(&self.cells), grid::rows(named.board.cells()));
        let mut uneven = drawn.clone().zip(own.clone()).filter(|(row, own)| row.len() != own.len());
        let (row, own_row) = uneven.next()?;
        (drawn.count() == own.count() && uneven.next().is_none() && row.len().abs_diff(own_row.len()) <= 2).then(|| {
            let places = [Location::row(row[0].row as usize)];
            Warning::NearlyNamedBoard { board: named.name, holes: row.len(), expected: own_row.len(), places }
        })
    }

    /// A full square may be a smaller board that was padded with empty holes.
    fn full_square(&self, side: usize, mut square: Diagram) -> Diagram {
        let (is_triangular, name) = (self.hints.lattice == Some(Lattice::Triangular), square.position.board.name());
        let smaller = self
            .hints
            .candidates()
            .filter(|named| (named.is_often_padded || is_triangular) && Some(named.name) != name);
        let mut fitting: Vec<_> = smaller.filter_map(|named| Some((named, self.padded(&named.board)?))).collect();
        let mut others = Vec::new();
        // Of the boards of side 7, the English and the French come first.
        let is_likelier = |board: &Board| match board.lattice() {
            Lattice::Triangular => is_triangular && name.is_none() && likeness::is_triangle(board.cells()),
            _ => side == 7,
        };
        if fitting.first().is_some_and(|(named, _)| is_likelier(&named.board)) {
            let (named, pegs) = fitting.remove(0);
            square = diagram(named, pegs, None);
            others.push(CUSTOM);
        }
        let corners_are_hashes =
            self.grid.symbols[0].name == "#" && self.is_peg[0] && self.is_peg[self.is_peg.len() - 1];
        if corners_are_hashes && !is_triangular {
            square.warnings.push(Warning::HashesInCorners);
        }
        others.splice(..0, fitting.iter().map(|(named, _)| named.name));
        if !others.is_empty() {
            let board = square.position.board.name().unwrap_or(CUSTOM);
            square.warnings.push(Warning::FullSquare { side, board, others });
        }
        square
    }

    /// A board of no name, whose lattice may have to be guessed.
    fn custom(&self) -> Result<Diagram, ParseError> {
        let is_spaced_text = self.grid.pitch.is_some() && !self.has_off && self.hints.lattice != Some(Lattice::Square);
        let sheared = likeness::unstagger(&self.cells).filter(|cells| is_spaced_text || likeness::is_triangle(cells));
        let looks_triangular = sheared.is_some() || likeness::is_triangle(&self.cells);
        let guess = if looks_triangular { Lattice::Triangular } else { Lattice::Square };
        let mut diagram = self.build(self.hints.lattice.unwrap_or(guess), sheared.as_ref().unwrap_or(&self.cells))?;

        if looks_triangular && self.hints.lattice.is_none() {
            diagram.warnings.push(Warning::GuessedTriangular);
        }
        if self.grid.marks.windows(2).any(|two| two[0].cell.row + 1 < two[1].cell.row) {
            diagram.warnings.push(Warning::BlankRows);
        }
        Ok(diagram)
    }

    fn literal(&self) -> Result<Diagram, ParseError> {
        let mut diagram = self.build(self.hints.lattice.unwrap_or(Lattice::Square), &self.cells)?;
        let gaps =
            self.cells.windows(2).filter(|two| two[0].row == two[1].row).map(|two| two[1].column - two[0].column);
        if self.grid.pitch.is_some() && !self.has_off && gaps.clone().count() > 2 && gaps.min() > Some(1) {
            diagram.warnings.push(Warning::SpacesAsGaps);
        }
        Ok(diagram)
    }

    fn build(&self, lattice: Lattice, cells: &[Cell]) -> Result<Diagram, ParseError> {
        if let Some(doubt) = &self.grid.doubt {
            return Err(doubt.clone());
        }
        let board = board(lattice, cells)?;
        let corner = grid::corner(self.cells.iter().copied());
        let last_row = |cell: Option<&Cell>| cell.map(|cell| cell.row);
        let has_margin = (corner.row, corner.column) != (0, 0)
            || last_row(self.cells.last()) != last_row(self.grid.marks.last().map(|mark| &mark.cell));
        let warning = has_margin.then_some(Warning::MarginDropped);
        Ok(Diagram {
            position: Position { board, pegs: self.pegs_in_order() },
            warnings: warning.into_iter().collect(),
        })
    }
}

/// A custom board.
pub(super) fn board(lattice: Lattice, cells: &[Cell]) -> Result<Board, Cause> {
    Board::new(lattice, cells.iter().copied()).map_err(|error| match error {
        BoardError::NoHoles => Cause::AllOffBoard,
        BoardError::TooManyHoles { holes } => Cause::TooManyHoles { holes, most: MAX_HOLES },
        BoardError::TooLarge { rows, columns } => Cause::BoardTooLarge { rows, columns, most: MAX_SIDE },
    })
}

fn diagram(named: &NamedBoard, pegs: Holes, warning: Option<Warning>) -> Diagram {
    Diagram { position: Position { board: named.board.clone(), pegs }, warnings: warning.into_iter().collect() }
}
