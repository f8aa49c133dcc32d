//! Complete search, depth first, with a memory of dead positions.

use super::dead_set::DeadSet;
use super::judge::{Attempt, Method};
use super::rim::Rim;
use super::{Budget, Limit, Puzzle};

/// Positions that a search may visit in its first turn. Each round doubles it.
const FIRST_QUOTA: u64 = 64;

enum Stop {
    Paused,
    Spent(Limit),
}

impl From<Limit> for Stop {
    fn from(limit: Limit) -> Self {
        Self::Spent(limit)
    }
}

/// What one search proves is kept for the next, so a paused search resumes by starting again.
pub struct DepthFirst<P: Puzzle> {
    pub(super) puzzle: P,
    pub(super) rim: Rim<P::State>,
    dead: DeadSet<P::State>,
    /// The untried children of every position on `path`.
    pending: Vec<P::State>,
    path: Vec<P::State>,
    pause_at: u64,
}

impl<P: Puzzle> DepthFirst<P> {
    pub fn new(puzzle: P) -> Self {
        let (pending, path) = (Vec::with_capacity(128), Vec::new());
        Self { puzzle, rim: Rim::new(), dead: DeadSet::new(), pending, path, pause_at: 0 }
    }

    /// Searches from `state` until it is settled or `quota` positions have been visited.
    pub(super) fn search(&mut self, state: P::State, quota: u64, budget: &mut Budget) -> Attempt<P::State> {
        let moves_left = self.puzzle.moves_left(state);
        self.pause_at = budget.nodes().saturating_add(quota);
        self.pending.clear();
        self.path.clear();
        self.path.reserve(moves_left as usize + 1);
        match self.try_position(state, moves_left, budget) {
            Ok(true) => Attempt::Won(std::mem::take(&mut self.path)),
            Ok(false) => Attempt::Lost,
            Err(Stop::Paused) => Attempt::Open,
            Err(Stop::Spent(limit)) => Attempt::Spent(limit),
        }
    }

    /// Lets the puzzle study the line on which the last search paused.
    pub(super) fn study(&mut self) -> bool {
        self.puzzle.study(&self.path)
    }

    /// On a win, `path` is left running through `state` to the end.
    #[inline(always)]
    fn try_position(&mut self, state: P::State, moves_left: u32, budget: &mut Budget) -> Result<bool, Stop> {
        if moves_left == 0 {
            let won = self.puzzle.is_won(state);
            self.path.extend(won.then_some(state));
            return Ok(won);
        }
        let key = self.puzzle.canonical(state);
        let is_lost = if self.rim.covers(moves_left) {
            !self.rim.contains(key)
        } else {
            self.dead.contains(key) || self.puzzle.is_dead(state)
        };
        Ok(!is_lost && self.expand(state, key, moves_left, budget)?)
    }

    fn expand(&mut self, state: P::State, key: P::State, moves_left: u32, budget: &mut Budget) -> Result<bool, Stop> {
        if budget.nodes() >= self.pause_at {
            return Err(Stop::Paused);
        }
        budget.visit()?;
        self.path.push(state);
        let first = self.pending.len();
        self.puzzle.for_each_child(state, |child| self.pending.push(child));
        if self.dead.is_large() {
            self.prefetch_children(first, moves_left - 1);
        }
        for index in first..self.pending.len() {
            if self.try_position(self.pending[index], moves_left - 1, budget)? {
                return Ok(true);
            }
        }
        self.pending.truncate(first);
        self.path.pop();
        self.dead.insert(key, budget, |held| self.puzzle.moves_left(held))?;
        Ok(false)
    }

    fn prefetch_children(&self, first: usize, moves_left: u32) {
        for &child in &self.pending[first..] {
            let key = self.puzzle.canonical(child);
            if self.rim.covers(moves_left) { self.rim.prefetch(key) } else { self.dead.prefetch(key) }
        }
    }
}

impl<P: Puzzle> Method for DepthFirst<P> {
    type Puzzle = P;

    fn puzzle(&self) -> &P {
        &self.puzzle
    }

    fn into_puzzle(self) -> P {
        self.puzzle
    }

    fn attempt(&mut self, state: P::State, round: u32, budget: &mut Budget) -> Attempt<P::State> {
        self.search(state, FIRST_QUOTA << round.min(40), budget)
    }

    fn settle(&mut self, state: P::State, budget: &mut Budget) -> Attempt<P::State> {
        self.search(state, u64::MAX, budget)
    }
}
