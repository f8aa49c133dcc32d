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

use super::clean::{clean, lines};
use crate::error::{Excerpt, ParseError, Warning};

/// A position, and how it was read.
pub type Reading<Position> = (Position, Vec<Warning>);

/// What one game knows of its own positions.
pub trait Reader {
    type Position: PartialEq;

    /// Whether a cell is one character, which needs no separator. Otherwise it is a tile, which may have a bar in it
    /// and looks like nothing that surrounds it.
    const CELLS_TOUCH: bool;

    /// Reads a position that has nothing around it.
    fn read_bare(&self, value: &Value) -> Result<Reading<Self::Position>, ParseError>;

    /// Whether a character is known as a cell.
    fn is_symbol(&self, symbol: char) -> bool;

    /// Whether a word of several characters is one cell.
    fn is_cell(&self, word: &str) -> bool;

    /// Whether a line is words, and not a row with a slip in it. The `common` characters are on most lines. A line
    /// that is `set_apart` ends in a colon or has a blank line beside it.
    fn is_title(&self, line: &str, common: &[char], set_apart: bool) -> bool;

    /// Whether the symbols of a line that looks like a count, a rule or labels could also be a row among `rows`.
    fn could_be_row(&self, line: &Cells, rows: &Cells) -> bool;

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
pub fn read<R: Reader>(reader: &R, value: &Value) -> Result<Reading<R::Position>, ParseError> {
    let bare = reader.read_bare(value);
    let is_beyond_doubt = |(position, _): &Reading<R::Position>| {
        let is_text = value.is_string() || (R::CELLS_TOUCH && value[0].is_string());
        !is_text || reader.wholeness(position, &[]) == Wholeness::Certain
    };
    let Some(text) = (!bare.as_ref().is_ok_and(is_beyond_doubt)).then(|| text_of(value)).flatten() else { return bare };
    let text = clean(&text);
    let page = Page::new(reader, lines(&text).collect());
    split::unless_several(&page, choice::read(&page, 0..page.lines.len(), bare))
}

/// Clean lines of text. The rows of a matrix become those of a table.
pub fn lines_of(value: &Value) -> Option<Vec<String>> {
    Some(lines(&clean(&text_of(value)?)).map(str::to_owned).collect())
}

fn text_of(value: &Value) -> Option<String> {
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
    match value {
        Value::Array(rows) if rows.iter().any(|row| row.is_string() != rows[0].is_string()) => None,
        Value::Array(rows) => Some(rows.iter().map(row).collect::<Option<Vec<_>>>()?.join("\n")),
        _ => value.as_str().map(str::to_owned),
    }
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
