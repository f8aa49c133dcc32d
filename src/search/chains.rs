//! The win with the fewest chains, where a chain is a run of moves by one piece.
//!
//! The search goes one move at a time. Each position keeps the fewest chains that reach it, and every piece that moved
//! last on such a line. A line with more chains need not be kept, since starting a new chain costs only one.
//! Positions that cannot beat the best line known are dropped. The rest are cut to a beam, which widens with each pass
//! until it holds them all.

use std::ops::{BitAnd, BitOr};

use bytemuck::{Pod, Zeroable};

use super::puzzle::{discard, discard_dead, replayed};
use super::{Budget, Buffer, GROUP, Key, KeyMap, Limit, Line, Rules, Shortest, cpu};

const FIRST_WIDTH: usize = 256;
/// Below this width a pass is too cheap to be worth skipping.
const STEADY_WIDTH: usize = 1 << 14;
/// Positions of a level from which the puzzle learns its pruning.
const SAMPLE: usize = 1024;
/// Positions expanded together, so that their cache misses overlap.
const BATCH: usize = 32;

/// A puzzle whose states also serve as sets of places.
pub trait Chained: Rules<State: BitOr<Output = Self::State> + BitAnd<Output = Self::State>> {
    /// What one more chain is worth against [`rank`](super::Puzzle::rank).
    const CHAIN_COST: u32;

    /// Shows each child, with the places that the piece leaves and lands on.
    fn for_each_move(&self, state: Self::State, visit: impl FnMut(Self::State, [Self::State; 2]));

    /// The least image of a position and some places, taken together.
    fn canonical_with(&self, state: Self::State, places: Self::State) -> (Self::State, Self::State);

    /// For each position, a lower bound on the chains that a win must still begin, if a piece on one of its `moving`
    /// places may carry on for free.
    fn chains_needed(&self, states: &[Self::State; GROUP], moving: &[Self::State; GROUP]) -> [u8; GROUP];
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, packed)]
struct Node<K> {
    state: K,
    moving: K,
    chains: u8,
}

/// The best way found to a position of the next level.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, packed)]
struct Arrival<K> {
    moving: K,
    chains: u16,
    /// The fewest chains of any win this way.
    bound: u16,
    /// Lower is better.
    promise: u32,
}

/// Improves on `line`, a win that begins so many `chains`. A piece on a `moving` place may go on without beginning one.
pub fn fewest_chains<P: Chained>(
    puzzle: P,
    moving: P::State,
    (line, chains): (Line<P::Move>, u32),
    budget: &mut Budget,
) -> Shortest<P::Move> {
    let needed = puzzle.chains_needed(&[puzzle.start(); GROUP], &[moving; GROUP])[0];
    let lower_bound = u32::from(needed).max((moving == Zeroable::zeroed()).into()).min(chains);
    let mut best = Shortest { line, chains, lower_bound, limit: None };
    let to_beat = chains as u16;
    let mut pass = Pass { puzzle, moving, to_beat, width: FIRST_WIDTH, style: 0, least_dropped: u16::MAX };
    best.limit = improve(&mut best, &mut pass, budget).err();
    best
}

/// Makes ever wider passes, until `best` meets its lower bound.
fn improve<P: Chained>(best: &mut Shortest<P::Move>, pass: &mut Pass<P>, budget: &mut Budget) -> Result<(), Limit> {
    while best.lower_bound < pass.to_beat.into() {
        let before = pass.to_beat;
        pass.least_dropped = u16::MAX;
        let path = cpu::accelerated(
            #[inline(always)]
            || pass.run(budget),
        )?;
        if let Some(path) = path {
            (best.line, best.chains) = (replayed(&pass.puzzle, &path, true), pass.to_beat.into());
        }
        best.lower_bound = best.lower_bound.max(pass.least_dropped.into()).min(pass.to_beat.into());
        // Where pruning is exact, lines soon stop improving, and only the proof is left.
        let is_steady = pass.to_beat == before && pass.width >= STEADY_WIDTH;
        pass.width = pass.width.saturating_mul(match (P::IS_SOLVED, is_steady) {
            (true, true) => 16,
            (true, false) => 4,
            (false, _) => 3,
        });
        pass.style += 1;
    }
    Ok(())
}

