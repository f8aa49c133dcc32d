//! The win with the fewest chains, where a chain is a run of moves by one piece.
//!
//! Ever wider beams look for shorter wins, in turns with complete searches that raise the lower bound. Turns are
//! measured in positions, so a request always takes the same course.

mod beam;
mod level;
mod proof;

use std::ops::{BitAnd, BitOr, Not};

use bytemuck::Zeroable;

use self::level::Node;
use self::proof::{Proof, Proved};
use super::puzzle::replayed;
use super::{Budget, GROUP, Key, Limit, Line, Rules, Shortest};

const FIRST_WIDTH: usize = 64;
/// Each position that a beam visits earns the proof so many shares.
const SHARES: i64 = 16;
/// The shares that the proof pays for a position while its bound is one, two, or more below the best line.
const PROOF_COSTS: [i64; 3] = [2, 16, 32];
/// Positions of a level from which the puzzle learns its pruning.
const SAMPLE: usize = 1024;

/// A state that also serves as a set of places.
pub trait Places: Key + BitOr<Output = Self> + BitAnd<Output = Self> + Not<Output = Self> {}

impl<K: Key + BitOr<Output = K> + BitAnd<Output = K> + Not<Output = K>> Places for K {}

pub trait Chained: Rules<State: Places> + Sync {
    /// Shows each child by a move from one of these places, with the places that the piece leaves and lands on.
    fn for_each_move(&self, state: Self::State, from: Self::State, visit: impl FnMut(Self::State, [Self::State; 2]));

    /// Whether the piece on `place` has a move.
    fn can_move(&self, state: Self::State, place: Self::State) -> bool;

    /// The least image of a position and some places, taken together.
    fn canonical_with(&self, state: Self::State, places: Self::State) -> (Self::State, Self::State);

    /// For each position, a lower bound on the chains that a win must still begin, if a piece on one of its `moving`
    /// places may carry on for free.
    fn chains_needed(&self, states: &[Self::State; GROUP], moving: &[Self::State; GROUP]) -> [u8; GROUP];

    /// A guess for beams: of two positions that took as many chains, the lower is the nearer to a win. `needed` is
    /// the position's lower bound. Each new beam asks in another `style`.
    fn promise(&self, state: Self::State, needed: u8, style: u32) -> u32;
}

/// Improves on `line`, a win that begins so many chains. A piece on a `moving` place may go on without beginning one.
pub fn fewest_chains<P: Chained>(
    puzzle: P,
    moving: P::State,
    line: (Line<P::Move>, u32),
    budget: &mut Budget,
) -> Shortest<P::Move> {
    Search::new(puzzle, moving, line).run(budget)
}

/// Beams find nearly every shortest win before a proof does, and would hide a proof that wrongly denies one.
#[cfg(test)]
pub fn fewest_chains_without_beams<P: Chained>(
    puzzle: P,
    moving: P::State,
    line: (Line<P::Move>, u32),
) -> Shortest<P::Move> {
    Search { can_find: false, ..Search::new(puzzle, moving, line) }.run(&mut Budget::default())
}

struct Search<P: Chained> {
    puzzle: P,
    moving: P::State,
    best: Shortest<P::Move>,
    /// The proof that is under way.
    proof: Option<Proof<P::State>>,
    /// What the proof may still spend before the next beam, in [`SHARES`].
    credit: i64,
    /// Until memory runs out for a beam, or for the proof.
    can_find: bool,
    can_prove: bool,
}

impl<P: Chained> Search<P> {
    fn new(puzzle: P, moving: P::State, (line, chains): (Line<P::Move>, u32)) -> Self {
        let needed = puzzle.chains_needed(&[puzzle.start(); GROUP], &[moving; GROUP])[0];
        let lower_bound = u32::from(needed).max((moving == Zeroable::zeroed()).into()).min(chains);
        let best = Shortest { line, chains, lower_bound, limit: None };
        Self { puzzle, moving, best, proof: None, credit: 0, can_find: true, can_prove: true }
    }

    fn gap(&self) -> usize {
        (self.best.chains - self.best.lower_bound) as usize
    }

    fn run(mut self, budget: &mut Budget) -> Shortest<P::Move> {
        let (mut round, mut limit) = (0, None);
        while self.gap() > 0 && limit.is_none() {
            budget.report(self.best.chains, self.best.lower_bound);
            limit = self.take_turns(round, budget).err();
            round += 1;
        }
        Shortest { limit, ..self.best }
    }

