//! The search core. It knows no game: a game implements [`Puzzle`] and picks a [`Method`].

mod beam;
mod budget;
mod chains;
mod count;
pub mod cpu;
mod dead_set;
mod depth_first;
mod fewest_left;
mod judge;
mod key_map;
mod limits;
mod line;
mod meet;
mod memory;
mod portfolio;
mod puzzle;
mod reversible;
mod turns;
mod undo;
mod verdict;
mod waves;

pub use beam::widen;
pub use budget::Budget;
#[cfg(test)]
pub use chains::fewest_chains_without_beams;
pub use chains::{Chained, fewest_chains};
pub use count::count;
pub use depth_first::DepthFirst;
pub use fewest_left::fewest_left;
#[cfg(any(test, feature = "internals"))]
pub use judge::Exhausted;
pub use judge::{Method, analyze, solve};
pub use key_map::KeyMap;
pub use limits::{Cancel, Limit, Limits, Meter, Progress};
pub use line::Line;
pub use meet::can_be_won;
pub use memory::{Buffer, Memory};
pub use portfolio::Portfolio;
pub use puzzle::{GROUP, Key, Puzzle, Rules, bits_where};
pub use reversible::{Reversible, Step, Steps};
pub use turns::Turns;
pub use undo::{Undone, fewest_undone};
pub use verdict::{Analysis, Best, Count, EXHAUSTED, Judged, Shortest, Status, Verdict};
