//! The flags that stand for a request's fields. Each group serialises to those fields.

use std::ops::Not;
use std::path::PathBuf;

use clap::{Args, value_parser};
use serde::{Serialize, Serializer};
use serde_json::{Map, Value};

/// A group of flags that stand for fields.
pub(super) trait Flags: Args + Serialize {
    fn search_memory_mb(&self) -> Option<u32> {
        None
    }

    fn moves_file(&self) -> Option<&PathBuf> {
        None
    }
}

#[derive(Debug, Args, Serialize)]
#[group(skip)]
pub(super) struct NoFlags {}

impl Flags for NoFlags {}

#[derive(Debug, Args, Serialize)]
pub(super) struct TowerLayout {
    /// A column of tiles from the top, such as "1-0 0-0 2-1". Repeat the flag, or put each on a line
    #[arg(long, alias = "column", value_name = "TILES")]
    #[serde(serialize_with = "as_lines")]
    columns: Vec<String>,
    /// A row of tiles from the left, with a dot for a removed one. Repeat the flag, or put each on a line
    #[arg(long, alias = "row", value_name = "TILES")]
    #[serde(serialize_with = "as_lines")]
    rows: Vec<String>,
}

impl Flags for TowerLayout {}

#[derive(Debug, Args, Serialize)]
pub(super) struct PegPosition {
    /// A name from `peg boards`, or custom [default: the diagram's shape, or english]
    #[arg(long, value_name = "NAME")]
    board: Option<String>,
    /// The one empty hole of a full board
    #[arg(long, value_name = "HOLE")]
    start: Option<String>,
    /// The holes that hold a peg, such as "53 54 55"
    #[arg(long, value_name = "HOLES", value_parser = list_or_text)]
    pegs: Option<Value>,
    /// A diagram. Put each row on a line, or repeat the flag
    #[arg(long, value_name = "ROWS", allow_hyphen_values = true)]
    #[serde(serialize_with = "as_lines")]
    position: Vec<String>,
    /// Where the last peg must stand [default: any]
    #[arg(long, value_name = "HOLE")]
    end: Option<String>,
    /// Instead of --end: the holes that hold a peg at the finish
    #[arg(long, value_name = "HOLES", value_parser = list_or_text)]
    goal: Option<Value>,
    /// rowcol (57), algebraic (g3) or numbered (13)
    #[arg(long, value_name = "NAME")]
    notation: Option<String>,
    /// square or triangular, for a custom board
    #[arg(long, value_name = "NAME")]
    lattice: Option<String>,
    /// How to read the diagram: peg=o,hole=. and perhaps off=#, or the same as JSON
    #[arg(long, value_name = "MEANINGS", value_parser = symbols)]
    symbols: Option<Value>,
}

impl Flags for PegPosition {}

#[derive(Debug, Args, Serialize)]
pub(super) struct Solve {
    /// Where no win is found, show the line that leaves least on the board
    #[arg(long)]
    #[serde(skip_serializing_if = "Not::not")]
    best_effort: bool,
}

impl Flags for Solve {}

#[derive(Debug, Args, Serialize)]
pub(super) struct PegSolve {
    /// Find the win with the fewest chains
    #[arg(long)]
    #[serde(skip_serializing_if = "Not::not")]
    shortest: bool,
    #[command(flatten)]
    #[serde(flatten)]
    solve: Solve,
}

impl Flags for PegSolve {}

#[derive(Debug, Args, Serialize)]
pub(super) struct Analyze {
    /// Count the solutions, and work out the chance that random play wins
    #[arg(long)]
    #[serde(skip_serializing_if = "Not::not")]
    count: bool,
}

impl Flags for Analyze {}

#[derive(Debug, Args, Serialize)]
pub(super) struct Verify {
    /// The moves to replay, as text or as a JSON array
    #[arg(long, value_name = "MOVES", value_parser = list_or_text, allow_hyphen_values = true)]
    moves: Option<Value>,
    /// A file that holds the moves, as text or as solve's JSON answer; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with = "moves")]
    #[serde(skip)]
    moves_file: Option<PathBuf>,
}

impl Flags for Verify {
    fn moves_file(&self) -> Option<&PathBuf> {
        self.moves_file.as_ref()
    }
}

#[derive(Debug, Args, Serialize)]
pub(super) struct Budget {
    /// Give up after this long [default: 5000]
    #[arg(long, value_name = "MS")]
    time_limit_ms: Option<u64>,
    /// Give up after visiting this many positions
    #[arg(long, value_name = "N")]
    node_limit: Option<u64>,
    /// Memory that one search may use, in MiB [default: 256]
    #[arg(long, env = "SOLITAIRE_SEARCH_MEMORY_MB", value_name = "MIB")]
    #[arg(value_parser = value_parser!(u32).range(1..=1 << 20))]
    #[serde(skip)]
    search_memory_mb: Option<u32>,
}

impl Flags for Budget {
    fn search_memory_mb(&self) -> Option<u32> {
        self.search_memory_mb
    }
}

#[derive(Debug, Args, Serialize)]
pub(super) struct TowerDeal {
    /// Any text; the same one gives the same deal [default: a random one]
    #[arg(long, value_name = "TEXT", allow_negative_numbers = true)]
    seed: Option<String>,
    /// Deal until the layout can be won; with false, until it cannot
    #[arg(long, value_name = "BOOL", num_args = 0..=1, default_missing_value = "true", ignore_case = true)]
    solvable: Option<bool>,
    /// easy, medium, hard or expert
    #[arg(long, value_name = "LEVEL")]
    difficulty: Option<String>,
}

impl Flags for TowerDeal {}

#[derive(Debug, Args, Serialize)]
pub(super) struct PegDeal {
    /// A name from `peg boards` [default: english]
    #[arg(long, value_name = "NAME")]
    board: Option<String>,
    /// How many pegs [default: half the holes]
    #[arg(long, value_name = "N")]
    pegs: Option<u64>,
    /// Where the last peg is to stand [default: the seed picks]
    #[arg(long, value_name = "HOLE")]
    end: Option<String>,
    /// Any text; the same one gives the same deal [default: a random one]
    #[arg(long, value_name = "TEXT", allow_negative_numbers = true)]
    seed: Option<String>,
    /// rowcol (57), algebraic (g3) or numbered (13)
    #[arg(long, value_name = "NAME")]
    notation: Option<String>,
}

impl Flags for PegDeal {}

/// A flag that was repeated is an array of lines. Given once, it may hold them all.
fn as_lines<S: Serializer>(lines: &[String], serializer: S) -> Result<S::Ok, S::Error> {
    match lines {
        [] => serializer.serialize_none(),
        [all] => all.serialize(serializer),
        _ => lines.serialize(serializer),
    }
}

pub(super) fn list_or_text(text: &str) -> Result<Value, std::convert::Infallible> {
    Ok(serde_json::from_str(text).ok().filter(Value::is_array).unwrap_or_else(|| text.into()))
}

fn symbols(text: &str) -> Result<Value, String> {
    if text.trim_start().starts_with('{') {
        return serde_json::from_str(text).map_err(|cause| cause.to_string());
    }
    let meaning = |pair: &str| pair.split_once('=').map(|(name, symbol)| (name.trim().to_owned(), symbol.into()));
    let meanings: Option<Map<String, Value>> = text.split(',').map(meaning).collect();
    meanings.map(Value::Object).ok_or_else(|| "expected the form peg=o,hole=.".to_owned())
}
