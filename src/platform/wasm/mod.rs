//! The platform in WebAssembly, where the standard library has no clock, threads or mapped memory.

pub mod clock;
pub mod host;
pub mod pages;
pub mod random;
pub mod threads;
pub mod unicode;
