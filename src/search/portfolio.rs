//! Finding and proving in turns, so that neither waits for the other to give up.
//!
//! Turns are measured in positions, not time, so a request always takes the same course.

use super::beam::sweep;
use super::judge::{Attempt, Method};
use super::{Budget, DepthFirst, Limit, Puzzle};

const FIRST_WIDTH: usize = 4;
/// Most wins are found by beams narrower than this round's, so the proof begins only here.
const FIRST_PROVING_ROUND: u32 = 4;
/// Positions proved between two studies, while studies keep paying.
const SHORTEST_STUDY_GAP: u64 = 1 << 10;
const LONGEST_STUDY_GAP: u64 = 1 << 18;

/// Widening beams from both ends, and a complete search from both ends.
pub struct Portfolio<P: Puzzle> {
    prover: DepthFirst<P>,
    backward: P,
    start: P::State,
    finishes: Vec<P::State>,
    /// The narrowest beam for which memory ran out.
    too_wide: usize,
    prover_is_spent: bool,
    proving_nodes: u64,
    study_gap: u64,
    next_study: u64,
}

impl<P: Puzzle> Portfolio<P> {
    /// `backward` undoes the moves of `forward`, from the `finishes` to `start`. Both must use one symmetry, which
    /// keeps the start and the set of finishes. Only `start` and what follows from it may be attempted.
    pub fn new(forward: P, backward: P, start: P::State, finishes: Vec<P::State>) -> Self {
        Self {
            prover: DepthFirst::new(forward),
            backward,
            start,
            finishes,
            too_wide: usize::MAX,
            prover_is_spent: false,
            proving_nodes: 0,
            study_gap: SHORTEST_STUDY_GAP,
            next_study: 0,
        }
    }

    fn find(&self, state: P::State, width: usize, round: u32, budget: &mut Budget) -> Result<Attempt<P::State>, Limit> {
        let mut found = sweep(&self.prover.puzzle, &[state], width, round, budget)?;
        if !found.won && !found.complete && state == self.start {
            found = sweep(&self.backward, &self.finishes, width, round, budget)?;
            found.path.reverse();
        }
        Ok(match found {
            _ if found.won => Attempt::Won(found.path),
            _ if found.complete => Attempt::Lost,
            _ => Attempt::Open,
        })
    }

    fn prove(&mut self, state: P::State, quota: u64, budget: &mut Budget) -> Attempt<P::State> {
        let end = self.proving_nodes + quota;
        while self.proving_nodes < end {
            let before = budget.nodes();
            // At least a whole line, or a search that starts again would never get past where it paused.
            let slice = (end.min(self.next_study).saturating_sub(self.proving_nodes)).max(256);
            let attempt = self.prover.search(state, slice, budget);
            self.proving_nodes += budget.nodes() - before;
            if !matches!(attempt, Attempt::Open) {
                return attempt;
            }
            if self.proving_nodes >= self.next_study {
                if let Err(limit) = budget.check() {
                    return Attempt::Spent(limit);
                }
                let gap = if self.prover.study() { self.study_gap * 9 / 8 } else { self.study_gap * 3 / 2 };
                self.study_gap = gap.min(LONGEST_STUDY_GAP);
                self.next_study = self.proving_nodes + self.study_gap;
            }
            let rim = self.prover.rim.grow(&mut self.backward, &self.finishes, self.proving_nodes / 2, budget);
            if let Err(limit) = rim {
                return Attempt::Spent(limit);
            }
        }
        Attempt::Open
    }
}

impl<P: Puzzle> Method for Portfolio<P> {
    type Puzzle = P;

    fn puzzle(&self) -> &P {
        &self.prover.puzzle
    }

    fn into_puzzle(self) -> P {
        self.prover.puzzle
    }

    fn attempt(&mut self, state: P::State, round: u32, budget: &mut Budget) -> Attempt<P::State> {
        let width = FIRST_WIDTH << round.min(24);
        if width < self.too_wide {
            match self.find(state, width, round, budget) {
                Ok(Attempt::Open) => {}
                Ok(settled) => return settled,
                Err(Limit::Memory) => self.too_wide = width,
                Err(limit) => return Attempt::Spent(limit),
            }
        }
        if round >= FIRST_PROVING_ROUND && !self.prover_is_spent {
            // The longer that beams fail, the likelier the position is lost, so the proof's share grows.
            let share = u64::from(round - FIRST_PROVING_ROUND) / 2 + 1;
            let quota = width as u64 * u64::from(self.puzzle().moves_left(state).max(1)) * share;
            match self.prove(state, quota, budget) {
                Attempt::Spent(Limit::Memory) => self.prover_is_spent = true,
                attempt => return attempt,
            }
        }
        if self.prover_is_spent && width >= self.too_wide { Attempt::Spent(Limit::Memory) } else { Attempt::Open }
    }
}
