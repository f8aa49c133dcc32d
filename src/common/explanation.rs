//! Why a position is lost, in either game.

use crate::search::{Best, Limit};

pub(crate) const NO_SHORT_REASON: &str = "No short reason was found, but every way to play on has been ruled out.";

/// Why a position is lost, in the game's own terms.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation<Obstacle> {
    /// The simplest reason that was found to hold.
    pub obstacle: Obstacle,
    /// The fewest pieces that any play leaves. `None` if a limit came first, or if a win leaves several pegs.
    pub left: Option<u32>,
    /// What ended the search for a simpler obstacle, or for `left`. The obstacle is true all the same.
    pub limit: Option<Limit>,
}

impl<Obstacle> Explanation<Obstacle> {
    /// Takes `left` from the line that leaves the fewest pieces.
    pub(crate) fn with_best<Move>(self, best: &Best<Move>) -> Self {
        Self { left: best.is_optimal().then_some(best.left), limit: self.limit.or(best.limit), ..self }
    }
}

/// "The peg on 13", "The pegs on 13 and 57" or, if they are too many to name, "9 of the pegs".
pub(crate) fn pieces([one, many, counted]: [&str; 3], names: impl Iterator<Item = impl ToString>) -> String {
    const MOST_NAMED: usize = 6;
    match &names.map(|name| name.to_string()).collect::<Vec<_>>()[..] {
        [only] => format!("{one} {only}"),
        [others @ .., last] if others.len() < MOST_NAMED => format!("{many} {} and {last}", others.join(", ")),
        all => format!("{} {counted}", all.len()),
    }
}
