//! The symbols and the spacing of some lines, by which a row is told from what only looks like one.

use super::{CellReader, is_blank, is_gap, is_separator};
use crate::text::clean::is_quote;

const MOST_SYMBOLS: usize = 16;

#[derive(Default)]
pub struct Cells<'a> {
    /// The first few that differ, as they were typed.
    pub symbols: Vec<&'a str>,
    /// How many there are on the fullest line, and on the emptiest.
    pub most: usize,
    pub fewest: usize,
    /// The fewest characters between two of them, if any line has two.
    pub(super) spacing: Option<usize>,
    /// How many follow another on their line.
    pub(super) neighbours: usize,
    pub(super) is_table: bool,
}

impl<'a> Cells<'a> {
    pub(super) fn of(reader: &dyn CellReader, lines: impl IntoIterator<Item = &'a str>) -> Self {
        let is_filler = |symbol| is_gap(symbol) || is_quote(symbol) || matches!(symbol, '[' | ']' | '{' | '}');
        let mut all = Self { symbols: Vec::with_capacity(MOST_SYMBOLS), fewest: usize::MAX, ..Self::default() };
        for line in lines.into_iter().filter(|line| !is_blank(line)) {
            let (mut count, mut gap) = (0, 0);
            for word in line.split(is_filler) {
                let is_one = !reader.cells_touch() || word.len() < 2 || all.has(word) || reader.is_cell(word);
                for cell in word.split_inclusive(|_| !is_one) {
                    if all.symbols.len() < MOST_SYMBOLS && !all.has(cell) {
                        all.symbols.push(cell);
                    }
                    // A cell such as `-1` takes up some of the gap on either side.
                    let extra = if is_one { cell.chars().count() - 1 } else { 0 };
                    if count > 0 {
                        all.spacing = Some(all.spacing.unwrap_or(usize::MAX).min(gap + extra));
                    }
                    (count, gap) = (count + 1, extra);
                }
                gap += 1;
            }
            (all.most, all.fewest) = (all.most.max(count), all.fewest.min(count));
            all.neighbours += count.saturating_sub(1);
            all.is_table |= line.trim().contains(is_separator);
        }
        all
    }

    pub fn has(&self, symbol: &str) -> bool {
        // Most are one byte, for which a loop is much quicker than a call to compare memory.
        self.symbols.iter().any(|known| known.len() == symbol.len() && known.bytes().eq(symbol.bytes()))
    }

    pub(super) fn touch(&self) -> bool {
        self.spacing == Some(0)
    }

    /// Whether these touch, and the `rows` are spread out beyond doubt.
    pub(super) fn are_denser_than(&self, rows: &Self) -> bool {
        self.touch() && !rows.touch() && (rows.is_table || rows.neighbours >= 4)
    }
}
