//! Pagoda functions: weights on the holes whose total no jump raises.
//!
//! A position that weighs less than every finish is lost. A linear program proposes the weights, in floating point;
//! only the check in integers makes them a proof.

use microlp::{ComparisonOp, OptimizationDirection, Problem as LinearProgram};

use super::{Board, Holes};

/// A smaller margin from the linear program is rounding error.
const LEAST_MARGIN: f64 = 1e-6;
/// The program's weights are nearly always fractions with a denominator up to this.
const LARGEST_DENOMINATOR: u32 = 400;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Pagoda {
    pub weights: Vec<i64>,
}

impl Pagoda {
    /// Weights under which `pegs` is lighter than each of `finishes`, if there are any.
    pub fn find(board: &Board, pegs: Holes, finishes: &[Holes]) -> Option<Self> {
        let fractions = propose(board, pegs, finishes)?;
        let scaled = |scale: f64, extra: i64| Self {
            weights: fractions.iter().map(|fraction| (fraction * scale).round() as i64 + extra).collect(),
        };
        let is_whole = |scale: &f64| fractions.iter().all(|&part| (part * scale - (part * scale).round()).abs() < 1e-4);
        let exact = (1..=LARGEST_DENOMINATOR).map(f64::from).find(is_whole).map(|scale| scaled(scale, 0));
        // Adding 2 to every weight gives each jump more slack than rounding its three weights can take.
        let padded = [1e3, 1e5, 1e7, 1e9].into_iter().map(|scale| scaled(scale, 2));
        exact.into_iter().chain(padded).find(|pagoda| pagoda.refutes(board, pegs, finishes))
    }

    pub fn total(&self, pegs: Holes) -> i64 {
        pegs.iter().map(|hole| self.weights[usize::from(hole)]).sum()
    }

    fn refutes(&self, board: &Board, pegs: Holes, finishes: &[Holes]) -> bool {
        let weight = |hole| self.weights[usize::from(hole)];
        board.jumps().iter().all(|jump| weight(jump.from) + weight(jump.over) >= weight(jump.to))
            && finishes.iter().all(|&finish| self.total(pegs) < self.total(finish))
    }
}

/// The weights in -1..=1 that put `pegs` furthest below the lightest finish.
fn propose(board: &Board, pegs: Holes, finishes: &[Holes]) -> Option<Vec<f64>> {
    let mut program = LinearProgram::new(OptimizationDirection::Maximize);
    let weights: Vec<_> =
        board.all().iter().map(|hole| program.add_var(-f64::from(pegs.contains(hole)), (-1.0, 1.0))).collect();
    let weight = |hole| weights[usize::from(hole)];
    let holes = board.hole_count() as f64;
    let lightest = program.add_var(1.0, (-holes, holes));
    for jump in board.jumps() {
        let loss = [(weight(jump.from), 1.0), (weight(jump.over), 1.0), (weight(jump.to), -1.0)];
        program.add_constraint(loss, ComparisonOp::Ge, 0.0);
    }
    for finish in finishes {
        let total: Vec<_> = finish.iter().map(|hole| (weight(hole), 1.0)).chain([(lightest, -1.0)]).collect();
        program.add_constraint(total, ComparisonOp::Ge, 0.0);
    }
    let solution = program.solve().ok()?.into_solution().ok()?;
    (solution.objective() > LEAST_MARGIN).then(|| weights.iter().map(|&weight| solution.var_value(weight)).collect())
}
