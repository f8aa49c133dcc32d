//! The moves from one level to the next, as numbers. Only one level's positions are held at a time.

use crate::search::puzzle::discard_dead;
use crate::search::{Budget, Buffer, Key, KeyMap, Limit, Puzzle, cpu};

/// Positions whose moves are stored in one buffer.
pub const RUN: usize = 1 << 12;
/// In place of a position's number of moves: it is won, so it has none.
pub const WON: u16 = u16::MAX;
/// Positions expanded together, so that their cache misses overlap.
const BATCH: usize = 32;
/// Positions of a level from which the puzzle learns its pruning.
const SAMPLE: usize = 1024;

/// The moves from a run of one level's positions.
pub struct Links {
    /// For each position, how many legal moves it has, and how many of those are in `children`.
    pub moves: Buffer<[u16; 2]>,
    /// Numbers in the next level.
    pub children: Buffer<u32>,
}

/// Numbers the positions of a level in the order that they are met.
pub struct Level<K>(KeyMap<K, u32>);

impl<K: Key> Level<K> {
    pub fn with_room(len: usize, budget: &Budget) -> Result<Self, Limit> {
        KeyMap::with_room(len, budget).map(Self)
    }

    pub fn len(&self) -> usize {
        self.0.count()
    }

    #[inline(always)]
    pub fn number(&mut self, key: K, budget: &Budget) -> Result<u32, Limit> {
        let fresh = u32::try_from(self.0.count()).map_err(|_| Limit::Memory)?;
        self.0.update(key, budget, |known| known.unwrap_or(fresh))
    }

    /// In the order of their numbers.
    pub fn positions(&self, budget: &Budget) -> Result<Buffer<K>, Limit> {
        let mut positions = Buffer::zeroed(self.0.count(), budget.memory())?;
        let slots = &mut *positions;
        for (index, (key, number)) in self.0.iter().enumerate() {
            budget.check_at(index)?;
            slots[number as usize] = key;
        }
        Ok(positions)
    }

    /// Lets the puzzle learn from a large level, for half of what expanding it would cost.
    pub fn learn_pruning<P: Puzzle<State = K>>(&self, puzzle: &mut P, budget: &Budget) -> Result<(), Limit> {
        if !P::IS_SOLVED && self.len() >= RUN {
            let sample: Vec<K> = self.0.iter().take(SAMPLE).map(|(key, _)| key).collect();
            puzzle.learn_pruning(&sample, self.len() as u64 / 2, budget)?;
        }
        Ok(())
    }

    /// Numbers each child of `run` that the puzzle does not rule out, by the key that `key_of` gives it. After the last
    /// move only wins are kept, and all as position 0.
    pub fn link<P: Puzzle<State = K>>(
        &mut self,
        (puzzle, key_of): (&P, impl Fn(K) -> K),
        run: &[K],
        is_last: bool,
        budget: &mut Budget,
    ) -> Result<Links, Limit> {
        cpu::accelerated(
            #[inline(always)]
            || {
                let mut moves = Buffer::<[u16; 2]>::zeroed(run.len(), budget.memory())?;
                let (mut numbers, mut children) = (Vec::with_capacity(8 * run.len()), Vec::with_capacity(4 * BATCH));
                for (batch, moves) in run.chunks(BATCH).zip(moves.chunks_mut(BATCH)) {
                    list_children(puzzle, batch, moves, &mut children, budget)?;
                    if is_last {
                        children.retain(|&(child, _)| puzzle.is_won(child));
                    } else {
                        discard_dead(puzzle, &mut children);
                        for (child, _) in &mut children {
                            *child = puzzle.canonical(key_of(*child));
                            self.0.prefetch(*child);
                        }
                    }
                    for (child, parent) in children.drain(..) {
                        moves[usize::from(parent)][1] += 1;
                        numbers.push(if is_last { 0 } else { self.number(child, budget)? });
                    }
                }
                Ok(Links { moves, children: Buffer::copy_of(&numbers, budget.memory())? })
            },
        )
    }
}

/// Lists each child with its parent's index in `batch`, and notes how many each parent has.
#[inline(always)]
fn list_children<P: Puzzle>(
    puzzle: &P,
    batch: &[P::State],
    moves: &mut [[u16; 2]],
    children: &mut Vec<(P::State, u8)>,
    budget: &mut Budget,
) -> Result<(), Limit> {
    for (parent, (&state, [legal, _])) in (0_u8..).zip(batch.iter().zip(moves)) {
        budget.visit()?;
        if puzzle.is_won(state) {
            *legal = WON;
            continue;
        }
        let before = children.len();
        puzzle.for_each_child(
            state,
            #[inline(always)]
            |child| children.push((child, parent)),
        );
        *legal = (children.len() - before) as u16;
    }
    Ok(())
}

impl Links {
    /// For each position, how many legal moves it has, and the numbers of its children.
    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = (u16, &[u32])> {
        let mut children = &self.children[..];
        self.moves.iter().map(move |&[legal, kept]| (legal, children.split_off(..kept.into()).unwrap_or_default()))
    }
}
