//! The flags that stand for a request's fields. Each group sets its fields over whatever a file gave.

mod deal;

use std::convert::Infallible;
use std::path::PathBuf;

use clap::{Args, value_parser};
use serde_json::{Map, Value};

pub(super) use self::deal::{PegDeal, TowerDeal};
use super::exit::Failure;
use super::input::{self, list_or_text};
use super::lines::Lines;
use crate::api::request::{Entries, LimitFields, NoFields};
use crate::api::{Error, Settings, peg, tower};
use crate::error::Cause;

/// A group of flags, and the group of `Fields` that they stand for.
pub(super) trait Flags<Fields>: Args + Send + Sync + 'static {
    /// The field that a file of plain text stands for, if these flags are about a position.
    const DRAWING: Option<&str> = None;

    fn apply(&self, fields: &mut Fields) -> Result<(), Error>;

    /// Whether the flags give the position, so that standard input need not.
    fn has_position(&self) -> bool {
        false
    }

    /// Does, once, what is not setting a field: reads the files that flags name, and adjusts the solver's settings.
    fn prepare(&mut self, _: &mut Settings) -> Result<(), Failure> {
        Ok(())
    }

    /// The problem in a file that a flag named, for when nothing else gives a position.
    fn saved_problem(&self) -> Option<Entries<'static>> {
        None
    }
}

/// A flag that was given takes the field's place.
fn set<T>(field: &mut Option<T>, flag: Option<T>) {
    if flag.is_some() {
        *field = flag;
    }
}

fn switch_on(field: &mut Option<bool>, flag: bool) {
    set(field, flag.then_some(true));
}

#[derive(Debug, Args)]
#[group(skip)]
pub(super) struct NoFlags {}

impl Flags<NoFields> for NoFlags {
    fn apply(&self, _: &mut NoFields) -> Result<(), Error> {
        Ok(())
    }
}

#[derive(Debug, Args)]
pub(super) struct TowerLayout {
    /// A column of tiles from the top, such as "1-0 0-0 2-1". Repeat the flag, or put each on a line
    #[arg(long, alias = "column", value_name = "TILES")]
    columns: Vec<String>,
    /// A row of tiles from the left, with a dot for a removed one. Repeat the flag, or put each on a line
    #[arg(long, alias = "row", value_name = "TILES")]
    rows: Vec<String>,
}

impl Flags<tower::fields::LayoutFields> for TowerLayout {
    const DRAWING: Option<&str> = Some("rows");

    fn apply(&self, fields: &mut tower::fields::LayoutFields) -> Result<(), Error> {
        set(&mut fields.columns, as_lines(&self.columns));
        set(&mut fields.rows, as_lines(&self.rows));
        Ok(())
    }

    fn has_position(&self) -> bool {
        !self.columns.is_empty() || !self.rows.is_empty()
    }
}

#[derive(Debug, Args)]
pub(super) struct PegPosition {
    /// A name from `peg boards`, or custom [default: the diagram's shape, or english]
    #[arg(long, value_name = "NAME")]
    board: Option<String>,
    /// The one empty hole of a full board
    #[arg(long, value_name = "HOLE", value_parser = text)]
    start: Option<Value>,
    /// The holes that hold a peg, such as "53 54 55"
    #[arg(long, value_name = "HOLES", value_parser = list)]
    pegs: Option<Value>,
    /// The holes that hold no peg
    #[arg(long, value_name = "HOLES", value_parser = list)]
    empty: Option<Value>,
    /// A traditional figure from `peg boards`, played to the centre unless --end says otherwise
    #[arg(long, value_name = "NAME", value_parser = text)]
    figure: Option<Value>,
    /// A diagram, or a game ID of Simon Tatham's Pegs. Put each row on a line, or repeat the flag
    #[arg(long, value_name = "ROWS", allow_hyphen_values = true)]
    position: Vec<String>,
    /// Where the last peg must stand [default: any]
    #[arg(long, value_name = "HOLE", value_parser = text)]
    end: Option<Value>,
    /// Instead of --end: the holes that hold a peg at the finish, as a list, a diagram or a figure's name
    #[arg(long, value_name = "HOLES", value_parser = list, allow_hyphen_values = true)]
    goal: Option<Value>,
    /// Instead of --end: holes that must all hold a peg, whatever else is left
    #[arg(long, value_name = "HOLES", value_parser = list)]
    reach: Option<Value>,
    #[command(flatten)]
    numbering: PegNumbering,
    /// square, triangular, or diagonal for jumps in eight directions
    #[arg(long, value_name = "NAME")]
    lattice: Option<String>,
    /// How to read the diagram: peg=o,hole=. and perhaps off=#, or the same as JSON
    #[arg(long, value_name = "MEANINGS", value_parser = symbols)]
    symbols: Option<Value>,
}

