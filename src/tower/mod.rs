//! Tower, a domino patience.

mod deal;
mod ends;
mod game;
mod layout;
pub mod notation;
mod solve;
mod splits;
mod survey;
mod tile;

pub use deal::{DealFilter, Difficulty, deal};
pub use layout::{COLUMNS, End, HEIGHT, Layout, LayoutError, Move, Pick, Place};
pub use solve::{Proof, analyze, best_effort, solve};
pub use survey::{Survey, survey};
pub use tile::Tile;
#[cfg(feature = "internals")]
pub use {deal::Deal, survey::Tally};
