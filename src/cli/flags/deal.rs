//! The flags of the two games' deals.

use clap::Args;
use serde_json::Value;

use super::{Flags, PegNumbering, as_lines, set, text};
use crate::api::{Error, peg, tower};

#[derive(Debug, Args)]
pub(in crate::cli) struct TowerDeal {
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

impl Flags<tower::fields::DealFields> for TowerDeal {
    fn apply(&self, fields: &mut tower::fields::DealFields) -> Result<(), Error> {
        set(&mut fields.seed, self.seed.clone());
        set(&mut fields.solvable, self.solvable);
        set(&mut fields.difficulty, self.difficulty.clone());
        Ok(())
    }
}

#[derive(Debug, Args)]
pub(in crate::cli) struct PegDeal {
    /// A name from `peg boards` [default: english]
    #[arg(long, value_name = "NAME")]
    board: Option<String>,
    /// Instead of --board: a diagram whose holes are the board. Put each row on a line, or repeat the flag
    #[arg(long, value_name = "ROWS", allow_hyphen_values = true)]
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
    /// Where the last peg is to stand [default: the seed picks]
    #[arg(long, value_name = "HOLE", value_parser = text)]
    end: Option<Value>,
    /// Any text; the same one gives the same deal [default: a random one]
    #[arg(long, value_name = "TEXT", allow_negative_numbers = true)]
    seed: Option<String>,
    #[command(flatten)]
    numbering: PegNumbering,
    /// diagonal, for jumps in eight directions on a square board; with --shape also square or triangular
    #[arg(long, value_name = "NAME")]
    lattice: Option<String>,
}

impl Flags<peg::fields::DealFields> for PegDeal {
    fn apply(&self, fields: &mut peg::fields::DealFields) -> Result<(), Error> {
        set(&mut fields.board, self.board.clone());
        set(&mut fields.shape, as_lines(&self.shape));
        set(&mut fields.pegs, self.pegs);
        set(&mut fields.difficulty, self.difficulty.clone());
        set(&mut fields.unique, self.unique);
        set(&mut fields.end, self.end.clone());
        set(&mut fields.seed, self.seed.clone());
        set(&mut fields.lattice, self.lattice.clone());
        self.numbering.apply(&mut fields.notation, &mut fields.origin)
    }
}
