//! What was written against a release keeps working: its Rust items, its routes and its command line.
//!
//! Each release has a folder, with a program that uses its Rust items and `.jsonl` files of what its binary answered.
//! Do not edit either to make a test pass. To add a case, write its line without `answer`, and record it:
//!
//! ```sh
//! RECORD_FROM=/path/to/the/released/binary cargo test --test released
//! ```

#[allow(dead_code, reason = "the HTTP tests use the rest")]
#[path = "../support/client.rs"]
mod client;
#[allow(dead_code, reason = "the HTTP tests use the rest")]
#[path = "../support/server.rs"]
mod server;

mod commands;
mod compare;
mod incidental;
mod recording;
mod routes;

#[path = "1.0.0/library.rs"]
mod library_1_0_0;
#[path = "1.1.0/library/mod.rs"]
mod library_1_1_0;
