//! Finding and proving in turns, so that neither waits for the other to give up.
//!
//! Turns are measured in positions, not time, so a request always takes the same course.

use super::beam::sweep;
use super::judge::{Attempt, Method};
use super::meet::{Meet, Meeting};
use super::{Budget, DepthFirst, Limit, Puzzle};

const FIRST_WIDTH: usize = 4;
/// Most wins are found by beams narrower than this round's, so proofs begin only here.
const FIRST_PROVING_ROUND: u32 = 4;
/// Positions of proof before the first study, which costs about as much as they do.
const FIRST_STUDY: u64 = 1 << 10;
const LONGEST_STUDY_GAP: u64 = 1 << 17;

/// How the start is being proved. Its moves are always proved depth first, where they share one memory.
enum StartProof<K> {
    NotBegun,
    FromBothEnds(Meet<K>),
    /// The search from both ends ran out of memory, or found that there is a line to look for.
    DepthFirst,
}

/// Widening beams and complete search, each from both ends.
pub struct Portfolio<P: Puzzle> {
    prover: DepthFirst<P>,
    backward: P,
    start: P::State,
    finishes: Vec<P::State>,
    start_proof: StartProof<P::State>,
    /// Positions granted to the search from both ends. A long level overdraws them, and it then sits out a round.
    meeting_quota: u64,
    meeting_nodes: u64,
    depth_first_nodes: u64,
    next_study: u64,
    /// The narrowest beam for which memory ran out.
    too_wide: usize,
    prover_is_spent: bool,
}

impl<P: Puzzle> Portfolio<P> {
    /// `backward` undoes the moves of `forward`, from the `finishes` to `start`. Both must use one symmetry, which
    /// keeps the start and the set of finishes.
    pub fn new(forward: P, backward: P, start: P::State, finishes: Vec<P::State>) -> Self {
        Self {
            prover: DepthFirst::new(forward),
            backward,
            start,
            finishes,
            start_proof: StartProof::NotBegun,
            meeting_quota: 0,
            meeting_nodes: 0,
            depth_first_nodes: 0,
            next_study: FIRST_STUDY,
            too_wide: usize::MAX,
            prover_is_spent: false,
        }
    }

    /// Beams find nearly every win before a proof begins, and would hide a proof that wrongly denies one.
    #[cfg(test)]
    pub fn without_beams(self) -> Self {
        Self { too_wide: 0, ..self }
    }

    fn find(&self, state: P::State, width: usize, round: u32, budget: &mut Budget) -> Result<Attempt<P::State>, Limit> {
        let mut found = sweep(&self.prover.puzzle, &[state], width, round, budget)?;
        if !found.won && !found.complete && state == self.start && self.backward.is_worth_a_beam() {
            found = sweep(&self.backward, &self.finishes, width, round, budget)?;
            found.path.reverse();
        }
        Ok(match found {
            _ if found.won => Attempt::Won(found.path),
            _ if found.complete => Attempt::Lost,
            _ => Attempt::Open,
        })
    }

    fn prove(&mut self, state: P::State, quota: u64, budget: &mut Budget) -> Result<Attempt<P::State>, Limit> {
        if state == self.start && !matches!(self.start_proof, StartProof::DepthFirst) {
            match self.prove_from_both_ends(quota, budget) {
                Ok(None) => return Ok(Attempt::Open),
                Ok(Some(Meeting::Missed)) => return Ok(Attempt::Lost),
                Ok(Some(Meeting::Met)) | Err(Limit::Memory) => self.start_proof = StartProof::DepthFirst,
                Err(limit) => return Err(limit),
            }
        }
        self.prove_depth_first(state, quota, budget)
    }

    fn prove_from_both_ends(&mut self, quota: u64, budget: &mut Budget) -> Result<Option<Meeting>, Limit> {
        let forward = &mut self.prover.puzzle;
        let mut meet = match std::mem::replace(&mut self.start_proof, StartProof::NotBegun) {
            StartProof::FromBothEnds(meet) => meet,
            _ => Meet::new(forward, self.start, &self.finishes, budget)?,
        };
        self.meeting_quota += quota;
        while self.meeting_nodes < self.meeting_quota {
            let before = self.meeting_nodes;
            let begun = budget.nodes();
            if let Some(meeting) = meet.step(forward, &mut self.backward, budget)? {
                return Ok(Some(meeting));
            }
            self.meeting_nodes += budget.nodes() - begun;
            let first_study_is_due = (before..self.meeting_nodes).contains(&FIRST_STUDY);
            if first_study_is_due && forward.study(&[self.start]) && forward.is_dead(self.start) {
                return Ok(Some(Meeting::Missed));
            }
        }
        self.start_proof = StartProof::FromBothEnds(meet);
        Ok(None)
    }

    fn prove_depth_first(
        &mut self,
        state: P::State,
        quota: u64,
        budget: &mut Budget,
    ) -> Result<Attempt<P::State>, Limit> {
        // A position visited depth first costs about three visited level by level.
        let end = self.depth_first_nodes + quota / 3 + 1;
        while self.depth_first_nodes < end {
            let before = budget.nodes();
            // At least a whole line, or a search that starts again would never get past where it paused.
            let slice = end.min(self.next_study).saturating_sub(self.depth_first_nodes).max(256);
            let attempt = self.prover.search(state, slice, budget)?;
            self.depth_first_nodes += budget.nodes() - before;
            if !matches!(attempt, Attempt::Open) {
                return Ok(attempt);
            }
            if self.depth_first_nodes >= self.next_study {
                budget.check()?;
                let gap = self.depth_first_nodes / if self.prover.study() { 64 } else { 16 };
                self.next_study = self.depth_first_nodes + gap.clamp(FIRST_STUDY, LONGEST_STUDY_GAP);
            }
        }
        Ok(Attempt::Open)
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

    fn attempt(&mut self, state: P::State, round: u32, budget: &mut Budget) -> Result<Attempt<P::State>, Limit> {
        let width = FIRST_WIDTH << round.min(24);
        if width < self.too_wide {
            match self.find(state, width, round, budget) {
                Ok(Attempt::Open) => {}
                Err(Limit::Memory) => self.too_wide = width,
                settled => return settled,
            }
        }
        if round >= FIRST_PROVING_ROUND && !self.prover_is_spent {
            // The longer that beams fail, the likelier the position is lost, so the proof's share grows.
            let share = u64::from(round - FIRST_PROVING_ROUND + 1) * 3;
            let quota = width as u64 * u64::from(self.puzzle().moves_left(state).max(1)) * share;
            match self.prove(state, quota, budget) {
                Err(Limit::Memory) => self.prover_is_spent = true,
                attempt => return attempt,
            }
        }
        if self.prover_is_spent && width >= self.too_wide { Err(Limit::Memory) } else { Ok(Attempt::Open) }
    }
}
