//! Deals with a symmetry or a rating: candidates are made one after another, until one meets all that is asked.

use std::ops::RangeInclusive;

use super::graded::{WORK, Wanted, grade};
use super::grader::{GaveUp, Grader, Jumps, MAX_PEGS, Target, Work};
use super::symmetric::Figures;
use super::{Deal, Dealer, plain, rating};
use crate::common::Draws;
use crate::peg::{Hole, Holes};

/// The work of one position of a simulated game, and of setting up a candidate.
const VISIT: u64 = 40;
const CANDIDATE: u64 = 2_000;
/// The work of a plain deal that is made, and of one that fails, for each peg and each jump of the board.
const PLAIN: [u64; 2] = [5, 900];
/// Where the dealer picks the number of pegs, it gives up on one after this part of its work.
const SHARE: u64 = WORK / 100;
/// From this rating on, in hundredths, the usual work pays for only a few dozen candidates. So once some have rated too
/// low and some too high, which shows that the query can be met, the dealer is given so much more.
const COSTLY_FROM: u32 = 1000;
const MORE_WORK: u64 = 3 * WORK;
/// The first so many candidates are of a middling size.
const MIDDLING: usize = 12;

pub struct Levels<'a> {
    dealer: &'a Dealer,
    figures: Option<Figures>,
    jumps: Jumps,
}

impl<'a> Levels<'a> {
    pub fn new(dealer: &'a Dealer) -> Self {
        let figures = dealer.symmetry.map(|symmetry| Figures::new(&dealer.board, symmetry, dealer.end));
        Self { dealer, figures, jumps: Jumps::new(&dealer.board) }
    }

    /// The first candidate that `is_new`, has the dealer's grade, and rates within `ratings`, which are in hundredths.
    /// It comes with a seed whose own first candidate of that size it is.
    pub fn find(
        &self,
        seed: &str,
        ratings: Option<RangeInclusive<u32>>,
        is_new: impl Fn(&Deal) -> bool,
        work: &mut Work,
    ) -> Result<(String, Deal), GaveUp> {
        let (dealer, mut draws) = (self.dealer, Draws::new(seed, 4));
        let most = (dealer.board.hole_count() - 1).min(if dealer.wanted.is_some() { MAX_PEGS } else { usize::MAX });
        let aim = ratings.as_ref().map(|ratings| ratings.start().midpoint(*ratings.end()));
        // In hundredths too. Each point of a rating takes about 1.6 pegs, and the candidates correct that guess.
        let mut likely_pegs = aim.map(|aim| 100 + aim as usize * 8 / 5);
        let mut missed = [false; 2];
        for number in 0.. {
            let (fewest, most_now) = match likely_pegs.map(|pegs| (pegs / 100, number / 20)) {
                Some((pegs, spread)) => (pegs.saturating_sub(spread), pegs + 1 + spread),
                None if number >= MIDDLING => (2, most.max(2)),
                None if dealer.wanted.is_some() => (5, 12),
                None => (dealer.board.hole_count() / 4, dealer.board.hole_count() * 2 / 3),
            };
            let pegs = dealer.pegs.unwrap_or_else(|| (fewest + draws.below(most_now - fewest + 1)).max(2).min(most));
            let seed = if number == 0 { seed.to_owned() } else { format!("{:012x}", draws.bits() >> 16) };
            let Some((pegs, end)) = self.candidate(&seed, pegs, work)? else { continue };
            let mut deal = dealer.deal_of(pegs, end);
            if !is_new(&deal) {
                continue;
            }
            if let Some(Wanted { difficulty, unique }) = dealer.wanted {
                let target = Target::new(&self.jumps, end);
                deal.grade = grade(&mut Grader::new(&self.jumps, &target, work), pegs).ok().filter(|grade| {
                    difficulty.is_none_or(|it| it == grade.difficulty) && unique.is_none_or(|it| it == grade.unique)
                });
                if deal.grade.is_none() {
                    continue;
                }
            }
            let (Some(ratings), Some(aim)) = (&ratings, aim) else { return Ok((seed, deal)) };
            let rating = rating::rate_if_within(&deal.problem, ratings, || work.spend(VISIT))?;
            if ratings.contains(&rating) {
                return Ok((seed, Deal { rating: Some(rating::in_points(rating)), ..deal }));
            }
            let was_missed = std::mem::replace(&mut missed[usize::from(rating > aim)], true);
            if !was_missed && missed == [true; 2] && aim >= COSTLY_FROM {
                work.left += MORE_WORK;
            }
            let corrected = (100 * pegs.count() + aim).saturating_sub(rating) as usize;
            likely_pegs = likely_pegs.map(|likely| likely.midpoint(corrected).min(100 * most));
        }
        unreachable!("every candidate takes some of the work")
    }

    fn candidate(&self, seed: &str, pegs: usize, work: &mut Work) -> Result<Option<(Holes, Hole)>, GaveUp> {
        let Some(figures) = &self.figures else {
            let found = plain::deal(&self.dealer.board, pegs, self.dealer.end, seed);
            let steps = (pegs * self.dealer.board.jumps().len()) as u64;
            return work.spend(CANDIDATE + steps * PLAIN[usize::from(found.is_none())]).map(|()| found);
        };
        let allowed = if self.dealer.pegs.is_some() { work.left } else { work.left.min(SHARE) };
        let mut own = Work { left: allowed, cancel: work.cancel };
        let found = figures.deal(pegs as u32, seed, &mut own).ok().flatten();
        work.spend(allowed - own.left + CANDIDATE).map(|()| found)
    }
}