    fn take_turns(&mut self, round: u32, budget: &mut Budget) -> Result<(), Limit> {
        let before = budget.nodes();
        if self.can_find {
            match beam::sweep(
                &mut self.puzzle,
                self.moving,
                self.best.chains,
                (FIRST_WIDTH << round.min(24), round),
                budget,
            ) {
                Ok(found) => found.into_iter().for_each(|path| self.take(&path, budget)),
                Err(Limit::Memory) if self.proof.is_some() => (self.proof, self.can_prove) = (None, false),
                Err(Limit::Memory) => self.can_find = false,
                Err(limit) => return Err(limit),
            }
        }
        // A beam that dies at once must not starve the proof.
        let spent = (budget.nodes() - before).max(1 << round.min(32)).cast_signed();
        self.credit = if self.can_find { self.credit + spent * SHARES } else { i64::MAX };
        while self.can_prove && self.gap() > 0 && self.credit > 0 {
            match self.prove_one_level(budget) {
                Err(Limit::Memory) => (self.proof, self.can_prove) = (None, false),
                proved => proved?,
            }
        }
        if self.can_find || self.can_prove { Ok(()) } else { Err(Limit::Memory) }
    }

    fn prove_one_level(&mut self, budget: &mut Budget) -> Result<(), Limit> {
        // Where pruning is exact, a search for any shorter win costs little more than one for the shortest.
        let most = if P::IS_SOLVED { self.best.chains - 1 } else { self.best.lower_bound };
        let (before, cost) = (budget.nodes(), PROOF_COSTS[if P::IS_SOLVED { 0 } else { self.gap().min(3) - 1 }]);
        let proof = match &mut self.proof {
            Some(proof) => proof,
            vacant => vacant.insert(Proof::new(self.puzzle.start(), self.moving, budget)?),
        };
        let proved = proof.step(&mut self.puzzle, most, budget)?;
        self.credit -= (budget.nodes() - before).cast_signed() * cost;
        match proved {
            Proved::Nothing => return Ok(()),
            Proved::NoWin => self.best.lower_bound = most + 1,
            Proved::Shortest(path) => {
                self.take(&path, budget);
                self.best.lower_bound = self.best.chains;
            }
        }
        self.proof = None;
        budget.report(self.best.chains, self.best.lower_bound);
        Ok(())
    }

    /// Makes the best line the one with the fewest chains of those that pass through images of `path`.
    fn take(&mut self, path: &[P::State], budget: &Budget) {
        let puzzle = &self.puzzle;
        // Each way so far: its positions, where its last move landed, and its chains.
        let mut ways = vec![(vec![puzzle.start()], self.moving, 0)];
        for &next in &path[1..] {
            let mut longer: Vec<(Vec<P::State>, P::State, u32)> = Vec::new();
            for (states, landing, chains) in ways {
                let moves = moves_from(puzzle, states[states.len() - 1], !P::State::zeroed());
                for (child, [from, to]) in
                    moves.into_iter().filter(|it| puzzle.canonical(it.0) == puzzle.canonical(next))
                {
                    let way = ([&states[..], &[child]].concat(), to, chains + u32::from(from != landing));
                    match longer.iter_mut().find(|known| known.0.last() == Some(&child) && known.1 == to) {
                        Some(known) if way.2 < known.2 => *known = way,
                        Some(_) => {}
                        None => longer.push(way),
                    }
                }
            }
            ways = longer;
        }
        let (states, _, chains) = ways.into_iter().min_by_key(|way| way.2).expect("an image has the same moves");
        (self.best.line, self.best.chains) = (replayed(puzzle, &states, true), chains);
        budget.report(chains, self.best.lower_bound);
    }
}

/// [`Chained::for_each_move`] as a list, where speed does not matter.
fn moves_from<P: Chained>(puzzle: &P, state: P::State, from: P::State) -> Vec<(P::State, [P::State; 2])> {
    let mut moves = Vec::new();
    puzzle.for_each_move(state, from, |child, places| moves.push((child, places)));
    moves
}

/// Lets the puzzle learn from a level, for about what the level cost. `credit` carries over any debt.
fn learn_from<P: Chained, A: Copy>(
    puzzle: &mut P,
    level: &[Node<P::State, A>],
    credit: &mut i64,
    budget: &Budget,
) -> Result<(), Limit> {
    *credit += level.len() as i64;
    if *credit > 0 && !P::IS_SOLVED {
        // The level lies in the order of its hashes, so its first positions are a fair sample.
        let sample: Vec<_> = level.iter().take(SAMPLE).map(|node| node.state).collect();
        *credit = (*credit - puzzle.learn_pruning(&sample, credit.cast_unsigned(), budget)?.cast_signed()).min(0);
    }
    Ok(())
}
