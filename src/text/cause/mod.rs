//! Why input was refused or doubted, as data. The English sentences are made from that data alone, so a client can
//! word them in any language.

mod kinds;
mod location;
mod tile;
mod warning;
mod wording;

pub use kinds::{Cause, Expected};
pub use location::Location;
pub use tile::Tile as TileSchema;
pub use warning::Warning;
