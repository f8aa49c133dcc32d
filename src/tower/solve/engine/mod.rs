//! A layout as the search sees it: the eight ends of its columns, packed into one word.

pub(super) mod ends;
pub mod game;
mod splits;
