//! A beam whose levels are whole chains.
//!
//! A position in the middle of a long chain looks poor, so a beam that goes move by move drops the lines that matter.

use bytemuck::{Pod, Zeroable};

use super::level::{Arrival, Node, Size, next_level};
use super::{Chained, learn_from, moves_from};
use crate::search::puzzle::{discard, discard_dead};
use crate::search::{Budget, Buffer, GROUP, Limit, cpu};

/// A position may have millions of chains. Only so many of each piece's are tried.
const MOST_CHAINS: usize = 128;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Ranked {
    promise: u32,
    /// An index into the level before.
    parent: u32,
}

impl Arrival for Ranked {
    fn or_better(self, _: Self) -> Self {
        self
    }

    fn promise(self) -> u32 {
        self.promise
    }
}

type Level<K> = Buffer<Node<K, Ranked>>;

/// Images of the positions of a win with fewer chains than `to_beat`, if the beam finds one.
pub fn sweep<P: Chained>(
    puzzle: &mut P,
    moving: P::State,
    to_beat: u32,
    (width, style): (usize, u32),
    budget: &mut Budget,
) -> Result<Option<Vec<P::State>>, Limit> {
    // The first level has the start, and wherever the moving piece can go on to.
    let mut first = vec![Node { state: puzzle.start(), arrival: Ranked::zeroed() }];
    for_each_chain(puzzle, puzzle.start(), moving, &mut Vec::new(), |state| first.push(Node { state, ..first[0] }));
    let (mut levels, mut credit) = (vec![Buffer::copy_of(&first, budget.memory())?], 0);
    for spare in (0..to_beat).rev() {
        let level = &levels[levels.len() - 1];
        if let Some(winner) = level.iter().position(|node| puzzle.is_won(node.state)) {
            return Ok(Some(trace(puzzle, &levels, winner)));
        }
        if spare == 0 || level.is_empty() {
            break;
        }
        learn_from(puzzle, level, &mut credit, budget)?;
        let puzzle = &*puzzle;
        let expand = |parents: &[_], first, cutoff, children: &mut _| {
            cpu::accelerated(
                #[inline(always)]
                || expand(puzzle, (parents, first), (spare, style, cutoff), children),
            )
        };
        levels.push(next_level(level, Size { expected: 8 * level.len(), width }, expand, budget)?);
    }
    Ok(None)
}

/// Adds the children that may win with fewer than `spare` more chains, and that promise better than `cutoff`.
#[inline(always)]
fn expand<P: Chained>(
    puzzle: &P,
    (parents, first): (&[Node<P::State, Ranked>], usize),
    (spare, style, cutoff): (u32, u32, u32),
    children: &mut Vec<(P::State, Ranked)>,
) {
    let mut stack = Vec::new();
    for (parent, node) in (first as u32..).zip(parents) {
        for_each_chain(
            puzzle,
            node.state,
            !P::State::zeroed(),
            &mut stack,
            #[inline(always)]
            |child| children.push((child, Ranked { promise: 0, parent })),
        );
    }
    let (mut states, resting) = ([P::State::zeroed(); GROUP], [P::State::zeroed(); GROUP]);
    for group in children.chunks_mut(GROUP) {
        states.iter_mut().zip(&*group).for_each(|(state, child)| *state = child.0);
        for ((state, arrival), needed) in group.iter_mut().zip(puzzle.chains_needed(&states, &resting)) {
            arrival.promise = match u32::from(needed) < spare {
                true if puzzle.is_won(*state) => 0,
                true => puzzle.promise(*state, needed, style),
                false => u32::MAX,
            };
        }
    }
    discard(children, 0, |(_, arrival)| arrival.promise >= cutoff);
    discard_dead(puzzle, children);
    for (state, _) in children {
        *state = puzzle.canonical(*state);
    }
}

/// Shows the position after each chain that begins on one of these places. `stack` is scratch.
#[inline(always)]
fn for_each_chain<P: Chained>(
    puzzle: &P,
    state: P::State,
    from: P::State,
    stack: &mut Vec<(P::State, P::State)>,
    mut visit: impl FnMut(P::State),
) {
    puzzle.for_each_move(
        state,
        from,
        #[inline(always)]
        |child, [_, to]| stack.push((child, to)),
    );
    while let Some(others) = stack.len().checked_sub(1) {
        for _ in 0..MOST_CHAINS {
            let Some((state, landing)) = (stack.len() > others).then(|| stack.pop()).flatten() else { break };
            visit(state);
            puzzle.for_each_move(
                state,
                landing,
                #[inline(always)]
                |child, [_, to]| stack.push((child, to)),
            );
        }
        stack.truncate(others);
    }
}

/// Every position on the way to the node at `index` of the last level.
fn trace<P: Chained>(puzzle: &P, levels: &[Level<P::State>], mut index: usize) -> Vec<P::State> {
    let mut path = Vec::new();
    for (depth, level) in levels.iter().enumerate().rev() {
        let Node { state, arrival } = level[index];
        index = arrival.parent as usize;
        let before = depth.checked_sub(1).map_or(puzzle.start(), |depth| levels[depth][index].state);
        let chain = chain_between(puzzle, (before, !P::State::zeroed()), puzzle.canonical(state));
        path.extend(chain.expect("a chain led there"));
    }
    path.push(puzzle.start());
    path.reverse();
    path
}

/// The positions of a chain from one of the places of `state` to an image of `end`, the last first.
fn chain_between<P: Chained>(puzzle: &P, (state, from): (P::State, P::State), end: P::State) -> Option<Vec<P::State>> {
    if puzzle.canonical(state) == end {
        return Some(Vec::new());
    }
    let mut moves =
        moves_from(puzzle, state, from).into_iter().filter(|it| puzzle.moves_left(it.0) >= puzzle.moves_left(end));
    moves.find_map(|(child, [_, to])| Some([chain_between(puzzle, (child, to), end)?, vec![child]].concat()))
}
