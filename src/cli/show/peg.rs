//! Peg solitaire's answers as text.

use super::{
    Exit, Report, best_heading, coach, counted, field, in_words, judgement, numbered, panels, replayed, three_figures,
    verdict,
};
use crate::api::{
    Explanation, Outcome, PegAnalyzeAnswer, PegAnalyzeRequest, PegBoardsAnswer, PegDealAnswer, PegDealRequest, PegEcho,
    PegEnd, PegFinish, PegMove, PegOption, PegRescue, PegReviewAnswer, PegReviewRequest, PegSolveAnswer,
    PegSolveRequest, PegVerifyAnswer, PegVerifyRequest, Status,
};
use crate::peg::notation::{CUSTOM, Naming};
use crate::peg::{Board, Hole, Label, Lattice, Move, Numbering, Position};

const NOUNS: coach::Nouns = ("jump", "peg");

pub fn deal(_: &PegDealRequest, answer: &PegDealAnswer) -> Report {
    let mut fields = vec![field("seed", &answer.seed), field("board", answer.board)];
    fields.extend(answer.lattice.map(|lattice| field("lattice", lattice.name())));
    fields.push(field("notation", answer.notation.name()));
    fields.extend(answer.origin.map(|origin| field("origin", &origin.to_string())));
    fields.push(field("end", answer.end.as_str()));
    fields.extend(answer.difficulty.map(|difficulty| field("difficulty", difficulty.name())));
    fields.extend(answer.win_chance.map(|chance| field("win_chance", &three_figures(chance))));
    fields.extend(answer.unique.map(|unique| field("unique", &unique.to_string())));
    fields.extend(answer.rating.map(|rating| field("rating", &format!("{rating:.2}"))));
    // A custom board is read back exactly as it is drawn, so it is not spread out.
    let as_drawn = || answer.position.draw().lines().map(str::to_owned).collect();
    let pegs = if answer.board == CUSTOM { as_drawn() } else { draw_pegs(&answer.position) };
    Report::new(Exit::Yes, [fields, pegs]).warned(&answer.warnings)
}

pub fn solve(_: &PegSolveRequest, answer: &PegSolveAnswer) -> Report {
    solved(answer, Vec::new())
}

pub fn steps(request: &PegSolveRequest, answer: &PegSolveAnswer) -> Report {
    let line = answer.moves.iter().chain(answer.best.iter().map(|best| &best.moves)).flatten();
    let moves: Vec<Move> = line.map(|jump| Move::new(jump.from.cell(), jump.to.cell())).collect();
    if moves.is_empty() {
        return solve(request, answer);
    }
    let picture = request.problem().draw(moves, numbering(&answer.echo)).expect("the solver's lines are legal");
    solved(answer, panels("In each step, @ jumps over every * and lands on o.", &picture))
}

/// With `steps`, lines are listed by chains, so that their numbers are those of the panels.
fn solved(answer: &PegSolveAnswer, steps: Vec<String>) -> Report {
    let list = |moves: &[PegMove], text: &str, by_chains: bool| -> Vec<String> {
        if by_chains || !steps.is_empty() {
            numbered(text.split_whitespace().map(str::to_owned)).collect()
        } else {
            numbered(moves.iter().map(write)).collect()
        }
    };
    let (mut verdict, evidence) = grounds(&answer.echo, &answer.outcome, answer.explanation.as_ref());
    if let (Some(moves), Some(text), Some(chains)) = (&answer.moves, &answer.text, answer.chains) {
        let proof = match answer.optimal.zip(answer.lower_bound) {
            Some((true, _)) => ", the fewest possible".to_owned(),
            Some((false, bound)) => format!(", the fewest found within the budget; no win has fewer than {bound}"),
            None => String::new(),
        };
        verdict = vec![format!("Solvable in {} ({}{proof}).", counted(moves.len(), "jump"), counted(chains, "chain"))];
        verdict.extend(list(moves, text, answer.optimal.is_some()));
    }
    let best = answer.best.iter().flat_map(|best| {
        [best_heading(best.left, "peg", best.optimal)].into_iter().chain(list(&best.moves, &best.text, false))
    });
    let rescue = answer.rescue.as_ref().map(|found| rescue(found.as_ref(), answer.cost.limit.is_some()));
    let blocks = [position(&answer.echo), verdict, evidence, rescue.unwrap_or_default(), best.collect(), steps];
    let report = Report::of_search(answer.outcome.status, answer.cost, blocks).warned(&answer.echo.warnings);
    Report { certificate: answer.certificate.clone().flatten(), ..report }
}

