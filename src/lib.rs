//! Solves [`tower`], a domino patience, and [`peg`] solitaire on any board.
//!
//! A [`Verdict`] is never wrong: a win comes with a line that has been replayed, a loss is proved, and whatever the
//! [`Limits`] cut short is unknown.
//!
//! ```
//! use solitaire_solver::peg::{Board, Problem, Solver};
//! use solitaire_solver::{Limits, Verdict};
//!
//! let problem = Problem::single_vacancy(Board::named("french")?, "d4")?;
//! match Solver::new().solve(&problem, &Limits::default()) {
//!     Verdict::Solvable(line) => println!("{line}"),
//!     Verdict::Unsolvable(proof) => println!("no win: {proof}"),
//!     Verdict::Unknown(limit) => println!("stopped by {limit}"),
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`api`] has one function for each HTTP route, for programs that pass JSON along.
//!
//! # Features
//!
//! Both are on by default. The library needs neither.
//!
//! - `cli`: the command line.
//! - `server`: its `serve` command, with the HTTP service and the page.

#![deny(missing_docs)]

pub mod api;
#[cfg(feature = "cli")]
pub mod cli;
mod common;
mod error;
#[cfg(feature = "server")]
#[cfg_attr(feature = "internals", allow(missing_docs))]
mod http;
pub mod peg;
mod platform;
#[cfg_attr(feature = "internals", allow(missing_docs))]
mod search;
mod text;
pub mod tower;
#[cfg(all(target_family = "wasm", target_os = "unknown"))]
mod wasm;

pub use common::picture::Picture;
pub use common::{Difficulty, Explanation, Mistake, Replay, Review, Step};
pub use error::{Cause, Excerpt, Expected, Location, ParseError, Warning};
pub use search::{Analysis, Best, Cancel, Count, Judged, Limit, Limits, Line, Meter, Shortest, Status, Verdict};

/// Runs the README's Rust example as a test.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

/// What this package's own tests and benchmarks need beyond the public interface. It promises nothing.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    #[cfg(feature = "server")]
    pub mod http {
        pub use crate::http::*;
    }

    pub mod search {
        pub use crate::search::*;
    }

    /// How many English tables are built.
    pub fn table_count(solver: &crate::peg::Solver) -> usize {
        solver.tables.built_count()
    }

    /// How many positions each English table built so far holds, by its end hole.
    pub fn table_sizes(solver: &crate::peg::Solver) -> Vec<(crate::peg::Cell, u64)> {
        solver.tables.sizes()
    }
}
