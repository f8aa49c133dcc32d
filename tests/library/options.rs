//! The entry points that take options.

use solitaire_solver::peg::{
    AnalyzeOptions, Board, Cell, Dealer, Error, Notation, Position, Problem, SolveOptions, Solver,
};
use solitaire_solver::{Cancel, Difficulty, Limits, Meter, Status, tower};

fn lost_on_the_diamond() -> Problem {
    let board = Board::named("diamond").unwrap();
    let pegs = "1 3 6 7 8 10 13 15 17 18 19 20 21 23 26 27 29 31 33 34 35 37 38".split(' ');
    let pegs: Vec<Cell> = pegs.map(|peg| board.parse_cell(peg, Notation::Numbered).unwrap()).collect();
    Problem::new(Position::new(board, pegs).unwrap())
}

fn nodes_of(call: impl FnOnce(&Limits)) -> u64 {
    let meter = Meter::default();
    call(&Limits::default().with_time(None).with_meter(&meter));
    meter.nodes()
}

#[test]
fn a_loss_is_proved_once_whatever_else_is_asked() {
    let (solver, problem) = (Solver::new(), lost_on_the_diamond());
    let proof = nodes_of(|limits| assert_eq!(solver.solve(&problem, limits).status(), Status::Unsolvable));
    let with_best = nodes_of(|limits| {
        let best = solver.solve_with(&problem, &SolveOptions::default().best_effort(true), limits).best.unwrap();
        assert_eq!((best.left, best.is_optimal()), (2, true));
    });
    assert!((proof..proof + proof / 2).contains(&with_best), "{with_best} against {proof}");

    let finishes = nodes_of(|limits| assert!(!solver.finishes(&problem.position(), limits).is_empty()));
    let with_moves = nodes_of(|limits| {
        let report = solver.analyze_with(&problem, &AnalyzeOptions::default().finishes(true), limits);
        assert_eq!(report.analysis.status, Status::Unsolvable);
        assert_eq!(report.analysis.options.len(), problem.position().legal_moves().count());
    });
    assert_eq!(with_moves, finishes);
}

#[test]
fn the_best_line_may_end_on_another_hole_than_the_one_asked_for() {
    let (solver, board, limits) = (Solver::new(), Board::named("triangle5").unwrap(), Limits::default());
    let mut others = 0;
    for start in 1..=15 {
        let game = Problem::single_vacancy(board.clone(), start.to_string()).unwrap();
        for end in 1..=15 {
            let problem = game.clone().ending_on(end.to_string()).unwrap();
            let report = solver.solve_with(&problem, &SolveOptions::default().best_effort(true), &limits);
            assert_eq!(report.verdict.status(), solver.solve(&problem, &limits).status());
            // Every start of this board can be played down to one peg.
            if let Some(best) = report.best {
                assert!(best.is_optimal() && game.verify(best.line.iter().copied()).won, "{start} to {end}");
                others += 1;
            }
        }
    }
    assert!(others > 100);
}

#[test]
fn the_tower_takes_options_too() {
    let (layout, limits) = ("1-0 1-1 2-3 4-5".parse().unwrap(), Limits::default());
    let report = tower::solve_with(&layout, &tower::SolveOptions::default().best_effort(true), &limits);
    assert_eq!((report.verdict.status(), report.best.unwrap().left, report.limit), (Status::Unsolvable, 2, None));
    let report = tower::analyze_with(&layout, &tower::AnalyzeOptions::default().count(true), &limits);
    assert_eq!(report.analysis.count.unwrap().solutions, Some(0));
}

#[test]
fn a_cancelled_dealer_gives_no_graded_deal() {
    let cancel = Cancel::default();
    let dealer = Dealer::new(Board::named("english").unwrap()).difficulty(Difficulty::Hard).with_cancel(&cancel);
    assert!(dealer.deal("1").is_ok());
    cancel.cancel();
    assert_eq!(dealer.deal("1"), Err(Error::Cancelled));
}
