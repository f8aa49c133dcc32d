//! What all readers of typed text share.

mod clean;
mod names;
mod numbers;
mod scanner;
pub mod surroundings;

#[cfg(feature = "cli")]
pub use clean::is_fence;
pub use clean::{clean, is_dash, is_quote, lines};
pub use names::{choose, known_keys, nearest};
pub use numbers::{integer, whole};
pub use scanner::Scanner;

/// The items as the lines of one text, if each is a string.
pub fn joined(items: &[serde_json::Value]) -> Option<String> {
    let lines = items.iter().map(|item| Some(item.as_str()?.trim_end_matches(['\r', '\n'])));
    Some(lines.collect::<Option<Vec<_>>>()?.join("\n"))
}

/// The array that `text` spells, if it is a JSON array of arrays or strings that was pasted into a string.
pub fn pasted_array(text: &str) -> Option<Vec<serde_json::Value>> {
    let inside = text.trim_start().strip_prefix('[')?.trim_start();
    inside.starts_with(['[', '"']).then(|| serde_json::from_str(text).ok())?
}
