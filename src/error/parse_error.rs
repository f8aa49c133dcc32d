//! What a reader says when it refuses.

use std::fmt;

use serde::Serialize;
use serde_json::Value;

use super::{Cause, Excerpt, Expected, Location};

/// Input that could not be read. It displays as whole sentences: the place, the cause, and how to fix it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct ParseError {
    // Boxed, so that a reader's `Result` is small.
    #[serde(flatten)]
    cause: Box<Cause>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    places: Vec<Location>,
}

impl ParseError {
    /// Says where it is. Called again, it says what that place is inside of.
    pub(crate) fn at(mut self, place: Location) -> Self {
        if self.places.is_empty() {
            self.places.push(place);
        }
        self.places.iter_mut().for_each(|inner| *inner = inner.within(place));
        self
    }

    pub(crate) fn wrong_type(field: &str, expected: Expected, given: &Value) -> Self {
        Cause::WrongType { field: field.to_owned(), expected, given: Excerpt::of(given) }.into()
    }

    /// What is wrong, as data.
    pub fn cause(&self) -> &Cause {
        &self.cause
    }

    /// Where in the input it is. There is no place if the input is wrong as a whole.
    pub fn places(&self) -> &[Location] {
        &self.places
    }
}

impl Cause {
    pub(crate) fn at(self, place: Location) -> ParseError {
        self.at_each([place])
    }

    pub(crate) fn at_each(self, places: impl Into<Vec<Location>>) -> ParseError {
        ParseError { cause: Box::new(self), places: places.into() }
    }
}

impl From<Cause> for ParseError {
    fn from(cause: Cause) -> Self {
        cause.at_each([])
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.cause.explain(&self.places))
    }
}

impl std::error::Error for ParseError {}

/// Returns the [`ParseError`] for a cause, perhaps at a place.
macro_rules! refuse {
    ($cause:expr) => {
        return Err($cause.into())
    };
    ($cause:expr, $place:expr) => {
        return Err($cause.at($place).into())
    };
}
pub(crate) use refuse;
