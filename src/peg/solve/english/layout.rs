//! Which hole is which bit of a table's index.
//!
//! Jumps keep the position class, which fixes four holes given the rest, so 29 bits index every position that could
//! end on one hole. A table is computed in one order of those bits and stored in another.

use crate::peg::Cell;

/// Holes in the order of computing. The first twelve, in even rows and even columns, are *inner*: a block of 256 bits
/// holds every value of the first eight, and the class fixes the next four. The other 21 are *outer* and number the
/// block. No two inner holes touch, which is what lets one pass finish a table.
pub const COMPUTED: [Cell; 33] = cells(concat!(
    "a5 g5 c5 e5 c7 e7 a3 g3 ",
    "c1 e1 c3 e3 ",
    "c2 e2 b3 d3 f3 c4 c6 e4 e6 b5 d5 f5 ",
    "d1 d2 a4 b4 d4 f4 g4 d6 d7 "
));
pub const FREE: usize = 8;
pub const INNER: usize = 12;
pub const OUTER: usize = 21;
/// The lowest outer holes: the only ones that jump over an inner hole.
pub const SLIDING: usize = 12;

/// The 29 holes in the order of storing. A block of 512 bits covers the top three rows; holes that lie together
/// repeat their patterns, so most blocks equal another.
pub const STORED: [Cell; 29] = cells(concat!(
    "c2 e2 b3 d3 d1 d2 ",
    "a3 g3 f3 ",
    "a5 g5 c5 e5 c7 e7 ",
    "c4 c6 e4 e6 b5 d5 f5 a4 b4 d4 f4 g4 d6 d7 "
));

/// One end hole of each kind, each in the turn that stores smallest.
pub const ENDS: [Cell; 7] = cells("d4 c4 b4 a4 c3 c2 c1 ");

/// Reads algebraic names, each followed by a space.
pub const fn cells<const N: usize>(names: &str) -> [Cell; N] {
    let names = names.as_bytes();
    assert!(names.len() == 3 * N);
    let mut cells = [Cell { row: 0, column: 0 }; N];
    let mut index = 0;
    while index < N {
        cells[index] = Cell { row: (names[3 * index + 1] - b'1') as i32, column: (names[3 * index] - b'a') as i32 };
        index += 1;
    }
    cells
}

/// The index of `cell` in [`COMPUTED`].
pub const fn computed_bit(cell: Cell) -> usize {
    let mut bit = 0;
    while COMPUTED[bit].row != cell.row || COMPUTED[bit].column != cell.column {
        bit += 1;
    }
    bit
}

/// The position class, in four bits, of pegs given in the order of [`COMPUTED`].
pub fn class(pegs: u64) -> usize {
    // Along either diagonal colouring, any three holes in a line have the colours 1, 2 and 3, which cancel.
    let of_cell = |Cell { row, column }| ((row + column) % 3 + 1) | ((row + 6 - column) % 3 + 1) << 2;
    let held = (0..).zip(COMPUTED).filter(|(bit, _)| pegs >> bit & 1 == 1);
    held.fold(0, |class, (_, cell)| class ^ of_cell(cell) as usize)
}