struct Pass<P: Chained> {
    puzzle: P,
    moving: P::State,
    to_beat: u16,
    width: usize,
    style: u32,
    /// The fewest chains that a win could have through a position dropped for want of width.
    least_dropped: u16,
}

impl<K: Key + BitOr<Output = K> + BitAnd<Output = K>, P: Chained<State = K>> Pass<P> {
    /// The best win that it finds, if that beats the best known.
    #[inline(always)]
    fn run(&mut self, budget: &mut Budget) -> Result<Option<Vec<K>>, Limit> {
        let start = Node { state: self.puzzle.start(), moving: self.moving, chains: 0 };
        let mut levels = vec![Buffer::copy_of(&[start], budget.memory())?];
        let (mut best, mut credit) = (None, 0);
        for _ in 0..self.puzzle.moves_left(start.state) {
            let reached = cpu::accelerated(
                #[inline(always)]
                || self.expand(&levels[levels.len() - 1], budget),
            )?;
            let mut level = Buffer::<Node<K>>::zeroed(reached.count(), budget.memory())?;
            for (index, (node, (state, arrival))) in level.iter_mut().zip(reached.iter()).enumerate() {
                budget.check_at(index)?;
                *node = Node { state, moving: arrival.moving, chains: arrival.chains as u8 };
            }
            drop(reached);
            let winners = level.iter().filter(|node| self.puzzle.is_won(node.state));
            if let Some(&winner) = winners.min_by_key(|node| node.chains) {
                best = Some(self.unfold(&self.trace(&levels, winner, budget)?));
                self.to_beat = winner.chains.into();
            }
            credit += level.len() as i64;
            if credit > 0 && !P::IS_SOLVED {
                // The level lies in the order of its hashes, so its first positions are a fair sample.
                let sample: Vec<K> = level.iter().take(SAMPLE).map(|node| node.state).collect();
                credit =
                    (credit - self.puzzle.learn_pruning(&sample, credit.cast_unsigned(), budget)?.cast_signed()).min(0);
            }
            levels.push(level);
        }
        Ok(best)
    }

    /// The next level, cut to the width.
    #[inline(always)]
    fn expand(&mut self, level: &[Node<K>], budget: &mut Budget) -> Result<KeyMap<K, Arrival<K>>, Limit> {
        let most = self.width.saturating_mul(2);
        let mut reached = KeyMap::with_room((level.len() * 2).min(most) + GROUP * BATCH / 4, budget)?;
        let (mut children, mut cutoff) = (Vec::new(), u32::MAX);
        for batch in level.chunks(BATCH) {
            for parent in batch {
                budget.visit()?;
                self.puzzle.for_each_move(
                    parent.state,
                    #[inline(always)]
                    |child, [from, to]| {
                        let chains = chains_after(parent, from).into();
                        children.push((child, Arrival { moving: to, chains, bound: 0, promise: 0 }));
                    },
                );
            }
            self.sift(&mut children, cutoff);
            for (state, arrival) in &mut children {
                (*state, arrival.moving) = self.puzzle.canonical_with(*state, arrival.moving);
                reached.prefetch(*state);
            }
            for (state, new) in children.drain(..) {
                reached.update(state, budget, |known| known.map_or(new, |known| better(known, new)))?;
            }
            if reached.count() >= most {
                cutoff = self.narrow(&mut reached, budget)?;
            }
        }
        if reached.count() > self.width {
            self.narrow(&mut reached, budget)?;
        }
        Ok(reached)
    }

    /// Rates the children, and keeps those that may win, beat the best line, and promise better than `cutoff`.
    #[inline(always)]
    fn sift(&mut self, children: &mut Vec<(K, Arrival<K>)>, cutoff: u32) {
        let (mut states, mut moving) = ([K::zeroed(); GROUP], [K::zeroed(); GROUP]);
        for group in children.chunks_mut(GROUP) {
            for (index, &(state, arrival)) in group.iter().enumerate() {
                (states[index], moving[index]) = (state, arrival.moving);
            }
            for ((_, arrival), needed) in group.iter_mut().zip(self.puzzle.chains_needed(&states, &moving)) {
                arrival.bound = arrival.chains + u16::from(needed);
            }
        }
        discard(children, 0, |(_, arrival)| arrival.bound >= self.to_beat);
        // Where every position kept can be won, only chains matter. Elsewhere the beam must also stay alive.
        let chain_cost = if P::IS_SOLVED { 1 << 20 } else { P::CHAIN_COST };
        let mut least_dropped = self.least_dropped;
        for (state, arrival) in children.iter_mut() {
            arrival.promise = u32::from(arrival.bound) * chain_cost + self.puzzle.rank(*state, self.style);
            least_dropped = least_dropped.min(if arrival.promise >= cutoff { arrival.bound } else { u16::MAX });
        }
        self.least_dropped = least_dropped;
        discard(children, 0, |(_, arrival)| arrival.promise >= cutoff);
        discard_dead(&self.puzzle, children);
    }

