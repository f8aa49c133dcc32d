//! The OpenAPI schemas of values that can be written in many ways, and so have a reader of their own.
//!
//! Each schema has one form, which is that of the answers, since client generators fail on unions. The other spellings
//! are told in words here, and as schemas in `npm/schemas/spellings.yaml`.

use serde_json::json;
use utoipa::openapi::schema::Type;

use super::build::{closed_object, component, list, named, string, typed};
use crate::error::TileSchema as Tile;

component!(LayoutInput, using Tile => list(list(named::<Tile>()).into()).description(Some(
    "Columns of tiles, as in an answer. Also read: a tile as text (`\"6-3\"`, or with `:`, `|`, `/` or nothing between), \
     a column as one string of tiles, and the whole as one string of lines. `.` or `null` is a removed tile.",
)));

component!(RowsInput => list(string())
    .description(Some(
        "Rows of tiles with spaces between, and `.` for a removed tile. Also read: every form that `columns` takes.",
    ))
    .examples([json!(["1-0 1-1", "0-0 0-2"])]));

component!(HoleInput => typed(Type::String)
    .description(Some(
        "A hole. `d4` is always algebraic. `4,4` is the row from the bottom and the column from the left, unless \
         `notation` is `xy` or `matrix`. `44` is read in `notation`. Also read: a number, and a pair such as `[4, 4]`.",
    ))
    .examples(["44"]));

component!(HolesInput, using HoleInput => list(named::<HoleInput>())
    .description(Some("Holes. Also read: one string of holes, with spaces or commas between.")));

component!(DiagramInput => list(string())
    .description(Some(
        "The rows of a drawn board. Write `x` for a peg, `.` for an empty hole and a space for no hole. Many other \
         symbols are understood. Titles, frames and labels are skipped, with a warning. Also read: one string with a \
         line for each row, a matrix of cells, and a game ID of Simon Tatham's Pegs.",
    ))
    .examples([json!(["  ...", "  .x.", "..xxx..", "...x...", "...x...", "  ...", "  ..."])]));

component!(GoalInput => list(string())
    .description(Some(
        "Holes, or the rows of a diagram of the same board. Also read: every form that `pegs` or `position` takes, and \
         a figure's name from `GET /peg/boards`.",
    ))
    .examples([json!(["44", "45"])]));

component!(SymbolsInput => closed_object([("peg", string()), ("hole", string()), ("off", string())])
    .required("peg")
    .required("hole")
    .description(Some(
        "A diagram's symbols for a `peg`, for an empty `hole`, and for a cell that is `off` the board. Also read: a \
         number or a boolean, as in a matrix.",
    ))
    .examples([json!({"peg": "o", "hole": "."})]));
