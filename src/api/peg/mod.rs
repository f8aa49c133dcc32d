//! Peg solitaire's routes.

pub(crate) mod answers;
mod referee;
pub(crate) mod requests;
mod routes;
pub(crate) mod setup;
