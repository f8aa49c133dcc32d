//! Reviews of games of random play, the reasons that they give, and rescues.

use std::collections::BTreeMap;
use std::fmt::Debug;
use std::time::Duration;

use solitaire_solver::peg::{self, Problem, SolveOptions};
use solitaire_solver::{Limits, Review, tower};

use crate::random::Random;
use crate::support::cases::{ready_solver, vacancy};
use crate::timing::{Times, timed};

pub fn reviews() {
    let mut random = Random::default();
    let tower_game = |seed: u32| {
        let start = tower::Dealer::new().deal(&seed.to_string()).unwrap().layout;
        let (mut now, mut moves) = (start, Vec::new());
        while let Some(next) = random.pick(now.legal_moves()) {
            now.play(next).unwrap();
            moves.push(next);
        }
        timed(|| tower::review(&start, moves, &Limits::default()).unwrap())
    };
    print_reviews("tower", (0..2000).map(tower_game).collect());

    for (name, start, games) in [
        ("english, d4 to d4", vacancy("english", 17, Some(17)), 300),
        ("french, from c1", vacancy("french", 1, None), 60),
    ] {
        let game = |_| {
            let moves = play(&start, 1, &mut random).1;
            timed(|| ready_solver().review(&start, moves, &Limits::default()).unwrap())
        };
        print_reviews(name, (0..games).map(game).collect());
    }
}

fn print_reviews<Move, Obstacle: Debug>(name: &str, reviews: Vec<(Review<Move, Obstacle>, Duration)>) {
    let cut = reviews.iter().filter(|(review, _)| review.limit.is_some()).count();
    println!("  {name}, {}, {cut} cut short", reviews.iter().map(|review| review.1).collect::<Times>());
    let mut kinds = BTreeMap::<String, usize>::new();
    for mistake in reviews.iter().filter_map(|(review, _)| review.mistake.as_ref()) {
        let kind =
            format!("{:?}", mistake.explanation.obstacle).chars().take_while(char::is_ascii_alphabetic).collect();
        *kinds.entry(kind).or_default() += 1;
    }
    let mistakes: usize = kinds.values().sum();
    let shares = kinds.iter().map(|(kind, &count)| format!("{kind} {:.1}%", 100.0 * count as f64 / mistakes as f64));
    println!("    of {mistakes} mistakes: {}", shares.collect::<Vec<_>>().join(", "));
}

/// Random play, until so few `pegs` are left or none can jump.
fn play(start: &Problem, pegs: usize, random: &mut Random) -> (Problem, Vec<peg::Move>) {
    let (mut now, mut moves) = (start.clone(), Vec::new());
    while let Some(next) = random.pick(now.position().legal_moves()).filter(|_| now.position().peg_count() > pegs) {
        now.play(next).unwrap();
        moves.push(next);
    }
    (now, moves)
}

pub fn rescues() {
    let (solver, mut random) = (ready_solver(), Random::default());
    let (english, french) = (vacancy("english", 17, Some(17)), vacancy("french", 1, None));
    for (start, pegs, cases) in [(&english, 14, 300), (&english, 1, 60), (&french, 20, 20), (&french, 14, 20)] {
        let ends = std::iter::repeat_with(|| play(start, pegs, &mut random).0);
        let ends = ends.filter(|end| pegs == 1 || end.position().peg_count() == pegs);
        let lost = ends.filter(|end| solver.solve(end, &Limits::default()).proof().is_some());
        let rescue =
            |lost| timed(|| solver.solve_with(&lost, &SolveOptions::default().rescue(true), &Limits::default()));
        let (reports, times): (Vec<_>, Vec<_>) = lost.take(cases).map(rescue).unzip();
        let mut depths: Vec<usize> = reports.iter().flat_map(|it| &it.rescue).map(|it| it.take_back.len()).collect();
        depths.sort_unstable();
        let position = if pegs == 1 { "no jump left".to_owned() } else { format!("{pegs} pegs") };
        println!("  {}, {position}, {}", start.board(), times.into_iter().collect::<Times>());
        let (found, proved) = (depths.len(), reports.iter().filter(|report| report.limit.is_none()).count());
        println!("    {found} found, {proved} proved; jumps: median {}, most {}", depths[found / 2], depths[found - 1]);
    }
}
