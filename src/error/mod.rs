//! Why input was refused or doubted, as data. The English sentences are made from that data alone, so a client can
//! word them in any language.

mod cause;
mod excerpt;
mod location;
mod parse_error;
mod tile_schema;
mod warning;
mod wording;

pub use cause::{Cause, Expected};
#[cfg(feature = "cli")]
pub use excerpt::printable;
pub use excerpt::{Excerpt, QUOTED};
pub use location::Location;
pub use parse_error::ParseError;
pub(crate) use parse_error::refuse;
pub use tile_schema::Tile as TileSchema;
pub use warning::Warning;
