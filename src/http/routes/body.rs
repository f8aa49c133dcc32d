//! Reads every request's body before its route runs, so that an early error leaves the connection usable.

use std::time::{Duration, Instant};

use axum::body::{Body, Bytes, HttpBody};
use axum::extract::{MatchedPath, Request};
use axum::http::header::{CONNECTION, HOST};
use axum::http::{HeaderValue, Method, Version};
use axum::middleware::Next;
use axum::response::Response;
use http_body_util::{BodyExt, LengthLimitError, Limited};
use tokio::time::timeout;

use super::incoming::says_compressed;
use crate::api::MAX_BODY_BYTES;
use crate::http::app::App;
use crate::http::error::Refusal;

/// How long the answer waits for a body that no route will look at.
const UNWANTED_BODY_WAIT: Duration = Duration::from_millis(250);

const BROKEN: Refusal =
    Refusal::Invalid("This is not a whole HTTP/1.1 request: its body ends early or has a broken chunk.");
const NO_HOST: Refusal = Refusal::Invalid("The request has no Host header. HTTP/1.1 needs one.");

#[derive(Clone)]
pub struct Received {
    pub arrived: Instant,
    pub body: Result<Bytes, Refusal>,
}

pub async fn receive(app: &App, mut request: Request, next: Next) -> Response {
    let arrived = Instant::now();
    let is_wanted = request.method() == Method::POST && request.extensions().get::<MatchedPath>().is_some();
    let wait = if is_wanted { app.read_timeout } else { UNWANTED_BODY_WAIT };
    let body = tokio::select! {
        biased;
        read = timeout(wait, read(std::mem::take(request.body_mut()))) => read.unwrap_or(Err(Refusal::SlowBody(wait))),
        _ = app.pool.closing.wait() => Err(Refusal::Closing),
    };
    let refusal = refusal(&request, body.as_ref().err().copied(), is_wanted);
    let must_close = body.is_err() || refusal.is_some();
    if let Some(refusal) = refusal {
        request.extensions_mut().insert(refusal);
    }
    request.extensions_mut().insert(Received { arrived, body });

    let mut response = next.run(request).await;
    if must_close {
        response.headers_mut().insert(CONNECTION, HeaderValue::from_static("close"));
    }
    response
}

/// What stops the request on any route, even one that has no use for a body.
fn refusal(request: &Request, body_fault: Option<Refusal>, is_wanted: bool) -> Option<Refusal> {
    let lacks_host = request.version() == Version::HTTP_11 && !request.headers().contains_key(HOST);
    match body_fault {
        Some(fault) if fault.is_malformed() => Some(fault),
        _ if !lacks_host => None,
        // Releases have refused such bodies with these statuses, Host or no Host.
        Some(fault) if is_wanted => Some(fault),
        None if is_wanted && says_compressed(request.headers()) => Some(Refusal::Compressed),
        _ => Some(NO_HOST),
    }
}

async fn read(body: Body) -> Result<Bytes, Refusal> {
    let announced = body.size_hint().lower();
    if announced > MAX_BODY_BYTES as u64 {
        return Err(Refusal::LargeBody);
    }
    // Not `collect`: a frame keeps its whole read buffer alive, and a client may send one byte a frame.
    let (mut body, mut bytes) = (Limited::new(body, MAX_BODY_BYTES), Vec::with_capacity(announced as usize));
    while let Some(frame) = body.frame().await {
        let frame = frame.map_err(|error| if error.is::<LengthLimitError>() { Refusal::LargeBody } else { BROKEN })?;
        bytes.extend_from_slice(&frame.into_data().unwrap_or_default());
    }
    Ok(bytes.into())
}
