//! Test data and textbook solvers, for the engine's tests and its benchmarks. The solvers share no code with it.
//!
//! `client.rs` and `server.rs` stand apart: the tests that start the service include them by path.

pub mod cases;
pub mod certificates;
pub mod naive_peg;
pub mod naive_tower;
pub mod second_player;
