//! Certificates: their size, and the time to check one beside the time to solve.

use std::time::Duration;

use solitaire_solver::peg::Problem;

use crate::support::cases::{ready_solver, untimed, vacancy};
use crate::support::certificates::{Certificate, certify, reference_losses};
use crate::timing::{Times, timed};

struct Measured {
    bytes: usize,
    solve: Duration,
    certify: Duration,
    check: Duration,
}

fn measure(problem: &Problem) -> Measured {
    let solver = ready_solver();
    let solve = timed(|| solver.solve(problem, &untimed().with_memory(16 << 30))).1;
    let (text, certify) = timed(|| certify(problem).unwrap());
    let check = timed(|| assert!(Certificate::read(&text).unwrap().proves_loss())).1;
    Measured { bytes: text.len(), solve, certify, check }
}

pub fn losses() {
    for file in ["english", "boards", "play", "wiegleb"] {
        let mut all: Vec<Measured> = reference_losses(&[file], 1).iter().map(measure).collect();
        all.sort_by_key(|one| one.bytes);
        println!(
            "  {file}.jsonl: {} bytes in the median, at most {}",
            all[all.len() / 2].bytes,
            all[all.len() - 1].bytes
        );
        println!("    solved and certified, {}", all.iter().map(|one| one.certify).collect::<Times>());
        println!("    checked, {}", all.iter().map(|one| one.check).collect::<Times>());
        let slow = all.iter().filter(|one| one.check > Duration::from_secs(1));
        let ratios: Vec<f64> = slow.map(|one| one.check.div_duration_f64(one.solve)).collect();
        println!("    checks of over a second, as multiples of solving: {ratios:.0?}");
    }
}

pub fn long_proofs() {
    for (board, start, end) in
        [("diamond", 1, 41), ("diamond", 2, 25), ("diamond", 1, 26), ("diamond", 2, 40), ("wiegleb", 2, 2)]
    {
        let Measured { bytes, solve, certify, check } = measure(&vacancy(board, start, Some(end)));
        println!(
            "  {board} {start} to {end}: solved in {solve:.1?}, certified in {certify:.1?}, {bytes} bytes, checked in {check:.1?}"
        );
    }
}
