//! The fields that give a peg problem, and the problem that they mean.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;
use utoipa::ToSchema;

use crate::api::Error;
use crate::api::request::{at_most_one, choice, just_one};
use crate::api::schema::choices::{self, BoardName, FigureName, Origin};
use crate::api::schema::forms::{DiagramInput, GoalInput, HoleInput, HolesInput, SymbolsInput};
use crate::error::{Cause, ParseError, Warning};
use crate::peg::notation::{self, BoardChoice, CUSTOM, Diagram, Hints, HoleReader, Naming, Symbols, WrittenJump};
use crate::peg::{self, Board, Cell, Finish, Hole, Holes, Lattice, NamedBoard, Notation, Numbering, Position, Problem};
use crate::text;

#[derive(Clone, Debug, Deserialize, ToSchema)]
pub struct ProblemFields {
    /// A name from `GET /peg/boards`, or `custom` to take `position` exactly as it is drawn. By default the board
    /// that `position` shows, or else `english`.
    #[schema(value_type = Option<BoardName>)]
    pub board: Option<String>,
    /// The one empty hole of a full board. Give just one of `start`, `pegs`, `position`, `empty` and `figure`.
    #[schema(value_type = Option<HoleInput>)]
    pub start: Option<Value>,
    /// The holes that hold a peg.
    #[schema(value_type = Option<HolesInput>)]
    pub pegs: Option<Value>,
    /// A diagram of a named board, or of any other with up to 128 holes within 64 rows and 64 columns.
    #[schema(value_type = Option<DiagramInput>)]
    pub position: Option<Value>,
    /// The holes that hold no peg.
    #[schema(value_type = Option<HolesInput>)]
    pub empty: Option<Value>,
    /// A traditional position, by its name in `GET /peg/boards`. `end` then defaults to the centre.
    #[schema(value_type = Option<FigureName>)]
    pub figure: Option<Value>,
    /// Where the last peg must stand. `any`, the default, allows every hole.
    #[schema(value_type = Option<HoleInput>)]
    pub end: Option<Value>,
    /// Instead of `end`: the holes that hold a peg at the finish.
    #[schema(value_type = Option<GoalInput>)]
    pub goal: Option<Value>,
    /// Instead of `end` or `goal`: the game is won as soon as each of these holes holds a peg, whatever else is left.
    #[schema(value_type = Option<HolesInput>)]
    pub reach: Option<Value>,
    /// How bare numbers are read and holes are written. By default `numbered` on triangular boards and `rowcol` on the
    /// rest, but if all of a request's holes are algebraic, so are the answer's.
    #[schema(value_type = Option<choices::Notation>)]
    pub notation: Option<String>,
    /// Where `numbered`, `xy` and `matrix` start counting: 1, the default, or 0.
    #[schema(value_type = Option<Origin>)]
    pub origin: Option<u64>,
    /// How the holes are joined. A named board has its own lattice, but a square one may be made `diagonal`.
    #[schema(value_type = Option<choices::Lattice>)]
    pub lattice: Option<String>,
    /// What the symbols of `position` stand for, where that would be in doubt.
    #[schema(value_type = Option<SymbolsInput>)]
    pub symbols: Option<Value>,
    /// Ignored. It lets a deal's whole answer be sent as the body.
    #[schema(value_type = serde_json::Value, required = false)]
    pub seed: Option<IgnoredAny>,
    /// Ignored. It lets a deal's whole answer be sent as the body.
    #[schema(value_type = serde_json::Value, required = false)]
    pub difficulty: Option<IgnoredAny>,
    /// Ignored. It lets a deal's whole answer be sent as the body.
    #[schema(value_type = serde_json::Value, required = false)]
    pub win_chance: Option<IgnoredAny>,
    /// Ignored. It lets a deal's whole answer be sent as the body.
    #[schema(value_type = serde_json::Value, required = false)]
    pub unique: Option<IgnoredAny>,
    /// Ignored. It lets a deal's whole answer be sent as the body.
    #[schema(value_type = serde_json::Value, required = false)]
    pub rating: Option<IgnoredAny>,
}

/// A checked problem, and how its answer is to be written.
#[derive(Clone, Debug)]
pub(super) struct Setup {
    pub problem: Problem,
    pub numbering: Numbering,
    /// Whether the finish was given as `goal`, which may be a single hole.
    pub has_goal: bool,
    pub warnings: Vec<Warning>,
}

