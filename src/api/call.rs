//! The circumstances of one request, and the budget that follows from them.

use std::time::Duration;

use super::verdict::{Cost, Wording};
use crate::platform::clock::Instant;
use crate::search::{Budget, Cancel, Limit, Limits};

/// When a request arrived, and how to stop it. The default arrives now.
#[derive(Debug)]
pub struct Call {
    arrived: Instant,
    cancel: Cancel,
}

impl Default for Call {
    fn default() -> Self {
        Self::new(Instant::now(), Cancel::default())
    }
}

impl Call {
    /// The request's `time_limit_ms` counts from `arrived`.
    pub fn new(arrived: Instant, cancel: Cancel) -> Self {
        Self { arrived, cancel }
    }

    pub(super) fn start(&self, time_limit: Duration, limits: Limits, wording: Wording) -> Run {
        let budget = Budget::until(self.arrived.checked_add(time_limit), limits.with_cancel(&self.cancel));
        Run { started: Instant::now(), wording, budget }
    }
}

/// The searching done for one call.
pub(super) struct Run {
    started: Instant,
    wording: Wording,
    pub budget: Budget,
}

impl Run {
    /// `limit` is what cut any part of the answer short.
    pub fn finish(self, limit: Option<Limit>) -> Cost {
        Cost {
            limit: limit.map(|limit| self.wording.limit(limit).kind),
            elapsed_ms: self.started.elapsed().as_nanos() as f64 / 1e6,
            nodes: self.budget.nodes(),
        }
    }
}
