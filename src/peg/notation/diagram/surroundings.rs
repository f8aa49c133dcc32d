//! How a diagram is told from what surrounds it.

use std::collections::BTreeSet;

use serde_json::Value;

use super::game_id::GameId;
use super::symbols::{self, Alphabet, Strength};
use super::{Diagram, Hints, read_bare};
use crate::error::{ParseError, Warning};
use crate::peg::{Board, Holes, Position};
use crate::text;
use crate::text::surroundings::{self, Reader, Reading, Wholeness};

impl Reader for Hints {
    type Position = Position;

    const CELLS_TOUCH: bool = true;

    fn read_bare(&self, value: &Value) -> Result<Reading<Position>, ParseError> {
        let mut diagram = read_bare(value, self);
        if !diagram.as_ref().is_ok_and(|diagram| diagram.position.board.name().is_some())
            && let Some((count, rest)) = doubtful_count(value)
        {
            let text = count.trim().into();
            match (read_bare(&rest, self), &mut diagram) {
                (Ok(mut named), _) if named.position.board.name().is_some() => {
                    named.warnings.insert(0, Warning::SkippedText { text });
                    diagram = Ok(named);
                }
                (_, Ok(custom)) if !custom.warnings.contains(&Warning::MarginDropped) => {
                    custom.warnings.push(Warning::NumberReadAsRow { text });
                }
                _ => {}
            }
        }
        diagram.map(|Diagram { position, warnings }| (position, warnings))
    }

    fn is_cell(&self, text: &str) -> bool {
        text.chars().nth(1).is_none() || self.is_word(text)
    }

    fn is_title(&self, line: &str, common: &[char], set_apart: bool) -> bool {
        let words = line.split(|symbol: char| !symbol.is_alphanumeric()).filter(|word| !self.is_word(word));
        let letters = words.flat_map(str::chars);
        let foreign: Vec<char> = letters.clone().filter(|&it| !self.is_symbol(it) && !common.contains(&it)).collect();
        let kinds = BTreeSet::from_iter(&foreign).len();
        let is_mostly_foreign = 2 * foreign.len() >= line.chars().filter(|symbol| !is_spacing(*symbol)).count();
        let is_word_apart = set_apart && letters.filter(|it| it.is_alphabetic()).collect::<BTreeSet<_>>().len() > 2;
        foreign.iter().any(|symbol| symbol.is_alphabetic())
            && (kinds > 2 || (kinds == 2 && is_mostly_foreign) || is_word_apart)
            && GameId::find(line).is_none()
    }

    fn could_be_row(&self, line: &str, rows: &[&str]) -> bool {
        let symbols = |line: &str| line.chars().filter(|&symbol| !is_spacing(symbol)).collect::<BTreeSet<_>>();
        let (own, used) = (symbols(line), symbols(&rows.concat()));
        let strength = |symbol: &char| symbols::strength(&Alphabet(None).settle(&symbol.to_string()));
        let is_hole = |symbol: &char| strength(symbol).is_some_and(|strength| strength < Strength::Peg);
        let is_matrix = |symbols: &BTreeSet<char>| symbols.iter().all(|symbol| "-012".contains(*symbol));
        own.iter().all(|symbol| used.contains(symbol) && self.is_symbol(*symbol))
            || (!used.is_empty() && is_matrix(&used) && is_matrix(&own) && !own.contains(&'-'))
            // It may hold the only empty holes.
            || (own.len() == 1 && own.iter().all(is_hole) && !used.iter().any(is_hole))
    }

    fn wholeness(&self, position: &Position) -> Wholeness {
        let board = &position.board;
        let is_puzzle = board.rows() > 1 && board.columns() > 2 && !position.is_full();
        match board.name() {
            Some(_) => Wholeness::Certain,
            None if is_puzzle && is_connected(board) => Wholeness::Plausible,
            None => Wholeness::Fragment,
        }
    }

    fn may_be_several(&self, (position, warnings): &Reading<Position>) -> bool {
        let is_sign = |warning: &Warning| {
            matches!(warning, Warning::BlankRows | Warning::MarginDropped | Warning::SkippedText { .. })
        };
        position.board.name().is_none() && warnings.iter().any(is_sign)
    }
}

impl Hints {
    fn is_word(&self, word: &str) -> bool {
        symbols::is_word(word) || Alphabet(self.symbols.as_ref()).is_named(word)
    }

    fn is_symbol(&self, symbol: char) -> bool {
        let name = Alphabet(None).settle(symbol.encode_utf8(&mut [0; 4]));
        symbols::strength(&name).is_some()
            || symbols::usually_means_off(&name)
            || Alphabet(self.symbols.as_ref()).names_char(symbol)
    }
}

fn is_spacing(symbol: char) -> bool {
    matches!(symbol, ' ' | '\t' | ',' | ';' | '|' | '│') || text::is_quote(symbol)
}

/// A short first line whose digits are also the symbols of a matrix, and the lines after it.
fn doubtful_count(value: &Value) -> Option<(String, Value)> {
    let first = value.as_array().map_or(Some(value), |rows| rows.first())?.as_str()?;
    let lines = first.trim_start().starts_with(['0', '1', '2']).then(|| surroundings::lines_of(value))??;
    let start = lines.iter().position(|line| !line.trim().is_empty())?;
    let (count, rest) = lines[start..].split_first()?;
    let cells = |line: &String| line.chars().filter(|&symbol| !is_spacing(symbol)).count();
    let is_short = cells(count) <= 2 && cells(count) + 2 < cells(rest.iter().find(|line| cells(line) > 0)?);
    (is_short && surroundings::is_count(count)).then(|| (count.clone(), Value::String(rest.join("\n"))))
}

fn is_connected(board: &Board) -> bool {
    let grow = |found: Holes| {
        let touching = board.neighbours().filter(|&(one, other)| found.contains(one) || found.contains(other));
        Some(touching.fold(found, |found, (one, other)| found.with(one).with(other))).filter(|&more| more != found)
    };
    std::iter::successors(Some(Holes::one(0)), |&found| grow(found)).last() == Some(board.all())
}
