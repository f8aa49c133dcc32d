//! What happens to every request: an id, a log line, metrics, and the headers that all answers carry.

use std::borrow::Cow;
use std::hash::{BuildHasher, RandomState};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;

use axum::extract::{MatchedPath, Request};
use axum::http::header::{CACHE_CONTROL, CONNECTION, X_CONTENT_TYPE_OPTIONS};
use axum::http::{HeaderMap, HeaderName, HeaderValue, Method, Uri};
use axum::response::Response;

use super::app::App;
use super::metrics::GaugeGuard;

pub const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");
const MAX_ID_BYTES: usize = 128;
const MAX_LOGGED_BYTES: usize = 200;

/// What nginx logs for a client that left before its answer.
const CLIENT_LEFT: u16 = 499;

pub async fn observe<F>(app: &'static App, request: Request, next: impl FnOnce(Request) -> F) -> Response
where
    F: Future<Output = Response>,
{
    let mut record = Record {
        app,
        id: request_id(request.headers()),
        method: request.method().clone(),
        uri: request.uri().clone(),
        route: request.extensions().get().cloned(),
        began: Instant::now(),
        status: CLIENT_LEFT,
        _in_flight: GaugeGuard::new(&app.metrics.in_flight),
    };
    let mut response = next(request).await;
    record.status = response.status().as_u16();

    let headers = response.headers_mut();
    headers.insert(REQUEST_ID, record.id.clone());
    headers.insert(X_CONTENT_TYPE_OPTIONS, const { HeaderValue::from_static("nosniff") });
    headers.entry(CACHE_CONTROL).or_insert(const { HeaderValue::from_static("no-store") });
    if app.draining.initialized() {
        headers.insert(CONNECTION, HeaderValue::from_static("close"));
    }
    response
}

/// Reports the request when it is dropped, which also happens if its client leaves.
struct Record {
    app: &'static App,
    id: HeaderValue,
    method: Method,
    uri: Uri,
    route: Option<MatchedPath>,
    began: Instant,
    status: u16,
    _in_flight: GaugeGuard,
}

impl Drop for Record {
    fn drop(&mut self) {
        let took = self.began.elapsed();
        let route = self.route.as_ref().map_or("unmatched", MatchedPath::as_str);
        self.app.metrics.count_request(route, self.status, took);
        // Both formats quote and escape a string field, so a client's text cannot forge another.
        tracing::info!(
            request_id = self.id.to_str().unwrap_or_default(),
            method = &*percent_encoded(self.method.as_str()),
            path = &*percent_encoded(self.uri.path()),
            status = self.status,
            duration_ms = took.as_micros() as f64 / 1000.0,
            "request"
        );
    }
}

/// The start of a client's text, with all but visible ASCII percent-encoded, so that it cannot steer a terminal.
fn percent_encoded(text: &str) -> Cow<'_, str> {
    let text = &text[..text.floor_char_boundary(MAX_LOGGED_BYTES)];
    if text.bytes().all(|byte| byte.is_ascii_graphic()) {
        return text.into();
    }
    let encode = |byte: u8| if byte.is_ascii_graphic() { char::from(byte).into() } else { format!("%{byte:02X}") };
    text.bytes().map(encode).collect::<String>().into()
}

/// The id that a client or proxy gave, if it is plain, or else a new one.
fn request_id(headers: &HeaderMap) -> HeaderValue {
    let is_plain = |id: &&HeaderValue| {
        (1..=MAX_ID_BYTES).contains(&id.len())
            && id.as_bytes().iter().all(|byte| byte.is_ascii_alphanumeric() || b"-_.:=+/".contains(byte))
    };
    let given = headers.get(REQUEST_ID).filter(is_plain).cloned();
    given.unwrap_or_else(|| HeaderValue::try_from(new_id()).expect("hex digits are a valid header value"))
}

fn new_id() -> String {
    // Counting from a random start keeps replicas' ids apart.
    static NEXT: LazyLock<AtomicU64> = LazyLock::new(|| AtomicU64::new(RandomState::new().hash_one(())));
    format!("{:016x}", NEXT.fetch_add(1, Ordering::Relaxed))
}
