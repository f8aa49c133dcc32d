//! How hard a problem is, by the effort that simulated players need to win it.
//!
//! A player searches depth first, takes the jump that it likes best, and remembers its dead ends. A game scores the
//! base-2 logarithm of the positions that it visits, and the rating is the mean score.

use std::ops::RangeInclusive;

use super::grader::{Table, key};
use super::instinct::Instinct;
use crate::common::Draws;
use crate::peg::solve::symmetry::Symmetry;
use crate::peg::{Finish, Holes, Problem};

/// Each player has a game in each round.
const ROUNDS: u32 = 6;
/// How far the mean may still move, in hundredths, when half of the rounds are played.
const DOUBT: u32 = 45;
/// After so many positions a player gives up. Each peg too many in its best try then counts as one more doubling.
const PATIENCE: u32 = 1 << 13;
/// Scores are whole numbers of this part of a doubling.
const PARTS: u32 = 8;

/// What a player minds about a jump, against a random whim of up to `whim`.
#[derive(Clone, Copy)]
struct Player {
    drift: i32,
    parting: i32,
    whim: usize,
}

/// No one of them agrees with other kinds of player as well as they do together.
const PLAYERS: [Player; 4] = [
    Player { drift: 1, parting: 0, whim: 48 },
    Player { drift: 0, parting: 16, whim: 64 },
    Player { drift: 1, parting: 16, whim: 96 },
    Player { drift: 0, parting: 0, whim: 256 },
];

/// The rating of a problem that can be won. `visit` pays for each position, and may end the work.
pub fn rate<Stop>(problem: &Problem, visit: impl FnMut() -> Result<(), Stop>) -> Result<f64, Stop> {
    rate_if_within(problem, &(0..=u32::MAX), visit).map(in_points)
}

/// The rating in hundredths. Once the first games show that it will hardly be `wanted`, it is their mean instead.
pub fn rate_if_within<Stop>(
    problem: &Problem,
    wanted: &RangeInclusive<u32>,
    visit: impl FnMut() -> Result<(), Stop>,
) -> Result<u32, Stop> {
    // Every image of a problem gets the same games, and so the same rating.
    let target = problem.target();
    let images =
        Symmetry::all(&problem.board).into_iter().map(|turn| (turn.image(target.holes).0, turn.image(problem.pegs).0));
    let (ends, pegs) = images.min().map(|(ends, pegs)| (Holes(ends), Holes(pegs))).expect("a problem is its own image");
    let finish = match problem.finish {
        Finish::Anywhere => Finish::Anywhere,
        Finish::Pattern(_) => Finish::Pattern(ends),
        Finish::Reach(_) => Finish::Reach(ends),
    };
    let mut game = Game {
        instinct: &Instinct::new(&problem.board, ends),
        finish,
        last_pegs: target.pegs,
        draws: Draws::new("", 0),
        visit,
        seen: Table::default(),
        choices: Vec::new(),
        fewest_pegs: 0,
    };
    let (mut total, mut mean) = (0, 0_u32);
    for round in 1..=ROUNDS {
        for player in PLAYERS {
            game.seen.clear();
            game.fewest_pegs = pegs.count();
            let shortfall = if game.wins(pegs, player)? { 0 } else { 1 + game.fewest_pegs.saturating_sub(target.pegs) };
            total += (game.seen.len().max(1) as u128).pow(PARTS).ilog2() + PARTS * shortfall;
        }
        mean = 100 * total / (PARTS * round * PLAYERS.len() as u32);
        if mean.abs_diff(mean.clamp(*wanted.start(), *wanted.end())) * round > DOUBT * (ROUNDS - round) {
            break;
        }
    }
    Ok(mean)
}

pub fn in_points(hundredths: u32) -> f64 {
    f64::from(hundredths) / 100.0
}

struct Game<'a, Visit> {
    instinct: &'a Instinct,
    finish: Finish,
    last_pegs: u32,
    draws: Draws,
    visit: Visit,
    seen: Table<()>,
    /// The jumps that are open at each position of the line being tried, each as its cost and the pegs after it.
    choices: Vec<(i32, u128)>,
    fewest_pegs: u32,
}

impl<Stop, Visit: FnMut() -> Result<(), Stop>> Game<'_, Visit> {
    fn wins(&mut self, pegs: Holes, player: Player) -> Result<bool, Stop> {
        if self.finish.is_met_by(pegs) {
            return Ok(true);
        }
        if self.seen.len() == PATIENCE as usize || self.seen.insert(key(pegs), ()).is_some() {
            return Ok(false);
        }
        (self.visit)()?;
        let (instinct, first, count) = (self.instinct, self.choices.len(), pegs.count());
        self.fewest_pegs = self.fewest_pegs.min(count);
        for (jump, after) in instinct.jumps.legal(pegs).take_while(|_| count > self.last_pegs) {
            let parting = if player.parting == 0 { 0 } else { player.parting * instinct.parting(jump, after) };
            let dislike = player.drift * instinct.drift(jump) + parting;
            self.choices.push((dislike + self.draws.below(player.whim) as i32, after.0));
        }
        self.choices[first..].sort_unstable();
        let mut is_won = false;
        for choice in first..self.choices.len() {
            is_won = is_won || self.wins(Holes(self.choices[choice].1), player)?;
        }
        self.choices.truncate(first);
        Ok(is_won)
    }
}
