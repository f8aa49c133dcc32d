//! Seeded puzzles that can be won, and their grades and ratings.
//!
//! A seed's deal is a promise. Nothing here leans on the search, which is free to change, and the draws, scores, tries
//! and counts of work in this module never do.

mod graded;
mod grader;
mod instinct;
mod levels;
mod plain;
pub(super) mod rating;
mod symmetric;

use std::collections::HashSet;
use std::convert::Infallible;
use std::ops::RangeInclusive;

use self::graded::{GradedDealer, Wanted};
use self::grader::Work;
use self::levels::Levels;
use self::symmetric::Figures;
pub use self::symmetric::LevelSymmetry;
use super::solve::symmetry::Symmetry;
use super::{Board, Cell, Error, Finish, Hole, HoleName, Holes, Problem};
use crate::common::Difficulty;
use crate::common::pack::{self, Attempt};
use crate::search::Cancel;

/// How far a deal's rating may lie from the one asked for, in hundredths. Rounding that one takes up the rest of 0.5.
const TOLERANCE: u32 = 49;

/// Makes puzzles that can be won. The same settings and seed give the same deal on every platform and in every release.
///
/// ```
/// use solitaire_solver::Difficulty;
/// use solitaire_solver::peg::{Board, Dealer};
///
/// let dealer = Dealer::new(Board::named("english")?).pegs(9).ending_on("d4")?;
/// assert_eq!(dealer.deal("day-359")?.problem.position().peg_count(), 9);
///
/// let grade = dealer.difficulty(Difficulty::Hard).unique(true).deal("day-359")?.grade.unwrap();
/// assert!(grade.unique && grade.win_chance < 0.02);
/// # Ok::<(), solitaire_solver::peg::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Dealer {
    board: Board,
    pegs: Option<usize>,
    end: Option<Hole>,
    /// `None` if deals are not graded.
    wanted: Option<Wanted>,
    symmetry: Option<LevelSymmetry>,
    is_rated: bool,
    /// In hundredths.
    rating: Option<u32>,
    cancel: Cancel,
}

/// A puzzle that can be won.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Deal {
    /// The position, to be played down to one peg on `end`.
    pub problem: Problem,
    /// The hole of the last peg.
    pub end: Cell,
    /// How hard it is, if the dealer grades.
    pub grade: Option<Grade>,
    /// Its [rating](super::AnalyzeOptions::rating), if the dealer rates.
    pub rating: Option<f64>,
}

/// How hard a puzzle is.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Grade {
    /// The band in which `win_chance` lies.
    pub difficulty: Difficulty,
    /// The exact chance that uniformly random play ends with one peg on the end hole.
    pub win_chance: f64,
    /// Whether all winning lines make the same jumps, and differ only in their order.
    pub unique: bool,
}

impl Dealer {
    /// Fills half the holes, lets the seed pick the end hole, and does not grade.
    pub fn new(board: Board) -> Self {
        let cancel = Cancel::default();
        Self { board, pegs: None, end: None, wanted: None, symmetry: None, is_rated: false, rating: None, cancel }
    }

    /// How many pegs a deal has.
    pub fn pegs(self, pegs: impl Into<Option<usize>>) -> Self {
        Self { pegs: pegs.into(), ..self }
    }

    /// The hole of the last peg.
    pub fn ending_on(self, end: impl HoleName) -> Result<Self, Error> {
        Ok(Self { end: Some(end.hole_on(&self.board)?), ..self })
    }

    /// Gives each deal its [`Grade`]. It then has at most 16 pegs, and by default the seed picks how many.
    pub fn graded(self) -> Self {
        Self { wanted: Some(self.wanted.unwrap_or_default()), ..self }
    }

    /// Makes [graded](Self::graded) deals of this difficulty.
    pub fn difficulty(self, difficulty: Difficulty) -> Self {
        Self { wanted: Some(Wanted { difficulty: Some(difficulty), ..self.wanted.unwrap_or_default() }), ..self }
    }

    /// Makes [graded](Self::graded) deals that have one solution up to the order of its jumps (`true`), or several.
    pub fn unique(self, unique: bool) -> Self {
        Self { wanted: Some(Wanted { unique: Some(unique), ..self.wanted.unwrap_or_default() }), ..self }
    }

