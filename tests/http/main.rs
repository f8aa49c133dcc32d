//! The real binary, over real sockets. Tests wait for events, and never assert how long one took.
#![cfg(unix)]

#[path = "../support/client.rs"]
mod client;
mod embedded;
#[path = "../support/server.rs"]
mod server;

mod connections;
mod deals;
mod deployment;
mod errors;
mod framing;
mod lanes;
mod limits;
mod openapi;
mod operations;
mod readme;
mod shutdown;
mod site;
mod solving;
mod startup;
