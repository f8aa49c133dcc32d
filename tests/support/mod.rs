//! Test data and textbook solvers, for the engine's tests and its benchmarks. The solvers share no code with it.

pub mod cases;
pub mod naive_peg;
pub mod naive_tower;
