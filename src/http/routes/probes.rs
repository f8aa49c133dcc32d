//! Probes and metrics. They never wait for the pool.

use axum::extract::State;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use utoipa_axum::routes;

use super::Routes;
use super::operation::OpaqueText;
use crate::api::Code;
use crate::http::app::App;
use crate::http::error::{HttpError, Refusal};
use crate::http::metrics::OPEN_METRICS;

const TAG: &str = "operations";

pub fn routes() -> Routes {
    Routes::new().routes(routes!(healthz)).routes(routes!(readyz)).routes(routes!(metrics))
}

/// Is the process alive?
///
/// Answers 200 for as long as the server runs, even while it is full or starting.
#[utoipa::path(get, path = "/healthz", tag = TAG,
    responses((status = OK, description = "It is.", body = String, example = "ok\n")))]
async fn healthz() -> &'static str {
    "ok\n"
}

/// Is it ready for requests?
///
/// Answers 503 until the English tables are built, and again once the process has been told to stop. `detail` says
/// which, and gives the cause if a table could not be built. Requests that come before then are still answered.
#[utoipa::path(get, path = "/readyz", tag = TAG,
    responses((status = OK, description = "It is.", body = String, example = "ready\n")))]
async fn readyz(State(app): State<&'static App>) -> Result<&'static str, HttpError> {
    if app.is_ready() {
        Ok("ready\n")
    } else if app.draining.initialized() {
        Err(Refusal::Closing.into())
    } else if let Some(cause) = app.solver.table_failure() {
        let detail = format!("The English tables could not be built: {cause}. The server keeps trying.");
        Err(HttpError::new(Code::Busy, detail))
    } else {
        Err(HttpError::new(Code::Busy, "The English tables are still being built. Try again in a few seconds."))
    }
}

/// Metrics for Prometheus
///
/// Gives the server's counters, gauges and histograms as OpenMetrics text.
#[utoipa::path(get, path = "/metrics", tag = TAG,
    responses((status = OK, description = "The metrics.", body = inline(OpaqueText),
        content_type = "application/openmetrics-text")))]
async fn metrics(State(app): State<&'static App>) -> impl IntoResponse {
    ([(CONTENT_TYPE, OPEN_METRICS)], app.metrics.render(app.is_ready()))
}
