//! Finds the simplest reason why a problem is lost.

use super::english::Tables;
use super::stuck::stuck_among;
use super::{best_effort, by_search, in_class, possible_ends};
use crate::common::Explanation;
use crate::peg::{Finish, Holes, Move, Obstacle, Problem};
use crate::search::{Best, Budget, Limit, Status};

/// The problem must be lost. If it is played to one peg, this also gives the line that leaves the fewest.
pub fn explain(problem: &Problem, tables: &Tables, budget: &mut Budget) -> (Explanation<Obstacle>, Option<Best<Move>>) {
    let target = problem.target();
    let (obstacle, limit) = budget.sparing(|budget| simplest_obstacle(problem, budget));
    let explanation = Explanation { obstacle, left: None, limit };
    if target.pegs > 1 || target.or_more {
        return (explanation, None);
    }
    let best = best_effort(problem, Status::Unsolvable, tables, budget);
    (explanation.with_best(&best), Some(best))
}

fn simplest_obstacle(problem: &Problem, budget: &mut Budget) -> (Obstacle, Option<Limit>) {
    let cells = |holes| problem.board.cells_of(holes).collect();
    if problem.legal_jumps().next().is_none() {
        return (Obstacle::NoMove, None);
    }
    if in_class(problem, problem.target()).is_none() {
        return (Obstacle::PositionClass { ends: cells(possible_ends(problem)) }, None);
    }
    let must_go = match problem.finish {
        Finish::Anywhere => problem.pegs,
        Finish::Pattern(goal) => Holes(problem.pegs.0 & !goal.0),
        Finish::Reach(_) => Holes::default(),
    };
    let (stuck, limit) = stuck_among(problem, must_go, budget);
    let obstacle = match stuck.count() {
        0 => by_search::plain_pagoda(problem).map_or(Obstacle::Exhausted, |weights| Obstacle::Pagoda { weights }),
        _ => Obstacle::Stuck { holes: cells(stuck) },
    };
    (obstacle, limit)
}
