//! What a route tells the shells about itself.

use serde_json::Value;

use super::request::{FromFields, LimitFields};
use crate::peg;

/// A route is known by the type of its request.
#[doc(hidden)]
pub trait Route: FromFields {
    const DOCS: Docs;

    /// What kind of work the request is, so that a server can keep slow work from delaying quick work.
    fn work(&self, _: &peg::Solver) -> Work {
        Work::Quick
    }

    fn limits(&self) -> LimitFields {
        LimitFields::default()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Work {
    /// It takes a few milliseconds at most.
    Quick,
    /// It may take until its time limit.
    Search,
    /// A slow deal, such as a graded one, may take a large part of a second. A seeded one is the same every time.
    Deal { is_slow: bool, is_seeded: bool },
}

/// What `openapi.yaml` says about a route.
pub struct Docs {
    pub summary: &'static str,
    pub description: &'static str,
    /// Describes the body, if the route takes one.
    pub body: &'static str,
    /// Bodies in JSON, each with its title. The first is also the example of the body's schema.
    pub examples: &'static [(&'static str, &'static str)],
    /// Describes the answer.
    pub answer: &'static str,
}

impl Docs {
    pub fn examples(&self) -> impl Iterator<Item = (&'static str, Value)> + use<> {
        self.examples.iter().map(|&(title, json)| (title, serde_json::from_str(json).expect("an example is JSON")))
    }
}
