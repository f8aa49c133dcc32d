//! The symbols and the spacing of some lines, by which a row is told from what only looks like one.

use super::{Reader, is_blank, is_gap, is_separator};
use crate::text::clean::is_quote;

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
    pub(super) fn of<R: Reader>(reader: &R, lines: impl IntoIterator<Item = &'a str>) -> Self {
        let is_filler = |symbol| is_gap(symbol) || is_quote(symbol) || "[]{}".contains(symbol);
        let mut all = Self { fewest: usize::MAX, ..Self::default() };
        for line in lines.into_iter().filter(|line| !is_blank(line)) {
            let (mut count, mut gap) = (0, 0);
            for word in line.split(is_filler) {
                let is_one = !R::CELLS_TOUCH || word.len() < 2 || all.symbols.contains(&word) || reader.is_cell(word);
                for cell in word.split_inclusive(|_| !is_one) {
                    if all.symbols.len() < 16 && !all.symbols.contains(&cell) {
                        all.symbols.push(cell);
                    }
                    // A cell such as `-1` takes up some of the gap on either side.
                    let extra = cell.chars().count() - 1;
                    all.spacing = all.spacing.into_iter().chain((count > 0).then_some(gap + extra)).min();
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

    pub(super) fn touch(&self) -> bool {
        self.spacing == Some(0)
    }

    /// Whether these touch, and the `rows` are spread out beyond doubt.
    pub(super) fn are_denser_than(&self, rows: &Self) -> bool {
        self.touch() && !rows.touch() && (rows.is_table || rows.neighbours >= 4)
    }
}
