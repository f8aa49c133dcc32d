//! Counts for a self-dual puzzle, such as play from one empty hole to one peg in that hole.
//!
//! The ways from a position to the finish are then, played backward, the ways from the start to its dual. So only the
//! first half of the game is searched. Its sums are made on the way forward, and no moves are stored.

use super::links::{Level, Links, RUN};
use super::{Tally, first_level};
use crate::search::{Budget, Buffer, Count, Limit, Puzzle, cpu};

/// Floating-point numbers count exactly up to here.
const MOST_EXACT: f64 = (1_u64 << f64::MANTISSA_DIGITS) as f64;
/// How far ahead of its use a flow is fetched.
const LOOK_AHEAD: usize = 32;

/// The sums for each position of a level, taken together with its images.
///
/// A position has two numbers for each first move: how many lines that begin with that move reach it, and the chance
/// that random play follows one of them. One more number serves the second half of the game: the chance that random
/// play wins from the position's dual. It is divided by the dual's number of moves only when the position is expanded.
struct Flows {
    stride: usize,
    /// Each holds `1 << shift` positions.
    blocks: Vec<Buffer<f64>>,
    shift: u32,
}

impl Flows {
    /// For a level of about `len` positions.
    fn new(stride: usize, len: usize) -> Self {
        Self { stride, blocks: Vec::new(), shift: (len / 16).clamp(16, 1 << 17).ilog2() }
    }

    fn reserve(&mut self, len: usize, budget: &Budget) -> Result<(), Limit> {
        while self.blocks.len() << self.shift < len {
            self.blocks.push(Buffer::zeroed(self.stride << self.shift, budget.memory())?);
        }
        Ok(())
    }

    /// Frees the blocks that hold only positions before `number`.
    fn release(&mut self, number: usize) {
        self.blocks.iter_mut().take(number >> self.shift).for_each(|block| *block = Buffer::default());
    }

    #[inline(always)]
    fn of(&mut self, number: usize) -> &mut [f64] {
        &mut self.blocks[number >> self.shift][number % (1 << self.shift) * self.stride..][..self.stride]
    }

    /// A flow may lie across two cache lines.
    #[inline(always)]
    fn prefetch(&mut self, number: usize) {
        let flow = self.of(number);
        cpu::prefetch(&flow[0]);
        cpu::prefetch(&flow[flow.len() - 1]);
    }

    /// Hands each position's flow on to its children. The positions of `run` are numbered from `first`.
    #[inline(always)]
    fn spread<P: Puzzle>(&mut self, next: &mut Self, puzzle: &P, (first, run): (usize, &[P::State]), links: &Links) {
        let mut ahead = links.children.iter().skip(LOOK_AHEAD);
        for ((number, &state), (legal, children)) in (first..).zip(run).zip(links.iter()) {
            let flow = self.of(number);
            let (dual, by_move) = flow.split_last_mut().expect("the stride is odd");
            *dual /= dual_moves(puzzle, state);
            by_move.chunks_exact_mut(2).for_each(|pair| pair[1] /= f64::from(legal));
            for &child in children {
                ahead.next().into_iter().for_each(|&later| next.prefetch(later as usize));
                next.of(child as usize).iter_mut().zip(&*flow).for_each(|(sum, more)| *sum += more);
            }
        }
    }
}

