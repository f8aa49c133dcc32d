//! Complete search from both ends: the smaller side moves, until one dies out or both stand at the same depth.

mod frontier;
mod join;
mod paths;
mod seen;

use self::frontier::Frontier;
use self::join::{View, join};
use super::puzzle::discard_dead;
use super::{Budget, Limit, Reversible};

/// Pruning is learned for the start only after this much work, since small proofs are over sooner than that.
const LEARN_FOR_START_AFTER: u64 = 2_500;
/// A side learns only once it has earned this much effort.
const LEAST_EFFORT: i64 = 300;
/// This close to the meeting, learning would not repay its cost.
const LEAST_GAP_TO_LEARN: u32 = 7;

pub(super) enum Attempt<State> {
    /// The positions from the one attempted to a win.
    Won(Vec<State>),
    Lost,
    /// More effort may settle it.
    Open,
}

pub(super) struct Meet<P: Reversible> {
    ahead: Side<P>,
    behind: Behind<P>,
    start: P::State,
    moves: u32,
    /// Moves between the two sides.
    gap: u32,
    /// Positions visited, plus the effort spent on learning, in the same unit.
    pub work: u64,
    has_learned_for_start: bool,
}

enum Behind<P: Reversible> {
    Played(Side<P>),
    /// In a self-dual puzzle each level behind is the dual of a level ahead, so only the side ahead moves. If a win has
    /// an odd number of moves, the side ahead makes the middle one, and this keeps its level from before that move.
    Dual(Option<Frontier<P::State, P::Steps>>),
    /// The finishes are too many, so the side ahead goes all the way, and looks for a win on each level.
    Missing,
}

struct Side<P: Reversible> {
    frontier: Frontier<P::State, P::Steps>,
    /// About how many positions its next level will hold.
    estimated_next_len: f64,
    /// The effort that it has earned for learning. It is negative after the side has spent more.
    credit: i64,
}

/// Whether `start` can be won, by complete search alone. The two puzzles keep what they have learned.
pub fn can_be_won<P: Reversible>(
    (forward, backward): (&mut P, &mut P),
    start: P::State,
    budget: &mut Budget,
) -> Result<bool, Limit> {
    let mut meet = Meet::new(forward, backward, start, budget)?;
    loop {
        match meet.step(forward, backward, budget)? {
            Attempt::Open => {}
            settled => return Ok(matches!(settled, Attempt::Won(_))),
        }
    }
}

impl<P: Reversible> Meet<P> {
    /// `start` must not be won already.
    pub fn new(forward: &P, backward: &P, start: P::State, budget: &Budget) -> Result<Self, Limit> {
        let ahead = Side::new(forward, vec![start], budget)?;
        let behind = match forward.finishes() {
            Some(finishes) if forward.dual(start).is_some_and(|dual| finishes == [dual]) => Behind::Dual(None),
            Some(finishes) => Behind::Played(Side::new(backward, finishes, budget)?),
            None => Behind::Missing,
        };
        let moves = forward.moves_left(start);
        Ok(Self { ahead, behind, start, moves, gap: moves, work: 0, has_learned_for_start: false })
    }

    /// How much of the gap is closed, from 0 to 1.
    pub fn progress(&self) -> f64 {
        1.0 - f64::from(self.gap) / f64::from(self.moves.max(1))
    }

    /// Moves one side one level on. After an error the search must be dropped.
    pub fn step(&mut self, forward: &mut P, backward: &mut P, budget: &mut Budget) -> Result<Attempt<P::State>, Limit> {
        if !self.has_learned_for_start && self.work >= LEARN_FOR_START_AFTER {
            self.has_learned_for_start = true;
            self.work += forward.learn_pruning(&[self.start], 1, budget)?;
        }
        let has_died_out = matches!(&self.behind, Behind::Played(side) if side.frontier.len() == 0);
        if has_died_out || self.ahead.frontier.len() == 0 || forward.is_dead(self.start) {
            return Ok(Attempt::Lost);
        }
        if self.gap == 0 {
            return Ok(self.join(forward, backward, budget)?.map_or(Attempt::Lost, Attempt::Won));
        }
        self.gap -= 1;
        match &mut self.behind {
            Behind::Dual(_) if self.gap > 0 => self.gap -= 1,
            Behind::Dual(held) => *held = Some(self.ahead.frontier.try_clone(forward.steps(), budget)?),
            _ => {}
        }
        let (is_one_way, before) = (matches!(self.behind, Behind::Missing), budget.nodes());
        let (side, puzzle) = match &mut self.behind {
            Behind::Played(behind) if behind.estimated_next_len < self.ahead.estimated_next_len => {
                behind.frontier.advance((backward, backward), budget)?;
                (behind, backward)
            }
            _ => {
                self.ahead.frontier.advance((forward, backward), budget)?;
                (&mut self.ahead, forward)
            }
        };
        self.work += budget.nodes() - before;
        let winner = |states: &[_]| Ok(states.iter().position(|&state| puzzle.is_won(state)));
        if is_one_way && let Some(line) = side.frontier.find(budget, &winner)? {
            return Ok(Attempt::Won(line));
        }
        side.estimated_next_len = side.frontier.estimated_next_len();
        if self.gap >= LEAST_GAP_TO_LEARN {
            self.work += side.learn_pruning(puzzle, budget)?;
        }
        Ok(Attempt::Open)
    }

    /// Looks for a position that both sides hold, and makes one line of their two paths.
    fn join(&self, forward: &P, symmetry: &P, budget: &Budget) -> Result<Option<Vec<P::State>>, Limit> {
        let ahead = View { frontier: &self.ahead.frontier, dual_in: None, symmetry };
        let behind = match &self.behind {
            Behind::Played(side) => View { frontier: &side.frontier, ..ahead },
            Behind::Dual(held) => {
                View { frontier: held.as_ref().unwrap_or(ahead.frontier), dual_in: Some(forward), symmetry }
            }
            Behind::Missing => return Ok(None),
        };
        join([ahead, behind], forward, budget)
    }
}

impl<P: Reversible> Side<P> {
    fn new(puzzle: &P, roots: Vec<P::State>, budget: &Budget) -> Result<Self, Limit> {
        let frontier = Frontier::new(puzzle.steps(), roots, budget)?;
        Ok(Self { estimated_next_len: frontier.estimated_next_len(), frontier, credit: 0 })
    }

    /// Lets the puzzle learn from this level, for half of what the next would cost. Returns the effort spent.
    fn learn_pruning(&mut self, puzzle: &mut P, budget: &Budget) -> Result<u64, Limit> {
        self.credit += self.estimated_next_len as i64 / 2;
        if self.credit < LEAST_EFFORT {
            return Ok(0);
        }
        let sample = &self.frontier.sample;
        let spent = puzzle.learn_pruning(sample, self.credit.cast_unsigned(), budget)?;
        self.credit = (self.credit - spent.cast_signed()).min(0);
        let mut alive: Vec<_> = sample.iter().map(|&state| (state, ())).collect();
        discard_dead(puzzle, &mut alive);
        self.estimated_next_len *= alive.len() as f64 / sample.len().max(1) as f64;
        Ok(spent)
    }
}
