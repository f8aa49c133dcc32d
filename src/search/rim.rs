//! The search from the other end: every position within a few moves of a win.

use super::{Budget, Buffer, Key, KeyMap, Limit, Puzzle};

/// Positions of a level that the backward puzzle may study, for each so many in the level.
const POSITIONS_A_STUDY: usize = 4000;
/// Levels seldom grow faster than this, once they are large enough to matter.
const GROWTH: usize = 4;

pub(super) struct Rim<K> {
    /// Canonical positions that can be won, bar those that the start cannot reach.
    winnable: KeyMap<K>,
    /// The positions of `winnable` that are `depth` moves from the end.
    outermost: Buffer<K>,
    /// `winnable` is complete up to this many moves from the end.
    depth: u32,
    can_grow: bool,
}

impl<K: Key> Rim<K> {
    pub fn new() -> Self {
        Self { winnable: KeyMap::default(), outermost: Buffer::default(), depth: 0, can_grow: true }
    }

    /// Whether the rim alone decides positions this far from the end.
    #[inline(always)]
    pub fn covers(&self, moves_left: u32) -> bool {
        moves_left <= self.depth
    }

    #[inline(always)]
    pub fn prefetch(&self, key: K) {
        self.winnable.prefetch(key);
    }

    #[inline(always)]
    pub fn contains(&self, key: K) -> bool {
        self.winnable.get(key).is_some()
    }

    /// Adds levels until it has visited about `nodes` positions in its life, or filled its share of memory.
    /// `backward` plays from the `finishes` towards the start, under the same symmetry as the forward puzzle.
    pub fn grow<P>(&mut self, backward: &mut P, finishes: &[K], nodes: u64, budget: &mut Budget) -> Result<(), Limit>
    where
        P: Puzzle<State = K>,
    {
        if self.depth == 0 {
            self.outermost = Buffer::copy_of(finishes, budget.memory())?;
        }
        let most = budget.memory_bytes() / 10 / size_of::<K>();
        while self.can_grow && self.winnable.count() as u64 <= nodes {
            let Some(&sample) = self.outermost.first() else {
                self.depth = u32::MAX;
                break;
            };
            self.can_grow =
                backward.moves_left(sample) > 0 && self.winnable.count() + self.outermost.len() * GROWTH <= most;
            if self.can_grow {
                let added = self.add_level(backward, budget);
                self.can_grow = added.is_ok();
                if added != Err(Limit::Memory) {
                    added?;
                }
            }
        }
        Ok(())
    }

    fn add_level<P: Puzzle<State = K>>(&mut self, backward: &mut P, budget: &mut Budget) -> Result<(), Limit> {
        for &sample in self.outermost.iter().step_by(POSITIONS_A_STUDY).skip(1) {
            budget.check()?;
            backward.study(&[sample]);
        }
        let mut level = KeyMap::<K>::with_room(self.outermost.len() * 2, budget)?;
        let mut children = Vec::new();
        for batch in self.outermost.chunks(8) {
            for &state in batch.iter().filter(|&&state| !backward.is_dead(state)) {
                budget.visit()?;
                backward.for_each_child(state, |child| {
                    let key = backward.canonical(child);
                    level.prefetch(key);
                    children.push(key);
                });
            }
            for key in children.drain(..) {
                level.update(key, budget, |_| ())?;
            }
        }
        let mut outermost = Buffer::zeroed(level.count(), budget.memory())?;
        let mut kept = 0;
        for (index, (key, ())) in level.iter().enumerate() {
            budget.check_at(index)?;
            outermost[kept] = key;
            kept += usize::from(!backward.is_dead(key));
        }
        drop(level);
        self.outermost = Buffer::default();
        // Sized before it is filled: keys that arrive in hash order would pile up in a smaller map.
        let mut winnable = KeyMap::with_room(self.winnable.count() + kept, budget)?;
        let known = self.winnable.iter().map(|(key, ())| key);
        for (index, key) in known.chain(outermost[..kept].iter().copied()).enumerate() {
            budget.check_at(index)?;
            winnable.update(key, budget, |_| ())?;
        }
        self.winnable = winnable;
        self.depth += 1;
        self.outermost = Buffer::copy_of(&outermost[..kept], budget.memory())?;
        Ok(())
    }
}
