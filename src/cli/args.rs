//! The subcommands.

use std::num::NonZero;
use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};
use serde::Serialize;

use super::flags::{
    Analyze, Budget, Flags, NoFlags, PegDeal, PegPosition, PegSolve, Solve, TowerDeal, TowerLayout, Verify,
};
use super::survey::SurveyArgs;
use crate::http::{HealthArgs, ServeArgs};

const EXIT_CODES: &str = "Exit codes: 0 solvable or legal, 1 unsolvable or illegal, 2 bad input, 3 unknown.";

/// Solves Tower, a domino patience, and peg solitaire. With no command, it serves HTTP.
#[derive(Debug, Parser)]
#[command(version, args_conflicts_with_subcommands = true, after_help = EXIT_CODES)]
pub(super) struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten, next_help_heading = "Options for serving")]
    pub serve: ServeArgs,
}

#[derive(Debug, Subcommand)]
pub(super) enum Command {
    /// Tower, the domino patience
    #[command(subcommand)]
    Tower(TowerCommand),
    /// Peg solitaire, on any board
    #[command(subcommand)]
    Peg(PegCommand),
    /// Serve the API and the page (the default)
    Serve(ServeArgs),
    /// Ask a running service whether it is alive
    Healthcheck(HealthArgs),
}

#[derive(Debug, Subcommand)]
pub(super) enum TowerCommand {
    /// Shuffle and lay out a game
    Deal(Job<TowerDeal>),
    /// Find a win, or prove that there is none
    #[command(after_help = EXIT_CODES)]
    Solve(Job<TowerLayout, Solve, Budget>),
    /// Judge every legal move
    #[command(after_help = EXIT_CODES, alias = "analyse")]
    Analyze(Job<TowerLayout, Analyze, Budget>),
    /// Replay moves and explain the first illegal one
    #[command(after_help = EXIT_CODES)]
    Verify(Job<TowerLayout, Verify>),
    /// Measure the share of deals that can be won
    Survey(SurveyArgs),
}

#[derive(Debug, Subcommand)]
pub(super) enum PegCommand {
    /// Make a puzzle that can be won
    Deal(Job<PegDeal>),
    /// Find a win, or prove that there is none
    #[command(after_help = EXIT_CODES)]
    Solve(Job<PegPosition, PegSolve, Budget>),
    /// Judge every legal jump
    #[command(after_help = EXIT_CODES, alias = "analyse")]
    Analyze(Job<PegPosition, Analyze, Budget>),
    /// Replay jumps and explain the first illegal one
    #[command(after_help = EXIT_CODES)]
    Verify(Job<PegPosition, Verify>),
    /// Show the named boards and the traditional figures
    Boards {
        /// Print the API's answer
        #[arg(long)]
        json: bool,
    },
}

/// One route's flags, and where its requests come from.
#[derive(Debug, Args, Serialize)]
pub(super) struct Job<Subject: Flags, Task: Flags = NoFlags, Limits: Flags = NoFlags> {
    #[command(flatten)]
    #[serde(flatten)]
    subject: Subject,
    #[command(flatten)]
    #[serde(flatten)]
    pub task: Task,
    #[command(flatten)]
    #[serde(flatten)]
    pub limits: Limits,
    #[command(flatten)]
    #[serde(skip)]
    pub io: Io,
}

#[derive(Debug, Args)]
pub(super) struct Io {
    /// A JSON request or, where one is needed, a drawn position; - is standard input. Flags override its fields
    pub file: Option<PathBuf>,
    /// Print the API's answer
    #[arg(long)]
    pub json: bool,
    /// Read a JSON request from each line, and print a JSON answer for each, in order
    #[arg(long)]
    pub batch: bool,
    /// Threads for --batch [default: all cores]
    #[arg(long, value_name = "N", requires = "batch")]
    pub threads: Option<NonZero<u8>>,
}
