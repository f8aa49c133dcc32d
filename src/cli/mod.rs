//! The command line.

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::http;

#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: http::ServeArgs,
}

#[derive(Subcommand)]
enum Command {
    Serve(http::ServeArgs),
    Healthcheck(http::HealthArgs),
}

/// Runs the program.
pub fn run() -> ExitCode {
    let arguments = Arguments::parse();
    let result = match arguments.command.unwrap_or(Command::Serve(arguments.serve)) {
        Command::Serve(args) => http::serve(args),
        Command::Healthcheck(args) => http::check_health(args),
    };
    result.inspect_err(|error| eprintln!("error: {error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
