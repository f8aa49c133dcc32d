//! What keeps a layout from being won, in a player's terms.

use std::fmt;

use super::Tile;
use crate::common::explanation::{NO_SHORT_REASON, pieces};

/// What keeps a layout from being won, from the simplest kind on. It displays as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Obstacle {
    /// No two open tiles show the same number.
    NoMove,
    /// An odd number of tiles share no number with the others, so they cannot all be paired.
    #[non_exhaustive]
    OddGroup {
        /// The smallest such group, column by column.
        tiles: Vec<Tile>,
    },
    /// No line of play removes these tiles.
    #[non_exhaustive]
    Stuck {
        /// All of them, column by column.
        tiles: Vec<Tile>,
    },
    /// Every line loses, for no short reason.
    Exhausted,
}

impl fmt::Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let named = |tiles: &[Tile]| pieces(["The tile", "The tiles", "of the tiles"], tiles.iter());
        match self {
            Self::NoMove => f.write_str("No two open tiles show the same number."),
            Self::OddGroup { tiles } if tiles.len() == 1 => {
                write!(f, "{} shares no number with any other, so it has no partner.", named(tiles))
            }
            Self::OddGroup { tiles } => {
                write!(f, "{} can only pair with each other, and there is an odd number of them.", named(tiles))
            }
            Self::Stuck { tiles } => write!(f, "{} can never be taken, whatever is played.", named(tiles)),
            Self::Exhausted => f.write_str(NO_SHORT_REASON),
        }
    }
}
