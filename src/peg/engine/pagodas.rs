//! Pruning by pagoda functions, learned from the positions on which a search spends its time.

use super::game::{Direction, Pruning};
use super::{Packing, Word};
use crate::peg::pagoda::{Pagoda, Refuter};
use crate::peg::problem::Target;
use crate::peg::symmetry::Symmetry;
use crate::peg::{Board, Holes};
use crate::search::{Buffer, Memory};

/// Pagodas weighed together: one cache line of sums.
const LANES: usize = 32;
const MOST_BANKS: usize = 4;

/// For each byte of a position and each value of it, what its pegs weigh under each pagoda. The first byte's rows
/// also subtract the lightest finish, so a sum below zero is a loss.
type Bank = Buffer<[[i16; LANES]; 256]>;

pub struct Pagodas<'a, W> {
    board: &'a Board,
    packing: &'a Packing<W>,
    group: &'a [Symmetry],
    /// Undoing jumps is jumping with pegs and holes exchanged, so backward play weighs the empty holes.
    exchanged: W,
    refuter: Refuter<'a>,
    learned: Vec<Pagoda>,
    banks: Vec<Bank>,
    memory: Memory,
}

impl<'a, W: Word> Pagodas<'a, W> {
    /// `group` must keep `target`.
    pub fn new(
        board: &'a Board,
        packing: &'a Packing<W>,
        group: &'a [Symmetry],
        (direction, target): (Direction, Target),
        memory: &Memory,
    ) -> Self {
        let exchanged = direction.exchanged(board);
        let finishes = target.positions().into_iter().map(|finish| Holes(finish.0 ^ exchanged.0)).collect();
        let (exchanged, memory) = (packing.pack(exchanged), memory.clone());
        let refuter = Refuter::new(board, finishes);
        Self { board, packing, group, exchanged, refuter, learned: Vec::new(), banks: Vec::new(), memory }
    }

    /// Says whether `pagoda` was new, and there was room for it.
    fn learn(&mut self, pagoda: Pagoda) -> bool {
        let fits = 2 * pagoda.weights.iter().map(|weight| weight.abs()).sum::<i64>() <= i16::MAX.into();
        let (bank, lane) = (self.learned.len() / LANES, self.learned.len() % LANES);
        if !fits || bank == MOST_BANKS || self.learned.contains(&pagoda) {
            return false;
        }
        if lane == 0 {
            let Ok(bank) = Bank::zeroed(size_of::<W>(), &self.memory) else { return false };
            self.banks.push(bank);
        }
        let lightest = self.refuter.needed(&pagoda);
        for (byte, rows) in (0..).zip(self.banks[bank].iter_mut()) {
            rows[0][lane] = if byte == 0 { -lightest as i16 } else { 0 };
            for value in 1..rows.len() {
                let hole = self.packing.hole_at(8 * byte + value.trailing_zeros());
                let weight = hole.map_or(0, |hole| pagoda.weights[usize::from(hole)] as i16);
                rows[value][lane] = rows[value & (value - 1)][lane] + weight;
            }
        }
        self.learned.push(pagoda);
        true
    }
}

impl<W: Word> Pruning<W> for Pagodas<'_, W> {
    #[inline(always)]
    fn is_dead(&self, state: W) -> bool {
        let pegs = state ^ self.exchanged;
        for bank in &self.banks {
            let mut sums = [0i16; LANES];
            for (byte, rows) in bank[..size_of::<W>()].iter().enumerate() {
                for (sum, &weight) in sums.iter_mut().zip(&rows[usize::from(pegs.byte(byte))]) {
                    *sum = sum.wrapping_add(weight);
                }
            }
            if sums.iter().fold(0, |signs, &sum| signs | sum) < 0 {
                return true;
            }
        }
        false
    }

    /// Learns a pagoda for the earliest position of `line` that has one. Once a position has, all after it have, so
    /// halving finds it.
    fn study(&mut self, line: &[W]) -> bool {
        if self.learned.len() == MOST_BANKS * LANES || line.first().is_some_and(|&first| self.is_dead(first)) {
            return false;
        }
        let (mut low, mut high, mut earliest) = (0, line.len(), None);
        while low < high {
            let middle = low.midpoint(high);
            match self.refuter.refute(self.packing.unpack(line[middle] ^ self.exchanged)) {
                Some(pagoda) => (high, earliest) = (middle, Some(pagoda)),
                None => low = middle + 1,
            }
        }
        let Some(pagoda) = earliest else { return false };
        let mut learned = false;
        for symmetry in self.group {
            let weights = self.board.all().iter().map(|hole| pagoda.weights[usize::from(symmetry.hole(hole))]);
            learned |= self.learn(Pagoda { weights: weights.collect() });
        }
        learned
    }
}
