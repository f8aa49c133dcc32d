//! `--deals N`: a pack of deals, no two alike.

use std::io::{self, Write};
use std::num::NonZero;

use clap::{ArgGroup, Args};

use super::{Function, Job, check};
use crate::api::{Answer, Error, Request};
use crate::cli::exit::{self, Exit, Failure};
use crate::cli::flags::Flags;
use crate::cli::input::{self, Lines};
use crate::cli::show::{self, Report};

/// Up to so many answers, of which no two are alike, made on so many threads.
type Pack<R, A> = fn(&R, usize, usize) -> Result<Box<dyn Iterator<Item = A> + '_>, Error>;

#[derive(Debug, Args)]
#[command(group = ArgGroup::new("many").args(["deals", "batch"]))]
pub struct DealJob<Subject: Args> {
    #[command(flatten)]
    job: Job<Subject>,
    /// Print this many deals, no two alike up to symmetry, each with the seed that gives it on its own
    #[arg(long, value_name = "N")]
    deals: Option<NonZero<u64>>,
}

impl<Subject: Flags> DealJob<Subject> {
    pub fn run<R: Request, A: Answer>(
        self,
        (one, pack): (Function<R, A>, Pack<R, A>),
        show: fn(&R, &A) -> Report,
    ) -> Result<Exit, Failure> {
        let Some(wanted) = self.deals.map(NonZero::get) else { return self.job.run(one, show) };
        let (given, options) = (self.job.given()?, self.job.io);
        let refuse = |error: Error| {
            if options.json {
                exit::print(&exit::json_line(&error))?;
            }
            Err(error.into())
        };
        let contents = options.file.as_deref().map(|path| Lines::open(path)?.read_all()).transpose()?;
        let read = |contents: Option<String>| {
            let entries = contents.as_deref().map(|contents| input::read_requests(contents, None)).transpose()?;
            check(entries.and_then(|mut one| one.pop()).unwrap_or_default(), &given)
        };
        let request = match contents.transpose().and_then(read) {
            Ok(request) => request,
            Err(error) => return refuse(error),
        };
        let answers = match pack(&request, wanted.try_into().unwrap_or(usize::MAX), options.threads()) {
            Ok(answers) => answers,
            Err(error) => return refuse(error),
        };

        let bar = show::progress_bar(wanted);
        let written = (0..wanted).zip(answers).try_for_each(|(index, answer)| {
            let text = if options.json { exit::json_line(&answer) } else { in_words(&show(&request, &answer), index) };
            bar.inc(1);
            // The bar and the deals may share a terminal.
            bar.suspend(|| io::stdout().write_all(text.as_bytes()))
        });
        let found = bar.position();
        bar.finish_and_clear();
        if written.is_ok() && found < wanted {
            return Err(Failure::no(format!(
                "Only {found} of the {wanted} deals were found: the other tries gave none, or one like these. Ask \
                 for fewer, or allow more kinds of deal."
            )));
        }
        exit::unless_pipe_closed(written).map(|()| Exit::Yes)
    }
}

/// Every deal has the same warnings, so they are given once.
fn in_words(report: &Report, index: u64) -> String {
    if index > 0 {
        return format!("\n{}", report.text);
    }
    report.warnings.iter().for_each(|warning| exit::remark("warning", &warning.to_string()));
    report.text.clone()
}
