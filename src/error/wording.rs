//! Each cause in English: what is wrong, and how to fix it.

use super::{Cause, Excerpt, Expected, Location};

const WRITE_A_TILE: &str = "Write a tile as \"6-3\" or [6, 3], upper half first.";
const CORRECT_THE_DIAGRAM: &str = "Correct the diagram, or leave `board` out.";
const SYMBOLS: &str = r#"{"peg": "o", "hole": "."}"#;

impl Cause {
    /// Whole sentences. The place comes first, as in "Row 2, column 3: …", unless they name it themselves.
    pub(super) fn explain(&self, places: &[Location]) -> String {
        match (self.naming_places(places), places.first()) {
            (Some(sentences), _) => sentences,
            (None, Some(place)) => format!("{place}: {}", self.sentences()),
            (None, None) => self.sentences(),
        }
    }

    fn naming_places(&self, places: &[Location]) -> Option<String> {
        let place = places.first()?;
        Some(match self {
            Self::InvalidJson { .. } | Self::SeveralPositions { .. } => self.sentences(),
            Self::RepeatedTile { tile, written, missing } => {
                let each = written.iter().zip(places).map(|(&it, place)| format!("{} at {place}", halves(it)));
                let each = each.collect::<Vec<_>>().join(", and ").to_lowercase();
                let missing: Vec<String> = missing.iter().copied().map(halves).collect();
                let advice = match &missing[..] {
                    [] => "A set has each tile once, whichever way up.".to_owned(),
                    [one] => format!("The missing tile is {one}."),
                    many => format!("The missing tiles are {}.", many.join(", ")),
                };
                format!("The tile {} is there twice: {each}. {advice}", halves(*tile))
            }
            Self::NotText
            | Self::MixedRows { .. }
            | Self::UnclearIndent
            | Self::TabIndent
            | Self::WrongRowLength { .. }
            | Self::NotALine { .. }
            | Self::LineBreakInLine
            | Self::RowTooLong { .. }
            | Self::ColumnTooTall { .. }
            | Self::RaggedRow { .. }
            | Self::MisalignedRow => format!("{place} {}", self.sentences()),
            _ => return None,
        })
    }

