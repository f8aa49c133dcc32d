//! Errors as `application/problem+json`, and the messages of those that come from HTTP itself.

use std::time::Duration;

use axum::http::header::{ACCEPT_ENCODING, CONTENT_TYPE, RETRY_AFTER};
use axum::http::{HeaderValue, Method, StatusCode, Uri};
use axum::response::{IntoResponse, Response};

use crate::api::{Code, Error};
use crate::error::{Cause, Excerpt};

pub const MAX_HEAD_BYTES: usize = 16 << 10;
pub const MAX_HEADERS: usize = 100;

pub struct HttpError(Error);

impl HttpError {
    pub(super) fn new(code: Code, detail: impl Into<String>) -> Self {
        Self(Error::new(code, detail))
    }

    pub fn panicked() -> Self {
        Self::new(Code::Internal, "A fault in the server ended this request. Please report it, with its X-Request-Id.")
    }

    pub fn compressed() -> Self {
        Self::new(Code::UnsupportedEncoding, "The body is compressed. Send plain JSON, without a Content-Encoding.")
    }

    /// `known` holds the paths that the client may have meant.
    pub fn not_found(uri: &Uri, known: &[String]) -> Self {
        let start: String = uri.path().to_lowercase().chars().take(32).collect();
        let distance = |other: &&String| strsim::levenshtein(&start, other);
        let advice = match known.iter().min_by_key(distance).filter(|nearest| distance(nearest) <= 3) {
            Some(nearest) => format!("Did you mean {nearest}?"),
            None => "The routes are listed at /docs.".into(),
        };
        Self::new(Code::NotFound, format!("There is nothing at {}. {advice}", Excerpt::from(uri.path())))
    }

    pub fn wrong_method(method: &Method, uri: &Uri) -> Self {
        let (method, path) = (Excerpt::from(method.as_str()), Excerpt::from(uri.path()));
        Self::new(Code::MethodNotAllowed, format!("{path} does not take {method}. Use a method in the Allow header."))
    }
}

impl From<Error> for HttpError {
    fn from(error: Error) -> Self {
        Self(error)
    }
}

impl IntoResponse for HttpError {
    fn into_response(self) -> Response {
        let status = StatusCode::from_u16(self.0.status()).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
        let body = serde_json::to_vec(&self.0).expect("a problem is plain text and numbers");
        let mut response = (status, [(CONTENT_TYPE, "application/problem+json")], body).into_response();
        let headers = response.headers_mut();
        match status {
            StatusCode::SERVICE_UNAVAILABLE => headers.insert(RETRY_AFTER, HeaderValue::from_static("1")),
            StatusCode::UNSUPPORTED_MEDIA_TYPE => headers.insert(ACCEPT_ENCODING, HeaderValue::from_static("identity")),
            _ => None,
        };
        response
    }
}

/// A request or a connection that met one of the service's limits.
#[derive(Clone, Copy, Debug)]
pub enum Refusal {
    QueueFull,
    TooManyConnections,
    LargeHead,
    LargeBody,
    SlowHead(Duration),
    SlowBody(Duration),
    Malformed,
    /// It breaks a rule of HTTP, as this sentence says.
    Invalid(&'static str),
    UnknownCoding,
    Compressed,
    Closing,
}

impl Refusal {
    pub const LABELS: [&str; 6] = ["queue_full", "connections", "too_large", "slow_request", "malformed", "shutdown"];

    /// Whether the request cannot be understood, as against one that is too much for the service.
    pub fn is_malformed(self) -> bool {
        self.label() == Self::Malformed.label()
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::QueueFull => "queue_full",
            Self::TooManyConnections => "connections",
            Self::LargeHead | Self::LargeBody => "too_large",
            Self::SlowHead(_) | Self::SlowBody(_) => "slow_request",
            Self::Malformed | Self::Invalid(_) | Self::UnknownCoding | Self::Compressed => "malformed",
            Self::Closing => "shutdown",
        }
    }
}

impl From<Refusal> for HttpError {
    fn from(refusal: Refusal) -> Self {
        let slow = |part, limit: Duration| {
            let detail =
                format!("The request's {part} did not arrive within {limit:?}. Send it whole, without pauses.");
            Self::new(Code::SlowRequest, detail)
        };
        match refusal {
            Refusal::QueueFull => {
                Self::new(Code::Busy, "The queue for slow work such as this is full. Try again in a moment.")
            }
            Refusal::TooManyConnections => {
                Self::new(Code::Busy, "The server has as many connections as it allows. Try again in a moment.")
            }
            Refusal::LargeHead => Self::new(
                Code::HeadersTooLarge,
                format!(
                    "The URL and headers may fill {} KiB, in {MAX_HEADERS} headers. Send less.",
                    MAX_HEAD_BYTES >> 10
                ),
            ),
            Refusal::LargeBody => Self(Error::large_body()),
            Refusal::SlowHead(limit) => slow("headers", limit),
            Refusal::SlowBody(limit) => slow("body", limit),
            Refusal::Malformed => Self(Cause::MalformedHttp.into()),
            Refusal::Invalid(detail) => Self(Error::from(Cause::MalformedHttp).with_detail(detail)),
            Refusal::UnknownCoding => Self::new(
                Code::UnsupportedTransferCoding,
                "The only Transfer-Encoding that is understood is chunked. Send the body uncompressed.",
            ),
            Refusal::Compressed => Self::compressed(),
            Refusal::Closing => Self::new(Code::Busy, "The server is shutting down. Try again on a new connection."),
        }
    }
}
