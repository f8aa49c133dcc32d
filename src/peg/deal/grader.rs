//! The exact chance that random play wins a small position, and whether it has one solution.
//!
//! Sums run in the order of the board's list of jumps, and work is counted and not timed, so every platform gets the
//! same bits and gives up at the same place.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use crate::common::Difficulty;
use crate::peg::{Board, Hole, Holes, Jump};
use crate::search::Cancel;

pub const MAX_PEGS: usize = 16;
/// The work of looking up a position, where testing one jump is 1.
const LOOK_UP: u64 = 12;
/// The work between two looks at the cancel flag: well under a millisecond.
const POLL_INTERVAL: u64 = 1 << 16;
/// The most positions that one grader remembers, which take 13 MiB.
const MAX_POSITIONS: usize = 400_000;

pub type Table<Value> = HashMap<(u64, u64), Value, BuildHasherDefault<Multiply>>;
/// Jumps as their two holes, sorted, after a zero for each place that is not needed.
type Solution = [u16; MAX_PEGS - 1];

/// The work that was allowed is spent, or the grader is full.
pub struct GaveUp;

/// How much work is left. A cancel leaves none.
pub struct Work<'a> {
    pub left: u64,
    pub cancel: &'a Cancel,
}

impl Work<'_> {
    pub fn spend(&mut self, amount: u64) -> Result<(), GaveUp> {
        let left = self.left.saturating_sub(amount);
        let is_time_to_ask = left / POLL_INTERVAL != self.left / POLL_INTERVAL;
        self.left = if is_time_to_ask && self.cancel.is_cancelled() { 0 } else { left };
        if self.left == 0 { Err(GaveUp) } else { Ok(()) }
    }
}

/// A board's jumps by the hole that they start from, each with the holes that it changes and the pegs that it needs.
pub struct Jumps(Vec<Vec<(Jump, u128, u128)>>);

impl Jumps {
    pub fn new(board: &Board) -> Self {
        let mut from = vec![Vec::new(); board.hole_count()];
        for &jump in board.jumps() {
            from[usize::from(jump.from)].push((jump, jump.holes().0, jump.holes().without(jump.to).0));
        }
        Self(from)
    }

    fn from(&self, hole: Hole) -> &[(Jump, u128, u128)] {
        &self.0[usize::from(hole)]
    }

    /// Each legal jump, and the pegs after it.
    pub fn legal(&self, pegs: Holes) -> impl Iterator<Item = (Jump, Holes)> {
        let all = pegs.iter().flat_map(|peg| self.from(peg));
        let legal = all.filter(move |&&(_, changed, needed)| pegs.0 & changed == needed);
        legal.map(move |&(jump, changed, _)| (jump, Holes(pegs.0 ^ changed)))
    }

    /// Each position from which one jump leads to `pegs`.
    pub fn earlier(&self, pegs: Holes) -> impl Iterator<Item = Holes> {
        // Every jump has its reverse on the board, so those that start from a peg also tell how it could have come.
        pegs.iter().flat_map(move |peg| {
            let undone = self.from(peg).iter().filter(move |(_, changed, _)| pegs.0 & changed == Holes::one(peg).0);
            undone.map(move |(_, changed, _)| Holes(pegs.0 ^ changed))
        })
    }

    /// A pagoda function: Fibonacci numbers that fall with each step away from `end`. No jump raises their total.
    fn weights(&self, end: Hole) -> Vec<i64> {
        let mut weights = vec![0; self.0.len()];
        // They last for 40 steps, and then stay at 1.
        let (mut weight, mut next) = (165_580_141, 102_334_155);
        let (mut ring, mut seen) = (Holes::one(end), Holes::one(end));
        while ring.count() > 0 {
            ring.iter().for_each(|hole| weights[usize::from(hole)] = weight);
            (weight, next) = (next, (weight - next).clamp(1, next));
            let beside = ring.iter().flat_map(|hole| self.from(hole)).map(|(jump, ..)| jump.over);
            let beyond = ring.iter().flat_map(|hole| self.over(hole));
            ring = beside.chain(beyond).filter(|&hole| !seen.contains(hole)).collect();
            seen.0 |= ring.0;
        }
        weights
    }

    /// The holes from which a peg can jump over `hole`.
    fn over(&self, hole: Hole) -> impl Iterator<Item = Hole> {
        self.0.iter().flatten().filter(move |(jump, ..)| jump.over == hole).map(|(jump, ..)| jump.from)
    }
}

/// An end hole, and what tells cheaply that a position cannot finish there.
pub struct Target {
    end: Hole,
    weights: Vec<i64>,
    /// The holes from which a peg can ever jump its way to `end`.
    finishers: Holes,
}

