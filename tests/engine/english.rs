use solitaire_solver::internals::peg::{self, Finish, Holes, Problem, Proof, Tables, chain_count, named_board};
use solitaire_solver::internals::search::{Budget, Status, Verdict};

use crate::boards::{check_line, shortest_chains, solutions};
use crate::support::cases::{PositionCase, ProblemCase, pairs, read, tables, vacancy};
use crate::support::naive_peg::NaivePeg;

#[test]
fn the_tables_hold_the_reference_numbers_of_positions() {
    let expected = [
        ("d4", 187_636_299),
        ("c4", 206_218_425),
        ("b4", 136_519_802),
        ("a4", 110_743_405),
        ("c3", 264_273_045),
        ("c2", 195_940_885),
        ("c1", 207_684_279),
    ];
    assert_eq!(tables().sizes(), expected.map(|(end, positions)| (end.to_owned(), positions)));
}

#[test]
fn every_pair_follows_the_rule_of_three() {
    let mut solvable = 0;
    for (start, end) in pairs("english") {
        let problem = vacancy("english", start, Some(end));
        let (from, to) = (problem.board.cell(start - 1), problem.board.cell(end - 1));
        let verdict = peg::solve(&problem, tables(), &mut Budget::default());
        if (from.row - to.row) % 3 == 0 && (from.column - to.column) % 3 == 0 {
            check_line(&problem, verdict);
            solvable += 1;
        } else {
            assert_eq!(verdict, Verdict::Unsolvable(Proof::PositionClass));
        }
    }
    assert_eq!(solvable, 125);
}

#[test]
fn every_reference_position_has_its_verdict_and_its_winning_jumps() {
    for mut case in read::<PositionCase>("english") {
        let problem = case.problem();
        match peg::solve(&problem, tables(), &mut Budget::default()) {
            verdict if case.solvable => drop(check_line(&problem, verdict)),
            verdict => assert_eq!(verdict, Verdict::Unsolvable(Proof::Table), "{case:?}"),
        }
        let options = peg::analyze(&problem, false, tables(), &mut Budget::default()).options;
        let naive = NaivePeg::new(&problem);
        assert_eq!(options.len(), naive.moves(naive.start).count());
        let winners = options.iter().take_while(|option| option.status == Status::Solvable);
        let mut winners: Vec<_> = winners.map(|option| (option.played.from + 1, option.played.to + 1)).collect();
        assert!(options[winners.len()..].iter().all(|option| option.status == Status::Unsolvable));
        winners.sort_unstable();
        case.winning_jumps.sort_unstable();
        assert_eq!(winners, case.winning_jumps, "{case:?}");
    }
}

#[test]
fn a_position_can_end_anywhere_exactly_when_it_can_end_somewhere() {
    for case in read::<PositionCase>("english") {
        let to = |finish| Problem { finish, ..case.problem() };
        let wins = |problem| matches!(peg::solve(&problem, tables(), &mut Budget::default()), Verdict::Solvable(_));
        assert_eq!(wins(to(Finish::Anywhere)), (0..33).any(|end| wins(to(Finish::Pattern(Holes::one(end))))));
    }
}

#[test]
fn a_request_builds_only_the_table_it_needs_and_none_if_search_settles_it() {
    let fresh = Tables::new();
    let central = vacancy("english", 17, Some(17));
    check_line(&central, peg::solve(&central, &fresh, &mut Budget::default()));
    assert_eq!(fresh.built_count(), 0);
    let count = peg::analyze(&vacancy("english", 2, Some(2)), true, &fresh, &mut Budget::default()).count;
    assert_eq!(count.unwrap().solutions, Some(841_594_661_434_808));
    assert_eq!(fresh.built_count(), 1);
}

#[test]
fn the_smaller_problems_have_the_reference_counts_and_chains() {
    let problems = read::<ProblemCase>("problems");
    let small: Vec<_> = problems.iter().filter(|case| case.winning_positions < 2_500_000).collect();
    assert_eq!(small.len(), 4);
    for case in small {
        let problem = vacancy("english", case.start, Some(case.end));
        assert_eq!(solutions(&problem).to_string(), case.solutions);
        assert_eq!(shortest_chains(&problem), case.fewest_chains);
    }
}

#[test]
fn the_central_game_has_its_published_count() {
    assert_eq!(solutions(&vacancy("english", 17, Some(17))), 40_861_647_040_079_968);
}

#[test]
fn the_traditional_figures_have_their_counts_and_chains() {
    let expected =
        [("cross", 2, 5), ("plus", 16, 6), ("fireplace", 4, 8), ("pyramid", 5_071_224, 8), ("arrow", 1_942_100, 9)];
    let figures = &named_board("english").unwrap().figures;
    let problem = |name| Problem {
        pegs: figures.iter().find(|figure| figure.name == name).unwrap().pegs,
        ..vacancy("english", 1, Some(17))
    };
    for (name, count, chains) in expected {
        assert_eq!((solutions(&problem(name)), shortest_chains(&problem(name))), (count, chains), "{name}");
    }
    let diamond = problem("diamond");
    assert!(chain_count(&check_line(&diamond, peg::solve(&diamond, tables(), &mut Budget::default()))) > 0);
}
