//! The puzzle of making the jumps of one win in another order.
//!
//! Where wins are rare, a beam over all jumps loses its way, and the order of a known win is the most that can be had.

use crate::peg::{Holes, Jump, MAX_HOLES, Problem};
use crate::search::{Chained, GROUP, Puzzle, Rules};

/// A state has a bit for each jump of the win that has been made.
pub(super) struct Reordering<'a> {
    pub problem: &'a Problem,
    pub win: &'a [Jump],
}

impl Reordering<'_> {
    /// The jumps of the win that are in `state`, or those that are not, each with its bit.
    fn jumps(&self, state: u128, are_made: bool) -> impl Iterator<Item = (u128, Jump)> {
        let all = (1 << self.win.len()) - 1;
        let chosen = Holes(if are_made { state } else { all & !state });
        chosen.iter().map(|index| (1 << index, self.win[usize::from(index)]))
    }
}

impl Puzzle for Reordering<'_> {
    type State = u128;

    fn moves_left(&self, state: u128) -> u32 {
        self.win.len() as u32 - state.count_ones()
    }

    fn is_won(&self, state: u128) -> bool {
        self.moves_left(state) == 0
    }

    fn find_child(&self, state: u128, mut accept: impl FnMut(u128) -> bool) -> Option<u128> {
        let pegs = Holes(self.jumps(state, true).fold(self.problem.pegs.0, |pegs, (_, jump)| pegs ^ jump.holes().0));
        // Of two equal jumps, the earlier is always made first.
        let is_first = |bit, jump| self.jumps(state, false).find(|other| other.1 == jump) == Some((bit, jump));
        let legal = self.jumps(state, false).filter(|&(bit, jump)| jump.apply(pegs).is_some() && is_first(bit, jump));
        legal.map(|(bit, _)| state | bit).find(|&child| accept(child))
    }
}

impl Rules for Reordering<'_> {
    type Move = Jump;

    fn start(&self) -> u128 {
        0
    }

    fn move_between(&self, parent: u128, child: u128) -> Jump {
        self.win[(parent ^ child).trailing_zeros() as usize]
    }

    fn replay(&self, line: &[Jump]) -> Option<bool> {
        self.problem.replay(line)
    }
}

impl Chained for Reordering<'_> {
    fn for_each_move(&self, state: u128, from: u128, mut visit: impl FnMut(u128, [u128; 2])) {
        self.for_each_child(state, |child| {
            let jump = self.move_between(state, child);
            if Holes(from).contains(jump.from) {
                visit(child, [1 << jump.from, 1 << jump.to]);
            }
        });
    }

    fn can_move(&self, state: u128, place: u128) -> bool {
        self.jumps(state, false).any(|(_, jump)| Holes(place).contains(jump.from))
    }

    fn promise(&self, state: u128, needed: u8, _style: u32) -> u32 {
        MAX_HOLES as u32 * u32::from(needed) + self.moves_left(state)
    }

    fn canonical_with(&self, state: u128, places: u128) -> (u128, u128) {
        (state, places)
    }

    /// A chain begins in a hole for each jump out of it that no jump into it is left to match.
    fn chains_needed(&self, states: &[u128; GROUP], moving: &[u128; GROUP]) -> [u8; GROUP] {
        std::array::from_fn(|index| {
            let (mut surplus, mut starts, mut holes) = ([0_i8; MAX_HOLES], 0, 0);
            self.jumps(states[index], false).for_each(|(_, jump)| surplus[usize::from(jump.to)] -= 1);
            for (_, Jump { from, .. }) in self.jumps(states[index], false) {
                surplus[usize::from(from)] += 1;
                if surplus[usize::from(from)] > 0 {
                    (starts, holes) = (starts + 1, holes | 1 << from);
                }
            }
            starts - u8::from(holes & moving[index] != 0)
        })
    }
}