impl Flags<peg::fields::ProblemFields> for PegPosition {
    const DRAWING: Option<&str> = Some("position");

    fn apply(&self, fields: &mut peg::fields::ProblemFields) -> Result<(), Error> {
        set(&mut fields.board, self.board.clone());
        set(&mut fields.start, self.start.clone());
        set(&mut fields.pegs, self.pegs.clone());
        set(&mut fields.empty, self.empty.clone());
        set(&mut fields.figure, self.figure.clone());
        set(&mut fields.position, as_lines(&self.position));
        set(&mut fields.lattice, self.lattice.clone());
        set(&mut fields.symbols, self.symbols.clone());
        // Each names the finish, so any of the flags replaces all three fields.
        if self.end.is_some() || self.goal.is_some() || self.reach.is_some() {
            (fields.end, fields.goal, fields.reach) = (self.end.clone(), self.goal.clone(), self.reach.clone());
        }
        self.numbering.apply(&mut fields.notation, &mut fields.origin)
    }

    fn has_position(&self) -> bool {
        [&self.start, &self.pegs, &self.empty, &self.figure].iter().any(|flag| flag.is_some())
            || !self.position.is_empty()
    }
}

#[derive(Debug, Args)]
struct PegNumbering {
    /// rowcol (57), algebraic (g3), numbered (13), xy (7,3) or matrix (3,7)
    #[arg(long, value_name = "NAME")]
    notation: Option<String>,
    /// Where numbered, xy and matrix start counting: 1 or 0 [default: 1]
    #[arg(long, value_name = "N")]
    origin: Option<u64>,
}

impl PegNumbering {
    fn apply(&self, notation: &mut Option<String>, origin: &mut Option<u64>) -> Result<(), Error> {
        if notation.as_ref().zip(self.notation.as_ref()).is_some_and(|(own, flag)| !own.eq_ignore_ascii_case(flag)) {
            return Err(Error::of("notation", Cause::NotationConflict));
        }
        if origin.zip(self.origin).is_some_and(|(own, flag)| own != flag) {
            return Err(Error::of("origin", Cause::NotationConflict));
        }
        set(notation, self.notation.clone());
        set(origin, self.origin);
        Ok(())
    }
}

#[derive(Debug, Args)]
pub(super) struct TowerSolve {
    /// Where no win is found, show the line that leaves the fewest tiles
    #[arg(long)]
    best_effort: bool,
}

impl Flags<tower::fields::SolveFields> for TowerSolve {
    fn apply(&self, fields: &mut tower::fields::SolveFields) -> Result<(), Error> {
        switch_on(&mut fields.best_effort, self.best_effort);
        Ok(())
    }
}

#[derive(Debug, Args)]
pub(super) struct PegSolve {
    /// Find the win with the fewest chains
    #[arg(long)]
    shortest: bool,
    /// Where no win is found, show the line that leaves the fewest pegs
    #[arg(long)]
    best_effort: bool,
}

impl Flags<peg::fields::SolveFields> for PegSolve {
    fn apply(&self, fields: &mut peg::fields::SolveFields) -> Result<(), Error> {
        switch_on(&mut fields.shortest, self.shortest);
        switch_on(&mut fields.best_effort, self.best_effort);
        Ok(())
    }
}

#[derive(Debug, Args)]
pub(super) struct TowerAnalyze {
    /// Count the solutions, and work out the chance that random play wins
    #[arg(long)]
    count: bool,
}

impl Flags<tower::fields::AnalyzeFields> for TowerAnalyze {
    fn apply(&self, fields: &mut tower::fields::AnalyzeFields) -> Result<(), Error> {
        switch_on(&mut fields.count, self.count);
        Ok(())
    }
}

#[derive(Debug, Args)]
pub(super) struct PegAnalyze {
    /// Count the solutions, and work out the chance that random play wins
    #[arg(long)]
    count: bool,
    /// Find every hole on which the last peg can stand, whatever --end is
    #[arg(long)]
    finishes: bool,
}

