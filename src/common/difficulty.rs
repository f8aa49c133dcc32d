//! How hard a deal is.

use std::fmt;
use std::str::FromStr;

use crate::error::ParseError;
use crate::text;

/// How hard a winnable deal is, by the exact chance that uniformly random play wins it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Difficulty {
    /// A chance from 0.1.
    Easy,
    /// A chance from 0.02.
    Medium,
    /// A chance from 0.002.
    Hard,
    /// Any smaller chance above zero.
    Expert,
}

impl Difficulty {
    pub(crate) const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// `None` if random play never wins.
    pub(crate) fn of(win_chance: f64) -> Option<Self> {
        Self::ALL.into_iter().find(|level| win_chance > 0.0 && win_chance >= level.least_chance())
    }

    pub(crate) fn least_chance(self) -> f64 {
        match self {
            Self::Easy => 0.1,
            Self::Medium => 0.02,
            Self::Hard => 0.002,
            Self::Expert => 0.0,
        }
    }

    /// Small puzzles have chances of exactly 1/10, 1/50 or 1/500, which a sum of floats can miss by a bit.
    pub(crate) fn without_rounding_error(win_chance: f64) -> f64 {
        let mut thresholds = Self::ALL.into_iter().map(Self::least_chance);
        thresholds.find(|least| (win_chance - least).abs() < least * 1e-13).unwrap_or(win_chance)
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        }
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Difficulty {
    type Err = ParseError;

    fn from_str(name: &str) -> Result<Self, ParseError> {
        text::choose("difficulty", name, Self::ALL, Self::name)
    }
}
