//! Symmetric deals, ratings, and deals by rating.

use std::collections::HashSet;

use proptest::prelude::*;
use solitaire_solver::peg::LevelSymmetry::{Full, Mirror, Turn};
use solitaire_solver::peg::{AnalyzeOptions, Board, Cell, Deal, Dealer, Error, Lattice, Position, Problem};
use solitaire_solver::{Difficulty, Limit};

use crate::support::cases::{ready_solver, untimed, vacancy};
use crate::support::naive_peg::NaivePeg;
use crate::support::second_player;
use crate::{seeded, small_boards};

fn english() -> Dealer {
    Dealer::new(Board::named("english").unwrap())
}

fn rating(problem: &Problem) -> Option<f64> {
    ready_solver().analyze_with(problem, &AnalyzeOptions::default().rating(true), &untimed()).rating
}

fn assert_replays(deal: &Deal) {
    let (naive, line) = (NaivePeg::new(&deal.problem), ready_solver().solve(&deal.problem, &untimed()).win().unwrap());
    assert!(naive.is_won(naive.replay(&line)) && deal.problem.goal() == Some(vec![deal.end]));
}

/// The turns of the plane about the board's middle, then the same after a left-right mirror, that keep `cells`. Each
/// is given as whether it mirrors, and its angle in twelfths of a full turn.
fn motions_keeping(board: &Board, cells: &[Cell]) -> HashSet<(bool, u32)> {
    let (lean, height) = if board.lattice() == Lattice::Triangular { (0.5, 0.75_f64.sqrt()) } else { (0.0, 1.0) };
    let place = |cell: &Cell| (f64::from(cell.column) - lean * f64::from(cell.row), height * f64::from(cell.row));
    let holes = board.cells().len() as f64;
    let middle =
        board.cells().iter().map(place).fold((0.0, 0.0), |sum, at| (sum.0 + at.0 / holes, sum.1 + at.1 / holes));
    let points: Vec<_> = cells.iter().map(place).map(|(x, y)| (x - middle.0, y - middle.1)).collect();
    let keeps = |&(mirrors, twelfths): &(bool, u32)| {
        let (sin, cos) = (f64::from(twelfths) * std::f64::consts::TAU / 12.0).sin_cos();
        let mut moved = points.iter().map(|&(x, y)| (if mirrors { -x } else { x }, y));
        moved.all(|(x, y)| points.iter().any(|to| (x * cos - y * sin - to.0).hypot(x * sin + y * cos - to.1) < 1e-6))
    };
    let step = if board.lattice() == Lattice::Triangular { 2 } else { 3 };
    (0..12).step_by(step).flat_map(|twelfths| [(false, twelfths), (true, twelfths)]).filter(keeps).collect()
}

fn boards() -> impl Strategy<Value = Board> {
    let named = Board::catalog().filter(|board| board.cells().len() <= 45);
    let named = named.flat_map(|board| match board.lattice() {
        Lattice::Square => vec![board.with_lattice(Lattice::Diagonal), board],
        _ => vec![board],
    });
    let shapes = small_boards::boards().prop_filter("it must be small", |board| board.cells().len() <= 45);
    prop_oneof![3 => prop::sample::select(named.collect::<Vec<_>>()), 1 => shapes]
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_symmetric_deal_has_its_symmetry_and_a_win(
        board in boards(),
        symmetry in prop::sample::select(&[Mirror, Turn, Full][..]),
        seed in any::<u16>(),
    ) {
        let of_board = motions_keeping(&board, board.cells());
        let is_enough = |kept: &HashSet<(bool, u32)>| match symmetry {
            Mirror => kept.contains(&(true, 0)),
            Turn => kept.iter().any(|&(mirrors, twelfths)| !mirrors && twelfths > 0),
            _ => *kept == of_board && kept.len() > 1,
        };
        let kept_by = |cells: &[Cell]| &motions_keeping(&board, cells) & &of_board;
        match Dealer::new(board.clone()).symmetry(symmetry).deal(&seed.to_string()) {
            Ok(deal) => {
                let pegs: Vec<Cell> = deal.problem.position().pegs().collect();
                prop_assert!(is_enough(&(&kept_by(&pegs) & &kept_by(&[deal.end]))), "{deal:?}");
                assert_replays(&deal);
            }
            Err(Error::NoSymmetricEnd { .. }) => prop_assert!(!board.cells().iter().any(|&end| is_enough(&kept_by(&[end])))),
            Err(error) => prop_assert!(error == Error::NoDealFound && board.cells().len() < 26, "{board:?}"),
        }
    }
}

#[test]
fn symmetric_deals_come_in_every_size() {
    let wiegleb = Dealer::new(Board::named("wiegleb").unwrap());
    let sizes = (4..=32).map(|pegs| (english().symmetry(Mirror), pegs));
    for (dealer, pegs) in sizes.chain([(english().symmetry(Turn), 32), (wiegleb.symmetry(Full), 44)]) {
        let deal = dealer.pegs(pegs).deal("1").unwrap_or_else(|_| panic!("no deal of {pegs} pegs"));
        assert_eq!(deal.problem.position().peg_count(), pegs);
        assert_replays(&deal);
    }
}

