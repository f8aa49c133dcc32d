//! Where two sides of a search stand at the same depth: finds a position that both hold, and the line through it.

use std::sync::{Mutex, PoisonError};

use super::frontier::Frontier;
use crate::search::key_map::{SHARDS, shard_of};
use crate::search::memory::slot_of;
use crate::search::{Budget, Key, KeyMap, Limit, Reversible};

/// Sides that would have to be compared in more parts than this are too large.
const MOST_PARTS: usize = 16;
/// Smaller sets of keys are kept whole.
const SHARDED_FROM: usize = 1 << 16;

/// A frontier's positions, as the other side would hold them.
pub(super) struct View<'a, P: Reversible> {
    pub frontier: &'a Frontier<P::State, P::Steps>,
    /// If set, each position is replaced by its dual in this puzzle.
    pub dual_in: Option<&'a P>,
    pub symmetry: &'a P,
}

impl<P: Reversible> View<'_, P> {
    fn key(&self, state: P::State) -> P::State {
        self.symmetry.canonical(self.dual_in.and_then(|puzzle| puzzle.dual(state)).unwrap_or(state))
    }

    /// The keys that fall in one part. A map picks a slot by the high bits of a hash, so parts are picked by lower ones.
    fn keys(&self, states: &[P::State], (part, parts): (usize, usize)) -> Vec<P::State> {
        let mut keys: Vec<_> = states.iter().map(|&state| self.key(state)).collect();
        keys.retain(|key| slot_of(key.hash() << 40, parts) == part);
        keys
    }

    /// All the keys of one part, in shards that threads fill side by side.
    fn key_set(&self, part: (usize, usize), room: usize, budget: &Budget) -> Result<Vec<KeyMap<P::State>>, Limit> {
        let count = if room < SHARDED_FROM { 1 } else { SHARDS };
        let shard = |_| KeyMap::with_room(room / count, budget).map(Mutex::new);
        let shards: Vec<_> = (0..count).map(shard).collect::<Result<_, _>>()?;
        self.frontier.find(budget, &|states| {
            let mut lists: Vec<_> = (0..count).map(|_| Vec::with_capacity(states.len() * 5 / 4 / count)).collect();
            self.keys(states, part).into_iter().for_each(|key| lists[shard_of(key, count)].push(key));
            for (shard, keys) in shards.iter().zip(lists) {
                let mut shard = shard.lock().unwrap_or_else(PoisonError::into_inner);
                keys.iter().for_each(|&key| shard.prefetch(key));
                keys.into_iter().try_for_each(|key| shard.update(key, budget, |_| ()))?;
            }
            Ok(None)
        })?;
        Ok(shards.into_iter().map(|shard| shard.into_inner().unwrap_or_else(PoisonError::into_inner)).collect())
    }

    fn index_of(&self, key: P::State, states: &[P::State]) -> Option<usize> {
        states.iter().position(|&state| self.key(state) == key)
    }

    fn line_to(&self, key: P::State, budget: &Budget) -> Result<Vec<P::State>, Limit> {
        Ok(self.frontier.find(budget, &|states| Ok(self.index_of(key, states)))?.expect("both sides hold the position"))
    }
}

/// The positions from the start to a finish, if the sides share one.
pub(super) fn join<P: Reversible>(
    [ahead, behind]: [View<'_, P>; 2],
    forward: &P,
    budget: &Budget,
) -> Result<Option<Vec<P::State>>, Limit> {
    let Some(shared) = shared_key([&ahead, &behind], budget)? else { return Ok(None) };
    let mut line = ahead.line_to(shared, budget)?;
    // The two paths may end on different images of the position.
    for &state in behind.line_to(shared, budget)?.iter().rev().skip(1) {
        let is_alike = |child| ahead.key(child) == behind.key(state);
        line.push(forward.find_child(line[line.len() - 1], is_alike).expect("an image has the same moves"));
    }
    Ok(Some(line))
}

/// Compares the sides in as many parts as the memory calls for.
fn shared_key<P: Reversible>([one, other]: [&View<'_, P>; 2], budget: &Budget) -> Result<Option<P::State>, Limit> {
    let (smaller, larger) = if other.frontier.len() < one.frontier.len() { (other, one) } else { (one, other) };
    // A map has half as many slots again as it has room, and a part may be a little above its share.
    let most_room = (budget.memory().free() / size_of::<P::State>() / 3).max(1024);
    let parts = smaller.frontier.len().div_ceil(most_room);
    if parts > MOST_PARTS {
        return Err(Limit::Memory);
    }
    for part in 0..parts {
        // Nearly every look-up misses, which is far quicker in a map that is mostly vacant.
        let held = smaller.key_set((part, parts), (2 * smaller.frontier.len()).min(most_room * 5 / 4), budget)?;
        let map_of = |key| &held[shard_of(key, held.len())];
        let line = larger.frontier.find(budget, &|states| {
            let keys = larger.keys(states, (part, parts));
            keys.iter().for_each(|&key| map_of(key).prefetch(key));
            let shared = keys.into_iter().find(|&key| map_of(key).get(key).is_some());
            Ok(shared.and_then(|key| larger.index_of(key, states)))
        })?;
        if let Some(line) = line {
            return Ok(Some(larger.key(line[line.len() - 1])));
        }
    }
    Ok(None)
}
