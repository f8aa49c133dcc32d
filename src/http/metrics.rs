//! Prometheus metrics. No label's value comes from a client, so their number is bounded.

use std::time::Duration;

use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::{Metric, Registry};

use super::error::{HttpError, Refusal};

pub const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

const SECONDS: [f64; 14] = [1e-4, 2.5e-4, 5e-4, 1e-3, 2.5e-3, 5e-3, 0.01, 0.025, 0.05, 0.1, 0.5, 1.0, 5.0, 30.0];

type Label<Value = &'static str> = [(&'static str, Value); 1];

pub struct Metrics {
    registry: Registry,
    requests: Family<(Label<String>, Label<u16>), Counter>,
    durations: Family<Label<String>, Histogram>,
    verdicts: Family<(Label, Label), Counter>,
    refusals: Family<Label, Counter>,
    waiting: Family<Label, Gauge>,
    running: Family<Label, Gauge>,
    ready: Gauge,
    pub connections: Gauge,
    pub in_flight: Gauge,
}

impl Metrics {
    pub fn new() -> Self {
        fn add<M: Metric + Clone>(registry: &mut Registry, name: &str, help: &str, metric: M) -> M {
            registry.register(name, help, metric.clone());
            metric
        }
        let mut registry = Registry::with_prefix("solitaire");
        let all = &mut registry;
        let histogram: fn() -> Histogram = || Histogram::new(SECONDS);
        let durations = Family::new_with_constructor(histogram);
        let metrics = Self {
            requests: add(all, "http_requests", "Requests, by route and status", Family::default()),
            durations: add(all, "http_request_duration_seconds", "Time to answer, queueing included", durations),
            verdicts: add(all, "verdicts", "Verdicts of solve and analyze", Family::default()),
            refusals: add(all, "refusals", "Requests and connections that met a limit", Family::default()),
            waiting: add(all, "queue_depth", "Jobs that wait for a thread", Family::default()),
            running: add(all, "workers_busy", "Threads that run a job", Family::default()),
            ready: add(all, "ready", "1 while /readyz answers 200", Gauge::default()),
            connections: add(all, "http_connections", "Open connections", Gauge::default()),
            in_flight: add(all, "http_requests_in_flight", "Requests not yet answered", Gauge::default()),
            registry,
        };
        // A series that starts at zero lets an alert see its first rise.
        for reason in Refusal::LABELS {
            metrics.refusals.get_or_create(&[("reason", reason)]).inc_by(0);
        }
        for game in ["tower", "peg"] {
            for verdict in ["solvable", "unsolvable", "unknown"] {
                metrics.verdicts.get_or_create(&([("game", game)], [("verdict", verdict)])).inc_by(0);
            }
        }
        metrics
    }

    pub fn count_request(&self, route: &str, status: u16, took: Duration) {
        let labels = ([("route", route.into())], [("status", status)]);
        self.requests.get_or_create(&labels).inc();
        self.durations.get_or_create(&labels.0).observe(took.as_secs_f64());
    }

    pub fn count_verdict(&self, game: &'static str, verdict: &'static str) {
        self.verdicts.get_or_create(&([("game", game)], [("verdict", verdict)])).inc();
    }

    /// Counts a refusal, and turns it into an error.
    pub fn refuse(&self, refusal: Refusal) -> HttpError {
        self.refusals.get_or_create(&[("reason", refusal.label())]).inc();
        refusal.into()
    }

    /// The gauges of a lane's waiting and running jobs.
    pub fn lane(&self, name: &'static str) -> [Gauge; 2] {
        [&self.waiting, &self.running].map(|family| family.get_or_create_owned(&[("lane", name)]))
    }

    pub fn render(&self, ready: bool) -> String {
        self.ready.set(ready.into());
        let mut text = String::new();
        encode(&mut text, &self.registry).expect("writing to a string cannot fail");
        text
    }
}

/// Keeps a gauge one higher for as long as it lives.
pub struct GaugeGuard(&'static Gauge);

impl GaugeGuard {
    pub fn new(gauge: &'static Gauge) -> Self {
        gauge.inc();
        Self(gauge)
    }
}

impl Drop for GaugeGuard {
    fn drop(&mut self) {
        self.0.dec();
    }
}
