//! Why input was refused, and how it was read.

use std::error::Error;
use std::fmt::Display;

use serde::Serialize;
use solitaire_solver::peg::DiagramReader;
use solitaire_solver::tower::Layout;
use solitaire_solver::{Cause, Excerpt, Expected, Location, ParseError, Warning};
use utoipa::ToSchema;

use super::{Data, Tested};

implements!(Cause, Excerpt, Expected, Location, ParseError, Warning: Data + Eq + Serialize);
implements!(Cause, Excerpt, Expected, Location, Warning: ToSchema);
implements!(Excerpt, Location, Warning: Display);
implements!(Expected, Location: Copy);
implements!(Location: Default);
implements!(ParseError: Error + From<Cause>);

fields!(Location { item: Option<usize>, line: Option<usize>, column: Option<usize>, row: Option<usize> });

variants!(Cause:
    MalformedHttp, NotUtf8 { byte: usize }, QueryNotUtf8, NotText, EmptyRequest, EmptyInput,
    InvalidJson { complaint: String }, JsonLines { count: usize }, TextBeforeJson, NotAnObject,
    UnknownField { name: Excerpt, nearest: Option<&'static str> },
    UnknownParameter { name: Excerpt, nearest: Option<&'static str> }, UnexpectedQuery { name: Excerpt },
    RepeatedField { field: String }, WrongType { field: String, expected: Expected, given: Excerpt },
    UnknownChoice { field: &'static str, given: Excerpt, choices: Vec<&'static str> },
    MissingFields { within: &'static str, fields: Vec<&'static str> },
    ConflictingFields { fields: [&'static str; 2], choices: Vec<&'static str> },
    NoPosition { choices: Vec<&'static str> }, SeveralPositions { count: usize }, NoMoves,
    IllegalMove { number: usize, why: String }, NotationConflict, TimeLimitTooLong { asked: u64, most: u64 },
    SeedTooLong { bytes: usize, most: usize }, PegsOutOfRange { board: &'static str, pegs: u64, most: u64 },
    TooManyPegsToGrade { pegs: u64, most: u64 }, NoGradedDealFound { board: &'static str }, DealNeedsNamedBoard,
    NoDealFound { board: &'static str }, UnsolvableWithDifficulty, NotAHole { given: Excerpt },
    ForeignLetters { given: Excerpt }, NotAlgebraic { given: Excerpt },
    NoSuchHole { hole: String, notation: &'static str, first: String, last: String },
    IncompleteHole { given: Excerpt, notation: &'static str, first: String, last: String },
    RepeatedHole { hole: String }, SeveralHoles { field: &'static str, count: usize }, NoHoles,
    AmbiguousPair { given: Excerpt }, NotAJump { given: Excerpt }, LoneHole { given: Excerpt }, UnfinishedJump,
    BackwardArrow { given: Excerpt }, CustomNeedsDiagram, WrongLattice { board: &'static str, lattice: &'static str },
    NoFigures { board: &'static str }, GoalOnAnotherBoard,
    WrongGameIdLength { columns: usize, rows: usize, cells: usize }, GameSeed, EmptyDiagram, NoPegs, AllOffBoard,
    DiagramTooLarge { most_holes: usize, most_side: usize }, TooManyHoles { holes: usize, most: usize },
    BoardTooLarge { rows: usize, columns: usize, most: usize }, MixedRows { given: Excerpt },
    NotACell { given: Excerpt }, NotOneSymbol { given: Excerpt }, UnclearIndent, TabIndent, UnevenSpacing,
    BlankSymbol { field: &'static str }, RepeatedSymbol { symbol: Excerpt },
    UnknownSymbol { symbol: Excerpt, peg: Excerpt, hole: Excerpt }, ThirdSymbol { symbol: Excerpt },
    FourthSymbol { symbol: Excerpt }, AmbiguousOff { symbol: Excerpt }, AmbiguousPeg { symbols: [Excerpt; 2] },
    AmbiguousOnlySymbol { symbol: Excerpt }, WrongRowCount { board: &'static str, rows: usize, expected: usize },
    WrongRowLength { board: &'static str, holes: usize, expected: usize }, PegOutsideBoard { board: &'static str },
    MissingHole { board: &'static str }, WrongShape { board: &'static str }, NotATile { given: Excerpt },
    HalfTile { given: Excerpt }, DateForTile { given: Excerpt }, TooManyPips { tile: [u64; 2], most: u64 },
    RepeatedTile { tile: [u8; 2], written: [[u8; 2]; 2], missing: Vec<[u8; 2]> }, EmptyLayout,
    NotALine { given: Excerpt }, LineBreakInLine, LayoutOnOneLine { tiles: usize },
    WrongWayRound { give_as: &'static str, columns: usize, most_columns: usize, most_rows: usize },
    TooManyColumns { columns: usize, most: usize }, TooManyRows { rows: usize, most: usize },
    RowTooLong { cells: usize, most: usize }, ColumnTooTall { tiles: usize, most: usize },
    RaggedRow { cells: usize, expected: usize }, MisalignedRow, GapInColumn, NotAMove { given: Excerpt },
    WrongTileCount { number: usize, first: [u8; 2], tiles: usize },
);

variants!(Expected:
    Boolean, WholeNumber, String, Diagram, Symbols, Symbol, Jumps, Layout, TowerMoves, ColumnEnd,
);

variants!(Warning:
    GuessedSymbols { peg: Excerpt, hole: Excerpt }, GuessedOff { symbol: Excerpt }, HashesInCorners, NoEmptyHole,
    RowsMoved { board: &'static str }, SameRowLengths { board: &'static str },
    NearlyNamedBoard { board: &'static str, holes: usize, expected: usize, places: [Location; 1] },
    FullSquare { side: usize, board: &'static str, others: Vec<&'static str> }, GuessedTriangular, BlankRows,
    SpacesAsGaps, MarginDropped, RowsShifted, SkippedText { text: Excerpt }, SkippedFrame,
    SkippedRowLabels { first: Excerpt, last: Excerpt }, SkippedColumnLabels { first: Excerpt, last: Excerpt },
    NumberReadAsRow { text: Excerpt },
);

#[test]
fn an_error_has_a_cause_and_places() {
    let error: ParseError = Layout::parse_columns("1-0 7-2").unwrap_err();
    let (cause, places): (&Cause, &[Location]) = (error.cause(), error.places());
    assert!(matches!(cause, Cause::TooManyPips { tile: [7, 2], most: 6, .. }));
    assert_eq!((places[0].column, places[0].row), (Some(1), Some(2)));
    assert_eq!(ParseError::from(Cause::NoPegs).cause(), &Cause::NoPegs);
}

#[test]
fn a_warning_quotes_the_input() -> Tested {
    let warnings: Vec<Warning> = DiagramReader::new().read("oo.")?.warnings;
    let [Warning::GuessedSymbols { peg, hole, .. }] = &warnings[..] else { panic!("{warnings:?}") };
    let texts: [&str; 2] = [peg.as_str(), hole.as_str()];
    assert_eq!(texts, ["o", "."]);
    assert_eq!(peg, &Excerpt::from("o"));
    Ok(())
}