    fn sentences(&self) -> String {
        match self {
            Self::MalformedHttp => {
                "This is not a whole HTTP/1.1 request. Use plain http://, and percent-encode spaces in the URL.".into()
            }
            Self::NotUtf8 { byte } => format!("The request is not UTF-8 from byte {byte}. Encode it as UTF-8."),
            Self::QueryNotUtf8 => "The query is not UTF-8. Percent-encode its text as UTF-8.".into(),
            Self::NotText => "is neither UTF-8 nor UTF-16 with a byte order mark. Save the file as UTF-8 text.".into(),
            Self::EmptyRequest => "The request is empty. Send a JSON object.".into(),
            Self::EmptyInput => "The input is empty. Give a position in a file, on standard input, or in flags.".into(),
            Self::InvalidJson { complaint } => format!("The request is not valid JSON: {complaint}."),
            Self::JsonLines { count } => {
                format!("The input is JSON Lines: {count} requests, one on each line. Add --batch to answer them all.")
            }
            Self::TextBeforeJson => {
                "a JSON request starts here, and JSON allows no comment or other text before it. Remove that.".into()
            }
            Self::NotAnObject => "The request must be a JSON object: named fields between { and }.".into(),
            Self::UnknownField { name, nearest, known, routes } => unknown("field", name, *nearest, known, routes),
            Self::UnknownParameter { name, nearest, known, routes } => {
                unknown("query parameter", name, *nearest, known, routes)
            }
            Self::UnexpectedQuery { name } => {
                format!("Unknown query parameter {name}. This route takes its fields in a JSON body.")
            }
            Self::RepeatedField { field } => format!("`{field}` is given twice. Keep one."),
            Self::WrongType { field, expected, given } => format!("{}, not {given}.", must_be(field, *expected)),
            Self::UnknownChoice { field, given, choices } => {
                format!("There is no {field} {given}. Choose from {}.", choices.join(", "))
            }
            Self::MissingFields { within: "symbols", fields } => {
                format!("`symbols` needs both {}, as in {SYMBOLS}.", listed(fields))
            }
            Self::MissingFields { within, fields } => format!("Each of the `{within}` needs its {}.", listed(fields)),
            Self::ConflictingFields { fields, choices } if choices.len() > 2 => {
                format!("Both {} are given. Keep just one of {}.", listed(fields), listed(choices))
            }
            Self::ConflictingFields { fields, .. } => {
                format!("Both {} are given, and they cannot be combined. Keep one.", listed(fields))
            }
            Self::NoPosition { choices } => format!("There is no position. Give one of {}.", listed(choices)),
            Self::SeveralPositions { count } => format!(
                "{count} positions were found, and a request takes one. Send each on its own, or give the command \
                 line the whole file."
            ),
            Self::TwoReadings { positions: [one, other] } => format!(
                "The text could be the position {one} or {other}, since a label, a rule or a title may look like cells. \
                 Send only the rows."
            ),
            Self::NoMoves => "Give `moves`: the line to check, as an array or as text.".into(),
            Self::NotationConflict => "The input names its own `notation` or `origin`, and another would change its \
                                       holes. Leave out --notation and --origin."
                .into(),
            Self::TimeLimitTooLong { asked, most } => {
                format!("`time_limit_ms` is {asked}, and the maximum here is {most}. Ask for no more.")
            }

            Self::SeedTooLong { bytes, most } => {
                format!("`seed` is {bytes} bytes long. Shorten it to {most} or fewer.")
            }
            Self::PegsOutOfRange { board, pegs, most } => {
                format!("`pegs` is {pegs}. On the {board} board it must be from 1 to {most}.")
            }
            Self::DealNeedsNamedBoard => {
                "A deal needs a named board, such as english, or the diagram of a custom one as `shape`.".into()
            }
            Self::TooManyPegsToGrade { pegs, most } => {
                format!("`pegs` is {pegs}. With `difficulty` or `unique` it must be at most {most}.")
            }
            Self::NoGradedDealFound { board } => format!(
                "No such deal was found on the {board} board in a fixed number of tries. Change `pegs`, or leave it out: \
                 easy deals need few pegs, expert ones many, and a large board fewer. Or ask for another `difficulty`, \
                 `unique`, `end` or `seed`."
            ),
            Self::IllegalMove { number, why } => format!("Move {number} is illegal: {why}"),
            Self::NoDealFound { board } => format!(
                "No winnable position with that many pegs was found on the {board} board in a fixed number of tries. \
                 Ask for fewer `pegs`, or another `end` or `seed`."
            ),
            Self::NotARating { given } => format!(
                "{given} is not a rating. Give a number, such as 7.5, or `any`. With --deals, a rising range such as \
                 3..13 will do too."
            ),
            Self::TooLargeForSymmetry { holes, most } => {
                format!("`symmetry` needs a board of at most {most} holes, and this one has {holes}.")
            }
            Self::NoSymmetricEnd { board, symmetry, ends } if ends.is_empty() => format!(
                "No hole of the {board} board has the symmetry `{symmetry}`, which the end hole would need. Ask for \
                 another `symmetry` or board."
            ),
            Self::NoSymmetricEnd { symmetry, ends, .. } => {
                format!("With the symmetry `{symmetry}`, `end` must be one of: {}.", ends.join(" "))
            }
            Self::NoLevelFound { board } => format!(
                "No such level was found on the {board} board in a fixed number of tries. Change `pegs`, or leave it \
                 out: a symmetry allows only some numbers, and each point of `rating` takes a peg or two more. Or ask \
                 for another `rating`, `symmetry`, `difficulty`, `end` or `seed`."
            ),
            Self::UnsolvableWithDifficulty => {
                "Only a solvable deal has a difficulty. Leave out `difficulty` or `solvable=false`.".into()
            }

            Self::NotAHole { given } => format!("{given} is not a hole. Write a hole as \"44\", \"d4\" or [4, 4]."),
            Self::ForeignLetters { given } => {
                format!("{given} is not a hole. Column letters are Latin: check the keyboard layout.")
            }
            Self::NotAlgebraic { given } => format!(
                "{given} is not a hole in algebraic notation. Write the column's letter, then the row from the top: d4."
            ),
            Self::NoSuchHole { hole, notation, first, last } => format!(
                "There is no hole {hole} on this board. In {notation} notation ({}) its holes run from {first} at the \
                 top to {last} at the bottom.",
                counting(notation)
            ),
            Self::IncompleteHole { given, notation, first, last } => format!(
                "{given} is not a whole hole in {notation} notation, where this board's holes run from {first} at the \
                 top to {last} at the bottom. To count holes from 1, set `notation` to numbered."
            ),
            Self::RepeatedHole { hole } => format!("{hole} is in the list twice. Name each hole once."),
            Self::SeveralHoles { field: "end", count } => format!(
                "`end` takes one hole, and this is a list of {count}. To finish with a peg in each, give them as \
                 `goal`. To learn which can take the last peg, ask analyze for `finishes`."
            ),
            Self::SeveralHoles { field: "moving", count } => {
                format!("`moving` takes one hole, and this is a list of {count}.")
            }
            Self::NoMovingPeg { hole } => {
                format!("{hole} is empty. `moving` is the hole on which the last jump landed.")
            }
            Self::SeveralHoles { field, count } => {
                format!("`{field}` takes one hole, and this is a list of {count}. Give several empty holes as `empty`.")
            }
            Self::NoHoles => "The list of holes is empty. Name at least one.".into(),
            Self::AmbiguousPair { given } => format!(
                "{given} could be two numbered holes, or one row and column. Separate holes with spaces, or put a row \
                 and column in brackets."
            ),
            Self::NotAJump { given } => {
                format!("{given} is not one jump. Write \"64-44\", or {{\"from\": \"64\", \"to\": \"44\"}}.")
            }
            Self::LoneHole { given } => {
                format!("{given} is one hole, not a jump. Join its start and its landing with a dash: 64-44.")
            }
            Self::UnfinishedJump => "The text ends with a dash or an arrow. Add the hole where that jump lands.".into(),
            Self::BackwardArrow { given } => {
                format!("{given} points backwards. Write each jump from its start to its landing: 64-44.")
            }

            Self::CustomNeedsDiagram => "A custom board needs a diagram. Give `position`.".into(),
            Self::WrongLattice { board, lattice } => {
                format!("The {board} board has a {lattice} lattice. Leave `lattice` out, or draw a custom board.")
            }
            Self::NoFigures { board } => format!("The {board} board has no figures. They are on the english board."),
            Self::GoalOnAnotherBoard => {
                "The goal is drawn on another board than the position. Draw the same holes in both.".into()
            }
            Self::WrongGameIdLength { columns, rows, cells } => format!(
                "The game ID is for a board of {columns}x{rows}, and has {cells} letters. Copy the whole ID again."
            ),
            Self::GameSeed => "This is a random seed of Simon Tatham's Pegs, which does not show the board. Copy the \
                               game ID, which has a colon and the letters P, H and O."
                .into(),
            Self::EmptyDiagram => {
                "The diagram is empty. Draw a peg as x and an empty hole as a dot, with a line for each row.".into()
            }
            Self::NoPegs => "The position has no peg. Draw a peg as x, or give `symbols`.".into(),
            Self::AllOffBoard => "Every cell of the diagram is off the board. Check `symbols`.".into(),
            Self::DiagramTooLarge { most_holes, most_side } => format!(
                "The diagram is too large. A board has at most {most_holes} holes within {most_side} rows and columns."
            ),
            Self::TooManyHoles { holes, most } => {
                format!("The diagram has {holes} holes, and a board may have at most {most}.")
            }
            Self::BoardTooLarge { rows, columns, most } => format!(
                "The diagram is {rows} high and {columns} wide, and a board may have at most {most} rows and {most} \
                 columns. Put each row on its own line."
            ),
            Self::MixedRows { given } => format!("is {given}. The rows must be all strings or all arrays."),
            Self::NotACell { given } => format!("{given} is not a cell. Write 1 for a peg and 0 for a hole."),
            Self::NotOneSymbol { given } => {
                format!("{given} is not one symbol. Put a separator between all cells, or between none.")
            }
            Self::UnclearIndent => {
                "is indented, so its cells' columns are unclear. Write out the cells before its first hole.".into()
            }
            Self::TabIndent => "is indented with a tab, whose width is unknown. Indent it with spaces.".into(),
            Self::UnevenSpacing => "the cells are spread out, but not evenly at two or three characters apart. Line \
                                    them up, or set `board` to custom to make each character one cell."
                .into(),
            Self::BlankSymbol { field } => {
                format!("The `{field}` symbol is blank, and a blank is always off the board. Draw it with a character.")
            }
            Self::RepeatedSymbol { symbol } => {
                format!("`symbols` gives {symbol} two meanings. Give each meaning its own symbol.")
            }
            Self::UnknownSymbol { symbol, peg, hole } => format!(
                "{symbol} is neither the peg {peg} nor the hole {hole}. Correct it, or name it as `off` in `symbols`."
            ),
            Self::ThirdSymbol { symbol } => format!(
                "{symbol} is a third symbol on the board. Use one for every peg and one for every empty hole, or give \
                 `symbols`."
            ),
            Self::FourthSymbol { symbol } => format!(
                "{symbol} makes a fourth symbol. A diagram has one for a peg, one for an empty hole, and at most one \
                 for off the board."
            ),
            Self::AmbiguousOff { symbol } => format!(
                "{symbol} is one of three symbols, and the shape does not show which is off the board. Correct it, or \
                 give `symbols` with `peg`, `hole` and `off`."
            ),
            Self::AmbiguousPeg { symbols: [one, other] } => format!(
                "Either of {one} and {other} could be the peg. Give `symbols`, such as {{\"peg\": {one}, \"hole\": \
                 {other}}}."
            ),
            Self::AmbiguousOnlySymbol { symbol } => format!(
                "The only symbol on the board, in either letter case, is {symbol}, which could be a peg or an empty \
                 hole. Give `symbols`, or draw pegs as x and empty holes as dots."
            ),
            Self::WrongRowCount { board, rows, expected } => {
                format!("The {board} board has {expected} rows, and the diagram has {rows}. {CORRECT_THE_DIAGRAM}")
            }
            Self::WrongRowLength { board, holes, expected } => {
                format!("has {holes} holes, and on the {board} board it has {expected}. {CORRECT_THE_DIAGRAM}")
            }
            Self::PegOutsideBoard { board } => format!("this peg is outside the {board} board. {CORRECT_THE_DIAGRAM}"),
            Self::MissingHole { board } => {
                format!("the {board} board has a hole here, and the diagram has none. {CORRECT_THE_DIAGRAM}")
            }
            Self::WrongShape { board } => {
                format!("The diagram does not have the shape of the {board} board. {CORRECT_THE_DIAGRAM}")
            }

            Self::NotATile { given } => format!("{given} is not a tile. {WRITE_A_TILE}"),
            Self::HalfTile { given } => {
                format!("{given} is not a tile. {WRITE_A_TILE} It is only one half; a spreadsheet drops the 0 of 03.")
            }
            Self::DateForTile { given } => format!(
                "{given} is not a tile. {WRITE_A_TILE} If a spreadsheet turned it into a date or a time, format the \
                 cells as text."
            ),
            Self::TooManyPips { tile: [upper, lower], most } => {
                format!("{upper}-{lower} is not in a double-six set. Each half has 0 to {most} pips.")
            }
            Self::RepeatedTile { tile, .. } => format!("The tile {} is there twice.", halves(*tile)),
            Self::EmptyLayout => "The layout is empty. Write lines of tiles, such as \"1-0 0-0 2-1\".".into(),
            Self::NotALine { given } => format!("is {given}. It must be an array or a string of tiles."),
            Self::LineBreakInLine => "has a line break in it. Give each line an item of its own.".into(),
            Self::LayoutOnOneLine { tiles } => format!(
                "All {tiles} tiles are on one line, since a semicolon only separates tiles. Put each row or column on \
                 its own line, or in its own item of an array."
            ),
            Self::WrongWayRound { give_as, columns, most_columns, most_rows } => format!(
                "There are {columns} columns, and a layout has at most {most_columns} columns of {most_rows}. It seems \
                 to be the wrong way round: give these lines as `{give_as}`."
            ),
            Self::TooManyColumns { columns, most } => {
                format!("There are {columns} columns, and a layout has at most {most}.")
            }
            Self::TooManyRows { rows, most } => {
                format!("There are {rows} rows of tiles, and a layout has at most {most}.")
            }
            Self::RowTooLong { cells, most } => format!("has {cells} cells, and a layout has at most {most} columns."),
            Self::ColumnTooTall { tiles, most } => format!("has {tiles} tiles, and a column has at most {most}."),
            Self::RaggedRow { cells, expected } => format!(
                "is ragged: it stops after column {cells}, and other rows reach column {expected}. Write a dot for each \
                 removed tile, so that it is clear which column the others are in."
            ),
            Self::MisalignedRow => {
                "does not line up with row 1, as if blanks stood for removed tiles. Write a dot for \
                                    each removed tile, or line the rows up."
                    .into()
            }
            Self::GapInColumn => {
                "there is a gap inside the column. Tiles leave only from a column's ends, so fill the \
                                  gap or close it."
                    .into()
            }
            Self::NotAMove { given } => format!(
                "{given} is not one move. A move is two tiles. Write \"1-0 1-1\", or {{\"tiles\": [[1, 0], [1, 1]]}}."
            ),
            Self::WrongTileCount { number, first, tiles } => format!(
                "move {number} starts with {}, and its number of tiles is {tiles}. Write two tiles a move, and separate \
                 moves with commas, semicolons or line breaks.",
                halves(*first)
            ),
        }
    }
}

