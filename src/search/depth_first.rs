//! Complete search, depth first, with a memory of dead positions.

use super::dead_set::DeadSet;
use super::judge::{Attempt, Method};
use super::puzzle::discard;
use super::{Budget, Limit, Puzzle, cpu};

/// Positions that a search may visit in its first turn. Each round doubles it.
const FIRST_QUOTA: u64 = 64;

/// What one search proves is kept for the next, so a paused search resumes by starting again.
pub struct DepthFirst<P: Puzzle> {
    pub(super) puzzle: P,
    dead: DeadSet<P::State>,
    /// The line on which the last search paused.
    paused_on: Vec<P::State>,
}

impl<P: Puzzle> DepthFirst<P> {
    pub fn new(puzzle: P) -> Self {
        Self { puzzle, dead: DeadSet::new(), paused_on: Vec::new() }
    }

    /// Searches from `state` until it is settled or `quota` positions have been visited.
    pub(super) fn search(
        &mut self,
        state: P::State,
        quota: u64,
        budget: &mut Budget,
    ) -> Result<Attempt<P::State>, Limit> {
        cpu::accelerated(
            #[inline(always)]
            || if P::IS_SOLVED { self.walk(state, budget) } else { self.explore(state, quota, budget) },
        )
    }

    /// Lets the puzzle study the line on which the last search paused.
    pub(super) fn study(&mut self) -> bool {
        self.puzzle.study(&self.paused_on)
    }

    /// With exact pruning there is nothing to take back: any child that is not dead will do.
    #[inline(always)]
    fn walk(&self, mut state: P::State, budget: &mut Budget) -> Result<Attempt<P::State>, Limit> {
        if self.puzzle.is_dead(state) {
            return budget.visit().map(|()| Attempt::Lost);
        }
        let moves = self.puzzle.moves_left(state);
        let mut path = Vec::with_capacity(moves as usize + 1);
        path.push(state);
        for _ in 0..moves {
            budget.visit()?;
            let winner = self.puzzle.find_child(
                state,
                #[inline(always)]
                |child| !self.puzzle.is_dead(child),
            );
            state = winner.expect("a position that can be won has a move that keeps it so");
            path.push(state);
        }
        Ok(Attempt::Won(path))
    }

    #[inline(always)]
    fn explore(&mut self, start: P::State, quota: u64, budget: &mut Budget) -> Result<Attempt<P::State>, Limit> {
        let moves = self.puzzle.moves_left(start);
        if moves == 0 {
            return Ok(if self.puzzle.is_won(start) { Attempt::Won(vec![start]) } else { Attempt::Lost });
        }
        let pause_at = budget.nodes().saturating_add(quota);
        // The line being tried, each position with where its untried children begin in `untried`.
        let mut line: Vec<(P::State, u32)> = Vec::with_capacity(moves as usize);
        let mut untried = Vec::with_capacity(64);
        untried.push(start);
        self.discard_lost(&mut untried, 0);
        while let Some(state) = untried.pop() {
            budget.visit()?;
            let first = untried.len();
            line.push((state, first as u32));
            let path = || line.iter().map(|&(state, _)| state);
            if line.len() < moves as usize {
                self.push_children(state, &mut untried);
            } else if let Some(won) = self.puzzle.find_child(state, |child| self.puzzle.is_won(child)) {
                return Ok(Attempt::Won(path().chain([won]).collect()));
            }
            if budget.nodes() >= pause_at && untried.len() > first {
                self.paused_on = path().collect();
                return Ok(Attempt::Open);
            }
            while let Some((lost, _)) = line.pop_if(|(_, first)| *first as usize == untried.len()) {
                self.dead.insert(self.puzzle.canonical(lost), budget, |held| self.puzzle.moves_left(held))?;
            }
        }
        Ok(Attempt::Lost)
    }

    /// Adds the children of `state` that are not known to be lost.
    #[inline(always)]
    fn push_children(&self, state: P::State, untried: &mut Vec<P::State>) {
        if self.dead.is_large() {
            let first = untried.len();
            self.puzzle.for_each_child(
                state,
                #[inline(always)]
                |child| {
                    self.dead.view().prefetch(self.puzzle.canonical(child));
                    untried.push(child);
                },
            );
            return self.discard_lost(untried, first);
        }
        // While all is in the cache, a mispredicted branch costs more than a needless test.
        let dead = self.dead.view();
        self.puzzle.for_each_child(
            state,
            #[inline(always)]
            |child| {
                let is_lost = self.puzzle.is_dead(child) | dead.contains(self.puzzle.canonical(child));
                untried.push(child);
                untried.truncate(untried.len() - usize::from(is_lost));
            },
        );
    }

    #[inline(always)]
    fn discard_lost(&self, states: &mut Vec<P::State>, from: usize) {
        discard(
            states,
            from,
            #[inline(always)]
            |state| self.puzzle.is_dead(state),
        );
        discard(
            states,
            from,
            #[inline(always)]
            |state| self.dead.view().contains(self.puzzle.canonical(state)),
        );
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

    fn attempt(&mut self, state: P::State, round: u32, budget: &mut Budget) -> Result<Attempt<P::State>, Limit> {
        self.search(state, FIRST_QUOTA << round.min(40), budget)
    }

    fn settle(&mut self, state: P::State, budget: &mut Budget) -> Result<Attempt<P::State>, Limit> {
        self.search(state, u64::MAX, budget)
    }
}
