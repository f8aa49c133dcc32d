//! The Tower's routes.

pub(crate) mod answers;
mod plain;
mod referee;
pub(crate) mod requests;
mod routes;
