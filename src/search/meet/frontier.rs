//! Every position at one depth, for complete search level by level.
//!
//! Two moves that commute reach the same position in either order, so only one order is tried: the lower move first.
//! After a move, the lower moves that commute with it are *asleep* until something that touches them is played.
//!
//! No position is lost that way. Paths are extended in lexicographic order, so each position is kept with its least
//! path, and a least path never plays a move that is asleep.

use super::paths::{self, Block, Draft, Paths};
use super::seen::{Seen, Sharding};
use crate::platform::threads;
use crate::search::puzzle::discard_dead;
use crate::search::waves::Waves;
use crate::search::{Budget, Key, Limit, Puzzle, Step, Steps, cpu};

/// Positions of a level from which the puzzle learns its pruning.
const SAMPLE: usize = 1024;
/// Smaller levels are not worth starting threads for.
const THREADED_FROM: usize = 1 << 15;
/// A piece of a level is to have about so many children, which a batch holds at once.
const CHILDREN_A_PIECE: usize = 1 << 14;
/// A search through a level sets memory aside for so many threads.
const MOST_PIECES_AT_ONCE: usize = 32;

/// Picks one of some positions by its index, or none.
type Pick<'a, K> = dyn Fn(&[K]) -> Result<Option<usize>, Limit> + Sync + 'a;

pub(super) struct Frontier<K, S> {
    steps: S,
    roots: Vec<K>,
    /// The length of each path, its root included.
    path_len: usize,
    paths: Paths,
    /// How many times larger this level is than the one before.
    growth: f64,
    /// Canonical positions of this level, picked at random.
    pub sample: Vec<K>,
}

/// The children of one piece of a level, on their way into the next.
struct ChildBatch<K> {
    parents: usize,
    /// The shard of each child, and its origin.
    children: Vec<(u32, Origin)>,
    /// Their canonical positions, sorted into the shards of [`Seen`].
    keys: Vec<Vec<K>>,
    draft: Draft,
}

impl<K> ChildBatch<K> {
    fn bytes(&self) -> usize {
        let keys: usize = self.keys.iter().map(Vec::capacity).sum();
        self.children.capacity() * size_of::<(u32, Origin)>() + keys * size_of::<K>() + self.draft.bytes()
    }
}

#[derive(Clone, Copy)]
struct Origin {
    parent: u32,
    step: Step,
}

impl<K: Key, S: Steps<K>> Frontier<K, S> {
    pub fn new(steps: S, roots: Vec<K>, budget: &Budget) -> Result<Self, Limit> {
        let (mut paths, mut draft) = (Paths::default(), Draft::new(usize::MAX));
        (0..roots.len()).for_each(|root| draft.push(&[root as Step], 1));
        paths.append(&mut draft, budget.memory())?;
        Ok(Self { steps, sample: roots.clone(), roots, path_len: 1, paths, growth: 8.0 })
    }

    /// A copy that plays by `steps`, which must be like its own.
    pub fn try_clone(&self, steps: S, budget: &Budget) -> Result<Self, Limit> {
        let paths = self.paths.try_clone(budget.memory())?;
        Ok(Self { steps, roots: self.roots.clone(), paths, sample: Vec::new(), ..*self })
    }

    /// How many positions it holds. A few may be repeated.
    pub fn len(&self) -> usize {
        self.paths.len
    }

    /// About how many positions the next level will hold.
    pub fn estimated_next_len(&self) -> f64 {
        self.len() as f64 * self.growth
    }

    /// Shows `accept` the positions, some at a time and on several threads. Returns the line to the first that it
    /// picks.
    pub fn find(&self, budget: &Budget, accept: &Pick<'_, K>) -> Result<Option<Vec<K>>, Limit> {
        // A thread holds the positions of a piece, and `accept` may hold two copies.
        let (position_bytes, positions) = (3 * size_of::<K>(), self.len().min(MOST_PIECES_AT_ONCE * paths::PIECE));
        let mut waves = Waves::<K>::new(self.threads(budget), positions * position_bytes, budget)?;
        waves.note_batch(paths::PIECE * position_bytes);
        let pieces = self.paths.blocks.iter().flat_map(Block::pieces);
        let picked = threads::find_first(waves.threads(), pieces, |piece| {
            let mut states = Vec::with_capacity(piece.len());
            self.walk(piece, |line| states.push(line[line.len() - 1].0));
            Some(budget.check().and_then(|()| accept(&states)).transpose()?.map(|index| (piece, index)))
        });
        let Some((piece, index)) = picked.transpose()? else { return Ok(None) };
        let (mut found, mut count) = (None, 0);
        self.walk(piece, |line| {
            if count == index {
                found = Some(line.iter().map(|&(state, _)| state).collect());
            }
            count += 1;
        });
        Ok(found)
    }

    fn threads(&self, budget: &Budget) -> usize {
        if self.len() >= THREADED_FROM { budget.threads() } else { 1 }
    }