/// The count of each of `winners`, which must be all the winning moves from the start. `None` if the method does not
/// apply, or the numbers outgrow it.
pub fn count_halfway<P: Puzzle>(
    puzzle: &mut P,
    winners: &[P::State],
    budget: &mut Budget,
) -> Result<Option<Vec<Count>>, Limit> {
    let moves =
        winners.first().filter(|&&state| puzzle.dual(state).is_some()).map_or(0, |&state| puzzle.moves_left(state));
    if moves == 0 || moves % 2 == 1 {
        return Ok(None);
    }
    let (mut level, roots) = first_level(puzzle, winners, budget)?;
    let mut flows = Flows::new(2 * level.len() + 1, level.len());
    flows.reserve(level.len(), budget)?;
    // How many first moves each root stands for.
    let mut images = vec![0.0; level.len()];
    for &root in &roots {
        images[root] += 1.0;
        flows.of(root)[2 * root..][..2].fill(1.0);
        flows.of(root)[2 * level.len()] = images[root];
    }
    let mut growth = 2.0;
    for _ in 1..moves / 2 {
        level.learn_pruning(puzzle, budget)?;
        let positions = level.positions(budget)?;
        drop(level);
        level = Level::with_room((positions.len() as f64 * f64::min(0.9 * growth, 2.0)) as usize, budget)?;
        let mut next = Flows::new(flows.stride, positions.len());
        for (first, run) in (0..).step_by(RUN).zip(positions.chunks(RUN)) {
            let links = level.link((puzzle, |child| child), run, false, budget)?;
            next.reserve(level.len(), budget)?;
            cpu::accelerated(
                #[inline(always)]
                || flows.spread(&mut next, puzzle, (first, run), &links),
            );
            flows.release(first + run.len());
        }
        (flows, growth) = (next, level.len() as f64 / positions.len().max(1) as f64);
    }
    let tallies = join(puzzle, level, flows, &images, budget)?;
    Ok(tallies.map(|tallies| roots.iter().map(|&root| tallies[root].into()).collect()))
}

/// Makes the middle move, after which each position is the dual of one of `level`. Returns a tally for each root.
fn join<P: Puzzle>(
    puzzle: &P,
    mut level: Level<P::State>,
    mut flows: Flows,
    images: &[f64],
    budget: &mut Budget,
) -> Result<Option<Vec<Tally>>, Limit> {
    let positions = level.positions(budget)?;
    let all_ways =
        |flow: &[f64]| images.iter().zip(flow.iter().step_by(2)).map(|(images, ways)| images * ways).sum::<f64>();
    // From here on a flow's last entry is that of one image, and complete.
    let mut orbits = Buffer::<u8>::zeroed(positions.len(), budget.memory())?;
    for (number, (&state, orbit)) in positions.iter().zip(orbits.iter_mut()).enumerate() {
        budget.check_at(number)?;
        let flow = flows.of(number);
        if all_ways(flow) >= MOST_EXACT {
            return Ok(None);
        }
        *orbit = puzzle.orbit_len(state) as u8;
        flow[2 * images.len()] /= dual_moves(puzzle, state) * f64::from(*orbit);
    }
    let mut tallies = vec![Tally::LOST; images.len()];
    for (first, run) in (0..).step_by(RUN).zip(positions.chunks(RUN)) {
        let links = level.link((puzzle, |child| puzzle.dual(child).unwrap_or(child)), run, false, budget)?;
        // A dual that the first half never reached has been given a number beyond its positions.
        let is_known = |child: &usize| *child < positions.len();
        let mut ahead = links.children.iter().skip(LOOK_AHEAD).map(|&child| child as usize);
        // Summed run by run, so that rounding errors stay small.
        let mut sums = vec![Tally::LOST; images.len()];
        for (number, (legal, children)) in (first..).zip(links.iter()) {
            let (mut ways_on, mut chance_on) = (0_u64, 0.0);
            for child in children.iter().map(|&child| child as usize) {
                ahead.next().filter(is_known).into_iter().for_each(|later| flows.prefetch(later));
                if is_known(&child) {
                    let flow = flows.of(child);
                    ways_on += (all_ways(flow) / f64::from(orbits[child])) as u64;
                    chance_on += flow[2 * images.len()];
                }
            }
            for (sum, flow) in sums.iter_mut().zip(flows.of(number).chunks_exact(2)) {
                let solutions = u128::from(flow[0] as u64) * u128::from(ways_on);
                *sum = sum.plus(Tally { solutions, win_chance: flow[1] * chance_on }.shared_by(legal.into()));
            }
        }
        tallies.iter_mut().zip(sums).for_each(|(tally, sum)| *tally = tally.plus(sum));
    }
    Ok(Some(tallies))
}

#[inline(always)]
fn dual_moves<P: Puzzle>(puzzle: &P, state: P::State) -> f64 {
    f64::from(puzzle.dual(state).map_or(1, |dual| puzzle.move_count(dual)))
}
