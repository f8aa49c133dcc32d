//! Runs one of the API's routes for the command line.

use std::io::{self, IsTerminal};
use std::path::Path;

use serde_json::Value;

use super::args::Job;
use super::exit::{self, Exit, Failure};
use super::flags::Flags;
use super::lines::{Lines, STANDARD_INPUT};
use super::show::{self, Report};
use super::{batch, input};
use crate::api::{self, Answer, Call, Entries, Error, PegBoardsRequest, Request, Settings, Solver};

/// Whose position a route takes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Game {
    None,
    Tower,
    Peg,
}

impl Game {
    /// The fields that give a position. Plain text stands for the first.
    fn position_fields(self) -> &'static [&'static str] {
        match self {
            Self::None => &[],
            Self::Tower => &["rows", "columns"],
            Self::Peg => &["position", "start", "pegs"],
        }
    }
}

type Route<R, A> = fn(&Solver, &R, &Call) -> Result<A, Error>;

pub(super) fn run<R: Request, A: Answer>(
    job: Job<impl Flags, impl Flags, impl Flags>,
    game: Game,
    route: Route<R, A>,
    show: fn(&R, &A) -> Report,
) -> Result<Exit, Failure> {
    let mut flags = flag_fields(&job);
    if let Some(path) = job.task.moves_file() {
        flags.0.push(("moves".into(), input::read_moves(&Lines::open(path)?.read_all()??)?));
    }
    let solver = solver(job.limits.search_memory_mb());
    let answer = move |request: R| route(&solver, &request, &Call::default()).map(|answer| (request, answer));
    if job.io.batch {
        let lines = Lines::open(job.io.file.as_deref().unwrap_or(Path::new(STANDARD_INPUT)))?;
        return batch::run(lines, job.io.threads, move |line| {
            let request = if flags.0.is_empty() {
                api::from_json(line.as_bytes())
            } else {
                api::from_entries(input::overlay(Entries::from_json(line.as_bytes())?, &flags)?)
            };
            answer(request?).map(|(_, answer)| answer.into_json())
        });
    }
    let lacks_position =
        game != Game::None && !flags.0.iter().any(|(name, _)| game.position_fields().contains(&&**name));
    let piped = (lacks_position && !io::stdin().is_terminal()).then_some(Path::new(STANDARD_INPUT));
    let contents = job.io.file.as_deref().or(piped).map(|path| Lines::open(path)?.read_all()).transpose()?;
    let answered = contents.transpose().and_then(|contents| {
        let file =
            contents.as_deref().map(|contents| input::read_request(contents, game.position_fields().first().copied()));
        answer(api::from_entries(input::overlay(file.transpose()?.unwrap_or_default(), &flags)?)?)
    });
    match answered {
        Ok((request, answer)) => finish(show(&request, &answer), &answer, job.io.json),
        Err(error) => {
            if job.io.json {
                exit::print(&exit::json_line(&error))?;
            }
            Err(error.into())
        }
    }
}

pub(super) fn boards(json: bool) -> Result<Exit, Failure> {
    let answer = solver(None).peg_boards(&PegBoardsRequest, &Call::default())?;
    finish(show::peg::boards(&answer), &answer, json)
}

/// The machine is the user's own, so there is no maximum time.
fn solver(search_memory_mb: Option<u32>) -> Solver {
    let search_memory_mb = search_memory_mb.map_or(Settings::default().search_memory_mb, |given| given as usize);
    Solver::new(Settings { max_time_limit_ms: u64::MAX, search_memory_mb })
}

fn flag_fields(job: &impl serde::Serialize) -> Entries<'static> {
    let Ok(Value::Object(fields)) = serde_json::to_value(job) else {
        unreachable!("flags are structs of plain values")
    };
    Entries(
        fields.into_iter().filter(|(_, value)| !value.is_null()).map(|(name, value)| (name.into(), value)).collect(),
    )
}

fn finish(report: Report, answer: &impl Answer, json: bool) -> Result<Exit, Failure> {
    if json {
        exit::print(&exit::json_line(answer))?;
    } else {
        report.warnings.iter().for_each(|warning| exit::remark("warning", warning));
        exit::print(&report.text)?;
    }
    Ok(report.exit)
}
