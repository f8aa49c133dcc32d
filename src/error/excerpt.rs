//! How a message repeats what it was given.

use std::fmt;

use serde::{Serialize, Serializer};
use serde_json::Value;
use utoipa::openapi::{ObjectBuilder, RefOr, Schema, Type};
use utoipa::{PartialSchema, ToSchema};

/// The most characters of a user's text that a message repeats.
pub const QUOTED: usize = 40;

/// A short piece of the input. It displays as an English sentence would quote it, with no control character.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt {
    text: String,
    form: Form,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Form {
    Text,
    Literal,
    Array(usize),
    Object,
}

impl Excerpt {
    /// The text as it was given, cut off with `…` after 40 characters. Other values are spelled as in JSON.
    pub fn as_str(&self) -> &str {
        &self.text
    }

    pub(crate) fn of(value: &Value) -> Self {
        let (text, form) = match value {
            Value::String(text) => return text.as_str().into(),
            Value::Array(items) if items.len() > 4 || !items.iter().all(Value::is_number) => {
                ("[…]".to_owned(), Form::Array(items.len()))
            }
            Value::Object(_) => ("{…}".to_owned(), Form::Object),
            _ => (value.to_string(), Form::Literal),
        };
        Self { text, form }
    }
}

impl From<&str> for Excerpt {
    fn from(text: &str) -> Self {
        let cut = text.char_indices().nth(QUOTED).map(|(end, _)| format!("{}…", &text[..end]));
        Self { text: cut.unwrap_or_else(|| text.to_owned()), form: Form::Text }
    }
}

impl fmt::Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.form {
            Form::Text => write!(f, "\"{}\"", printable(&self.text)),
            Form::Literal => f.write_str(&self.text),
            Form::Array(length) => write!(f, "an array of {length}"),
            Form::Object => f.write_str("an object"),
        }
    }
}

impl Serialize for Excerpt {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.text)
    }
}

impl ToSchema for Excerpt {}

impl PartialSchema for Excerpt {
    fn schema() -> RefOr<Schema> {
        let about = "A piece of the input, cut off with `…` after 40 characters. A value that is not text is spelled as \
                     in JSON. It is the user's own text, so show it as text.";
        ObjectBuilder::new().schema_type(Type::String).description(Some(about)).into()
    }
}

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
