//! The game IDs of Simon Tatham's Pegs: `7x7:OOPPP…`, with `P` for a peg, `H` for an empty hole and `O` for no hole.

use super::{BoardChoice, Diagram, Hints, shape};
use crate::error::{Cause, ParseError, Warning, refuse};
use crate::peg::{Cell, Hole, Lattice, Position};
use crate::text::{self, Scanner};

pub(super) struct GameId<'a> {
    /// A remark, or the rest of a link.
    before: &'a str,
    columns: usize,
    rows: usize,
    /// `None` if the ID gives a random seed in their place.
    cells: Option<&'a str>,
}

impl<'a> GameId<'a> {
    /// The ID with which the only line of clean text ends.
    pub fn alone(drawn: &'a str) -> Option<Self> {
        let mut lines = text::lines(drawn).filter(|line| !line.trim().is_empty());
        Self::find(lines.next().filter(|_| lines.next().is_none())?)
    }

    /// The ID with which a clean line ends.
    pub fn find(line: &'a str) -> Option<Self> {
        let line = line.trim().trim_matches(text::is_quote);
        let may_follow = line.match_indices([' ', '#', '=']).take(8).map(|(at, _)| at + 1);
        [0].into_iter().chain(may_follow).find_map(|start| Self::starting(line, start))
    }

    fn starting(line: &'a str, start: usize) -> Option<Self> {
        let mut scanner = Scanner::new(&line[start..]);
        let columns = scanner.digits()?.parse().ok()?;
        let rows = scanner.eat(|symbol| matches!(symbol, 'x' | 'X' | '×')).then(|| scanner.digits())??.parse().ok()?;
        // The type of board, such as `cross`, matters only to a seed.
        scanner.eat_while(|symbol| symbol.is_ascii_lowercase());
        let after = |marks: [&str; 2]| marks.iter().find_map(|mark| scanner.rest().strip_prefix(mark));
        let cells = after([":", "%3A"]).map(str::trim_start);
        // Most letters must fit, or this is a title such as `7x7: Cross`.
        let fits = |cells: &&str| 2 * cells.matches(['P', 'H', 'O', 'p', 'h', 'o']).count() > cells.len();
        let is_id = cells.filter(fits).is_some() || after(["#", "%23"]).is_some();
        is_id.then(|| Self { before: line[..start].trim(), columns, rows, cells })
    }

    pub fn read(&self, hints: &Hints) -> Result<Diagram, ParseError> {
        let Self { before, columns, rows, cells } = *self;
        let letters = cells.ok_or(Cause::GameSeed)?.to_ascii_uppercase();
        if letters.chars().count() != columns.saturating_mul(rows) {
            refuse!(Cause::WrongGameIdLength { columns, rows, cells: letters.chars().count() });
        }
        let cell = |index: usize| Cell { row: (index / columns) as i32, column: (index % columns) as i32 };
        if let Some((index, symbol)) = letters.chars().enumerate().find(|(_, letter)| !"PHO".contains(*letter)) {
            let (symbol, peg, hole) = (symbol.to_string().as_str().into(), "P".into(), "H".into());
            refuse!(Cause::UnknownSymbol { symbol, peg, hole }, super::grid::place(cell(index)));
        }
        let holes = || letters.bytes().enumerate().filter(|&(_, letter)| letter != b'O');
        let cells: Vec<Cell> = holes().map(|(index, _)| cell(index)).collect();
        let mut board = shape::board(hints.lattice.unwrap_or(Lattice::Square), &cells)?;
        match (hints.candidates().find(|named| named.board == board), hints.board) {
            (Some(named), _) => board = named.board.clone(),
            (None, Some(BoardChoice::Named(named))) => refuse!(Cause::WrongShape { board: named.name }),
            (None, _) => {}
        }
        let mut warnings = Vec::from_iter((!before.is_empty()).then(|| Warning::SkippedText { text: before.into() }));
        warnings.extend(((board.rows(), board.columns()) != (rows, columns)).then_some(Warning::MarginDropped));
        let pegs = holes().enumerate().filter(|&(_, (_, letter))| letter == b'P').map(|(hole, _)| hole as Hole);
        Ok(Diagram { position: Position { board, pegs: pegs.collect() }, warnings })
    }
}
