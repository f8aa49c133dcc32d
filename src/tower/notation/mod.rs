//! Tiles, layouts and moves as people write them.

mod layout;
mod line;
mod moves;
mod surroundings;
mod tile;
mod traits;

pub use line::Orientation;
pub use moves::read_moves;
pub use surroundings::read_layout;
