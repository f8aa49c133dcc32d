//! Seeded deals: the first of a seed's shuffles that passes the filters.

mod shuffle;
mod survey;
mod symmetry;

use std::fmt;

use self::shuffle::shuffle;
pub use self::survey::{Survey, Tally};
use super::Layout;
use super::solve::engine::game::Game;
use super::solve::is_solvable;
use crate::common::pack::{self, Attempt};
use crate::common::{Difficulty, Draws};
use crate::search::{self, Budget, Rules};

/// Makes deals from seeds. The same filters and seed give the same deal on every platform and in every release.
///
/// ```
/// use solitaire_solver::{Difficulty, tower};
///
/// let deal = tower::Dealer::new().difficulty(Difficulty::Hard).deal("day-359")?;
/// assert_eq!(deal.layout.tile_count(), 28);
/// # Ok::<(), tower::DealError>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Dealer {
    solvable: Option<bool>,
    difficulty: Option<Difficulty>,
}

/// A full layout, and how hard it is.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Deal {
    /// Four columns of seven tiles.
    pub layout: Layout,
    /// The exact chance that uniformly random play wins.
    pub win_chance: f64,
    /// `None` exactly when the deal cannot be won.
    pub difficulty: Option<Difficulty>,
}

/// Why no deal was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DealError {
    /// The deal was to be unsolvable and also to have a difficulty.
    UnsolvableWithDifficulty,
}

impl fmt::Display for DealError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::UnsolvableWithDifficulty => f.write_str("Only a solvable deal has a difficulty."),
        }
    }
}

impl std::error::Error for DealError {}

impl Dealer {
    /// Shuffles fairly under the redeal rule, with no filter.
    pub fn new() -> Self {
        Self::default()
    }

    /// Deals again until the layout can be won (`true`) or cannot (`false`).
    pub fn solvable(self, solvable: impl Into<Option<bool>>) -> Self {
        Self { solvable: solvable.into(), ..self }
    }

    /// Deals again until the layout has this difficulty, and so can be won.
    pub fn difficulty(self, difficulty: impl Into<Option<Difficulty>>) -> Self {
        Self { difficulty: difficulty.into(), ..self }
    }

    /// The first of the seed's deals that passes the filters. A seed is any text.
    pub fn deal(&self, seed: &str) -> Result<Deal, DealError> {
        self.check().map(|()| self.first_to_pass(seed))
    }

    /// Deals of which no two are alike, each with a seed that gives it on its own. Layouts are alike if they differ
    /// only by the order of the columns, by columns turned upside down, and by renaming the numbers.
    ///
    /// They are made on up to `threads` threads, and do not depend on how many.
    pub fn pack(&self, seed: &str, threads: usize) -> Result<impl Iterator<Item = (String, Deal)> + use<>, DealError> {
        self.check()?;
        let dealer = self.clone();
        let attempt = move |seed: &str| Attempt { deal: Some(dealer.first_to_pass(seed)), effort: 1 };
        Ok(pack::distinct(seed, threads, attempt, |deal: &Deal| symmetry::canonical(&deal.layout)))
    }

    fn check(&self) -> Result<(), DealError> {
        let is_contradictory = self.solvable == Some(false) && self.difficulty.is_some();
        if is_contradictory { Err(DealError::UnsolvableWithDifficulty) } else { Ok(()) }
    }

    fn first_to_pass(&self, seed: &str) -> Deal {
        let mut draws = Draws::new(seed, 0);
        loop {
            let layout = shuffle(&mut draws, true);
            if self.solvable.is_none_or(|wanted| is_solvable(&layout) == wanted) {
                let deal = grade(layout);
                if self.difficulty.is_none_or(|wanted| deal.difficulty == Some(wanted)) {
                    return deal;
                }
            }
        }
    }
}

fn grade(layout: Layout) -> Deal {
    let mut game = Game::new(&layout);
    let start = game.start();
    let count = search::count(&mut game, &[start], &mut Budget::default());
    let win_chance = count.expect("a deal has too few positions to run out of memory")[0].win_chance;
    Deal { layout, win_chance, difficulty: Difficulty::of(win_chance) }
}
