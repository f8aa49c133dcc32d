//! Decides which symbol is the peg, and which is off the board.

use super::Hints;
use super::grid::{self, Grid, Mark};
use super::likeness::{Likeness, likeness};
use super::symbols::{self, Strength, Symbols};
use crate::error::{Cause, Excerpt, ParseError, Warning, refuse};

/// Indices into the grid's symbols. Any other symbol is an empty hole.
#[derive(Clone, Copy, Debug)]
pub(super) struct Roles {
    pub peg: Option<usize>,
    pub off: Option<usize>,
}

/// A small dot is an empty hole only if there is a large one, and nothing else stands for a hole. Otherwise it is a peg.
pub(super) fn settle_dots(grid: &mut Grid, hints: &Hints) {
    let Some(small) = grid.find(symbols::BULLET).filter(|_| hints.symbols.is_none()) else { return };
    let Some(large) = grid.find("●") else { return grid.symbols[small].name = "●".to_owned() };
    let judge = Judge { grid, hints };
    let is_hole = |other: usize| {
        judge.strength(other).is_some_and(|it| it < Strength::Peg)
            && other != small
            && !judge.is_named_shape(Some(other))
    };
    if (0..grid.symbols.len()).any(is_hole) {
        grid.merge(small, large);
    }
}

pub(super) fn assign(grid: &Grid, hints: &Hints, warnings: &mut Vec<Warning>) -> Result<Roles, ParseError> {
    let judge = Judge { grid, hints };
    if let Some(given) = &hints.symbols {
        return judge.as_given(given);
    }
    let off = judge.off(warnings)?;
    let mut on_board = (0..grid.symbols.len()).filter(|&symbol| Some(symbol) != off);
    let peg = match (on_board.next(), on_board.next()) {
        (Some(one), Some(other)) => {
            let (peg, hole) = judge.peg_and_hole(one, other).ok_or_else(|| judge.undecided(one, other))?;
            // People write these both ways round. Among `o`, a lone `x` often marks the empty hole.
            let is_lone = || grid.marks.iter().filter(|mark| mark.symbol == peg).count() == 1;
            if match (judge.name(peg), judge.name(hole)) {
                ("·", _) | (_, "·") | ("o", ".") => true,
                ("x", "o") => !hints.is_goal && is_lone(),
                _ => false,
            } {
                warnings.push(Warning::GuessedSymbols { peg: grid.quoted(peg), hole: grid.quoted(hole) });
            }
            Some(peg)
        }
        (Some(only), None) => match judge.strength(only) {
            Some(Strength::Peg) => Some(only),
            Some(Strength::Hole) => None,
            _ => refuse!(Cause::AmbiguousOnlySymbol { symbol: grid.quoted(only) }),
        },
        (None, _) => None,
    };
    Ok(Roles { peg, off })
}

struct Judge<'a> {
    grid: &'a Grid,
    hints: &'a Hints,
}

