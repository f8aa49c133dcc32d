//! Deals that meet a grade, grown backward from the end hole one graded jump at a time.
//!
//! A position with a chance of at least `p` has a jump to another such, and the winning jumps of a position with one
//! solution lead to positions with one solution. So a walk that keeps to such positions can reach every deal that is
//! wanted, and most of the others are never graded.

use std::cell::OnceCell;

use super::grader::{GaveUp, Grader, Jumps, MAX_PEGS, Target, Work};
use super::{Grade, plain};
use crate::common::{Difficulty, Draws};
use crate::peg::{Board, Hole, Holes};
use crate::search::Cancel;

/// With more pegs a random position has very many lines, so even the first walk leans to easier ones, which have fewer.
const MANY_PEGS: usize = 12;
/// More positions than a walk has the work to grade.
const MAX_WIDTH: usize = 1 << 24;
/// All the work that one deal may take: a few tenths of a second.
pub const WORK: u64 = 90_000_000;
/// The work of listing and ranking one position.
const CANDIDATE: u64 = 60;
/// A guess is multiplied by a random number from this to five times this, so that seeds differ.
const NOISE: usize = 1 << 16;

/// What a deal must be like. `None` allows anything.
#[derive(Clone, Copy, Debug, Default)]
pub struct Wanted {
    pub difficulty: Option<Difficulty>,
    pub unique: Option<bool>,
}

pub struct Found {
    pub pegs: Holes,
    pub end: Hole,
    pub grade: Grade,
}

/// Each walk that fails makes the next one wider, and makes it lean away from how that one failed.
#[derive(Clone, Copy)]
struct Beam {
    width: usize,
    /// 1 keeps the easier positions, -1 the harder ones, and 0 any.
    lean: i8,
}

/// How one walk ended.
enum Walk {
    Found(Holes, Grade),
    TooHard,
    TooEasy,
}

pub struct GradedDealer<'a> {
    board: &'a Board,
    end: Option<Hole>,
    wanted: Wanted,
    cancel: &'a Cancel,
    jumps: Jumps,
    /// One for each end hole.
    targets: Vec<OnceCell<Target>>,
}

impl<'a> GradedDealer<'a> {
    pub fn new(board: &'a Board, end: Option<Hole>, wanted: Wanted, cancel: &'a Cancel) -> Self {
        let targets = board.all().iter().map(|_| OnceCell::new()).collect();
        Self { board, end, wanted, cancel, jumps: Jumps::new(board), targets }
    }

    /// The seed's deal, if one is found, and the work that it took.
    pub fn deal(&self, pegs: Option<usize>, seed: &str) -> (Option<Found>, u64) {
        let counts = pegs.map_or_else(|| self.peg_counts(seed), |pegs| vec![pegs]);
        let share = WORK / counts.len().max(1) as u64;
        let mut spent = 0;
        let found = counts.into_iter().find_map(|pegs| {
            let mut work = Work { left: share, cancel: self.cancel };
            let found = self.with_pegs(pegs, seed, &mut work);
            spent += share - work.left;
            found
        });
        // After a cancel some tries were cut short, so what a later one found may not be the seed's deal.
        (found.filter(|_| !self.cancel.is_cancelled()), spent)
    }

    /// Every number of pegs to try: those that suit the difficulty in the seed's order, then the nearest others.
    fn peg_counts(&self, seed: &str) -> Vec<usize> {
        let (least, most) = match self.wanted.difficulty {
            Some(Difficulty::Easy) => (5, 7),
            Some(Difficulty::Medium) => (6, 9),
            Some(Difficulty::Hard) => (8, 11),
            Some(Difficulty::Expert) => (10, 12),
            None => (6, 12),
        };
        let mut counts: Vec<usize> = (2..self.board.hole_count().min(MAX_PEGS + 1)).collect();
        Draws::new(seed, 1).shuffle(&mut counts);
        counts.sort_by_key(|&pegs| pegs.abs_diff(pegs.clamp(least, most)));
        counts
    }

    fn target(&self, end: Hole) -> &Target {
        self.targets[usize::from(end)].get_or_init(|| Target::new(&self.jumps, end))
    }

