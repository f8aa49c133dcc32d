//! Tower, a domino patience.

mod layout;
pub mod notation;
mod tile;

pub use layout::{COLUMNS, End, HEIGHT, Layout, LayoutError, Move, Pick, Place};
pub use tile::Tile;
