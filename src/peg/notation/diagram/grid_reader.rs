//! Finds the cells of a diagram, whether it is a matrix, a table, or characters on lines.

use serde_json::Value;

use super::grid::{self, Grid};
use super::symbols::{self, Alphabet};
use super::{Hints, likeness};
use crate::error::{Cause, Excerpt, Location, ParseError, refuse};
use crate::text;

pub(super) struct GridReader<'a> {
    grid: Grid,
    alphabet: Alphabet<'a>,
    literal: bool,
}

impl<'a> GridReader<'a> {
    pub fn new(hints: &'a Hints) -> Self {
        let grid = Grid { marks: Vec::with_capacity(64), ..Grid::default() };
        Self { grid, alphabet: Alphabet(hints.symbols.as_ref()), literal: hints.is_literal() }
    }

    pub fn matrix(mut self, rows: &[Value]) -> Result<Grid, ParseError> {
        for (row, cells) in rows.iter().enumerate() {
            let Some(cells) = cells.as_array() else {
                refuse!(Cause::MixedRows { given: Excerpt::of(cells) }, Location::row(row));
            };
            for (column, cell) in cells.iter().enumerate() {
                let Some(symbol) = symbols::spell(cell) else {
                    refuse!(Cause::NotACell { given: Excerpt::of(cell) }, Location::row(row).and_column(column));
                };
                if cell.is_string() {
                    self.add_cell(row, column, &symbol)?;
                } else {
                    self.grid.add(row, column, &symbol, self.alphabet)?;
                }
            }
        }
        Ok(self.grid)
    }

    fn add_cell(&mut self, row: usize, column: usize, cell: &str) -> Result<(), ParseError> {
        let symbol = cell.trim_matches(|symbol| self.is_padding(symbol));
        // Some programs write every number of a table with a decimal point.
        let symbol = symbol.strip_suffix(".0").filter(|whole| whole.parse::<i8>().is_ok()).unwrap_or(symbol);
        if symbol.is_empty() {
            return Ok(());
        }
        if !self.is_one_symbol(symbol) {
            refuse!(Cause::NotOneSymbol { given: symbol.into() }, Location::row(row).and_column(column));
        }
        self.grid.add(row, column, symbol, self.alphabet)
    }

    fn is_padding(&self, symbol: char) -> bool {
        matches!(symbol, ' ' | '\t') || (text::is_quote(symbol) && !self.alphabet.names_char(symbol))
    }

    fn is_one_symbol(&self, symbol: &str) -> bool {
        symbol.chars().nth(1).is_none() || symbols::is_word(symbol) || self.alphabet.is_named(symbol)
    }

    fn is_comma(&self, symbol: char) -> bool {
        matches!(symbol, ',' | ';') && !self.alphabet.names_char(symbol)
    }

