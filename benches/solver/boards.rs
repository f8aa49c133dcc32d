//! The boards that are searched.

use std::time::Duration;

use solitaire_solver::peg::{Board, Dealer, Move, Problem, Proof, Solver};
use solitaire_solver::{Limits, Line, Meter, Verdict};

use crate::support::cases::{PositionCase, is_slow, pairs, read, untimed, vacancy};
use crate::support::naive_peg::NaivePeg;
use crate::timing::{Times, peak_mib, timed};

fn solve(problem: &Problem) -> (Verdict<Line<Move>, Proof>, Duration) {
    let solver = Solver::new();
    timed(|| solver.solve(problem, &untimed()))
}

fn within(seconds: u64) -> Limits {
    Limits::default().with_time(Duration::from_secs(seconds))
}

pub fn single_vacancies() {
    let boards = [
        ("french", 64),
        ("asymmetric", 173),
        ("diamond", 28),
        ("wiegleb", 221),
        ("square6", 144),
        ("square8", 144),
        ("triangle5", 54),
        ("triangle6", 147),
        ("triangle7", 162),
    ];
    for (board, solvable) in boards {
        let settled = pairs(board).filter(|&(start, end)| !is_slow(board, start, end));
        let solved = settled.map(|(start, end)| solve(&vacancy(board, start, Some(end))));
        let times: Vec<_> =
            solved.filter(|solved| matches!(solved.0, Verdict::Solvable(_))).map(|solved| solved.1).collect();
        assert_eq!(times.len(), solvable, "{board}");
        println!("  {board}, solvable pairs, {}", times.into_iter().collect::<Times>());
    }
    for (board, start, end) in [("french", 1, None), ("wiegleb", 23, None), ("square9", 41, Some(41))] {
        let first = |_| assert!(matches!(solve(&vacancy(board, start, end)).0, Verdict::Solvable(_)));
        println!("  {board} from hole {start}, first solution: {:.2?}", Times::of(0..51, first).percentile(50));
    }
}

pub fn lost_positions() {
    let (mut ours, mut textbook) = (Vec::new(), Duration::ZERO);
    for case in read::<PositionCase>("boards").iter().filter(|case| !case.solvable) {
        let (verdict, time) = solve(&case.problem());
        assert!(matches!(verdict, Verdict::Unsolvable(_)), "{case:?}");
        ours.push(time);
        let naive = NaivePeg::new(&case.problem());
        textbook += timed(|| assert!(!naive.is_solvable())).1;
    }
    let total: Duration = ours.iter().sum();
    println!("  {}", ours.into_iter().collect::<Times>());
    println!("  in all {total:.2?}, textbook {textbook:.2?} ({:.1}x)", textbook.div_duration_f64(total));
}

/// A dealt position can be won; after one jump, whichever, it often cannot.
pub fn growth() {
    let board = Board::named("wiegleb").unwrap();
    for pegs in [10, 15, 20, 25, 30, 35] {
        let (mut won, mut lost, mut unknown, meter) = (Vec::new(), Vec::new(), 0, Meter::default());
        for seed in 0..40 {
            let mut problem = Dealer::new(board.clone()).pegs(pegs + 1).deal(&seed.to_string()).unwrap().problem;
            let moves: Vec<_> = problem.position().legal_moves().collect();
            problem.play(moves[seed % moves.len()]).unwrap();
            match timed(|| Solver::new().solve(&problem, &within(5).with_meter(&meter))) {
                (Verdict::Solvable(line), time) => {
                    assert_eq!(line.len(), pegs - 1);
                    won.push(time);
                }
                (Verdict::Unsolvable(_), time) => lost.push(time),
                (Verdict::Unknown(_), _) => unknown += 1,
            }
        }
        println!("  wiegleb with {pegs} pegs: {unknown} unknown after 5 s, at most {:.1} MiB", peak_mib(&meter));
        for (name, times) in [("won", won), ("lost", lost)].into_iter().filter(|group| !group.1.is_empty()) {
            println!("    {name}, {}", times.into_iter().collect::<Times>());
        }
    }
}

/// The lost pairs with the longest proofs.
pub fn proofs() {
    for (start, end) in [(1, 41), (2, 25), (1, 26), (2, 40)] {
        prove("diamond", start, end, 512 << 20);
    }
}

pub fn longest_proof() {
    prove("wiegleb", 2, 2, 16 << 30);
}

fn prove(board: &str, start: u8, end: u8, memory: usize) {
    let meter = Meter::default();
    let limits = untimed().with_memory(memory).with_meter(&meter);
    let (verdict, time) = timed(|| Solver::new().solve(&vacancy(board, start, Some(end)), &limits));
    assert_eq!(verdict, Verdict::Unsolvable(Proof::Exhausted));
    println!("  {board} {start} to {end}: {time:.1?}, {} positions, {:.0} MiB", meter.nodes(), peak_mib(&meter));
}
