//! How a layout is told from what surrounds it.

use serde_json::Value;

use super::layout::{read_array, read_text};
use super::line::Orientation;
use super::tile::is_tile;
use crate::text::surroundings::{self, CellReader, Cells, Outcome, Reader, Wholeness};
use crate::tower::{Layout, Tile};

/// Reads a layout, given by columns or by rows, and says what it skipped.
pub fn read_layout(value: &Value, orientation: Orientation) -> Outcome<Orientation> {
    surroundings::read(&orientation, value)
}

impl CellReader for Orientation {
    fn cells_touch(&self) -> bool {
        false
    }

    fn is_symbol(&self, _: char) -> bool {
        false
    }

    fn is_cell(&self, word: &str) -> bool {
        is_tile(word)
    }

    /// `Game 12` is a title, though 12 is a tile. `zz 1-2` is a row with a slip.
    fn is_title(&self, line: &str, _: &[char], set_apart: bool) -> bool {
        let letters = |word: &str| {
            let word = word.trim_matches(|symbol: char| !symbol.is_alphanumeric());
            let is_word = !word.contains(|symbol: char| symbol.is_ascii_digit()) && !word.eq_ignore_ascii_case("null");
            if is_word { word.chars().count() } else { 0 }
        };
        let tiles: Vec<&str> = words(line).filter(|word| is_tile(word)).collect();
        let long_words = words(line).filter(|word| letters(word) > 2).count();
        let are_numbers = tiles.iter().all(|tile| tile.bytes().all(|byte| byte.is_ascii_digit()));
        match tiles.len() {
            0 => words(line).any(|word| letters(word) > 1),
            count => count <= long_words && (are_numbers || (set_apart && count == 1)),
        }
    }

    /// A spreadsheet drops the 0 of `03`, so as many single digits as there are columns may be a row.
    fn could_be_row(&self, line: &Cells, rows: &Cells) -> bool {
        let is_half = |word: &&str| word.parse::<u8>().is_ok_and(|pips| pips <= Tile::MAX_PIPS);
        line.symbols.iter().any(|word| is_tile(word)) || (line.symbols.iter().all(is_half) && line.most == rows.most)
    }
}

impl Reader for Orientation {
    type Position = Layout;

    fn read_text(&self, text: &str) -> Outcome<Self> {
        Ok((read_text(text, *self)?, Vec::new()))
    }

    fn read_array(&self, value: &Value) -> Outcome<Self> {
        Ok((read_array(value, *self)?, Vec::new()))
    }

    fn wholeness(&self, layout: &Layout, _: &[&str]) -> Wholeness {
        if layout.tile_count() == Tile::SET.len() {
            return Wholeness::Certain;
        }
        let is_block = layout.columns().len() > 1 && layout.columns().any(|column| column.len() > 1);
        if is_block { Wholeness::Plausible } else { Wholeness::Fragment }
    }

    fn width(&self, layout: &Layout) -> usize {
        let tallest = layout.columns().map(<[Tile]>::len).max().unwrap_or(0);
        if *self == Self::Rows { layout.columns().len() } else { tallest }
    }

    fn draw(layout: &Layout) -> String {
        layout.to_string()
    }
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    let words = line.split([' ', '\t', ',', ';']).map(|word| word.trim_matches(['|', '│']));
    words.filter(|word| !word.is_empty())
}
