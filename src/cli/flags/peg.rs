//! Peg solitaire's flags.

use std::convert::Infallible;
use std::ops::Not;
use std::path::PathBuf;

use clap::Args;
use serde::Serialize;
use serde_json::{Map, Value};

use super::{Flags, Given, as_lines};
use crate::cli::certificate_file::CertificateFile;
use crate::cli::exit::Failure;
use crate::cli::input::list_or_text;

#[derive(Debug, Args, Serialize)]
pub struct PegPosition {
    /// A name from `peg boards`, or custom [default: the diagram's shape, or english]
    #[arg(long, value_name = "NAME")]
    board: Option<String>,
    /// The one empty hole of a full board
    #[arg(long, value_name = "HOLE")]
    start: Option<String>,
    /// The holes that hold a peg, such as "53 54 55"
    #[arg(long, value_name = "HOLES", value_parser = list)]
    pegs: Option<Value>,
    /// The holes that hold no peg
    #[arg(long, value_name = "HOLES", value_parser = list)]
    empty: Option<Value>,
    /// A traditional figure from `peg boards`, played to the centre unless --end says otherwise
    #[arg(long, value_name = "NAME")]
    figure: Option<String>,
    /// A diagram, or a game ID of Simon Tatham's Pegs. Put each row on a line, or repeat the flag
    #[arg(long, value_name = "ROWS", allow_hyphen_values = true)]
    #[serde(serialize_with = "as_lines")]
    position: Vec<String>,
    /// Where the last peg must stand [default: any]
    #[arg(long, value_name = "HOLE")]
    end: Option<String>,
    /// Instead of --end: the holes that hold a peg at the finish, as a list, a diagram or a figure's name
    #[arg(long, value_name = "HOLES", value_parser = list, allow_hyphen_values = true)]
    goal: Option<Value>,
    /// Instead of --end: holes that must all hold a peg, whatever else is left
    #[arg(long, value_name = "HOLES", value_parser = list)]
    reach: Option<Value>,
    #[command(flatten)]
    #[serde(flatten)]
    numbering: PegNumbering,
    /// square, triangular, or diagonal for jumps in eight directions
    #[arg(long, value_name = "NAME")]
    lattice: Option<String>,
    /// How to read the diagram: peg=o,hole=. and perhaps off=#, or the same as JSON
    #[arg(long, value_name = "MEANINGS", value_parser = symbols)]
    symbols: Option<Value>,
}

impl Flags for PegPosition {
    const POSITION: &[&str] = &["position", "start", "pegs", "empty", "figure"];
}

#[derive(Debug, Args, Serialize)]
struct PegNumbering {
    /// rowcol (57), algebraic (g3), numbered (13), xy (7,3) or matrix (3,7)
    #[arg(long, value_name = "NAME")]
    notation: Option<String>,
    /// Where numbered, xy and matrix start counting: 1 or 0 [default: 1]
    #[arg(long, value_name = "N")]
    origin: Option<u64>,
}

#[derive(Debug, Args, Serialize)]
pub struct PegSolve {
    /// Find the win with the fewest chains
    #[arg(long)]
    #[serde(skip_serializing_if = "Not::not")]
    shortest: bool,
    /// With --shortest: the peg that has just jumped, and may go on without a new chain
    #[arg(long, value_name = "HOLE")]
    moving: Option<String>,
    /// Where no win is found, show the line that leaves the fewest pegs
    #[arg(long)]
    #[serde(skip_serializing_if = "Not::not")]
    best_effort: bool,
    /// If it is lost, give the simplest reason why
    #[arg(long)]
    #[serde(skip_serializing_if = "Not::not")]
    explain: bool,
    /// If it is lost, find the fewest jumps to take back
    #[arg(long)]
    #[serde(skip_serializing_if = "Not::not")]
    rescue: bool,
    /// If it is lost, print a proof that examples/check_certificate.rs can check
    #[arg(long)]
    #[serde(skip_serializing_if = "Not::not")]
    certificate: bool,
    /// If it is lost, write that proof to a file
    #[arg(long, value_name = "FILE", conflicts_with_all = ["batch", "certificate"])]
    #[serde(skip)]
    certificate_file: Option<PathBuf>,
}

