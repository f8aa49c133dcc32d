//! The English board.

use std::time::{Duration, Instant};

use solitaire_solver::internals::peg::{self, Problem, Tables, chain_count, named_board};
use solitaire_solver::internals::search::{Budget, Limits, Status, Verdict};

use crate::support::cases::{PositionCase, ProblemCase, read, tables, vacancy};
use crate::timing::{Times, peak_mib, timed};

pub fn table_builds() {
    let tables = Tables::new();
    let mut last = Instant::now();
    tables.build_in_background(1);
    let wait = |built| {
        while tables.built_count() < built {
            std::thread::sleep(Duration::from_millis(1));
        }
        std::mem::replace(&mut last, Instant::now()).elapsed()
    };
    println!("  one table on one thread, {}", (1..=7).map(wait).collect::<Times>());
    assert_eq!(tables.sizes().iter().map(|table| table.1).sum::<u64>(), 1_309_016_140);
}

/// Winnable positions of 2 to 31 pegs, each seen once, so that the tables are not in the cache.
fn dealt(end: Option<u8>) -> Vec<Problem> {
    let board = &named_board("english").unwrap().board;
    (0..30_000).filter_map(|seed| peg::deal(board, &seed.to_string(), Some(2 + seed % 30), end)).collect()
}

fn solve_times<'a>(problems: impl IntoIterator<Item = &'a Problem>) -> Times {
    Times::of(problems, |problem| {
        let verdict = peg::solve(problem, tables(), &mut Budget::default());
        assert!(matches!(verdict, Verdict::Solvable(line) if line.len() as u32 == problem.pegs.count() - 1));
    })
}

pub fn positions() {
    tables();
    println!("  solve, to the centre, {}", solve_times(&dealt(Some(16))));
    let problems = dealt(None);
    println!("  solve, to all 33 ends, {}", solve_times(&problems));
    for pegs in [5, 10, 15, 20, 25, 30] {
        println!(
            "    with {pegs} pegs, {}",
            solve_times(problems.iter().filter(|problem| problem.pegs.count() == pegs))
        );
    }
    let cases: Vec<_> = read::<PositionCase>("english").into_iter().map(|case| (case.problem(), case)).collect();
    let times = Times::of(&cases, |(problem, case)| {
        let options = peg::analyze(problem, false, tables(), &mut Budget::default()).options;
        assert_eq!(options.iter().filter(|option| option.status == Status::Solvable).count(), case.winning_jumps.len());
    });
    println!("  analyze, reference positions, {times}");
}

pub fn counts() {
    tables();
    for case in read::<ProblemCase>("problems").iter().filter(|case| case.start == case.end) {
        let mut budget = Budget::new(Limits { memory_bytes: 4 << 30, ..Limits::default() });
        let (analysis, time) =
            timed(|| peg::analyze(&vacancy("english", case.start, Some(case.end)), true, tables(), &mut budget));
        assert_eq!(analysis.count.unwrap().solutions.unwrap().to_string(), case.solutions);
        println!(
            "  {} to {}: {} solutions in {time:.2?}, {:.0} MiB",
            case.start,
            case.end,
            case.solutions,
            peak_mib(&budget)
        );
    }
}

pub fn chains() {
    tables();
    let mut peak: f64 = 0.0;
    let times = Times::of(read::<ProblemCase>("problems"), |case| {
        let (problem, mut budget) = (vacancy("english", case.start, Some(case.end)), Budget::default());
        let Verdict::Solvable(line) = peg::solve(&problem, tables(), &mut budget) else { panic!("{case:?}") };
        let shortest = peg::shorten(&problem, line, tables(), &mut budget);
        assert_eq!((chain_count(&shortest.line), shortest.optimal), (case.fewest_chains, true), "{case:?}");
        peak = peak.max(peak_mib(&budget));
    });
    println!("  fewest chains, proved, {times}, at most {peak:.0} MiB");
}
