//! Solves Tower, a domino patience, and peg solitaire on one search core.
//!
//! [`api`] has one function for each HTTP route, for use without a server.

pub mod api;
pub mod cli;
mod http;
mod peg;
mod search;
mod seed;
mod text;
mod tower;

/// The engine, for this package's own tests, benchmarks and fuzz targets. Not a stable interface.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    pub mod http {
        pub use crate::http::*;
    }
    pub mod peg {
        pub use crate::peg::*;
    }
    pub mod search {
        pub use crate::search::*;
    }
    pub mod tower {
        pub use crate::tower::*;
    }
}