impl Flags for PegSolve {
    fn prepare(&self, given: &mut Given) -> Result<(), Failure> {
        if let Some(path) = &self.certificate_file {
            given.fields.add("certificate", Value::Bool(true));
            given.certificate_file = Some(CertificateFile::at(path)?);
        }
        Ok(())
    }
}

#[derive(Debug, Args, Serialize)]
pub struct PegAnalyze {
    /// Count the solutions, and work out the chance that random play wins
    #[arg(long)]
    #[serde(skip_serializing_if = "Not::not")]
    count: bool,
    /// Find every hole on which the last peg can stand, whatever --end is
    #[arg(long)]
    #[serde(skip_serializing_if = "Not::not")]
    finishes: bool,
    /// Rate how hard it is for simulated players
    #[arg(long)]
    #[serde(skip_serializing_if = "Not::not")]
    rating: bool,
    /// If it is lost, give the simplest reason why
    #[arg(long)]
    #[serde(skip_serializing_if = "Not::not")]
    explain: bool,
    /// Find the fewest chains by way of each winning jump
    #[arg(long)]
    #[serde(skip_serializing_if = "Not::not")]
    shortest: bool,
    /// With --shortest: the peg that has just jumped, and may go on without a new chain
    #[arg(long, value_name = "HOLE")]
    moving: Option<String>,
}

impl Flags for PegAnalyze {}

#[derive(Debug, Args, Serialize)]
pub struct PegDeal {
    /// A name from `peg boards` [default: english]
    #[arg(long, value_name = "NAME")]
    board: Option<String>,
    /// Instead of --board: a diagram whose holes are the board. Put each row on a line, or repeat the flag
    #[arg(long, value_name = "ROWS", allow_hyphen_values = true)]
    #[serde(serialize_with = "as_lines")]
    shape: Vec<String>,
    /// How many pegs; at most 16 with --difficulty or --unique [default: half the holes, or a number that suits]
    #[arg(long, value_name = "N")]
    pegs: Option<u64>,
    /// easy, medium, hard or expert; any grades the deal without filtering
    #[arg(long, value_name = "LEVEL")]
    difficulty: Option<String>,
    /// Deal a puzzle that has one solution, up to the order of its jumps; with false, one that has several
    #[arg(long, value_name = "BOOL", num_args = 0..=1, default_missing_value = "true", ignore_case = true)]
    unique: Option<bool>,
    /// mirror, turn or full: a figure with that symmetry, on a board of up to 45 holes
    #[arg(long, value_name = "KIND")]
    symmetry: Option<String>,
    /// A rating to come within 0.5 of; any rates without filtering; with --deals, 3..13 makes ratings that rise evenly
    #[arg(long, value_name = "RATING")]
    rating: Option<String>,
    /// Where the last peg is to stand [default: the seed picks]
    #[arg(long, value_name = "HOLE")]
    end: Option<String>,
    /// Any text; the same one gives the same deal [default: a random one]
    #[arg(long, value_name = "TEXT", allow_negative_numbers = true)]
    seed: Option<String>,
    #[command(flatten)]
    #[serde(flatten)]
    numbering: PegNumbering,
    /// diagonal, for jumps in eight directions on a square board; with --shape also square or triangular
    #[arg(long, value_name = "NAME")]
    lattice: Option<String>,
}

impl Flags for PegDeal {}

fn list(given: &str) -> Result<Value, Infallible> {
    Ok(list_or_text(given))
}

fn symbols(given: &str) -> Result<Value, String> {
    if given.trim_start().starts_with('{') {
        return serde_json::from_str(given).map_err(|cause| cause.to_string());
    }
    let meaning = |pair: &str| pair.split_once('=').map(|(name, symbol)| (name.trim().to_owned(), symbol.into()));
    let meanings: Option<Map<String, Value>> = given.split(',').map(meaning).collect();
    meanings.map(Value::Object).ok_or_else(|| "expected the form peg=o,hole=.".to_owned())
}
