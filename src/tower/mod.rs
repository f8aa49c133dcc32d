//! Tower, a domino patience.
//!
//! The 28 tiles stand in four columns of seven. The top tile of a column shows its upper half, and the bottom tile its
//! lower half. A move takes two tiles that show the same number, and the game is won when none is left.
//!
//! No layout takes long, so the default [`Limits`](crate::Limits) always give an exact verdict.
//!
//! ```
//! use solitaire_solver::{Limits, tower};
//!
//! let mut layout: tower::Layout = "1-0 1-1\n0-0 0-2\n2-1 2-2".parse()?;
//! let analysis = tower::analyze(&layout, &Limits::default());
//! let hint = *analysis.winning_moves().next().unwrap();
//! assert_eq!(hint.to_string(), "1-0 1-1");
//!
//! layout.play(hint)?;
//! assert_eq!(layout.tile_count(), 4);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod deal;
mod layout;
mod moves;
pub(crate) mod notation;
mod obstacle;
mod options;
mod picture;
mod proof;
mod report;
mod review;
mod solve;
mod solver;
mod tile;

pub use deal::{Deal, DealError, Dealer, Survey, Tally};
use layout::{COLUMNS, HEIGHT};
pub use layout::{End, Layout, LayoutError, Move, Pick, Place};
pub use moves::{IllegalMove, WrittenMove};
pub use obstacle::Obstacle;
pub use options::{AnalyzeOptions, SolveOptions};
pub use proof::Proof;
pub use report::{AnalyzeReport, SolveReport};
pub use review::review;
pub use solver::{analyze, analyze_with, analyze_with_counts, best_effort, count, solve, solve_with};
pub use tile::Tile;
