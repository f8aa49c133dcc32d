//! The subcommands, and what each runs.

use clap::builder::Resettable;
use clap::{Arg, Args, Parser, Subcommand};

use super::exit::{self, Exit, Failure};
use super::flags::{
    Limits, Moves, PegAnalyze, PegDeal, PegPosition, PegSolve, TowerAnalyze, TowerDeal, TowerLayout, TowerSolve,
};
use super::job::{self, DealJob, Job};
use super::show;
use super::survey::{self, SurveyArgs};
use crate::api::{PegDealRequest, Solver, TowerDealRequest};
#[cfg(feature = "server")]
use crate::http::{self, HealthArgs, ServeArgs};

const EXIT_CODES: &str = "Exit codes: 0 solvable or legal, 1 unsolvable or illegal, 2 bad input, 3 unknown.";

/// Solves Tower, a domino patience, and peg solitaire.
#[derive(Debug, Parser)]
#[cfg_attr(feature = "server", doc = "With no command, it serves HTTP.")]
#[command(version, args_conflicts_with_subcommands = true, after_help = EXIT_CODES)]
pub(super) struct Cli {
    #[command(subcommand)]
    #[cfg(feature = "server")]
    command: Option<Command>,
    #[command(subcommand)]
    #[cfg(not(feature = "server"))]
    command: Command,
    #[cfg(feature = "server")]
    #[command(flatten, next_help_heading = "Options for serving")]
    serve: ServeArgs,
}

impl Cli {
    pub fn run(self) -> Result<Exit, Failure> {
        #[cfg(feature = "server")]
        let command = self.command.unwrap_or(Command::Serve(self.serve));
        #[cfg(not(feature = "server"))]
        let command = self.command;
        match command {
            Command::Tower(command) => command.run(),
            Command::Peg(command) => command.run(),
            #[cfg(feature = "server")]
            Command::Serve(args) => http::serve(args).map(|()| Exit::Yes).map_err(Failure::no),
            #[cfg(feature = "server")]
            Command::Healthcheck(args) => http::check_health(args).map(|()| Exit::Yes).map_err(Failure::no),
            Command::Notices => exit::print(include_str!("../../THIRD-PARTY-NOTICES.txt")).map(|()| Exit::Yes),
        }
    }
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Tower, the domino patience
    #[command(subcommand)]
    Tower(TowerCommand),
    /// Peg solitaire, on any board
    #[command(subcommand)]
    Peg(Box<PegCommand>),
    /// Serve the API and the page (the default)
    #[cfg(feature = "server")]
    Serve(ServeArgs),
    /// Ask a running service whether it is alive
    #[cfg(feature = "server")]
    Healthcheck(HealthArgs),
    /// Print the licences of the libraries in this program
    Notices,
}

#[derive(Debug, Subcommand)]
enum TowerCommand {
    /// Shuffle and lay out a game
    #[command(mut_arg("threads", also_for_a_pack))]
    Deal(DealJob<TowerDeal>),
    /// Find a win, or prove that there is none
    #[command(after_help = EXIT_CODES)]
    Solve(Solve<TowerLayout, TowerSolve>),
    /// Judge every legal move
    #[command(after_help = EXIT_CODES, alias = "analyse")]
    Analyze(Job<TowerLayout, TowerAnalyze, Limits>),
    /// Replay moves and explain the first illegal one
    #[command(after_help = EXIT_CODES)]
    Verify(Job<TowerLayout, Moves>),
    /// Find the move that lost a game, and say why
    #[command(after_help = EXIT_CODES)]
    Review(Job<TowerLayout, Moves, Limits>),
    /// Print an SVG picture of a layout, or of each of its moves
    Draw(Job<TowerLayout, Moves>),
    /// Measure the share of deals that can be won
    Survey(SurveyArgs),
}

impl TowerCommand {
    fn run(self) -> Result<Exit, Failure> {
        match self {
            Self::Deal(job) => job.run((Solver::tower_deal, TowerDealRequest::pack), show::tower::deal),
            Self::Solve(Solve { job, steps }) => {
                job.run(Solver::tower_solve, if steps { show::tower::steps } else { show::tower::solve })
            }
            Self::Analyze(job) => job.run(Solver::tower_analyze, show::tower::analyze),
            Self::Verify(job) => job.run(Solver::tower_verify, show::tower::verify),
            Self::Review(job) => job.run(Solver::tower_review, show::tower::review),
            Self::Draw(job) => job.run(Solver::tower_draw, show::picture),
            Self::Survey(args) => survey::run(args),
        }
    }
}

#[derive(Debug, Subcommand)]
enum PegCommand {
    /// Make a puzzle that can be won
    #[command(mut_arg("threads", also_for_a_pack))]
    Deal(DealJob<PegDeal>),
    /// Find a win, or prove that there is none
    #[command(after_help = EXIT_CODES, mut_arg("threads", also_for_one_search))]
    Solve(Solve<PegPosition, PegSolve>),
    /// Judge every legal jump
    #[command(after_help = EXIT_CODES, alias = "analyse", mut_arg("threads", also_for_one_search))]
    Analyze(Job<PegPosition, PegAnalyze, Limits>),
    /// Replay jumps and explain the first illegal one
    #[command(after_help = EXIT_CODES)]
    Verify(Job<PegPosition, Moves>),
    /// Find the jump that lost a game, and say why
    #[command(after_help = EXIT_CODES, mut_arg("threads", also_for_one_search))]
    Review(Job<PegPosition, Moves, Limits>),
    /// Print an SVG picture of a position, or of each chain of its jumps
    Draw(Job<PegPosition, Moves>),
    /// Show the named boards and the traditional figures
    Boards {
        /// Print the API's answer
        #[arg(long)]
        json: bool,
    },
}

impl PegCommand {
    fn run(self) -> Result<Exit, Failure> {
        match self {
            Self::Deal(job) => job.run((Solver::peg_deal, PegDealRequest::pack), show::peg::deal),
            Self::Solve(Solve { job, steps }) => {
                job.run(Solver::peg_solve, if steps { show::peg::steps } else { show::peg::solve })
            }
            Self::Analyze(job) => job.run(Solver::peg_analyze, show::peg::analyze),
            Self::Verify(job) => job.run(Solver::peg_verify, show::peg::verify),
            Self::Review(job) => job.run(Solver::peg_review, show::peg::review),
            Self::Draw(job) => job.run(Solver::peg_draw, show::picture),
            Self::Boards { json } => job::boards(json),
        }
    }
}

#[derive(Debug, Args)]
struct Solve<Subject: Args, Task: Args> {
    #[command(flatten)]
    job: Job<Subject, Task, Limits>,
    /// Draw each move, side by side to the terminal's width
    #[arg(long, conflicts_with_all = ["json", "batch"])]
    steps: bool,
}

/// Only a peg search can be long enough to share between threads.
fn also_for_one_search(threads: Arg) -> Arg {
    threads
        .requires(Resettable::Reset)
        .help("Threads for one long search, or for the lines of --batch [default: all cores]")
}

fn also_for_a_pack(threads: Arg) -> Arg {
    threads.requires(Resettable::Reset).requires("many").help("Threads for --deals or --batch [default: all cores]")
}
