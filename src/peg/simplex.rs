//! The linear program behind pagoda functions, solved again and again for different positions.
//!
//! Make any fractions of jumps, in no order, and miss a blend of the finishes by as few pegs as possible. If some must
//! be missed, the prices of the holes are a pagoda function that shows why.
//!
//! Only the right-hand side depends on the position, so the dual simplex method can carry on from its last basis.
//! Starting afresh costs many times as much, and a search asks hundreds of times. An error here can lose a
//! pagoda but never make a false one, since each is checked in integers.

use super::{Board, Holes};
use crate::search::cpu;

/// Smaller amounts and pivots are rounding error.
const TOLERANCE: f64 = 1e-7;
/// Jumps get slightly different costs of about this size, so that ties never make the method circle.
const JITTER: f64 = 1e-8;
const MOST_PIVOTS_A_ROW: usize = 20;

pub(super) struct Simplex {
    /// A row for each hole, and one that makes the finishes' shares add up to 1.
    rows: usize,
    /// The variables come in this order: a peg missed in each hole, a peg too many in each, jumps, finishes.
    jumps: Vec<[usize; 3]>,
    finishes: Vec<Holes>,
    /// The inverse of the basis, row by row.
    inverse: Vec<f64>,
    reduced_costs: Vec<f64>,
}

impl Simplex {
    /// `finishes` must not be empty, and all must have as many pegs.
    pub fn new(board: &Board, finishes: &[Holes]) -> Self {
        let jumps = board.jumps().iter().map(|jump| [jump.from, jump.over, jump.to].map(usize::from)).collect();
        let (rows, finishes) = (board.hole_count() + 1, finishes.to_vec());
        let mut simplex = Self { rows, jumps, finishes, inverse: Vec::new(), reduced_costs: Vec::new() };
        simplex.restart();
        simplex
    }

    /// The basis of the first finish and a peg too many in each hole, which weighs every hole as 1.
    fn restart(&mut self) {
        let (rows, holes) = (self.rows, self.rows - 1);
        self.inverse = vec![0.0; rows * rows];
        for (hole, row) in self.inverse.chunks_exact_mut(rows).enumerate() {
            row[hole] = -1.0;
            row[holes] = f64::from(hole == holes || self.finishes[0].contains(hole as u8));
        }
        let jitter = |jump: usize| JITTER * (1.0 + (jump as f64 * 0.618_033_988_75).fract());
        self.reduced_costs = [vec![2.0; holes], vec![0.0; holes]].concat();
        self.reduced_costs.extend((0..self.jumps.len()).map(|jump| 1.0 + jitter(jump)));
        self.reduced_costs.extend(self.finishes.iter().map(|_| 0.0));
    }

    /// The weights in -1..=1 that put `pegs` furthest below the lightest finish, or `None` if the method fails.
    pub fn weights(&mut self, pegs: Holes) -> Option<Vec<f64>> {
        let is_optimal = cpu::accelerated(
            #[inline(always)]
            || self.optimise(pegs),
        );
        let weights = is_optimal.then(|| self.reduced_costs[..self.rows - 1].iter().map(|cost| cost - 1.0).collect());
        if !is_optimal {
            self.restart();
        }
        weights
    }

    #[inline(always)]
    fn optimise(&mut self, pegs: Holes) -> bool {
        let rows = self.rows;
        let mut amounts: Vec<f64> = self.inverse.chunks_exact(rows).map(|row| blend(row, pegs)).collect();
        let mut slopes = vec![0.0; self.reduced_costs.len()];
        let mut pivot_row = vec![0.0; rows];
        for _ in 0..MOST_PIVOTS_A_ROW * rows {
            let (mut leaving, mut lowest) = (0, -TOLERANCE);
            for (row, &amount) in amounts.iter().enumerate() {
                if amount < lowest {
                    (leaving, lowest) = (row, amount);
                }
            }
            if lowest == -TOLERANCE {
                return true;
            }
            pivot_row.copy_from_slice(&self.inverse[leaving * rows..][..rows]);
            self.fill_slopes(&pivot_row, &mut slopes);
            let Some(entering) = self.cheapest(&slopes) else { return false };

            let pivot = slopes[entering];
            let step = self.reduced_costs[entering] / pivot;
            subtract(&mut self.reduced_costs, step, &slopes);
            pivot_row.iter_mut().for_each(|entry| *entry /= pivot);
            let entering_amount = lowest / pivot;
            for (row, amount) in amounts.iter_mut().enumerate() {
                let factor = self.slope(&self.inverse[row * rows..][..rows], entering);
                if factor.abs() > 1e-12 {
                    subtract(&mut self.inverse[row * rows..][..rows], factor, &pivot_row);
                    *amount -= factor * entering_amount;
                }
            }
            self.inverse[leaving * rows..][..rows].copy_from_slice(&pivot_row);
            amounts[leaving] = entering_amount;
        }
        false
    }

    /// A row of the inverse times one variable's column.
    #[inline(always)]
    fn slope(&self, row: &[f64], variable: usize) -> f64 {
        let holes = self.rows - 1;
        match variable.checked_sub(2 * holes) {
            None if variable < holes => row[variable],
            None => -row[variable - holes],
            Some(jump) if jump < self.jumps.len() => loss(row, self.jumps[jump]),
            Some(later) => blend(row, self.finishes[later - self.jumps.len()]),
        }
    }

    /// [`slope`](Self::slope) for every variable.
    #[inline(always)]
    fn fill_slopes(&self, row: &[f64], slopes: &mut [f64]) {
        let holes = self.rows - 1;
        let (missed, rest) = slopes.split_at_mut(holes);
        let (extra, rest) = rest.split_at_mut(holes);
        let (jumps, finishes) = rest.split_at_mut(self.jumps.len());
        missed.copy_from_slice(&row[..holes]);
        extra.iter_mut().zip(row).for_each(|(slope, entry)| *slope = -entry);
        jumps.iter_mut().zip(&self.jumps).for_each(|(slope, &jump)| *slope = loss(row, jump));
        finishes.iter_mut().zip(&self.finishes).for_each(|(slope, &finish)| *slope = blend(row, finish));
    }

    /// The variable that mends the leaving row at the least cost.
    #[inline(always)]
    fn cheapest(&self, slopes: &[f64]) -> Option<usize> {
        let (mut cheapest, mut least) = (None, f64::INFINITY);
        for (variable, (&slope, &cost)) in slopes.iter().zip(&self.reduced_costs).enumerate() {
            if (slope < -TOLERANCE) & (cost < least * -slope) {
                (cheapest, least) = (Some(variable), cost / -slope);
            }
        }
        cheapest
    }
}

#[inline(always)]
fn loss(row: &[f64], [from, over, to]: [usize; 3]) -> f64 {
    row[from] + row[over] - row[to]
}

/// A row of the inverse times a column of pegs, which has a 1 in the last row too.
#[inline(always)]
fn blend(row: &[f64], pegs: Holes) -> f64 {
    pegs.iter().fold(row[row.len() - 1], |sum, hole| sum + row[usize::from(hole)])
}

#[inline(always)]
fn subtract(from: &mut [f64], factor: f64, row: &[f64]) {
    from.iter_mut().zip(row).for_each(|(entry, other)| *entry -= factor * other);
}
