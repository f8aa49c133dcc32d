//! Complete search for a win of at most so many chains, one move at a time.
//!
//! Each position keeps the fewest chains that reach it, and every piece that moved last on such a line and can go on.
//! A line with more chains need not be kept, since beginning a new chain costs only one. Positions whose lower bound is
//! too high are dropped.

use bytemuck::{Pod, Zeroable};

use super::level::{Arrival, Node, Size, next_level};
use super::{Chained, Places, learn_from};
use crate::search::puzzle::{discard, discard_dead};
use crate::search::{Budget, Buffer, GROUP, Limit, cpu};

pub enum Proved<State> {
    /// It needs more steps.
    Nothing,
    NoWin,
    /// Images of the positions of a win with the fewest chains.
    Shortest(Vec<State>),
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, packed)]
struct Fewest<K> {
    moving: K,
    chains: u8,
}

impl<K: Places> Fewest<K> {
    #[inline(always)]
    fn chains_after(self, from: K) -> u8 {
        self.chains + u8::from(self.moving & from == K::zeroed())
    }
}

impl<K: Places> Arrival for Fewest<K> {
    #[inline(always)]
    fn or_better(self, other: Self) -> Self {
        let chains = self.chains.min(other.chains);
        let moving = |way: Self| std::hint::select_unpredictable(way.chains == chains, way.moving, K::zeroed());
        Self { moving: moving(self) | moving(other), chains }
    }
}

type Level<K> = Buffer<Node<K, Fewest<K>>>;

pub struct Proof<K> {
    levels: Vec<Level<K>>,
    /// The best win of each level that has one: its chains, its depth and its index.
    wins: Vec<(u8, usize, usize)>,
    /// The effort that it has overspent on learning, as a negative number.
    credit: i64,
}

impl<K: Places> Proof<K> {
    pub fn new(state: K, moving: K, budget: &Budget) -> Result<Self, Limit> {
        let start = Buffer::copy_of(&[Node { state, arrival: Fewest { moving, chains: 0 } }], budget.memory())?;
        Ok(Self { levels: vec![start], wins: Vec::new(), credit: 0 })
    }

    /// Goes one level on. `most` may fall from one step to the next. After an error the proof must be dropped.
    pub fn step<P: Chained<State = K>>(
        &mut self,
        puzzle: &mut P,
        most: u32,
        budget: &mut Budget,
    ) -> Result<Proved<K>, Limit> {
        let (depth, front) = (self.levels.len(), &self.levels[self.levels.len() - 1]);
        learn_from(puzzle, front, &mut self.credit, budget)?;
        let growth = depth.checked_sub(2).map_or(8.0, |before| front.len() as f64 / self.levels[before].len() as f64);
        let (puzzle, size) =
            (&*puzzle, Size { expected: (front.len() as f64 * growth * 1.1) as usize, width: usize::MAX });
        let expand = |parents: &[_], _, _, children: &mut _| {
            cpu::accelerated(
                #[inline(always)]
                || expand(puzzle, parents, most, children),
            )
        };
        let level = next_level(front, size, expand, budget)?;
        let winners = level.iter().enumerate().filter(|(_, node)| puzzle.is_won(node.state));
        self.wins.extend(winners.map(|(index, node)| (node.arrival.chains, depth, index)).min());
        let is_over = level.first().is_none_or(|node| puzzle.moves_left(node.state) == 0);
        self.levels.push(level);
        match self.wins.iter().min().filter(|win| u32::from(win.0) <= most) {
            _ if !is_over => Ok(Proved::Nothing),
            Some(&(_, depth, index)) => {
                self.trace(puzzle, depth, self.levels[depth][index], budget).map(Proved::Shortest)
            }
            None => Ok(Proved::NoWin),
        }
    }

    /// The positions from the start to `node`, which is of the level at `depth`.
    fn trace<P: Chained<State = K>>(
        &self,
        puzzle: &P,
        depth: usize,
        mut node: Node<K, Fewest<K>>,
        budget: &Budget,
    ) -> Result<Vec<K>, Limit> {
        let mut path = vec![node.state];
        for level in self.levels[..depth].iter().rev() {
            let (Node { state, arrival: Fewest { moving, chains } }, mut found) = (node, None);
            for (index, &parent) in level.iter().enumerate() {
                budget.check_at(index)?;
                if chains.wrapping_sub(parent.arrival.chains) > 1 {
                    continue;
                }
                puzzle.for_each_move(parent.state, !K::zeroed(), |child, [from, to]| {
                    if puzzle.canonical(child) == state
                        && parent.arrival.chains_after(from) == chains
                        && (moving == K::zeroed() || puzzle.canonical_with(child, to).1 & moving != K::zeroed())
                    {
                        // A chain that is carried on must have landed where it goes on from.
                        let moving = from & parent.arrival.moving;
                        found = Some(Node { arrival: Fewest { moving, ..parent.arrival }, ..parent });
                    }
                });
                if found.is_some() {
                    break;
                }
            }
            node = found.expect("every arrival came from the level before");
            path.push(node.state);
        }
        path.reverse();
        Ok(path)
    }
}

/// Adds the children that may lie on a win of at `most` so many chains.
#[inline(always)]
fn expand<K: Places, P: Chained<State = K>>(
    puzzle: &P,
    parents: &[Node<K, Fewest<K>>],
    most: u32,
    children: &mut Vec<(K, Fewest<K>)>,
) {
    for &Node { state, arrival } in parents {
        puzzle.for_each_move(
            state,
            !K::zeroed(),
            #[inline(always)]
            |child, [from, to]| {
                let moving = std::hint::select_unpredictable(puzzle.can_move(child, to), to, K::zeroed());
                children.push((child, Fewest { moving, chains: arrival.chains_after(from) }));
            },
        );
    }
    let (mut states, mut moving) = ([K::zeroed(); GROUP], [K::zeroed(); GROUP]);
    for group in children.chunks_mut(GROUP) {
        for (index, &(state, arrival)) in group.iter().enumerate() {
            (states[index], moving[index]) = (state, arrival.moving);
        }
        for ((_, arrival), needed) in group.iter_mut().zip(puzzle.chains_needed(&states, &moving)) {
            arrival.chains |= if u32::from(arrival.chains + needed) > most { u8::MAX } else { 0 };
        }
    }
    discard(children, 0, |(_, arrival)| arrival.chains == u8::MAX);
    discard_dead(puzzle, children);
    for (state, arrival) in children {
        (*state, arrival.moving) = puzzle.canonical_with(*state, arrival.moving);
    }
}