impl Flags<peg::fields::AnalyzeFields> for PegAnalyze {
    fn apply(&self, fields: &mut peg::fields::AnalyzeFields) -> Result<(), Error> {
        switch_on(&mut fields.count, self.count);
        switch_on(&mut fields.finishes, self.finishes);
        Ok(())
    }
}

#[derive(Debug, Args)]
pub(super) struct Verify {
    /// The moves to replay, as text or as a JSON array
    #[arg(long, value_name = "MOVES", value_parser = moves, allow_hyphen_values = true)]
    moves: Option<Value>,
    /// A file that holds the moves, or what solve printed, which also gives the position; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with = "moves")]
    moves_file: Option<PathBuf>,
    #[arg(skip)]
    saved_problem: Option<Entries<'static>>,
}

/// The groups of verify and draw, in both games, differ only in their schemas.
impl<Fields: AsMut<Option<Value>>> Flags<Fields> for Verify {
    fn apply(&self, fields: &mut Fields) -> Result<(), Error> {
        set(fields.as_mut(), self.moves.clone());
        Ok(())
    }

    fn prepare(&mut self, _: &mut Settings) -> Result<(), Failure> {
        if let Some(path) = &self.moves_file {
            let (moves, problem) = input::read_moves(&Lines::open(path)?.read_all()??)?;
            (self.moves, self.saved_problem) = (Some(moves), problem);
        }
        Ok(())
    }

    fn saved_problem(&self) -> Option<Entries<'static>> {
        self.saved_problem.clone()
    }
}

impl AsMut<Option<Value>> for tower::fields::VerifyFields {
    fn as_mut(&mut self) -> &mut Option<Value> {
        &mut self.moves
    }
}

impl AsMut<Option<Value>> for tower::fields::DrawFields {
    fn as_mut(&mut self) -> &mut Option<Value> {
        &mut self.moves
    }
}

impl AsMut<Option<Value>> for peg::fields::DrawFields {
    fn as_mut(&mut self) -> &mut Option<Value> {
        &mut self.moves
    }
}

impl AsMut<Option<Value>> for peg::fields::VerifyFields {
    fn as_mut(&mut self) -> &mut Option<Value> {
        &mut self.moves
    }
}

#[derive(Debug, Args)]
pub(super) struct Limits {
    /// Give up after this long [default: 5000]
    #[arg(long, value_name = "MS")]
    time_limit_ms: Option<u64>,
    /// Give up after visiting this many positions
    #[arg(long, value_name = "N")]
    node_limit: Option<u64>,
    /// Memory that one search may use, in MiB [default: 256]
    #[arg(long, env = "SOLITAIRE_SEARCH_MEMORY_MB", value_name = "MIB")]
    #[arg(value_parser = value_parser!(u32).range(1..=1 << 20))]
    search_memory_mb: Option<u32>,
}

impl Flags<LimitFields> for Limits {
    fn apply(&self, fields: &mut LimitFields) -> Result<(), Error> {
        set(&mut fields.time_limit_ms, self.time_limit_ms);
        set(&mut fields.node_limit, self.node_limit);
        Ok(())
    }

    fn prepare(&mut self, settings: &mut Settings) -> Result<(), Failure> {
        settings.search_memory_mb = self.search_memory_mb.map_or(settings.search_memory_mb, |given| given as usize);
        Ok(())
    }
}

/// A flag that was repeated is an array of lines. Given once, it may hold them all.
fn as_lines(lines: &[String]) -> Option<Value> {
    match lines {
        [] => None,
        [all] => Some(all.as_str().into()),
        _ => Some(Value::Array(lines.iter().map(|line| line.as_str().into()).collect())),
    }
}

fn text(given: &str) -> Result<Value, Infallible> {
    Ok(given.into())
}

fn list(given: &str) -> Result<Value, Infallible> {
    Ok(list_or_text(given))
}

fn moves(given: &str) -> Result<Value, Infallible> {
    Ok(input::moves_or_text(given))
}

fn symbols(given: &str) -> Result<Value, String> {
    if given.trim_start().starts_with('{') {
        return serde_json::from_str(given).map_err(|cause| cause.to_string());
    }
    let meaning = |pair: &str| pair.split_once('=').map(|(name, symbol)| (name.trim().to_owned(), symbol.into()));
    let meanings: Option<Map<String, Value>> = given.split(',').map(meaning).collect();
    meanings.map(Value::Object).ok_or_else(|| "expected the form peg=o,hole=.".to_owned())
}
