//! Symmetric deals, ratings, deals by rating and campaigns.

use solitaire_solver::peg::LevelSymmetry::{Full, Mirror, Turn};
use solitaire_solver::peg::{AnalyzeOptions, Board, Dealer};

use crate::support::cases::{ready_solver, untimed};
use crate::support::second_player;
use crate::timing::{Times, timed};

pub fn levels() {
    for name in ["english", "french"] {
        let dealer = Dealer::new(Board::named(name).unwrap());
        let times_of =
            |dealer: Dealer, seeds: u32| Times::of(0..seeds, |seed| drop(dealer.deal(&seed.to_string()).unwrap()));
        for symmetry in [Mirror, Turn, Full] {
            println!("  {name}, {symmetry}, {}", times_of(dealer.clone().symmetry(symmetry), 200));
        }
        let mirror = dealer.clone().symmetry(Mirror);
        let rate = |pegs| {
            let problem = mirror.clone().pegs(pegs).deal("1").unwrap().problem;
            let time = |rating| {
                timed(|| ready_solver().analyze_with(&problem, &AnalyzeOptions::default().rating(rating), &untimed())).1
            };
            time(true).saturating_sub(time(false))
        };
        println!("  {name}, a rating, 6 to 32 pegs, {}", (6..=32).map(rate).collect::<Times>());
        for rating in [3.0, 8.0, 13.0] {
            println!("  {name}, mirror, rating {rating}, {}", times_of(mirror.clone().rating(rating), 60));
        }
        println!("  {name}, rating 13, {}", times_of(dealer.clone().rating(13.0), 30));
        let (levels, time) = timed(|| mirror.campaign("1", 3.0..=13.0, 100).unwrap());
        println!("  {name}, {} levels of ratings 3 to 13: {time:.2?}", levels.len());
        let refusals = [
            mirror.clone().rating(30.0),
            dealer.clone().rating(30.0),
            dealer.rating(3.0).pegs(31),
            mirror.rating(20.0).pegs(6),
        ];
        println!("  {name}, refusals, {}", Times::of(refusals, |dealer| drop(dealer.deal("1").unwrap_err())));
    }
}

pub fn agreement() {
    for pegs in [10, 12, 14, 16, 19] {
        println!("  {pegs} pegs, 60 levels: rank correlation {:.2}", second_player::agreement(pegs, 60));
    }
}
