//! A board's holes and jumps, and the rules of play in their plain form.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use super::{Cell, Hole, Holes};

pub const MAX_HOLES: usize = 128;
/// The most rows, and the most columns.
pub const MAX_SIDE: usize = 64;

/// How a board's holes are joined, and so the directions in which a peg can jump.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Lattice {
    /// Along rows and columns.
    Square,
    /// Along rows, columns, and the diagonal that runs down and to the right: a triangle is held left-aligned.
    Triangular,
    /// Square holes, along rows, columns and both diagonals.
    Diagonal,
}

impl Lattice {
    pub(crate) const ALL: [Self; 3] = [Self::Square, Self::Triangular, Self::Diagonal];

    /// The lattice whose holes are placed as this one's are.
    pub(crate) fn placed_as(self) -> Self {
        if self == Self::Diagonal { Self::Square } else { self }
    }

    /// One step along each axis, as (rows down, columns right).
    pub(crate) fn axes(self) -> &'static [(i32, i32)] {
        match self {
            Self::Square => &[(0, 1), (1, 0)],
            Self::Triangular => &[(0, 1), (1, 0), (1, 1)],
            Self::Diagonal => &[(0, 1), (1, 0), (1, 1), (1, -1)],
        }
    }
}

/// A move as the engine holds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Jump {
    pub from: Hole,
    pub over: Hole,
    pub to: Hole,
}

impl Jump {
    /// The three holes that it changes.
    pub fn holes(self) -> Holes {
        Holes::one(self.from).with(self.over).with(self.to)
    }

    /// The pegs after this jump, or `None` if they do not allow it.
    pub fn apply(self, pegs: Holes) -> Option<Holes> {
        (pegs.contains(self.from) && pegs.contains(self.over) && !pegs.contains(self.to))
            .then(|| pegs.without(self.from).without(self.over).with(self.to))
    }
}

/// Why cells do not make a [`Board`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BoardError {
    /// There is no cell.
    NoHoles,
    /// There are more than 128.
    TooManyHoles {
        /// How many there are.
        holes: usize,
    },
    /// They span more rows or columns than a board may have.
    TooLarge {
        /// The rows that they span.
        rows: usize,
        /// The columns that they span.
        columns: usize,
    },
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoHoles => f.write_str("A board needs at least one hole."),
            Self::TooManyHoles { holes } => {
                write!(f, "There are {holes} holes, and a board may have at most {MAX_HOLES}.")
            }
            Self::TooLarge { rows, columns } => write!(
                f,
                "The holes span {rows} rows and {columns} columns, and a board may have at most {MAX_SIDE} of each."
            ),
        }
    }
}

impl std::error::Error for BoardError {}

/// Up to 128 holes on a lattice, within 64 rows and 64 columns. Clones are cheap.
///
/// It is written as its name or, if it has none, as the diagram of a [`Position`](super::Position) with every hole
/// filled. Boards are equal when they have the same holes on the same lattice, whatever their names.
#[derive(Clone)]
pub struct Board(Arc<Geometry>);

struct Geometry {
    name: Option<&'static str>,
    lattice: Lattice,
    cells: Vec<Cell>,
    /// The hole at each cell of the rows and columns, in reading order.
    grid: Vec<Option<Hole>>,
    rows: usize,
    columns: usize,
    jumps: Vec<Jump>,
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || (self.lattice() == other.lattice() && self.cells() == other.cells())
    }
}

impl Eq for Board {}

impl Hash for Board {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.lattice(), self.cells()).hash(state);
    }
}

impl Board {
    /// A board with a hole at each of `cells`, which are moved together until they touch row 0 and column 0.
    pub fn new(lattice: Lattice, cells: impl IntoIterator<Item = Cell>) -> Result<Self, BoardError> {
        Self::with_name(None, lattice, cells)
    }

    pub(super) fn with_name(
        name: Option<&'static str>,
        lattice: Lattice,
        cells: impl IntoIterator<Item = Cell>,
    ) -> Result<Self, BoardError> {
        let mut cells: Vec<Cell> = cells.into_iter().collect();
        cells.sort_unstable();
        cells.dedup();
        let extent = |coordinate: fn(&Cell) -> i32| {
            let (first, last) = (cells.iter().map(coordinate).min()?, cells.iter().map(coordinate).max()?);
            Some((first, (last.abs_diff(first) as usize).saturating_add(1)))
        };
        let ((top, rows), (left, columns)) =
            extent(|cell| cell.row).zip(extent(|cell| cell.column)).ok_or(BoardError::NoHoles)?;
        if rows > MAX_SIDE || columns > MAX_SIDE {
            return Err(BoardError::TooLarge { rows, columns });
        }
        if cells.len() > MAX_HOLES {
            return Err(BoardError::TooManyHoles { holes: cells.len() });
        }
        let mut grid = vec![None; rows * columns];
        for (hole, cell) in cells.iter_mut().enumerate() {
            *cell = Cell { row: cell.row - top, column: cell.column - left };
            grid[cell.row as usize * columns + cell.column as usize] = Some(hole as Hole);
        }
        let mut board = Self(Arc::new(Geometry { name, lattice, cells, grid, rows, columns, jumps: Vec::new() }));
        let jumps = board.all().iter().flat_map(|from| board.jumps_from(from)).collect();
        Arc::get_mut(&mut board.0).expect("it has no clone yet").jumps = jumps;
        Ok(board)
    }

