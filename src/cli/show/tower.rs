//! The Tower's answers as text.

use super::{
    Exit, Report, best_heading, coach, counted, field, in_words, judgement, numbered, panels, replayed, three_figures,
    verdict,
};
use crate::api::{
    Explanation, TowerAnalyzeAnswer, TowerAnalyzeRequest, TowerDealAnswer, TowerDealRequest, TowerMove, TowerPick,
    TowerReviewAnswer, TowerReviewRequest, TowerSolveAnswer, TowerSolveRequest, TowerVerifyAnswer, TowerVerifyRequest,
};
use crate::tower::{Layout, WrittenMove};

const NOUNS: coach::Nouns = ("move", "tile");

pub fn deal(_: &TowerDealRequest, answer: &TowerDealAnswer) -> Report {
    let mut fields = vec![field("seed", &answer.seed), field("solvable", &answer.solvable.to_string())];
    fields.extend(answer.difficulty.map(|difficulty| field("difficulty", &difficulty.to_string())));
    fields.push(field("win_chance", &three_figures(answer.win_chance)));
    Report::new(Exit::Yes, [fields, draw(&answer.columns)])
}

pub fn solve(_: &TowerSolveRequest, answer: &TowerSolveAnswer) -> Report {
    solved(answer, Vec::new())
}

pub fn steps(request: &TowerSolveRequest, answer: &TowerSolveAnswer) -> Report {
    let line = answer.moves.iter().chain(answer.best.iter().map(|best| &best.moves)).flatten();
    let moves: Vec<_> = line.map(|played| WrittenMove::new(played.tiles[0].tile, played.tiles[1].tile)).collect();
    if moves.is_empty() {
        return solve(request, answer);
    }
    let picture = answer.columns.draw(moves).expect("the solver's lines are legal");
    solved(answer, panels("In each step, take the two tiles in brackets.", &picture))
}

fn solved(answer: &TowerSolveAnswer, steps: Vec<String>) -> Report {
    let list = |heading, moves: &[TowerMove]| [heading].into_iter().chain(numbered(moves.iter().map(write))).collect();
    let verdict = match &answer.moves {
        Some(moves) => list(format!("Solvable in {}.", counted(moves.len(), "move")), moves),
        None => verdict(&answer.outcome, answer.explanation.as_ref().map(why)),
    };
    let best = answer.best.as_ref().map(|best| list(best_heading(best.left, "tile", best.optimal), &best.moves));
    Report::of_search(
        answer.outcome.status,
        answer.cost,
        [draw(&answer.columns), verdict, best.unwrap_or_default(), steps],
    )
    .warned(&answer.warnings)
}

pub fn analyze(request: &TowerAnalyzeRequest, answer: &TowerAnalyzeAnswer) -> Report {
    let options = answer
        .options
        .iter()
        .map(|option| (write(&option.played), option.outcome, Vec::from_iter(in_words(option.counts))));
    let verdict = verdict(&answer.outcome, answer.explanation.as_ref().map(why));
    let blocks = [draw(&request.layout), judgement(verdict, answer.counts, options)];
    Report::of_search(answer.outcome.status, answer.cost, blocks).warned(&answer.warnings)
}

pub fn verify(_: &TowerVerifyRequest, answer: &TowerVerifyAnswer) -> Report {
    replayed(&answer.replay, draw(&answer.columns), NOUNS).warned(&answer.warnings)
}

pub fn review(_: &TowerReviewRequest, answer: &TowerReviewAnswer) -> Report {
    let steps: Vec<_> = answer.steps.iter().map(|step| (tiles(&step.played), step.outcome)).collect();
    let mistake = answer.mistake.as_ref();
    let better = mistake.map(|mistake| (mistake.index, mistake.better.iter().map(tiles).collect()));
    let summary = coach::summary((answer.status, answer.won), &steps, better, NOUNS);
    let explanation = mistake.map(|mistake| &mistake.explanation).or(answer.explanation.as_ref());
    let why = explanation.map(why).unwrap_or_default();
    let steps = coach::steps(&steps, mistake.map(|mistake| mistake.index));
    Report::of_search(answer.status, answer.cost, [draw(&answer.columns), steps, [vec![summary], why].concat()])
        .warned(&answer.warnings)
}

fn why(explanation: &Explanation) -> Vec<String> {
    coach::explanation(explanation, NOUNS)
}

/// Rows, in a form that reads back.
fn draw(layout: &Layout) -> Vec<String> {
    layout.to_string().lines().filter(|_| !layout.is_won()).map(str::to_owned).collect()
}

fn tiles(played: &TowerMove) -> String {
    format!("{} {}", played.tiles[0].tile, played.tiles[1].tile)
}

fn write(played: &TowerMove) -> String {
    let [here, there] = played.tiles.map(|TowerPick { column, end, .. }| format!("{end} of column {column}"));
    format!("{}  ({here}, {there})", tiles(played))
}
