//! Random small boards, on which brute force knows everything.

use std::collections::{HashMap, HashSet};

use proptest::prelude::*;
use solitaire_solver::peg::{Board, Cell, Lattice, Move, Position, Problem, Proof, Solver};
use solitaire_solver::{Status, Verdict};

use crate::boards::{has_pagoda, outcome, shortest_chains};
use crate::support::cases::untimed;
use crate::support::naive_peg::NaivePeg;
use crate::{assert_close, seeded};

/// Up to 25 holes with gaps. Some boards also get 64 scattered empty holes, which make them two words wide.
pub fn boards() -> impl Strategy<Value = Board> {
    let lattice = prop::sample::select(&[Lattice::Square, Lattice::Triangular, Lattice::Diagonal][..]);
    (lattice, 2..=5, 3..=5, any::<[u32; 3]>(), 0..8).prop_map(|(lattice, rows, columns, gaps, kind)| {
        let gaps = if kind < 3 { 0 } else { gaps[0] & gaps[1] & gaps[2] & !1 };
        let cells = (0..rows).flat_map(|row| (0..columns).map(move |column| Cell { row, column }));
        let cells = cells.enumerate().filter(|(index, _)| gaps >> index & 1 == 0).map(|(_, cell)| cell);
        let scattered = (7..16).flat_map(|row| (0..16).map(move |column| Cell { row, column }));
        let scattered = scattered.filter(|cell| kind == 7 && (cell.row + cell.column) % 3 != 0).take(64);
        Board::new(lattice, cells.chain(scattered)).unwrap()
    })
}

/// Whether a cell is not one of the scattered ones.
fn is_near(cell: &Cell) -> bool {
    cell.row < 5
}

/// Finishes are anywhere, a random hole, a random pattern, the start's empty holes, holes to reach, or where random
/// play leads (as it is, or off by a line).
pub fn problems() -> impl Strategy<Value = Problem> {
    let choices = (boards(), any::<[u32; 3]>(), 0..10, prop::collection::vec(any::<usize>(), 1..16));
    choices.prop_filter_map("a position and a goal need a peg", |(board, bits, kind, picks)| {
        let near: Vec<Cell> = board.cells().iter().copied().filter(is_near).collect();
        let chosen = |bits: u128| (0..).zip(&near).filter(move |(hole, _)| bits >> hole & 1 == 1).map(|(_, cell)| cell);
        let problem = Problem::new(Position::new(board, chosen((bits[0] | bits[1]).into()).take(12)).ok()?);
        let naive = NaivePeg::new(&problem);
        let played = picks.iter().fold(naive.start, |pegs, pick| {
            let next: Vec<_> = naive.moves(pegs).collect();
            next.get(pick % next.len().max(1)).map_or(pegs, |next| next.1)
        });
        let line = naive.jumps().get(picks[0] % naive.jumps().len().max(1));
        let goal = match kind {
            0 | 1 => return Some(problem),
            2 => 1 << (bits[2] as usize % near.len()),
            3 => u128::from(bits[2] | 1),
            4 => line.into_iter().flatten().fold(played, |pegs, hole| pegs ^ 1 << hole),
            5 => return problem.reaching(chosen(1 << (bits[2] as usize % near.len()))).ok(),
            6 => return problem.reaching(chosen(played & u128::from(bits[2] | bits[0]))).ok(),
            7 => !naive.start,
            _ => played,
        };
        problem.ending_with(chosen(goal)).ok()
    })
}

