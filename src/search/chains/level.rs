//! Makes one level of a search from the one before, on any number of threads with the same result.
//!
//! Threads first find the children of batches of parents. Then each merges those of its own shards, in the level's
//! order.

use bytemuck::{Pod, Zeroable};

use crate::platform::threads;
use crate::search::key_map::{SHARDS, shard_of};
use crate::search::waves::Waves;
use crate::search::{Budget, Buffer, Key, KeyMap, Limit, cpu};

const BATCH: usize = 64;
/// Smaller levels are not worth starting threads for.
const THREADED_FROM: usize = 1 << 9;
/// Smaller levels are kept whole.
const SHARDED_FROM: usize = 1 << 12;
/// Children whose slots are fetched together.
const LOOK_AHEAD: usize = 64;

/// The best way found to a position.
pub trait Arrival: Pod + Send + Sync {
    fn or_better(self, other: Self) -> Self;

    /// Where a level is cut to a width, the lowest are kept.
    fn promise(self) -> u32 {
        0
    }
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, packed)]
pub struct Node<K, A> {
    pub state: K,
    pub arrival: A,
}

pub struct Size {
    /// About how many positions the level will hold.
    pub expected: usize,
    /// The most that it may keep.
    pub width: usize,
}

/// `expand` adds the canonical children of some parents. It is also given the index of the first of them, and a
/// promise from which children are no longer wanted.
pub fn next_level<K: Key, A: Arrival>(
    parents: &[Node<K, A>],
    size: Size,
    expand: impl Fn(&[Node<K, A>], usize, u32, &mut Vec<(K, A)>) + Sync,
    budget: &mut Budget,
) -> Result<Buffer<Node<K, A>>, Limit> {
    let count = if parents.len() < SHARDED_FROM { 1 } else { SHARDS };
    let threads = if parents.len() < THREADED_FROM { 1 } else { budget.threads() };
    let mut waves = Waves::new(threads, parents.len() * 16 * size_of::<(K, A)>(), budget)?;
    let shard = |_| Shard::new(size.expected / count, size.width / count, budget);
    let mut shards: Vec<Shard<K, A>> = (0..count).map(shard).collect::<Result<_, _>>()?;
    // How many shards each merging thread owns. It is a power of two, so a shift finds a shard's owner.
    let owned = count >> threads.min(count).ilog2();
    // Each batch has a list of children for each owner.
    let (mut batches, mut done) = (Vec::<Vec<Vec<(K, A)>>>::new(), 0);
    while done < parents.len() {
        let wave = &parents[done..parents.len().min(done + waves.len() * BATCH)];
        budget.visit_many(wave.len() as u64)?;
        batches.resize_with(wave.len().div_ceil(BATCH), || vec![Vec::new(); count / owned]);
        let cutoff = shards.iter().map(|shard| shard.cutoff).fold(0, u32::max);
        let tasks = batches.iter_mut().zip(wave.chunks(BATCH)).zip((done..).step_by(BATCH));
        waves.for_each(tasks, |children, ((lists, parents), first)| {
            expand(parents, first, cutoff, children);
            // One thread owns every shard, so it need not sort or copy the children.
            if budget.threads() == 1 {
                return std::mem::swap(&mut lists[0], children);
            }
            lists.iter_mut().for_each(Vec::clear);
            children.iter().for_each(|&child| lists[shard_of(child.0, count) >> owned.ilog2()].push(child));
        });
        let budget = &*budget;
        threads::for_each(threads, shards.chunks_mut(owned).enumerate(), |(owner, own)| {
            cpu::accelerated(
                #[inline(always)]
                || merge(batches.iter().map(|lists| &lists[owner][..]), own, budget),
            )
        });
        shards.iter().try_for_each(|shard| shard.state)?;
        for lists in &batches {
            waves.note_batch(lists.iter().map(Vec::capacity).sum::<usize>() * size_of::<(K, A)>());
        }
        done += wave.len();
    }
    drop((batches, waves));
    gather(shards, threads, budget)
}

/// Gives each of the `own` shards its children.
#[inline(always)]
fn merge<'a, K: Key, A: Arrival>(lists: impl Iterator<Item = &'a [(K, A)]>, own: &mut [Shard<K, A>], budget: &Budget) {
    for children in lists.flat_map(|list| list.chunks(LOOK_AHEAD)) {
        children.iter().for_each(|&(state, _)| own[shard_of(state, own.len())].reached.prefetch(state));
        for &child in children {
            let shard = &mut own[shard_of(child.0, own.len())];
            if let Err(limit) = shard.admit(child, budget) {
                shard.state = Err(limit);
                return;
            }
        }
    }
}

fn gather<K: Key, A: Arrival>(
    mut shards: Vec<Shard<K, A>>,
    threads: usize,
    budget: &Budget,
) -> Result<Buffer<Node<K, A>>, Limit> {
    threads::for_each(threads, shards.iter_mut(), |shard| shard.state = shard.narrow(budget));
    shards.iter().try_for_each(|shard| shard.state)?;
    let mut level = Buffer::zeroed(shards.iter().map(|shard| shard.reached.count()).sum(), budget.memory())?;
    let mut rest = &mut *level;
    let tasks = shards.into_iter().map_while(|shard| Some((rest.split_off_mut(..shard.reached.count())?, shard)));
    threads::for_each(threads, tasks, |(nodes, shard)| {
        if budget.check().is_ok() {
            for (node, (state, arrival)) in nodes.iter_mut().zip(shard.reached.iter()) {
                *node = Node { state, arrival };
            }
        }
    });
    budget.check().map(|()| level)
}

/// Aligned, so that two threads never write to one cache line.
#[repr(align(128))]
struct Shard<K, A> {
    reached: KeyMap<K, A>,
    width: usize,
    /// A child of this promise or worse can no longer be kept.
    cutoff: u32,
    state: Result<(), Limit>,
}

impl<K: Key, A: Arrival> Shard<K, A> {
    fn new(expected: usize, width: usize, budget: &Budget) -> Result<Self, Limit> {
        let reached = KeyMap::with_room(expected.min(width.saturating_mul(2)), budget)?;
        Ok(Self { reached, width, cutoff: u32::MAX, state: Ok(()) })
    }

    #[inline(always)]
    fn admit(&mut self, (state, new): (K, A), budget: &Budget) -> Result<(), Limit> {
        if new.promise() < self.cutoff {
            self.reached.update(state, budget, |known| known.map_or(new, |known| known.or_better(new)))?;
        }
        if self.reached.count() / 2 >= self.width { self.narrow(budget) } else { Ok(()) }
    }

    /// Keeps the most promising positions.
    #[cold]
    fn narrow(&mut self, budget: &Budget) -> Result<(), Limit> {
        if self.reached.count() <= self.width {
            return Ok(());
        }
        let mut promises = Buffer::zeroed(self.reached.count(), budget.memory())?;
        promises.iter_mut().zip(self.reached.iter()).for_each(|(slot, (_, arrival))| *slot = arrival.promise());
        let (kept, &mut cutoff, _) = promises.select_nth_unstable(self.width);
        let mut ties = kept.iter().filter(|&&promise| promise == cutoff).count();
        self.cutoff = cutoff;
        self.reached.retain(budget, |arrival| {
            let is_tied = arrival.promise() == cutoff && ties > 0;
            ties -= usize::from(is_tied);
            arrival.promise() < cutoff || is_tied
        })
    }
}