impl Setup {
    pub fn naming(&self) -> Naming<'_> {
        Naming { board: &self.problem.board, numbering: self.numbering }
    }

    /// Also reads `moving`, the hole of the peg that has just jumped.
    pub fn read_with_moving(fields: &ProblemFields, moving: Option<&Value>) -> Result<(Self, Option<Cell>), Error> {
        let read = |holes: &mut HoleReader| moving.map(|moving| one_hole("moving", moving, holes)).transpose();
        let (setup, moving) = Self::read_with(fields, |holes| read(holes).map_err(Error::reading("moving")))?;
        if let Some(hole) = moving.filter(|&hole| !setup.problem.pegs.contains(hole)) {
            return Err(Error::of("moving", Cause::NoMovingPeg { hole: setup.naming().label(hole).to_string() }));
        }
        let moving = moving.map(|hole| setup.problem.board.cell(hole));
        Ok((setup, moving))
    }

    pub fn read_with_moves(fields: &ProblemFields, moves: &Value) -> Result<(Self, Vec<WrittenJump>), Error> {
        Self::read_with(fields, |holes| notation::read_jumps(moves, holes).map_err(Error::reading("moves")))
    }

    /// A route's other holes are read here, by `more`, because they too decide the answer's notation.
    fn read_with<More>(
        fields: &ProblemFields,
        more: impl FnOnce(&mut HoleReader) -> Result<More, Error>,
    ) -> Result<(Self, More), Error> {
        let (notation, origin) = numbering(fields.notation.as_deref(), fields.origin)?;
        let hints = Hints {
            board: board_choice(fields.board.as_deref())?,
            lattice: choice("lattice", fields.lattice.as_deref())?,
            symbols: fields.symbols.as_ref().map(Symbols::read).transpose().map_err(Error::reading("symbols"))?,
            ..Hints::default()
        };
        let (source, value) = just_one([
            ("start", fields.start.as_ref()),
            ("pegs", fields.pegs.as_ref()),
            ("position", fields.position.as_ref()),
            ("empty", fields.empty.as_ref()),
            ("figure", fields.figure.as_ref()),
        ])?;
        let Diagram { position: Position { board, pegs }, mut warnings } = read_board(fields, &hints)?;
        let mut holes = HoleReader::new(&board, notation, origin);
        let pegs = match source {
            "start" => one_hole("start", value, &mut holes).map(|start| pegs.without(start)),
            "pegs" => holes.holes(value),
            "empty" => holes.holes(value).map(|empty| Holes(pegs.0 & !empty.0)),
            "figure" => figure("figure", value, &board),
            _ => Ok(pegs),
        };
        let pegs = pegs.and_then(|pegs| if pegs.count() > 0 { Ok(pegs) } else { Err(Cause::NoPegs.into()) });
        let pegs = pegs.map_err(Error::reading(source))?;
        let finish = read_finish(fields, (&board, &hints), &mut holes, &mut warnings)?;
        let more = more(&mut holes)?;
        let (numbering, has_goal) = (holes.answer_numbering(), fields.goal.is_some());
        Ok((Self { problem: Problem { board, pegs, finish }, numbering, has_goal, warnings }, more))
    }
}

pub(super) fn numbering(notation: Option<&str>, origin: Option<u64>) -> Result<(Option<Notation>, Option<u8>), Error> {
    let read_origin =
        |given: u64| text::choose("origin", &given.to_string(), Numbering::ORIGINS, |it| ["0", "1"][usize::from(it)]);
    Ok((choice("notation", notation)?, origin.map(read_origin).transpose().map_err(Error::reading("origin"))?))
}

/// `end`, unless it says `any`.
pub(super) fn unless_any(end: &Option<Value>) -> Option<&Value> {
    end.as_ref().filter(|end| !end.as_str().is_some_and(|end| text::clean(end).trim().eq_ignore_ascii_case("any")))
}

pub(super) fn board_choice(name: Option<&str>) -> Result<Option<BoardChoice>, Error> {
    name.map(BoardChoice::named).transpose().map_err(Error::reading("board"))
}

/// The board with its own lattice or, if that is square, perhaps with diagonal jumps.
pub(super) fn on_lattice(named: &NamedBoard, given: Option<Lattice>) -> Result<Board, Error> {
    let own = named.board.lattice();
    match given.unwrap_or(own) {
        lattice if lattice.placed_as() == own => Ok(named.board.with_lattice(lattice)),
        _ => Err(Error::of("lattice", Cause::WrongLattice { board: named.name, lattice: own.name() })),
    }
}