    /// Makes figures with this symmetry, which their end hole has too. The board may have up to 45 holes, and by
    /// default the seed picks the number of pegs.
    pub fn symmetry(self, symmetry: LevelSymmetry) -> Self {
        Self { symmetry: Some(symmetry), ..self }
    }

    /// Gives each deal its [rating](super::AnalyzeOptions::rating), and changes nothing else.
    pub fn rated(self) -> Self {
        Self { is_rated: true, ..self }
    }

    /// Makes [rated](Self::rated) deals within 0.5 of this rating. By default the seed picks a number of pegs that suits.
    pub fn rating(self, rating: f64) -> Self {
        Self { rating: Some(in_hundredths(rating)), ..self.rated() }
    }

    /// Lets `cancel` stop a graded, rated or symmetric deal from another thread. Others take a few milliseconds at most.
    pub fn with_cancel(self, cancel: &Cancel) -> Self {
        Self { cancel: cancel.clone(), ..self }
    }

    /// The seed's deal. A seed is any text. The number of tries is fixed, so a nearly full board or a rare grade can
    /// fail.
    pub fn deal(&self, seed: &str) -> Result<Deal, Error> {
        self.check()?;
        let deal = self.attempt(seed).deal;
        deal.ok_or_else(|| self.failure())
    }

    /// Deals of which no two are turns or reflections of each other, each with a seed that gives it on its own.
    ///
    /// They are made on up to `threads` threads, and do not depend on how many. They end when no new one can be found.
    ///
    /// ```
    /// use solitaire_solver::peg::{Board, Dealer};
    ///
    /// let dealer = Dealer::new(Board::named("triangle5")?).pegs(7).unique(true);
    /// for (seed, deal) in dealer.pack("levels", 2)?.take(10) {
    ///     assert_eq!(dealer.deal(&seed)?, deal);
    /// }
    /// # Ok::<(), solitaire_solver::peg::Error>(())
    /// ```
    pub fn pack(&self, seed: &str, threads: usize) -> Result<impl Iterator<Item = (String, Deal)> + use<>, Error> {
        self.check()?;
        let dealer = self.clone();
        Ok(pack::distinct(seed, threads, move |seed| dealer.attempt(seed), self.likeness()))
    }

    /// Up to `count` deals, no two alike, whose ratings rise evenly through `ratings`. Each comes with a seed that
    /// gives it on its own, if the dealer is also told its number of pegs.
    ///
    /// ```
    /// use solitaire_solver::peg::{Board, Dealer, LevelSymmetry};
    ///
    /// let dealer = Dealer::new(Board::named("english")?).symmetry(LevelSymmetry::Mirror).rated();
    /// for (seed, deal) in dealer.campaign("levels", 3.0..=6.0, 5)? {
    ///     assert_eq!(dealer.clone().pegs(deal.problem.position().peg_count()).deal(&seed)?, deal);
    /// }
    /// # Ok::<(), solitaire_solver::peg::Error>(())
    /// ```
    pub fn campaign(
        &self,
        seed: &str,
        ratings: RangeInclusive<f64>,
        count: usize,
    ) -> Result<Vec<(String, Deal)>, Error> {
        self.check()?;
        let [first, last] = [ratings.start(), ratings.end()].map(|&rating| in_hundredths(rating));
        let (levels, likeness, mut seen) = (Levels::new(self), self.likeness(), HashSet::new());
        let mut found = Vec::new();
        // Both ends come first, so that a range that cannot be met is soon refused.
        for index in (0..count).map(|turn| (turn + count - 1) % count).filter(|_| first <= last) {
            let aim = first + (u64::from(last - first) * index as u64 / (count as u64 - 1).max(1)) as u32;
            let margin = TOLERANCE.min((last - first) / 2);
            let ratings = around(aim.clamp(first + margin, last - margin));
            let is_new = |deal: &Deal| !seen.contains(&likeness(deal));
            match levels.find(&format!("{seed}-{index}"), Some(ratings), is_new, &mut self.work()) {
                Ok(level) => found.extend(seen.insert(likeness(&level.1)).then_some(level)),
                Err(_) if index == 0 || index == count - 1 || self.cancel.is_cancelled() => return Err(self.failure()),
                Err(_) => {}
            }
        }
        found.sort_by(|(_, one), (_, other)| one.rating.partial_cmp(&other.rating).expect("ratings are numbers"));
        if first <= last { Ok(found) } else { Err(Error::NoDealFound) }
    }

