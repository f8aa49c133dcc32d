//! A simulated player that has nothing in common with those of the rating, to check it against.
//!
//! It never takes a jump back and remembers nothing: after a loss it starts again. It avoids leaving pegs that have no
//! jump over or by them, and knows nothing of the centre.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;
use solitaire_solver::peg::{Board, Dealer, LevelSymmetry, Problem};

use super::naive_peg::NaivePeg;

const WINS: u32 = 30;
const MOST_GAMES: u32 = 20_000;

/// How many games it needs for each win.
fn games_a_win(problem: &Problem) -> f64 {
    let (naive, mut random) = (NaivePeg::new(problem), Pcg32::new(1, 0));
    let idle_pegs = |pegs: u128| naive.moves(pegs).fold(pegs, |idle, (_, after)| idle & after).count_ones();
    let (mut games, mut wins) = (0, 0);
    while wins < WINS && games < MOST_GAMES {
        let mut dislike = |&after: &u128| 8 * idle_pegs(after) + random.next_u32() % 48;
        let next = |&pegs: &u128| naive.moves(pegs).map(|(_, after)| (dislike(&after), after)).min().map(|best| best.1);
        let last = std::iter::successors(Some(naive.start), next).last().unwrap();
        (games, wins) = (games + 1, wins + u32::from(naive.is_won(last)));
    }
    f64::from(games) / (f64::from(wins) + 0.5)
}

/// Spearman's correlation of its effort with the rating, over so many mirror-symmetric English `levels` of one size.
pub fn agreement(pegs: usize, levels: usize) -> f64 {
    let dealer = Dealer::new(Board::named("english").unwrap()).symmetry(LevelSymmetry::Mirror).pegs(pegs).rated();
    let deals = dealer.pack("second", 1).unwrap().take(levels);
    let (ratings, efforts): (Vec<f64>, Vec<f64>) =
        deals.map(|(_, deal)| (deal.rating.unwrap(), games_a_win(&deal.problem))).unzip();
    assert_eq!(ratings.len(), levels);
    // Each value's rank, counted from the middle one.
    let ranks = |values: &[f64]| {
        let rank = |value: &f64| values.iter().map(|other| f64::from(value.total_cmp(other) as i8)).sum();
        values.iter().map(rank).collect::<Vec<f64>>()
    };
    let product = |one: &[f64], other: &[f64]| one.iter().zip(other).map(|(x, y)| x * y).sum::<f64>();
    let (ratings, efforts) = (ranks(&ratings), ranks(&efforts));
    product(&ratings, &efforts) / (product(&ratings, &ratings) * product(&efforts, &efforts)).sqrt()
}
