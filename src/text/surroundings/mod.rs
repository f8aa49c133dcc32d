//! Finds a position of either game among what surrounds it: titles, counts, frames, labels and other positions.
//!
//! Input is first read as it stands. Only if that fails is anything taken off, the least doubtful things first, and the
//! first reading that succeeds is the answer. Whatever was taken off is named in a warning.

mod bars;
mod labels;
mod page;
mod rules;
mod split;

use serde_json::Value;

pub use page::is_count;
use page::{Depth, Page};

use super::clean::{clean, lines};
use crate::error::{Cause, Excerpt, Location, ParseError, Warning};

/// Room for a large board in a grid, with text around it. Nothing is peeled off more than this.
const MOST_LINES: usize = 256;
const MOST_BYTES: usize = 16 << 10;

/// A position, and how it was read.
pub type Reading<Position> = (Position, Vec<Warning>);

/// What one game knows of its own positions.
pub trait Reader {
    type Position;

    /// Whether a cell is one character, which needs no separator. Otherwise it is a tile, which may have a bar in it.
    const CELLS_TOUCH: bool;

    /// Reads a position that has nothing around it.
    fn read_bare(&self, value: &Value) -> Result<Reading<Self::Position>, ParseError>;

    fn is_cell(&self, text: &str) -> bool;

    /// Whether a line is words, and not a row with a slip in it. The `common` characters are on most lines. A line
    /// that is `set_apart` ends in a colon or has a blank line beside it.
    fn is_title(&self, line: &str, common: &[char], set_apart: bool) -> bool;

    /// Whether a line that looks like a count or a rule could also be a row among `rows`.
    fn could_be_row(&self, line: &str, rows: &[&str]) -> bool;

    /// How much it looks like a whole puzzle, and not like some rows of one.
    fn wholeness(&self, position: &Self::Position) -> Wholeness;

    /// Whether what was read as one position may be several, with blank lines between them.
    fn may_be_several(&self, reading: &Reading<Self::Position>) -> bool;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Wholeness {
    Fragment,
    Plausible,
    /// A named board, or a full deal.
    Certain,
}

/// Reads the one position in `value`. If there are several, the error's places are the lines on which they start.
pub fn read<R: Reader>(reader: &R, value: &Value) -> Result<Reading<R::Position>, ParseError> {
    let whole = read_one(reader, value);
    if whole.as_ref().is_ok_and(|reading| !reader.may_be_several(reading)) {
        return whole;
    }
    match lines_of(value).and_then(|lines| split::starts(reader, &lines, whole.is_ok())) {
        Some(starts) => {
            let places: Vec<Location> = starts.into_iter().map(Location::line).collect();
            Err(Cause::SeveralPositions { count: places.len() }.at_each(places))
        }
        None => whole,
    }
}

fn read_one<R: Reader>(reader: &R, value: &Value) -> Result<Reading<R::Position>, ParseError> {
    let mut error = match reader.read_bare(value) {
        Ok(reading) => return Ok(reading),
        Err(error) => error,
    };
    let fits =
        |lines: &Vec<String>| lines.len() <= MOST_LINES && lines.iter().map(String::len).sum::<usize>() <= MOST_BYTES;
    let Some(lines) = lines_of(value).filter(fits) else { return Err(error) };
    let mut page = Page::new(reader, lines);
    for depth in [Depth::Titles, Depth::Counts, Depth::Frame, Depth::Labels] {
        if page.peel(depth) && !page.lines.is_empty() {
            match reader.read_bare(&Value::String(page.lines.join("\n"))) {
                Ok((position, warnings)) => return Ok((position, [page.skipped, warnings].concat())),
                Err(inner) => error = inner,
            }
        }
    }
    Err(error)
}

/// Clean lines of text. The rows of a matrix become those of a table.
pub fn lines_of(value: &Value) -> Option<Vec<String>> {
    let cell = |cell: &Value| match cell {
        Value::String(text) => Some(text.clone()),
        Value::Null => Some(String::new()),
        Value::Number(_) | Value::Bool(_) => Some(Excerpt::of(cell).to_string()),
        Value::Array(_) | Value::Object(_) => None,
    };
    let row = |row: &Value| match row {
        Value::Array(cells) => Some(cells.iter().map(cell).collect::<Option<Vec<_>>>()?.join(",")),
        _ => Some(row.as_str()?.trim_end_matches(['\r', '\n']).to_owned()),
    };
    let text = match value {
        Value::Array(rows) if rows.iter().any(|row| row.is_string() != rows[0].is_string()) => return None,
        Value::Array(rows) => rows.iter().map(row).collect::<Option<Vec<_>>>()?.join("\n"),
        _ => value.as_str()?.to_owned(),
    };
    Some(lines(&clean(&text)).map(str::to_owned).collect())
}

fn is_bar(symbol: char) -> bool {
    matches!(symbol, '|' | '¦' | '│' | '┃' | '║' | '┆' | '┊' | '╎')
}

/// What a spreadsheet puts between cells.
fn is_separator(symbol: char) -> bool {
    matches!(symbol, ',' | ';' | '\t')
}

/// Whether a line is empty, or a spreadsheet's row of empty cells.
fn is_blank(line: &str) -> bool {
    line.chars().all(|symbol| matches!(symbol, ' ' | '"') || is_separator(symbol))
}
