//! Peg solitaire, on any board.
//!
//! A peg jumps over a neighbour into the empty hole beyond it, and the neighbour is removed. A [`Position`] is pegs on a
//! [`Board`], a [`Problem`] adds the finish that wins, and a [`Solver`] judges it.
//!
//! ```
//! use solitaire_solver::peg::{Board, Problem, Solver};
//! use solitaire_solver::Limits;
//!
//! let mut game = Problem::single_vacancy(Board::named("triangle5")?, "1")?;
//! let analysis = Solver::new().analyze(&game, &Limits::default());
//! let hint = *analysis.winning_moves().next().unwrap();
//! assert_eq!(hint.to, "a1".parse()?);
//!
//! game.play(hint)?;
//! assert_eq!(game.position().peg_count(), 13);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod catalog;
mod cell;
mod deal;
mod error;
mod holes;
mod moves;
pub(crate) mod notation;
mod obstacle;
mod options;
mod picture;
mod position;
mod problem;
mod proof;
mod report;
mod rescue;
mod review;
mod solve;
mod solver;

pub use board::{Board, BoardError, Lattice};
use board::{Jump, MAX_HOLES, MAX_SIDE};
use catalog::named_board;
pub(crate) use catalog::{NamedBoard, board_names, named_boards};
pub use cell::Cell;
pub use deal::{Deal, Dealer, Grade, LevelSymmetry};
pub use error::Error;
pub(crate) use holes::{Hole, Holes};
pub use moves::{IllegalMove, Move};
pub use notation::{Diagram, DiagramReader, Label, Notation, Numbering};
pub use obstacle::Obstacle;
pub use options::{AnalyzeOptions, SolveOptions};
pub use position::{HoleName, Position};
pub(crate) use problem::Finish;
pub use problem::Problem;
pub use proof::Proof;
pub use report::{AnalyzeReport, Ending, SolveReport};
pub use rescue::Rescue;
pub use solver::Solver;
