//! Pegs on a board.

use std::fmt;

use super::{Board, Cell, Error, Hole, Holes, IllegalMove, Move, named_boards};

/// A way to say which hole is meant: a [`Cell`], or text such as `"d4"`.
///
/// Text may be algebraic, or in the board's default [`Notation`](super::Notation): `"44"` on a square lattice and
/// `"13"` on a triangular one. [`Board::parse_cell`] reads any notation on any board.
pub trait HoleName: FindHole {}

/// Cannot be named outside this crate, which seals [`HoleName`].
pub trait FindHole {
    #[doc(hidden)]
    fn hole_on(&self, board: &Board) -> Result<Hole, Error>;
}

impl<T: FindHole + ?Sized> FindHole for &T {
    fn hole_on(&self, board: &Board) -> Result<Hole, Error> {
        (**self).hole_on(board)
    }
}

impl FindHole for Cell {
    fn hole_on(&self, board: &Board) -> Result<Hole, Error> {
        board.hole_at(*self).ok_or(Error::NoSuchHole(*self))
    }
}

impl HoleName for Cell {}
impl<T: HoleName + ?Sized> HoleName for &T {}

/// A board, and the holes of it that hold a peg. There is always at least one.
///
/// It is written as a diagram: `x` is a peg, `.` an empty hole and a space no hole. Unless the shape names the board, a line such as
/// `lattice: square` comes first, which says that the rest is exactly as drawn. Parsing also takes the many other forms
/// that a [`DiagramReader`](super::DiagramReader) does; use one to learn what had to be guessed.
///
/// ```
/// use solitaire_solver::peg::Position;
///
/// let position: Position = "
///       .
///      x x
///     x x x
///    x x x x
///   x x x x x".parse()?;
/// assert_eq!(position.board().name(), Some("triangle5"));
/// assert_eq!(position.to_string(), ".\nxx\nxxx\nxxxx\nxxxxx");
/// # Ok::<(), solitaire_solver::ParseError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) board: Board,
    pub(crate) pegs: Holes,
}

impl Position {
    /// A peg in each of these holes, and in no other.
    pub fn new(board: Board, pegs: impl IntoIterator<Item = impl HoleName>) -> Result<Self, Error> {
        let pegs = pegs.into_iter().try_fold(Holes::default(), |pegs, name| match name.hole_on(&board)? {
            hole if pegs.contains(hole) => Err(Error::RepeatedHole(board.cell(hole))),
            hole => Ok(pegs.with(hole)),
        })?;
        if pegs.count() == 0 { Err(Error::NoPegs) } else { Ok(Self { board, pegs }) }
    }

    /// A peg in every hole.
    pub fn full(board: Board) -> Self {
        Self { pegs: board.all(), board }
    }

    /// The board's traditional positions by name, each to be played to one peg in the centre.
    pub fn figures(board: &Board) -> impl Iterator<Item = (&'static str, Self)> + use<> {
        let named = named_boards().iter().find(|named| named.board == *board);
        named.into_iter().flat_map(|named| {
            named.figures.iter().map(|figure| (figure.name, Self { board: named.board.clone(), pegs: figure.pegs }))
        })
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The cells that hold a peg, in reading order.
    pub fn pegs(&self) -> impl Iterator<Item = Cell> {
        self.board.cells_of(self.pegs)
    }

    /// How many pegs there are.
    pub fn peg_count(&self) -> usize {
        self.pegs.count() as usize
    }

    /// Whether a peg stands at `cell`.
    pub fn has_peg(&self, cell: Cell) -> bool {
        self.board.hole_at(cell).is_some_and(|hole| self.pegs.contains(hole))
    }

    pub(super) fn is_full(&self) -> bool {
        self.pegs == self.board.all()
    }

    /// Every legal move, in the reading order of the pegs that jump.
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> + use<> {
        self.board.legal_jumps(self.pegs).map(|jump| Move::of(jump, &self.board)).collect::<Vec<_>>().into_iter()
    }

    /// Makes a move. An illegal one changes nothing.
    pub fn play(&mut self, played: Move) -> Result<(), IllegalMove> {
        self.pegs = played.apply(&self.board, self.pegs)?;
        Ok(())
    }

    /// The rows in `x`, `.` and spaces, one character a cell, with a line break between rows.
    pub(crate) fn draw(&self) -> String {
        let mut text = String::with_capacity(self.board.rows() * (self.board.columns() + 1));
        let mut next = Cell { row: 0, column: 0 };
        for (hole, cell) in self.board.cells().iter().enumerate() {
            while next.row < cell.row {
                text.push('\n');
                next = Cell { row: next.row + 1, column: 0 };
            }
            for _ in next.column..cell.column {
                text.push(' ');
            }
            text.push(if self.pegs.contains(hole as Hole) { 'x' } else { '.' });
            next.column = cell.column + 1;
        }
        text
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Position").field("board", &self.board).field("pegs", &Vec::from_iter(self.pegs())).finish()
    }
}
