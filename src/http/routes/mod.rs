//! Which path leads where.

mod body;
mod dispatch;
mod document;
mod games;
mod incoming;
mod operation;
mod probes;

use std::future::ready;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::Request;
use axum::http::header::{CONTENT_TYPE, RETRY_AFTER};
use axum::http::{HeaderValue, Method, Uri};
use axum::middleware::from_fn;
use axum::response::{IntoResponse, Response};
use tower::util::{MapRequestLayer, option_layer};
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::cors::{AllowOrigin, CorsLayer};
use tower_http::validate_request::ValidateRequestHeaderLayer;
use utoipa_axum::router::OpenApiRouter;

#[cfg(feature = "internals")]
pub use self::dispatch::dispatch;
use super::app::App;
use super::error::{HttpError, Refusal};
use super::observe::{REQUEST_ID, observe};
use super::site;

type Routes = OpenApiRouter<&'static App>;

pub fn routes() -> Router<&'static App> {
    let (router, openapi) = OpenApiRouter::with_openapi(document::front_matter())
        .merge(games::routes())
        .merge(probes::routes())
        .split_for_parts();
    let paths: Arc<[String]> = openapi.paths.paths.keys().cloned().collect();

    // Not async closures: with those, an optimised build by Rust 1.95 fails on a query cycle (E0391).
    router
        .merge(site::routes(document::to_yaml(openapi)))
        .fallback(move |uri: Uri| ready(HttpError::not_found(&uri, &paths)))
        .method_not_allowed_fallback(|method: Method, uri: Uri| ready(HttpError::wrong_method(&method, &uri)))
}

/// Adds what every request passes through, the first layer first.
pub fn with_layers(routes: Router<&'static App>, app: &'static App, cors_origins: &[HeaderValue]) -> Router {
    // As one layer, because axum boxes each that it is given, and clones the boxes for every request.
    let layers = (
        from_fn(move |request, next| observe(app, request, move |request| body::receive(app, request, next))),
        MapRequestLayer::new(without_malformed_preflight),
        option_layer(cors(cors_origins)),
        CatchPanicLayer::custom(|_| HttpError::panicked().into_response()),
        ValidateRequestHeaderLayer::custom(move |request: &mut Request| stop_if_refused(app, request)),
    );
    routes.layer(layers).with_state(app)
}

/// The CORS layer answers any `OPTIONS` with 200. After a mere limit that lets a page see its real request's refusal.
fn without_malformed_preflight(mut request: Request) -> Request {
    if request.method() == Method::OPTIONS && request.extensions().get().copied().is_some_and(Refusal::is_malformed) {
        *request.method_mut() = Method::GET;
    }
    request
}

/// Stops a request that has been marked as refused.
fn stop_if_refused(app: &App, request: &Request) -> Result<(), Response> {
    match request.extensions().get() {
        // A full server is still alive, and must not be restarted for it.
        Some(Refusal::TooManyConnections) if request.uri().path() == "/healthz" => Ok(()),
        Some(&refusal) => Err(app.metrics.refuse(refusal).into_response()),
        None => Ok(()),
    }
}

fn cors(origins: &[HeaderValue]) -> Option<CorsLayer> {
    let origins: Vec<_> = origins.iter().filter(|origin| !origin.is_empty()).cloned().collect();
    if origins.is_empty() {
        return None;
    }
    let allowed = if origins.iter().any(|origin| origin == "*") { AllowOrigin::any() } else { origins.into() };
    let layer = CorsLayer::new()
        .allow_origin(allowed)
        .allow_methods([Method::GET, Method::POST])
        .allow_headers([CONTENT_TYPE, REQUEST_ID])
        .expose_headers([RETRY_AFTER, REQUEST_ID])
        .max_age(Duration::from_secs(7200));
    Some(layer)
}