#[test]
fn a_rare_symmetry_is_dealt_in_just_the_sizes_that_can_be_won() {
    let board = Board::named("english").unwrap();
    let orbits = [(0, 0), (0, 1), (0, 2), (0, 3), (1, 1), (1, 2), (1, 3)];
    let figure = |chosen: u32| {
        let is_chosen = |cell: &&Cell| {
            let (down, right) = ((cell.row - 3).abs(), (cell.column - 3).abs());
            (0..).zip(orbits).any(|(bit, orbit)| chosen >> bit & 1 == 1 && orbit == (down.min(right), down.max(right)))
        };
        Problem::new(Position::new(board.clone(), board.cells().iter().filter(is_chosen)).unwrap())
            .ending_on("d4")
            .unwrap()
    };
    let winnable = (1..1 << orbits.len()).map(figure).filter(|it| ready_solver().solve(it, &untimed()).win().is_some());
    let sizes: Vec<usize> = winnable.map(|problem| problem.position().peg_count()).collect();
    assert_eq!(sizes.len(), 13, "as a separate program counts them");
    for pegs in 1..=32 {
        assert_eq!(english().symmetry(Full).pegs(pegs).deal("1").is_ok(), sizes.contains(&pegs), "{pegs} pegs");
    }
}

#[test]
fn the_rating_rises_from_the_cross_to_the_full_board() {
    let board = Board::named("english").unwrap();
    let figure = |name| Position::figures(&board).find(|figure| figure.0 == name).unwrap().1;
    let figures = ["cross", "plus", "fireplace", "pyramid", "diamond"].map(|name| Problem::new(figure(name)));
    let problems = figures.map(|problem| problem.ending_on("d4").unwrap());
    let larger = [vacancy("english", 17, Some(17)), vacancy("wiegleb", 23, Some(23))];
    let ratings: Vec<f64> = problems.iter().chain(&larger).map(|problem| rating(problem).unwrap()).collect();
    assert!((2.5..3.5).contains(&ratings[0]) && ratings.is_sorted_by(|one, next| one < next), "{ratings:?}");
}

#[test]
fn the_rating_agrees_with_an_unrelated_player() {
    let agreement = second_player::agreement(12, 40);
    assert!(agreement >= 0.6, "{agreement}");
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_problem_that_can_be_won_has_one_rating_for_all_its_images(problem in small_boards::problems()) {
        let rated = rating(&problem);
        prop_assert_eq!(rated.is_some(), NaivePeg::new(&problem).is_solvable());
        let mirrored = small_boards::mirrored(&problem);
        prop_assert!(mirrored.board() != problem.board() || rating(&mirrored) == rated);
    }
}

#[test]
fn a_budget_that_ends_gives_no_rating() {
    let options = AnalyzeOptions::default().rating(true);
    let report = ready_solver().analyze_with(&vacancy("english", 17, Some(17)), &options, &untimed().with_nodes(1000));
    assert_eq!((report.rating, report.limit), (None, Some(Limit::Nodes)));
}

#[test]
fn a_deal_by_rating_rates_as_it_says() {
    let triangle = Dealer::new(Board::named("triangle6").unwrap());
    let graded = english().symmetry(Mirror).difficulty(Difficulty::Hard);
    for dealer in [english(), english().symmetry(Mirror), english().pegs(11), triangle, graded] {
        for (seed, wanted) in [("a", 5.0), ("b", 6.25), ("c", 7.0)] {
            let deal = dealer.clone().rating(wanted).deal(seed).unwrap();
            assert!((deal.rating.unwrap() - wanted).abs() <= 0.5, "{deal:?}");
            assert_eq!(deal.rating, rating(&deal.problem));
            assert!(deal.grade.is_none_or(|grade| grade.difficulty == Difficulty::Hard));
            assert_replays(&deal);
        }
        let (plain, rated) = (dealer.deal("a").unwrap(), dealer.rated().deal("a").unwrap());
        assert_eq!((plain.rating, rating(&plain.problem), plain.problem), (None, rated.rating, rated.problem));
    }
}

#[test]
fn a_campaign_rises_evenly_and_each_level_has_its_seed() {
    let dealer = english().symmetry(Mirror).rated();
    let levels = dealer.campaign("1", 3.0..=9.0, 31).unwrap();
    assert_eq!(levels.iter().map(|level| &level.1.problem).collect::<HashSet<_>>().len(), 31);
    assert!(levels.is_sorted_by_key(|level| level.1.rating));
    for (index, (seed, deal)) in (0..).zip(levels) {
        let rating = deal.rating.unwrap();
        assert!(
            (3.0..=9.0).contains(&rating) && (rating - 3.0 - 0.2 * f64::from(index)).abs() < 0.7,
            "{index}: {rating}"
        );
        assert_eq!(dealer.clone().pegs(deal.problem.position().peg_count()).deal(&seed), Ok(deal));
    }
    assert_eq!(dealer.campaign("1", 9.0..=3.0, 5), Err(Error::NoDealFound));
}
