//! Answers on a connection that has no request for the router, and closes it so that the answer arrives.

use std::time::Duration;

use axum::response::IntoResponse;
use tokio::io::{self, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::timeout;

use crate::http::app::App;
use crate::http::observe::{REQUEST_ID, new_id};
use crate::http::problem::Refusal;

const LINGER: Duration = Duration::from_secs(1);

pub async fn refuse(mut stream: TcpStream, refusal: Refusal, app: &App) {
    let (head, body) = app.refuse(refusal).into_response().into_parts();
    let request_id = new_id();
    tracing::info!(request_id, status = head.status.as_u16(), reason = refusal.label(), "connection refused");
    let body = axum::body::to_bytes(body, usize::MAX).await.unwrap_or_default();

    let mut answer = format!("HTTP/1.1 {}\r\nconnection: close\r\ncontent-length: {}\r\n", head.status, body.len());
    answer += &format!("cache-control: no-store\r\n{REQUEST_ID}: {request_id}\r\n");
    for (name, value) in &head.headers {
        answer += &format!("{name}: {}\r\n", value.to_str().unwrap_or_default());
    }
    let answer = [answer.as_bytes(), b"\r\n", &body].concat();
    if let Ok(Ok(())) = timeout(LINGER, stream.write_all(&answer)).await {
        close_gently(stream).await;
    }
}

/// Closing a socket with unread input resets it, and the client may then lose the answer. So read on for a moment.
pub async fn close_gently(mut stream: TcpStream) {
    if stream.shutdown().await.is_ok() {
        let _ = timeout(LINGER, io::copy(&mut stream, &mut io::sink())).await;
    }
}
