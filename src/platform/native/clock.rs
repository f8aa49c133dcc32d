//! The monotonic clock.

pub use std::time::Instant;
