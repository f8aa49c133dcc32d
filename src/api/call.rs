//! The circumstances of one request, and the limits that follow from them.

use std::time::Duration;

use super::verdict::{Cost, Wording};
use crate::platform::clock::Instant;
use crate::search::{Cancel, Limit, Limits, Meter, Progress};

/// When a request arrived, and how to stop it. The default arrives now.
#[derive(Debug)]
pub struct Call {
    arrived: Instant,
    pub(super) cancel: Cancel,
    pub(crate) progress: Option<Progress>,
}

impl Default for Call {
    fn default() -> Self {
        Self::new(Instant::now(), Cancel::default())
    }
}

impl Call {
    /// The request's `time_limit_ms` counts from `arrived`.
    pub fn new(arrived: Instant, cancel: Cancel) -> Self {
        Self { arrived, cancel, progress: None }
    }

    pub(super) fn start(&self, time_limit: Duration, limits: Limits, wording: Wording) -> Run {
        let (started, meter) = (Instant::now(), Meter::default());
        let time_left = time_limit.saturating_sub(started.saturating_duration_since(self.arrived));
        let limits = limits.with_progress(self.progress.clone());
        Run {
            started,
            wording,
            limits: limits.with_time(time_left).with_cancel(&self.cancel).with_meter(&meter),
            meter,
        }
    }
}

/// The searching done for one call.
pub(super) struct Run {
    started: Instant,
    wording: Wording,
    meter: Meter,
    pub limits: Limits,
}

impl Run {
    /// `limit` is what cut any part of the answer short.
    pub fn finish(self, limit: Option<Limit>) -> Cost {
        Cost {
            limit: limit.map(|limit| self.wording.limit(limit).kind),
            elapsed_ms: self.started.elapsed().as_nanos() as f64 / 1e6,
            nodes: self.meter.nodes(),
        }
    }
}
