//! Every way in which a request can fail, as an RFC 9457 problem.

use std::fmt;

use serde::Serialize;
use utoipa::ToSchema;

use super::schema::causes::ErrorCause;
use crate::error::{Cause, Location, ParseError};

/// The most that the service and the npm package read.
#[cfg(any(feature = "server", all(target_family = "wasm", target_os = "unknown")))]
pub(crate) const MAX_BODY_BYTES: usize = 64 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "server"), expect(dead_code, reason = "only HTTP has some of these failures"))]
pub(crate) enum Code {
    MalformedJson,
    MalformedRequest,
    BadQuery,
    NotFound,
    MethodNotAllowed,
    SlowRequest,
    TooLarge,
    HeadersTooLarge,
    UnsupportedEncoding,
    UnsupportedTransferCoding,
    UnknownField,
    InvalidRequest,
    AmbiguousDiagram,
    Internal,
    Busy,
}

/// Why a request was refused (RFC 9457).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = Problem, examples(json!({
    "title": "Unprocessable Content", "status": 422, "code": "unknown_field", "pointer": "/strat",
    "detail": "Unknown field \"strat\". The nearest known one is `start`.",
    "cause": {"kind": "unknown_field", "name": "strat", "nearest": "start", "known": ["start", "end"], "routes": []}
})))]
pub struct Error {
    /// The name of the HTTP status.
    title: &'static str,
    /// The HTTP status.
    status: u16,
    /// For programs: `malformed_json`, `malformed_request` or `bad_query` (400), `not_found` (404),
    /// `method_not_allowed` (405), `slow_request` (408), `too_large` (413, 431), `unsupported_encoding` (415, 501),
    /// `unknown_field`, `invalid_request` or `ambiguous_diagram` (422), `internal` (500), `busy` (503). Later releases
    /// may add codes.
    code: &'static str,
    /// For people: what is wrong, and how to fix it.
    detail: String,
    /// The JSON pointer of the field at fault, if there is just one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pointer: Option<String>,
    /// With a 400 or a 422, what `detail` says as data, so that a client can word it in any language and mark the place.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = ErrorCause, required = false)]
    cause: Option<Box<ParseError>>,
}

impl From<ParseError> for Error {
    fn from(error: ParseError) -> Self {
        use Cause::*;
        let code = match error.cause() {
            MalformedHttp => Code::MalformedRequest,
            NotUtf8 { .. } | EmptyRequest | InvalidJson { .. } => Code::MalformedJson,
            QueryNotUtf8 | UnknownParameter { .. } | UnexpectedQuery { .. } => Code::BadQuery,
            NoDealFound { .. } | NoGradedDealFound { .. } | NoLevelFound { .. } => Code::BadQuery,
            UnsolvableWithDifficulty => Code::BadQuery,
            UnknownField { .. } => Code::UnknownField,
            AmbiguousOff { .. } | AmbiguousPeg { .. } | AmbiguousOnlySymbol { .. } => Code::AmbiguousDiagram,
            TwoReadings { .. } => Code::AmbiguousDiagram,
            _ => Code::InvalidRequest,
        };
        let problem = Self::new(code, error.to_string());
        Self { cause: Some(Box::new(error)), ..problem }
    }
}

impl From<Cause> for Error {
    fn from(cause: Cause) -> Self {
        ParseError::from(cause).into()
    }
}

impl Error {
    pub(crate) fn new(code: Code, detail: impl Into<String>) -> Self {
        let (status, title, code) = match code {
            Code::MalformedJson => (400, "Bad Request", "malformed_json"),
            Code::MalformedRequest => (400, "Bad Request", "malformed_request"),
            Code::BadQuery => (400, "Bad Request", "bad_query"),
            Code::NotFound => (404, "Not Found", "not_found"),
            Code::MethodNotAllowed => (405, "Method Not Allowed", "method_not_allowed"),
            Code::SlowRequest => (408, "Request Timeout", "slow_request"),
            Code::TooLarge => (413, "Content Too Large", "too_large"),
            Code::HeadersTooLarge => (431, "Request Header Fields Too Large", "too_large"),
            Code::UnsupportedEncoding => (415, "Unsupported Media Type", "unsupported_encoding"),
            Code::UnsupportedTransferCoding => (501, "Not Implemented", "unsupported_encoding"),
            Code::UnknownField => (422, "Unprocessable Content", "unknown_field"),
            Code::InvalidRequest => (422, "Unprocessable Content", "invalid_request"),
            Code::AmbiguousDiagram => (422, "Unprocessable Content", "ambiguous_diagram"),
            Code::Internal => (500, "Internal Server Error", "internal"),
            Code::Busy => (503, "Service Unavailable", "busy"),
        };
        Self { title, status, code, detail: detail.into(), pointer: None, cause: None }
    }

    #[cfg(any(feature = "server", all(target_family = "wasm", target_os = "unknown")))]
    pub(crate) fn large_body() -> Self {
        let detail = format!("The body is larger than {} KiB. Send one position per request.", MAX_BODY_BYTES >> 10);
        Self::new(Code::TooLarge, detail)
    }

    /// Blames `field` for `cause`.
    pub(crate) fn of(field: &str, cause: Cause) -> Self {
        Self::from(cause).at(field)
    }

    pub(super) fn with_code(self, code: Code) -> Self {
        Self { pointer: self.pointer, cause: self.cause, ..Self::new(code, self.detail) }
    }

    #[cfg(feature = "server")]
    pub(crate) fn with_detail(self, detail: &str) -> Self {
        Self { detail: detail.into(), ..self }
    }

    /// Blames a field. Called again, it blames a field of that field.
    pub(crate) fn at(mut self, field: &str) -> Self {
        let pointer = self.pointer.get_or_insert_default();
        pointer.push('/');
        pointer.push_str(&field.replace('~', "~0").replace('/', "~1"));
        self
    }

    /// Turns a reader's complaint about `field` into an error.
    pub(super) fn reading(field: &'static str) -> impl Fn(ParseError) -> Self {
        move |error| Self::from(error).at(field)
    }

    /// The HTTP status.
    pub fn status(&self) -> u16 {
        self.status
    }

    /// A fixed name for the kind of error, such as `unknown_field`.
    pub fn code(&self) -> &'static str {
        self.code
    }

    /// What is wrong, and how to fix it.
    pub fn detail(&self) -> &str {
        &self.detail
    }

    /// The JSON pointer of the field at fault, if there is just one.
    pub fn pointer(&self) -> Option<&str> {
        self.pointer.as_deref()
    }

    /// What is wrong as data, if the input is at fault.
    pub fn cause(&self) -> Option<&Cause> {
        self.cause.as_deref().map(ParseError::cause)
    }

    /// Where in the input the cause is.
    pub fn places(&self) -> &[Location] {
        self.cause.as_deref().map_or(&[], ParseError::places)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.detail)
    }
}

impl std::error::Error for Error {}
