//! The fewest chains on boards too large for brute force, against published figures.

use solitaire_solver::Meter;
use solitaire_solver::peg::{Board, Lattice, Notation, Problem, Solver};

use crate::support::cases::untimed;
use crate::support::naive_peg::NaivePeg;

fn from_to(board: Board, start: &str, end: &str) -> Problem {
    Problem::single_vacancy(board, start).unwrap().ending_on(end).unwrap()
}

/// The figures are George Bell's.
#[test]
fn published_records_are_found_and_proved() {
    let named = |name| Board::named(name).unwrap();
    for (problem, chains) in [
        (from_to(named("french"), "c1", "e1"), 20),
        (from_to(named("square6"), "a1", "a1"), 16),
        (from_to(named("english").with_lattice(Lattice::Diagonal), "d4", "d4"), 15),
    ] {
        let (naive, shortest) = (NaivePeg::new(&problem), Solver::new().shortest(&problem, &untimed()).win().unwrap());
        assert!(naive.is_won(naive.replay(&shortest.line)));
        assert_eq!((shortest.line.chains().count(), shortest.lower_bound), (chains, chains as u32));
    }
}

#[test]
fn threads_change_neither_the_line_nor_the_positions_visited() {
    let problem = from_to(Board::named("wiegleb").unwrap(), "e5", "e5");
    let [one, three] = [1, 3].map(|threads| {
        let meter = Meter::default();
        let limits = untimed().with_nodes(1_000_000).with_threads(threads).with_meter(&meter);
        (Solver::new().shortest(&problem, &limits).win().unwrap(), meter.nodes())
    });
    assert_eq!(one, three);
    assert!(one.0.lower_bound <= 22 && one.0.chains <= 24, "{one:?}");
}

/// `docs/performance.md` has the command that found it. The shortest that we know to be published has 31.
#[test]
fn the_central_game_on_the_square_of_nine_is_won_in_29_chains() {
    let line = "e3-e5 e6-e4 g3-e3-e5 i3-g3 h1-h3-f3 f1-h1 i1-g1 e8-e6-e4 d1-f1-h1 i5-i3-i1-g1-g3-e3-e1 g5-g3 \
        i7-i5-g5-e5-e3 g7-g5 i9-i7-g7-e7 g9-g7 b1-d1-f1-f3-h3-h5-h7 c2-e2-e4-g4-g6-g8-i8 e9-g9-i9-i7-g7 \
        c8-e8-e6-g6-g8-e8 c6-c8 c4-c6 c9-e9-e7-c7-c5 a4-c4-c6 a9-c9-c7-c5-e5 a6-c6-e6-e4-c4 b8-b6-b4-d4 a2-c2-c4-e4 \
        a8-a6-a4-a2 a1-a3-c3-e3-e5";
    let problem = from_to(Board::named("square9").unwrap(), "e5", "e5");
    let (naive, line) = (NaivePeg::new(&problem), problem.board().parse_line(line, Notation::Algebraic).unwrap());
    assert!(naive.is_won(naive.replay(&line)));
    assert_eq!(line.chains().count(), 29);
}
