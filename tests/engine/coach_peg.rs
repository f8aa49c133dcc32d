//! Peg solitaire's explanations, reviews, rescues and par, against brute force.

use std::collections::{HashMap, HashSet};

use proptest::prelude::*;
use solitaire_solver::peg::{
    AnalyzeOptions, Board, Cell, Dealer, Lattice, Move, Obstacle, Problem, Proof, SolveOptions, Solver,
};
use solitaire_solver::{Explanation, Limit, Shortest, Status};

use crate::boards::has_pagoda;
use crate::support::cases::{ready_solver, untimed, vacancy};
use crate::support::naive_peg::NaivePeg;
use crate::{budgets, check_verdicts, seeded, small_boards};

/// Random problems of every kind, of which most are lost, and deals on all three lattices, which can be won.
fn problems() -> impl Strategy<Value = Problem> {
    let named = |name| Board::named(name).unwrap();
    let diagonal = named("square6").with_lattice(Lattice::Diagonal);
    let boards = vec![named("english"), named("french"), named("triangle5"), named("hexagon4"), diagonal];
    let choices = (prop_oneof![prop::sample::select(boards), small_boards::boards()], 4..9_usize, any::<u16>());
    let deals = choices.prop_filter_map("the board must have a deal", |(board, pegs, seed)| {
        let problem = Dealer::new(board).pegs(pegs).deal(&seed.to_string()).ok()?.problem;
        Some(if seed % 2 == 0 { problem } else { Problem::new(problem.position()) })
    });
    prop_oneof![small_boards::problems(), deals]
}

/// The problems that a game of random play passes through, and its moves.
fn games(most_moves: usize) -> impl Strategy<Value = (Vec<Problem>, Vec<Move>)> {
    (problems(), prop::collection::vec(any::<usize>(), 0..=most_moves)).prop_map(|(start, picks)| play(start, &picks))
}

fn play(mut problem: Problem, picks: &[usize]) -> (Vec<Problem>, Vec<Move>) {
    let (mut problems, mut moves) = (vec![problem.clone()], Vec::new());
    for pick in picks {
        let legal: Vec<Move> = problem.position().legal_moves().collect();
        let Some(&played) = legal.get(pick % legal.len().max(1)) else { break };
        problem.play(played).unwrap();
        problems.push(problem.clone());
        moves.push(played);
    }
    (problems, moves)
}

pub fn positions() -> impl Strategy<Value = Problem> {
    games(3).prop_map(|(mut problems, _)| problems.pop().unwrap())
}

/// The pegs that no line of play disturbs, and that the finish does not hold.
fn stuck_pegs(problem: &Problem, naive: &NaivePeg) -> Vec<Cell> {
    let (mut seen, mut untried, mut kept) = (HashSet::new(), vec![naive.start], naive.start);
    while let Some(pegs) = untried.pop() {
        kept &= pegs;
        untried.extend(naive.moves(pegs).map(|(_, next)| next).filter(|&next| seen.insert(next)));
    }
    let cells = (0..).zip(problem.board().cells()).filter(|(hole, _)| kept >> hole & 1 == 1).map(|(_, &cell)| cell);
    cells.filter(|cell| problem.reach().is_none() && !problem.goal().unwrap_or_default().contains(cell)).collect()
}

fn check_explanation(problem: &Problem, explanation: &Explanation<Obstacle>) {
    let (naive, is_cut) = (NaivePeg::new(problem), explanation.limit.is_some());
    assert!(!naive.is_solvable());
    let (has_move, stuck) = (naive.moves(naive.start).next().is_some(), stuck_pegs(problem, &naive));
    let class = match ready_solver().solve(problem, &untimed()).proof() {
        Some(Proof::PositionClass { ends, .. }) => Some(ends.clone()),
        _ => None,
    };
    let is_nothing_simpler = has_move && class.is_none() && (stuck.is_empty() || is_cut);
    match &explanation.obstacle {
        Obstacle::NoMove => assert!(!has_move),
        Obstacle::PositionClass { ends, .. } => assert!(has_move && class.as_ref() == Some(ends)),
        Obstacle::Stuck { holes, .. } => {
            assert!(has_move && class.is_none() && !holes.is_empty());
            assert!(*holes == stuck || is_cut && holes.iter().all(|hole| stuck.contains(hole)));
        }
        Obstacle::Pagoda { weights, .. } => assert!(is_nothing_simpler && naive.is_refuted_by(weights)),
        _ => assert!(is_nothing_simpler && !has_pagoda(problem)),
    }
    let is_to_one_peg = problem.reach().is_none() && problem.goal().is_none_or(|goal| goal.len() == 1);
    let fewest = is_to_one_peg.then(|| naive.truth(naive.start, &mut HashMap::new()).fewest_pegs);
    assert!(explanation.left == fewest || is_cut && explanation.left.is_none(), "{explanation:?}");
}