fn unknown(noun: &str, name: &Excerpt, nearest: Option<&str>, known: &[&str], routes: &[&str]) -> String {
    let elsewhere = if routes.is_empty() { String::new() } else { format!(" It belongs to {}.", routes.join(", ")) };
    let here = match (nearest, known) {
        (Some(nearest), _) => format!("The nearest known one is `{nearest}`."),
        (None, []) => "This route takes none.".into(),
        (None, known) => format!("The ones known here are `{}`.", known.join("`, `")),
    };
    format!("Unknown {noun} {name}.{elsewhere} {here}")
}

fn must_be(field: &str, expected: Expected) -> String {
    match expected {
        Expected::Boolean => format!("`{field}` must be true or false"),
        Expected::WholeNumber => format!("`{field}` must be a whole number from 0 up"),
        Expected::String => format!("`{field}` must be a string"),
        Expected::Diagram => "A diagram must be an array of rows or a string with a line a row".into(),
        Expected::Symbols => format!("`{field}` must be an object such as {SYMBOLS}"),
        Expected::Symbol => format!("The `{field}` symbol must be a character, a number or a boolean"),
        Expected::Jumps => "The moves must be an array, or text such as \"64-44 56-54\"".into(),
        Expected::Layout => "A layout must be an array of lines of tiles, or a string of them".into(),
        Expected::TowerMoves => "The moves must be an array, or text such as \"1-0 1-1, 0-0 0-2\"".into(),
        Expected::ColumnEnd => format!("`{field}` must be top or bottom"),
    }
}

fn counting(notation: &str) -> &'static str {
    match notation {
        "rowcol" => "the row from the bottom, then the column from the left",
        "algebraic" => "the column's letter, then the row from the top",
        "xy" => "the column, then the row from the top",
        "matrix" => "the row from the top, then the column",
        _ => "counted in reading order",
    }
}

/// "`a`, `b` and `c`".
fn listed(fields: &[&str]) -> String {
    match fields {
        [others @ .., last] if !others.is_empty() => format!("`{}` and `{last}`", others.join("`, `")),
        _ => format!("`{}`", fields.concat()),
    }
}

fn halves([upper, lower]: [u8; 2]) -> String {
    format!("{upper}-{lower}")
}
