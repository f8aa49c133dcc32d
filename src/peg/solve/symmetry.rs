//! The turns and reflections that map a board onto itself.

use crate::peg::{Board, Cell, Hole, Holes, Jump, Lattice};

/// Where each hole goes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Symmetry(Vec<Hole>);

impl Symmetry {
    /// Every symmetry of `board`, the identity first.
    pub fn all(board: &Board) -> Vec<Self> {
        let mut found = Self::rotations(board);
        let mirrored = board.cells().iter().map(|cell| Cell { row: cell.column, column: cell.row });
        Self::add_turns(board, mirrored.collect(), &mut found);
        found
    }

    /// Those that are no reflection, the identity first.
    pub fn rotations(board: &Board) -> Vec<Self> {
        let mut found = Vec::new();
        Self::add_turns(board, board.cells().to_vec(), &mut found);
        found
    }

    fn add_turns(board: &Board, mut cells: Vec<Cell>, found: &mut Vec<Self>) {
        let (turns, turn): (usize, fn(Cell) -> Cell) = match board.lattice() {
            Lattice::Square | Lattice::Diagonal => (4, |Cell { row, column }| Cell { row: column, column: -row }),
            Lattice::Triangular => (6, |Cell { row, column }| Cell { row: column, column: column - row }),
        };
        for _ in 0..turns {
            found.extend(Self::onto(board, &cells).filter(|symmetry| !found.contains(symmetry)));
            cells.iter_mut().for_each(|cell| *cell = turn(*cell));
        }
    }

    /// The symmetries of `board` that keep each of `sets` as it is.
    pub fn keeping(board: &Board, sets: &[Holes]) -> Vec<Self> {
        let mut all = Self::all(board);
        all.retain(|symmetry| sets.iter().all(|&set| symmetry.image(set) == set));
        all
    }

    fn onto(board: &Board, cells: &[Cell]) -> Option<Self> {
        let top = cells.iter().map(|cell| cell.row).min()?;
        let left = cells.iter().map(|cell| cell.column).min()?;
        let holes = cells.iter().map(|cell| board.hole_at(Cell { row: cell.row - top, column: cell.column - left }));
        holes.collect::<Option<_>>().map(Self)
    }

    pub fn hole(&self, hole: Hole) -> Hole {
        self.0[usize::from(hole)]
    }

    pub fn jump(&self, Jump { from, over, to }: Jump) -> Jump {
        Jump { from: self.hole(from), over: self.hole(over), to: self.hole(to) }
    }

    pub fn image(&self, holes: Holes) -> Holes {
        holes.iter().map(|hole| self.hole(hole)).collect()
    }
}
