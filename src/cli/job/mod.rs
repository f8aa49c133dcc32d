//! Runs one of the API's routes: on a file, on each line of a batch, or for a pack of deals.

mod batch;
mod pack;
mod watch;

use std::io::{self, IsTerminal};
use std::num::NonZero;
use std::path::{Path, PathBuf};

use clap::Args;

pub use self::pack::DealJob;
use super::certificate_file::CertificateFile;
use super::exit::{self, Exit, Failure};
use super::flags::{Flags, Given, NoFlags};
use super::input::{self, Lines, PlainText, STANDARD_INPUT};
use super::show::{self, Report};
use crate::api::request::{self, Entries};
use crate::api::{Answer, Call, Error, PegBoardsRequest, Request, Settings, Solver, routes};
use crate::platform::threads;

/// One of the solver's functions.
type Function<R, A> = fn(&Solver, &R, &Call) -> Result<A, Error>;

/// One route's flags, and where its requests come from.
#[derive(Debug, Args)]
pub struct Job<Subject: Args, Task: Args = NoFlags, Limits: Args = NoFlags> {
    #[command(flatten)]
    subject: Subject,
    #[command(flatten)]
    task: Task,
    #[command(flatten)]
    limits: Limits,
    #[command(flatten)]
    io: Io,
}

#[derive(Debug, Args)]
struct Io {
    /// A JSON request or, where one is needed, a drawn position; - is standard input. Flags override its fields
    file: Option<PathBuf>,
    /// Print the API's answer
    #[arg(long)]
    json: bool,
    /// Read a JSON request from each line, and print a JSON answer for each, in order
    #[arg(long)]
    batch: bool,
    /// Threads for --batch [default: all cores]
    #[arg(long, value_name = "N", requires = "batch")]
    threads: Option<NonZero<u8>>,
}

impl Io {
    fn threads(&self) -> usize {
        self.threads.map_or_else(threads::available, |given| given.get().into())
    }
}

impl<Subject: Flags, Task: Flags, Limits: Flags> Job<Subject, Task, Limits> {
    fn given(&self) -> Result<Given, Failure> {
        // The machine is the user's own, so there is no maximum time. A batch gives each thread its own line.
        let threads = if self.io.batch { 1 } else { self.io.threads() };
        let settings = Settings { max_time_limit_ms: u64::MAX, threads, ..Settings::default() };
        let mut given = Given { fields: Entries::default(), settings, saved_problem: None, certificate_file: None };
        given.add(&self.subject)?;
        given.add(&self.task)?;
        given.add(&self.limits)?;
        Ok(given)
    }

    pub fn run<R: Request, A: Answer>(
        self,
        function: Function<R, A>,
        show: fn(&R, &A) -> Report,
    ) -> Result<Exit, Failure> {
        let (given, io) = (self.given()?, self.io);
        let solver = Solver::new(given.settings);
        if io.batch {
            let lines = Lines::open(io.file.as_deref().unwrap_or(Path::new(STANDARD_INPUT)))?;
            let answer = move |entries: Entries| function(&solver, &check(entries, &given)?, &Call::default());
            return batch::run(lines, io.threads(), answer);
        }
        let drawing = Subject::POSITION.first();
        let lacks_position = drawing.is_some() && !Subject::POSITION.iter().any(|name| given.fields.has(name));
        let saved_problem = given.saved_problem.as_ref().filter(|_| lacks_position);
        let piped = (lacks_position && !io::stdin().is_terminal()).then_some(Path::new(STANDARD_INPUT));
        let contents = io.file.as_deref().or(piped).map(|path| Lines::open(path)?.read_all()).transpose()?;
        let names: Vec<&str> = request::field_names::<R>().collect();
        let plain = drawing.map(|drawing| PlainText { drawing, names: &names });
        let read = |contents: Option<&str>| match contents {
            Some(contents) if !contents.trim().is_empty() || saved_problem.is_none() => {
                Ok(input::read_requests(contents, plain)?.into_iter().flat_map(|it| check_each(it, &given)).collect())
            }
            _ => Ok(vec![check(saved_problem.cloned().unwrap_or_default(), &given)]),
        };
        let requests: Result<Vec<_>, Error> = contents.transpose().and_then(|contents| read(contents.as_deref()));
        let answer = |request: R| {
            watch::watched(|call| function(&solver, &request, call)).map(|answer| (show(&request, &answer), answer))
        };
        let requests = requests.unwrap_or_else(|error| vec![Err(error)]);
        if given.certificate_file.is_some() && requests.len() > 1 {
            let count = requests.len();
            return Err(Failure::bad_input(format!("--certificate-file takes one position, and there are {count}.")));
        }
        print_each(requests, answer, io.json, given.certificate_file.as_ref())
    }
}

/// The request that a file's fields and the flags make together.
fn check<R: Request>(mut entries: Entries, given: &Given) -> Result<R, Error> {
    given.apply_to(&mut entries)?;
    routes::from_entries(entries)
}

/// The request, or one for each of the positions that it holds.
fn check_each<R: Request>(entries: Entries, given: &Given) -> Vec<Result<R, Error>> {
    let checked = check(entries.clone(), given);
    let each = checked.as_ref().err().and_then(|error| input::split(&entries, error));
    each.map_or_else(|| vec![checked], |each| each.into_iter().map(|one| check(one, given)).collect())
}

/// Answers the requests in turn, and ends as the worst of them does.
fn print_each<R, A: Answer>(
    requests: Vec<Result<R, Error>>,
    answer: impl Fn(R) -> Result<(Report, A), Error>,
    json: bool,
    certificate_file: Option<&CertificateFile>,
) -> Result<Exit, Failure> {
    let (count, mut worst) = (requests.len(), Exit::Yes);
    for (number, request) in (1..).zip(requests) {
        if count > 1 && !json {
            exit::print(&format!("{}Position {number} of {count}\n\n", if number > 1 { "\n" } else { "" }))?;
        }
        let exit = match request.and_then(&answer) {
            Ok((mut report, answer)) => {
                let to_write = certificate_file.map(|file| (file, report.certificate.take()));
                let exit = finish(report, &answer, json)?;
                to_write.map_or(Ok(()), |(file, certificate)| file.write(certificate.as_deref()))?;
                exit
            }
            Err(error) => {
                if json {
                    exit::print(&exit::json_line(&error))?;
                }
                let place = if count > 1 { format!("Position {number}: ") } else { String::new() };
                Failure::bad_input(place + error.detail()).report()
            }
        };
        worst = worst.or_worse(exit);
    }
    Ok(worst)
}

pub fn boards(json: bool) -> Result<Exit, Failure> {
    let answer = Solver::new(Settings::default()).peg_boards(&PegBoardsRequest, &Call::default())?;
    finish(show::peg::boards(&answer), &answer, json)
}

fn finish(report: Report, answer: &impl Answer, json: bool) -> Result<Exit, Failure> {
    if json {
        exit::print(&exit::json_line(answer))?;
    } else {
        report.warnings.iter().for_each(|warning| exit::remark("warning", &warning.to_string()));
        exit::print(&report.text)?;
        report.certificate.map_or(Ok(()), |certificate| exit::print(&format!("\n{certificate}")))?;
    }
    Ok(report.exit)
}
