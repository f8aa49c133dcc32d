//! Exact counts of solutions, and the chance that random play wins.
//!
//! One pass forward, level by level, numbers the positions that the game cannot rule out and notes the moves between
//! them. One pass back adds up. Only one level's positions are held at a time, so the work stays in the cache.

use bytemuck::{Pod, Zeroable};

use super::puzzle::discard_dead;
use super::{Budget, Buffer, Count, Key, KeyMap, Limit, Puzzle, cpu};

/// Positions expanded together, so that their cache misses overlap.
const BATCH: usize = 32;
/// Positions whose moves are stored in one buffer.
const RUN: usize = 1 << 12;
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

/// The moves from a run of one level's positions.
struct Links {
    /// For each position, how many legal moves it has, and how many of those are in `children`.
    moves: Buffer<[u16; 2]>,
    /// Numbers in the next level.
    children: Buffer<u32>,
}

/// Numbers the positions of a level in the order that they are met.
struct Level<K>(KeyMap<K, u32>);

/// The count of each of `states`, which must be equally far from the end.
pub fn count<P: Puzzle>(puzzle: &P, states: &[P::State], budget: &mut Budget) -> Result<Vec<Count>, Limit> {
    let Some(moves) = states.first().map(|&state| puzzle.moves_left(state)).filter(|&moves| moves > 0) else {
        return Ok(states
            .iter()
            .map(|&state| if puzzle.is_won(state) { Tally::WON } else { Tally::LOST }.into())
            .collect());
    };
    let mut first = Level(KeyMap::default());
    let numbers: Vec<u32> =
        states.iter().map(|&state| first.number(puzzle.canonical(state), budget)).collect::<Result<_, _>>()?;
    let mut positions = first.into_positions(budget)?;
    let mut levels = Vec::with_capacity(moves as usize);
    for moves_left in (0..moves).rev() {
        let mut next = Level(KeyMap::with_room(if moves_left > 0 { positions.len() * 3 / 2 } else { 0 }, budget)?);
        let link = |run| {
            cpu::accelerated(
                #[inline(always)]
                || link(puzzle, run, &mut next, moves_left == 0, budget),
            )
        };
        levels.push(positions.chunks(RUN).map(link).collect::<Result<Vec<_>, _>>()?);
        drop(positions);
        positions = next.into_positions(budget)?;
    }
    let mut tallies = Buffer::copy_of(&[Tally::WON], budget.memory())?;
    while let Some(runs) = levels.pop() {
        tallies = add_up(&runs, &tallies, budget)?;
    }
    Ok(numbers.into_iter().map(|number| tallies[number as usize].into()).collect())
}

/// After the last move only wins are kept, and all as position 0.
#[inline(always)]
fn link<P: Puzzle>(
    puzzle: &P,
    run: &[P::State],
    next: &mut Level<P::State>,
    is_last: bool,
    budget: &mut Budget,
) -> Result<Links, Limit> {
    let mut moves = Buffer::<[u16; 2]>::zeroed(run.len(), budget.memory())?;
    let (mut numbers, mut children) = (Vec::with_capacity(4 * run.len()), Vec::with_capacity(4 * BATCH));
    for (batch, moves) in run.chunks(BATCH).zip(moves.chunks_mut(BATCH)) {
        for (parent, (&state, [legal, _])) in (0_u8..).zip(batch.iter().zip(&mut *moves)) {
            budget.visit()?;
            let before = children.len();
            puzzle.for_each_child(
                state,
                #[inline(always)]
                |child| children.push((child, parent)),
            );
            *legal = (children.len() - before) as u16;
        }
        if is_last {
            children.retain(|&(child, _)| puzzle.is_won(child));
        } else {
            discard_dead(puzzle, &mut children);
            for (child, _) in &mut children {
                *child = puzzle.canonical(*child);
                next.0.prefetch(*child);
            }
        }
        for (child, parent) in children.drain(..) {
            moves[usize::from(parent)][1] += 1;
            numbers.push(if is_last { 0 } else { next.number(child, budget)? });
        }
    }
    Ok(Links { moves, children: Buffer::copy_of(&numbers, budget.memory())? })
}

fn add_up(runs: &[Links], next: &[Tally], budget: &Budget) -> Result<Buffer<Tally>, Limit> {
    let mut tallies = Buffer::zeroed(runs.iter().map(|run| run.moves.len()).sum(), budget.memory())?;
    for (run, tallies) in runs.iter().zip(tallies.chunks_mut(RUN)) {
        if tallies.len() == RUN {
            budget.check()?;
        }
        let mut children = &run.children[..];
        for (&[legal, kept], tally) in run.moves.iter().zip(tallies) {
            let own;
            (own, children) = children.split_at(kept.into());
            *tally =
                own.iter().map(|&child| next[child as usize]).fold(Tally::LOST, Tally::plus).shared_by(legal.into());
        }
    }
    Ok(tallies)
}

impl<K: Key> Level<K> {
    #[inline(always)]
    fn number(&mut self, key: K, budget: &Budget) -> Result<u32, Limit> {
        let fresh = u32::try_from(self.0.count()).map_err(|_| Limit::Memory)?;
        self.0.update(key, budget, |known| known.unwrap_or(fresh))
    }

    fn into_positions(self, budget: &Budget) -> Result<Buffer<K>, Limit> {
        let mut positions = Buffer::zeroed(self.0.count(), budget.memory())?;
        let slots = &mut *positions;
        for (index, (key, number)) in self.0.iter().enumerate() {
            budget.check_at(index)?;
            slots[number as usize] = key;
        }
        Ok(positions)
    }
}