    /// What is the same in deals that are turns or reflections of each other.
    fn likeness(&self) -> impl Fn(&Deal) -> Option<(u128, Option<Hole>)> + use<> {
        let symmetries = Symmetry::all(&self.board);
        move |Deal { problem, end, .. }| {
            let end = problem.board.hole_at(*end);
            symmetries.iter().map(|turn| (turn.image(problem.pegs).0, end.map(|end| turn.hole(end)))).min()
        }
    }

    /// Whether it has a symmetry or a rating to meet.
    pub(crate) fn makes_levels(&self) -> bool {
        self.symmetry.is_some() || self.rating.is_some()
    }

    /// Whether a deal may take more than a few milliseconds.
    pub(crate) fn is_slow(&self) -> bool {
        self.is_graded() || self.is_rated || self.makes_levels()
    }

    pub(crate) fn is_graded(&self) -> bool {
        self.wanted.is_some()
    }

    fn failure(&self) -> Error {
        if self.cancel.is_cancelled() { Error::Cancelled } else { Error::NoDealFound }
    }

    fn work(&self) -> Work<'_> {
        Work { left: graded::WORK, cancel: &self.cancel }
    }

    pub(crate) fn check(&self) -> Result<(), Error> {
        if let Some(symmetry) = self.symmetry {
            let (holes, most) = (self.board.hole_count(), symmetric::MAX_HOLES);
            if holes > most {
                return Err(Error::TooLargeForSymmetry { holes, most });
            }
            let ends = Figures::ends(&self.board, symmetry);
            if !self.end.map_or(ends.count() > 0, |end| ends.contains(end)) {
                return Err(Error::NoSymmetricEnd { symmetry, ends: self.board.cells_of(ends).collect() });
            }
        }
        let most = (self.board.hole_count() - 1).min(if self.is_graded() { grader::MAX_PEGS } else { usize::MAX });
        match self.pegs {
            Some(pegs) if !(1..=most).contains(&pegs) => Err(Error::PegsOutOfRange { pegs, most }),
            None if most == 0 => Err(Error::NoDealFound),
            _ => Ok(()),
        }
    }

    fn deal_of(&self, pegs: Holes, end: Hole) -> Deal {
        let problem = Problem { board: self.board.clone(), pegs, finish: Finish::Pattern(Holes::one(end)) };
        Deal { problem, end: self.board.cell(end), grade: None, rating: None }
    }

    fn attempt(&self, seed: &str) -> Attempt<Deal> {
        let board = &self.board;
        let effort = |work: u64| 1 + work * pack::FULL_EFFORT / graded::WORK;
        let mut attempt = if self.makes_levels() {
            let mut work = self.work();
            let found = Levels::new(self).find(seed, self.rating.map(around), |_| true, &mut work);
            Attempt { deal: found.ok().map(|(_, deal)| deal), effort: effort(graded::WORK.saturating_sub(work.left)) }
        } else if let Some(wanted) = self.wanted {
            let (found, work) = GradedDealer::new(board, self.end, wanted, &self.cancel).deal(self.pegs, seed);
            let deal = found.map(|found| Deal { grade: Some(found.grade), ..self.deal_of(found.pegs, found.end) });
            Attempt { deal, effort: effort(work) }
        } else {
            let found = plain::deal(board, self.pegs.unwrap_or(board.hole_count() / 2), self.end, seed);
            Attempt {
                deal: found.map(|(pegs, end)| self.deal_of(pegs, end)),
                effort: if found.is_some() { 1 } else { 20 },
            }
        };
        if let Some(deal) = attempt.deal.as_mut().filter(|deal| self.is_rated && deal.rating.is_none()) {
            let Ok(rating) = rating::rate(&deal.problem, || Ok::<(), Infallible>(()));
            deal.rating = Some(rating);
        }
        attempt
    }
}

/// No problem rates 200.
fn in_hundredths(rating: f64) -> u32 {
    (rating.min(200.0) * 100.0).round() as u32
}

fn around(rating: u32) -> RangeInclusive<u32> {
    rating.saturating_sub(TOLERANCE)..=rating + TOLERANCE
}