    /// Keeps the `width` most promising positions, and returns the promise of the best one dropped.
    fn narrow(&mut self, reached: &mut KeyMap<K, Arrival<K>>, budget: &Budget) -> Result<u32, Limit> {
        let mut promises = Buffer::zeroed(reached.count(), budget.memory())?;
        promises.iter_mut().zip(reached.iter()).for_each(|(slot, (_, arrival))| *slot = arrival.promise);
        budget.check()?;
        let (kept, &mut cutoff, _) = promises.select_nth_unstable(self.width);
        let mut ties = kept.iter().filter(|&&promise| promise == cutoff).count();
        reached.retain(budget, |arrival| {
            let is_kept = arrival.promise < cutoff || (arrival.promise == cutoff && ties > 0);
            ties -= usize::from(is_kept && arrival.promise == cutoff);
            self.least_dropped = self.least_dropped.min(if is_kept { u16::MAX } else { arrival.bound });
            is_kept
        })?;
        Ok(cutoff)
    }

    /// Walks back from `winner`, looking through each level for the position that led to the one after it. Gives each
    /// position with its last landing, in canonical form.
    fn trace(&self, levels: &[Buffer<Node<K>>], winner: Node<K>, budget: &Budget) -> Result<Vec<(K, K)>, Limit> {
        let mut steps = Vec::new();
        let mut node = winner;
        for level in levels.iter().rev() {
            let mut found = None;
            for (index, parent) in level.iter().enumerate() {
                budget.check_at(index)?;
                if node.chains.wrapping_sub(parent.chains) > 1 {
                    continue;
                }
                self.puzzle.for_each_move(parent.state, |child, [from, to]| {
                    if self.puzzle.canonical(child) == { node.state } && chains_after(parent, from) == node.chains {
                        let step = self.puzzle.canonical_with(child, to);
                        // A chain that is carried on must have landed where it goes on from.
                        let moving = if parent.chains == node.chains { from } else { parent.moving };
                        found = found
                            .or((step.1 & node.moving != K::zeroed()).then_some((step, Node { moving, ..*parent })));
                    }
                });
                if found.is_some() {
                    break;
                }
            }
            let (step, parent) = found.expect("every arrival came from the level before");
            steps.push(step);
            node = parent;
        }
        steps.reverse();
        Ok(steps)
    }

    /// The line from the start whose positions and landings are images of `steps`.
    fn unfold(&self, steps: &[(K, K)]) -> Vec<K> {
        let (mut path, mut landing) = (vec![self.puzzle.start()], self.moving);
        for &step in steps {
            let mut found = None;
            self.puzzle.for_each_move(path[path.len() - 1], |child, [from, to]| {
                if self.puzzle.canonical_with(child, to) == step && (found.is_none() || from == landing) {
                    found = Some((child, to));
                }
            });
            let (child, to) = found.expect("an image has the same moves");
            path.push(child);
            landing = to;
        }
        path
    }
}

#[inline(always)]
fn chains_after<K: Key + BitAnd<Output = K>>(parent: &Node<K>, from: K) -> u8 {
    parent.chains + u8::from(parent.moving & from == K::zeroed())
}

#[inline(always)]
fn better<K: Key + BitOr<Output = K>>(known: Arrival<K>, new: Arrival<K>) -> Arrival<K> {
    match u16::cmp(&{ known.chains }, &{ new.chains }) {
        std::cmp::Ordering::Less => known,
        std::cmp::Ordering::Greater => new,
        std::cmp::Ordering::Equal => Arrival {
            moving: known.moving | new.moving,
            chains: new.chains,
            bound: u16::min(known.bound, new.bound),
            promise: u32::min(known.promise, new.promise),
        },
    }
}
