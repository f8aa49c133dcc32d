//! `FromStr`, `Display` and the other public ways in to the readers. What is displayed parses back.

use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;

use super::hole::{Name, algebraic};
use super::{
    BoardChoice, Diagram, Hints, HoleReader, Notation, Numbering, Symbols, WrittenJump, read_diagram, read_jumps,
};
use crate::error::{Cause, Location, ParseError, refuse};
use crate::peg::position::FindHole;
use crate::peg::{Board, Cell, Error, Hole, HoleName, Lattice, Move, Position, named_boards};
use crate::search::Line;
use crate::text::{self, Scanner};

/// Starts the first line of a diagram whose shape does not tell its lattice.
const LATTICE_LINE: &str = "lattice:";

impl Lattice {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Square => "square",
            Self::Triangular => "triangular",
            Self::Diagonal => "diagonal",
        }
    }
}

impl fmt::Display for Lattice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Lattice {
    type Err = ParseError;

    fn from_str(name: &str) -> Result<Self, ParseError> {
        text::choose("lattice", name, Self::ALL, Self::name)
    }
}

impl fmt::Display for Notation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Notation {
    type Err = ParseError;

    fn from_str(name: &str) -> Result<Self, ParseError> {
        text::choose("notation", name, Self::ALL, Self::name)
    }
}

impl FromStr for Cell {
    type Err = ParseError;

    fn from_str(name: &str) -> Result<Self, ParseError> {
        let clean = text::clean(name);
        let mut scanner = Scanner::new(clean.trim());
        match algebraic(&mut scanner).filter(|_| scanner.is_done()) {
            Some(Name::Algebraic { column, row: row @ 1.. }) => Ok(Self { row: row - 1, column: column.into() }),
            _ => refuse!(Cause::NotAlgebraic { given: name.into() }),
        }
    }
}

/// Reads chains of algebraic holes: `d2-d4 e1-c1-c3`. [`Board::parse_line`] takes every notation, and more forms.
impl FromStr for Line<Move> {
    type Err = ParseError;

    fn from_str(line: &str) -> Result<Self, ParseError> {
        let clean = text::clean(line);
        let pieces: Vec<&str> = clean.split(text::is_dash).map(str::trim).collect();
        let mut moves = Vec::new();
        for chain in pieces.join("-").split([' ', '\t', '\n', ',', ';']).filter(|chain| !chain.is_empty()) {
            let cells: Vec<Cell> = chain.split('-').map(str::parse).collect::<Result<_, _>>()?;
            if cells.len() == 1 {
                refuse!(Cause::LoneHole { given: chain.into() });
            }
            moves.extend(cells.windows(2).map(|ends| Move::new(ends[0], ends[1])));
        }
        Ok(moves.into())
    }
}

impl FromStr for Move {
    type Err = ParseError;

    fn from_str(jump: &str) -> Result<Self, ParseError> {
        match jump.parse::<Line<Self>>()?[..] {
            [only] => Ok(only),
            _ => refuse!(Cause::NotAJump { given: jump.into() }),
        }
    }
}

impl FindHole for str {
    fn hole_on(&self, board: &Board) -> Result<Hole, Error> {
        Ok(HoleReader::new(board, None, None).hole(&self.into())?)
    }
}

impl FindHole for String {
    fn hole_on(&self, board: &Board) -> Result<Hole, Error> {
        self.as_str().hole_on(board)
    }
}

impl HoleName for str {}
impl HoleName for String {}

impl Board {
    /// Reads the name of one of its holes. `notation` says how bare numbers are meant; `d4` is always algebraic.
    pub fn parse_cell(&self, name: &str, notation: impl Into<Numbering>) -> Result<Cell, ParseError> {
        HoleReader::with(self, notation.into()).hole(&name.into()).map(|hole| self.cell(hole))
    }

