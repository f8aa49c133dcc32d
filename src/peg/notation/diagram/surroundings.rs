//! How a diagram is told from what surrounds it.

use serde_json::Value;

use super::game_id::GameId;
use super::symbols::{self, Alphabet};
use super::{Diagram, Hints, read_array, read_text};
use crate::peg::{Board, Holes, Position};
use crate::text;
use crate::text::surroundings::{CellReader, Cells, Outcome, Reader, Wholeness, is_gap, kinds};

impl CellReader for Hints {
    fn cells_touch(&self) -> bool {
        true
    }

    fn is_symbol(&self, symbol: char) -> bool {
        symbols::is_known(symbol) || Alphabet(self.symbols.as_ref()).names_char(symbol)
    }

    fn is_cell(&self, word: &str) -> bool {
        symbols::is_word(word) || Alphabet(self.symbols.as_ref()).is_named(word)
    }

    fn is_title(&self, line: &str, common: &[char], set_apart: bool) -> bool {
        let words = line.split(|symbol: char| !symbol.is_alphanumeric()).filter(|word| !self.is_cell(word));
        let foreign = words.clone().flat_map(str::chars).filter(|&it| !self.is_symbol(it) && !common.contains(&it));
        let written = line.chars().filter(|&symbol| !is_gap(symbol) && !text::is_quote(symbol));
        let is_word = |word: &str| kinds(word.chars().filter(|symbol| symbol.is_alphabetic())) > 2;
        foreign.clone().any(char::is_alphabetic)
            && match kinds(foreign.clone()) {
                2 if 2 * foreign.count() >= written.count() => true,
                kinds => kinds > 2 || (set_apart && words.clone().any(is_word)),
            }
            && GameId::find(line).is_none()
    }

    /// It could if it adds nothing but a missing peg or hole, or fills out a rectangle with what is off the board.
    fn could_be_row(&self, line: &Cells, rows: &Cells) -> bool {
        let alphabet = Alphabet(self.symbols.as_ref());
        let is_known = line.symbols.iter().all(|it| it.chars().all(|it| self.is_symbol(it)) || self.is_cell(it));
        if !is_known || line.symbols.iter().all(|symbol| rows.has(symbol)) {
            return is_known;
        }
        let mut all: Vec<String> = rows.symbols.iter().map(|symbol| alphabet.settle(symbol)).collect();
        let is_tatham = |name: &String| matches!(name.as_str(), "p" | "h" | "o");
        line.symbols.iter().all(|symbol| {
            let (name, is_off) = (alphabet.settle(symbol), |name: &&String| symbols::usually_means_off(name));
            let others = || all.iter().filter(|name| !is_off(name)).filter_map(|name| symbols::strength(name));
            let strength = symbols::strength(&name);
            let fits = all.contains(&name)
                || alphabet.is_named(symbol)
                || (is_tatham(&name) && all.iter().all(is_tatham))
                || strength.is_some_and(|own| others().count() < 2 && others().all(|other| other != own))
                || (is_off(&&name) && !all.iter().any(|it| is_off(&it)) && [line.most, rows.fewest] == [rows.most; 2]);
            all.extend((!all.contains(&name)).then_some(name));
            fits
        })
    }
}

impl Reader for Hints {
    type Position = Position;

    fn read_text(&self, text: &str) -> Outcome<Self> {
        read_text(text, self).map(|Diagram { position, warnings }| (position, warnings))
    }

    fn read_array(&self, value: &Value) -> Outcome<Self> {
        read_array(value, self).map(|Diagram { position, warnings }| (position, warnings))
    }

    fn wholeness(&self, position: &Position, lines: &[&str]) -> Wholeness {
        let board = &position.board;
        let is_puzzle = board.rows() > 1 && board.columns() > 2 && !position.is_full();
        match () {
            () if board.name().is_some() || lines.iter().any(|line| GameId::find(line).is_some()) => Wholeness::Certain,
            () if is_puzzle && !lines.is_empty() && is_connected(board) => Wholeness::Plausible,
            () => Wholeness::Fragment,
        }
    }

    fn width(&self, position: &Position) -> usize {
        position.board.columns()
    }

    fn draw(position: &Position) -> String {
        position.draw()
    }
}

fn is_connected(board: &Board) -> bool {
    let grow = |found: Holes| {
        let touching = board.neighbours().filter(|&(one, other)| found.contains(one) || found.contains(other));
        Some(touching.fold(found, |found, (one, other)| found.with(one).with(other))).filter(|&more| more != found)
    };
    std::iter::successors(Some(Holes::one(0)), |&found| grow(found)).last() == Some(board.all())
}