    fn trim_end<'t>(&self, line: &'t str) -> &'t str {
        line.trim_end_matches(|symbol| matches!(symbol, ' ' | '\t') || self.is_comma(symbol))
    }

    pub fn text(mut self, drawn: &str) -> Result<Grid, ParseError> {
        let lines = self.bracketed_rows(drawn).unwrap_or_else(|| text::lines(drawn).collect());
        let mut lines: Vec<&str> = lines.into_iter().map(|line| self.trim_end(line)).collect();
        lines.drain(..lines.iter().take_while(|line| line.is_empty()).count());
        if let Some(unquoted) = lines.iter().map(|line| self.unquote(line)).collect() {
            lines = unquoted;
        }
        if lines.iter().any(|line| line.contains(|symbol| self.is_comma(symbol))) {
            let alphabet = self.alphabet;
            let is_comma = move |symbol| matches!(symbol, ',' | ';') && !alphabet.names_char(symbol);
            self.read_table(&lines, &|line| line.split(is_comma).collect())?;
        } else if lines.iter().any(|line| line.trim_start().contains('\t')) {
            self.read_table(&lines, &|line| line.split('\t').collect())?;
        } else if self.has_words(&lines) {
            self.read_table(&lines, &|line| line.split_whitespace().collect())?;
        } else {
            self.read_characters(&lines)?;
        }
        Ok(self.grid)
    }

    /// The rows of a matrix as a program prints or declares it: `[[1 0]\n [0 1]]`, `{{1, 0}, {0, 1}}`.
    fn bracketed_rows<'t>(&self, drawn: &'t str) -> Option<Vec<&'t str>> {
        const OPENERS: [char; 3] = ['[', '{', '('];
        drawn
            .trim_start()
            .chars()
            .next()
            .filter(|first| OPENERS.contains(first) && !self.alphabet.names_char(*first))?;
        let mut rows = Vec::new();
        for (index, piece) in drawn.split([']', '}', ')']).enumerate() {
            let (before, row) = piece.rsplit_once(OPENERS).map_or((piece, None), |(before, row)| (before, Some(row)));
            let is_filler =
                before.chars().all(|it| it.is_whitespace() || matches!(it, ',' | ';') || OPENERS.contains(&it));
            // Brackets that follow one another on a line hold cells, not rows.
            let is_separated = index == 0 || before.contains([',', '\n']);
            if !is_filler || row.is_some_and(|row| !is_separated || row.trim().contains('\n')) {
                return None;
            }
            rows.extend(row.map(|row| row.trim_matches('\n')));
        }
        Some(rows)
    }

    /// The inside of a row that is quoted as a whole, as in source code or a CSV file of one column.
    fn unquote<'t>(&self, line: &'t str) -> Option<&'t str> {
        let is_quote = |symbol| text::is_quote(symbol) && !self.alphabet.names_char(symbol);
        if line.is_empty() {
            return Some(line);
        }
        let inside = line.trim_start_matches(' ').strip_prefix(is_quote)?.strip_suffix(is_quote)?;
        (!inside.contains(is_quote)).then(|| self.trim_end(inside))
    }

    /// Whether spaces separate symbols of which some, such as `-1`, take several characters.
    fn has_words(&self, lines: &[&str]) -> bool {
        let mut words = lines.iter().flat_map(|line| line.split_whitespace()).filter(|it| it.chars().nth(1).is_some());
        let means_characters = self.literal || self.alphabet.names_char('-');
        let is_word = |word| self.alphabet.is_named(word) || (!means_characters && symbols::is_word(word));
        words.next().is_some_and(is_word) && words.all(is_word)
    }

    fn read_table<'t>(&mut self, lines: &[&'t str], split: &dyn Fn(&'t str) -> Vec<&'t str>) -> Result<(), ParseError> {
        let mut indents = Vec::new();
        let mut lengths = Vec::new();
        for (row, line) in lines.iter().enumerate().filter(|(_, line)| !line.is_empty()) {
            let cells = split(line);
            if cells.first().is_some_and(|first| !first.trim().is_empty()) {
                let width = |blank| if blank == '\t' { 4 } else { 1 };
                indents.push((line.chars().take_while(|it| it.is_whitespace()).map(width).sum::<usize>(), row));
            }
            lengths.push(cells.len());
            cells.into_iter().enumerate().try_for_each(|(column, cell)| self.add_cell(row, column, cell))?;
        }
        // One space may only line `1` up with `-1`. More stands for cells, and there is no telling how many.
        if let (Some((least, _)), Some((most, row))) = (indents.iter().min(), indents.iter().max())
            && most - least > 1
            && lengths.iter().min() != lengths.iter().max()
        {
            self.grid.doubt = Some(Cause::UnclearIndent.at(Location::row(*row)));
        }
        Ok(())
    }

    fn read_characters(&mut self, lines: &[&str]) -> Result<(), ParseError> {
        let drawn = lines.iter().enumerate().filter(|(_, line)| !line.is_empty());
        let margins = drawn.clone().map(|(row, line)| (row, &line[..line.len() - line.trim_start().len()]));
        for (row, line) in drawn {
            for (column, symbol) in line.chars().enumerate().filter(|(_, symbol)| !matches!(symbol, ' ' | '\t')) {
                self.grid.add(row, column, symbol.encode_utf8(&mut [0; 4]), self.alphabet)?;
            }
        }
        // With one cell on each row, tabs can only be those of a table.
        let tabs = margins.map(|(row, margin)| (margin.matches('\t').count(), row));
        if let (Some((least, _)), Some((most, row))) = (tabs.clone().min(), tabs.clone().max())
            && least != most
            && self.grid.marks.len() > tabs.count()
        {
            self.grid.doubt = Some(Cause::TabIndent.at(Location::row(row)));
        }
        self.grid.pitch = Some(1);
        if !self.literal {
            self.close_up();
        }
        Ok(())
    }

    /// Removes the spacing of cells that stand two or more characters apart.
    fn close_up(&mut self) {
        self.grid.crop();
        let marks = &mut self.grid.marks;
        // Four apart may be two apart with every other column missing, but hardly in a long row.
        let has_long_row = marks.windows(5).any(|five| five[0].cell.row == five[4].cell.row);
        let pitches = if has_long_row { &[4, 2, 3][..] } else { &[2, 3] };
        if let Some(&pitch) = pitches.iter().find(|&pitch| marks.iter().all(|mark| mark.cell.column % pitch == 0)) {
            marks.iter_mut().for_each(|mark| mark.cell.column /= pitch);
            self.grid.pitch = Some(pitch);
        }
        if marks
            .windows(2)
            .any(|two| two[0].cell.row == two[1].cell.row && two[0].cell.column + 1 == two[1].cell.column)
        {
            return;
        }
        let cells = self.grid.cells(None);
        let Some(longest) = grid::rows(&cells).max_by_key(|row| row.len()).filter(|row| row.len() >= 3) else { return };
        if likeness::unstagger(&cells).is_none() {
            let (first, step) = (longest[0].column, longest[1].column - longest[0].column);
            let stray = cells.iter().find(|cell| (cell.column - first) % step != 0).unwrap_or(&longest[1]);
            self.grid.doubt.get_or_insert(Cause::UnevenSpacing.at(grid::place(*stray)));
        }
    }
}
