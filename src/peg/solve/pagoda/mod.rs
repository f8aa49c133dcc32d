//! Pagoda functions: weights on the holes whose total no jump raises. A position that weighs less than every finish is
//! lost.

mod partition;
mod pruning;
mod refuter;
mod region;
mod region_index;
mod set;
mod simplex;

pub use pruning::{Pagodas, RegionIndexes, UsedSet};
pub use refuter::Refuter;
