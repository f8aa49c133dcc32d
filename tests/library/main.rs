//! The typed library as a caller meets it: text in and out, play, and errors. `tests/engine` checks its verdicts.

mod deals;
#[allow(dead_code, reason = "the engine's tests use the rest")]
#[path = "../support/naive_peg.rs"]
mod naive_peg;
mod options;
mod peg;
mod pictures;
mod rules;
mod tower;

use solitaire_solver::{Cancel, Difficulty, Limits, Meter, ParseError};

fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(2002);
    proptest::test_runner::Config { cases, rng_seed, failure_persistence: None, ..Default::default() }
}

#[track_caller]
fn assert_says<T: std::fmt::Debug>(result: Result<T, impl std::error::Error>, phrase: &str) {
    let message = result.unwrap_err().to_string();
    assert!(message.contains(phrase) && message.ends_with('.'), "{phrase:?} is not in: {message}");
}

/// Fails to compile if a type that callers share between threads stops allowing it.
const _: fn() = || {
    fn shared<T: Clone + std::fmt::Debug + Send + Sync + 'static>() {}
    shared::<(Limits, Cancel, Meter, ParseError)>();
    shared::<(solitaire_solver::peg::Solver, solitaire_solver::peg::Problem, solitaire_solver::peg::Error)>();
};

#[test]
fn a_difficulty_is_named_in_any_case() {
    assert_eq!(" Hard ".parse(), Ok(Difficulty::Hard));
    assert_eq!(Difficulty::Expert.to_string(), "expert");
    assert_says("hardd".parse::<Difficulty>(), "easy, medium, hard, expert");
}
