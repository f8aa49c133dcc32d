//! Exact counts of solutions, and the chance that random play wins.
//!
//! One pass forward, level by level, numbers the positions that the game cannot rule out and notes the moves between
//! them. One pass back adds up.

mod halfway;
mod links;

use bytemuck::{Pod, Zeroable};

pub(super) use halfway::count_halfway;
use links::{Level, Links, RUN, WON};

use super::{Budget, Buffer, Count, Limit, Puzzle};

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

/// The count of each of `states`, which must be equally far from the end.
pub fn count<P: Puzzle>(puzzle: &mut P, states: &[P::State], budget: &mut Budget) -> Result<Vec<Count>, Limit> {
    let Some(moves) = states.first().map(|&state| puzzle.moves_left(state)).filter(|&moves| moves > 0) else {
        return Ok(states
            .iter()
            .map(|&state| if puzzle.is_won(state) { Tally::WON } else { Tally::LOST }.into())
            .collect());
    };
    let (mut level, numbers) = first_level(puzzle, states, budget)?;
    let mut levels = Vec::with_capacity(moves as usize);
    for moves_left in (0..moves).rev() {
        level.learn_pruning(puzzle, budget)?;
        let positions = level.positions(budget)?;
        drop(level);
        level = Level::with_room(if moves_left > 0 { positions.len() * 3 / 2 } else { 0 }, budget)?;
        let link = |run| level.link((puzzle, |child| child), run, moves_left == 0, budget);
        levels.push(positions.chunks(RUN).map(link).collect::<Result<Vec<_>, _>>()?);
    }
    let mut tallies = Buffer::copy_of(&[Tally::WON], budget.memory())?;
    while let Some(runs) = levels.pop() {
        tallies = add_up(&runs, &tallies, budget)?;
    }
    Ok(numbers.into_iter().map(|number| tallies[number].into()).collect())
}

/// The level of `states`, and the number of each.
fn first_level<P: Puzzle>(
    puzzle: &P,
    states: &[P::State],
    budget: &Budget,
) -> Result<(Level<P::State>, Vec<usize>), Limit> {
    let mut level = Level::with_room(states.len(), budget)?;
    let numbers = states.iter().map(|&state| Ok(level.number(puzzle.canonical(state), budget)? as usize));
    let numbers = numbers.collect::<Result<_, Limit>>()?;
    Ok((level, numbers))
}

fn add_up(runs: &[Links], next: &[Tally], budget: &Budget) -> Result<Buffer<Tally>, Limit> {
    let mut tallies = Buffer::zeroed(runs.iter().map(|run| run.moves.len()).sum(), budget.memory())?;
    for (run, tallies) in runs.iter().zip(tallies.chunks_mut(RUN)) {
        if tallies.len() == RUN {
            budget.check()?;
        }
        for ((legal, children), tally) in run.iter().zip(tallies) {
            let sum = children.iter().map(|&child| next[child as usize]).fold(Tally::LOST, Tally::plus);
            *tally = if legal == WON { Tally::WON } else { sum.shared_by(legal.into()) };
        }
    }
    Ok(tallies)
}
