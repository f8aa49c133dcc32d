//! What all readers of typed text share.

mod cause;
mod clean;
mod error;
mod excerpt;
mod names;
mod scanner;
pub mod surroundings;
mod value;

pub use cause::{Cause, Expected, Location, TileSchema, Warning};
pub use clean::{clean, is_dash, is_fence, is_quote, lines};
pub use error::ParseError;
pub(crate) use error::refuse;
pub use excerpt::{Excerpt, printable, quote};
pub use names::{choose, known_keys, nearest};
pub use scanner::Scanner;
pub use value::{Object, Value};

/// The array that `text` spells, if it is a JSON array of arrays or strings that was pasted into a string.
pub fn pasted_array(text: &str) -> Option<Vec<Value>> {
    let inside = text.trim_start().strip_prefix('[')?.trim_start();
    inside.starts_with(['[', '"']).then(|| serde_json::from_str(text).ok())?
}
