//! Pagoda functions: weights on the holes whose total no jump raises.
//!
//! A position that weighs less than every finish is lost. A linear program proposes the weights, in floating point;
//! only the check in integers makes them a proof.

use super::simplex::Simplex;
use super::{Board, Holes};

/// A smaller margin from the linear program is rounding error.
const LEAST_MARGIN: f64 = 1e-4;
/// The program's weights are nearly always fractions with a denominator up to this.
const LARGEST_DENOMINATOR: u32 = 400;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Pagoda {
    pub weights: Vec<i64>,
}

impl Pagoda {
    pub fn total(&self, pegs: Holes) -> i64 {
        pegs.iter().map(|hole| self.weights[usize::from(hole)]).sum()
    }
}

/// Looks for pagodas against one set of finishes.
pub(super) struct Refuter<'a> {
    board: &'a Board,
    finishes: Vec<Holes>,
    /// Set up at the first question, since most searches ask none.
    program: Option<Simplex>,
}

impl<'a> Refuter<'a> {
    pub fn new(board: &'a Board, finishes: Vec<Holes>) -> Self {
        Self { board, finishes, program: None }
    }

    /// Weights under which `pegs` is lighter than every finish, if there are any.
    pub fn refute(&mut self, pegs: Holes) -> Option<Pagoda> {
        let fractions = self.program.get_or_insert_with(|| Simplex::new(self.board, &self.finishes)).weights(pegs)?;
        let total = |pegs: Holes| pegs.iter().map(|hole| fractions[usize::from(hole)]).sum::<f64>();
        let needed = total(pegs) + LEAST_MARGIN;
        if self.finishes.iter().any(|&finish| total(finish) < needed) {
            return None;
        }
        let scaled = |scale: f64, extra: i64| Pagoda {
            weights: fractions.iter().map(|fraction| (fraction * scale).round() as i64 + extra).collect(),
        };
        let is_whole = |scale: &f64| fractions.iter().all(|&part| (part * scale - (part * scale).round()).abs() < 1e-3);
        let exact = (1..=LARGEST_DENOMINATOR).map(f64::from).find(is_whole).map(|scale| scaled(scale, 0));
        // Adding 2 to every weight gives each jump more slack than rounding its three weights can take.
        let padded = [1e3, 1e5, 1e7].into_iter().map(|scale| scaled(scale, 2));
        exact.into_iter().chain(padded).find(|pagoda| self.is_proof(pagoda, pegs))
    }

    /// The total of the lightest finish.
    pub fn needed(&self, pagoda: &Pagoda) -> i64 {
        self.finishes.iter().map(|&finish| pagoda.total(finish)).min().unwrap_or_default()
    }

    fn is_proof(&self, pagoda: &Pagoda, pegs: Holes) -> bool {
        let weight = |hole| pagoda.weights[usize::from(hole)];
        self.board.jumps().iter().all(|jump| weight(jump.from) + weight(jump.over) >= weight(jump.to))
            && pagoda.total(pegs) < self.needed(pagoda)
    }
}
