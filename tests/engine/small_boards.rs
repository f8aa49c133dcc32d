//! Random small boards, on which brute force knows everything.

use std::collections::HashMap;
use std::sync::Arc;

use proptest::prelude::*;
use solitaire_solver::internals::peg::{self, Board, Cell, Finish, Holes, Lattice, Problem, Tables};
use solitaire_solver::internals::search::{Budget, Status};

use crate::boards::{has_pagoda, outcome, shortest_chains};
use crate::support::naive_peg::NaivePeg;
use crate::{assert_close, seeded};

/// Up to 25 holes with gaps. Some boards also get 64 scattered empty holes, which make them two words wide.
fn boards() -> impl Strategy<Value = Arc<Board>> {
    let lattice = prop::sample::select(&[Lattice::Square, Lattice::Triangular][..]);
    (lattice, 2..=5, 3..=5, any::<[u32; 3]>(), 0..8).prop_map(|(lattice, rows, columns, gaps, kind)| {
        let gaps = if kind < 3 { 0 } else { gaps[0] & gaps[1] & gaps[2] & !1 };
        let cells = (0..rows).flat_map(|row| (0..columns).map(move |column| Cell { row, column }));
        let cells = cells.enumerate().filter(|(index, _)| gaps >> index & 1 == 0).map(|(_, cell)| cell);
        let scattered = (7..16).flat_map(|row| (0..16).map(move |column| Cell { row, column }));
        let scattered = scattered.filter(|cell| kind == 7 && (cell.row + cell.column) % 3 != 0).take(64);
        Arc::new(Board::new(lattice, cells.chain(scattered)).unwrap())
    })
}

/// Finishes are anywhere, a random hole, a random pattern, or where random play leads (as it is, or off by a line).
fn problems() -> impl Strategy<Value = Problem> {
    (boards(), any::<[u32; 3]>(), 0..7, prop::collection::vec(any::<usize>(), 1..16)).prop_map(
        |(board, bits, kind, picks)| {
            let near: Holes = board.all().iter().filter(|&hole| board.cell(hole).row < 5).collect();
            let pegs: Holes = Holes(near.0 & u128::from(bits[0] | bits[1])).iter().take(12).collect();
            let mut played = pegs;
            for pick in &picks {
                let next: Vec<_> = board.jumps().iter().filter_map(|jump| jump.apply(played)).collect();
                played = next.get(pick % next.len().max(1)).copied().unwrap_or(played);
            }
            let line = board.jumps().get(picks[0] % board.jumps().len().max(1)).map_or(0, |jump| jump.holes().0);
            let finish = match kind {
                0 | 1 => Finish::Anywhere,
                2 => Finish::Pattern(Holes::one((bits[2] % near.count()) as u8)),
                3 => Finish::Pattern(Holes(near.0 & u128::from(bits[2]) | 1)),
                4 => Finish::Pattern(Holes(played.0 ^ line)),
                _ => Finish::Pattern(played),
            };
            Problem { board, pegs, finish }
        },
    )
}

/// Exchanging rows and columns is a mirror on both lattices.
fn mirrored(problem: &Problem) -> Problem {
    let mirror = |cell: Cell| Cell { row: cell.column, column: cell.row };
    let board =
        Arc::new(Board::new(problem.board.lattice(), problem.board.cells().iter().copied().map(mirror)).unwrap());
    let image =
        |holes: Holes| holes.iter().map(|hole| board.hole_at(mirror(problem.board.cell(hole))).unwrap()).collect();
    let finish = match problem.finish {
        Finish::Anywhere => Finish::Anywhere,
        Finish::Pattern(goal) => Finish::Pattern(image(goal)),
    };
    Problem { pegs: image(problem.pegs), finish, board: board.clone() }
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
        let analysis = peg::analyze(&problem, true, &Tables::new(), &mut Budget::default());
        prop_assert_eq!(analysis.options.len(), naive.moves(naive.start).count());
        let options = analysis.options.iter().map(|option| (naive.replay(&[option.played]), option.status, option.count));
        for (pegs, status, count) in options.chain([(naive.start, analysis.status, analysis.count)]) {
            let truth = naive.truth(pegs, &mut known);
            prop_assert_eq!(status, if truth.solutions > 0 { Status::Solvable } else { Status::Unsolvable });
            prop_assert_eq!(count.unwrap().solutions, Some(truth.solutions));
            assert_close(count.unwrap().win_chance, truth.win_chance);
        }
        if let Some(chains) = naive.fewest_chains(naive.start, u8::MAX, &mut HashMap::new()) {
            prop_assert_eq!(shortest_chains(&problem), chains);
        }
        let best = peg::best_effort(&problem, &Tables::new(), &mut Budget::default());
        let fewest = naive.truth(naive.start, &mut known).fewest_pegs;
        prop_assert_eq!((best.left, naive.replay(&best.line).count_ones(), best.optimal), (fewest, fewest, true));
    }
}
