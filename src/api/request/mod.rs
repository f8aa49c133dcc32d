//! From a body or a query to a checked request.
//!
//! A request's fields are declared once, in up to three structs that derive both their reader and their schema: what it
//! is about, what to do, and its limits. Routes share those structs, which serde's `flatten` cannot do while it also
//! refuses unknown fields and says where an error is.

mod entries;
mod field;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use utoipa::{IntoParams, ToSchema};

use super::Error;
use crate::error::Cause;
pub(crate) use entries::{Entries, field_names};

/// How a request is made from its fields. It cannot be named outside this crate, which seals `Request`.
#[doc(hidden)]
pub trait FromFields: Sized {
    type Subject: DeserializeOwned;
    type Task: DeserializeOwned;
    type Limits: DeserializeOwned;

    /// The results in another route's answer, which is a valid body for this one.
    const IGNORED: &[&str] = &[];

    /// Reads the holes, diagrams and moves, and checks the fields against each other.
    fn check(fields: Fields<Self>) -> Result<Self, Error>;
}

/// A request's fields, each of the right type but not yet checked.
pub struct Fields<R: FromFields> {
    pub(crate) subject: R::Subject,
    pub(crate) task: R::Task,
    pub(crate) limits: R::Limits,
    /// Whether they came in solve's answer.
    pub(crate) is_verdict: bool,
}

#[derive(Clone, Debug, Deserialize, IntoParams, ToSchema)]
pub struct NoFields {}

#[derive(Clone, Copy, Debug, Default, Deserialize, ToSchema)]
pub struct LimitFields {
    /// How long the answer may take, counted from the request's arrival. 5000 by default; at most the server's maximum,
    /// which is 30000 unless its operator chose another.
    pub time_limit_ms: Option<u64>,
    /// The most positions to visit. Unlike time, this budget repeats exactly.
    pub node_limit: Option<u64>,
}

/// The `moves` of a verify request. Only the answer of deal or solve may lack them: it stands for a game not yet begun.
pub(super) fn moves_to_verify(moves: Option<Value>, is_answer: bool) -> Result<Value, Error> {
    let moves = moves.or(is_answer.then(|| Value::Array(Vec::new())));
    moves.ok_or_else(|| Error::of("moves", Cause::NoMoves))
}

/// Parses a field that names one of a few choices.
pub(super) fn choice<T>(field: &'static str, name: Option<&str>) -> Result<Option<T>, Error>
where
    T: std::str::FromStr<Err = crate::error::ParseError>,
{
    name.map(str::parse).transpose().map_err(Error::reading(field))
}

/// The one of these fields that is given, if any is. They exclude each other.
pub(super) fn at_most_one<'a, T, const N: usize>(
    fields: [(&'static str, Option<&'a T>); N],
) -> Result<Option<(&'static str, &'a T)>, Error> {
    let mut given = fields.iter().filter_map(|&(name, value)| Some((name, value?)));
    match (given.next(), given.next()) {
        (Some((one, _)), Some((other, _))) => {
            Err(Cause::ConflictingFields { fields: [one, other], choices: fields.map(|(name, _)| name).into() }.into())
        }
        (only, _) => Ok(only),
    }
}

/// The one of these fields that gives the position.
pub(super) fn just_one<'a, T, const N: usize>(
    fields: [(&'static str, Option<&'a T>); N],
) -> Result<(&'static str, &'a T), Error> {
    at_most_one(fields)?.ok_or_else(|| Cause::NoPosition { choices: fields.map(|(name, _)| name).into() }.into())
}
