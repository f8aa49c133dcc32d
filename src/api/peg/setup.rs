//! The fields that say which peg problem is meant.

use std::sync::Arc;

use serde_json::Value;

use crate::api::Error;
use crate::api::request::{Field, Fields, Form};
use crate::peg::notation::{self, BoardChoice, Diagram, Hints, HoleReader, Naming, Notation, Symbols, WrittenJump};
use crate::peg::{self, Finish, Holes, Lattice, Problem};
use crate::text;

pub(super) const NOTATION: Field = Field::new(
    "notation",
    Form::Text("algebraic"),
    "How bare numbers are read and holes are written. `rowcol` (`57`): the row from the bottom, then the column from \
     the left. `algebraic` (`g3`): the column's letter, then the row from the top. `numbered` (`13`): from 1 in \
     reading order. By default `numbered` on triangular boards and `rowcol` on the rest, but a request whose holes \
     are all algebraic is answered so.",
);

pub(super) const FIELDS: &[Field] = &[
    Field::new(
        "board",
        Form::Text("english"),
        "A name from `GET /peg/boards`, or `custom` to take `position` exactly as it is drawn. By default the shape \
         of `position`, or else `english`.",
    ),
    Field::new(
        "start",
        Form::Hole,
        "The one empty hole of a full board. Give just one of `start`, `pegs`, `position`.",
    ),
    Field::new("pegs", Form::Holes, "The holes that hold a peg."),
    Field::new(
        "position",
        Form::Diagram,
        "A diagram of a named board, or of any other of up to 128 holes in 16 by 16.",
    ),
    Field::new("end", Form::Hole, "Where the last peg must stand. `any`, the default, allows every hole."),
    Field::new("goal", Form::Holes, "Instead of `end`: the holes that hold a peg at the finish."),
    NOTATION,
    Field::new(
        "lattice",
        Form::Text("square"),
        "`square` or `triangular`: how the holes of a custom board are joined.",
    ),
    Field::new("symbols", Form::Symbols, "What the symbols of `position` stand for, where that would be in doubt."),
];

/// A checked problem, and the terms in which to speak of it.
#[derive(Clone, Debug)]
pub(crate) struct Setup {
    pub problem: Problem,
    /// A named board's name, or `custom`.
    pub board_name: &'static str,
    pub notation: Notation,
    /// Whether the finish was given as `goal`, which may be a single hole.
    pub has_goal: bool,
    pub warnings: Vec<String>,
}

impl Setup {
    pub fn naming(&self) -> Naming<'_> {
        Naming { board: &self.problem.board, notation: self.notation }
    }

    pub(super) fn read(fields: &Fields) -> Result<Self, Error> {
        Ok(Self::read_with_moves(fields, None)?.0)
    }

    /// The moves are read here because their holes have a say in the answer's notation.
    pub(super) fn read_with_moves(fields: &Fields, moves: Option<&Value>) -> Result<(Self, Vec<WrittenJump>), Error> {
        let notation = read_notation(fields)?;
        let Diagram { board, name, pegs, warnings } = read_board(fields)?;
        let mut holes = HoleReader::new(&board, notation);
        let pegs = match (fields.get("start"), fields.get("pegs")) {
            (Some(start), _) => pegs.without(holes.hole(start).map_err(Error::reading("start"))?),
            (_, Some(list)) => holes.holes(list).map_err(Error::reading("pegs"))?,
            _ => pegs,
        };
        let finish = match (end_hole(fields), fields.get("goal")) {
            (None, None) => Finish::Anywhere,
            (Some(end), None) => Finish::Pattern(Holes::one(holes.hole(end).map_err(Error::reading("end"))?)),
            (None, Some(goal)) => Finish::Pattern(holes.holes(goal).map_err(Error::reading("goal"))?),
            (Some(_), Some(_)) => return Err(Error::invalid("Both `end` and `goal` are given. Keep one.")),
        };
        let moves = moves.map(|moves| notation::read_jumps(moves, &mut holes)).transpose();
        let moves = moves.map_err(Error::reading("moves"))?.unwrap_or_default();
        let (notation, has_goal) = (holes.answer_notation(), fields.get("goal").is_some());
        Ok((Self { problem: Problem { board, pegs, finish }, board_name: name, notation, has_goal, warnings }, moves))
    }
}

pub(super) fn read_notation(fields: &Fields) -> Result<Option<Notation>, Error> {
    fields.choice("notation", Notation::ALL, Notation::name)
}

/// `end`, unless it says `any`.
pub(super) fn end_hole<'a>(fields: &'a Fields) -> Option<&'a Value> {
    fields.get("end").filter(|end| !end.as_str().is_some_and(|end| text::clean(end).trim().eq_ignore_ascii_case("any")))
}

pub(super) fn read_board_choice(fields: &Fields) -> Result<Option<BoardChoice>, Error> {
    let Some(given) = fields.text("board")? else { return Ok(None) };
    if let Some(named) = peg::named_board(given) {
        return Ok(Some(BoardChoice::Named(named)));
    }
    let names: Vec<&str> = peg::board_names().chain([notation::CUSTOM]).collect();
    let name = fields.choice("board", names.iter().copied(), |name| name)?;
    Ok(name.map(|name| peg::named_board(name).map_or(BoardChoice::Custom, BoardChoice::Named)))
}

/// The diagram, or without one a full board.
fn read_board(fields: &Fields) -> Result<Diagram, Error> {
    let board = read_board_choice(fields)?;
    let lattice = fields.choice("lattice", [Lattice::Square, Lattice::Triangular], notation::lattice_name)?;
    let symbols = fields.get("symbols").map(Symbols::read).transpose().map_err(Error::reading("symbols"))?;
    let mut sources = ["start", "pegs", "position"].into_iter().filter(|name| fields.get(name).is_some());
    match (sources.next(), sources.next()) {
        (Some(_), None) => {}
        (None, _) => return Err(Error::invalid("There is no position. Give one of `start`, `pegs` and `position`.")),
        (Some(one), Some(other)) => {
            let detail =
                format!("Both `{one}` and `{other}` are given. Keep just one of `start`, `pegs` and `position`.");
            return Err(Error::invalid(detail));
        }
    }
    let check_lattice = |named: &peg::NamedBoard| match named.board.lattice() {
        own if lattice.is_some_and(|lattice| lattice != own) => {
            let (name, own) = (named.name, notation::lattice_name(own));
            let detail = format!("The {name} board has a {own} lattice. Leave `lattice` out, or draw a custom board.");
            Err(Error::invalid(detail).at("lattice"))
        }
        _ => Ok(()),
    };
    let named = match (fields.get("position"), board) {
        (Some(position), _) => {
            if let Some(BoardChoice::Named(named)) = board {
                check_lattice(named)?;
            }
            let hints = Hints { board, lattice, symbols };
            return notation::read_diagram(position, &hints).map_err(Error::reading("position"));
        }
        (None, Some(BoardChoice::Custom)) => {
            return Err(Error::invalid("A custom board needs a diagram. Give `position`.").at("board"));
        }
        (None, Some(BoardChoice::Named(named))) => named,
        (None, None) => &peg::named_boards()[0],
    };
    check_lattice(named)?;
    Ok(Diagram { board: Arc::clone(&named.board), name: named.name, pegs: named.board.all(), warnings: Vec::new() })
}
