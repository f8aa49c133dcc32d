//! Reads one row or column of a layout.

use serde_json::Value;

use super::tile::{read_tile, scan_tile};
use crate::error::{Cause, Excerpt, Location, ParseError, refuse};
use crate::text::{self, Scanner};
use crate::tower::{HEIGHT, Tile};

/// What the lines of a layout are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Orientation {
    Columns,
    Rows,
}

impl Orientation {
    /// The request's field for such lines.
    pub(super) fn field(self) -> &'static str {
        if self == Self::Rows { "rows" } else { "columns" }
    }

    /// Where a line is, counted from 0.
    fn line(self, line: usize) -> Location {
        if self == Self::Rows { Location::row(line) } else { Location::column(line) }
    }

    /// Where a cell of a line is, both counted from 0.
    pub(super) fn place(self, line: usize, cell: usize) -> Location {
        if self == Self::Rows { self.line(line).and_column(cell) } else { self.line(line).and_row(cell) }
    }
}

#[derive(Debug, Default)]
pub(super) struct Line {
    /// `None` is a removed tile.
    pub cells: Vec<Option<Tile>>,
    /// How many of the cells are only separators before the first thing written. They may be indentation.
    pub leading: usize,
    /// Whether those are tabs in a line whose cells are separated by something else.
    pub is_indented: bool,
    /// How many separators follow the last thing written. Each may close an empty cell, or be a stray.
    pub trailing: usize,
    /// The character at which each cell starts, if only spaces separate them.
    pub starts: Option<Vec<usize>>,
}

impl Line {
    /// `index` counts the lines before this one.
    pub fn read(value: &Value, orientation: Orientation, index: usize) -> Result<Self, ParseError> {
        match value {
            Value::Array(items) => {
                let mut cells = Vec::with_capacity(HEIGHT);
                for item in items.iter() {
                    cells.push(read_cell(item).map_err(|error| error.at(orientation.place(index, cells.len())))?);
                }
                Ok(Self { cells, ..Self::default() })
            }
            Value::String(written) => Self::scan(text::clean(written).trim_matches('\n'), orientation, index),
            _ => refuse!(Cause::NotALine { given: Excerpt::of(value) }, orientation.line(index)),
        }
    }

    pub fn scan(written: &str, orientation: Orientation, index: usize) -> Result<Self, ParseError> {
        if written.contains('\n') {
            refuse!(Cause::LineBreakInLine, orientation.line(index));
        }
        let is_spaced = orientation == Orientation::Rows && written.is_ascii() && !written.contains([',', ';', '\t']);
        let mut line = Self { cells: Vec::with_capacity(HEIGHT), starts: is_spaced.then(Vec::new), ..Self::default() };
        let mut scanner = Scanner::new(written);
        loop {
            let separators = skip_separators(&mut scanner);
            if scanner.is_done() {
                line.trailing = separators;
                line.is_indented = written.trim_start_matches(' ').starts_with('\t')
                    && line.cells.len() > line.leading + 1
                    && !written.trim().contains('\t');
                return Ok(line);
            }
            if line.cells.is_empty() {
                line.leading = separators;
                line.cells.resize(separators, None);
            } else {
                line.cells.extend((1..separators).map(|_| None));
            }
            if let Some(starts) = &mut line.starts {
                starts.push(written.len() - scanner.rest().len());
            }
            let cell = scan_cell(&mut scanner).map_err(|error| error.at(orientation.place(index, line.cells.len())))?;
            line.cells.push(cell);
        }
    }

    pub fn tile_count(&self) -> usize {
        self.cells.iter().flatten().count()
    }
}

fn is_removed(written: &str) -> bool {
    matches!(written, "" | "." | "·" | "[]") || written.eq_ignore_ascii_case("null")
}

fn read_cell(item: &Value) -> Result<Option<Tile>, ParseError> {
    if item.is_null() || item.as_str().is_some_and(|written| is_removed(text::clean(written).trim())) {
        return Ok(None);
    }
    read_tile(item).map(Some)
}

fn scan_cell(scanner: &mut Scanner) -> Result<Option<Tile>, ParseError> {
    let word = scanner.word();
    if is_removed(word.trim_matches(text::is_quote)) {
        *scanner = Scanner::new(&scanner.rest()[word.len()..]);
        return Ok(None);
    }
    let tile = scan_tile(scanner).or_else(|error| {
        // The quotes of a row that is quoted as a whole, or of a spreadsheet's `'6-3`.
        scanner.eat_while(text::is_quote);
        scan_tile(scanner).map_err(|_| error)
    })?;
    // What touches a tile is punctuation, not a cell: a closing quote, or the full stop of a sentence.
    scanner.attempt(|ahead| {
        ahead.eat_while(|symbol| symbol == '.' || text::is_quote(symbol));
        ahead.peek().is_none_or(|next| matches!(next, ' ' | '\t' | ',' | ';')).then_some(())
    });
    Ok(Some(tile))
}

/// Skips to the next cell and counts the separators on the way. Beside a comma, a tab is only a space.
fn skip_separators(scanner: &mut Scanner) -> usize {
    let between = scanner.eat_while(|symbol| matches!(symbol, ' ' | '\t' | ',' | ';'));
    match between.matches([',', ';']).count() {
        0 => between.matches('\t').count(),
        commas => commas,
    }
}