impl Target {
    pub fn new(jumps: &Jumps, end: Hole) -> Self {
        let (mut finishers, mut new) = (Holes::default(), Holes::one(end));
        while new.count() > 0 {
            finishers.0 |= new.0;
            let next = new.iter().flat_map(|hole| jumps.from(hole)).map(|(jump, ..)| jump.to);
            new = next.filter(|&hole| !finishers.contains(hole)).collect();
        }
        Self { end, weights: jumps.weights(end), finishers }
    }

    fn weight(&self, hole: Hole) -> i64 {
        self.weights[usize::from(hole)]
    }
}

/// Grades positions that are played to one end hole, and remembers them.
pub struct Grader<'a, 'cancel> {
    jumps: &'a Jumps,
    target: &'a Target,
    pub work: &'a mut Work<'cancel>,
    chances: Table<f64>,
    solutions: Table<Option<Solution>>,
}

impl<'a, 'cancel> Grader<'a, 'cancel> {
    pub fn new(jumps: &'a Jumps, target: &'a Target, work: &'a mut Work<'cancel>) -> Self {
        Self {
            jumps,
            target,
            work,
            chances: HashMap::with_capacity_and_hasher(256, Default::default()),
            solutions: Table::default(),
        }
    }

    /// The chance that uniformly random play wins.
    pub fn win_chance(&mut self, pegs: Holes) -> Result<f64, GaveUp> {
        let slack = pegs.iter().map(|peg| self.target.weight(peg)).sum::<i64>() - self.target.weight(self.target.end);
        self.work.spend(LOOK_UP + u64::from(pegs.count()))?;
        self.chance(pegs, slack).map(Difficulty::without_rounding_error)
    }

    /// `slack` is how much more the pegs weigh than the last one must.
    fn chance(&mut self, pegs: Holes, slack: i64) -> Result<f64, GaveUp> {
        let (jumps, target) = (self.jumps, self.target);
        if slack < 0 || pegs.0 & target.finishers.0 == 0 {
            return Ok(0.0);
        }
        if let Some(last) = pegs.single() {
            return Ok(f64::from(last == target.end));
        }
        self.work.spend(LOOK_UP)?;
        if let Some(&chance) = self.chances.get(&key(pegs)) {
            return Ok(chance);
        }
        let (mut total, mut legal, mut tested) = (0.0, 0_u32, 0);
        for peg in pegs.iter() {
            tested += jumps.from(peg).len() as u64;
            for &(jump, changed, needed) in jumps.from(peg) {
                if pegs.0 & changed == needed {
                    let lost = target.weight(jump.from) + target.weight(jump.over) - target.weight(jump.to);
                    total += self.chance(Holes(pegs.0 ^ changed), slack - lost)?;
                    legal += 1;
                }
            }
        }
        self.work.spend(LOOK_UP + tested)?;
        if self.chances.len() == MAX_POSITIONS {
            return Err(GaveUp);
        }
        let chance = total / f64::from(legal.max(1));
        self.chances.insert(key(pegs), chance);
        Ok(chance)
    }

    /// Whether all the winning lines of a winnable position make the same jumps, each as often.
    pub fn is_unique(&mut self, pegs: Holes) -> Result<bool, GaveUp> {
        Ok(self.solution(pegs)?.is_some())
    }

    /// The jumps of a winnable position's one solution, or `None` if it has several.
    fn solution(&mut self, pegs: Holes) -> Result<Option<Solution>, GaveUp> {
        if pegs.count() == 1 {
            return Ok(Some(Solution::default()));
        }
        self.work.spend(LOOK_UP)?;
        if let Some(&known) = self.solutions.get(&key(pegs)) {
            return Ok(known);
        }
        self.work.spend(LOOK_UP * u64::from(pegs.count()))?;
        let mut only = None;
        for (jump, after) in self.jumps.legal(pegs) {
            if self.win_chance(after)? > 0.0 {
                let through = self.solution(after)?.map(|mut jumps| {
                    jumps[0] = u16::from_be_bytes([jump.from, jump.to]);
                    jumps.sort_unstable();
                    jumps
                });
                only = through.filter(|_| only.is_none() || only == through);
                if only.is_none() {
                    break;
                }
            }
        }
        self.solutions.insert(key(pegs), only);
        Ok(only)
    }
}

/// Unlike a `u128`, it needs no padding in a table.
pub fn key(pegs: Holes) -> (u64, u64) {
    (pegs.0 as u64, (pegs.0 >> 64) as u64)
}

/// Several times faster than the standard hasher. No result depends on it, since no table is iterated.
#[derive(Default)]
pub struct Multiply(u64);

impl Hasher for Multiply {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    fn write_u64(&mut self, word: u64) {
        let product = u128::from(self.0 ^ word) * 0x9e37_79b9_7f4a_7c15;
        self.0 = product as u64 ^ (product >> 64) as u64;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
