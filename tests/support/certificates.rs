//! The separate checker, and losses to give it.

use solitaire_solver::Status;
use solitaire_solver::peg::{Problem, SolveOptions, Solver};

pub use self::checker::Certificate;
use super::cases::{PositionCase, read, untimed};

#[allow(dead_code, reason = "its `main` is not called here")]
#[path = "../../examples/check_certificate.rs"]
mod checker;

/// `None` if the problem can be won.
pub fn certify(problem: &Problem) -> Option<String> {
    static SOLVER: std::sync::LazyLock<Solver> = std::sync::LazyLock::new(Solver::new);
    let report =
        SOLVER.solve_with(problem, &SolveOptions::default().certificate(true), &untimed().with_memory(16 << 30));
    assert_eq!(report.limit, None);
    report.certificate
}

/// From one case in `step` of each file: the case if it is lost, and else the position after each move that loses it.
pub fn reference_losses(files: &[&str], step: usize) -> Vec<Problem> {
    let (solver, mut losses) = (Solver::new(), Vec::new());
    for case in files.iter().flat_map(|file| read::<PositionCase>(file).into_iter().step_by(step)) {
        let problem = case.problem();
        if !case.solvable {
            losses.push(problem);
            continue;
        }
        for option in solver.analyze(&problem, &untimed()).options.iter().filter(|it| it.status == Status::Unsolvable) {
            let mut after = problem.clone();
            after.play(option.played).unwrap();
            losses.push(after);
        }
    }
    losses
}
