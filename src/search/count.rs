//! Exact counts of solutions, and the chance that random play wins.

use bytemuck::{Pod, Zeroable};

use super::{Budget, Count, KeyMap, Limit, Puzzle};

/// Sums stop here, and stand for "too many to hold".
const TOO_MANY: u128 = u128::MAX;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, packed)]
struct Tally {
    solutions: u128,
    win_chance: f64,
}

impl Tally {
    const LOST: Self = Self { solutions: 0, win_chance: 0.0 };
    const WON: Self = Self { solutions: 1, win_chance: 1.0 };

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self {
            solutions: self.solutions.saturating_add(other.solutions),
            win_chance: self.win_chance + other.win_chance,
        }
    }

    /// Turns the sum over a position's `moves` into its own tally.
    #[inline(always)]
    fn shared_by(self, moves: usize) -> Self {
        Self { win_chance: self.win_chance / moves.max(1) as f64, ..self }
    }
}

impl From<Tally> for Count {
    fn from(Tally { solutions, win_chance }: Tally) -> Self {
        Self { solutions: (solutions != TOO_MANY).then_some(solutions), win_chance }
    }
}

impl Count {
    /// The count of a position whose moves lead to these.
    pub(super) fn over(moves: &[Self]) -> Self {
        let tally =
            |count: &Self| Tally { solutions: count.solutions.unwrap_or(TOO_MANY), win_chance: count.win_chance };
        moves.iter().map(tally).fold(Tally::LOST, Tally::plus).shared_by(moves.len()).into()
    }
}

/// Visits each position that the game cannot rule out once, however many counts ask for it.
pub struct Counter<'a, P: Puzzle> {
    puzzle: &'a P,
    known: KeyMap<P::State, Tally>,
    pending: Vec<P::State>,
}

impl<'a, P: Puzzle> Counter<'a, P> {
    pub fn new(puzzle: &'a P) -> Self {
        Self { puzzle, known: KeyMap::default(), pending: Vec::new() }
    }

    pub fn count(&mut self, state: P::State, budget: &mut Budget) -> Result<Count, Limit> {
        self.pending.clear();
        self.tally(self.puzzle.canonical(state), self.puzzle.moves_left(state), budget).map(Count::from)
    }

    #[inline(always)]
    fn tally(&mut self, key: P::State, moves_left: u32, budget: &mut Budget) -> Result<Tally, Limit> {
        if moves_left == 0 {
            return Ok(if self.puzzle.is_won(key) { Tally::WON } else { Tally::LOST });
        }
        self.known.get(key).map_or_else(|| self.expand(key, moves_left, budget), Ok)
    }

    fn expand(&mut self, key: P::State, moves_left: u32, budget: &mut Budget) -> Result<Tally, Limit> {
        budget.visit()?;
        let first = self.pending.len();
        self.puzzle.for_each_child(key, |child| self.pending.push(child));
        let moves = self.pending.len() - first;
        self.puzzle.discard_dead(&mut self.pending, first);
        for child in &mut self.pending[first..] {
            *child = self.puzzle.canonical(*child);
            self.known.prefetch(*child);
        }
        let mut sum = Tally::LOST;
        for index in first..self.pending.len() {
            sum = sum.plus(self.tally(self.pending[index], moves_left - 1, budget)?);
        }
        self.pending.truncate(first);
        self.known.update(key, budget, |_| sum.shared_by(moves))
    }
}