impl Judge<'_> {
    fn name(&self, symbol: usize) -> &str {
        &self.grid.symbols[symbol].name
    }

    fn strength(&self, symbol: usize) -> Option<Strength> {
        symbols::strength(self.name(symbol))
    }

    fn usually_off(&self, symbol: usize) -> bool {
        symbols::usually_means_off(self.name(symbol))
    }

    fn peg_and_hole(&self, one: usize, other: usize) -> Option<(usize, usize)> {
        let (first, second) = (self.strength(one)?, self.strength(other)?);
        (first != second).then_some(if first > second { (one, other) } else { (other, one) })
    }

    /// Whether the marks, but for those of `off`, make a named board.
    fn is_named_shape(&self, off: Option<usize>) -> bool {
        let cells = self.grid.cells(off);
        let least = if off.is_some() { Likeness::Equal } else { Likeness::Unindented };
        self.hints.candidates().any(|named| likeness(&cells, self.grid, &named.board) >= Some(least))
    }

    fn as_given(&self, given: &Symbols) -> Result<Roles, ParseError> {
        let all = 0..self.grid.symbols.len();
        let is_other = |symbol| self.name(symbol) != given.peg && self.name(symbol) != given.hole;
        let off = all.clone().filter(|&symbol| is_other(symbol)).find(|&symbol| match &given.off {
            Some(off) => self.name(symbol) == off,
            None => self.is_named_shape(Some(symbol)) || (self.usually_off(symbol) && !self.has_named_outline()),
        });
        if let Some(Mark { cell, symbol }) = self.grid.rarest(|symbol| is_other(symbol) && Some(symbol) != off) {
            let (peg, hole) = (given.peg.as_str().into(), given.hole.as_str().into());
            refuse!(Cause::UnknownSymbol { symbol: self.grid.quoted(symbol), peg, hole }, grid::place(cell));
        }
        Ok(Roles { peg: all.clone().find(|&symbol| self.name(symbol) == given.peg), off })
    }

    fn off(&self, warnings: &mut Vec<Warning>) -> Result<Option<usize>, ParseError> {
        let count = self.grid.symbols.len();
        if count == 1 || (count == 2 && self.peg_and_hole(0, 1).is_some()) {
            return Ok(None);
        }
        if count > 3 {
            return Err(self.blame_rarest(|symbol| Cause::FourthSymbol { symbol }));
        }
        if let Some(off) = (0..count).find(|&symbol| self.is_named_shape(Some(symbol))) {
            return Ok(Some(off));
        }
        let mut usual: Vec<usize> = (0..count).filter(|&symbol| self.usually_off(symbol)).collect();
        if usual.len() > 1 {
            usual.retain(|&symbol| self.name(symbol) != "#");
        }
        match usual[..] {
            // Where blanks already mark the board's edge, two symbols are a peg and a hole.
            [_] if count == 2 && (self.has_blanks() || self.is_named_shape(None)) => Ok(None),
            [off] => {
                if self.has_named_outline() {
                    warnings.push(Warning::GuessedOff { symbol: self.grid.quoted(off) });
                }
                Ok(Some(off))
            }
            _ if count == 2 => Ok(None),
            _ if self.has_named_outline() => Err(self.blame_rarest(|symbol| Cause::ThirdSymbol { symbol })),
            // The letters of Simon Tatham's Pegs: peg, hole and obstacle.
            _ if ["p", "h", "o"].iter().all(|letter| self.grid.find(letter).is_some()) => Ok(self.grid.find("o")),
            _ => {
                self.padding_dash().map(Some).ok_or_else(|| self.blame_rarest(|symbol| Cause::AmbiguousOff { symbol }))
            }
        }
    }

    /// A dash that fills out rows of `x` and `o` to a rectangle. One that fills a row is a rule, and one between every
    /// two holes a line of the board.
    fn padding_dash(&self) -> Option<usize> {
        let dash = self.grid.find("x").and(self.grid.find("o")).and(self.grid.find("-"))?;
        let (holes, all) = (self.grid.cells(Some(dash)), self.grid.cells(None));
        let touch = holes.windows(2).any(|two| two[0].row == two[1].row && two[0].column + 1 == two[1].column);
        (touch && !self.has_blanks() && grid::rows(&holes).count() == grid::rows(&all).count()).then_some(dash)
    }

    /// Whether the blanks alone outline a named board, so that a third symbol inside is more likely a slip.
    fn has_named_outline(&self) -> bool {
        self.has_blanks() && self.is_named_shape(None)
    }

    fn has_blanks(&self) -> bool {
        super::likeness::full_rectangle(&self.grid.cells(None)).is_none()
    }

    fn blame_rarest(&self, cause: impl Fn(Excerpt) -> Cause) -> ParseError {
        let Mark { cell, symbol } = self.grid.rarest(|_| true).unwrap_or(self.grid.marks[0]);
        cause(self.grid.quoted(symbol)).at(grid::place(cell))
    }

    fn undecided(&self, one: usize, other: usize) -> ParseError {
        Cause::AmbiguousPeg { symbols: [one, other].map(|symbol| self.grid.quoted(symbol)) }.into()
    }
}
