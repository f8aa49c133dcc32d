//! Writes the certificate of a loss: the problem, and the pagodas that keep a plain search of it small.
//!
//! `examples/check_certificate.rs` reads it, and says why it is a proof.

use super::pagoda::{Refuter, UsedSet};
use super::{by_search, in_class};
use crate::peg::{Board, Cell, Finish, Holes, Problem};
use crate::search::{Budget, Limit};

/// The problem must be lost.
pub fn certificate(problem: &Problem, budget: &mut Budget) -> Result<String, Limit> {
    let board = &problem.board;
    let finish = match problem.finish {
        Finish::Anywhere => "anywhere".to_owned(),
        Finish::Pattern(goal) => format!("goal{}", rows(board, goal)),
        Finish::Reach(holes) => format!("reach{}", rows(board, holes)),
    };
    let (lattice, start) = (board.lattice().name(), rows(board, problem.pegs));
    let mut text = format!("peg-solitaire-certificate 1\nlattice {lattice}\nstart{start}\n{finish}\n");
    for (side, sets) in ["forward", "backward"].into_iter().zip(pagodas(problem, budget)?) {
        for UsedSet { regions, pagodas } in sets.into_iter().filter(|set| !set.pagodas.is_empty()) {
            text += "regions";
            for (index, hole) in regions.iter().flat_map(|region| region.iter().enumerate()) {
                text += &format!("{}{}", if index == 0 { ' ' } else { ',' }, hole + 1);
            }
            for (depths, weights) in pagodas {
                text += &format!("\n{side} {} {}", depths.start(), depths.end());
                weights.iter().for_each(|weight| text += &format!(" {weight}"));
            }
            text += "\n";
        }
    }
    Ok(text + "end\n")
}

/// Those of the forward search, and those of the backward one. The checker works out the class for itself.
fn pagodas(problem: &Problem, budget: &mut Budget) -> Result<[Vec<UsedSet>; 2], Limit> {
    let Some(target) = in_class(problem, problem.target()) else { return Ok(Default::default()) };
    match Refuter::new(&problem.board, target).plain(problem.pegs) {
        Some(weights) => Ok([vec![UsedSet { regions: Vec::new(), pagodas: vec![(1..=1, weights)] }], Vec::new()]),
        None => by_search::pagodas_of_proof(problem, target, budget),
    }
}

/// Each row after a space.
fn rows(board: &Board, pegs: Holes) -> String {
    let mut text = String::new();
    for row in 0..board.rows() as i32 {
        let holes = (0..board.columns() as i32).map(|column| board.hole_at(Cell { row, column }));
        text.push(' ');
        text.extend(holes.map(|hole| hole.map_or('-', |hole| if pegs.contains(hole) { 'x' } else { '.' })));
    }
    text
}
