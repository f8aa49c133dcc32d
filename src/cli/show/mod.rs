//! Answers as a person reads them.

mod coach;
pub(super) mod peg;
pub(super) mod tower;

use console::Term;
use indicatif::{ProgressBar, ProgressStyle};

use super::exit::Exit;
use crate::api::{Cost, Counts, DrawAnswer, MoveOutcome, Outcome, ReasonKind, Replay, Status};
use crate::common::picture::Picture;
use crate::error::Warning;

/// What to print, and how to exit.
pub(super) struct Report {
    pub text: String,
    pub warnings: Vec<Warning>,
    pub exit: Exit,
    /// It goes after the text, or to a file.
    pub certificate: Option<String>,
}

impl Report {
    /// Blank lines separate the blocks. Empty blocks are left out.
    fn new(exit: impl Into<Exit>, blocks: impl IntoIterator<Item = Vec<String>>) -> Self {
        let block = |lines: Vec<String>| lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect::<String>();
        let blocks: Vec<String> = blocks.into_iter().filter(|lines| !lines.is_empty()).map(block).collect();
        Self { text: blocks.join("\n"), warnings: Vec::new(), exit: exit.into(), certificate: None }
    }

    fn warned(self, warnings: &[Warning]) -> Self {
        Self { warnings: warnings.to_vec(), ..self }
    }

    /// The report of a search, which ends with the limit that cut it short.
    fn of_search(status: Status, cost: Cost, blocks: impl IntoIterator<Item = Vec<String>>) -> Self {
        Self::new(status, blocks.into_iter().chain([Vec::from_iter(limit_advice(cost))]))
    }
}

pub(super) fn picture<R>(_: &R, answer: &DrawAnswer) -> Report {
    Report { text: answer.svg.clone(), warnings: answer.warnings.clone(), exit: Exit::Yes, certificate: None }
}

/// It draws on standard error, and only if that is a terminal.
pub(super) fn progress_bar(deals: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {human_pos} of {human_len} deals, {eta} left");
    ProgressBar::new(deals).with_style(style.expect("the template is well-formed"))
}

/// The panels under a line that explains their marks, as wide as `COLUMNS` or else the terminal.
fn panels(legend: &str, picture: &Picture) -> Vec<String> {
    let asked = std::env::var("COLUMNS").ok().and_then(|columns| columns.trim().parse().ok()).filter(|&it| it > 0);
    // Standard error is still the terminal when the output goes to a pager.
    let measured = || [Term::stdout(), Term::stderr()].iter().find_map(Term::size_checked).map(|size| size.1.into());
    let text = picture.to_text(asked.or_else(measured).unwrap_or(80));
    [legend, ""].into_iter().chain(text.lines()).map(str::to_owned).collect()
}

/// "1 jump", "2 jumps".
fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn numbered(moves: impl IntoIterator<Item = String>) -> impl Iterator<Item = String> {
    (1..).zip(moves).map(|(number, written): (u32, _)| format!("{number:>2}. {written}"))
}

/// The lines of an explanation, `why`, take the place of the reason.
fn verdict(outcome: &Outcome, why: Option<Vec<String>>) -> Vec<String> {
    let word = match outcome.status {
        Status::Solvable => "Solvable.",
        Status::Unsolvable => "Unsolvable.",
        Status::Unknown => "Unknown.",
    };
    let mut lines = why.unwrap_or_else(|| vec![outcome.reason.as_ref().map_or("", |reason| reason.detail).to_owned()]);
    lines[0] = format!("{word} {}", lines[0]);
    lines
}

fn reason_name(kind: ReasonKind) -> &'static str {
    match kind {
        ReasonKind::OddTiles => "odd tiles",
        ReasonKind::PositionClass => "position class",
        ReasonKind::Pagoda => "pagoda",
        ReasonKind::Table => "table",
        ReasonKind::Exhausted => "complete search",
        ReasonKind::TimeLimit => "time limit",
        ReasonKind::NodeLimit => "node limit",
        ReasonKind::MemoryLimit => "memory limit",
        ReasonKind::Shutdown | ReasonKind::Cancelled => "stopped",
    }
}

/// Which limit cut the answer short, and the flag that raises it.
fn limit_advice(cost: Cost) -> Option<String> {
    let flag = match cost.limit? {
        ReasonKind::TimeLimit => "--time-limit-ms",
        ReasonKind::NodeLimit => "--node-limit",
        ReasonKind::MemoryLimit => "--search-memory-mb",
        _ => return None,
    };
    Some(format!("The {} cut the search short. Raise it with {flag}.", reason_name(cost.limit?)))
}

fn best_heading(left: u32, piece: &str, optimal: bool) -> String {
    let left = counted(left as usize, piece);
    if optimal { format!("The best line leaves {left}.") } else { format!("The best line found leaves {left}.") }
}

/// The `lines` of the verdict on a position, then a verdict on each of its moves, with any figures for those that win.
fn judgement(
    mut lines: Vec<String>,
    counts: Counts,
    options: impl Iterator<Item = (String, MoveOutcome, Vec<String>)>,
) -> Vec<String> {
    let options: Vec<_> = options.collect();
    let width = options.iter().map(|(written, ..)| written.len()).max().unwrap_or(0);
    let option = |(written, outcome, figures): &(String, MoveOutcome, Vec<String>)| {
        let result = match outcome.status {
            Status::Solvable => "wins",
            Status::Unsolvable => "loses",
            Status::Unknown => "unknown",
        };
        let more = match outcome.status {
            Status::Solvable => (!figures.is_empty()).then(|| format!(": {}", figures.join(", "))),
            _ => outcome.reason.map(|reason| format!(" ({})", reason_name(reason.kind))),
        };
        format!("{written:width$}  {result}{}", more.unwrap_or_default())
    };
    lines.extend(in_words(counts).map(|counts| format!("In all: {counts}.")));
    lines.extend(options.is_empty().then(|| "There is no legal move.".to_owned()));
    lines.extend(numbered(options.iter().map(option)));
    lines
}

/// `None` if no count was asked for.
fn in_words(counts: Counts) -> Option<String> {
    let Some(chance) = counts.win_chance? else { return Some("the budget ended before the count".to_owned()) };
    let solutions = match counts.solutions? {
        Some(1) => "1 solution".to_owned(),
        Some(count) => format!("{} solutions", count),
        None => "too many solutions to count".to_owned(),
    };
    Some(format!("{solutions}, random play wins {}%", three_figures(100.0 * chance)))
}

fn three_figures(number: f64) -> String {
    let decimals = if number > 0.0 { (2.0 - number.log10().floor()).clamp(0.0, 30.0) as usize } else { 0 };
    format!("{number:.decimals$}")
}

/// `board` is the position after the legal moves.
fn replayed(replay: &Replay, board: Vec<String>, (noun, piece): coach::Nouns) -> Report {
    let (played, left) = (counted(replay.played, noun), counted(replay.left, piece));
    let (exit, sentence) = match &replay.error {
        Some(error) => (Exit::No, format!("Illegal at {noun} {}: {}", error.number, error.detail)),
        None if replay.won => (Exit::Yes, format!("Legal, and won after {played}.")),
        None => (Exit::Yes, format!("Legal, but not won: {left} left after {played}.")),
    };
    Report::new(exit, [board, vec![sentence]])
}

/// A line that sets a field when the output is read back.
fn field(name: &str, value: &str) -> String {
    let value = crate::error::printable(value);
    format!("{name}: {}", if value.trim().is_empty() { format!("\"{value}\"") } else { value })
}
