//! Where in the input something stands.

use std::fmt;

use serde::Serialize;
use utoipa::ToSchema;

/// A place in the input. Each part counts from 1, and is present only where it applies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = Place)]
pub struct Location {
    /// The item of a list or an array.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub item: Option<usize>,
    /// The line of a text.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub line: Option<usize>,
    /// With `line`, the character in it. Otherwise the column of a diagram or a layout, from the left.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub column: Option<usize>,
    /// The row of a diagram or a layout, from the top.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub row: Option<usize>,
    /// Whether the input runs by columns, so that a sentence names the column first.
    #[serde(skip)]
    by_columns: bool,
}

/// The arguments count from 0.
impl Location {
    pub(crate) fn item(index: usize) -> Self {
        Self { item: Some(index + 1), ..Self::default() }
    }

    pub(crate) fn line(index: usize) -> Self {
        Self { line: Some(index + 1), ..Self::default() }
    }

    pub(crate) fn row(index: usize) -> Self {
        Self { row: Some(index + 1), ..Self::default() }
    }

    pub(crate) fn column(index: usize) -> Self {
        Self { column: Some(index + 1), by_columns: true, ..Self::default() }
    }

    pub(crate) fn and_row(self, index: usize) -> Self {
        Self { row: Some(index + 1), ..self }
    }

    pub(crate) fn and_column(self, index: usize) -> Self {
        Self { column: Some(index + 1), ..self }
    }

    /// The character of `line` at which `rest` begins.
    pub(crate) fn and_start_of(self, rest: &str, line: &str) -> Self {
        self.and_column(line[..line.len() - rest.len()].chars().count())
    }

    /// This place, inside a larger one.
    pub(crate) fn within(self, outer: Self) -> Self {
        Self {
            item: self.item.or(outer.item),
            line: self.line.or(outer.line),
            column: self.column.or(outer.column),
            row: self.row.or(outer.row),
            ..self
        }
    }
}

/// As it starts a sentence: `Row 2, column 3`.
impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut parts = [("Item", self.item), ("Line", self.line), ("Row", self.row), ("Column", self.column)];
        if self.by_columns {
            parts.swap(2, 3);
        }
        let mut parts = parts.into_iter().filter_map(|(noun, number)| Some((noun, number?)));
        parts.next().map_or(Ok(()), |(noun, number)| write!(f, "{noun} {number}"))?;
        parts.try_for_each(|(noun, number)| write!(f, ", {} {number}", noun.to_lowercase()))
    }
}
