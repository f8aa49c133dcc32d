//! The review of a played game: which move lost it, what would have won, and why.

use std::ops::Range;

use super::Explanation;
use crate::search::{Budget, Limit, Line, Status, Turns, Verdict};

/// Positions that judging every move of one position may visit before the others get a turn.
const FIRST_QUOTA: u64 = 1 << 18;

/// A played game, judged move by move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Review<Move, Obstacle> {
    /// Whether the starting position can be won.
    pub status: Status,
    /// Why not, if it cannot.
    pub explanation: Option<Explanation<Obstacle>>,
    /// Whether the game ended won.
    pub won: bool,
    /// One for each move played.
    pub steps: Vec<Step<Move>>,
    /// The move that lost the game. `None` if there is none, or a limit came first.
    pub mistake: Option<Mistake<Move, Obstacle>>,
    /// What cut any part of the review short. `None` if it is complete.
    pub limit: Option<Limit>,
}

/// A move that was played, and the choice that the player had.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step<Move> {
    /// The move.
    pub played: Move,
    /// Whether the game can be won after it.
    pub status: Status,
    /// How many moves there were to choose from.
    pub legal: usize,
    /// How many of those win. `None` if a limit left any of them unknown.
    pub winning: Option<usize>,
}

/// The move from a position that is proved solvable to one that is proved lost.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mistake<Move, Obstacle> {
    /// Its index in [`Review::steps`], from 0.
    pub index: usize,
    /// The moves that are proved to win in its place.
    pub better: Vec<Move>,
    /// Why the position after it is lost.
    pub explanation: Explanation<Obstacle>,
}

/// What a review asks about one position of a game.
pub(crate) trait Reviewed {
    type Move: Copy + PartialEq;
    type Obstacle;

    fn legal_move_count(&self) -> usize;

    fn solve(&self, budget: &mut Budget) -> Verdict<Line<Self::Move>, ()>;

    /// The moves that are proved to win, and what left any other unknown.
    fn winning_moves(&self, budget: &mut Budget) -> (Vec<Self::Move>, Option<Limit>);

    /// The position must be lost.
    fn explain(&self, budget: &mut Budget) -> Explanation<Self::Obstacle>;
}

/// `positions` has the start, and the position after each of `moves`.
pub(crate) fn review<P: Reviewed>(
    (positions, moves): (&[P], &[P::Move]),
    won: bool,
    budget: &mut Budget,
) -> Review<P::Move, P::Obstacle> {
    let mut turning = Turning { open: if won { positions.len() } else { 0 }..positions.len(), hint: None, limit: None };
    turning.find(positions, budget);
    let first_lost = Some(turning.open.end).filter(|&lost| turning.open.is_empty() && lost < positions.len());
    let mut steps: Vec<_> = (positions.iter().zip(moves).enumerate())
        .map(|(index, (before, &played))| Step {
            played,
            status: turning.status(index + 1),
            legal: before.legal_move_count(),
            winning: (turning.status(index) == Status::Unsolvable).then_some(0),
        })
        .collect();

    // What matters most comes first, and each part leaves half of the budget to those after it.
    let index = first_lost.and_then(|lost| lost.checked_sub(1));
    let mut better = Vec::from_iter(turning.hint);
    let mut judge = |step: usize, steps: &mut [Step<P::Move>], budget: &mut Budget| {
        let (winners, limit) = positions[step].winning_moves(budget);
        steps[step].winning = limit.is_none().then_some(winners.len());
        if Some(step) == index {
            better.retain(|known| !winners.contains(known));
            better.splice(..0, winners);
        }
        limit
    };
    if let Some(index) = index {
        budget.halved(|budget| judge(index, &mut steps, budget));
    }
    let explanation = match first_lost {
        Some(0) => Some(positions[0].explain(budget)),
        lost => lost.map(|lost| budget.halved(|budget| positions[lost].explain(budget))),
    };
    let open = (0..turning.open.start.min(steps.len())).filter(|&step| steps[step].winning.is_none()).collect();
    let unfinished = Turns::new(FIRST_QUOTA).run(open, budget, |&step, budget| judge(step, &mut steps, budget));

    let limit = turning.status(turning.open.start).limit();
    let limit = limit.or(unfinished.first().map(|task| task.1)).or(explanation.as_ref().and_then(|it| it.limit));
    let (mistake, explanation) = match index {
        Some(index) => (explanation.map(|explanation| Mistake { index, better, explanation }), None),
        None => (None, explanation),
    };
    Review { status: turning.status(0), explanation, won, steps, mistake, limit }
}

/// Where a game turns from won to lost. A win settles every position before it, and a loss every one after.
struct Turning<Move> {
    /// The positions before these can be won, and those after them cannot.
    open: Range<usize>,
    /// A winning move in the last position that is known to be won.
    hint: Option<Move>,
    limit: Option<Limit>,
}

impl<Move: Copy> Turning<Move> {
    /// Works back from the end, since a loss is cheaper to prove the later it comes. If a limit stops that, it works
    /// forward from the start, where wins are easy to find.
    fn find(&mut self, positions: &[impl Reviewed<Move = Move>], budget: &mut Budget) {
        budget.sparing(|budget| self.settle(positions, |open| open.end - 1, budget));
        self.settle(positions, |open| open.start, budget);
    }

    fn settle(
        &mut self,
        positions: &[impl Reviewed<Move = Move>],
        next: impl Fn(&Range<usize>) -> usize,
        budget: &mut Budget,
    ) {
        while !self.open.is_empty() {
            let index = next(&self.open);
            match positions[index].solve(budget) {
                Verdict::Solvable(line) => (self.open.start, self.hint) = (index + 1, line.first().copied()),
                Verdict::Unsolvable(()) => self.open.end = index,
                Verdict::Unknown(limit) => {
                    self.limit = Some(limit);
                    return;
                }
            }
        }
    }

    fn status(&self, index: usize) -> Status {
        match self.limit {
            Some(limit) if self.open.contains(&index) => Status::Unknown(limit),
            _ if index < self.open.start => Status::Solvable,
            _ => Status::Unsolvable,
        }
    }
}
