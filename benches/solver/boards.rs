//! The boards that are searched.

use std::time::{Duration, Instant};

use solitaire_solver::internals::peg::{self, Jump, Problem, Proof, Tables, named_board};
use solitaire_solver::internals::search::{Budget, Limits, Verdict};

use crate::support::cases::{PositionCase, images, is_open, pairs, read, vacancy};
use crate::support::naive_peg::NaivePeg;
use crate::timing::{Times, peak_mib, timed};

fn solve(problem: &Problem) -> (Verdict<Jump, Proof>, Duration) {
    let tables = Tables::new();
    timed(|| peg::solve(problem, &tables, &mut Budget::default()))
}

fn within(seconds: u64) -> Budget {
    Budget::new(Limits { deadline: Some(Instant::now() + Duration::from_secs(seconds)), ..Limits::default() })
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
        let settled = pairs(board).filter(|&(start, end)| !is_open(board, start, end));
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
    let board = &named_board("wiegleb").unwrap().board;
    for pegs in [10, 15, 20, 25, 30, 35] {
        let (mut won, mut lost, mut unknown, mut peak) = (Vec::new(), Vec::new(), 0, 0.0_f64);
        for seed in 0..40 {
            let dealt = peg::deal(board, &seed.to_string(), Some(pegs + 1), None).unwrap();
            let next: Vec<_> = board.jumps().iter().filter_map(|jump| jump.apply(dealt.pegs)).collect();
            let problem = Problem { pegs: next[seed % next.len()], ..dealt };
            let mut budget = within(5);
            match timed(|| peg::solve(&problem, &Tables::new(), &mut budget)) {
                (Verdict::Solvable(line), time) => {
                    assert_eq!(line.len() as u32, pegs - 1);
                    won.push(time);
                }
                (Verdict::Unsolvable(_), time) => lost.push(time),
                (Verdict::Unknown(_), _) => unknown += 1,
            }
            peak = peak.max(peak_mib(&budget));
        }
        println!("  wiegleb with {pegs} pegs: {unknown} unknown after 5 s, at most {peak:.1} MiB");
        for (name, times) in [("won", won), ("lost", lost)].into_iter().filter(|group| !group.1.is_empty()) {
            println!("    {name}, {}", times.into_iter().collect::<Times>());
        }
    }
}

/// The pairs that pass the class test and have no known solution: one of each set of mirror images, for 30 s.
pub fn open_pairs() {
    for board in ["diamond", "wiegleb"] {
        let (mut proved, mut unknown) = (0, 0);
        for (start, end) in pairs(board).filter(|&(start, end)| images(board, start, end)[0] == (start, end)) {
            let (verdict, time) =
                timed(|| peg::solve(&vacancy(board, start, Some(end)), &Tables::new(), &mut within(30)));
            let (tally, name) = match verdict {
                Verdict::Solvable(_) | Verdict::Unsolvable(Proof::PositionClass) => continue,
                Verdict::Unsolvable(_) => (&mut proved, "proved"),
                Verdict::Unknown(_) => (&mut unknown, "unknown"),
            };
            *tally += images(board, start, end).len();
            println!("  {board} {start} to {end}: {name} after {time:.3?}");
        }
        assert_eq!(proved + unknown, if board == "diamond" { 72 } else { 4 });
        println!("  {board}: {proved} proved lost, {unknown} unknown");
    }
}
