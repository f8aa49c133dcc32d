//! Seeded puzzles, made by undoing jumps from the end hole, so that each can be won.
//!
//! A seed's deal is a promise. Nothing here leans on the search, which is free to change, and the draws, scores, tries
//! and counts of work in this module never do.

mod graded;
mod grader;
mod plain;

use graded::{GradedDealer, Wanted};

use super::solve::symmetry::Symmetry;
use super::{Board, Cell, Error, Finish, Hole, HoleName, Holes, Problem};
use crate::common::Difficulty;
use crate::common::pack::{self, Attempt};
use crate::search::Cancel;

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
        Self { board, pegs: None, end: None, wanted: None, cancel: Cancel::default() }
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

    /// Lets `cancel` stop a [graded](Self::graded) deal from another thread. Other deals take a few milliseconds at most.
    pub fn with_cancel(self, cancel: &Cancel) -> Self {
        Self { cancel: cancel.clone(), ..self }
    }

    /// The seed's deal. A seed is any text. The number of tries is fixed, so a nearly full board or a rare grade can
    /// fail.
    pub fn deal(&self, seed: &str) -> Result<Deal, Error> {
        self.check()?;
        let deal = self.attempt(seed).deal;
        deal.ok_or_else(|| if self.cancel.is_cancelled() { Error::Cancelled } else { Error::NoDealFound })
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
        let (dealer, symmetries) = (self.clone(), Symmetry::all(&self.board));
        let key = move |Deal { problem, end, .. }: &Deal| {
            let end = problem.board.hole_at(*end);
            symmetries.iter().map(|turn| (turn.image(problem.pegs).0, end.map(|end| turn.hole(end)))).min()
        };
        Ok(pack::distinct(seed, threads, move |seed| dealer.attempt(seed), key))
    }

    pub(crate) fn is_graded(&self) -> bool {
        self.wanted.is_some()
    }

    pub(crate) fn check(&self) -> Result<(), Error> {
        let most = (self.board.hole_count() - 1).min(if self.is_graded() { grader::MAX_PEGS } else { usize::MAX });
        match self.pegs {
            Some(pegs) if !(1..=most).contains(&pegs) => Err(Error::PegsOutOfRange { pegs, most }),
            None if most == 0 => Err(Error::NoDealFound),
            _ => Ok(()),
        }
    }

    fn attempt(&self, seed: &str) -> Attempt<Deal> {
        let board = &self.board;
        let deal = |pegs, end, grade| {
            let problem = Problem { board: board.clone(), pegs, finish: Finish::Pattern(Holes::one(end)) };
            Deal { problem, end: board.cell(end), grade }
        };
        let Some(wanted) = self.wanted else {
            let found = plain::deal(board, self.pegs.unwrap_or(board.hole_count() / 2), self.end, seed);
            let effort = if found.is_some() { 1 } else { 20 };
            return Attempt { deal: found.map(|(pegs, end)| deal(pegs, end, None)), effort };
        };
        let (found, work) = GradedDealer::new(board, self.end, wanted, &self.cancel).deal(self.pegs, seed);
        let deal = found.map(|found| deal(found.pegs, found.end, Some(found.grade)));
        Attempt { deal, effort: 1 + work * pack::FULL_EFFORT / graded::WORK }
    }
}
