//! Random numbers that differ on every run.

pub use getrandom::u64;