/// The fewest jumps to undo, or `None` if no number will do. It gives up when a level outgrows brute force.
fn fewest_to_undo(naive: &NaivePeg) -> Result<Option<usize>, usize> {
    let (mut level, mut known) = (HashSet::from([naive.start]), HashMap::new());
    for undone in 0.. {
        if level.is_empty() || level.iter().any(|&pegs| naive.truth(pegs, &mut known).solutions > 0) {
            return Ok((!level.is_empty()).then_some(undone));
        }
        if known.len() > 5_000 {
            return Err(undone + 1);
        }
        let undo = |pegs: u128, &[from, over, to]: &[u8; 3]| {
            let holes = 1 << from | 1 << over | 1 << to;
            (pegs & holes == 1 << to).then_some(pegs ^ holes)
        };
        level = level.iter().flat_map(|&pegs| naive.jumps().iter().filter_map(move |jump| undo(pegs, jump))).collect();
    }
    unreachable!()
}

/// Returns how many jumps it takes back, or `None` if there is no rescue.
fn check_rescue(
    solver: &Solver,
    problem: &Problem,
    limits: &solitaire_solver::Limits,
) -> (Option<usize>, Option<Limit>) {
    let report = solver.solve_with(problem, &SolveOptions::default().rescue(true), limits);
    let Some(rescue) = report.rescue else { return (None, report.limit) };
    let mut earlier = NaivePeg::new(problem);
    let lost = std::mem::replace(&mut earlier.start, NaivePeg::new(&Problem::new(rescue.position.clone())).start);
    assert_eq!(earlier.replay(&rescue.take_back.iter().rev().copied().collect::<Vec<_>>()), lost);
    assert!(earlier.is_won(earlier.replay(&rescue.line)));
    assert_eq!((report.verdict.status(), rescue.limit), (Status::Unsolvable, report.limit));
    (Some(rescue.take_back.len()), rescue.limit)
}

/// `fewest` is what brute force says of the chains that `win` could have begun.
fn check_par(problem: &Problem, moving: Option<Cell>, win: &Shortest<Move>, fewest: usize) {
    let goes_on = win.line.first().is_some_and(|first| Some(first.from) == moving);
    assert!(problem.verify(win.line.iter().copied()).won);
    assert_eq!(win.chains as usize, win.line.chains().count() - usize::from(goes_on));
    assert!((win.lower_bound..=win.chains).contains(&(fewest as u32)), "{win:?} against {fewest}");
    assert_eq!(win.is_optimal(), win.lower_bound == win.chains);
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn an_explanation_is_true_and_the_simplest(problem in positions()) {
        for (limits, is_whole) in budgets() {
            let report = ready_solver().solve_with(&problem, &SolveOptions::default().explain(true), &limits);
            prop_assert_eq!(report.explanation.is_some(), report.verdict.status() == Status::Unsolvable);
            prop_assert!(!is_whole || report.limit.is_none());
            if let Some(explanation) = &report.explanation {
                prop_assert_eq!(report.limit, explanation.limit);
                check_explanation(&problem, explanation);
            }
            if is_whole {
                // This solver has no table yet.
                let analysis = Solver::new().analyze_with(&problem, &AnalyzeOptions::default().explain(true), &limits);
                prop_assert_eq!(analysis.explanation, report.explanation);
            }
        }
    }

    #[test]
    fn a_review_agrees_with_brute_force((problems, moves) in games(12)) {
        let (naive, mut known) = (NaivePeg::new(&problems[0]), HashMap::new());
        let positions: Vec<u128> = (0..=moves.len()).map(|played| naive.replay(&moves[..played])).collect();
        let reached_at = positions.iter().position(|&pegs| problems[0].reach().is_some() && naive.is_won(pegs));
        let mut wins = |pegs| naive.truth(pegs, &mut known).solutions > 0;
        let judge = |(index, &pegs): (usize, &u128)| {
            let is_over = reached_at.is_some_and(|reached_at| index >= reached_at);
            let winning = naive.moves(pegs).filter(|next| is_over || wins(next.1)).count();
            (is_over || wins(pegs), winning, naive.moves(pegs).count())
        };
        let truth: Vec<_> = positions.iter().enumerate().map(judge).collect();
        for (limits, is_whole) in budgets() {
            let review = ready_solver().review(&problems[0], moves.iter().copied(), &limits).unwrap();
            prop_assert!(!is_whole || review.limit.is_none());
            check_verdicts(&review, &truth);
            prop_assert_eq!(review.won, reached_at.is_some() || naive.is_won(positions[moves.len()]));
            prop_assert!(review.steps.iter().map(|step| &step.played).eq(&moves));
            review.explanation.iter().for_each(|explanation| check_explanation(&problems[0], explanation));
            if let Some(mistake) = review.mistake {
                let instead = |&better| naive.replay(&[&moves[..mistake.index], &[better]].concat());
                prop_assert_eq!(mistake.better.iter().collect::<HashSet<_>>().len(), mistake.better.len());
                prop_assert!(mistake.better.iter().map(instead).all(&mut wins));
                check_explanation(&problems[mistake.index + 1], &mistake.explanation);
            }
        }
    }

    #[test]
    fn a_rescue_replays_and_takes_back_the_fewest(problem in positions()) {
        let truth = fewest_to_undo(&NaivePeg::new(&problem));
        for (limits, is_whole) in budgets() {
            let limits = if is_whole && truth.is_err() { limits.with_nodes(20_000) } else { limits };
            let (found, limit) = check_rescue(ready_solver(), &problem, &limits);
            match truth {
                Ok(Some(0) | None) => prop_assert_eq!(found, None),
                Ok(fewest) if limit.is_none() => prop_assert_eq!(found, fewest),
                Ok(Some(least)) | Err(least) => prop_assert!(found.is_none_or(|found| found >= least)),
            }
            prop_assert!(!is_whole || truth.is_err() || limit.is_none());
        }
    }

    #[test]
    fn par_counts_from_the_moving_peg(problem in positions(), pick in any::<usize>()) {
        let (naive, mut known) = (NaivePeg::new(&problem), HashMap::new());
        let hole_of = |cell| problem.board().cells().iter().position(|&other| other == cell).unwrap() as u8;
        let legal: Vec<Move> = problem.position().legal_moves().collect();
        let moving = legal.get(pick % (legal.len() + 1)).map(|played| played.from).or(problem.position().pegs().next());
        let fewest = naive.fewest_chains(naive.start, moving.map_or(u8::MAX, hole_of), &mut known);
        for (limits, is_whole) in budgets() {
            let options = SolveOptions::default().shortest(true).moving(moving);
            let report = ready_solver().solve_with(&problem, &options, &limits);
            prop_assert!(!is_whole || report.limit.is_none() && report.shortest.is_some() == fewest.is_some());
            report.shortest.iter().for_each(|win| check_par(&problem, moving, win, fewest.unwrap()));

            let options = AnalyzeOptions::default().shortest(true).moving(moving);
            let report = ready_solver().analyze_with(&problem, &options, &limits);
            let is_complete = report.shortest.iter().map(|win| &win.line[0]).eq(report.analysis.winning_moves())
                && report.shortest.iter().all(Shortest::is_optimal);
            prop_assert!(is_complete || report.limit.is_some());
            prop_assert!(!is_whole || report.limit.is_none());
            for win in &report.shortest {
                let first = win.line[0];
                let rest = naive.fewest_chains(naive.replay(&[first]), hole_of(first.to), &mut known);
                let rest = if problem.is_won() { 0 } else { rest.unwrap() };
                check_par(&problem, moving, win, rest + usize::from(Some(first.from) != moving));
            }
        }
    }
}

