//! The review of a played game.

use super::solve::english::Tables;
use super::solve::{self, explain};
use super::{IllegalMove, Move, Obstacle, Problem, Solver};
use crate::common::review::{self, Reviewed};
use crate::common::{Explanation, Review};
use crate::search::{Budget, Limit, Limits, Line, Verdict};

impl Solver {
    /// Judges each of `moves`, played from the problem's position, and finds the one that lost. `limits` are for the
    /// whole game.
    ///
    /// ```
    /// use solitaire_solver::Limits;
    /// use solitaire_solver::peg::{Board, Notation, Problem, Solver};
    ///
    /// let game = Problem::single_vacancy(Board::named("triangle5")?, "1")?;
    /// let played = game.board().parse_line("4-1 6-4 7-2", Notation::Numbered)?;
    /// let review = Solver::new().review(&game, played, &Limits::default())?;
    /// assert_eq!(review.steps[0].winning, Some(2));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn review(
        &self,
        problem: &Problem,
        moves: impl IntoIterator<Item = Move>,
        limits: &Limits,
    ) -> Result<Review<Move, Obstacle>, IllegalMove> {
        let (mut now, mut played) = (problem.clone(), Vec::new());
        let mut positions = vec![(now.clone(), &self.tables)];
        for next in moves {
            now = now.after(next)?;
            played.push(next);
            positions.push((now.clone(), &self.tables));
        }
        Ok(Budget::spend(limits, |budget| review::review((&positions, &played), now.is_won(), budget)))
    }
}

impl Reviewed for (Problem, &Tables) {
    type Move = Move;
    type Obstacle = Obstacle;

    fn legal_move_count(&self) -> usize {
        self.0.legal_jumps().count()
    }

    fn solve(&self, budget: &mut Budget) -> Verdict<Line<Move>, ()> {
        solve::solve(&self.0, self.1, budget).map_proof(|_| ())
    }

    fn winning_moves(&self, budget: &mut Budget) -> (Vec<Move>, Option<Limit>) {
        solve::analyze(&self.0, false, self.1, budget).into_winners()
    }

    fn explain(&self, budget: &mut Budget) -> Explanation<Obstacle> {
        explain::explain(&self.0, self.1, budget).0
    }
}