    /// Reads jumps between its holes, with any dash or arrow, in chains or on numbered lines. They need not be legal.
    pub fn parse_line(&self, line: &str, notation: impl Into<Numbering>) -> Result<Line<Move>, ParseError> {
        let mut holes = HoleReader::with(self, notation.into());
        let jumps = read_jumps(&line.into(), &mut holes)?;
        let read = |(index, jump): (usize, WrittenJump)| {
            let cell = |spot| holes.on_board(spot).map_err(|error| error.at(Location::item(index)));
            Ok(Move::new(self.cell(cell(jump.from)?), self.cell(cell(jump.to)?)))
        };
        jumps.into_iter().enumerate().map(read).collect()
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.name() {
            Some(name) if self.lattice() != Lattice::Diagonal => f.pad(name),
            _ => Position::full(self.clone()).fmt(f),
        }
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Board").field(&self.to_string()).finish()
    }
}

/// Reads a name, or any diagram of the board.
impl FromStr for Board {
    type Err = ParseError;

    fn from_str(written: &str) -> Result<Self, ParseError> {
        // A diagram has at most three different symbols, and every name has more letters than that.
        let letters: Vec<char> = written.trim().to_lowercase().chars().collect();
        let is_word =
            letters.iter().all(|letter| letter.is_alphanumeric()) && letters.iter().collect::<BTreeSet<_>>().len() > 3;
        if is_word { Self::named(written) } else { written.parse().map(|position: Position| position.board) }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // An outline that two boards share is read as the first of them.
        let first_alike = named_boards().iter().find(|named| named.board.cells() == self.board.cells());
        if self.board.name().is_none() || first_alike.is_some_and(|named| named.board != self.board) {
            writeln!(f, "{LATTICE_LINE} {}", self.board.lattice())?;
        }
        f.write_str(&self.draw())
    }
}

impl FromStr for Position {
    type Err = ParseError;

    fn from_str(diagram: &str) -> Result<Self, ParseError> {
        let clean = text::clean(diagram);
        let read = match clean.trim_start().strip_prefix(LATTICE_LINE).and_then(|rest| rest.split_once('\n')) {
            Some((lattice, rows)) => DiagramReader::new().as_drawn(lattice.parse()?).read(rows),
            None => DiagramReader::new().read(diagram),
        };
        Ok(read?.position)
    }
}

/// Reads a drawn position, and says what it had to guess.
///
/// It takes characters on lines, tables and matrices, in many sets of symbols, and recognises the named boards.
///
/// ```
/// use solitaire_solver::peg::{DiagramReader, Lattice};
///
/// let diagram = DiagramReader::new().as_drawn(Lattice::Square).symbols("@", "-", None)?.read("@@-@")?;
/// assert_eq!((diagram.position.peg_count(), diagram.warnings.len()), (3, 0));
/// # Ok::<(), solitaire_solver::ParseError>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct DiagramReader(Hints);

impl DiagramReader {
    /// Works out the board and the symbols from the diagram alone.
    pub fn new() -> Self {
        Self::default()
    }

    /// Expects a diagram of the board with this name.
    pub fn board(self, name: &str) -> Result<Self, ParseError> {
        let board = Board::named(name)?;
        let named = named_boards().iter().find(|named| named.board == board);
        Ok(Self(Hints { board: named.map(BoardChoice::Named), lattice: None, ..self.0 }))
    }

    /// Takes each character as one cell of a custom board, and recognises no shape and no spacing.
    pub fn as_drawn(self, lattice: Lattice) -> Self {
        Self(Hints { board: Some(BoardChoice::Custom), lattice: Some(lattice), ..self.0 })
    }

    /// Says how the holes are joined, and still recognises shapes and spacing.
    pub fn lattice(self, lattice: Lattice) -> Self {
        Self(Hints { lattice: Some(lattice), ..self.0 })
    }

    /// Says what stands for a peg, for an empty hole and, if it is not a blank, for no hole.
    pub fn symbols(self, peg: &str, hole: &str, off: Option<&str>) -> Result<Self, ParseError> {
        let symbols = Symbols::new(&peg.into(), &hole.into(), off.map(Into::into).as_ref())?;
        Ok(Self(Hints { symbols: Some(symbols), ..self.0 }))
    }

    /// Reads one diagram, or a game ID of Simon Tatham's Pegs. Titles, frames and labels are skipped, with a warning.
    pub fn read(&self, diagram: &str) -> Result<Diagram, ParseError> {
        read_diagram(&diagram.into(), &self.0)
    }
}