/// The diagram, or without one a full board.
fn read_board(fields: &ProblemFields, hints: &Hints) -> Result<Diagram, Error> {
    let named = |named| on_lattice(named, hints.lattice);
    let board = match (&fields.position, hints.board) {
        (Some(position), choice) => {
            if let Some(BoardChoice::Named(given)) = choice {
                named(given)?;
            }
            return notation::read_diagram(position, hints).map_err(Error::reading("position"));
        }
        (None, Some(BoardChoice::Custom)) => return Err(Error::of("board", Cause::CustomNeedsDiagram)),
        (None, Some(BoardChoice::Named(given))) => named(given)?,
        (None, None) => named(&peg::named_boards()[0])?,
    };
    Ok(Diagram { position: Position::full(board), warnings: Vec::new() })
}

fn read_finish(
    fields: &ProblemFields,
    (board, hints): (&Board, &Hints),
    holes: &mut HoleReader,
    warnings: &mut Vec<Warning>,
) -> Result<Finish, Error> {
    let given = [("end", unless_any(&fields.end)), ("goal", fields.goal.as_ref()), ("reach", fields.reach.as_ref())];
    let Some((field, value)) = at_most_one(given)? else {
        // Every board that has figures is symmetrical about its middle hole.
        let centre = Holes::one((board.hole_count() / 2) as Hole);
        let is_figure = fields.figure.is_some() && fields.end.is_none();
        return Ok(if is_figure { Finish::Pattern(centre) } else { Finish::Anywhere });
    };
    let finish = match field {
        "end" => one_hole("end", value, holes).map(|end| Finish::Pattern(Holes::one(end))),
        "reach" => holes.holes(value).map(Finish::Reach),
        _ => read_goal(value, (board, hints), holes, warnings).map(Finish::Pattern),
    };
    finish.map_err(Error::reading(field))
}

/// A list of holes, a figure's name, or a diagram.
fn read_goal(
    value: &Value,
    (board, hints): (&Board, &Hints),
    holes: &mut HoleReader,
    warnings: &mut Vec<Warning>,
) -> Result<Holes, ParseError> {
    let mut tried = *holes;
    let not_a_list = match tried.holes(value) {
        Ok(goal) => {
            *holes = tried;
            return Ok(goal);
        }
        Err(error) => error,
    };
    let lines = text::surroundings::lines_of(value).unwrap_or_default();
    // No board is drawn in so many characters, however its cells are spelled.
    if lines.iter().map(|line| line.trim().len() + 1).sum::<usize>() > 24 << 10 {
        return Err(not_a_list);
    }
    match (notation::read_on(board, value, hints), &lines[..]) {
        (Ok((goal, more)), _) => {
            let new: Vec<Warning> = more.into_iter().filter(|warning| !warnings.contains(warning)).collect();
            warnings.extend(new);
            Ok(goal)
        }
        (_, [word]) if word.len() > 2 && word.trim().chars().all(char::is_alphabetic) => figure("goal", value, board),
        // Every name of a hole has a digit, and one that was read shows that this is a list.
        (Err(error), [_, _, ..]) if not_a_list.places().iter().all(|place| place.item == Some(1)) => {
            let is_drawn = *error.cause() == Cause::GoalOnAnotherBoard
                || !lines.iter().any(|line| line.contains(|symbol| ('3'..='9').contains(&symbol)));
            Err(if is_drawn { error } else { not_a_list })
        }
        _ => Err(not_a_list),
    }
}

fn figure(field: &'static str, name: &Value, board: &Board) -> Result<Holes, ParseError> {
    let name = name.as_str().ok_or_else(|| ParseError::wrong_type(field, crate::error::Expected::String, name))?;
    let named = peg::named_boards().iter().find(|named| named.board.cells() == board.cells());
    match named.map_or(&[][..], |named| &named.figures) {
        [] => Err(Cause::NoFigures { board: board.name().unwrap_or(CUSTOM) }.into()),
        figures => Ok(text::choose("figure", name, figures, |figure| figure.name)?.pegs),
    }
}

/// Says so if the field was given a list, where it takes one hole.
fn one_hole(field: &'static str, value: &Value, holes: &mut HoleReader) -> Result<Hole, ParseError> {
    let mut as_list = *holes;
    holes.hole(value).map_err(|error| match as_list.holes(value).map(|list| list.count() as usize) {
        Ok(count @ 2..) => Cause::SeveralHoles { field, count }.into(),
        _ => error,
    })
}