    /// Makes one more move from every position, and keeps what `puzzle` does not rule out. Positions are alike if
    /// `symmetry` says so. After an error the frontier is incomplete, and must be dropped.
    pub fn advance<P: Puzzle<State = K> + Sync>(
        &mut self,
        (puzzle, symmetry): (&P, &P),
        budget: &mut Budget,
    ) -> Result<(), Limit> {
        let threads = self.threads(budget);
        let Paths { blocks, len, .. } = std::mem::take(&mut self.paths);
        let moves =
            self.sample.iter().take(8).map(|&state| puzzle.move_count(state) as usize).max().unwrap_or(0).max(1);
        let mut waves = Waves::new(threads, len.saturating_mul(moves * size_of::<(K, K, Origin)>()), budget)?;
        let mut seen = Seen::new((len as f64 * self.growth.max(1.0)) as usize, budget.memory())?;
        let sharding = seen.sharding(threads);
        let draft = || Draft::new(CHILDREN_A_PIECE / moves);
        let batch = || ChildBatch { parents: 0, children: Vec::new(), keys: Vec::new(), draft: draft() };
        let (mut batches, mut next) = (Vec::new(), Paths::default());
        for block in blocks {
            let pieces: Vec<_> = block.pieces().collect();
            let mut rest = &pieces[..];
            while let Some(wave) = rest.split_off(..waves.len().min(rest.len())).filter(|wave| !wave.is_empty()) {
                batches.truncate(waves.len());
                batches.resize_with(batches.len().max(wave.len()), batch);
                let batches = &mut batches[..wave.len()];
                waves.for_each(batches.iter_mut().zip(wave), |children, (batch, piece)| {
                    cpu::accelerated(
                        #[inline(always)]
                        || self.expand(piece, (puzzle, symmetry), sharding, children, batch),
                    )
                });
                budget.visit_many(batches.iter().map(|batch| batch.parents as u64).sum())?;
                strike_duplicates(batches, &mut seen, sharding, threads);
                threads::for_each(threads, batches.iter_mut().zip(wave), |(batch, piece)| self.encode(piece, batch));
                for batch in batches {
                    waves.note_batch(batch.bytes());
                    next.append(&mut batch.draft, budget.memory())?;
                }
            }
        }
        self.growth = next.len as f64 / len.max(1) as f64;
        (self.paths, self.sample) = (next, seen.sample(SAMPLE));
        self.path_len += 1;
        Ok(())
    }

    /// Replays each path of `piece`, and shows its positions, each with its sleep set.
    #[inline(always)]
    fn walk(&self, mut piece: &[u8], mut visit: impl FnMut(&[(K, S::Asleep)])) {
        let mut path = vec![0; self.path_len];
        let mut line = vec![(K::default(), S::Asleep::default()); self.path_len];
        while let Some(changed) = paths::read(&mut piece, &mut path) {
            let first = path.len() - changed;
            if first == 0 {
                line[0].0 = self.roots[usize::from(path[0])];
            }
            for depth in first.max(1)..path.len() {
                line[depth] = self.steps.take(line[depth - 1].0, &line[depth - 1].1, path[depth]);
            }
            visit(&line);
        }
    }

    #[inline(always)]
    fn expand<P: Puzzle<State = K>>(
        &self,
        piece: &[u8],
        (puzzle, symmetry): (&P, &P),
        sharding: Sharding,
        children: &mut Vec<(K, Origin)>,
        ChildBatch { parents, children: kept, keys, .. }: &mut ChildBatch<K>,
    ) {
        let mut parent = 0;
        self.walk(
            piece,
            #[inline(always)]
            |line| {
                let (state, asleep) = &line[line.len() - 1];
                self.steps.for_each_awake(
                    *state,
                    asleep,
                    #[inline(always)]
                    |step, child| children.push((child, Origin { parent, step })),
                );
                parent += 1;
            },
        );
        *parents = parent as usize;
        for (child, _) in children.iter_mut() {
            *child = symmetry.canonical(*child);
        }
        discard_dead(puzzle, children);
        keys.resize_with(sharding.shards(), Vec::new);
        keys.iter_mut().for_each(Vec::clear);
        kept.clear();
        for &(key, origin) in &*children {
            let shard = sharding.shard_of(key);
            keys[shard].push(key);
            kept.push((shard as u32, origin));
        }
    }

    /// Writes the path of each child that is no duplicate.
    fn encode(&self, mut piece: &[u8], ChildBatch { children, keys, draft, .. }: &mut ChildBatch<K>) {
        let mut unread: Vec<_> = keys.iter().map(|keys| keys.iter()).collect();
        let mut kept = 0;
        for index in 0..children.len() {
            let child = children[index];
            children[kept] = child;
            kept += usize::from(unread[child.0 as usize].next() != Some(&K::zeroed()));
        }
        let mut path = vec![0; self.path_len + 1];
        let mut parents_read = 0;
        for &(_, Origin { parent, step }) in &children[..kept] {
            let mut changed = 0;
            while parents_read <= parent {
                changed = changed.max(paths::read(&mut piece, &mut path[..self.path_len]).unwrap_or(0));
                parents_read += 1;
            }
            path[self.path_len] = step;
            draft.push(&path, changed + 1);
        }
    }
}

/// Each shard takes its keys in the level's order, so the outcome is the same on any number of threads.
fn strike_duplicates<K: Key>(batches: &mut [ChildBatch<K>], seen: &mut Seen<K>, sharding: Sharding, threads: usize) {
    let mut shards: Vec<_> = seen.shards(sharding).map(|shard| (shard, Vec::new())).collect();
    for batch in batches {
        shards.iter_mut().zip(&mut batch.keys).for_each(|((_, lists), keys)| lists.push(keys));
    }
    threads::for_each(threads, shards.into_iter(), |(mut shard, lists)| {
        cpu::accelerated(
            #[inline(always)]
            || {
                for keys in lists {
                    shard.strike_known(keys);
                }
            },
        )
    });
}
