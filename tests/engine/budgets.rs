//! A limit that is reached gives `unknown` with its name, and never a wrong answer.

use std::time::Duration;

use solitaire_solver::peg::{Problem, Solver};
use solitaire_solver::tower::{self, Dealer};
use solitaire_solver::{Cancel, Limit, Limits, Meter, Status, Verdict};

use crate::boards::check_line;
use crate::support::cases::{PositionCase, long_work, read, ready_solver, untimed, vacancy};
use crate::support::naive_peg::NaivePeg;

fn nodes(nodes: u64) -> Limits {
    untimed().with_nodes(nodes)
}

fn cancelled() -> Limits {
    let cancel = Cancel::default();
    cancel.cancel();
    untimed().with_cancel(&cancel)
}

#[test]
fn each_limit_is_named() {
    for (limits, limit) in [
        (nodes(50_000), Limit::Nodes),
        (untimed().with_memory(256 << 10), Limit::Memory),
        (untimed().with_time(Duration::ZERO), Limit::Time),
        (cancelled(), Limit::Cancelled),
    ] {
        assert_eq!(Solver::new().count(&long_work(), &limits), Err(limit));
        let shortest = Solver::new().shortest(&long_work(), &limits);
        assert_eq!(shortest.status().limit().or(shortest.win().and_then(|win| win.limit)), Some(limit));
    }
    assert_eq!(Solver::new().solve(&long_work(), &nodes(10)), Verdict::Unknown(Limit::Nodes));
}

#[test]
fn another_thread_can_cancel_a_search() {
    let nodes_until_cancelled = |cancel: Cancel, wait: Duration| {
        let meter = Meter::default();
        let limits = untimed().with_memory(4 << 30).with_cancel(&cancel).with_meter(&meter);
        let search = std::thread::spawn(move || Solver::new().count(&long_work(), &limits));
        std::thread::sleep(wait);
        cancel.cancel();
        assert_eq!(search.join().unwrap(), Err(Limit::Cancelled));
        meter.nodes()
    };
    let at_once = Cancel::default();
    at_once.cancel();
    let before_first_look = nodes_until_cancelled(at_once, Duration::ZERO);
    // On a busy machine the search may not have begun, so the wait grows until one was under way.
    let mut waits = (0..10).map(|doublings| Duration::from_millis(10 << doublings));
    assert!(waits.any(|wait| nodes_until_cancelled(Cancel::default(), wait) > before_first_look));
}

#[test]
fn a_meter_adds_up_nodes_and_keeps_the_peak_of_memory() {
    let meter = Meter::default();
    let limits = nodes(50_000).with_memory(32 << 20).with_meter(&meter);
    for calls in 1..=2 {
        assert_eq!(Solver::new().count(&long_work(), &limits), Err(Limit::Nodes));
        assert_eq!(meter.nodes(), calls * 50_000);
    }
    assert_eq!(Solver::new().count(&long_work(), &limits.with_nodes(None).with_memory(1 << 20)), Err(Limit::Memory));
    assert!((1 << 18..=32 << 20).contains(&meter.peak_memory()), "{meter:?}");
}

#[test]
fn a_node_limit_is_exact_and_repeats() {
    let lost = Dealer::new().solvable(false).deal("1").unwrap().layout;
    let (whole, short) = (Meter::default(), Meter::default());
    let verdict = tower::solve(&lost, &untimed().with_meter(&whole));
    assert_eq!(tower::solve(&lost, &nodes(whole.nodes())), verdict);
    assert_eq!(tower::solve(&lost, &nodes(whole.nodes() - 1).with_meter(&short)), Verdict::Unknown(Limit::Nodes));
    assert_eq!(short.nodes(), whole.nodes() - 1);
}

#[test]
fn no_shortage_makes_a_verdict_wrong() {
    let mut unknown = 0;
    for (index, case) in read::<PositionCase>("boards").iter().enumerate() {
        let limits = nodes(30 << (index % 12)).with_memory(4096 << (index % 7));
        let verdict = Solver::new().solve(&case.problem(), &limits);
        let analysis = Solver::new().analyze_with_counts(&case.problem(), &limits);
        assert_ne!(analysis.status, if case.solvable { Status::Unsolvable } else { Status::Solvable });
        assert!(analysis.count.is_none_or(|count| (count.solutions != Some(0)) == case.solvable));
        assert_eq!(analysis.limit.is_some(), analysis.count.is_none());
        match verdict {
            Verdict::Unknown(_) => unknown += 1,
            Verdict::Unsolvable(_) => assert!(!case.solvable),
            Verdict::Solvable(_) => drop(check_line(&case.problem(), verdict)),
        }
    }
    assert!((50..220).contains(&unknown), "{unknown} unknown: the limits should stop some and spare others");
}

#[test]
fn a_hard_move_does_not_starve_its_siblings() {
    let cases = read::<PositionCase>("boards");
    let mut mixed = 0;
    for case in cases.iter().filter(|case| case.board == "square8" && case.solvable) {
        let analysis = Solver::new().analyze(&case.problem(), &nodes(30_000));
        assert_eq!((analysis.status, analysis.options[0].status), (Status::Solvable, Status::Solvable));
        mixed += usize::from(analysis.options.iter().any(|option| option.status == Status::Unknown(Limit::Nodes)));
    }
    assert!(mixed > 0, "no position had a move too hard for the budget");
}

#[test]
fn a_hard_end_hole_does_not_starve_the_others() {
    // From e1 on Wiegleb's board, e1 itself comes first in reading order and takes far more nodes than these.
    let position = vacancy("wiegleb", 2, None).position();
    let finishes = Solver::new().finishes(&position, &nodes(2_000_000));
    assert_eq!((finishes[0].end.to_string(), finishes[0].status), ("e1".to_owned(), Status::Unknown(Limit::Nodes)));
    assert!(finishes.len() > 1 && finishes[1..].iter().all(|it| it.status == Status::Solvable), "{finishes:?}");
}

#[test]
fn a_count_beyond_the_budget_is_missing_and_the_verdicts_stand() {
    for (limits, limit) in [(nodes(10_000), Limit::Nodes), (untimed().with_memory(1 << 20), Limit::Memory)] {
        let analysis = ready_solver().analyze_with_counts(&vacancy("english", 9, Some(9)), &limits);
        assert_eq!((analysis.status, analysis.count, analysis.limit), (Status::Solvable, None, Some(limit)));
        assert!(analysis.options.iter().all(|option| option.status == Status::Solvable && option.count.is_none()));
    }
}

#[test]
fn a_spent_budget_still_gives_a_line_but_not_as_optimal() {
    // With the published fewest chains.
    for (problem, limit, fewest) in
        [(vacancy("english", 17, Some(17)), 50_000, 18), (vacancy("wiegleb", 23, Some(23)), 1_000_000, 22)]
    {
        let first = check_line(&problem, ready_solver().solve(&problem, &untimed()));
        let shortest = ready_solver().shortest(&problem, &nodes(limit)).win().unwrap();
        assert_eq!(shortest.limit, Some(Limit::Nodes));
        assert!(shortest.line.chains().count() < first.chains().count());
        // Each of the eight corners must start a chain.
        assert!((8..=fewest).contains(&shortest.lower_bound), "{shortest:?}");
        check_line(&problem, Verdict::Solvable(shortest.line));
    }

    let position = vacancy("square8", 1, None).position();
    let best = Solver::new().best_effort(&position, &nodes(0));
    assert_eq!(NaivePeg::new(&Problem::new(position)).replay(&best.line).count_ones(), best.left);
    assert!(best.left < 8);
}
