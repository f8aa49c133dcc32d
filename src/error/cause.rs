//! Every reason for which input is refused. The doc comments become OpenAPI descriptions.

use serde::Serialize;
use utoipa::ToSchema;

use super::{Excerpt, TileSchema};

/// Why input was refused, with the values that the error's sentence mentions.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's sentence describes its fields")]
pub enum Cause {
    // A request.
    /// What arrived is not a whole HTTP/1.1 request.
    MalformedHttp,
    /// The body is not UTF-8 from this `byte`, counted from 1.
    #[non_exhaustive]
    NotUtf8 { byte: usize },
    /// The query is not percent-encoded UTF-8.
    QueryNotUtf8,
    /// A line of a file is neither UTF-8 nor UTF-16 with a byte order mark.
    NotText,
    /// The body is empty.
    EmptyRequest,
    /// A file, or standard input, is empty.
    EmptyInput,
    /// The body stops being JSON at the place.
    #[non_exhaustive]
    InvalidJson {
        #[serde(skip)]
        complaint: String,
    },
    /// A file holds this `count` of JSON requests, one on each line, and `--batch` was not given.
    #[non_exhaustive]
    JsonLines { count: usize },
    /// A comment or some other text stands before the JSON in a file, which starts at the place.
    TextBeforeJson,
    /// The body is JSON, but not an object.
    NotAnObject,
    /// No field has this `name`. `nearest` is a `known` one that it resembles, if any. `routes` do take it.
    #[non_exhaustive]
    UnknownField { name: Excerpt, nearest: Option<&'static str>, known: Vec<&'static str>, routes: Vec<&'static str> },
    /// No query parameter has this `name`. `nearest` is a `known` one that it resembles, if any. `routes` do take it.
    #[non_exhaustive]
    UnknownParameter {
        name: Excerpt,
        nearest: Option<&'static str>,
        #[schema(required = false)]
        known: Vec<&'static str>,
        #[schema(required = false)]
        routes: Vec<&'static str>,
    },
    /// A route that takes a body was sent the query parameter `name`.
    #[non_exhaustive]
    UnexpectedQuery { name: Excerpt },
    /// `field` is given twice.
    #[non_exhaustive]
    RepeatedField { field: String },
    /// What is `given` for `field` is not of the `expected` type.
    #[non_exhaustive]
    WrongType { field: String, expected: Expected, given: Excerpt },
    /// What is `given` for `field` is none of its `choices`.
    #[non_exhaustive]
    UnknownChoice { field: &'static str, given: Excerpt, choices: Vec<&'static str> },
    /// An object `within` `symbols`, `moves` or `tiles` needs all of these `fields`.
    #[non_exhaustive]
    MissingFields { within: &'static str, fields: Vec<&'static str> },
    /// Both `fields` are given, and just one of the `choices` may be.
    #[non_exhaustive]
    ConflictingFields { fields: [&'static str; 2], choices: Vec<&'static str> },
    /// None of the fields that give a position is there. They are the `choices`.
    #[non_exhaustive]
    NoPosition { choices: Vec<&'static str> },
    /// The text holds this `count` of diagrams or layouts. The places are the lines on which they start.
    #[non_exhaustive]
    SeveralPositions { count: usize },
    /// The text could be either of these `positions`, each with a slash between its rows. They differ in what is taken
    /// for a label, a rule or a title.
    #[non_exhaustive]
    TwoReadings { positions: [Excerpt; 2] },
    /// There are no `moves` to verify.
    NoMoves,
    /// The move of this `number`, from 1, cannot be played, and so cannot be drawn.
    #[non_exhaustive]
    IllegalMove {
        number: usize,
        #[serde(skip)]
        why: String,
    },
    /// A flag names another notation or origin than the file does.
    NotationConflict,
    /// The time limit `asked` for is above the `most` that is allowed, in milliseconds.
    #[non_exhaustive]
    TimeLimitTooLong { asked: u64, most: u64 },

    // A deal.
    /// The seed has this many `bytes`, which is above the `most`.
    #[non_exhaustive]
    SeedTooLong { bytes: usize, most: usize },
    /// A deal on `board` has from 1 to `most` pegs, and `pegs` were asked for.
    #[non_exhaustive]
    PegsOutOfRange { board: &'static str, pegs: u64, most: u64 },
    /// A graded deal has at `most` so many pegs, and `pegs` were asked for.
    #[non_exhaustive]
    TooManyPegsToGrade { pegs: u64, most: u64 },
    /// A fixed number of tries found no deal on `board` with the `difficulty` and `unique` of the query.
    #[non_exhaustive]
    NoGradedDealFound { board: &'static str },
    /// A deal was asked for on a custom board, with no `shape`.
    DealNeedsNamedBoard,
    /// A fixed number of tries found no deal on `board` that meets the query.
    #[non_exhaustive]
    NoDealFound { board: &'static str },
    /// A deal was to be unsolvable and also to have a difficulty.
    UnsolvableWithDifficulty,
    /// This is neither a number nor `any`. A range, such as `3..13`, needs the command line's `--deals`.
    #[non_exhaustive]
    NotARating { given: Excerpt },
    /// A symmetric deal needs a board of at `most` so many holes, and this one has more `holes`.
    #[non_exhaustive]
    TooLargeForSymmetry { holes: usize, most: usize },
    /// The end hole must have the `symmetry`, as only these `ends` do. There may be none.
    #[non_exhaustive]
    NoSymmetricEnd { board: &'static str, symmetry: &'static str, ends: Vec<String> },
    /// A fixed number of tries found no deal with the symmetry or the rating.
    #[non_exhaustive]
    NoLevelFound { board: &'static str },

    // Holes and jumps.
    /// What is `given` is not the name of a hole.
    #[non_exhaustive]
    NotAHole { given: Excerpt },
    /// What is `given` for a hole has letters that are not Latin.
    #[non_exhaustive]
    ForeignLetters { given: Excerpt },
    /// What is `given` is not a hole in algebraic notation, which alone can be read without a board.
    #[non_exhaustive]
    NotAlgebraic { given: Excerpt },
    /// The board has no such `hole`. In its `notation`, the holes run from `first` at the top to `last` at the bottom.
    #[non_exhaustive]
    NoSuchHole { hole: String, notation: &'static str, first: String, last: String },
    /// The number `given` is not a whole hole in `notation`, where the holes run from `first` to `last`.
    #[non_exhaustive]
    IncompleteHole { given: Excerpt, notation: &'static str, first: String, last: String },
    /// A list has this `hole` twice.
    #[non_exhaustive]
    RepeatedHole { hole: String },
    /// `moving` names this `hole`, which holds no peg.
    #[non_exhaustive]
    NoMovingPeg { hole: String },
    /// `field`, which is `start`, `end` or `moving`, takes one hole, and was given a list of this `count`.
    #[non_exhaustive]
    SeveralHoles { field: &'static str, count: usize },
    /// A list of holes is empty.
    NoHoles,
    /// What is `given` could be two numbered holes, or one row and column.
    #[non_exhaustive]
    AmbiguousPair { given: Excerpt },
    /// What is `given` is not one jump.
    #[non_exhaustive]
    NotAJump { given: Excerpt },
    /// What is `given` is one hole, where a jump needs two.
    #[non_exhaustive]
    LoneHole { given: Excerpt },
    /// The moves end with a dash or an arrow.
    UnfinishedJump,
    /// The arrow that starts what is `given` points backwards.
    #[non_exhaustive]
    BackwardArrow { given: Excerpt },

    // A diagram.
    /// The board is custom, and there is no diagram.
    CustomNeedsDiagram,
    /// The named `board` has this `lattice`, and cannot have the one that was asked for.
    #[non_exhaustive]
    WrongLattice { board: &'static str, lattice: &'static str },
    /// A figure was named, and this `board`, which may be `custom`, has none.
    #[non_exhaustive]
    NoFigures { board: &'static str },
    /// The goal is drawn on another board than the position.
    GoalOnAnotherBoard,
    /// A game ID of Simon Tatham's Pegs gives these `columns` and `rows`, but has another number of `cells`.
    #[non_exhaustive]
    WrongGameIdLength { columns: usize, rows: usize, cells: usize },
    /// A game ID of Simon Tatham's Pegs gives a random seed, and not the board.
    GameSeed,
    /// The diagram has no symbol.
    EmptyDiagram,
    /// The position has no peg.
    NoPegs,
    /// Every cell of the diagram is off the board.
    AllOffBoard,
    /// The diagram has far more cells than `most_holes` holes within `most_side` rows and columns.
    #[non_exhaustive]
    DiagramTooLarge { most_holes: usize, most_side: usize },
    /// The diagram has this many `holes`, which is above the `most`.
    #[non_exhaustive]
    TooManyHoles { holes: usize, most: usize },
    /// The diagram spans these `rows` and `columns`, and `most` of each are allowed.
    #[non_exhaustive]
    BoardTooLarge { rows: usize, columns: usize, most: usize },
    /// The rows are not all strings or all arrays. This one is `given`.
    #[non_exhaustive]
    MixedRows { given: Excerpt },
    /// What is `given` cannot be a cell of a matrix.
    #[non_exhaustive]
    NotACell { given: Excerpt },
    /// What is `given` in one cell of a table is several symbols.
    #[non_exhaustive]
    NotOneSymbol { given: Excerpt },
    /// A row of a table is indented, so the columns of its cells are unclear.
    UnclearIndent,
    /// A row is indented with a tab, whose width is unknown.
    TabIndent,
    /// The cells are spread out, but not evenly.
    UnevenSpacing,
    /// The symbol named for this `field` of `symbols`, `peg` or `hole`, is blank.
    #[non_exhaustive]
    BlankSymbol { field: &'static str },
    /// `symbols` gives this `symbol` two meanings.
    #[non_exhaustive]
    RepeatedSymbol { symbol: Excerpt },
    /// This `symbol` is neither the `peg` nor the `hole` that `symbols` names.
    #[non_exhaustive]
    UnknownSymbol { symbol: Excerpt, peg: Excerpt, hole: Excerpt },
    /// This `symbol` is a third one on the board.
    #[non_exhaustive]
    ThirdSymbol { symbol: Excerpt },
    /// This `symbol` is a fourth one in the diagram.
    #[non_exhaustive]
    FourthSymbol { symbol: Excerpt },
    /// There are three symbols, and it is unclear which is off the board. This `symbol` is the rarest.
    #[non_exhaustive]
    AmbiguousOff { symbol: Excerpt },
    /// Either of the two `symbols` could be the peg.
    #[non_exhaustive]
    AmbiguousPeg { symbols: [Excerpt; 2] },
    /// The only `symbol` on the board could be a peg or an empty hole.
    #[non_exhaustive]
    AmbiguousOnlySymbol { symbol: Excerpt },
    /// The diagram has this many `rows`, and the named `board` has the `expected` number.
    #[non_exhaustive]
    WrongRowCount { board: &'static str, rows: usize, expected: usize },
    /// A row has this many `holes`, and on the named `board` it has the `expected` number.
    #[non_exhaustive]
    WrongRowLength { board: &'static str, holes: usize, expected: usize },
    /// A peg stands outside the named `board`.
    #[non_exhaustive]
    PegOutsideBoard { board: &'static str },
    /// The named `board` has a hole where the diagram has none.
    #[non_exhaustive]
    MissingHole { board: &'static str },
    /// The diagram does not have the shape of the named `board`.
    #[non_exhaustive]
    WrongShape { board: &'static str },

    // The Tower.
    /// What is `given` is not a tile.
    #[non_exhaustive]
    NotATile { given: Excerpt },
    /// What is `given` is one half of a tile.
    #[non_exhaustive]
    HalfTile { given: Excerpt },
    /// What is `given` for a tile looks like a date or a time, as a spreadsheet makes of one.
    #[non_exhaustive]
    DateForTile { given: Excerpt },
    /// A half of this `tile` has more than the `most` pips.
    #[non_exhaustive]
    TooManyPips {
        #[schema(value_type = TileSchema)]
        tile: [u64; 2],
        most: u64,
    },
    /// This `tile` stands in both places, the way up that it is `written` in each. In a layout of 28, `missing` has the
    /// tiles that are not there.
    #[non_exhaustive]
    RepeatedTile {
        #[schema(value_type = TileSchema)]
        tile: [u8; 2],
        #[schema(value_type = Vec<TileSchema>)]
        written: [[u8; 2]; 2],
        #[schema(value_type = Vec<TileSchema>)]
        missing: Vec<[u8; 2]>,
    },
    /// The layout has no line.
    EmptyLayout,
    /// What is `given` for a row or a column is neither an array nor a string.
    #[non_exhaustive]
    NotALine { given: Excerpt },
    /// One row or column of an array has a line break in it.
    LineBreakInLine,
    /// All these `tiles` are on one line, with semicolons where line breaks were meant.
    #[non_exhaustive]
    LayoutOnOneLine { tiles: usize },
    /// The layout has this many `columns`, where `most_columns` of `most_rows` tiles are allowed. It would fit as the
    /// field `give_as`, `rows` or `columns`.
    #[non_exhaustive]
    WrongWayRound { give_as: &'static str, columns: usize, most_columns: usize, most_rows: usize },
    /// There are this many `columns`, which is above the `most`.
    #[non_exhaustive]
    TooManyColumns { columns: usize, most: usize },
    /// There are this many `rows` of tiles, which is above the `most`.
    #[non_exhaustive]
    TooManyRows { rows: usize, most: usize },
    /// A row has this many `cells`, which is above the `most`.
    #[non_exhaustive]
    RowTooLong { cells: usize, most: usize },
    /// A column has this many `tiles`, which is above the `most`.
    #[non_exhaustive]
    ColumnTooTall { tiles: usize, most: usize },
    /// A row stops after this many `cells`, and others have the `expected` number.
    #[non_exhaustive]
    RaggedRow { cells: usize, expected: usize },
    /// A row does not line up with the first, as if blanks stood for removed tiles.
    MisalignedRow,
    /// A tile is missing from the inside of a column.
    GapInColumn,
    /// What is `given` is not one move of two tiles.
    #[non_exhaustive]
    NotAMove { given: Excerpt },
    /// The move of this `number`, which starts with the tile `first`, has this many `tiles` and not two.
    #[non_exhaustive]
    WrongTileCount {
        number: usize,
        #[schema(value_type = TileSchema)]
        first: [u8; 2],
        tiles: usize,
    },
}

/// What a field takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Expected {
    /// `true` or `false`.
    Boolean,
    /// A whole number from 0 up.
    WholeNumber,
    /// A string.
    String,
    /// An array of rows, or a string with a line a row.
    Diagram,
    /// An object with `peg` and `hole`.
    Symbols,
    /// A character, a number or a boolean.
    Symbol,
    /// An array or a text of jumps.
    Jumps,
    /// An array or a text of lines of tiles.
    Layout,
    /// An array or a text of pairs of tiles.
    TowerMoves,
    /// `top` or `bottom`.
    ColumnEnd,
}
