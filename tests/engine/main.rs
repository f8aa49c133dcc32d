//! The engine against published figures, reference data and textbook solvers.

mod boards;
mod budgets;
mod certificates;
mod coach_peg;
mod coach_tower;
mod deals;
mod english;
mod levels;
mod play;
mod reach;
mod shortest;
mod small_boards;
#[path = "../support/mod.rs"]
mod support;
mod third_game;
mod tower;

/// Seeded, so that every run tries the same cases.
fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(2002);
    proptest::test_runner::Config { cases, rng_seed, failure_persistence: None, ..Default::default() }
}

fn assert_close(found: f64, expected: f64) {
    assert!((found - expected).abs() <= expected * 1e-12, "{found} is not {expected}");
}

/// No limit, and then node limits that end a search at many different points. `true` marks the first.
fn budgets() -> impl Iterator<Item = (solitaire_solver::Limits, bool)> {
    let limits = |nodes: Option<u64>| (support::cases::untimed().with_nodes(nodes), nodes.is_none());
    [None, Some(0), Some(3), Some(12), Some(40), Some(150), Some(700)].into_iter().map(limits)
}

/// Checks a review's verdicts, given for each position of the game whether it can be won and how many of its moves
/// win and are legal. Any of them may be missing if the review says that it was cut short.
fn check_verdicts<Move, Obstacle>(review: &solitaire_solver::Review<Move, Obstacle>, truth: &[(bool, usize, usize)]) {
    use solitaire_solver::Status;
    let is_cut = review.limit.is_some();
    assert_eq!(review.steps.len() + 1, truth.len());
    let statuses: Vec<Status> =
        [review.status].into_iter().chain(review.steps.iter().map(|step| step.status)).collect();
    for (status, &(wins, ..)) in statuses.iter().zip(truth) {
        let expected = if wins { Status::Solvable } else { Status::Unsolvable };
        assert!(*status == expected || is_cut && status.limit().is_some(), "{status:?}");
    }
    for (step, &(_, winning, legal)) in review.steps.iter().zip(truth) {
        assert_eq!(step.legal, legal);
        assert!(step.winning == Some(winning) || is_cut && step.winning.is_none(), "{:?}", step.winning);
    }
    let turn = statuses.windows(2).position(|pair| pair == [Status::Solvable, Status::Unsolvable]);
    assert_eq!(review.mistake.as_ref().map(|mistake| mistake.index), turn);
    assert_eq!(review.explanation.is_some(), review.status == Status::Unsolvable);
    if let Some(mistake) = &review.mistake {
        let (found, all) = (mistake.better.len(), truth[mistake.index].1);
        assert!(found == all || is_cut && (1..all).contains(&found), "{found} of {all}");
    }
}
