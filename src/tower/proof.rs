//! Why a layout cannot be won.

use std::fmt;

use crate::search::EXHAUSTED;

/// Why a layout cannot be won. It displays as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Proof {
    /// Tiles leave in pairs, and their number is odd.
    OddTiles,
    /// A complete search found no win.
    Exhausted,
}

impl Proof {
    pub(crate) fn sentence(&self) -> &'static str {
        match self {
            Self::OddTiles => "Tiles leave in pairs, and there is an odd number of them.",
            Self::Exhausted => EXHAUSTED,
        }
    }
}

impl fmt::Display for Proof {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.sentence())
    }
}