    fn with_pegs(&self, pegs: usize, seed: &str, work: &mut Work) -> Option<Found> {
        // With no filter, it is the deal that the seed gives without a grade, unless that is too large to grade.
        if let Wanted { difficulty: None, unique: None } = self.wanted
            && let Some((pegs, end)) = plain::deal(self.board, pegs, self.end, seed)
        {
            let allowed = work.left.min(WORK / 2);
            let mut own = Work { left: allowed, cancel: self.cancel };
            let graded = grade(&mut Grader::new(&self.jumps, self.target(end), &mut own), pegs);
            work.left -= allowed - own.left;
            if let Ok(grade) = graded {
                return Some(Found { pegs, end, grade });
            }
        }
        let (mut draws, mut width, mut lean) = (Draws::new(seed, 2), 0, i8::from(pegs > MANY_PEGS));
        while work.spend(CANDIDATE * pegs as u64).is_ok() {
            let end = self.end.unwrap_or_else(|| draws.below(self.board.hole_count()) as Hole);
            let mut grader = Grader::new(&self.jumps, self.target(end), work);
            // On a small board, the widest walks then see every position.
            width = if width < 64 { width + 1 } else { MAX_WIDTH.min(width + width / 4) };
            match self.walk(&mut grader, Holes::one(end), pegs, Beam { width, lean }, &mut draws) {
                Ok(Walk::Found(pegs, grade)) => return Some(Found { pegs, end, grade }),
                Ok(Walk::TooEasy) => lean = -1,
                Ok(Walk::TooHard) => lean = 1,
                Err(GaveUp) => (width, lean) = (0, 1),
            }
        }
        None
    }

    /// Undoes jumps at random, keeping `beam.width` positions at a time.
    fn walk(
        &self,
        grader: &mut Grader,
        end: Holes,
        pegs: usize,
        beam: Beam,
        draws: &mut Draws,
    ) -> Result<Walk, GaveUp> {
        let least = self.wanted.difficulty.map_or(0.0, Difficulty::least_chance);
        let mut candidates = vec![end];
        for _ in 1..pegs {
            let mut kept = Vec::new();
            for candidate in candidates {
                let chance = grader.win_chance(candidate)?;
                if chance >= least && (self.wanted.unique != Some(true) || grader.is_unique(candidate)?) {
                    kept.push((chance, candidate));
                }
                if kept.len() == beam.width {
                    break;
                }
            }
            candidates = self.candidates(&kept, beam.lean, draws);
            grader.work.spend(CANDIDATE * candidates.len() as u64)?;
        }
        let mut ending = Walk::TooHard;
        for candidate in candidates {
            let difficulty = Difficulty::of(grader.win_chance(candidate)?);
            if self.wanted.difficulty.is_none_or(|wanted| difficulty == Some(wanted)) {
                let grade = grade(grader, candidate)?;
                if self.wanted.unique.is_none_or(|wanted| grade.unique == wanted) {
                    return Ok(Walk::Found(candidate, grade));
                }
                ending = if grade.unique { Walk::TooEasy } else { Walk::TooHard };
            } else if difficulty < self.wanted.difficulty {
                ending = Walk::TooEasy;
            }
        }
        Ok(ending)
    }

    /// The positions one jump before those `kept`, the most promising first.
    fn candidates(&self, kept: &[(f64, Holes)], lean: i8, draws: &mut Draws) -> Vec<Holes> {
        let earlier = |&(chance, later): &(f64, Holes)| self.jumps.earlier(later).map(move |pegs| (pegs, chance));
        let mut all: Vec<(Holes, f64)> = kept.iter().flat_map(earlier).collect();
        all.sort_by_key(|(pegs, _)| pegs.0);
        // A guess that needs no grading: the chance if only the jumps that lead to kept positions won.
        let mut guess = |ways: &[(Holes, f64)]| {
            let (pegs, total) = (ways[0].0, ways.iter().map(|way| way.1).sum::<f64>());
            let noise = (NOISE + draws.below(4 * NOISE)) as f64;
            let chance = total / self.jumps.legal(pegs).count() as f64;
            (if lean == 0 { noise } else { f64::from(-lean) * noise * chance }, pegs)
        };
        let mut ranked: Vec<_> = all.chunk_by(|one, other| one.0 == other.0).map(&mut guess).collect();
        ranked.sort_by(|one, other| one.0.total_cmp(&other.0));
        ranked.into_iter().map(|(_, pegs)| pegs).collect()
    }
}

pub fn grade(grader: &mut Grader, pegs: Holes) -> Result<Grade, GaveUp> {
    let win_chance = grader.win_chance(pegs)?;
    let difficulty = Difficulty::of(win_chance).expect("undoing jumps makes a position that can be won");
    Ok(Grade { difficulty, win_chance, unique: grader.is_unique(pegs)? })
}
