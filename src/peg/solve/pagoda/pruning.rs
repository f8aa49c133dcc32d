//! Pruning by regional pagodas, learned from the positions on which a search spends its time.

use std::ops::RangeInclusive;
use std::sync::OnceLock;

use super::partition::{Cut, partition};
use super::refuter::Refuter;
use super::region_index::RegionIndex;
use super::set::{PagodaSet, SLOTS};
use crate::peg::problem::Target;
use crate::peg::solve::engine::{Direction, Packing, Pruning, TwoWayPruning, Word};
use crate::peg::{Board, Hole};
use crate::search::{Budget, GROUP, Limit, cpu};

/// A pagoda must rule out one in so many of a sample to be worth its slot.
const LEAST_YIELD: usize = 250;
/// Learning ends after this many fruitless tries in a row, and one more for each [`TRIES_A_MISS`] that it may make.
const LEAST_MISSES: u64 = 8;
const TRIES_A_MISS: u64 = 16;
/// A second set slows every test, so it opens only when the first is full, or there is effort for this many tries.
const TRIES_FOR_TWO_SETS: u64 = 3;

/// One for each set, since a position that one cut of the board cannot refute, another often can. They are built
/// when first needed, which most searches never do.
pub type RegionIndexes<W> = [OnceLock<RegionIndex<W>>; 2];