    /// The same holes, joined in another way. A square board keeps its name when it gains diagonal jumps.
    #[must_use]
    pub fn with_lattice(&self, lattice: Lattice) -> Self {
        if lattice == self.lattice() {
            return self.clone();
        }
        let name = self.name().filter(|_| lattice.placed_as() == self.lattice().placed_as());
        Self::with_name(name, lattice, self.cells().iter().copied()).expect("these cells already make a board")
    }

    /// `None` for a custom board.
    pub fn name(&self) -> Option<&'static str> {
        self.0.name
    }

    /// How its holes are joined.
    pub fn lattice(&self) -> Lattice {
        self.0.lattice
    }

    /// How many rows it spans.
    pub fn rows(&self) -> usize {
        self.0.rows
    }

    /// How many columns it spans.
    pub fn columns(&self) -> usize {
        self.0.columns
    }

    /// The cell of every hole, in reading order.
    pub fn cells(&self) -> &[Cell] {
        &self.0.cells
    }

    /// Whether there is a hole at `cell`.
    pub fn contains(&self, cell: Cell) -> bool {
        self.hole_at(cell).is_some()
    }

    pub(crate) fn hole_count(&self) -> usize {
        self.0.cells.len()
    }

    /// Whether its middle games are too many to search through in a moment. The engine then works in other ways.
    pub(super) fn is_large(&self) -> bool {
        self.hole_count() > 48
    }

    /// Every hole.
    pub(crate) fn all(&self) -> Holes {
        Holes(u128::MAX >> (MAX_HOLES - self.hole_count()))
    }

    pub(crate) fn cell(&self, hole: Hole) -> Cell {
        self.0.cells[usize::from(hole)]
    }

    pub(crate) fn cells_of(&self, holes: Holes) -> impl Iterator<Item = Cell> {
        holes.iter().map(|hole| self.cell(hole))
    }

    /// `None` anywhere off the board.
    pub(crate) fn hole_at(&self, cell: Cell) -> Option<Hole> {
        let row = usize::try_from(cell.row).ok().filter(|&row| row < self.rows())?;
        let column = usize::try_from(cell.column).ok().filter(|&column| column < self.columns())?;
        self.0.grid[row * self.columns() + column]
    }

    /// Every jump that the board has room for. Seeded deals depend on this order.
    pub(crate) fn jumps(&self) -> &[Jump] {
        &self.0.jumps
    }

    pub(super) fn legal_jumps(&self, pegs: Holes) -> impl Iterator<Item = Jump> {
        self.jumps().iter().copied().filter(move |jump| jump.apply(pegs).is_some())
    }

    /// The jump between two holes, if they lie two apart on an axis with a hole between them.
    pub(crate) fn jump(&self, from: Hole, to: Hole) -> Option<Jump> {
        let (start, end) = (self.cell(from), self.cell(to));
        let step = (end.row - start.row, end.column - start.column);
        let mut axes = self.lattice().axes().iter();
        axes.find(|&&(down, right)| step == (2 * down, 2 * right) || step == (-2 * down, -2 * right))?;
        let over = self.hole_at(Cell { row: start.row + step.0 / 2, column: start.column + step.1 / 2 })?;
        Some(Jump { from, over, to })
    }

    /// The holes that no peg can jump over.
    pub(super) fn corners(&self) -> Holes {
        self.jumps().iter().fold(self.all(), |corners, jump| corners.without(jump.over))
    }

    /// Each pair of holes one step apart, the earlier in reading order first.
    pub(crate) fn neighbours(&self) -> impl Iterator<Item = (Hole, Hole)> + Clone {
        self.all().iter().flat_map(move |hole| {
            let Cell { row, column } = self.cell(hole);
            self.lattice().axes().iter().filter_map(move |&(down, right)| {
                Some((hole, self.hole_at(Cell { row: row + down, column: column + right })?))
            })
        })
    }

    fn jumps_from(&self, from: Hole) -> impl Iterator<Item = Jump> {
        let Cell { row, column } = self.cell(from);
        let steps = self.lattice().axes().iter().flat_map(|&(down, right)| [(down, right), (-down, -right)]);
        steps.filter_map(move |(down, right)| {
            self.jump(from, self.hole_at(Cell { row: row + 2 * down, column: column + 2 * right })?)
        })
    }
}
