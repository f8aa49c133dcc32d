//! The Tower's flags.

use std::ops::Not;

use clap::Args;
use serde::Serialize;

use super::{Flags, as_lines};

#[derive(Debug, Args, Serialize)]
pub struct TowerLayout {
    /// A column of tiles from the top, such as "1-0 0-0 2-1". Repeat the flag, or put each on a line
    #[arg(long, alias = "column", value_name = "TILES")]
    #[serde(serialize_with = "as_lines")]
    columns: Vec<String>,
    /// A row of tiles from the left, with a dot for a removed one. Repeat the flag, or put each on a line
    #[arg(long, alias = "row", value_name = "TILES")]
    #[serde(serialize_with = "as_lines")]
    rows: Vec<String>,
}

impl Flags for TowerLayout {
    const POSITION: &[&str] = &["rows", "columns"];
}

#[derive(Debug, Args, Serialize)]
pub struct TowerSolve {
    /// Where no win is found, show the line that leaves the fewest tiles
    #[arg(long)]
    #[serde(skip_serializing_if = "Not::not")]
    best_effort: bool,
    /// If it is lost, give the simplest reason why
    #[arg(long)]
    #[serde(skip_serializing_if = "Not::not")]
    explain: bool,
}

impl Flags for TowerSolve {}

#[derive(Debug, Args, Serialize)]
pub struct TowerAnalyze {
    /// Count the solutions, and work out the chance that random play wins
    #[arg(long)]
    #[serde(skip_serializing_if = "Not::not")]
    count: bool,
    /// If it is lost, give the simplest reason why
    #[arg(long)]
    #[serde(skip_serializing_if = "Not::not")]
    explain: bool,
}

impl Flags for TowerAnalyze {}

#[derive(Debug, Args, Serialize)]
pub struct TowerDeal {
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
