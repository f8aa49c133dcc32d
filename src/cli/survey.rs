//! `tower survey`: the share of deals that can be won.

use std::num::NonZero;
use std::time::Instant;

use serde::Serialize;

use super::exit::{self, Exit, Failure};
use super::show::progress_bar;
use crate::api;
use crate::platform::threads;
use crate::tower::Survey;

#[derive(Debug, clap::Args)]
pub(super) struct SurveyArgs {
    /// How many deals to solve
    #[arg(long, value_name = "N")]
    deals: NonZero<u64>,
    /// Any text; the same one gives the same result on any number of threads [default: a random one]
    #[arg(long, value_name = "TEXT", allow_negative_numbers = true)]
    seed: Option<String>,
    /// [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Keep the shuffles that the redeal rule would reject
    #[arg(long)]
    no_redeal: bool,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Finding<'a> {
    deals: u64,
    solvable: u64,
    share: f64,
    /// The 95% Wilson interval of the share.
    interval: (f64, f64),
    seed: &'a str,
    redeal: bool,
    elapsed_ms: f64,
}

pub(super) fn run(args: SurveyArgs) -> Result<Exit, Failure> {
    let (deals, seed, redeal) = (args.deals.get(), &api::seed::or_random(args.seed.as_deref())?, !args.no_redeal);
    let threads = args.threads.map_or_else(threads::available, usize::from);
    let bar = progress_bar(deals);
    let started = Instant::now();
    let tally = Survey::new(seed, deals).redeal(redeal).threads(threads).run(|done| bar.inc(done));
    let elapsed_ms = started.elapsed().as_nanos() as f64 / 1e6;
    bar.finish_and_clear();

    let (solvable, interval) = (tally.solvable, tally.wilson_interval());
    let finding =
        Finding { deals, solvable, share: solvable as f64 / deals as f64, interval, seed, redeal, elapsed_ms };
    exit::print(&if args.json { exit::json_line(&finding) } else { finding.in_words() })?;
    Ok(Exit::Yes)
}

impl Finding<'_> {
    fn in_words(&self) -> String {
        let Self { deals, solvable, share, interval: (low, high), .. } = self;
        // Enough decimals for the ends of the interval to differ in two digits.
        let decimals = (1.0 - (100.0 * (high - low)).log10()).ceil().clamp(1.0, 6.0) as usize;
        let [share, low, high] = [share, low, high].map(|part| format!("{:.decimals$}%", 100.0 * part));
        let rule = if self.redeal { "with" } else { "without" };
        let seed = crate::error::printable(self.seed);
        format!(
            "{solvable} of {deals} deals can be won: {share} (95% interval {low} to {high}).\n\
             Dealt {rule} the redeal rule, from seed {seed}.\n"
        )
    }
}
