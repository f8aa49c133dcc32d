//! Finds a position of either game among what surrounds it: titles, counts, frames, labels and other positions.
//!
//! Almost any remnant of a diagram is some board, so a reading proves nothing by succeeding. Each crop of the page
//! must account for every character that it leaves out, by the evidence of the cells that it keeps. If two crops
//! give different positions, a warning or the refusal names both.

mod bars;
mod cells;
mod choice;
mod crop;
mod evidence;
mod labels;
mod page;
mod split;

use serde_json::Value;

pub use cells::Cells;
use page::Page;

use super::{clean, joined, lines};
use crate::error::{ParseError, Warning};

/// A position, and how it was read.
pub type Outcome<R> = Result<(<R as Reader>::Position, Vec<Warning>), ParseError>;

/// What one game knows of its own cells.
pub trait CellReader {
    /// Whether a cell is one character, which needs no separator. Otherwise it is a tile, which may have a bar in it
    /// and looks like nothing that surrounds it.
    fn cells_touch(&self) -> bool;

    /// Whether a character is known as a cell.
    fn is_symbol(&self, symbol: char) -> bool;

    /// Whether a word of several characters is one cell.
    fn is_cell(&self, word: &str) -> bool;

    /// Whether a line is words, and not a row with a slip in it. The `common` characters are on most lines. A line
    /// that is `set_apart` ends in a colon or has a blank line beside it.
    fn is_title(&self, line: &str, common: &[char], set_apart: bool) -> bool;

    /// Whether the symbols of a line that looks like a count, a rule or labels could also be a row among `rows`.
    fn could_be_row(&self, line: &Cells, rows: &Cells) -> bool;
}

/// What one game knows of its own positions.
pub trait Reader: CellReader {
    type Position: PartialEq;

    /// Reads clean text that has nothing around the position.
    fn read_text(&self, text: &str) -> Outcome<Self>;

    /// The same for a value that is not a string.
    fn read_array(&self, value: &Value) -> Outcome<Self>;

    /// How much it looks like a whole puzzle, and not like some rows of one. Some `lines` can only be whole.
    fn wholeness(&self, position: &Self::Position, lines: &[&str]) -> Wholeness;

    /// The most cells on a line.
    fn width(&self, position: &Self::Position) -> usize;

    fn draw(position: &Self::Position) -> String;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Wholeness {
    Fragment,
    Plausible,
    /// A named board, a game ID or a full deal.
    Certain,
}

/// Reads the one position in `value`. If there are several, the error's places are the lines on which they start.
pub fn read<R: Reader>(reader: &R, value: &Value) -> Outcome<R> {
    let typed = value.as_str().map(clean);
    let bare = typed.as_ref().map_or_else(|| reader.read_array(value), |text| reader.read_text(text));
    let is_text = typed.is_some() || (reader.cells_touch() && value[0].is_string());
    if bare.as_ref().is_ok_and(|(position, _)| !is_text || is_certain(reader, position)) {
        return bare;
    }
    let Some(text) = typed.or_else(|| text_of(value).map(Into::into)) else { return bare };
    let page = Page::new(reader, lines(&text).collect());
    split::unless_several(reader, &page, choice::read(reader, &page, 0..page.lines.len(), bare))
}

/// The lines of a string or an array, as `read` counts them.
pub fn lines_of(value: &Value) -> Option<Vec<String>> {
    Some(lines(&text_of(value)?).map(str::to_owned).collect())
}

/// Clean text. The rows of a matrix become those of a table.
fn text_of(value: &Value) -> Option<String> {
    let cell = |cell: &Value| match cell {
        Value::String(text) => Some(text.clone()),
        Value::Null => Some(String::new()),
        Value::Number(_) | Value::Bool(_) => Some(cell.to_string()),
        Value::Array(_) | Value::Object(_) => None,
    };
    let row = |row: &Value| Some(row.as_array()?.iter().map(cell).collect::<Option<Vec<_>>>()?.join(","));
    let text = match value {
        Value::Array(rows) => {
            joined(rows).or_else(|| Some(rows.iter().map(row).collect::<Option<Vec<_>>>()?.join("\n")))?
        }
        _ => value.as_str()?.to_owned(),
    };
    Some(clean(&text).into_owned())
}

fn is_certain<R: Reader>(reader: &R, position: &R::Position) -> bool {
    reader.wholeness(position, &[]) == Wholeness::Certain
}

/// How many of the characters differ, up to three.
pub fn kinds(mut characters: impl Iterator<Item = char>) -> usize {
    let Some(first) = characters.next() else { return 0 };
    let Some(second) = characters.find(|&it| it != first) else { return 1 };
    2 + usize::from(characters.any(|it| it != first && it != second))
}

fn is_bar(symbol: char) -> bool {
    matches!(symbol, '|' | '¦' | '│' | '┃' | '║' | '┆' | '┊' | '╎')
}

/// What a spreadsheet puts between cells.
fn is_separator(symbol: char) -> bool {
    matches!(symbol, ',' | ';' | '\t')
}

pub fn is_gap(symbol: char) -> bool {
    symbol == ' ' || is_separator(symbol) || is_bar(symbol)
}

/// Whether a line is empty, or a spreadsheet's row of empty cells.
fn is_blank(line: &str) -> bool {
    line.chars().all(|symbol| matches!(symbol, ' ' | '"') || is_separator(symbol))
}
