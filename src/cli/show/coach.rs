//! Explanations and reviews as text, in either game.

use super::{counted, numbered};
use crate::api::{Explanation, Status, StepOutcome};

/// What a game calls a move, and a piece.
pub type Nouns = (&'static str, &'static str);

/// The reason, and how near to a win play can still come.
pub fn explanation(explanation: &Explanation, (_, piece): Nouns) -> Vec<String> {
    let left = explanation.left.map(|left| format!("The best play leaves {}.", counted(left as usize, piece)));
    [explanation.detail.clone()].into_iter().chain(left).collect()
}

/// A line for each move played, with the choice that the player had.
pub fn steps(steps: &[(String, StepOutcome)], mistake: Option<usize>) -> Vec<String> {
    let width = steps.iter().map(|(written, _)| written.len()).max().unwrap_or(0);
    let line = |(number, (written, step)): (usize, &(String, StepOutcome))| {
        let result = match step.status {
            Status::Solvable => "wins",
            Status::Unsolvable if Some(number) == mistake => "LOSES",
            Status::Unsolvable => "lost",
            Status::Unknown => "unknown",
        };
        let choice =
            step.winning.filter(|&winning| winning > 0).map(|winning| format!("{winning} of {} win", step.legal));
        format!("{written:width$}  {result:5}  {}", choice.unwrap_or_default())
    };
    numbered((1..).zip(steps).map(line)).collect()
}

/// How the game went. `mistake` is a move's number, and the moves that would have won.
pub fn summary(
    (start, won): (Status, bool),
    steps: &[(String, StepOutcome)],
    mistake: Option<(usize, Vec<String>)>,
    (noun, _): Nouns,
) -> String {
    match (mistake, steps.last().map_or(start, |(_, step)| step.status)) {
        (Some((number, better)), _) if better.is_empty() => format!("The game was won before {noun} {number}."),
        (Some((number, better)), _) => {
            format!("The game was lost at {noun} {number}. Better: {}.", better.join(" or "))
        }
        (None, _) if won => "The game was won.".to_owned(),
        (None, _) if start == Status::Unsolvable => "This game could never be won.".to_owned(),
        (None, Status::Solvable) => "No mistake so far: the game can still be won.".to_owned(),
        (None, Status::Unsolvable) => format!("The game is lost, but it is unknown at which {noun}."),
        (None, Status::Unknown) => "It is unknown whether the game can still be won.".to_owned(),
    }
}
