//! The OpenAPI schemas of fields that name a choice, made from the lists that their readers use.
//!
//! A generated client may fail on a value that its enum lacks. So an answer has an enum only where a later release
//! cannot send an old client a new value: docs/api.md gives the promises.

use utoipa::openapi::{ObjectBuilder, Type};

use super::build::{component, typed};
use crate::peg::notation::CUSTOM;
use crate::{peg, tower};

/// The `difficulty` that asks for a grade, whichever it is.
pub const ANY_DIFFICULTY: &str = "any";

component!(Difficulty => names(
    crate::Difficulty::ALL,
    "By the chance that random play wins: `easy` from 0.1, `medium` from 0.02, `hard` from 0.002, `expert` below.",
));

component!(PegDifficulty => names(
    crate::Difficulty::ALL.map(crate::Difficulty::name).into_iter().chain([ANY_DIFFICULTY]),
    "A difficulty, or `any`.",
));

component!(LevelSymmetry => names(
    peg::LevelSymmetry::ALL,
    "`mirror`: left and right, as the board is seen. `turn`: some rotation. `full`: all that the board has.",
));

component!(ColumnEnd => names(tower::End::ALL, "An end of a column."));

component!(Lattice => names(
    peg::Lattice::ALL,
    "How holes are joined. `square`: along rows and columns. `diagonal`: along both diagonals too. `triangular`: along \
     rows, columns and the diagonal that runs down and to the right, so a triangle is drawn left-aligned.",
));

component!(Notation => names(
    peg::Notation::ALL,
    "How holes are named. `rowcol` (`57`): the row from the bottom, then the column from the left. `algebraic` \
     (`g3`): the column's letter, then the row from the top. `numbered` (`13`): in reading order. `xy` (`7,3`): the \
     column, then the row, from the top left. `matrix` (`3,7`): the row, then the column, from the top left.",
));

// Not an enum, since a Kotlin client would write and read its numbers as strings.
component!(Origin => typed(Type::Integer)
    .minimum(peg::Numbering::ORIGINS.into_iter().min())
    .maximum(peg::Numbering::ORIGINS.into_iter().max())
    .description(Some("The number from which `numbered`, `xy` and `matrix` count.")));

component!(BoardName => typed(Type::String)
    .description(Some("A name from `GET /peg/boards`, or `custom`. The examples are all of today's."))
    .examples(peg::board_names().chain([CUSTOM])));

component!(FigureName => typed(Type::String)
    .description(Some("The name of one of the board's `figures` in `GET /peg/boards`. The examples are all of today's."))
    .examples(figure_names()));

fn figure_names() -> std::collections::BTreeSet<&'static str> {
    peg::named_boards().iter().flat_map(|board| &board.figures).map(|figure| figure.name).collect()
}

fn names(values: impl IntoIterator<Item = impl ToString>, about: &str) -> ObjectBuilder {
    let names = values.into_iter().map(|value| value.to_string());
    typed(Type::String).enum_values(Some(names)).description(Some(about))
}
