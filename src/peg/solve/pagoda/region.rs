//! A region of a board, small enough for a table of all its patterns of pegs.

use crate::peg::{Board, Hole, Holes};
use crate::search::cpu;

/// Patterns that differ only in their first four holes, whose distances are worked out together.
const BLOCK: usize = 16;

/// A cost, or a sum of costs that stops at the largest value.
pub(super) type Cost = u16;

pub(super) struct Region {
    /// Bit `n` of a pattern stands for `holes[n]`.
    pub holes: Vec<Hole>,
    /// What each jump that touches the region does to it. Empty in a plain region, whose patterns are not followed.
    pub effects: Vec<Effect>,
}

/// A jump as one region sees it. The holes outside are taken to allow it.
pub(super) struct Effect {
    /// Its index among the board's jumps.
    pub jump: usize,
    /// How many followed regions it touches, which share its cost.
    pub sharers: u16,
    flipped: usize,
    /// Those of the flipped holes that must hold a peg.
    pegs: usize,
}

impl Region {
    pub fn plain(holes: Holes) -> Self {
        Self { holes: holes.iter().collect(), effects: Vec::new() }
    }

    /// `holes` is one of `followed`, and no two of those overlap.
    pub fn followed(board: &Board, holes: Holes, followed: &[Holes]) -> Self {
        let mut region = Self::plain(holes);
        for (index, jump) in board.jumps().iter().enumerate().filter(|(_, jump)| jump.holes().0 & holes.0 != 0) {
            let sharers = followed.iter().filter(|other| jump.holes().0 & other.0 != 0).count() as u16;
            let (flipped, pegs) = (region.pattern(jump.holes()), region.pattern(jump.holes().without(jump.to)));
            region.effects.push(Effect { jump: index, sharers, flipped, pegs });
        }
        region
    }

    pub fn patterns(&self) -> usize {
        1 << self.holes.len()
    }

    pub fn pattern(&self, pegs: Holes) -> usize {
        self.holes.iter().rev().fold(0, |pattern, &hole| pattern << 1 | usize::from(pegs.contains(hole)))
    }

    /// For each pattern, the least that it costs to reach one of `goals`, by Bellman-Ford. `costs` has one for each
    /// effect.
    pub fn distances(&self, costs: &[Cost], goals: &[usize]) -> Vec<Cost> {
        let mut distances = vec![Cost::MAX; self.patterns().max(BLOCK)];
        goals.iter().for_each(|&goal| distances[goal] = 0);
        cpu::accelerated(
            #[inline(always)]
            || {
                let mut before = Vec::new();
                while distances != before {
                    before.clone_from(&distances);
                    for (effect, &cost) in self.effects.iter().zip(costs) {
                        effect.relax(distances.as_chunks_mut().0, cost);
                    }
                }
            },
        );
        distances.truncate(self.patterns());
        distances
    }

    /// The effects along a cheapest way from `pattern` to a goal, if it has one. Every cost must be positive.
    pub fn cheapest_way(&self, mut pattern: usize, costs: &[Cost], distances: &[Cost]) -> Option<Vec<&Effect>> {
        let mut way = Vec::new();
        while distances[pattern] > 0 {
            let (effect, _) = self.effects.iter().zip(costs).find(|&(effect, cost)| {
                pattern & effect.flipped == effect.pegs
                    && cost.checked_add(distances[pattern ^ effect.flipped]) == Some(distances[pattern])
            })?;
            way.push(effect);
            pattern ^= effect.flipped;
        }
        Some(way)
    }
}

impl Effect {
    /// Lowers the distance of each pattern that gains by making this jump first.
    #[inline(always)]
    fn relax(&self, blocks: &mut [[Cost; BLOCK]], cost: Cost) {
        // Each constant becomes one vector shuffle. A jump never flips all four holes.
        macro_rules! by_constant {
            ($($flipped:literal)*) => {
                match self.flipped % BLOCK {
                    $($flipped => self.relax_with::<$flipped>(blocks, cost),)*
                    _ => self.relax_with::<0>(blocks, cost),
                }
            };
        }
        by_constant!(1 2 3 4 5 6 7 8 9 10 11 12 13 14);
    }

    #[inline(always)]
    fn relax_with<const FLIPPED: usize>(&self, blocks: &mut [[Cost; BLOCK]], cost: Cost) {
        let mut costs = [0; BLOCK];
        for (index, slot) in costs.iter_mut().enumerate() {
            *slot = if index & FLIPPED == self.pegs % BLOCK { cost } else { Cost::MAX };
        }
        let (flipped, pegs) = (self.flipped / BLOCK, self.pegs / BLOCK);
        // Counts through every pattern of the holes that the jump leaves alone.
        let mut others = 0;
        while others < blocks.len() {
            let after = blocks[others | pegs ^ flipped];
            let mut block = blocks[others | pegs];
            for index in 0..BLOCK {
                block[index] = block[index].min(after[index ^ FLIPPED].saturating_add(costs[index]));
            }
            blocks[others | pegs] = block;
            others = ((others | flipped) + 1) & !flipped;
        }
    }
}
