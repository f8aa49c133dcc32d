//! Plays a written jump, or tells the player why it is illegal.

use crate::peg::notation::{Naming, Spot, WrittenJump};
use crate::peg::{Board, Hole, Holes, Lattice};

pub(super) fn play(written: &WrittenJump, pegs: &mut Holes, naming: Naming) -> Result<(), String> {
    let on_board = |spot: &Spot| spot.clone().map_err(|name| format!("There is no hole {name} on this board."));
    let (start, landing) = (on_board(&written.from)?, on_board(&written.to)?);
    let (from, to) = (naming.label(start), naming.label(landing));
    let Some(jump) = naming.board.jump(start, landing) else {
        return Err(format!("{from} and {to} {}.", why_no_jump(naming.board, start, landing)));
    };
    let over = naming.label(jump.over);
    if let Some(named) = written.over.as_ref().map(on_board).transpose()?.filter(|&named| named != jump.over) {
        return Err(format!("The jump from {from} to {to} passes over {over}, not {}.", naming.label(named)));
    }
    *pegs = jump.apply(*pegs).ok_or_else(|| {
        if !pegs.contains(start) {
            format!("{from} is empty: there is no peg there to jump to {to}.")
        } else if pegs.contains(landing) {
            format!("{to} already holds a peg: the jump from {from} must land in an empty hole.")
        } else {
            format!("{over} is empty: the jump from {from} to {to} needs a peg there to jump over.")
        }
    })?;
    Ok(())
}

fn why_no_jump(board: &Board, from: Hole, to: Hole) -> &'static str {
    let (from, to) = (board.cell(from), board.cell(to));
    let (down, right) = (to.row - from.row, to.column - from.column);
    let in_line = board.lattice().axes().iter().any(|&(rows, columns)| down * columns == right * rows);
    match (in_line, down.abs().max(right.abs()), board.lattice()) {
        (_, 0, _) => "are the same hole: a jump lands two holes from where it starts",
        (true, 1, _) => "are neighbours: a jump passes over one peg and lands in the hole beyond it",
        (true, 2, _) => "have no hole between them: a peg cannot jump a gap in the board",
        (true, ..) => "are too far apart: a jump passes over exactly one peg",
        (false, _, Lattice::Square) => "are not in one row or column: a jump never turns or runs diagonally",
        (false, _, Lattice::Triangular) => "are not on one line of the board: a jump runs straight",
    }
}
