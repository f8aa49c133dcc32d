//! A small linear program that can be given more variables as it goes, by the revised primal simplex method.
//!
//! It mixes columns, in amounts of zero or more, so as to miss a wanted vector by as little as possible. The last rows
//! each stand for a choice among some columns, and must add up to exactly 1.
//!
//! A general library takes many times as long on programs this small. An error here can lose a proof but never make a
//! false one, since all that comes of it is checked in integers.

use crate::search::{Budget, Limit, cpu};

/// Smaller gains and pivots are rounding error.
const TOLERANCE: f64 = 1e-7;
/// The wanted vector is moved by about this much, so that ties never make the method circle.
const JITTER: f64 = 1e-7;
const MOST_PIVOTS_A_ROW: usize = 30;
const PIVOTS_A_CHECK: usize = 32;

/// The entries of a column that are not zero, each with its row.
pub(super) type Column = Vec<(usize, f64)>;

pub(super) struct Simplex<'a> {
    rows: usize,
    /// The rows that may be missed.
    loose_rows: usize,
    /// The cost of leaving some of a row's wanted amount over. Making too much always costs 1.
    leftover_cost: f64,
    /// Columns of 1, 1 and -1 in these rows.
    triples: &'a [[usize; 3]],
    columns: Vec<Column>,
    /// The inverse of the basis, column by column.
    inverse: Vec<f64>,
    amounts: Vec<f64>,
    prices: Vec<f64>,
    /// The cost of the present mix.
    miss: f64,
    pivots: usize,
}

enum Variable {
    /// Makes up for a miss in a row, with this sign.
    Slack(usize, f64),
    Triple(usize),
    Column(usize),
}

impl<'a> Simplex<'a> {
    /// Begins with `chosen`, which has a column for each choice, in the order of their rows.
    pub fn new(wanted: &[f64], leftover_cost: f64, triples: &'a [[usize; 3]], chosen: Vec<Column>) -> Self {
        let (loose_rows, rows) = (wanted.len(), wanted.len() + chosen.len());
        let jitter = |row: usize| JITTER * (1.0 + (row as f64 * 0.618_033_988_75).fract());
        let mut amounts: Vec<f64> = wanted.iter().enumerate().map(|(row, wanted)| wanted + jitter(row)).collect();
        let loose = |choice: usize| chosen[choice - loose_rows].iter().copied().filter(|entry| entry.0 < loose_rows);
        (loose_rows..rows).flat_map(loose).for_each(|(row, entry)| amounts[row] -= entry);
        let signs: Vec<f64> = amounts.iter().map(|amount| amount.signum()).collect();
        let costs = signs.iter().map(|&sign| if sign > 0.0 { leftover_cost } else { 1.0 });
        let mut prices: Vec<f64> = costs.zip(&signs).map(|(cost, sign)| cost * sign).collect();
        let miss = amounts.iter().zip(&prices).map(|(amount, price)| amount * price).sum();
        let mut inverse = vec![0.0; rows * rows];
        for row in 0..rows {
            inverse[row * rows + row] = signs.get(row).copied().unwrap_or(1.0);
        }
        for choice in loose_rows..rows {
            loose(choice).for_each(|(row, entry)| inverse[choice * rows + row] -= signs[row] * entry);
            prices.push(-loose(choice).map(|(row, entry)| prices[row] * entry).sum::<f64>());
        }
        amounts.iter_mut().for_each(|amount| *amount = amount.abs());
        amounts.resize(rows, 1.0);
        Self { rows, loose_rows, leftover_cost, triples, columns: chosen, inverse, amounts, prices, miss, pivots: 0 }
    }

    /// What one more unit of each row's wanted amount would add to the miss.
    pub fn prices(&self) -> &[f64] {
        &self.prices
    }

    /// By how much a unit of `column` would lower the miss.
    #[inline(always)]
    pub fn gain(&self, column: &Column) -> f64 {
        column.iter().map(|&(row, entry)| self.prices[row] * entry).sum()
    }

