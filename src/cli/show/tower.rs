//! The Tower's answers as text.

use super::{Exit, Report, best_heading, counted, field, judgement, numbered, replayed, three_figures, verdict};
use crate::api::tower::answers::{TowerMove, TowerPick};
use crate::api::{
    TowerAnalyzeAnswer, TowerAnalyzeRequest, TowerDealAnswer, TowerDealRequest, TowerSolveAnswer, TowerSolveRequest,
    TowerVerifyAnswer, TowerVerifyRequest,
};
use crate::tower::{Layout, Tile};

pub fn deal(_: &TowerDealRequest, answer: &TowerDealAnswer) -> Report {
    let mut fields = vec![field("seed", &answer.seed), field("solvable", &answer.solvable.to_string())];
    fields.extend(answer.difficulty.map(|difficulty| field("difficulty", difficulty)));
    fields.push(field("win_chance", &three_figures(answer.win_chance)));
    Report::new(Exit::Yes, [fields, draw(&answer.columns)])
}

pub fn solve(request: &TowerSolveRequest, answer: &TowerSolveAnswer) -> Report {
    let list = |heading, moves: &[TowerMove]| [heading].into_iter().chain(numbered(moves.iter().map(write))).collect();
    let verdict = match &answer.moves {
        Some(moves) => list(format!("Solvable in {}.", counted(moves.len(), "move")), moves),
        None => vec![verdict(&answer.outcome)],
    };
    let best = answer.best.as_ref().map(|best| list(best_heading(best.left, "tile", best.optimal), &best.moves));
    Report::new(answer.outcome.status, [draw(&request.layout), verdict, best.unwrap_or_default()])
}

pub fn analyze(request: &TowerAnalyzeRequest, answer: &TowerAnalyzeAnswer) -> Report {
    let options = answer.options.iter().map(|option| (write(&option.played), &option.outcome, option.counts));
    Report::new(answer.outcome.status, [draw(&request.layout), judgement(&answer.outcome, answer.counts, options)])
}

pub fn verify(_: &TowerVerifyRequest, answer: &TowerVerifyAnswer) -> Report {
    replayed(&answer.replay, draw(&answer.columns), ("move", "tile"))
}

/// Rows, in a form that reads back.
fn draw(layout: &Layout) -> Vec<String> {
    let cell = |tile: Option<&Tile>| tile.map_or(" . ".to_owned(), Tile::to_string);
    let row = |row| layout.columns().map(|column| cell(column.get(row))).collect::<Vec<_>>().join("  ");
    (0..layout.columns().map(<[Tile]>::len).max().unwrap_or(0)).map(row).collect()
}

fn write(played: &TowerMove) -> String {
    let [one, other] = played.tiles.map(|TowerPick { tile, .. }| format!("{}-{}", tile.0[0], tile.0[1]));
    let [here, there] = played.tiles.map(|TowerPick { column, end, .. }| format!("{end} of column {column}"));
    format!("{one} {other}  ({here}, {there})")
}
