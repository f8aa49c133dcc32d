//! A board's holes and jumps, and the rules of play in their plain form.

use super::{Hole, Holes};

pub const MAX_HOLES: usize = 128;
/// The most rows, and the most columns.
pub const MAX_SIDE: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lattice {
    Square,
    /// Held left-aligned: the third axis runs down and to the right.
    Triangular,
}

impl Lattice {
    /// One step along each axis, as (rows down, columns right).
    pub fn axes(self) -> &'static [(i32, i32)] {
        match self {
            Self::Square => &[(0, 1), (1, 0)],
            Self::Triangular => &[(0, 1), (1, 0), (1, 1)],
        }
    }
}

/// A place in a diagram, counted from 0 at its top left. Cells sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell {
    pub row: i32,
    pub column: i32,
}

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardError {
    NoHoles,
    TooManyHoles { holes: usize },
    TooLarge { rows: usize, columns: usize },
}

#[derive(Debug)]
pub struct Board {
    lattice: Lattice,
    cells: Vec<Cell>,
    grid: [[Option<Hole>; MAX_SIDE]; MAX_SIDE],
    rows: usize,
    columns: usize,
    jumps: Vec<Jump>,
}

/// Boards are equal when they have the same holes on the same lattice.
impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other) || (self.lattice == other.lattice && self.cells == other.cells)
    }
}

impl Board {
    /// Moves the cells up and left until they touch row 0 and column 0, and numbers them in reading order.
    pub fn new(lattice: Lattice, cells: impl IntoIterator<Item = Cell>) -> Result<Self, BoardError> {
        let mut cells: Vec<Cell> = cells.into_iter().collect();
        cells.sort_unstable();
        cells.dedup();
        let top = cells.first().ok_or(BoardError::NoHoles)?.row;
        let left = cells.iter().map(|cell| cell.column).min().unwrap_or_default();
        let (mut rows, mut columns) = (0, 0);
        for cell in &mut cells {
            *cell = Cell { row: cell.row - top, column: cell.column - left };
            rows = rows.max(cell.row as usize + 1);
            columns = columns.max(cell.column as usize + 1);
        }
        if rows > MAX_SIDE || columns > MAX_SIDE {
            return Err(BoardError::TooLarge { rows, columns });
        }
        if cells.len() > MAX_HOLES {
            return Err(BoardError::TooManyHoles { holes: cells.len() });
        }
        let mut grid = [[None; MAX_SIDE]; MAX_SIDE];
        for (hole, cell) in cells.iter().enumerate() {
            grid[cell.row as usize][cell.column as usize] = Some(hole as Hole);
        }
        let mut board = Self { lattice, cells, grid, rows, columns, jumps: Vec::new() };
        board.jumps = board.all().iter().flat_map(|from| board.jumps_from(from)).collect();
        Ok(board)
    }

    pub fn lattice(&self) -> Lattice {
        self.lattice
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn columns(&self) -> usize {
        self.columns
    }

    pub fn hole_count(&self) -> usize {
        self.cells.len()
    }

    /// Every hole.
    pub fn all(&self) -> Holes {
        Holes(u128::MAX >> (MAX_HOLES - self.cells.len()))
    }

    /// Every hole's place, in reading order.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub fn cell(&self, hole: Hole) -> Cell {
        self.cells[usize::from(hole)]
    }

    /// `None` anywhere off the board.
    pub fn hole_at(&self, cell: Cell) -> Option<Hole> {
        *self.grid.get(usize::try_from(cell.row).ok()?)?.get(usize::try_from(cell.column).ok()?)?
    }

    /// Every jump that the board has room for. Seeded deals depend on this order.
    pub fn jumps(&self) -> &[Jump] {
        &self.jumps
    }

    /// The jump between two holes, if they lie two apart on an axis with a hole between them.
    pub fn jump(&self, from: Hole, to: Hole) -> Option<Jump> {
        let (start, end) = (self.cell(from), self.cell(to));
        let step = (end.row - start.row, end.column - start.column);
        let mut axes = self.lattice.axes().iter();
        axes.find(|&&(down, right)| step == (2 * down, 2 * right) || step == (-2 * down, -2 * right))?;
        let over = self.hole_at(Cell { row: start.row + step.0 / 2, column: start.column + step.1 / 2 })?;
        Some(Jump { from, over, to })
    }

    /// Each pair of holes one step apart, the earlier in reading order first.
    pub fn neighbours(&self) -> impl Iterator<Item = (Hole, Hole)> + Clone {
        self.all().iter().flat_map(move |hole| {
            let Cell { row, column } = self.cell(hole);
            self.lattice.axes().iter().filter_map(move |&(down, right)| {
                Some((hole, self.hole_at(Cell { row: row + down, column: column + right })?))
            })
        })
    }

    fn jumps_from(&self, from: Hole) -> impl Iterator<Item = Jump> {
        let Cell { row, column } = self.cell(from);
        let steps = self.lattice.axes().iter().flat_map(|&(down, right)| [(down, right), (-down, -right)]);
        steps.filter_map(move |(down, right)| {
            self.jump(from, self.hole_at(Cell { row: row + 2 * down, column: column + 2 * right })?)
        })
    }
}