/// Exchanging rows and columns is a mirror on every lattice.
pub fn mirrored(problem: &Problem) -> Problem {
    let mirror = |cell: Cell| Cell { row: cell.column, column: cell.row };
    let board = Board::new(problem.board().lattice(), problem.board().cells().iter().copied().map(mirror)).unwrap();
    let image = Problem::new(Position::new(board, problem.position().pegs().map(mirror)).unwrap());
    if let Some(holes) = problem.reach() {
        return image.reaching(holes.into_iter().map(mirror)).unwrap();
    }
    problem.goal().into_iter().fold(image, |image, goal| image.ending_with(goal.into_iter().map(mirror)).unwrap())
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn verdicts_agree_with_brute_force_and_with_the_mirror_image(problem in problems()) {
        let found = outcome(&problem);
        prop_assert_eq!(found == "won", NaivePeg::new(&problem).is_solvable());
        prop_assert_eq!(found, outcome(&mirrored(&problem)));
        prop_assert!(found == "class" || (found == "pagoda") == has_pagoda(&problem));
    }

    #[test]
    fn analysis_counts_chains_and_best_finishes_agree_with_brute_force(problem in problems()) {
        let (naive, mut known) = (NaivePeg::new(&problem), HashMap::new());
        let analysis = Solver::new().analyze_with_counts(&problem, &untimed());
        prop_assert_eq!(analysis.options.len(), naive.moves(naive.start).count());
        let legal = naive.moves(naive.start).map(|(jump, _)| naive.cells_of(jump)).map(|[from, _, to]| Move::new(from, to));
        prop_assert_eq!(problem.position().legal_moves().collect::<HashSet<_>>(), legal.collect());
        for option in &analysis.options {
            prop_assert_eq!(option.proof.is_some(), option.status == Status::Unsolvable);
            if let Some(Proof::Pagoda { weights, .. }) = &option.proof {
                let mut after = problem.clone();
                after.play(option.played).unwrap();
                prop_assert!(NaivePeg::new(&after).is_refuted_by(weights));
            }
        }
        let options = analysis.options.iter().map(|option| (naive.replay(&[option.played]), option.status, option.count));
        for (pegs, status, count) in options.chain([(naive.start, analysis.status, analysis.count)]) {
            // Once its holes are reached a game stays won.
            let is_over = problem.reach().is_some() && problem.is_won();
            let truth = naive.truth(if is_over { naive.start } else { pegs }, &mut known);
            prop_assert_eq!(status, if truth.solutions > 0 { Status::Solvable } else { Status::Unsolvable });
            prop_assert_eq!(count.unwrap().solutions, Some(truth.solutions));
            assert_close(count.unwrap().win_chance, truth.win_chance);
        }
        if let Some(chains) = naive.fewest_chains(naive.start, u8::MAX, &mut HashMap::new()) {
            prop_assert_eq!(shortest_chains(&problem), chains);
            for nodes in [20, 60, 200] {
                if let Verdict::Solvable(cut) = Solver::new().shortest(&problem, &untimed().with_nodes(nodes)) {
                    prop_assert!(cut.lower_bound as usize <= chains);
                    prop_assert_eq!(cut.is_optimal(), cut.lower_bound as usize == cut.line.chains().count());
                }
            }
        }
        let best = Solver::new().best_effort(&problem.position(), &untimed());
        let fewest = NaivePeg::new(&Problem::new(problem.position())).truth(naive.start, &mut HashMap::new()).fewest_pegs;
        prop_assert_eq!((best.left, naive.replay(&best.line).count_ones(), best.is_optimal()), (fewest, fewest, true));
    }

    #[test]
    fn the_last_peg_can_finish_just_where_brute_force_gets_it(problem in problems()) {
        let position = problem.position();
        let wins = |&end: &Cell| NaivePeg::new(&problem.clone().ending_on(end).unwrap()).is_solvable();
        let reached: Vec<Cell> = position.board().cells().iter().copied().filter(is_near).filter(wins).collect();
        let finishes = Solver::new().finishes(&position, &untimed());
        prop_assert!(finishes.iter().all(|finish| finish.status.limit().is_none()));
        prop_assert!(finishes.iter().filter(|it| it.status == Status::Solvable).map(|it| it.end).eq(reached));
        if let Verdict::Unsolvable(Proof::PositionClass { ends, .. }) = Solver::new().solve(&problem, &untimed()) {
            prop_assert!(finishes.iter().map(|finish| finish.end).eq(ends));
        }
    }
}
