//! All that the solver asks of the operating system or, in WebAssembly, of the JavaScript around it.

#[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
#[path = "native/mod.rs"]
mod target;
#[cfg(all(target_family = "wasm", target_os = "unknown"))]
#[path = "wasm/mod.rs"]
mod target;

pub use target::*;
