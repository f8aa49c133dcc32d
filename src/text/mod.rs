//! What all readers of typed text share.

mod clean;
mod error;
mod scanner;

pub use clean::{clean, is_dash, is_quote, lines};
pub(crate) use error::refuse;
pub use error::{Fault, ReadError, describe, known_keys, printable, quote, unknown_name};
pub use scanner::Scanner;
use serde_json::Value;

/// A JSON number from 0 up that has no fraction. `7.0` is one: some languages write every number so.
pub fn whole_number(value: &Value) -> Option<u64> {
    value.as_u64().or_else(|| value.as_f64().filter(|it| *it >= 0.0 && it.fract() == 0.0).map(|it| it as u64))
}

/// The array that `text` spells, if it is a JSON array of arrays or strings that was pasted into a string.
pub fn pasted_array(text: &str) -> Option<Vec<Value>> {
    let inside = text.trim_start().strip_prefix('[')?.trim_start();
    inside.starts_with(['[', '"']).then(|| serde_json::from_str(text).ok())?
}
