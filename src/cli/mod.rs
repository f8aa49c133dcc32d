//! The command line. docs/cli.md describes it.

mod certificate_file;
mod commands;
mod exit;
mod flags;
mod input;
mod job;
mod show;
mod survey;

use std::process::ExitCode;

use clap::Parser;
use clap::error::ErrorKind;
use commands::Cli;
use exit::Failure;

/// Does what the process's arguments ask for.
pub fn run() -> ExitCode {
    let outcome = match Cli::try_parse() {
        Ok(cli) => cli.run(),
        Err(error) if !error.use_stderr() || error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            error.exit()
        }
        Err(error) => Err(Failure::bad_input(on_one_line(&error))),
    };
    ExitCode::from(outcome.unwrap_or_else(Failure::report) as u8)
}

/// The cause and any tip, without the usage text that would bury them in a service's log.
fn on_one_line(error: &clap::Error) -> String {
    let message = error.render().to_string();
    let lines = message.lines().take_while(|line| !line.starts_with("Usage:") && !line.starts_with("For more"));
    let words: Vec<&str> = lines.flat_map(str::split_whitespace).skip_while(|&word| word == "error:").collect();
    words.join(" ").replace(" tip:", "; tip:")
}
