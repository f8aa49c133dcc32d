//! Peg solitaire, on any board.

mod board;
mod catalog;
mod holes;
pub mod notation;
mod problem;

pub use board::{Board, BoardError, Cell, Jump, Lattice, MAX_HOLES, MAX_SIDE};
pub use catalog::{Figure, NamedBoard, board_names, named_board, named_boards};
pub use holes::{Hole, Holes};
pub use problem::{Finish, Problem, chain_count};
