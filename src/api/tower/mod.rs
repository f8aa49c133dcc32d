//! The Tower's routes.

pub(crate) mod answers;
mod referee;
pub(crate) mod requests;
mod routes;