#[test]
fn following_the_shortest_line_jump_by_jump_keeps_par() {
    for seed in 0..40 {
        let mut problem =
            Dealer::new(Board::named("english").unwrap()).pegs(12).deal(&seed.to_string()).unwrap().problem;
        let par = ready_solver().shortest(&problem, &untimed()).win().unwrap().chains;
        let (mut moving, mut chains) = (None, 0);
        while !problem.is_won() {
            let options = SolveOptions::default().shortest(true).moving(moving);
            let next = ready_solver().solve_with(&problem, &options, &untimed()).shortest.unwrap().line[0];
            (moving, chains) = (Some(next.to), chains + u32::from(Some(next.from) != moving));
            problem.play(next).unwrap();
        }
        assert_eq!(chains, par, "seed {seed}");
    }
}

/// Too deep for brute force, so the table checks the search. One more hole, far from the others, keeps the same
/// game from the tables.
#[test]
fn search_and_the_table_take_back_as_many_jumps() {
    let central = vacancy("english", 17, Some(17));
    let far = Cell { row: 9, column: 9 };
    let board = Board::new(Lattice::Square, central.board().cells().iter().copied().chain([far])).unwrap();
    let mut depths = HashSet::new();
    for seed in 1..=25_usize {
        let picks: Vec<usize> = (1..=18).map(|turn| seed * turn * 2_654_435_761 % 65_521).collect();
        let lost = play(central.clone(), &picks).0.pop().unwrap();
        let position = solitaire_solver::peg::Position::new(board.clone(), lost.position().pegs()).unwrap();
        let searched = Problem::new(position).ending_on("d4").unwrap();
        let by_table = check_rescue(ready_solver(), &lost, &untimed());
        if by_table.0 <= Some(4) {
            assert_eq!(check_rescue(ready_solver(), &searched, &untimed()), by_table, "seed {seed}");
            depths.insert(by_table.0);
        }
    }
    assert!(depths.len() >= 3, "{depths:?}");
}

#[test]
fn a_small_budget_goes_to_the_mistake_first() {
    let picks: Vec<usize> = (1..=30).map(|turn| turn * 7).collect();
    let (problems, moves) = play(vacancy("english", 17, Some(17)), &picks);
    let review = |limits| ready_solver().review(&problems[0], moves.iter().copied(), &limits).unwrap();
    let (whole, cut) = (review(untimed()), review(untimed().with_nodes(70)));
    assert_eq!(cut.limit, Some(Limit::Nodes));
    assert_eq!(cut.mistake.unwrap().index, whole.mistake.unwrap().index);
}
