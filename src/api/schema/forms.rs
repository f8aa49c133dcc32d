//! The OpenAPI schemas of values that can be written in many ways, and so have a reader of their own.
//!
//! A schema admits every form that its reader does. It cannot state the rules of a game, so it admits more as well.
//!
//! Some alternatives admit nothing new, and are there for typed clients. Python's `list[PegMove]` is not a
//! `list[PegMove | str]`, so each list that an answer holds, or that is often written by hand, is named apart. The
//! widest list comes first, since a generated client converts every list as it does the first.

use serde_json::json;
use utoipa::openapi::schema::Type;

use super::build::{Node, any_of, closed_object, component, list, named, null, pair, string, typed, union};
use super::choices::ColumnEnd;
use crate::error::TileSchema as Tile;

component!(TileInput, using Tile => union(
    [pair(scalar()).into(), named::<Tile>(), scalar()],
    "A domino, upper half first: `[6, 3]`, or two digits with a dash, `:`, `|`, `/` or nothing between.",
    [json!([6, 3]), json!("6-3")],
));

component!(LayoutInput, using TileInput => union(
    [
        list(any_of([list(any_of([named::<TileInput>(), null()])), string()])),
        list(list(named::<Tile>())),
        list(list(string())),
        list(string()),
        string(),
    ],
    "Lines of tiles. A line is an array, or a string of tiles separated by spaces, tabs, commas or semicolons. The \
     whole may be one string of several lines. `.` or `null` is a removed tile.",
    [json!(["1-0 0-0 2-1", "1-1 0-2 2-2"])],
));

component!(TowerPickInput, using TileInput, ColumnEnd => closed_object([
    ("tile", named::<TileInput>()),
    ("column", typed([Type::Integer, Type::Null]).into()),
    ("end", any_of([named::<ColumnEnd>(), null()])),
])
.required("tile")
.description(Some("A tile of a move, either way up. `column` and `end` are checked if they are given.")));

component!(TowerPicksInput, using TowerPickInput => pair(any_of([named::<TowerPickInput>(), named::<TileInput>()]))
    .description(Some("The two tiles of a move.")));

component!(TowerMoveInput, using TowerPicksInput => closed_object([
    ("pips", typed([Type::Integer, Type::Null]).into()),
    ("tiles", named::<TowerPicksInput>()),
])
.required("tiles")
.description(Some("A move. `pips` is checked if it is given.")));

component!(HoleInput => union(
    [scalar(), pair(scalar()).into()],
    "A hole. `\"d4\"` is always algebraic. `[4, 4]` and `\"4,4\"` are the row from the bottom and the column from the \
     left, unless `notation` is `xy` or `matrix`. A bare number is read in `notation`.",
    [json!("44"), json!("d4"), json!([4, 4])],
));

component!(HolesInput, using HoleInput => union(
    [list(named::<HoleInput>()), list(string()), list(integer()), list(pair(integer()).into()), scalar()],
    "An array in which each item is a whole hole, or one string of holes separated by spaces or commas.",
    [json!(["44", "45"])],
));

component!(DiagramInput => union(
    [list(string()), list(list(cell())), list(list(integer())), list(list(string())), string()],
    "A drawn board: an array of rows, one string with a line for each row, or a matrix. Write `x` for a peg, `.` for \
     an empty hole and a space for no hole. Many other symbols are understood, and so is a game ID of Simon Tatham's \
     Pegs. Titles, frames and labels are skipped, with a warning.",
    [json!(["  ...", "  .x.", "..xxx..", "...x...", "...x...", "  ...", "  ..."])],
));

component!(GoalInput, using HolesInput, DiagramInput => union(
    [named::<HolesInput>(), named::<DiagramInput>()],
    "A list of holes, a diagram of the same board, or a figure's name from `GET /peg/boards`.",
    [json!(["44", "45"]), json!("cross")],
));

component!(SymbolsInput => closed_object([("peg", symbol()), ("hole", symbol()), ("off", cell())])
    .required("peg")
    .required("hole")
    .description(Some("A diagram's symbols for a `peg`, for an empty `hole`, and for a cell that is `off` the board."))
    .examples([json!({"peg": "o", "hole": "."})]));

component!(PegMoveInput, using HoleInput => closed_object([
    ("from", named::<HoleInput>()),
    ("over", any_of([named::<HoleInput>(), null()])),
    ("to", named::<HoleInput>()),
])
.required("from")
.required("to")
.description(Some("One jump. `over` is checked if it is given.")));

fn integer() -> Node {
    typed([Type::Integer]).into()
}

fn scalar() -> Node {
    typed([Type::String, Type::Integer]).into()
}

fn symbol() -> Node {
    typed([Type::String, Type::Integer, Type::Boolean]).into()
}

fn cell() -> Node {
    typed([Type::String, Type::Integer, Type::Boolean, Type::Null]).into()
}
