//! The English board, solved outright: a table of the positions that can end on each hole.

mod block;
mod build;
mod closure;
mod layout;
mod oracle;
mod table;
mod tables;

pub(super) use oracle::{English, Oracle};
pub use tables::Tables;
