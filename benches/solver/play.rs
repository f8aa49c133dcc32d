//! Judging every move in the course of a game, as a coach does.

use std::time::Duration;

use solitaire_solver::peg::{Board, Problem, Solver};
use solitaire_solver::{Limits, Status};

use crate::support::cases::{PositionCase, read};
use crate::timing::{Times, timed};

const GAMES_A_BOARD: usize = 6;

/// Verdicts and times over many positions, each given one second.
#[derive(Default)]
struct Record {
    times: Vec<Duration>,
    moves: usize,
    unknown_moves: usize,
    /// The pegs of each position that was cut off.
    cut_off: Vec<usize>,
}

impl Record {
    /// Analyses a position that can be won, and returns the problem after each winning move.
    fn judge(&mut self, problem: &Problem) -> Vec<Problem> {
        let limits = Limits::default().with_time(Duration::from_secs(1));
        let (analysis, time) = timed(|| Solver::new().analyze(problem, &limits));
        assert_ne!(analysis.status, Status::Unsolvable);
        self.times.push(time);
        self.moves += analysis.options.len();
        self.unknown_moves += analysis.options.iter().filter(|option| option.status.limit().is_some()).count();
        self.cut_off.extend(analysis.limit.map(|_| problem.position().peg_count()));
        let after = |&played| {
            let mut next = problem.clone();
            next.play(played).unwrap();
            next
        };
        analysis.winning_moves().map(after).collect()
    }

    fn print(self, name: &str) {
        let (total, pegs) =
            (self.times.iter().sum::<Duration>(), self.cut_off.iter().min().zip(self.cut_off.iter().max()));
        println!("  {name}, {}, {total:.2?} in all", self.times.into_iter().collect::<Times>());
        print!("    {} of {} moves unknown, in {} positions", self.unknown_moves, self.moves, self.cut_off.len());
        println!("{}", pegs.map_or(String::new(), |(fewest, most)| format!(" of {fewest} to {most} pegs")));
    }
}

pub fn reference_games() {
    for name in ["play", "wiegleb"] {
        let mut record = Record::default();
        for case in read::<PositionCase>(name) {
            let winners = record.judge(&case.problem()).len();
            assert!(winners <= case.winning_jumps.len() || case.winning_jumps.is_empty(), "{case:?}");
        }
        record.print(&format!("{name}.jsonl"));
    }
}

/// Middle games on boards of 55 to 81 holes, picked because they are hard.
pub fn large_boards() {
    let mut record = Record::default();
    for case in read::<PositionCase>("large") {
        record.judge(&case.problem());
    }
    record.print("large.jsonl");
}

/// Games of random winning jumps, from a full board to one peg, from start holes that can be won.
pub fn random_games() {
    let boards =
        "french asymmetric cross39 diamond wiegleb square6 triangle7 triangle8 hexagon4 rhombus6 triangle9 square8";
    for name in boards.split(' ') {
        let (board, mut record, mut random) = (Board::named(name).unwrap(), Record::default(), 1_usize);
        let starts = board.cells().iter().map(|&start| Problem::single_vacancy(board.clone(), start).unwrap());
        let starts = starts.filter_map(|problem| {
            let end = Solver::new().solve(&problem, &Limits::default().with_nodes(200_000)).win()?.last()?.to;
            Some((problem, end))
        });
        for (game, (anywhere, end)) in starts.take(GAMES_A_BOARD).enumerate() {
            let mut next = vec![if game % 2 == 0 { anywhere.ending_on(end).unwrap() } else { anywhere }];
            while !next.is_empty() {
                random = (random * 75 + 74) % 65_537;
                next = record.judge(&next[random % next.len()]);
            }
        }
        record.print(name);
    }
}
