//! The fields of peg solitaire's requests. The doc comments become their OpenAPI descriptions.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;
use utoipa::{IntoParams, ToSchema};

use crate::api::schema::choices::{BoardName, FigureName, Lattice, Notation, Origin, PegDifficulty};
use crate::api::schema::forms::{DiagramInput, GoalInput, HoleInput, HolesInput, PegMovesInput, SymbolsInput};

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
    #[schema(value_type = Option<Notation>)]
    pub notation: Option<String>,
    /// Where `numbered`, `xy` and `matrix` start counting: 1, the default, or 0.
    #[schema(value_type = Option<Origin>)]
    pub origin: Option<u64>,
    /// How the holes are joined. A named board has its own lattice, but a square one may be made `diagonal`.
    #[schema(value_type = Option<Lattice>)]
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
}

#[derive(Clone, Debug, Deserialize, ToSchema)]
pub struct SolveFields {
    /// Looks for the win with the fewest chains, and adds `optimal` and `lower_bound`. A chain is a run of jumps by one
    /// peg.
    pub shortest: Option<bool>,
    /// Where no win is found, adds `best`: the line that leaves the fewest pegs, wherever they stand. It cannot be
    /// combined with `goal` or `reach`.
    pub best_effort: Option<bool>,
}

#[derive(Clone, Debug, Deserialize, ToSchema)]
pub struct AnalyzeFields {
    /// Adds `solutions` and `win_chance` to the position and to each option.
    pub count: Option<bool>,
    /// Adds `finishes`: where the last peg can stand, whatever `end` is. Up to half of the budget goes to this
    /// before the options are judged.
    pub finishes: Option<bool>,
}

#[derive(Clone, Debug, Deserialize, ToSchema)]
pub struct VerifyFields {
    /// The line to replay. Required, unless the body is the whole answer of deal or solve.
    #[schema(value_type = Option<PegMovesInput>)]
    pub moves: Option<Value>,
}

#[derive(Clone, Debug, Deserialize, ToSchema)]
pub struct DrawFields {
    /// A line to show, with a panel for each chain. Without it, the picture is of the position.
    #[schema(value_type = Option<PegMovesInput>)]
    pub moves: Option<Value>,
}

#[derive(Clone, Debug, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct DealFields {
    /// A name from `GET /peg/boards`. By default `english`.
    #[param(value_type = Option<BoardName>, example = "english")]
    pub board: Option<String>,
    /// Instead of `board`: a diagram whose holes are the board, with a line for each row. Its pegs do not matter.
    #[param(value_type = Option<String>)]
    pub shape: Option<Value>,
    /// How many pegs the position has. By default they fill half the holes. With `difficulty` or `unique` there are at
    /// most 16, and by default the seed picks a number that suits.
    pub pegs: Option<u64>,
    /// How hard the puzzle is to be, by the exact chance that random play wins. `any` takes any puzzle, and grades it.
    #[param(value_type = Option<PegDifficulty>, inline, example = "hard")]
    pub difficulty: Option<String>,
    /// `true` asks for one solution: all winning lines make the same jumps, in some order. `false` asks for several.
    pub unique: Option<bool>,
    /// The hole of the last peg, such as `d4`. By default the seed picks it.
    #[param(value_type = Option<String>)]
    pub end: Option<Value>,
    /// Any text of up to 128 bytes. A query with a seed gives the same deal on every platform and in every release.
    /// Without one, a seed is picked and returned.
    #[param(example = "day-359")]
    pub seed: Option<String>,
    /// How `end` is read and the answer writes holes, as in a body.
    #[param(value_type = Option<Notation>)]
    pub notation: Option<String>,
    /// Where `numbered`, `xy` and `matrix` start counting: 1, the default, or 0.
    #[param(value_type = Option<Origin>)]
    pub origin: Option<u64>,
    /// How the holes are joined. A named board has its own lattice, but a square one may be made `diagonal`.
    #[param(value_type = Option<Lattice>)]
    pub lattice: Option<String>,
}