    pub fn add(&mut self, column: Column) {
        self.columns.push(column);
    }

    /// Lowers the miss as far as it goes, or until it is below `enough`. Says whether it is still above that.
    pub fn minimise(&mut self, enough: f64, budget: &Budget) -> Result<bool, Limit> {
        cpu::accelerated(
            #[inline(always)]
            || {
                let mut direction = vec![0.0; self.rows];
                while self.miss >= enough && self.pivots < MOST_PIVOTS_A_ROW * self.rows {
                    let Some((variable, gain)) = self.most_gainful() else { return Ok(true) };
                    self.fill_direction(variable, &mut direction);
                    let Some(leaving) = self.first_used_up(&direction) else { break };
                    self.pivot(leaving, gain, &mut direction);
                    if self.pivots.is_multiple_of(PIVOTS_A_CHECK) {
                        budget.check()?;
                    }
                }
                Ok(false)
            },
        )
    }

    #[inline(always)]
    fn most_gainful(&self) -> Option<(Variable, f64)> {
        let prices = &self.prices[..self.loose_rows];
        let (mut best, mut most) = (None, TOLERANCE);
        for (index, &[first, second, third]) in self.triples.iter().enumerate() {
            let gain = prices[first] + prices[second] - prices[third];
            if gain > most {
                (best, most) = (Some(Variable::Triple(index)), gain);
            }
        }
        for (row, &price) in prices.iter().enumerate() {
            let gain = (price - self.leftover_cost).max(-price - 1.0);
            if gain > most {
                (best, most) = (Some(Variable::Slack(row, price.signum())), gain);
            }
        }
        for (index, column) in self.columns.iter().enumerate() {
            let gain = self.gain(column);
            if gain > most {
                (best, most) = (Some(Variable::Column(index)), gain);
            }
        }
        best.map(|variable| (variable, most))
    }

    /// How much of each variable in the basis one unit of `variable` replaces.
    #[inline(always)]
    fn fill_direction(&self, variable: Variable, direction: &mut [f64]) {
        let few;
        let column: &[(usize, f64)] = match variable {
            Variable::Slack(row, sign) => &[(row, sign)],
            Variable::Triple(index) => {
                let [first, second, third] = self.triples[index];
                few = [(first, 1.0), (second, 1.0), (third, -1.0)];
                &few
            }
            Variable::Column(index) => &self.columns[index],
        };
        direction.fill(0.0);
        for &(row, entry) in column {
            subtract(direction, -entry, &self.inverse[row * self.rows..][..self.rows]);
        }
    }

    #[inline(always)]
    fn first_used_up(&self, direction: &[f64]) -> Option<usize> {
        let (mut first, mut least) = (None, f64::INFINITY);
        for (row, (&rate, &amount)) in direction.iter().zip(&self.amounts).enumerate() {
            if (rate > TOLERANCE) & (amount < least * rate) {
                (first, least) = (Some(row), amount / rate);
            }
        }
        first
    }

    #[inline(always)]
    fn pivot(&mut self, leaving: usize, gain: f64, direction: &mut [f64]) {
        let scale = 1.0 / direction[leaving];
        // With this, one subtraction also scales the leaving row.
        direction[leaving] -= 1.0;
        let amount = self.amounts[leaving] * scale;
        subtract(&mut self.amounts, amount, direction);
        self.miss -= gain * amount;
        for (column, price) in self.inverse.chunks_exact_mut(self.rows).zip(&mut self.prices) {
            let factor = column[leaving] * scale;
            if factor.abs() > 1e-12 {
                subtract(column, factor, direction);
                *price -= gain * factor;
            }
        }
        self.pivots += 1;
    }
}

#[inline(always)]
fn subtract(from: &mut [f64], factor: f64, other: &[f64]) {
    from.iter_mut().zip(other).for_each(|(entry, other)| *entry -= factor * other);
}