pub struct Pagodas<'a, W> {
    board: &'a Board,
    packing: &'a Packing<W>,
    indexes: &'a RegionIndexes<W>,
    /// Undoing jumps is jumping with pegs and holes exchanged, so backward play weighs the empty holes.
    exchanged: W,
    /// With the exchange made.
    target: Target,
    /// Each of these four has an entry for each of the `indexes`.
    cuts: [Cut; 2],
    refuters: [Option<Refuter<'a>>; 2],
    sets: [Option<PagodaSet<'a, W>>; 2],
    /// How many pagodas a set has been given. Once it is full, each takes the place of the oldest.
    learned: [usize; 2],
    /// Every pagoda that it has been given, if a certificate is to list them.
    log: Option<[Vec<Learned>; 2]>,
}

/// The weights of a pagoda, and how many pegs the position had that it was learned from.
type Learned = (Vec<i64>, u32);

/// The regions of a set, and the weights of each of its pagodas with the numbers of jumps after which it was in use.
pub struct UsedSet {
    pub regions: Vec<Vec<Hole>>,
    pub pagodas: Vec<(RangeInclusive<u32>, Vec<i64>)>,
}

impl<'a, W: Word> Pagodas<'a, W> {
    pub fn new(board: &'a Board, packing: &'a Packing<W>, indexes: &'a RegionIndexes<W>, target: Target) -> Self {
        let (refuters, sets, learned) = Default::default();
        let cuts = [Cut::Quadrants, Cut::Grown];
        Self { board, packing, indexes, exchanged: W::ZERO, target, cuts, refuters, sets, learned, log: None }
    }

    /// All that share the `indexes` must agree on this.
    pub fn with_long_proofs(self, are_long: bool) -> Self {
        Self { cuts: if are_long { [Cut::GrownLarge; 2] } else { self.cuts }, ..self }
    }

    pub fn with_log(self) -> Self {
        Self { log: Some(Default::default()), ..self }
    }

    /// What the log holds of a search that went level by level, from positions of so many `pegs`.
    pub fn used_sets(&self, pegs: u32) -> Vec<UsedSet> {
        let used = |(log, index): (&Vec<Learned>, &OnceLock<RegionIndex<W>>)| {
            let followed = index.get()?.regions.iter().filter(|region| !region.effects.is_empty());
            let in_use = |(nth, (weights, learned_at)): (usize, &Learned)| {
                let replaced_at = log.get(nth + SLOTS).map_or(0, |later| later.1);
                (replaced_at < *learned_at).then(|| (pegs - learned_at + 1..=pegs - replaced_at, weights.clone()))
            };
            let pagodas = log.iter().enumerate().filter_map(in_use).collect();
            Some(UsedSet { regions: followed.map(|region| region.holes.clone()).collect(), pagodas })
        };
        self.log.iter().flatten().zip(self.indexes).filter_map(used).collect()
    }

    /// Looks for a pagoda that refutes `pegs`, and keeps it in a set if it rules out enough of `alive`. Those are then
    /// taken out. Says whether it was kept.
    fn try_to_learn(&mut self, set: usize, pegs: W, alive: &mut Vec<W>, budget: &Budget) -> Result<bool, Limit> {
        let (board, packing, cut) = (self.board, self.packing, self.cuts[set]);
        let region_index = self.indexes[set].get_or_init(|| RegionIndex::new(partition(board, cut), packing));
        let refuter = self.refuters[set].get_or_insert_with(|| Refuter::new(board, self.target));
        let Some((weights, worths)) = refuter.regional(packing.unpack(pegs), &region_index.regions, budget)? else {
            return Ok(false);
        };

        let numbered = worths.concat();
        let worth = |pegs: W| region_index.patterns_in(pegs).map(|pattern| numbered[pattern]).sum::<i32>();
        let needed = refuter.finishes().iter().map(|&finish| worth(packing.pack(finish))).fold(i32::MAX, i32::min);
        let spared: Vec<W> = cpu::accelerated(
            #[inline(always)]
            || alive.iter().copied().filter(|&pegs| worth(pegs) >= needed).collect(),
        );
        if (alive.len() - spared.len()) * LEAST_YIELD < alive.len() {
            return Ok(false);
        }
        self.sets[set] = self.sets[set].take().or_else(|| PagodaSet::new(region_index, budget.memory()));
        let Some(held) = &mut self.sets[set] else { return Ok(false) };
        held.write(self.learned[set] % SLOTS, &worths, needed);
        self.learned[set] += 1;
        if let Some(log) = &mut self.log {
            log[set].push((weights, packing.unpack(pegs).count()));
        }
        *alive = spared;
        Ok(true)
    }
}

impl<W: Word> Pruning<W> for Pagodas<'_, W> {
    #[inline(always)]
    fn is_dead(&self, state: W) -> bool {
        self.dead_among(&[state]) != 0
    }

    #[inline(always)]
    fn prunes(&self) -> bool {
        self.sets.iter().any(Option::is_some)
    }

    #[inline(always)]
    fn dead_among(&self, states: &[W]) -> u64 {
        let (all, mut dead) = (u64::MAX.unbounded_shr((GROUP - states.len()) as u32), 0);
        for set in self.sets.iter().flatten() {
            dead |= set.lost_among(states, all & !dead, self.exchanged);
        }
        dead
    }

    fn learn_pruning(&mut self, sample: &[W], effort: u64, budget: &Budget) -> Result<u64, Limit> {
        let cost_of_a_try = self.board.hole_count().pow(2) as u64;
        let most_tries = effort.div_ceil(cost_of_a_try);
        let mut alive: Vec<W> = sample.iter().map(|&state| state ^ self.exchanged).collect();
        let (mut tries, mut misses) = (0, 0);
        while tries < most_tries
            && misses < LEAST_MISSES + most_tries / TRIES_A_MISS
            && let Some(pegs) = alive.pop()
        {
            budget.check()?;
            let has_two = most_tries >= TRIES_FOR_TWO_SETS || self.learned[0] >= SLOTS;
            let set = usize::from(has_two && tries % 2 == 0);
            misses = if self.try_to_learn(set, pegs, &mut alive, budget)? { 0 } else { misses + 1 };
            tries += 1;
        }
        Ok(tries * cost_of_a_try)
    }
}

impl<W: Word> TwoWayPruning<W> for Pagodas<'_, W> {
    fn backward_to(&self, start: W, earlier: Option<Self>) -> Self {
        let exchanged = self.packing.pack(Direction::Backward.exchanged(self.board));
        let target = Target::pattern(self.packing.unpack(start ^ exchanged));
        let (mut sets, learned) = earlier.map(|earlier| (earlier.sets, earlier.learned)).unwrap_or_default();
        sets.iter_mut().flatten().for_each(|set| set.aim_at(start ^ exchanged));
        let log = self.log.as_ref().map(|_| Default::default());
        Self {
            exchanged,
            cuts: self.cuts,
            sets,
            learned,
            log,
            ..Self::new(self.board, self.packing, self.indexes, target)
        }
    }
}
