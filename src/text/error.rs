//! What a reader says when it refuses, and how it quotes what it was given.

use serde_json::{Map, Value};

/// The most characters of a user's text that a message repeats.
const QUOTED: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Invalid,
    /// Two readings are left.
    AmbiguousDiagram,
    UnknownField,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    pub fault: Fault,
    /// Whole sentences: the place, the cause and the mend.
    pub detail: String,
}

impl ReadError {
    pub fn new(detail: String) -> Self {
        Self { fault: Fault::Invalid, detail }
    }

    pub fn ambiguous(detail: String) -> Self {
        Self { fault: Fault::AmbiguousDiagram, detail }
    }

    /// Puts the place in front, as in "Row 2, column 3: …".
    pub fn at(self, place: impl std::fmt::Display) -> Self {
        Self { detail: format!("{place}: {}", self.detail), ..self }
    }
}

/// Returns a [`ReadError`] with a formatted detail.
macro_rules! refuse {
    ($($detail:tt)+) => {
        return Err($crate::text::ReadError::new(format!($($detail)+)))
    };
}
pub(crate) use refuse;

/// A user's text with escapes for whatever could steer a terminal or break a line.
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for symbol in text.chars() {
        match symbol {
            '"' | '\'' | '\\' => safe.push(symbol),
            _ => safe.extend(symbol.escape_debug()),
        }
    }
    safe
}

/// A user's text in quotes, printable and of bounded length.
pub fn quote(text: &str) -> String {
    match text.char_indices().nth(QUOTED) {
        Some((end, _)) => format!("\"{}…\"", printable(&text[..end])),
        None => format!("\"{}\"", printable(text)),
    }
}

/// A JSON value, briefly.
pub fn describe(value: &Value) -> String {
    match value {
        Value::String(text) => quote(text),
        Value::Array(items) if items.len() <= 4 && items.iter().all(Value::is_number) => value.to_string(),
        Value::Array(items) => format!("an array of {}", items.len()),
        Value::Object(_) => "an object".to_owned(),
        _ => value.to_string(),
    }
}

/// Says that `name` is no known `noun`, and which one comes nearest.
pub fn unknown_name<'a>(noun: &str, name: &str, known: impl Iterator<Item = &'a str>) -> String {
    let typed: String = name.chars().take(QUOTED).flat_map(char::to_lowercase).collect();
    let likeness =
        |known: &str| strsim::jaro_winkler(&typed, known) + strsim::normalized_damerau_levenshtein(&typed, known);
    match known.max_by(|one, other| likeness(one).total_cmp(&likeness(other))) {
        Some(nearest) => format!("Unknown {noun} {}. The nearest known one is `{nearest}`.", quote(name)),
        None => format!("Unknown {noun} {}. This route takes none.", quote(name)),
    }
}

/// The values of these keys, with `None` for one that is absent or `null`. Any other key is an error.
pub fn known_keys<'a, const N: usize>(
    object: &'a Map<String, Value>,
    keys: [&str; N],
) -> Result<[Option<&'a Value>; N], ReadError> {
    match object.keys().find(|key| !keys.contains(&key.as_str())) {
        Some(key) => {
            Err(ReadError { fault: Fault::UnknownField, detail: unknown_name("field", key, keys.into_iter()) })
        }
        None => Ok(keys.map(|key| object.get(key).filter(|value| !value.is_null()))),
    }
}
