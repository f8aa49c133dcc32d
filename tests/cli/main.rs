//! The command line, through the real binary.

mod batch;
mod certificates;
mod commands;
mod examples;
mod files;
mod packs;
mod pictures;
mod program;
