//! Peg solitaire's answers as text.

use super::{Exit, Report, best_heading, counted, field, judgement, numbered, replayed, verdict};
use crate::api::peg::answers::{PegEcho, PegMove};
use crate::api::peg::setup::Setup;
use crate::api::verdict::Outcome;
use crate::api::{
    PegAnalyzeAnswer, PegAnalyzeRequest, PegBoardsAnswer, PegDealAnswer, PegDealRequest, PegSolveAnswer,
    PegSolveRequest, PegVerifyAnswer, PegVerifyRequest,
};
use crate::peg::notation::{Label, Rows};
use crate::peg::{Board, Hole, Lattice, named_boards};

pub fn deal(request: &PegDealRequest, answer: &PegDealAnswer) -> Report {
    let fields =
        [("seed", &*answer.seed), ("board", answer.board), ("notation", answer.notation), ("end", answer.end.as_str())];
    let fields = fields.map(|(name, value)| field(name, value)).to_vec();
    Report::new(Exit::Yes, [fields, draw_pegs(&request.board.board, &answer.position)])
}

pub fn solve(request: &PegSolveRequest, answer: &PegSolveAnswer) -> Report {
    let mut verdict = vec![verdict(&answer.outcome)];
    if let (Some(moves), Some(text), Some(chains)) = (&answer.moves, &answer.text, answer.chains) {
        let proof = match answer.optimal {
            Some(true) => ", the fewest possible",
            Some(false) => ", the fewest found within the budget",
            None => "",
        };
        verdict = vec![format!("Solvable in {} ({}{proof}).", counted(moves.len(), "jump"), counted(chains, "chain"))];
        match answer.optimal {
            Some(_) => verdict.extend(numbered(text.split_whitespace().map(str::to_owned))),
            None => verdict.extend(numbered(moves.iter().map(write))),
        }
    }
    let best = answer.best.iter().flat_map(|best| {
        [best_heading(best.left, "peg", best.optimal)].into_iter().chain(numbered(best.moves.iter().map(write)))
    });
    let blocks =
        [position(&request.setup, &answer.echo), verdict, weights(&request.setup, &answer.outcome), best.collect()];
    warned(Report::new(answer.outcome.status, blocks), &answer.echo)
}

pub fn analyze(request: &PegAnalyzeRequest, answer: &PegAnalyzeAnswer) -> Report {
    let options = answer.options.iter().map(|option| (write(&option.played), &option.outcome, option.counts));
    let judgement = judgement(&answer.outcome, answer.counts, options);
    let blocks = [position(&request.setup, &answer.echo), judgement, weights(&request.setup, &answer.outcome)];
    warned(Report::new(answer.outcome.status, blocks), &answer.echo)
}

pub fn verify(request: &PegVerifyRequest, answer: &PegVerifyAnswer) -> Report {
    warned(replayed(&answer.replay, position(&request.setup, &answer.echo), ("jump", "peg")), &answer.echo)
}

pub fn boards(answer: &PegBoardsAnswer) -> Report {
    let blocks = answer.boards.iter().zip(named_boards()).flat_map(|(listed, named)| {
        let titled = |title: String, rows| [vec![title], draw_pegs(&named.board, rows)].concat();
        let board =
            titled(format!("{}: {} holes, {} lattice", listed.name, listed.holes, listed.lattice), &listed.position);
        let figures: Vec<_> = listed.figures.iter().map(|(name, rows)| titled(format!("{name:^13}"), rows)).collect();
        [board].into_iter().chain(figures.chunks(3).map(side_by_side)).collect::<Vec<_>>()
    });
    Report::new(Exit::Yes, blocks)
}

fn warned(report: Report, echo: &PegEcho) -> Report {
    Report { warnings: echo.warnings.clone(), ..report }
}

fn write(jump: &PegMove) -> String {
    format!("{}-{}", jump.from, jump.to)
}

/// The problem in words, then the pegs beside the holes' names.
fn position(setup: &Setup, echo: &PegEcho) -> Vec<String> {
    let finish = match (&echo.goal, echo.end.unwrap_or(Label::ANY)) {
        (Some(goal), _) => format!("pegs on {}", goal.iter().map(Label::as_str).collect::<Vec<_>>().join(" ")),
        (None, Label::ANY) => "one peg anywhere".to_owned(),
        (None, end) => format!("one peg on {end}"),
    };
    let (board, naming) = (&setup.problem.board, setup.naming());
    let pictures = [draw_pegs(board, &echo.position), draw(board, |hole| naming.label(hole).to_string())];
    [vec![format!("The {} board, to finish with {finish}.", echo.board), String::new()], side_by_side(&pictures)]
        .concat()
}

fn weights(setup: &Setup, outcome: &Outcome) -> Vec<String> {
    match outcome.reason.as_ref().map(|reason| &reason.weights).filter(|weights| !weights.is_empty()) {
        Some(weights) => draw(&setup.problem.board, |hole| weights[usize::from(hole)].1.to_string()),
        None => Vec::new(),
    }
}

fn draw_pegs(board: &Board, rows: &Rows) -> Vec<String> {
    let symbols: Vec<char> = rows.iter().flat_map(str::chars).filter(|&symbol| symbol != ' ').collect();
    draw(board, |hole| symbols[usize::from(hole)].to_string())
}

/// The board with a text in each hole. On a triangular lattice each row is set off by half a cell.
fn draw(board: &Board, text: impl Fn(Hole) -> String) -> Vec<String> {
    let texts: Vec<String> = board.all().iter().map(text).collect();
    let width = texts.iter().map(String::len).max().unwrap_or(1);
    let (pitch, lean) = match board.lattice() {
        Lattice::Square => (width + 1, 0),
        Lattice::Triangular => (width / 2 * 2 + 2, width / 2 + 1),
    };
    let starts =
        board.cells().iter().map(|cell| cell.column as usize * pitch + (board.rows() - cell.row as usize) * lean);
    let margin = starts.clone().min().unwrap_or(0);
    let mut lines = vec![String::new(); board.rows()];
    for ((cell, start), text) in board.cells().iter().zip(starts).zip(texts) {
        let line = &mut lines[cell.row as usize];
        *line = format!("{line:0$}{text:>width$}", start - margin);
    }
    lines
}

/// Pictures of one height, in a row.
fn side_by_side(pictures: &[Vec<String>]) -> Vec<String> {
    let mut lines = vec![String::new(); pictures.first().map_or(0, Vec::len)];
    for picture in pictures {
        let width = picture.iter().map(String::len).max().unwrap_or(0) + 5;
        lines.iter_mut().zip(picture).for_each(|(line, part)| *line += &format!("{part:width$}"));
    }
    lines
}
