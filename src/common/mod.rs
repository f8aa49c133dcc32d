//! What both games have in common beyond the search: explanations, grades, packs, pictures, replays, reviews and
//! seeded draws.

mod difficulty;
pub mod explanation;
pub mod pack;
pub mod picture;
mod replay;
pub mod review;
mod seed;

pub use difficulty::Difficulty;
pub use explanation::Explanation;
pub use replay::Replay;
pub use review::{Mistake, Review, Step};
pub use seed::Draws;
