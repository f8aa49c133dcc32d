//! Beam search: level by level, keeping only the best-ranked positions of each.

use bytemuck::{Pod, Zeroable};

use super::memory::slot_of;
use super::puzzle::discard_dead;
use super::{Budget, Buffer, Key, Limit, Puzzle, cpu};

/// Candidates held for each place in the beam before the worst are dropped.
const CANDIDATES_A_PLACE: usize = 4;
/// Positions expanded together, so that their children are pruned and ranked in tight loops.
const BATCH: usize = 16;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, packed)]
struct Node<K> {
    state: K,
    /// An index into the level before.
    parent: u32,
    rank: u32,
}

pub(super) struct Sweep<K> {
    /// From one of the starts to a win or, failing that, to a position on the deepest level reached.
    pub path: Vec<K>,
    pub won: bool,
    /// Nothing was dropped for want of width. Only then does a sweep without a win prove anything.
    pub complete: bool,
}

/// The positions from `start` to a win, or `None` if there is none, by beams alone. They widen until one is complete.
pub fn widen<P: Puzzle>(puzzle: &P, start: P::State, budget: &mut Budget) -> Result<Option<Vec<P::State>>, Limit> {
    let mut width = 4;
    loop {
        let found = sweep(puzzle, &[start], width, width.ilog(4), budget)?;
        if found.won || found.complete {
            return Ok(found.won.then_some(found.path));
        }
        width *= 4;
    }
}

/// A sweep by the puzzle's own ranking. `starts` must not be empty, and all must be equally far from the end.
pub(super) fn sweep<P: Puzzle>(
    puzzle: &P,
    starts: &[P::State],
    width: usize,
    style: u32,
    budget: &mut Budget,
) -> Result<Sweep<P::State>, Limit> {
    sweep_by(
        puzzle,
        starts,
        width,
        #[inline(always)]
        |state, _| puzzle.rank(state, style),
        budget,
    )
}

/// `rank` is given a position and its moves left. Zero says that it is known to win, which ends the sweep there.
pub(super) fn sweep_by<P: Puzzle>(
    puzzle: &P,
    starts: &[P::State],
    width: usize,
    rank: impl Fn(P::State, u32) -> u32,
    budget: &mut Budget,
) -> Result<Sweep<P::State>, Limit> {
    let mut beam = Beam {
        width,
        candidates: Buffer::zeroed(width * CANDIDATES_A_PLACE + 64, budget.memory())?,
        len: 0,
        worst_rank: u32::MAX,
        seen: Buffer::zeroed(width * 16, budget.memory())?,
        children: Vec::new(),
        complete: true,
    };
    let first: Vec<_> =
        starts.iter().map(|&state| Node { state, parent: 0, rank: u32::from(!puzzle.is_won(state)) }).collect();
    let moves = puzzle.moves_left(starts[0]);
    let mut levels = Vec::with_capacity(moves as usize + 1);
    levels.push(Buffer::copy_of(&first, budget.memory())?);
    for moves_left in (0..moves).rev() {
        let level = &levels[levels.len() - 1];
        if winner_in(level).is_some() {
            break;
        }
        cpu::accelerated(
            #[inline(always)]
            || beam.expand(puzzle, level, moves_left, &rank, budget),
        )?;
        if beam.len == 0 {
            break;
        }
        levels.push(Buffer::copy_of(&beam.candidates[..beam.len], budget.memory())?);
    }
    let winner = winner_in(&levels[levels.len() - 1]);
    let mut index = winner.unwrap_or(0);
    let mut path = Vec::with_capacity(levels.len());
    for level in levels.iter().rev() {
        path.push(level[index].state);
        index = level[index].parent as usize;
    }
    path.reverse();
    Ok(Sweep { path, won: winner.is_some(), complete: beam.complete })
}

fn winner_in<K: Key>(level: &[Node<K>]) -> Option<usize> {
    level.iter().position(|node| node.rank == 0)
}

struct Beam<K> {
    width: usize,
    candidates: Buffer<Node<K>>,
    len: usize,
    /// A child of this rank or worse can no longer make the level.
    worst_rank: u32,
    /// Recent children by hash. One that is overwritten only lets a duplicate through, and no position belongs to
    /// two levels, so it is never cleared.
    seen: Buffer<K>,
    children: Vec<(K, u32)>,
    complete: bool,
}

impl<K: Key> Beam<K> {
    /// Fills `candidates[..len]` with the next level.
    #[inline(always)]
    fn expand<P: Puzzle<State = K>>(
        &mut self,
        puzzle: &P,
        level: &[Node<K>],
        moves_left: u32,
        rank: &impl Fn(K, u32) -> u32,
        budget: &mut Budget,
    ) -> Result<(), Limit> {
        (self.len, self.worst_rank) = (0, u32::MAX);
        let mut children = std::mem::take(&mut self.children);
        for (first, batch) in (0..).step_by(BATCH).zip(level.chunks(BATCH)) {
            children.clear();
            for (parent, node) in (first..).zip(batch) {
                budget.visit()?;
                puzzle.for_each_child(
                    node.state,
                    #[inline(always)]
                    |child| children.push((child, parent)),
                );
            }
            if moves_left == 0 {
                // The empty position of a won game would pass for a vacant slot of `seen`.
                discard_dead(puzzle, &mut children);
                self.admit(&children, |state| u32::from(!puzzle.is_won(state)));
            } else {
                self.discard_seen(puzzle, &mut children);
                discard_dead(puzzle, &mut children);
                self.admit(
                    &children,
                    #[inline(always)]
                    |state| rank(state, moves_left),
                );
            }
        }
        self.trim();
        self.children = children;
        Ok(())
    }

    #[inline(always)]
    fn discard_seen<P: Puzzle<State = K>>(&mut self, puzzle: &P, children: &mut Vec<(K, u32)>) {
        let seen = &mut *self.seen;
        let (all, mut fresh) = (&mut children[..], 0);
        for index in 0..all.len() {
            let child = all[index];
            let key = puzzle.canonical(child.0);
            let slot = &mut seen[slot_of(key.hash(), seen.len())];
            all[fresh] = child;
            fresh += usize::from(*slot != key);
            *slot = key;
        }
        children.truncate(fresh);
    }

    /// Makes a candidate of each child that ranks well enough.
    #[inline(always)]
    fn admit(&mut self, mut children: &[(K, u32)], rank: impl Fn(K) -> u32) {
        while !children.is_empty() {
            let (candidates, mut len, worst_rank) = (&mut *self.candidates, self.len, self.worst_rank);
            let fitting;
            (fitting, children) = children.split_at(children.len().min(candidates.len() - len));
            for &(state, parent) in fitting {
                let rank = rank(state);
                candidates[len] = Node { state, parent, rank };
                len += usize::from(rank < worst_rank);
            }
            self.len = len;
            if len == candidates.len() {
                self.trim();
            }
        }
    }

    fn trim(&mut self) {
        if self.len > self.width {
            let candidates = &mut self.candidates[..self.len];
            self.worst_rank = candidates.select_nth_unstable_by_key(self.width, |node| node.rank).1.rank;
            self.len = self.width;
            self.complete = false;
        }
    }
}
