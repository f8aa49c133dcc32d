//! The search core. It knows no game.

mod budget;
mod verdict;

pub use budget::{Budget, Cancel, Limit, Limits};
pub use verdict::{Analysis, Best, Count, Judged, Shortest, Status, Verdict};
