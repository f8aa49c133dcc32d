//! The platform under an operating system.

pub mod clock;
pub mod pages;
pub mod random;
pub mod threads;
pub mod unicode;