pub fn analyze(_: &PegAnalyzeRequest, answer: &PegAnalyzeAnswer) -> Report {
    let figures = |option: &PegOption| {
        let found = if option.optimal == Some(true) { "" } else { ", the fewest found" };
        let chains = option.chains.flatten().map(|chains| counted(chains as usize, "chain") + found);
        chains.into_iter().chain(in_words(option.counts)).collect()
    };
    let options = answer.options.iter().map(|option| (write(&option.played), option.outcome, figures(option)));
    let (mut verdict, evidence) = grounds(&answer.echo, &answer.outcome, answer.explanation.as_ref());
    verdict.extend(answer.rating.flatten().map(|rating| format!("It rates {rating:.2}.")));
    let blocks = [
        position(&answer.echo),
        judgement(verdict, answer.counts, options),
        evidence,
        answer.finishes.as_deref().map(finishes).unwrap_or_default(),
    ];
    Report::of_search(answer.outcome.status, answer.cost, blocks).warned(&answer.echo.warnings)
}

pub fn verify(_: &PegVerifyRequest, answer: &PegVerifyAnswer) -> Report {
    replayed(&answer.replay, position(&answer.echo), NOUNS).warned(&answer.echo.warnings)
}

pub fn review(_: &PegReviewRequest, answer: &PegReviewAnswer) -> Report {
    let steps: Vec<_> = answer.steps.iter().map(|step| (write(&step.played), step.outcome)).collect();
    let mistake = answer.mistake.as_ref();
    let better = mistake.map(|mistake| (mistake.index, mistake.better.iter().map(write).collect()));
    let summary = coach::summary((answer.status, answer.won), &steps, better, NOUNS);
    let explanation = mistake.map(|mistake| &mistake.explanation).or(answer.explanation.as_ref());
    let summary = [vec![summary], explanation.map(why).unwrap_or_default()].concat();
    let weights = draw_weights(&answer.echo, explanation.map_or(&[], |explanation| &explanation.weights));
    let steps = coach::steps(&steps, mistake.map(|mistake| mistake.index));
    Report::of_search(answer.status, answer.cost, [position(&answer.echo), steps, summary, weights])
        .warned(&answer.echo.warnings)
}

pub fn boards(answer: &PegBoardsAnswer) -> Report {
    let blocks = answer.boards.iter().flat_map(|listed| {
        let titled = |title: String, position| [vec![title], draw_pegs(position)].concat();
        let board =
            titled(format!("{}: {} holes, {} lattice", listed.name, listed.holes, listed.lattice), &listed.position);
        let figures: Vec<_> = listed.figures.iter().map(|(name, pegs)| titled(format!("{name:^13}"), pegs)).collect();
        [board].into_iter().chain(figures.chunks(3).map(side_by_side)).collect::<Vec<_>>()
    });
    Report::new(Exit::Yes, blocks)
}

fn write(jump: &PegMove) -> String {
    format!("{}-{}", jump.from, jump.to)
}

fn spaced(holes: &[Label]) -> String {
    holes.iter().map(Label::as_str).collect::<Vec<_>>().join(" ")
}

/// How the heading words each field that gives a finish, and each lattice that a board's name does not tell.
const FINISHES: [(&str, &str); 4] = [
    ("end", "finish with one peg on "),
    ("end", "finish with one peg "),
    ("goal", "finish with pegs on "),
    ("reach", "reach "),
];
const LATTICES: [(Lattice, &str); 2] =
    [(Lattice::Diagonal, " with diagonal jumps"), (Lattice::Triangular, " on a triangular lattice")];

/// The first line of a report.
pub(in crate::cli) struct Heading<'a> {
    pub board: &'a str,
    pub lattice: Option<Lattice>,
    /// A field and its value.
    pub finish: (&'static str, &'a str),
}

fn heading(echo: &PegEcho) -> String {
    let (words, holes) = match (&echo.goal, &echo.reach, echo.end) {
        (Some(goal), ..) => (FINISHES[2].1, spaced(goal)),
        (_, Some(reach), _) => (FINISHES[3].1, spaced(reach)),
        (.., Some(PegEnd::Hole(end))) => (FINISHES[0].1, end.to_string()),
        _ => (FINISHES[1].1, "anywhere".to_owned()),
    };
    let is_told = echo.board != CUSTOM && echo.lattice != Lattice::Diagonal;
    let lattice = LATTICES.iter().find(|&&(lattice, _)| lattice == echo.lattice && !is_told).map_or("", |it| it.1);
    format!("The {} board{lattice}, to {words}{holes}.", echo.board)
}

