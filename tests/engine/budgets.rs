//! A budget that runs out gives `unknown` with its name, and never a wrong answer.

use std::time::Instant;

use solitaire_solver::internals::peg::{self, Problem, Tables};
use solitaire_solver::internals::search::{Budget, Cancel, Limit, Limits, Status, Verdict};
use solitaire_solver::internals::tower::{self, DealFilter};

use crate::boards::check_line;
use crate::support::cases::{PositionCase, read, tables, vacancy};
use crate::support::naive_peg::NaivePeg;

fn nodes(nodes: u64) -> Budget {
    Budget::new(Limits { nodes: Some(nodes), ..Limits::default() })
}

fn memory(memory_bytes: usize) -> Budget {
    Budget::new(Limits { memory_bytes, ..Limits::default() })
}

fn open_problem() -> Problem {
    vacancy("wiegleb", 2, Some(2))
}

#[test]
fn each_limit_is_named() {
    let cancel = Cancel::default();
    cancel.cancel();
    let budgets = [
        (nodes(50_000), Limit::Nodes),
        (memory(256 << 10), Limit::Memory),
        (Budget::new(Limits { deadline: Some(Instant::now()), ..Limits::default() }), Limit::Time),
        (Budget::new(Limits { cancel: Some(cancel), ..Limits::default() }), Limit::Cancelled),
    ];
    for (mut budget, limit) in budgets {
        assert_eq!(peg::solve(&open_problem(), &Tables::new(), &mut budget), Verdict::Unknown(limit));
        assert_eq!(budget.memory().free(), budget.memory_bytes());
    }
}

#[test]
fn a_node_limit_is_exact_and_repeats() {
    let lost = tower::deal("1", DealFilter { solvable: Some(false), difficulty: None }).unwrap().layout;
    let mut whole = Budget::default();
    let verdict = tower::solve(&lost, &mut whole);
    assert_eq!(tower::solve(&lost, &mut nodes(whole.nodes())), verdict);
    let mut short = nodes(whole.nodes() - 1);
    assert_eq!(tower::solve(&lost, &mut short), Verdict::Unknown(Limit::Nodes));
    assert_eq!(short.nodes(), whole.nodes() - 1);
}

#[test]
fn no_shortage_makes_a_verdict_wrong() {
    let mut unknown = 0;
    for (index, case) in read::<PositionCase>("boards").iter().enumerate() {
        let limits = Limits { nodes: Some(30 << (index % 12)), memory_bytes: 4096 << (index % 7), ..Limits::default() };
        let verdict = peg::solve(&case.problem(), &Tables::new(), &mut Budget::new(limits.clone()));
        let analysis = peg::analyze(&case.problem(), true, &Tables::new(), &mut Budget::new(limits));
        assert_ne!(analysis.status, if case.solvable { Status::Unsolvable } else { Status::Solvable });
        assert!(analysis.count.is_none_or(|count| (count.solutions != Some(0)) == case.solvable));
        match verdict {
            Verdict::Unknown(_) => unknown += 1,
            Verdict::Unsolvable(_) => assert!(!case.solvable),
            Verdict::Solvable(_) => drop(check_line(&case.problem(), verdict)),
        }
    }
    assert!((50..220).contains(&unknown), "{unknown} unknown: the limits should bite on some and spare others");
}

#[test]
fn a_hard_move_does_not_starve_its_siblings() {
    let cases = read::<PositionCase>("boards");
    let mut mixed = 0;
    for case in cases.iter().filter(|case| case.board == "square8" && case.solvable) {
        let analysis = peg::analyze(&case.problem(), false, &Tables::new(), &mut nodes(30_000));
        assert_eq!((analysis.status, analysis.options[0].status), (Status::Solvable, Status::Solvable));
        mixed += usize::from(analysis.options.iter().any(|option| option.status == Status::Unknown(Limit::Nodes)));
    }
    assert!(mixed > 0, "no position had a move too hard for the budget");
}

#[test]
fn a_count_beyond_the_budget_is_missing_and_the_verdicts_stand() {
    for mut budget in [nodes(10_000), memory(1 << 20)] {
        let analysis = peg::analyze(&vacancy("english", 9, Some(9)), true, tables(), &mut budget);
        assert_eq!((analysis.status, analysis.count), (Status::Solvable, None));
        assert!(analysis.options.iter().all(|option| option.status == Status::Solvable && option.count.is_none()));
    }
}

#[test]
fn a_spent_budget_still_gives_a_line_but_not_as_optimal() {
    let central = vacancy("english", 17, Some(17));
    let line = check_line(&central, peg::solve(&central, tables(), &mut Budget::default()));
    let shortest = peg::shorten(&central, line.clone(), tables(), &mut nodes(50_000));
    assert!(!shortest.optimal && peg::chain_count(&shortest.line) < peg::chain_count(&line));
    check_line(&central, Verdict::Solvable(shortest.line));

    let wiegleb = vacancy("wiegleb", 23, Some(23));
    let line = check_line(&wiegleb, peg::solve(&wiegleb, tables(), &mut Budget::default()));
    let shortest = peg::shorten(&wiegleb, line.clone(), tables(), &mut nodes(1_000_000));
    assert!(!shortest.optimal && peg::chain_count(&shortest.line) < peg::chain_count(&line));

    let best = peg::best_effort(&vacancy("square8", 1, None), &Tables::new(), &mut nodes(0));
    assert_eq!(NaivePeg::new(&vacancy("square8", 1, None)).replay(&best.line).count_ones(), best.left);
    assert!(best.left < 8);
}
