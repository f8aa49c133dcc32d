//! A fast path for the diagram that programs send most: a named board, drawn as answers draw it.

use serde_json::Value;

use super::{Diagram, Hints};
use crate::peg::{Board, Cell, Holes, Position};

/// What the general reader would make of the diagram, if that needs no guess and no warning.
pub(super) fn read(rows: &[Value], hints: &Hints) -> Option<Diagram> {
    hints.candidates().filter(|_| hints.symbols.is_none()).find_map(|named| {
        let board = &named.board;
        let may_be_padded = hints.board.is_none() && board.hole_count() == board.rows() * board.columns();
        let pegs = (rows.len() == board.rows() && !may_be_padded).then(|| pegs_on(board, rows))??;
        (pegs.count() > 0 && pegs != board.all() && !hints.guesses_lattice(board))
            .then(|| Diagram { position: Position { board: board.clone(), pegs }, warnings: Vec::new() })
    })
}

fn pegs_on(board: &Board, rows: &[Value]) -> Option<Holes> {
    let mut holes = (0..).zip(board.cells());
    let mut pegs = Holes::default();
    for (row, text) in (0..).zip(rows) {
        for (column, symbol) in (0..).zip(text.as_str()?.bytes()).filter(|&(_, symbol)| symbol != b' ') {
            let (hole, _) = holes.next().filter(|&(_, &cell)| cell == Cell { row, column })?;
            match symbol {
                b'x' => pegs = pegs.with(hole),
                b'.' => {}
                _ => return None,
            }
        }
    }
    holes.next().is_none().then_some(pegs)
}