pub(in crate::cli) fn read_heading(line: &str) -> Option<Heading<'_>> {
    let (board, rest) = line.strip_prefix("The ")?.strip_suffix('.')?.split_once(" board")?;
    let (lattice, finish) = rest.split_once(", to ")?;
    let (field, holes) = FINISHES.iter().find_map(|&(field, words)| Some((field, finish.strip_prefix(words)?)))?;
    let lattice = LATTICES.iter().find(|it| it.1 == lattice).map(|it| it.0);
    Some(Heading { board, lattice, finish: (field, if holes == "anywhere" { "any" } else { holes }) })
}

fn numbering(echo: &PegEcho) -> Numbering {
    Numbering { notation: echo.notation, origin: echo.origin.unwrap_or(1) }
}

/// The problem in words, then the pegs beside the holes' names.
fn position(echo: &PegEcho) -> Vec<String> {
    let naming = Naming { board: echo.position.board(), numbering: numbering(echo) };
    let pictures = [draw_pegs(&echo.position), draw(naming.board, |hole| naming.label(hole).to_string())];
    [vec![heading(echo), String::new()], side_by_side(&pictures)].concat()
}

/// The verdict, and what comes with its explanation or its proof: weights, or the end holes that the class allows.
fn grounds(echo: &PegEcho, outcome: &Outcome, explanation: Option<&Explanation>) -> (Vec<String>, Vec<String>) {
    let evidence = match (explanation, &outcome.reason) {
        (Some(explanation), _) => draw_weights(echo, &explanation.weights),
        (_, Some(reason)) => match reason.ends.as_deref() {
            Some([]) => vec!["The class allows one last peg on no hole.".to_owned()],
            Some(ends) => vec![format!("The class allows one last peg only on: {}.", spaced(ends))],
            None => draw_weights(echo, &reason.weights),
        },
        _ => Vec::new(),
    };
    (verdict(outcome, explanation.map(why)), evidence)
}

fn why(explanation: &Explanation) -> Vec<String> {
    coach::explanation(explanation, NOUNS)
}

fn draw_weights(echo: &PegEcho, weights: &[(Label, i64)]) -> Vec<String> {
    let weight = |hole| weights[usize::from(hole)].1.to_string();
    if weights.is_empty() { Vec::new() } else { draw(echo.position.board(), weight) }
}

fn rescue(rescue: Option<&PegRescue>, is_cut_short: bool) -> Vec<String> {
    let Some(PegRescue { take_back, position, moves, optimal }) = rescue else {
        let words = if is_cut_short { "No jumps to take back were found." } else { "Taking jumps back cannot help." };
        return vec![words.to_owned()];
    };
    let undo = |jump: &PegMove| format!("move {} back to {}, and put a peg on {}", jump.to, jump.from, jump.over);
    let fewest = if *optimal { "possible" } else { "found" };
    let mut lines = vec![format!("Take back {}, the fewest {fewest}.", counted(take_back.len(), "jump"))];
    lines.extend(numbered(take_back.iter().map(undo)));
    lines.extend([String::new()].into_iter().chain(draw_pegs(position)).chain([String::new()]));
    lines.push(format!("Then it is won in {}.", counted(moves.len(), "jump")));
    lines.extend(numbered(moves.iter().map(write)));
    lines
}

fn finishes(finishes: &[PegFinish]) -> Vec<String> {
    let headings = [
        (Status::Solvable, "The last peg can finish on"),
        (Status::Unknown, "It is unknown whether the last peg can finish on"),
        (Status::Unsolvable, "Though the class allows it, the last peg cannot finish on"),
    ];
    let line = |(status, heading)| {
        let ends: Vec<Label> = finishes.iter().filter(|it| it.status == status).map(|it| it.end).collect();
        (!ends.is_empty()).then(|| format!("{heading}: {}.", spaced(&ends)))
    };
    let none = finishes.is_empty().then(|| "The last peg can finish nowhere.".to_owned());
    headings.into_iter().filter_map(line).chain(none).collect()
}

fn draw_pegs(position: &Position) -> Vec<String> {
    draw(position.board(), |hole| if position.pegs.contains(hole) { "x" } else { "." }.to_owned())
}

/// The board with a text in each hole. On a triangular lattice each row is set off by half a cell.
fn draw(board: &Board, text: impl Fn(Hole) -> String) -> Vec<String> {
    let texts: Vec<String> = board.all().iter().map(text).collect();
    let width = texts.iter().map(String::len).max().unwrap_or(1);
    let (pitch, lean) = match board.lattice() {
        Lattice::Square | Lattice::Diagonal => (width + 1, 0),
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
