//! Finds the notations in which an illegal line would be legal.

use serde_json::{Value, json};

use super::setup::{ProblemFields, Setup};
use crate::api::PegNumbering;
use crate::peg::notation::{self, HoleReader, WrittenJump};
use crate::peg::{Numbering, Position};

/// A longer request is not read again in each numbering, which would take too long.
const MOST_BYTES: usize = 4 << 10;

/// Each numbering in which every one of the `moves` is legal: from the position as `setup` has it, or with the holes of
/// the `fields` read in that numbering too.
pub(super) fn legal_as(setup: &Setup, fields: &ProblemFields, moves: &Value) -> Vec<PegNumbering> {
    let ProblemFields { start, pegs, empty, figure, end, goal, reach, .. } = fields;
    if json!([moves, start, pegs, empty, figure, end, goal, reach]).to_string().len() > MOST_BYTES {
        return Vec::new();
    }
    let reading = |numbering: Numbering| {
        let jumps = notation::read_jumps(moves, &mut HoleReader::with(&setup.problem.board, numbering)).ok()?;
        let play = |position: &mut Position, jump: &WrittenJump| jump.play(position, numbering);
        let is_legal = |setup: &Setup| setup.problem.verify_with(&jumps, play).illegal.is_none();
        let renumbered = || {
            let (notation, origin) = (Some(numbering.notation.to_string()), Some(numbering.origin.into()));
            Setup::read_with_moves(&ProblemFields { notation, origin, ..fields.clone() }, &json!([]))
        };
        // A diagram is the same in every numbering.
        let fits =
            is_legal(setup) || fields.position.is_none() && renumbered().is_ok_and(|(setup, _)| is_legal(&setup));
        fits.then_some((numbering, jumps))
    };
    let mut found: Vec<_> = Numbering::all().filter_map(reading).collect();
    // Pairs are `rowcol` among numbered holes too, which is no further reading.
    found.dedup_by(|later, earlier| later.1 == earlier.1);
    found.into_iter().map(|(Numbering { notation, origin }, _)| PegNumbering { notation, origin }).collect()
}

/// The sentence that names them.
pub(super) fn advice(found: &[PegNumbering]) -> Option<String> {
    let name =
        |PegNumbering { notation, origin }: &PegNumbering| format!("`notation` {notation} and `origin` {origin}");
    let names: Vec<String> = found.iter().map(name).collect();
    (!found.is_empty()).then(|| format!("The whole line is legal if it is read with {}.", names.join(", or with ")))
}
