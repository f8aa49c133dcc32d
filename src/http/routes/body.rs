//! Reads every request's body before its route runs, so that an early error leaves the connection usable.

use std::time::{Duration, Instant};

use axum::body::{Body, Bytes, HttpBody};
use axum::extract::{MatchedPath, Request};
use axum::http::header::CONNECTION;
use axum::http::{HeaderValue, Method};
use axum::middleware::Next;
use axum::response::Response;
use http_body_util::{BodyExt, LengthLimitError, Limited};
use tokio::time::timeout;

use crate::api::MAX_BODY_BYTES;
use crate::http::app::App;
use crate::http::error::Refusal;

/// How long the answer waits for a body that no route will look at.
const UNWANTED_BODY_WAIT: Duration = Duration::from_millis(250);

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
    let is_unread = body.is_err();
    request.extensions_mut().insert(Received { arrived, body });

    let mut response = next.run(request).await;
    if is_unread {
        response.headers_mut().insert(CONNECTION, HeaderValue::from_static("close"));
    }
    response
}

async fn read(body: Body) -> Result<Bytes, Refusal> {
    let announced = body.size_hint().lower();
    if announced > MAX_BODY_BYTES as u64 {
        return Err(Refusal::LargeBody);
    }
    // Not `collect`: a frame keeps its whole read buffer alive, and a client may send one byte a frame.
    let (mut body, mut bytes) = (Limited::new(body, MAX_BODY_BYTES), Vec::with_capacity(announced as usize));
    while let Some(frame) = body.frame().await {
        let frame = frame
            .map_err(|error| if error.is::<LengthLimitError>() { Refusal::LargeBody } else { Refusal::Malformed })?;
        bytes.extend_from_slice(&frame.into_data().unwrap_or_default());
    }
    Ok(bytes.into())
}
