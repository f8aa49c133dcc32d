//! What both games have in common beyond the search: grades, packs, pictures, replays and seeded draws.

mod difficulty;
pub mod pack;
pub mod picture;
mod replay;
mod seed;

pub use difficulty::Difficulty;
pub use replay::Replay;
pub use seed::Draws;
